//! What the tug touches: one proximity circle, and three hull circles inside it.

use super::Tug;
use crate::content::{Building, Prefab, TugTuning};
use crate::math::{Pose, Solid, TICK_SECONDS, approach, direction, flat, raised};
use crate::sim::blows::Blow;
use crate::sim::event::{Event, Feat, Outbox};
use crate::sim::ring::Ring;
use crate::sim::scene::{Id, Kind, Moving, Obstacle, Restless, Rigid, Scene};
use crate::sim::wardens::Hunter;
use crate::sim::{Factory, Progress, Rules};
use glam::{Vec2, Vec3};

/// Metres a second at which the tug rises over buildings and sinks back, and how high build view carries it.
const CLIMB_SPEED: f32 = 40.0;
const SINK_SPEED: f32 = 12.0;
const CARRIED_METRES: f32 = 14.0;

/// A closing speed, in metres a second, that makes a noise.
const BUMP_SPEED: f32 = 8.0;

/// The tug grinds against what it pushes within 45 degrees of squarely.
const GRIND_COSINE: f32 = 0.7;

/// The way out of something, and how far.
#[derive(Clone, Copy)]
struct Contact {
    normal: Vec2,
    depth: f32,
}

/// Where a circle that reaches from the ground to `reach_up` overlaps a solid.
fn overlap(solid: Solid, centre: Vec2, radius: f32, reach_up: f32) -> Option<Contact> {
    // Keeps the floor, and a cube that starts just at the top of the reach, from counting.
    const SKIN_METRES: f32 = 0.1;
    let level = solid.centre().y.clamp(SKIN_METRES * 2.0, (reach_up - SKIN_METRES * 2.0).max(SKIN_METRES * 2.0));
    let outward = centre - flat(solid.centre());
    let (gap, normal) = match solid {
        Solid::Ball { centre, radius } => {
            let slice_squared = radius * radius - (centre.y - level).powi(2);
            (outward.length() - (slice_squared > 0.0).then(|| slice_squared.sqrt())?, outward)
        }
        Solid::Box { .. } => {
            let nearest = solid.nearest(raised(centre, level));
            (SKIN_METRES..reach_up - SKIN_METRES).contains(&nearest.y).then_some(())?;
            let gap = centre - flat(nearest);
            (gap.length(), if gap.length() > 0.01 { gap } else { outward })
        }
    };
    (gap < radius).then(|| Contact { normal: normal.normalize_or(Vec2::X), depth: radius - gap })
}

fn deepest(obstacle: &Obstacle, centres: &[Vec2], radius: f32, reach_up: f32) -> Option<Contact> {
    let mut deepest: Option<Contact> = None;
    obstacle.for_each_solid(|solid| {
        for contact in centres.iter().filter_map(|centre| overlap(solid, *centre, radius, reach_up)) {
            deepest = Some(deepest.filter(|it| it.depth >= contact.depth).unwrap_or(contact));
        }
    });
    deepest
}

/// Something inside the proximity circle.
struct Near {
    at: Vec3,
    /// Zero unless it is a tower.
    storeys: u32,
    contact: Option<Contact>,
}

fn near_things(rules: Rules, tug: &Tug, scene: &Scene) -> Vec<(Id, Near)> {
    let TugTuning { proximity_radius, hull_radius, hull_spacing, reach_up, .. } = rules.tuning.tug;
    let hull = [-1.0, 0.0, 1.0].map(|along| tug.at + direction(tug.heading) * hull_spacing * along);
    scene.gather_near(rules.catalog, tug.at, proximity_radius, |obstacle| {
        deepest(obstacle, &[tug.at], proximity_radius, reach_up)?;
        let contact = deepest(obstacle, &hull, hull_radius, reach_up);
        Some(Near {
            at: obstacle.pose.at,
            storeys: obstacle.tower.map_or(0, |tower| tower.cubes.len() as u32),
            contact,
        })
    })
}

pub(in crate::sim) fn touch(
    rules: Rules,
    tug: &mut Tug,
    scene: &mut Scene,
    factory: &Factory,
    progress: &mut Progress,
    out: &mut Outbox,
) {
    let mut lift: f32 = if tug.carried { CARRIED_METRES } else { 0.0 };
    let mut passing = Vec::new();
    for (id, near) in if tug.is_exposed() { near_things(rules, tug, scene) } else { Vec::new() } {
        let Some(prefab) = scene.get::<Kind>(id).map(|kind| &rules.catalog[kind.prefab]) else { continue };
        if prefab.building.as_ref().is_some_and(Building::is_flown_over) {
            let top = factory.building(id).map_or(0.0, |building| scene.origin.point(building.top).y);
            lift = lift.max(top + 1.5 - rules.tuning.tug.hover);
            continue;
        }
        if tug.load == Some(id) || scene.has::<crate::sim::scene::Hurled>(id) {
            continue;
        }
        if near.storeys > 0 || prefab.hazard.is_some() || prefab.charge.as_ref().is_some_and(|charge| charge.heavy) {
            passing.push((id, near.contact.is_some() || tug.passing.binary_search(&(id, true)).is_ok()));
        }
        match (near.contact, &prefab.pickup, scene.get::<Rigid>(id)) {
            (None, ..) => {}
            (Some(_), Some(_), _) => collect(rules, tug, id, prefab, near.at, progress, out),
            (Some(contact), _, Some(rigid)) => shove(rules, tug, scene, (id, rigid), &near, contact, out),
            (Some(contact), ..) => run_into(rules, tug, scene, (id, prefab), &near, contact, out),
        }
    }
    tug.lift = approach(tug.lift, lift, if lift > tug.lift { CLIMB_SPEED } else { SINK_SPEED } * TICK_SECONDS);

    let before = std::mem::replace(&mut tug.passing, passing);
    let fast = tug.is_exposed() && tug.velocity.length() >= rules.tuning.tug.near_miss_speed;
    let missed = |(id, touched): &(Id, bool)| {
        !touched && scene.contains(*id) && tug.passing.binary_search_by_key(id, |it| it.0).is_err()
    };
    for _ in 0..if fast { before.iter().filter(|it| missed(it)).count() } else { 0 } {
        let (points, at) = (rules.tuning.scoring.near_miss, tug.position(rules.tuning));
        tug.charge = (tug.charge + rules.tuning.tug.near_miss_charge).min(1.0);
        progress.near_misses += 1;
        progress.score += u64::from(points);
        out.tell(Event::Scored { feat: Feat::NearMiss, points, at });
        out.cue(rules.tuning.cues.near_miss, at);
    }
}

fn collect(rules: Rules, tug: &mut Tug, id: Id, prefab: &Prefab, at: Vec3, progress: &mut Progress, out: &mut Outbox) {
    let Some(pickup) = &prefab.pickup else { return };
    tug.hull = (tug.hull + pickup.hull).min(rules.tuning.tug.hull);
    tug.charge = (tug.charge + pickup.boost).min(1.0);
    progress.tokens = progress.tokens.saturating_add(pickup.tokens);
    progress.score += u64::from(prefab.score);
    out.tell(Event::Scored { feat: Feat::Token, points: prefab.score, at });
    out.strike(id, Blow::Disarm);
}

/// Loose cubes give way to the tug, and break before its boost.
fn shove(
    rules: Rules,
    tug: &mut Tug,
    scene: &mut Scene,
    (id, rigid): (Id, Rigid),
    near: &Near,
    contact: Contact,
    out: &mut Outbox,
) {
    /// The share of the closing speed that the tug loses; the cube takes the rest.
    const RECOIL: f32 = 0.3;
    let tuning = &rules.tuning.tug;
    // A cube that is still falling from overhead is passed under.
    let Some(moving) = scene.get::<Moving>(id).filter(|_| near.at.y < tuning.reach_up) else { return };
    let closing = (flat(moving.velocity) - tug.velocity).dot(contact.normal).max(0.0);
    if tug.boosting && closing >= tuning.ram_speed {
        out.strike(id, Blow::Damage(tuning.ram_damage));
        out.cue_towards(rules.tuning.cues.bump, near.at, raised(-contact.normal, 0.0), 1.5);
        tug.velocity *= tuning.ram_keeps.sqrt();
    } else {
        tug.at += contact.normal * contact.depth * 0.5;
        tug.velocity += contact.normal * closing * RECOIL;
    }
    let push = raised(-contact.normal, 0.0) * (closing * (1.0 - RECOIL) + contact.depth * 2.0);
    scene.physics.set_velocity(rigid, moving.velocity + push);
}

fn run_into(
    rules: Rules,
    tug: &mut Tug,
    scene: &Scene,
    (id, prefab): (Id, &Prefab),
    near: &Near,
    contact: Contact,
    out: &mut Outbox,
) {
    let (tuning, cues) = (&rules.tuning.tug, &rules.tuning.cues);
    let drift = scene.get::<Moving>(id).map_or(Vec2::ZERO, |moving| flat(moving.velocity));
    let closing = (drift - tug.velocity).dot(contact.normal).max(0.0);
    let point = raised(tug.at - contact.normal * tuning.hull_radius, tuning.hover);
    // With no room for a run-up, leaning on it under boost does the job too.
    let push = tug.controls.thrust.try_normalize().unwrap_or(direction(tug.heading));
    let grinding = tug.boosted >= tuning.ram_grinds && push.dot(-contact.normal) > GRIND_COSINE;
    let course = if closing < tuning.ram_speed && grinding { push } else { tug.velocity.normalize_or_zero() };
    if prefab.charge.is_some() {
        return out.strike(id, Blow::Spend);
    }
    // A graze at full boost counts for as much as a square hit at half of it.
    let ramming = tug.boosting && (grinding || tug.velocity.length().min(closing * 2.0) >= tuning.ram_speed);
    if ramming && (near.storeys > 0 || prefab.mover.is_some() && prefab.hazard.is_none()) {
        out.cue_towards(cues.ram, point, raised(course, 0.3), 1.0);
        out.strike(id, Blow::Damage(tuning.ram_damage));
        out.strike(id, Blow::Topple { lean: course, smashes: Some(point) });
        if near.storeys <= tuning.ram_breaks_through {
            tug.velocity *= tuning.ram_keeps;
        } else {
            // Thrown clear, the player gets to watch it fall instead of flying blind through it.
            tug.at += contact.normal * contact.depth;
            (tug.velocity, tug.rammed) = (-course * tuning.ram_recoil, Some(rules.now));
        }
        return;
    }
    tug.at += contact.normal * contact.depth;
    tug.velocity += contact.normal * closing;
    match &prefab.hazard {
        Some(hazard) => {
            tug.velocity += contact.normal * (hazard.bounce - tug.velocity.dot(contact.normal)).max(0.0);
            tug.crash(rules, hazard.damage * (closing / tuning.speed).clamp(0.25, 1.25), point, out);
            out.cue_towards(hazard.effect, point, raised(contact.normal, 0.0), 1.0);
        }
        None if closing > BUMP_SPEED => {
            tug.velocity += contact.normal * closing * 0.25;
            out.cue_towards(cues.bump, point, raised(contact.normal, 0.0), 1.0);
        }
        None => {}
    }
}

/// Flying through a hoop lights its span.
#[expect(clippy::too_many_arguments, reason = "a system's signature shows what it touches")]
pub(in crate::sim) fn thread_hoops(
    rules: Rules,
    tug: &mut Tug,
    scene: &mut Scene,
    ring: &mut Ring,
    factory: &mut Factory,
    hunter: &mut Option<Hunter>,
    progress: &mut Progress,
    out: &mut Outbox,
) {
    let here = scene.origin.chunk_at(tug.at.x);
    if !tug.is_exposed() || !ring.is_dark_span(rules, here) {
        return;
    }
    let things = scene.world.query_mut::<(&Id, &Kind, &Pose)>().with::<&Restless>();
    let threaded = things.into_iter().filter_map(|(id, kind, pose)| {
        let hoop = rules.catalog[kind.prefab].hoop.as_ref().filter(|_| kind.home == here)?;
        let [from, to] = [tug.before.0, tug.at].map(|at| pose.inward(raised(at, pose.at.y)));
        ((from.x < 0.0) != (to.x < 0.0) && to.z.abs() < hoop.radius * kind.scale.x).then_some((
            *id,
            kind.prefab,
            hoop,
            *pose,
        ))
    });
    let Some((_, prefab, hoop, pose)) = threaded.min_by_key(|(id, ..)| *id) else { return };
    ring.lit.insert(here);
    progress.hoops += 1;
    scene.changed.insert(here);
    factory.link(here, scene.origin.spot(pose.at));
    hunter.iter_mut().for_each(|hunter| hunter.recoil(rules));
    tug.hull = (tug.hull + hoop.hull).min(rules.tuning.tug.hull);
    let points = rules.catalog[prefab].score;
    progress.score += u64::from(points);
    out.tell(Event::Scored { feat: Feat::Hoop, points, at: pose.at });
    out.tell(Event::Changed(pose.at));
    out.cue_towards(hoop.effect, pose.at, pose.forward(), 1.0);
}
