//! Winning a district's salvage: which towers to ram, and where the cranes, reclaimers and stores then go.

use super::atlas::{Atlas, Tower, middle};
use super::bill::Bill;
use super::book::{Book, plainest};
use super::edits::Edit;
use super::estate::{Estate, Property};
use crate::content::{CHUNK_TILES, PrefabId, ResourceId};
use crate::sim::{ChunkIndex, Plan, Sim, Status, Tile};

/// A reclaimer is worth placing for this many pieces, and gets another floor for each of the second.
const WORTH_PIECES: u32 = 36;
const PIECES_A_FLOOR: u32 = 420;

/// A crane is worth placing for this many cubes.
const WORTH_CUBES: u32 = 8;

/// Of two places, one this many tiles further off must be twice as good.
const HANDY_TILES: f32 = 24.0;

/// A low one fells no others, and is not worth the run-up.
pub fn is_worth_ramming(tower: &Tower) -> bool {
    tower.cubes > 1 || tower.is_armed
}

/// A chunk's rubble, and what its marked towers will leave, each with whether a reclaimer reaches it.
fn heaps(sim: &Sim, atlas: &Atlas, chunk: ChunkIndex) -> Vec<(Tile, ResourceId, u32, bool)> {
    let (factory, tuning) = (sim.factory(), &sim.tuning().factory);
    let reach = |prefab: PrefabId| sim.catalog()[prefab].building.as_ref()?.reclaims;
    let near = factory.buildings_near(middle(chunk), CHUNK_TILES as u32);
    let reclaimers: Vec<(Tile, u32)> = near.filter_map(|it| Some((it.tile, reach(it.prefab)?))).collect();
    let marked = atlas.towers(chunk).filter(|tower| factory.marks().any(|(_, id)| id == tower.id));
    let material = sim.material_in(chunk).unwrap_or(tuning.drift);
    let rubble = factory.rubble_near(middle(chunk), CHUNK_TILES as u32 / 2).filter(|(tile, ..)| tile.chunk() == chunk);
    rubble
        .chain(marked.map(|tower| (tower.tile, material, tower.cubes * tuning.material)))
        .map(|(tile, resource, amount)| {
            (tile, resource, amount, reclaimers.iter().any(|(at, reach)| at.is_within(*reach, tile)))
        })
        .collect()
}

/// How much of each resource lies within reach of the reclaimers of a chunk.
pub fn lying(sim: &Sim, atlas: &Atlas, chunk: ChunkIndex) -> Vec<u32> {
    let mut amounts = vec![0; sim.catalog().resources.len()];
    for (_, resource, amount, is_reached) in heaps(sim, atlas, chunk) {
        amounts[resource.index()] += if is_reached { amount } else { 0 };
    }
    amounts
}

/// The tile of a chunk that has most within reach, for how far it is from the tug; and how much it has.
fn best_place(sim: &Sim, chunk: ChunkIndex, things: &[(Tile, u32)], reach: u32, least: u32) -> Option<(Tile, u32)> {
    let (tug, first) = (sim.origin().tile_at(sim.tug().at), chunk * CHUNK_TILES);
    let tiles = (first + 1..first + CHUNK_TILES)
        .step_by(2)
        .flat_map(|x| (1..CHUNK_TILES).step_by(2).map(move |z| Tile { x, z }));
    // It may have to stand a tile aside.
    let within =
        |tile: Tile| things.iter().filter(|(at, _)| at.is_within(reach.saturating_sub(1), tile)).map(|it| it.1).sum();
    let worth =
        |(tile, amount): &(Tile, u32)| *amount as f32 / (HANDY_TILES + (tile.distance_squared(tug) as f32).sqrt());
    tiles
        .map(|tile| (tile, within(tile)))
        .filter(|(_, amount)| *amount >= least)
        .max_by(|a, b| worth(a).total_cmp(&worth(b)))
}

/// The next step in gathering what lies in a district, and what is left standing there.
pub fn next_edit(
    sim: &Sim,
    atlas: &Atlas,
    book: &Book,
    estate: &Estate,
    bill: &Bill,
    chunk: ChunkIndex,
) -> Option<Edit> {
    marks(sim, atlas, estate, chunk)
        .or_else(|| crane(sim, atlas, estate, bill, chunk))
        .or_else(|| reclaimer(sim, atlas, chunk))
        .or_else(|| store(sim, estate, chunk))
        .or_else(|| foundry(sim, book, estate, chunk))
}

/// Stores that wait for goods, which are made from the very salvage that waits for them, get a maker of their own.
pub fn foundry(sim: &Sim, book: &Book, estate: &Estate, chunk: ChunkIndex) -> Option<Edit> {
    let store = estate.within(chunk).find(|it| it.is_store() && it.info.level == 0)?;
    let (lacking, _) = store.design.cost.iter().find(|(it, _)| (sim.owned(*it) as f32) < estate.owed[*it])?;
    let maker = book.maker(*lacking)?;
    (!estate.within(chunk).any(|it| maker.runs(&it.plan))).then(|| Edit::Place(maker.plan(), store.info.tile))
}

/// One that has had its marks and has finished with them.
pub fn idle_crane(estate: &Estate, chunk: ChunkIndex) -> Option<Edit> {
    let is_idle = |it: &&Property| it.info.status == Status::NoMarks;
    estate.within(chunk).find(is_idle).map(|it| Edit::Demolish(it.info.tile))
}

fn leftovers(sim: &Sim, atlas: &Atlas, chunk: ChunkIndex) -> impl Iterator<Item = Tower> {
    atlas.towers(chunk).filter(|tower| !is_worth_ramming(tower) && !sim.factory().marks().any(|(_, id)| id == tower.id))
}

fn marks(sim: &Sim, atlas: &Atlas, estate: &Estate, chunk: ChunkIndex) -> Option<Edit> {
    estate.within(chunk).find_map(|crane| {
        let reach = crane.design.lifts?;
        let towers = leftovers(sim, atlas, chunk).filter(|tower| tower.tile.is_within(reach, crane.info.tile));
        Some(towers.map(|tower| tower.id).collect::<Vec<_>>())
            .filter(|ids| !ids.is_empty())
            .map(|ids| Edit::Mark(crane.info.tile, ids))
    })
}

fn crane(sim: &Sim, atlas: &Atlas, estate: &Estate, bill: &Bill, chunk: ChunkIndex) -> Option<Edit> {
    let (prefab, design) = plainest(sim, |it| it.lifts.is_some())?;
    let is_spare = design
        .cost
        .iter()
        .all(|(it, amount)| sim.owned(*it) as f32 >= bill.needs[*it].min(estate.owed[*it] * 2.0) + *amount as f32);
    let towers: Vec<_> = leftovers(sim, atlas, chunk).map(|tower| (tower.tile, tower.cubes)).collect();
    let (tile, _) = best_place(sim, chunk, &towers, design.lifts?, WORTH_CUBES).filter(|_| is_spare)?;
    Some(Edit::Place(Plan::new(prefab), tile))
}

pub fn reclaimer(sim: &Sim, atlas: &Atlas, chunk: ChunkIndex) -> Option<Edit> {
    let (prefab, design) = plainest(sim, |it| it.reclaims.is_some())?;
    let heaps = heaps(sim, atlas, chunk).into_iter().filter(|(.., is_reached)| !is_reached);
    let heaps: Vec<_> = heaps.map(|(tile, _, amount, _)| (tile, amount)).collect();
    let (tile, pieces) = best_place(sim, chunk, &heaps, design.reclaims?, WORTH_PIECES)?;
    let level = (1 + pieces / PIECES_A_FLOOR).min(sim.top_level(prefab).into()) as u8;
    Some(Edit::Place(Plan { level, ..Plan::new(prefab) }, tile))
}

/// Each reclaimer needs one well within its reach.
fn store(sim: &Sim, estate: &Estate, chunk: ChunkIndex) -> Option<Edit> {
    let (prefab, _) = plainest(sim, |it| it.stores.is_some())?;
    let reclaimers =
        estate.within(chunk).filter(|it| it.design.reclaims.is_some() && it.info.status != Status::NoRubble);
    let lonely: Vec<_> = reclaimers.filter(|it| estate.store_for(it.info.tile, it.design.reach).is_none()).collect();
    let places: Vec<_> = lonely.iter().map(|it| (it.info.tile, 1)).collect();
    let (tile, _) = best_place(sim, chunk, &places, lonely.first()?.design.reach * 2 / 3, 1)?;
    Some(Edit::Place(Plan::new(prefab), tile))
}
