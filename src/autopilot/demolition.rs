//! The tether and the charges on a standing tower, and where to ram.

use super::prelude::*;
use crate::sim::{Controls, Grip};

/// It uses a tool from within this share of its range.
const RANGE_SHARE: f32 = 0.7;

/// A floor has no more columns than this.
const MAX_CHARGES: u32 = 4;

fn aiming(sim: &Sim, at: Vec2) -> Controls {
    Controls { aim: at - sim.tug().at, ..Controls::default() }
}

/// Tears a piece out of a tower, and throws it back there.
pub fn tear(sim: &Sim, at: Vec2) -> Maneuver {
    let (tug, aimed) = (sim.tug(), aiming(sim, at));
    let controls = if sim.tether_hold().is_some_and(|it| it.can_tear) {
        Controls { tether: true, thrust: -aimed.aim.normalize_or_zero(), ..aimed }
    } else if tug.controls.tether {
        aimed
    } else if aimed.aim.length() < sim.tuning().tether.range * RANGE_SHARE {
        let is_lined_up =
            tug.controls.aim != Vec2::ZERO && sim.tether_target().is_some_and(|it| it.grip != Grip::Steers);
        Controls { tether: is_lined_up, ..aimed }
    } else {
        return Maneuver::FlyTo(at);
    };
    Maneuver::Send(vec![Command::Pilot(Id::TUG, controls)])
}

/// Sticks charges on a tower until the forecast is that it falls, and fires them.
pub fn blast(sim: &Sim, at: Vec2) -> Maneuver {
    let ([stuck, most], aimed) = (sim.charges(), aiming(sim, at));
    if stuck > 0
        && (stuck >= most.min(MAX_CHARGES)
            || sim.fall_forecasts().iter().any(|it| it.way.is_some() && !it.charges.is_empty()))
    {
        Maneuver::Send(vec![Command::FireCharges])
    } else if aimed.aim.length() < sim.tuning().collapse.charge_range * RANGE_SHARE {
        Maneuver::Send(vec![Command::Pilot(Id::TUG, aimed), Command::StickCharge])
    } else {
        Maneuver::FlyTo(at)
    }
}

/// The nearest foot of a structure; or `middle`, for anything else.
pub fn where_to_ram(sim: &Sim, id: Id, middle: Vec2) -> Vec2 {
    let mut at = middle;
    sim.with_entity(id, |it| {
        let feet = low_cubes(sim, it)
            .filter(|_| !it.prefab.structure.is_empty())
            .map(|cube| flat(it.pose.transform_point(cube.pose.at)));
        at = feet.min_by_key(|foot| foot.distance(sim.tug().at) as u32).unwrap_or(middle);
    });
    at
}

/// The cubes of a tower that the tug can run into. Of a stack, the lowest stands for the rest.
pub fn low_cubes<'a>(sim: &'a Sim, tower: &EntityView<'a>) -> impl Iterator<Item = &'a StackedCube> + use<'a> {
    let is_low = |cube: &&StackedCube| cube.pose.at.y - cube.size(sim.catalog()).y / 2.0 < sim.tuning().tug.reach_up;
    let most = if tower.prefab.structure.is_empty() { 1 } else { usize::MAX };
    tower.cubes.iter().filter(|cube| !cube.is_gone()).filter(is_low).take(most)
}

/// Lines up on the nearest row of towers in sight down the ring, and rams it, since a chain multiplies the score.
pub fn open_chain(sim: &Sim) -> Option<Maneuver> {
    /// A row is no wider than this, and is worth the detour with so many towers.
    const ROW_METRES: f32 = 3.0;
    const MIN_TOWERS: usize = 4;
    const RUN_UP_METRES: f32 = 32.0;
    let (tug, mut towers) = (sim.tug().at, Vec::new());
    sim.for_each_still_near(tug, sim.fog(), |it| {
        towers.extend(it.can_be_felled().then_some((it.id, flat(it.pose.at))))
    });
    let behind =
        |first: Vec2| towers.iter().filter(|(_, at)| at.x >= first.x && (at.y - first.y).abs() < ROW_METRES).count();
    let firsts = towers.iter().filter(|(_, at)| at.x > tug.x && behind(*at) >= MIN_TOWERS);
    let &(id, at) = firsts.min_by_key(|(id, at)| (at.distance(tug) as u32, *id))?;
    let is_lined_up = (at.y - tug.y).abs() < ROW_METRES || at.x - tug.x < RUN_UP_METRES / 2.0;
    Some(if is_lined_up { Maneuver::Ram(id, at) } else { Maneuver::FlyTo(at - Vec2::X * RUN_UP_METRES) })
}
