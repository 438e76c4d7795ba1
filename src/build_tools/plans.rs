//! Reads and changes the plans of the player's buildings.

use crate::content::{PrefabId, Relay};
use crate::sim::{Plan, Sim, Tile};
use std::collections::BTreeSet;

/// The plan that the building with each anchor is to have. `None` demolishes.
pub type TileEdits = Vec<(Tile, Option<Plan>)>;

/// What the player can place, in the palette's order, whether its tier is open or not.
pub fn palette(sim: &Sim) -> Vec<PrefabId> {
    let catalog = sim.catalog();
    let mut all: Vec<_> = PrefabId::all(catalog).filter(|id| catalog[*id].is_buildable()).collect();
    all.sort_by_key(|id| catalog[*id].building.as_ref().map(|design| (design.tier, design.palette)));
    all
}

/// The anchor of the building that covers a tile.
pub fn anchor_of(sim: &Sim, tile: Tile) -> Option<Tile> {
    sim.factory().building_on(tile).map(|building| building.tile)
}

/// Each building that covers any of some tiles, once.
pub fn anchors(sim: &Sim, tiles: impl IntoIterator<Item = Tile>) -> BTreeSet<Tile> {
    tiles.into_iter().filter_map(|tile| anchor_of(sim, tile)).collect()
}

/// The plan of the building with this anchor, and not of one that merely covers the tile.
pub fn plan_at(sim: &Sim, anchor: Tile) -> Option<Plan> {
    anchor_of(sim, anchor).filter(|tile| *tile == anchor).and_then(|tile| sim.factory().plan_on(tile))
}

/// The plan of a building that the player could have placed.
pub fn own_plan(sim: &Sim, tile: Tile) -> Option<Plan> {
    sim.factory().plan_on(tile).filter(|plan| sim.catalog()[plan.prefab].is_buildable())
}

/// `None` for what is not a mast.
pub fn relay_of(sim: &Sim, prefab: PrefabId) -> Option<&Relay> {
    sim.catalog()[prefab].building.as_ref()?.relay.as_ref()
}

pub fn is_mast(sim: &Sim, prefab: PrefabId) -> bool {
    relay_of(sim, prefab).is_some()
}

/// With no more floors than this world allows.
pub fn within_top_level(sim: &Sim, plan: Plan) -> Plan {
    Plan { level: plan.level.min(sim.top_level(plan.prefab)), ..plan }
}

/// `None` demolishes.
pub fn change_floors(sim: &Sim, tiles: impl IntoIterator<Item = Tile>, by: Option<i8>) -> TileEdits {
    let edit = |tile| {
        let plan = own_plan(sim, tile)?;
        let Some(by) = by else { return Some((tile, None)) };
        let level = plan.level.saturating_add_signed(by).clamp(1, sim.top_level(plan.prefab).max(plan.level));
        (level != plan.level).then_some((tile, Some(Plan { level, ..plan })))
    };
    anchors(sim, tiles).into_iter().filter_map(edit).collect()
}
