//! Charges: bullets, missiles, mines and drones.

use crate::content::{Charge, Gait};
use crate::math::{Pose, Solid, flat};
use crate::sim::blows::Blow;
use crate::sim::event::Outbox;
use crate::sim::scene::{Besieger, Cube, Fuse, Health, Hurled, Id, Kind, Moving, Restless, Scene, Steered};
use crate::sim::{Rules, Tug};
use glam::{Vec2, Vec3};

/// A shot is swept as a ball of this radius, in metres, so that nothing is too fast to hit.
const SHOT_RADIUS: f32 = 0.4;

/// Metres a second that a heavy blast at the tug's side adds to its velocity.
const BLAST_SHOVE: f32 = 22.0;

/// A heavy charge does this many times its damage to the player's buildings.
const HEAVY_ON_BUILDINGS: f32 = 3.0;

/// Arms the charges that the tug is near, and sets off those that have hit something or run out of time.
pub(in crate::sim) fn trip_charges(rules: Rules, scene: &mut Scene, tug: &Tug, out: &mut Outbox) {
    let target = tug.is_exposed().then(|| tug.position(rules.tuning));
    let (mut arming, mut shots, origin) = (Vec::new(), Vec::new(), scene.origin);
    for (id, kind, pose, fuse, health, moving, steered, besieger) in scene
        .world
        .query_mut::<(&Id, &Kind, &Pose, Option<&Fuse>, Option<&Health>, Option<&Moving>, Option<&Steered>, Option<&Besieger>)>()
        .with::<&Restless>()
        .without::<&Hurled>()
    {
        let prefab = &rules.catalog[kind.prefab];
        let Some(charge) = &prefab.charge else { continue };
        let flight = prefab.mover.as_ref().filter(|mover| matches!(mover.gait, Gait::Straight | Gait::Homing));
        let prey = besieger.map_or(target.filter(|_| !rules.is_peaceful()), |it| it.target(origin, target));
        match (fuse, flight.zip(moving.zip(steered))) {
            // It was destroyed on a tick that had too many blasts already.
            (Some(_), _) if health.is_some_and(|health| health.0 <= 0.0) => out.strike(*id, Blow::Shatter),
            (Some(fuse), _) if rules.now >= fuse.until => out.strike(*id, Blow::Spend),
            (_, Some((mover, (_, steered)))) if rules.now.since(steered.since) >= mover.lasts => {
                out.strike(*id, Blow::Spend)
            }
            (_, Some((_, (moving, steered)))) => {
                shots.push((*id, charge, [moving.before.at, pose.at], steered.shooter))
            }
            (None, None) if prey.zip(charge.trigger).is_some_and(|(prey, near)| prey.distance(pose.at) < near) => {
                arming.push((*id, charge, pose.at));
            }
            _ => {}
        }
    }
    arming.sort_unstable_by_key(|(id, ..)| *id);
    for (id, charge, at) in arming {
        if scene.has::<crate::sim::scene::Collidable>(id) {
            scene.set(id, Fuse { until: rules.now + charge.fuse });
            out.cue(charge.signal, at);
        }
    }
    shots.sort_unstable_by_key(|(id, ..)| *id);
    for (id, charge, [from, to], shooter) in shots {
        let hull = target.map(|centre| Solid::Ball { centre, radius: rules.tuning.tug.hull_radius });
        let on_tug = hull.and_then(|hull| hull.sweep(from, to, SHOT_RADIUS));
        let hit = scene.sweep(rules.catalog, [from, to], SHOT_RADIUS, |other| {
            Some(other.id) != shooter && other.prefab.mover.is_none() && other.prefab.pickup.is_none()
        });
        let hit = hit.filter(|hit| on_tug.is_none_or(|share| hit.share < share));
        let Some(share) = hit.map(|hit| hit.share).or(on_tug) else { continue };
        let at = from.lerp(to, share);
        scene.get_mut::<Pose>(id).into_iter().for_each(|pose| pose.at = at);
        out.strike(id, Blow::Spend);
        if let Some(hit) = hit.filter(|_| charge.heavy) {
            out.strike(hit.id, Blow::Topple { lean: flat(to - from).normalize_or_zero(), smashes: Some(at) });
            if scene.has::<Cube>(hit.id) {
                out.strike(hit.id, Blow::Spend);
            }
        }
    }
}

/// Hurts the tug and the player's buildings within the blast. A heavy blast also fells towers and hurts whatever has health.
/// Returns how many things it looked at.
pub(in crate::sim) fn detonate(
    rules: Rules,
    scene: &Scene,
    tug: Option<&mut Tug>,
    charge: &Charge,
    at: Vec3,
    drift: Vec2,
    out: &mut Outbox,
) -> usize {
    if let Some(tug) = tug.filter(|tug| tug.is_exposed()) {
        let offset = tug.position(rules.tuning) - at;
        let share = (offset.length() - rules.tuning.tug.hull_radius - SHOT_RADIUS).max(0.0) / charge.radius;
        if share < 1.0 {
            tug.damage(rules, charge.damage * (1.0 - share * 0.6), at, out);
            if charge.heavy {
                tug.velocity += flat(offset).normalize_or_zero() * BLAST_SHOVE * (1.0 - share);
            }
        }
    }
    let mut looked_at = 0;
    let caught = scene.gather_near(rules.catalog, flat(at), charge.radius + SHOT_RADIUS * 2.0, |obstacle| {
        looked_at += 1;
        let is_spent =
            || scene.get::<Health>(obstacle.id).is_some_and(|it| it.0 <= 0.0) && scene.has::<Fuse>(obstacle.id);
        if obstacle.prefab.charge.is_some() && is_spent() {
            return None;
        }
        let (gap, is_players) = (obstacle.nearest(at).distance(at), obstacle.prefab.is_players());
        // A tower takes a closer blast to fell than a hull takes to dent.
        let reach = if obstacle.tower.is_some() && !is_players { charge.radius * 0.5 } else { charge.radius };
        (gap <= reach.max(SHOT_RADIUS * 2.0)).then(|| (flat(obstacle.pose.at - at), is_players))
    });
    for (id, (away, is_players)) in caught {
        if charge.ignites {
            out.strike(id, Blow::Ignite);
        }
        if is_players {
            out.strike(id, Blow::Batter(charge.damage * if charge.heavy { HEAVY_ON_BUILDINGS } else { 1.0 }));
        } else if charge.heavy {
            let lean = away.try_normalize().unwrap_or(drift.normalize_or_zero());
            out.strike(id, Blow::Topple { lean, smashes: None });
            out.strike(id, Blow::Damage(charge.damage));
        }
    }
    looked_at
}
