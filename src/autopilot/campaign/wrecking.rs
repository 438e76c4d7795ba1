//! Ramming towers, and collecting rubble with the magnet.

use super::explored_map::{ExploredMap, KnownTower, middle};
use super::travel::{Navigator, distance, ground};
use crate::autopilot::{demolition, prelude::*};

/// It turns to charges for a tower that it has failed to ram for this long.
const CHARGE_TICKS: Ticks = 10 * TICKS_PER_SECOND;

/// It gives up on a tower that it has failed to reach for this long.
const RAM_TICKS: Ticks = 20 * TICKS_PER_SECOND;

/// The wardens' own buildings count as this much nearer, since they arm the silos.
const ARMED_METRES: f32 = 60.0;
/// It leaves build view this near a tower, and goes back into it this far from one.
const BUILD_VIEW_METRES: [f32; 2] = [48.0, 150.0];

/// `None` if the chunk has nothing left to ram or to explore.
pub fn wreck(
    sim: &Sim,
    chunk: ChunkIndex,
    map: &mut ExploredMap,
    navigator: &mut Navigator,
    ramming: &mut Option<(Id, Tick)>,
) -> Option<(Maneuver, Activity)> {
    let rank = |it: &KnownTower| (distance(sim, it.tile) + if it.is_armed { 0.0 } else { ARMED_METRES }) as u32;
    let tower = map.towers(chunk).filter(|it| map.would_ram(it)).min_by_key(rank);
    let tile = tower.map(|it| it.tile).or(map.unseen(chunk, sim.origin().tile_at(sim.tug().at)))?;
    let is_there = sim.origin().chunk_at(sim.tug().at.x) == chunk && sim.is_fighting();
    let is_near = distance(sim, tile) < BUILD_VIEW_METRES[usize::from(!sim.tug().carried)]
        && !sim.is_dark_span(sim.origin().chunk_at(sim.tug().at.x));
    if !is_there && !is_near {
        return Some(navigator.towards(sim, tile));
    }
    let seen = tower.and_then(|tower| nearest(sim, ground(sim, tile), |it| it.id == tower.id));
    let Some((id, at)) = seen else { return Some((Maneuver::FlyTo(ground(sim, tile)), Activity::Wrecking)) };
    let since = ramming.filter(|(last, _)| *last == id).map_or(sim.now(), |(_, since)| since);
    *ramming = Some((id, since));
    map.unreachable.extend((sim.now().since(since) > RAM_TICKS).then_some(id));
    let has_withstood =
        sim.now().since(since) > CHARGE_TICKS && sim.tug().at.distance(at) < sim.tuning().collapse.charge_range;
    Some((if has_withstood { demolition::blast(sim, at) } else { Maneuver::Ram(id, at) }, Activity::Wrecking))
}

/// Gathers with the magnet: what is in sight, or else what has drifted into the spans.
pub fn collect_rubble(sim: &Sim, resource: ResourceId, navigator: &mut Navigator) -> (Maneuver, Activity) {
    let (factory, here) = (sim.factory(), sim.origin().tile_at(sim.tug().at));
    let heaps = factory.rubble_near(here, (sim.fog() / TILE_METRES) as u32);
    let heaps = heaps.filter(|(_, it, amount)| *it == resource && *amount > 1).map(|(tile, ..)| tile);
    let heap = heaps.min_by_key(|it| it.distance_squared(here));
    let has_room = sim.hold().total() < sim.tuning().tug.hold;
    match heap.filter(|_| has_room) {
        Some(heap) => (Maneuver::FlyTo(ground(sim, heap)), Activity::Gathering),
        None if sim.hold().total() > 0 && (!has_room || sim.hold().amount(resource) > 0) => {
            let docks = factory.docks(sim.catalog()).map(|it| it.tile);
            navigator.towards(sim, docks.min_by_key(|it| it.distance_squared(here)).unwrap_or(here))
        }
        None => {
            let gives = |chunk: &ChunkIndex| sim.material_in(*chunk) == Some(resource);
            let chunks: Vec<_> = (0..sim.scenario().length() as ChunkIndex).filter(gives).collect();
            let next = chunks.iter().find(|chunk| **chunk > here.chunk()).or(chunks.first());
            navigator.towards(sim, middle(next.copied().unwrap_or(0)))
        }
    }
}
