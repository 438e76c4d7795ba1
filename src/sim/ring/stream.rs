//! Moves the resident window, a few things a tick, out where the fog hides it.

use super::populate::populate;
use super::{Ring, Stored, window};
use crate::content::CHUNK_METRES;
use crate::math::Pose;
use crate::sim::event::{Event, Outbox};
use crate::sim::scene::{Id, Kind, Scene, Swing, Thing};
use crate::sim::{ChunkIndex, Factory, Origin, Rules, towers, works};
use glam::{Vec2, Vec3};
use std::ops::RangeInclusive;

/// Things this near the fog spawn whatever the budget. It is more than the tug and the fog can move in a tick.
const URGENT_METRES: f32 = 10.0;

/// The chunk that the window should be centred on, if that is not the present one.
pub(in crate::sim) fn window_wanted(rules: Rules, origin: Origin, tug: Vec2, jumped: bool) -> Option<ChunkIndex> {
    let margin = if jumped { 0.0 } else { rules.tuning.streaming.margin };
    Some(origin.chunk_at(tug.x)).filter(|here| *here != origin.0 && tug.x.abs() >= CHUNK_METRES / 2.0 + margin)
}

/// Centres the window on `here`, and returns what that adds to every position.
pub(in crate::sim) fn move_window(
    rules: Rules,
    ring: &mut Ring,
    scene: &mut Scene,
    factory: &mut Factory,
    here: ChunkIndex,
    out: &mut Outbox,
) -> Vec3 {
    // A chunk must be wholly stored before it can come back.
    while remove_one(rules, ring, scene, factory, out).is_some() {}
    let (before, after) = (window(rules, scene.origin), window(rules, Origin(here)));
    let shift = scene.move_origin(Origin(here));
    let origin = scene.origin;

    for (id, kind, pose, swing) in scene.world.query_mut::<(&Id, &Kind, &Pose, Option<&Swing>)>() {
        let chunk = chunk_of(origin, &before, kind, pose, swing.is_some());
        if chunk != kind.home {
            scene.changed.extend([chunk, kind.home]);
        }
        if !after.contains(&chunk) {
            ring.leaving.push((*id, chunk));
        }
    }
    // The floor has a chunk's lowest id, and goes last.
    ring.leaving.sort_unstable();
    for chunk in before.clone().filter(|chunk| !after.contains(chunk) && scene.changed.contains(chunk)) {
        ring.stored.insert(chunk, Stored::default());
    }
    for mut thing in std::mem::take(&mut ring.queue) {
        thing.shift(shift);
        if after.contains(&thing.kind.home) {
            ring.queue.push(thing);
        } else {
            store(ring, origin, thing.kind.home, thing);
        }
    }
    for chunk in after.filter(|chunk| !before.contains(chunk)) {
        queue_chunk(rules, ring, scene, factory, chunk);
        out.tell(Event::ChunkStreamed);
    }
    shift
}

/// The resident chunk that a thing comes and goes with. What swings has not left its own, even while it hangs over
/// the next: it would bring all of its swing back with that one, inside the fog.
pub(in crate::sim) fn chunk_of(
    origin: Origin,
    resident: &RangeInclusive<ChunkIndex>,
    kind: &Kind,
    pose: &Pose,
    swings: bool,
) -> ChunkIndex {
    if swings { kind.home } else { origin.chunk_at(pose.at.x) }.clamp(*resident.start(), *resident.end())
}

pub(in crate::sim) fn queue_chunk(
    rules: Rules,
    ring: &mut Ring,
    scene: &mut Scene,
    factory: &mut Factory,
    chunk: ChunkIndex,
) {
    ring.extend_to(rules, chunk, factory);
    let stored = ring.stored.remove(&chunk).map(Stored::into_things);
    let mut things = stored.unwrap_or_else(|| populate(rules, ring, scene, factory, chunk, |_| true));
    things.iter_mut().for_each(|thing| thing.shift(scene.origin.centre_of(chunk)));
    ring.queue.append(&mut things);
}

/// For a start or a respawn, behind a fade.
pub(in crate::sim) fn fill_at_once(
    rules: Rules,
    ring: &mut Ring,
    scene: &mut Scene,
    factory: &mut Factory,
    out: &mut Outbox,
) {
    while remove_one(rules, ring, scene, factory, out).is_some() {}
    ring.queue.sort_by_key(|thing| thing.id);
    ring.queue.drain(..).for_each(|thing| spawn(rules, scene, factory, thing, out));
    out.tell(Event::Jumped);
}

/// Spawns the nearest few of the queue, and any more that the fog is about to reach.
pub(in crate::sim) fn spawn_some(
    rules: Rules,
    ring: &mut Ring,
    scene: &mut Scene,
    factory: &Factory,
    tug: Vec2,
    out: &mut Outbox,
) {
    let distance = |thing: &Thing| thing.bounds(rules.catalog).ground_distance(tug);
    // The bits of a positive float sort as the float does.
    ring.queue.sort_by_cached_key(|thing| std::cmp::Reverse((distance(thing).to_bits(), thing.id)));
    let (budget, urgent) = (rules.tuning.streaming.spawns_per_tick, ring.fog + URGENT_METRES);
    let mut spawned = 0;
    while let Some(thing) = ring.queue.pop_if(|thing| spawned < budget || distance(thing) < urgent) {
        if distance(&thing) < ring.fog {
            out.tell(Event::PopIn);
        }
        spawn(rules, scene, factory, thing, out);
        spawned += 1;
    }
    if spawned > 0 {
        out.tell(Event::Streamed(spawned));
    }
}

fn spawn(rules: Rules, scene: &mut Scene, factory: &Factory, mut thing: Thing, out: &mut Outbox) {
    // A building can go, or gain floors, while its chunk is not resident.
    if thing.body.is_none() || factory.building(thing.id).is_some() {
        works::fit_body(rules, factory, &mut thing);
        scene.spawn(rules, thing, out);
    }
}

pub(in crate::sim) fn remove_some(
    rules: Rules,
    ring: &mut Ring,
    scene: &mut Scene,
    factory: &mut Factory,
    tug: Vec2,
    out: &mut Outbox,
) {
    let near = |ring: &Ring, scene: &Scene| {
        let (id, _) = *ring.leaving.first()?;
        let (kind, pose) = (scene.get::<Kind>(id)?, scene.get::<Pose>(id)?);
        Some(
            rules.catalog[kind.prefab].bounds.placed(&pose, kind.scale).ground_distance(tug) < ring.fog + URGENT_METRES,
        )
    };
    // If the tug has turned back and the floor is about to show, the rest goes now, while it is still hidden.
    let budget = if near(ring, scene) == Some(true) { u32::MAX } else { rules.tuning.streaming.removals_per_tick };
    for _ in 0..budget {
        match remove_one(rules, ring, scene, factory, out) {
            None => break,
            Some(Some(bounds)) if bounds.ground_distance(tug) < ring.fog => out.tell(Event::PopIn),
            Some(_) => {}
        }
    }
}

/// `None` once nothing is leaving; otherwise the bounds of what went, if it was still there.
fn remove_one(
    rules: Rules,
    ring: &mut Ring,
    scene: &mut Scene,
    factory: &mut Factory,
    out: &mut Outbox,
) -> Option<Option<crate::math::Aabb>> {
    let (id, chunk) = ring.leaving.pop()?;
    let Some(thing) = scene.take(id, out) else { return Some(None) };
    let bounds = thing.bounds(rules.catalog);
    if thing.cube.is_some() {
        towers::leave_rubble(rules, &thing, scene.origin, factory);
    } else if thing.steered.is_none_or(|steered| steered.shooter.is_none()) {
        store(ring, scene.origin, chunk, thing);
    }
    Some(Some(bounds))
}

/// Keeps a thing if its chunk has changed. An untouched chunk keeps nothing.
fn store(ring: &mut Ring, origin: Origin, chunk: ChunkIndex, mut thing: Thing) {
    let Some(things) = ring.stored.get_mut(&chunk) else { return };
    thing.shift(-origin.centre_of(chunk));
    if thing.moving.is_some() && thing.swing.is_none() {
        // What has strayed past the window's end would come back inside the fog, to a tug on that side.
        let inside = CHUNK_METRES / 2.0 - URGENT_METRES;
        thing.shift(Vec3::X * (thing.pose.at.x.clamp(-inside, inside) - thing.pose.at.x));
    }
    thing.kind.home = chunk;
    thing.burning = None;
    things.edit().push(thing);
}
