//! Tells the factory where towers stand, since they block its dots whether they are resident or not.

use crate::sim::factory::{TowerHeights, blocking_height};
use crate::sim::prelude::*;

/// A tower covers the tiles whose middle is within this share of the way to its corners, and at least its own.
const COVERED_SHARE: f32 = 0.75;

pub fn survey_towers(rules: Rules, scene: &mut Scene, ring: &Ring, factory: &mut Factory) {
    for chunk in factory.chunks_to_survey(std::mem::take(&mut scene.towers_changed)) {
        let mut heights = TowerHeights::new();
        let mut resident = scene.world.query::<(&Pose, &Collidable, &Tower)>().without::<&BuildingBody>();
        resident.iter().for_each(|tower| add_tower(rules, &mut heights, chunk, scene.origin, tower));
        let stored = ring.stored.get(&chunk).into_iter().flat_map(|it| it.iter()).map(|it| (Origin(chunk), it));
        for (origin, entity) in stored.chain(ring.queue.iter().map(|it| (scene.origin, it))) {
            if let EntityData { pose, collidable: Some(collidable), tower: Some(tower), body: None, .. } = entity {
                add_tower(rules, &mut heights, chunk, origin, (pose, collidable, tower));
            }
        }
        factory.set_towers(chunk, heights);
    }
    // Here as well as in the factory's own step, so that lanes are right in a pause.
    factory::invalidate_routes(rules, factory);
}

fn add_tower(
    rules: Rules,
    heights: &mut TowerHeights,
    chunk: ChunkIndex,
    origin: Origin,
    (pose, collidable, tower): (&Pose, &Collidable, &Tower),
) {
    let (foot, radius) = (flat(pose.at), (collidable.reach * COVERED_SHARE).min(CHUNK_METRES));
    if origin.chunk_at(foot.x) != chunk {
        return;
    }
    let top = tower.cubes.last().and_then(|cube| cube.solid(rules.catalog, pose)).map_or(0.0, |it| it.bounds().max.y);
    let metres = blocking_height(&rules.tuning.logistics, top);
    let around = Footprint { low: origin.tile_at(foot - radius), high: origin.tile_at(foot + radius) }.tiles();
    let covered = around.filter(|tile| flat(origin.tile_centre(*tile)).distance(foot) <= radius);
    for tile in covered.chain([origin.tile_at(foot)]).filter(|it| metres > 0 && it.chunk() == chunk && it.is_on_ring())
    {
        let height = heights.entry(tile).or_default();
        *height = metres.max(*height);
    }
}
