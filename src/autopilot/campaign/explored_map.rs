//! The deposits, towers and rubble that the autopilot has seen.

use crate::autopilot::prelude::*;

/// Reclaimers out of sight are assumed to finish in this time.
const GATHER_TICKS: Ticks = 150 * TICKS_PER_SECOND;

/// From the middle of a quarter of a chunk to its corners, less the empty strip along its sides.
const QUARTER_METRES: f32 = 86.0;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct KnownTower {
    pub id: Id,
    pub tile: Tile,
    pub cubes: u32,
    /// It is one of the wardens' buildings.
    pub is_armed: bool,
}

impl KnownTower {
    /// A tower of one cube topples no others, and is left for a crane.
    pub fn is_worth_ramming(&self) -> bool {
        self.cubes > 1 || self.is_armed
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct ExploredMap {
    pub deposits: BTreeMap<Tile, ResourceId>,
    /// Tiles that turned out not to be buildable.
    pub blocked: BTreeSet<Tile>,
    /// Towers that it has failed to reach.
    pub unreachable: Vec<Id>,
    /// What stood in each quarter of a chunk when all of it was last in sight, by its middle tile.
    quarters: BTreeMap<Tile, Vec<KnownTower>>,
    /// For each chunk, how much of each resource its reclaimers had yet to gather, and when that was.
    gathering: BTreeMap<ChunkIndex, (Vec<u32>, Tick)>,
}

pub fn middle(chunk: ChunkIndex) -> Tile {
    Tile { x: chunk * CHUNK_TILES + CHUNK_TILES / 2, z: CHUNK_TILES / 2 }
}

fn quarter_of(tile: Tile) -> Tile {
    const SIDE: i32 = CHUNK_TILES / 2;
    let [x, z] = [tile.x, tile.z.clamp(0, CHUNK_TILES - 1)].map(|at| at.div_euclid(SIDE) * SIDE + SIDE / 2);
    Tile { x, z }
}

fn quarters(chunk: ChunkIndex) -> [Tile; 4] {
    let Tile { x, z } = middle(chunk);
    [(-1, -1), (-1, 0), (0, -1), (0, 0)].map(|(along, across)| quarter_of(Tile { x: x + along, z: z + across }))
}

impl ExploredMap {
    pub fn is_valid(&self, sim: &Sim) -> bool {
        let towers = self.quarters.values().flatten().map(|tower| tower.tile);
        towers.chain(self.deposits.keys().copied()).all(is_valid_tile)
            && self.gathering.values().all(|(amounts, _)| amounts.len() == sim.catalog().resources.len())
    }

    pub fn look(&mut self, sim: &Sim) {
        let (origin, tug) = (sim.origin(), sim.tug().at);
        let distance = |tile| flat(origin.tile_centre(tile)).distance(tug);
        for quarter in sim.resident().flat_map(quarters) {
            if distance(quarter) <= (sim.fog() - QUARTER_METRES).max(QUARTER_METRES / 4.0) {
                self.quarters.entry(quarter).or_default().clear();
            } else if let Some(towers) = self.quarters.get_mut(&quarter) {
                towers.retain(|tower| distance(tower.tile) >= sim.fog());
            }
        }
        let in_sight = |_, at| distance(origin.tile_at(flat(at))) < sim.fog();
        sim.for_each_where(in_sight, |entity| {
            let tile = origin.tile_at(flat(entity.pose.at));
            self.deposits.extend(entity.prefab.deposit.map(|resource| (tile, resource)));
            if let Some(towers) = self.quarters.get_mut(&quarter_of(tile)).filter(|_| entity.can_be_felled()) {
                let (id, cubes) = (entity.id, entity.cubes.len() as u32);
                towers.retain(|tower| tower.id != id);
                let place = towers.partition_point(|tower| tower.id < id);
                towers.insert(place, KnownTower { id, tile, cubes, is_armed: entity.is_building });
            }
        });
        self.gathering.retain(|_, (_, seen)| sim.now().since(*seen) < GATHER_TICKS);
        let here = origin.chunk_at(tug.x);
        self.gathering.insert(here, (self.rubble_in_reach(sim, here), sim.now()));
    }

    /// A chunk's rubble, and what its marked towers will leave, each with whether a reclaimer reaches it.
    pub fn heaps(&self, sim: &Sim, chunk: ChunkIndex) -> Vec<(Tile, ResourceId, u32, bool)> {
        let (factory, tuning) = (sim.factory(), &sim.tuning().factory);
        let reach = |prefab: PrefabId| sim.catalog()[prefab].building.as_ref()?.reclaims;
        let near = factory.buildings_near(middle(chunk), CHUNK_TILES as u32);
        let reclaimers: Vec<(Tile, u32)> = near.filter_map(|it| Some((it.tile, reach(it.prefab)?))).collect();
        let marked = self.towers(chunk).filter(|tower| factory.marks().any(|(_, id)| id == tower.id));
        let material = sim.material_in(chunk).unwrap_or(tuning.drift);
        let rubble = factory.rubble_near(middle(chunk), CHUNK_TILES as u32 / 2);
        let to_come = marked.map(|tower| (tower.tile, material, tower.cubes.saturating_mul(tuning.material)));
        let heaps = rubble.filter(|(tile, ..)| tile.chunk() == chunk).chain(to_come);
        let is_reached = |tile| reclaimers.iter().any(|(at, reach)| at.is_within(*reach, tile));
        heaps.map(|(tile, resource, amount)| (tile, resource, amount, is_reached(tile))).collect()
    }

    /// How much of each resource lies within reach of the reclaimers of a chunk.
    fn rubble_in_reach(&self, sim: &Sim, chunk: ChunkIndex) -> Vec<u32> {
        let mut amounts = vec![0u32; sim.catalog().resources.len()];
        for (_, resource, amount, _) in self.heaps(sim, chunk).into_iter().filter(|(.., is_reached)| *is_reached) {
            amounts[resource.index()] = amounts[resource.index()].saturating_add(amount);
        }
        amounts
    }

    pub fn would_ram(&self, tower: &KnownTower) -> bool {
        tower.is_worth_ramming() && !self.unreachable.contains(&tower.id)
    }

    pub fn towers(&self, chunk: ChunkIndex) -> impl Iterator<Item = KnownTower> {
        quarters(chunk).into_iter().filter_map(|quarter| self.quarters.get(&quarter)).flatten().copied()
    }

    /// The middle of the nearest quarter of a chunk that it has yet to see.
    pub fn unseen(&self, chunk: ChunkIndex, from: Tile) -> Option<Tile> {
        let unseen = quarters(chunk).into_iter().filter(|quarter| !self.quarters.contains_key(quarter));
        unseen.min_by_key(|quarter| quarter.distance_squared(from))
    }

    /// An estimate of what its reclaimers have still to gather.
    pub fn gathering(&self, now: Tick, resource: ResourceId) -> f32 {
        let left = |seen: Tick| (1.0 - now.since(seen) as f32 / GATHER_TICKS as f32).max(0.0);
        self.gathering.values().map(|(amounts, seen)| amounts[resource.index()] as f32 * left(*seen)).sum()
    }
}
