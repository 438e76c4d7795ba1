//! Pushes the tug out of what it overlaps, and reports its contacts and near misses.

use super::hull::{Near, Overlap, near_entities};
use crate::sim::prelude::*;

/// Metres a second at which the tug rises over buildings and sinks back, and how high build view carries it.
const CLIMB_SPEED: f32 = 40.0;
const SINK_SPEED: f32 = 12.0;
const CARRIED_METRES: f32 = 14.0;

/// A closing speed, in metres a second, that makes a noise.
const BUMP_SPEED: f32 = 8.0;

/// The tug grinds against what it pushes within 45 degrees of squarely.
const GRIND_COSINE: f32 = 0.7;

pub fn collide_tug(rules: Rules, scene: &mut Scene, factory: &Factory, contacts: &mut Contacts) {
    let mut pushes = Vec::new();
    for (id, tug) in scene.world.query::<(&Id, &mut Tug)>().iter() {
        let found = collide_one(rules, tug, scene, factory, &mut pushes);
        contacts.tug.extend(found.into_iter().map(|contact| (*id, contact)));
    }
    pushes.into_iter().for_each(|(cube, velocity)| scene.physics.set_velocity(cube, velocity));
}

fn collide_one(
    rules: Rules,
    tug: &mut Tug,
    scene: &Scene,
    factory: &Factory,
    pushes: &mut Vec<(RigidBodyLink, Vec3)>,
) -> Vec<TugContact> {
    let mut lift: f32 = if tug.carried { CARRIED_METRES } else { 0.0 };
    let (tuning, mut passing, mut contacts) = (&rules.tuning.tug, Vec::new(), Vec::new());
    for (id, near) in if tug.is_exposed() { near_entities(rules, tug, scene) } else { Vec::new() } {
        let prefab = &rules.catalog[near.prefab];
        if prefab.building.as_ref().is_some_and(Building::is_flown_over) {
            let top = factory.building(id).map_or(0.0, |building| scene.origin.point(building.top).y);
            lift = lift.max(top + 1.5 - tuning.hover);
            continue;
        }
        if tug.load == Some(id) || scene.has::<Thrown>(id) {
            continue;
        }
        if near.cubes > 0 || prefab.hazard.is_some() || prefab.charge.as_ref().is_some_and(|charge| charge.heavy) {
            passing.push((id, near.contact.is_some() || tug.passing.binary_search(&(id, true)).is_ok()));
        }
        let Some(contact) = near.contact else { continue };
        if prefab.pickup.is_some() {
            contacts.push(TugContact::Pickup { id, prefab: near.prefab, at: near.at });
        } else if let Some(rigid) = scene.get::<RigidBodyLink>(id) {
            // A section that is still falling from overhead is passed under.
            let Some(moving) = scene.get::<Moving>(id).filter(|_| near.at.y < tuning.reach_up) else { continue };
            let (push, is_ram) = push_cube(tuning, tug, moving.velocity, contact);
            pushes.push((rigid, moving.velocity + push));
            contacts.extend(is_ram.then_some(TugContact::RamCube { id, at: near.at, normal: contact.normal }));
        } else {
            contacts.extend(run_into(rules, tug, scene, id, &near, contact));
        }
    }
    tug.lift = approach(tug.lift, lift, if lift > tug.lift { CLIMB_SPEED } else { SINK_SPEED } * TICK_SECONDS);

    let before = std::mem::replace(&mut tug.passing, passing);
    let fast = tug.is_exposed() && tug.velocity.length() >= tuning.near_miss_speed;
    let missed = |(id, touched): &(Id, bool)| {
        !touched && scene.contains(*id) && tug.passing.binary_search_by_key(id, |it| it.0).is_err()
    };
    contacts.extend(before.iter().filter(|it| fast && missed(it)).map(|_| TugContact::NearMiss));
    contacts
}

/// Loose cubes give way to the tug. Returns the cube's change of velocity, and whether the tug rammed it.
fn push_cube(tuning: &TugTuning, tug: &mut Tug, cube_velocity: Vec3, contact: Overlap) -> (Vec3, bool) {
    /// The share of the closing speed that the tug loses; the cube takes the rest.
    const RECOIL: f32 = 0.3;
    let closing = (flat(cube_velocity) - tug.velocity).dot(contact.normal).max(0.0);
    let is_ram = tug.boosting && closing >= tuning.ram_speed;
    if is_ram {
        tug.velocity *= tuning.ram_keeps.sqrt();
    } else {
        tug.at += contact.normal * contact.depth * 0.5;
        tug.velocity += contact.normal * closing * RECOIL;
    }
    let push = raised(-contact.normal, 0.0) * (closing * (1.0 - RECOIL) + contact.depth * 2.0);
    (push, is_ram)
}

fn run_into(rules: Rules, tug: &mut Tug, scene: &Scene, id: Id, near: &Near, contact: Overlap) -> Option<TugContact> {
    let (tuning, prefab) = (&rules.tuning.tug, &rules.catalog[near.prefab]);
    let drift = scene.get::<Moving>(id).map_or(Vec2::ZERO, |moving| flat(moving.velocity));
    let closing = (drift - tug.velocity).dot(contact.normal).max(0.0);
    let point = raised(tug.at - contact.normal * tuning.hull_radius, tuning.hover);
    // With no room for a run-up, pushing against it under boost also counts as a ram.
    let push = tug.controls.thrust.try_normalize().unwrap_or(direction(tug.heading));
    let grinding = tug.boosted >= tuning.ram_grinds && push.dot(-contact.normal) > GRIND_COSINE;
    let course = if closing < tuning.ram_speed && grinding { push } else { tug.velocity.normalize_or_zero() };
    if prefab.charge.is_some() {
        return Some(TugContact::Explosive(id));
    }
    // A graze at full boost counts for as much as a square hit at half of it.
    let ramming = tug.boosting && (grinding || tug.velocity.length().min(closing * 2.0) >= tuning.ram_speed);
    let state = scene.state(rules.catalog, id);
    let hazard = prefab.hazard.as_ref().filter(|_| !state.is_some_and(|it| it.harmless));
    if ramming && (near.cubes > 0 || prefab.mover.is_some() && hazard.is_none()) {
        // Flying on through a mover that outlives the hit would ram it again on every tick.
        let outlives = |(state, Health(left)): (&State, Health)| left > tuning.ram_damage * state.takes;
        if near.cubes <= tuning.ram_breaks_through && !state.zip(scene.get(id)).is_some_and(outlives) {
            tug.velocity *= tuning.ram_keeps;
        } else {
            // Thrown clear, the player gets to watch it fall instead of flying blind through it.
            tug.at += contact.normal * contact.depth;
            (tug.velocity, tug.rammed) = (-course * tuning.ram_recoil, Some(rules.now));
        }
        return Some(TugContact::Ram { id, at: point, course });
    }
    tug.at += contact.normal * contact.depth;
    tug.velocity += contact.normal * closing;
    match hazard {
        Some(hazard) => {
            tug.velocity += contact.normal * (hazard.bounce - tug.velocity.dot(contact.normal)).max(0.0);
            Some(TugContact::Hazard { prefab: near.prefab, at: point, normal: contact.normal, speed: closing })
        }
        None if closing > BUMP_SPEED => {
            tug.velocity += contact.normal * closing * 0.25;
            Some(TugContact::Bump { at: point, normal: contact.normal })
        }
        None => None,
    }
}
