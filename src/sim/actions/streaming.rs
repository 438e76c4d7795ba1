//! Moves entities between the scene, the spawn queue and stored chunks.

use super::buildings::update_body_floors;
use super::populate::populate;
use super::rubble::leave_rubble;
use crate::sim::prelude::*;
use std::ops::RangeInclusive;

/// Entities this near the fog spawn whatever the budget. It is more than the tug and the fog can move in a tick.
pub const URGENT_METRES: f32 = 10.0;

/// Centres the window and the origin on `here`.
pub fn move_window(SimParts { rules, ring, scene, factory, out, .. }: SimParts, here: ChunkIndex) {
    // A chunk must be wholly stored before it can come back.
    while remove_one(rules, ring, scene, factory, out).is_some() {}
    let (before, after) = (window(rules, scene.origin), window(rules, Origin(here)));
    let shift = scene.move_origin(Origin(here));
    let origin = scene.origin;

    for (id, kind, pose, swing) in scene.world.query_mut::<(&Id, &PrefabRef, &Pose, Option<&Swing>)>() {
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
        ring.stored.insert(chunk, StoredChunk::default());
    }
    for mut entity in std::mem::take(&mut ring.queue) {
        entity.shift(shift);
        if after.contains(&entity.kind.home) {
            ring.queue.push(entity);
        } else {
            store(ring, origin, entity.kind.home, entity);
        }
    }
    for chunk in after.filter(|chunk| !before.contains(chunk)) {
        queue_chunk(rules, ring, scene, factory, chunk);
        out.event(Event::ChunkStreamed);
    }
    out.shift(shift);
}

/// The resident chunk that an entity comes and goes with. A swinging entity stays with its home chunk, even while it
/// is over the next: respawned with that one, it could swing into view at once.
pub fn chunk_of(
    origin: Origin,
    resident: &RangeInclusive<ChunkIndex>,
    kind: &PrefabRef,
    pose: &Pose,
    swings: bool,
) -> ChunkIndex {
    if swings { kind.home } else { origin.chunk_at(pose.at.x) }.clamp(*resident.start(), *resident.end())
}

pub fn queue_chunk(rules: Rules, ring: &mut Ring, scene: &mut Scene, factory: &mut Factory, chunk: ChunkIndex) {
    ring.extend_to(rules, chunk, factory);
    let stored = ring.stored.remove(&chunk).map(|mut stored| std::mem::take(stored.edit()));
    let mut entities = stored.unwrap_or_else(|| populate(rules, ring, scene, factory, chunk, |_| true));
    entities.iter_mut().for_each(|entity| entity.shift(scene.origin.centre_of(chunk)));
    ring.queue.append(&mut entities);
}

/// For a start or a respawn, behind a fade.
pub fn spawn_all_queued(rules: Rules, ring: &mut Ring, scene: &mut Scene, factory: &mut Factory, out: &mut StepOutput) {
    while remove_one(rules, ring, scene, factory, out).is_some() {}
    ring.queue.sort_by_key(|entity| entity.id);
    ring.queue.drain(..).for_each(|entity| spawn_queued(rules, scene, factory, entity, out));
    out.event(Event::Jumped);
}

pub fn spawn_queued(rules: Rules, scene: &mut Scene, factory: &Factory, mut entity: EntityData, out: &mut StepOutput) {
    // A building can go, or gain floors, while its chunk is not resident.
    if entity.body.is_none() || factory.building(entity.id).is_some() {
        update_body_floors(rules, factory, &mut entity);
        scene.spawn(rules, entity, out);
    }
}

/// `None` once nothing is leaving; otherwise the bounds of what went, if it was still there.
pub fn remove_one(
    rules: Rules,
    ring: &mut Ring,
    scene: &mut Scene,
    factory: &mut Factory,
    out: &mut StepOutput,
) -> Option<Option<Aabb>> {
    let (id, chunk) = ring.leaving.pop()?;
    let Some(entity) = scene.despawn(id, out) else { return Some(None) };
    let bounds = entity.bounds(rules.catalog);
    if entity.cube.is_some() {
        leave_rubble(rules, &entity, scene.origin, factory);
    } else if !entity.is_shot() {
        store(ring, scene.origin, chunk, entity);
    }
    Some(Some(bounds))
}

/// Keeps an entity if its chunk has changed. An untouched chunk keeps nothing.
fn store(ring: &mut Ring, origin: Origin, chunk: ChunkIndex, mut entity: EntityData) {
    let Some(entities) = ring.stored.get_mut(&chunk) else { return };
    entity.shift(-origin.centre_of(chunk));
    if entity.moving.is_some() && entity.swing.is_none() {
        // What has strayed past the window's end would come back inside the fog, to a tug on that side.
        let inside = CHUNK_METRES / 2.0 - URGENT_METRES;
        entity.shift(Vec3::X * (entity.pose.at.x.clamp(-inside, inside) - entity.pose.at.x));
    }
    entity.kind.home = chunk;
    entity.burning = None;
    entities.edit().push(entity);
}

/// The fog distance that is right for where the tug is: further near a lit beacon, and more so near a bright one.
pub fn target_fog(rules: Rules, scene: &Scene, factory: &Factory, campaign: &Campaign) -> f32 {
    let tuning = &rules.tuning.streaming;
    let is_near = |spot| flat(scene.origin.point(spot)).distance(scene.tug().at) <= tuning.beacon_reach;
    let near = factory.lit_beacons(rules.catalog).filter(|it| is_near(it.top));
    let share = near.map(|it| (1.0 + brightness(rules, campaign, it.tile)) / 2.0).fold(0.0, f32::max);
    tuning.fog + (tuning.beacon_fog - tuning.fog) * share
}
