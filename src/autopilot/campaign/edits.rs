//! A planned change in build view, and the commands that make it.

use super::explored_map::ExploredMap;
use crate::autopilot::prelude::*;

/// Nothing is built this near a beacon, in tiles, so that there is room to fly round it.
const BEACON_CLEARANCE_TILES: u32 = 2;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Edit {
    /// On the suitable tile nearest to this one.
    Place(Plan, Tile),
    Revise(Tile, Plan),
    Demolish(Tile),
    /// The towers round a tile, with one dragged box.
    Mark(Tile, Vec<Id>),
}

impl Edit {
    pub fn is_valid(&self, sim: &Sim) -> bool {
        let prefabs = sim.catalog().prefabs.len();
        let is_unknown = matches!(self, Edit::Place(plan, _) | Edit::Revise(_, plan) if plan.prefab.index() >= prefabs);
        is_valid_tile(self.tile()) && !is_unknown
    }

    pub fn tile(&self) -> Tile {
        let (Edit::Place(_, tile) | Edit::Revise(tile, _) | Edit::Demolish(tile) | Edit::Mark(tile, _)) = self;
        *tile
    }

    /// Moves a placement to the nearest suitable tile, if there is one. Needs build view, and the tile in sight.
    pub fn located(&self, sim: &Sim, map: &ExploredMap) -> Option<Edit> {
        let Edit::Place(plan, near) = self else { return Some(self.clone()) };
        let design = sim.catalog()[plan.prefab].building.as_ref()?;
        let beacons: Vec<Tile> = sim.factory().landmarks(sim.catalog()).map(|(it, _)| it.tile).collect();
        let suits = |tile: &Tile| {
            let is_spaced =
                design.reclaims.is_some() || (is_spaced(*tile) && (design.guard.is_some() || !is_guard_tile(*tile)));
            let is_clear = !map.deposits.contains_key(tile)
                && !beacons.iter().any(|it| it.is_within(BEACON_CLEARANCE_TILES, *tile));
            design.works.is_some() || (is_spaced && is_clear)
        };
        let all = tiles(near.chunk());
        let placement_map = sim.placement_map(all.clone());
        let free = all.filter(|tile| suits(tile) && placement_map.check(sim, plan.prefab, *tile, 0).is_ok());
        free.min_by_key(|tile| tile.distance_squared(*near)).map(|tile| Edit::Place(plan.clone(), tile))
    }

    pub fn commands(self) -> Vec<Command> {
        match self {
            Edit::Place(plan, tile) if plan == Plan::new(plan.prefab) => vec![Command::Place(plan.prefab, tile, 0)],
            Edit::Place(plan, tile) => vec![Command::Place(plan.prefab, tile, 0), Command::Revise(tile, plan)],
            Edit::Revise(tile, plan) => vec![Command::Revise(tile, plan)],
            Edit::Demolish(tile) => vec![Command::Demolish(tile)],
            Edit::Mark(_, towers) => towers.into_iter().map(|id| Command::Mark(id, true)).collect(),
        }
    }
}

fn tiles(chunk: ChunkIndex) -> impl Iterator<Item = Tile> + Clone {
    (chunk * CHUNK_TILES..(chunk + 1) * CHUNK_TILES).flat_map(|x| (0..CHUNK_TILES).map(move |z| Tile { x, z }))
}

/// A free tile between each two buildings keeps a fire from jumping.
fn is_spaced(tile: Tile) -> bool {
    (tile.x % 2, tile.z % 2) == (0, 0)
}

/// Two spaced tiles in nine are reserved for turrets and sprinklers.
fn is_guard_tile(tile: Tile) -> bool {
    matches!((tile.x % 6, tile.z % 6), (0, 0) | (2, 2))
}

pub fn spaced_tiles(chunk: ChunkIndex) -> impl Iterator<Item = Tile> {
    tiles(chunk).filter(|tile| is_spaced(*tile))
}
