//! The edits that a click or a dragged box asks for.

use super::Tool;
use super::history::TileEdits;
use super::plans::change_floors;
use crate::math::flat;
use crate::sim::{Command, Id, Plan, Sim, Tile};
use std::collections::BTreeSet;

pub fn tiles_in([low, high]: [Tile; 2]) -> impl Iterator<Item = Tile> {
    (low.x..=high.x).flat_map(move |x| (low.z..=high.z).map(move |z| Tile { x, z }))
}

pub fn edits_in(sim: &Sim, tool: &Tool, area: [Tile; 2]) -> TileEdits {
    // Over a building of its own kind, a plan gives its settings, and any floors that are lacking.
    let over = |(tile, plan): (Tile, Plan)| match sim.factory().plan_on(tile).filter(|it| it.prefab == plan.prefab) {
        Some(there) => {
            let plan = Plan { level: plan.level.max(there.level), ..plan };
            (plan != there).then_some((tile, Some(plan)))
        }
        None => Some((tile, Some(Plan { level: plan.level.min(sim.top_level(plan.prefab)), ..plan }))),
    };
    match tool {
        Tool::Place(plan) => {
            let is_plain = *plan == Plan::new(plan.prefab);
            let has_one = |tile: &Tile| sim.factory().building_on(*tile).is_some_and(|it| it.prefab == plan.prefab);
            let tiles = tiles_in(area).filter(|tile| !(is_plain && has_one(tile)));
            tiles.map(|tile| (tile, plan.clone())).filter_map(over).collect()
        }
        Tool::Paste(blueprint) => blueprint.laid_at(area[0]).filter_map(over).collect(),
        Tool::Upgrade => change_floors(sim, tiles_in(area), Some(1)),
        Tool::Downgrade => change_floors(sim, tiles_in(area), Some(-1)),
        Tool::Demolish => change_floors(sim, tiles_in(area), None),
        Tool::Select | Tool::Mark | Tool::Pin(_) => Vec::new(),
    }
}

/// Marks the towers in a box; or takes their marks off, if all of them have one.
pub fn toggle_marks(sim: &Sim, [low, high]: [Tile; 2]) -> Vec<Command> {
    let [low, high] = [low, high].map(|tile| flat(sim.origin().tile_centre(tile)));
    let mut towers: Vec<Id> = Vec::new();
    sim.for_each(|entity| {
        let at = flat(entity.pose.at);
        let touches = entity.reach.is_some_and(|reach| at.clamp(low, high).distance(at) <= reach + 2.0);
        towers.extend((touches && entity.can_be_felled() && !entity.is_building).then_some(entity.id));
    });
    towers.sort_unstable();
    let marked: BTreeSet<Id> = sim.factory().marks().map(|(_, id)| id).collect();
    let marks = !towers.iter().all(|id| marked.contains(id));
    towers.into_iter().map(|id| Command::Mark(id, marks)).collect()
}
