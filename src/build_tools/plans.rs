//! Reads and changes the plans of the player's buildings.

use super::history::TileEdits;
use crate::content::PrefabId;
use crate::sim::{Plan, Sim, Tile};

/// What the player can place, in the palette's order, whether its tier is open or not.
pub fn palette(sim: &Sim) -> Vec<PrefabId> {
    let catalog = sim.catalog();
    let mut all: Vec<_> = PrefabId::all(catalog).filter(|id| catalog[*id].is_buildable()).collect();
    all.sort_by_key(|id| catalog[*id].building.as_ref().map(|design| (design.tier, design.palette)));
    all
}

/// The plan of a building that the player could have placed.
pub fn own_plan(sim: &Sim, tile: Tile) -> Option<Plan> {
    sim.factory().plan_on(tile).filter(|plan| sim.catalog()[plan.prefab].is_buildable())
}

/// `None` demolishes.
pub fn change_floors(sim: &Sim, tiles: impl Iterator<Item = Tile>, by: Option<i8>) -> TileEdits {
    let edit = |tile| {
        let plan = own_plan(sim, tile)?;
        let Some(by) = by else { return Some((tile, None)) };
        let level = plan.level.saturating_add_signed(by).clamp(1, sim.top_level(plan.prefab).max(plan.level));
        (level != plan.level).then_some((tile, Some(Plan { level, ..plan })))
    };
    tiles.filter_map(edit).collect()
}
