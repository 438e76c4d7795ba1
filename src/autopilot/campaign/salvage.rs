//! Where the cranes, reclaimers and stores go in a toppled district.

use super::explored_map::{ExploredMap, KnownTower};
use super::owned_buildings::{OwnedBuilding, OwnedBuildings};
use super::recipes::{RecipeIndex, simplest};
use super::{assessment::Assessment, edits::Edit};
use crate::autopilot::prelude::*;

/// A reclaimer is worth placing for this many pieces, and gets another floor for each of the second.
const WORTH_PIECES: u32 = 36;
const PIECES_A_FLOOR: u32 = 420;

/// Floors let a district's store have more in the air on its long hauls.
const STORE_FLOORS: u8 = 3;
/// A crane is worth placing for this many cubes.
const WORTH_CUBES: u32 = 8;

/// A building that was meant for a taken tile ends up this near it.
const BESIDE_TILES: u32 = 4;

/// A tile this far from the tug must be twice as good as one under it.
const DISTANCE_BIAS_TILES: f32 = 24.0;

/// The best tile in a chunk by amount in reach and by distance from the tug, and that amount.
fn best_place(sim: &Sim, chunk: ChunkIndex, amounts: &[(Tile, u32)], reach: u32, least: u32) -> Option<(Tile, u32)> {
    let (tug, first) = (sim.origin().tile_at(sim.tug().at), chunk * CHUNK_TILES);
    let odd = |from| (from + 1..from + CHUNK_TILES).step_by(2);
    let tiles = odd(first).flat_map(|x| odd(0).map(move |z| Tile { x, z }));
    // The building may end up one tile away.
    let within = |tile: Tile| {
        let near = amounts.iter().filter(|(at, _)| at.is_within(reach.saturating_sub(1), tile));
        near.map(|it| it.1).fold(0, u32::saturating_add)
    };
    let worth = |(tile, amount): &(Tile, u32)| {
        *amount as f32 / (DISTANCE_BIAS_TILES + (tile.distance_squared(tug) as f32).sqrt())
    };
    tiles.map(|it| (it, within(it))).filter(|it| it.1 >= least).max_by(|a, b| worth(a).total_cmp(&worth(b)))
}

/// The next step in gathering what lies in a district, and what is left standing there.
pub fn next_edit(assessment: &Assessment, map: &ExploredMap, chunk: ChunkIndex) -> Option<Edit> {
    let &Assessment { sim, recipes, owned, .. } = assessment;
    marks(sim, map, owned, chunk)
        .or_else(|| crane(assessment, map, chunk))
        .or_else(|| reclaimer(sim, map, chunk))
        .or_else(|| store(sim, owned, chunk))
        .or_else(|| producer_for_store(sim, recipes, owned, chunk))
}

/// Breaks a deadlock: a store waits for goods made from the salvage that waits for that store.
pub fn producer_for_store(sim: &Sim, recipes: &RecipeIndex, owned: &OwnedBuildings, chunk: ChunkIndex) -> Option<Edit> {
    owned.within(chunk).filter(|it| it.is_store() && it.info.level == 0 && sim.lit_at().is_empty()).find_map(|store| {
        let (lacking, _) = store.design.cost.iter().find(|(it, _)| (sim.owned(*it) as f32) < owned.owed[*it])?;
        let (producer, tile) = (recipes.first_producer(*lacking)?, store.info.tile);
        // One that is out of the reclaimers' reach gets no salvage, and is no help.
        let helps = |it: &BuildingInfo| !matches!(it.status, Status::Lacks(_)) || it.tile.is_within(BESIDE_TILES, tile);
        let has_one = owned.within(chunk).any(|it| it.runs(sim, &producer) && helps(&it.info));
        (!has_one).then(|| Edit::Place(producer.plan(), tile))
    })
}

/// Demolishes a crane that has no marked towers left.
pub fn idle_crane(owned: &OwnedBuildings, chunk: ChunkIndex) -> Option<Edit> {
    let is_idle = |it: &&OwnedBuilding| it.info.status == Status::NoMarks;
    owned.within(chunk).find(is_idle).map(|it| Edit::Demolish(it.info.tile))
}

fn leftovers(sim: &Sim, map: &ExploredMap, chunk: ChunkIndex) -> impl Iterator<Item = KnownTower> {
    map.towers(chunk).filter(|tower| !tower.is_worth_ramming() && !sim.factory().marks().any(|(_, id)| id == tower.id))
}

fn marks(sim: &Sim, map: &ExploredMap, owned: &OwnedBuildings, chunk: ChunkIndex) -> Option<Edit> {
    owned.within(chunk).find_map(|crane| {
        let reach = crane.design.lifts?;
        let towers = leftovers(sim, map, chunk).filter(|tower| tower.tile.is_within(reach, crane.info.tile));
        let ids = Vec::from_iter(towers.map(|tower| tower.id));
        (!ids.is_empty()).then_some(Edit::Mark(crane.info.tile, ids))
    })
}

fn crane(assessment: &Assessment, map: &ExploredMap, chunk: ChunkIndex) -> Option<Edit> {
    let &Assessment { sim, owned, .. } = assessment;
    let (prefab, design) = simplest(sim, |it| it.lifts.is_some())?;
    let is_spare = design.cost.iter().all(|(it, amount)| sim.owned(*it) as f32 >= owned.owed[*it] + *amount as f32);
    let towers: Vec<_> = leftovers(sim, map, chunk).map(|tower| (tower.tile, tower.cubes)).collect();
    let (tile, _) = best_place(sim, chunk, &towers, design.lifts?, WORTH_CUBES).filter(|_| is_spare)?;
    Some(Edit::Place(Plan::new(prefab), tile))
}

pub fn reclaimer(sim: &Sim, map: &ExploredMap, chunk: ChunkIndex) -> Option<Edit> {
    let (prefab, design) = simplest(sim, |it| it.reclaims.is_some())?;
    let heaps = map.heaps(sim, chunk).into_iter().filter(|(.., is_reached)| !is_reached);
    let heaps: Vec<_> = heaps.map(|(tile, _, amount, _)| (tile, amount)).collect();
    let (tile, pieces) = best_place(sim, chunk, &heaps, design.reclaims?, WORTH_PIECES)?;
    let level = (1 + pieces / PIECES_A_FLOOR).min(sim.top_level(prefab).into()) as u8;
    Some(Edit::Place(Plan { level, ..Plan::new(prefab) }, tile))
}

/// Each reclaimer needs a store well within its reach.
fn store(sim: &Sim, owned: &OwnedBuildings, chunk: ChunkIndex) -> Option<Edit> {
    let (prefab, _) = simplest(sim, |it| it.stores.is_some())?;
    let reclaimers =
        owned.within(chunk).filter(|it| it.design.reclaims.is_some() && it.info.status != Status::NoRubble);
    let without_store: Vec<_> = reclaimers.filter(|it| !owned.has_store_for(it.info.tile, it.design.reach)).collect();
    let places: Vec<_> = without_store.iter().map(|it| (it.info.tile, 1)).collect();
    let (tile, _) = best_place(sim, chunk, &places, without_store.first()?.design.reach * 2 / 3, 1)?;
    let level = if sim.lit_at().is_empty() { 1 } else { STORE_FLOORS.min(sim.top_level(prefab)) };
    // It is paid for before the older ghosts, which may be waiting for the salvage that it will bring.
    let settings = BuildingSettings { priority: Priority::High, ..BuildingSettings::default() };
    Some(Edit::Place(Plan { level, settings, ..Plan::new(prefab) }, tile))
}
