//! Where rubble comes from: cubes that crumble, cubes that cranes take down, and the wreckage that drifts into spans.

use crate::content::{CHUNK_TILES, PrefabId, ResourceId};
use crate::math::Rng;
use crate::sim::event::{Event, Outbox};
use crate::sim::factory::Mark;
use crate::sim::ring::Ring;
use crate::sim::scene::{Scene, Standing, Thing};
use crate::sim::{ChunkIndex, Factory, Progress, Rules, Spot, Tile, captive};
use glam::Vec3;

/// The colour of a crane's cable.
const CABLE: Vec3 = Vec3::new(1.0, 0.55, 0.1);

/// The material of the leg that a chunk is in.
fn material_of(rules: Rules, chunk: ChunkIndex) -> Option<ResourceId> {
    rules.scenario.leg_at(chunk)?.material
}

/// Leaves a thing's rubble on a tile. `tower` is what it was a cube of, if anything.
pub(in crate::sim) fn leave_salvage(
    rules: Rules,
    factory: &mut Factory,
    (prefab, tower): (PrefabId, Option<PrefabId>),
    burnt: bool,
    tile: Tile,
) {
    let share = if burnt { rules.tuning.fire.burnt_yield } else { 1.0 };
    let is_of_the_city = tower.is_some_and(|tower| rules.catalog[tower].building.is_none());
    let material = material_of(rules, tile.chunk()).filter(|_| is_of_the_city);
    let material = material.map(|resource| (resource, rules.tuning.factory.material));
    for (resource, amount) in rules.catalog[prefab].salvage.iter().copied().chain(material) {
        factory.make_rubble(tile, resource, (amount as f32 * share) as u32);
    }
}

/// Takes the top cube off a marked tower, wherever the tower is kept. The result is the same whether it is seen or not.
pub(super) fn lift(
    rules: Rules,
    scene: &mut Scene,
    ring: &mut Ring,
    factory: &mut Factory,
    progress: &mut Progress,
    (crane, (tile, id)): (Spot, Mark),
    out: &mut Outbox,
) {
    let mut take_top = |thing: &mut Thing, progress: &mut Progress| -> Option<(Standing, bool)> {
        let tower = thing.tower.as_mut()?;
        let cube = tower.cubes.pop()?;
        if std::mem::take(&mut tower.whole) {
            progress.note_destroyed(rules, thing.kind.prefab);
        }
        leave_salvage(rules, factory, (cube.prefab, Some(thing.kind.prefab)), cube.burnt, tile);
        Some((cube, !tower.cubes.is_empty()))
    };
    let mut stands = false;
    if let Some(mut thing) = scene.consume(id, out) {
        if let Some((cube, is_left)) = take_top(&mut thing, progress) {
            let at = thing.pose.outward(cube.pose.at);
            out.tell(Event::Beam { from: scene.origin.point(crane), to: at, colour: CABLE });
            out.cue(rules.tuning.cues.lifted, at);
            stands = is_left;
        }
        if stands {
            scene.spawn(rules, thing, out);
        } else {
            captive::uncover_here(rules, progress, scene, &thing, out);
        }
    } else {
        let stored = ring.stored.range_mut(tile.chunk() - 1..=tile.chunk() + 1).map(|(_, things)| things.edit());
        for things in stored.chain([&mut ring.queue]) {
            let Some(at) = things.iter().position(|thing| thing.id == id) else { continue };
            stands = take_top(&mut things[at], progress).is_some_and(|(_, is_left)| is_left);
            if !stands {
                let tower = things.remove(at);
                things.extend(captive::uncover(rules, progress, scene, &tower));
            }
        }
    }
    factory.set_mark((tile, id), stands);
}

/// Wreckage drifts into every span, so that a player who has lost everything can start again. While a dark beacon
/// shuts off all spans, it drifts into that beacon's plaza.
pub(in crate::sim) fn regrow_drifts(rules: Rules, ring: &Ring, factory: &mut Factory) {
    let tuning = &rules.tuning.factory;
    if !rules.scenario.building || !factory.now().is_every(tuning.drift_regrows, 0) {
        return;
    }
    let mut spans = (0..=ring.last_chunk()).filter(|chunk| ring.is_span(rules, *chunk)).peekable();
    let plaza = ring.last_open.filter(|_| spans.peek().is_none());
    for chunk in spans.chain(plaza) {
        let mut rng = Rng::new(rules.seed, chunk as u64, 1);
        for nth in 0..tuning.drifts.min(CHUNK_TILES.pow(2) as u32) {
            let [x, z] = [(); 2].map(|()| (rng.bits() % CHUNK_TILES as u64) as i32);
            let tile = Tile { x: chunk * CHUNK_TILES + x, z };
            let resource = material_of(rules, chunk).filter(|_| nth % 2 == 1).unwrap_or(tuning.drift);
            if factory.rubble_on(tile) < tuning.drift_size {
                factory.make_rubble(tile, resource, 1);
            }
        }
    }
}
