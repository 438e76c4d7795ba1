//! Which way the aiming nodes of models point. They turn to a target while there is one, and then back.

use super::prelude::*;
use std::collections::BTreeMap;

/// It turns about two thirds of the way in this time.
const TURNING_SECONDS: f32 = 0.09;
/// A guard stays on its last target for this long.
const HOLD_TICKS: Ticks = 90;
/// The tug's nodes point where its turn would take it in this many ticks.
const STEERING_TICKS: f32 = 14.0;

#[derive(Clone, Copy)]
pub struct Aim {
    /// Over the ground.
    pub way: Vec2,
    /// From 0, at rest, to 1.
    pub weight: f32,
}

struct Tracked {
    aim: Aim,
    wanted: Vec2,
    until: Tick,
}

#[derive(Default)]
pub struct Aims(BTreeMap<Id, Tracked>);

impl Aims {
    pub fn of(&self, id: Id) -> Option<Aim> {
        self.0.get(&id).map(|it| it.aim)
    }

    pub fn ids(&self) -> impl Iterator<Item = Id> {
        self.0.keys().copied()
    }

    /// A beam that leaves one of the player's buildings turns it.
    pub fn note_beam(&mut self, sim: &Sim, from: Vec3, to: Vec3) {
        let building = sim.factory().building_on(sim.origin().tile_at(flat(from)));
        if let Some(it) = building.filter(|it| can_aim(&sim.catalog()[it.prefab])) {
            self.turn(it.id, flat(to - from), Tick(sim.now().0.saturating_add(HOLD_TICKS)));
        }
    }

    fn turn(&mut self, id: Id, way: Vec2, until: Tick) {
        let Some(wanted) = way.try_normalize() else { return };
        let aim = self.of(id).unwrap_or(Aim { way: wanted, weight: 0.0 });
        self.0.insert(id, Tracked { aim, wanted, until });
    }
}

fn can_aim(prefab: &Prefab) -> bool {
    prefab.parts.iter().any(|part| part.motion().is_some_and(|it| it.aims))
}

pub fn turn_aims(aims: &mut Aims, sim: &Sim, time: FrameTime) {
    for (id, gun, renderable) in sim.world().query::<(&Id, &Gun, &Renderable)>().iter() {
        if gun.shots_left > 0 && can_aim(&sim.catalog()[renderable.prefab]) {
            aims.turn(*id, flat(gun.aim), sim.now());
        }
    }
    for (id, tug) in sim.world().query::<(&Id, &Tug)>().iter() {
        let turning = turn_between(tug.before.1, tug.heading) * STEERING_TICKS;
        aims.turn(*id, direction(tug.heading + turning.clamp(-FRAC_PI_2, FRAC_PI_2)), sim.now());
    }
    let share = 1.0 - (-time.seconds / TURNING_SECONDS).exp();
    aims.0.retain(|_, Tracked { aim, wanted, until }| {
        let is_held = sim.now() <= *until;
        aim.way = aim.way.rotate(Vec2::from_angle(aim.way.angle_to(*wanted) * share)).normalize_or(*wanted);
        aim.weight += (f32::from(is_held) - aim.weight) * share;
        is_held || aim.weight > 0.01
    });
}
