//! What only the pilot can do at a beacon: catch its sparks, and answer the attackers that turrets cannot.

use crate::autopilot::prelude::*;

const SWEEP_TICKS: Ticks = 5 * TICKS_PER_SECOND;

/// It throws from about this far, and from no further than the second.
const THROW_METRES: f32 = 32.0;
const LONGEST_THROW_METRES: f32 = 60.0;

/// It lets go when the cosine of the angle between its aim and its load's way to the target is over this.
const LINED_UP: f32 = 0.95;

/// It pulls the trigger within this share of the tether's range.
const GRAB_SHARE: f32 = 0.8;

/// It flies to where a spark will be this much later.
const LEAD_SECONDS: f32 = 0.5;

pub fn chase_spark(sim: &Sim) -> Option<Maneuver> {
    let sparks = sim.tuning().beacon.sparks.as_ref()?;
    sim.beacon().filter(|it| it.stage == BeaconStage::Feeding && it.in_plaza && it.extra_reserve < sparks.most)?;
    let spark = nearest_moving(sim, |it| it.kind == sparks.prefab);
    Some(spark.map_or(Maneuver::Idle, |(at, velocity)| Maneuver::FlyTo(at + velocity * LEAD_SECONDS)))
}

/// A shield comes first, then what cuts lanes, and then artillery. `inside` keeps a point within the plaza.
pub fn answer_attackers(sim: &Sim, inside: impl Fn(Vec2) -> Vec2) -> Option<Maneuver> {
    let (tug, torch) = (sim.tug(), sim.tuning().torch.range);
    let attacker = |is_kind: &dyn Fn(&EntityView) -> bool| {
        let in_reach = |at: Vec2| inside(at).distance(at) < torch * 0.9;
        nearest_moving(sim, |it| it.state.is_some() && is_kind(it) && in_reach(flat(it.pose.at))).map(|(at, _)| at)
    };
    let fetch = |at: Vec2| match at.distance(tug.at) < sim.tuning().tether.range * GRAB_SHARE {
        // It lets go of a tower that it has caught by mistake.
        true => Maneuver::Tether { goal: inside(at), aim: at, holds: sim.tether_hold().is_none() },
        false => Maneuver::FlyTo(inside(at)),
    };
    let carrier = attacker(&|it| it.prefab.shield.is_some());
    if let Some(load) = tug.load {
        let (aim, mut from) = (carrier.unwrap_or(tug.at + tug.aim_direction()), tug.at);
        sim.with_entity(load, |it| from = flat(it.pose.at));
        let is_lined_up = (aim - from).normalize_or_zero().dot(tug.aim_direction()) > LINED_UP;
        let holds = carrier.is_some() && !(is_lined_up && aim.distance(from) < LONGEST_THROW_METRES);
        let goal = inside(aim + (tug.at - aim).normalize_or(Vec2::X) * THROW_METRES);
        return Some(Maneuver::Tether { goal, aim, holds });
    }
    let is_loose = |it: &EntityView| it.prefab.portable && it.prefab.charge.is_none() && it.prefab.lookout.is_none();
    if let Some(carrier) = carrier {
        return Some(attacker(&is_loose).map_or(Maneuver::FlyTo(inside(carrier)), fetch));
    }
    // Against the plaza's edge it cannot circle, so it goes to and fro until none of its buildings is in the flame.
    let to_and_fro = direction((sim.now().0 % SWEEP_TICKS) as f32 / SWEEP_TICKS as f32 * std::f32::consts::TAU);
    let burn = |at: Vec2| match circle_and_torch(sim, at) {
        Maneuver::Torch(at, from) if inside(from) != from => {
            Maneuver::Torch(at, inside(at + to_and_fro * torch * 0.65))
        }
        other => other,
    };
    // A cutter is among the buildings, where the torch is seldom safe.
    let snatched = attacker(&|it| it.prefab.cloaked && it.prefab.portable).map(fetch);
    let keeps_off = |it: &EntityView| it.weapon.is_some() && it.state.is_some_and(|state| state.stays);
    snatched.or_else(|| attacker(&|it| it.prefab.cloaked || keeps_off(it)).map(burn))
}

/// Its position and velocity. Fog does not matter, since these show through it and arrows point to them.
fn nearest_moving(sim: &Sim, wanted: impl Fn(&EntityView) -> bool) -> Option<(Vec2, Vec2)> {
    let (tug, mut found) = (sim.tug().at, Vec::new());
    sim.for_each_moving(|it| found.extend(wanted(it).then(|| (it.id, flat(it.pose.at), flat(it.velocity())))));
    let nearest = found.into_iter().min_by_key(|(id, at, _)| (at.distance(tug) as u32, *id));
    nearest.map(|(_, at, velocity)| (at, velocity))
}
