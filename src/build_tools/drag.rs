//! The edits that a click or a dragged box asks for.

use super::Tool;
use super::plans::{TileEdits, change_floors, plan_at, within_top_level};
use crate::math::flat;
use crate::sim::{Command, Footprint, Id, Plan, Sim, Tile};
use std::collections::BTreeSet;

/// The box between any two corners.
pub fn box_of([from, to]: [Tile; 2]) -> Footprint {
    let [low, high] = Tile::bounds([from, to]).unwrap_or([from; 2]);
    Footprint { low, high }
}

/// `ends` are where the drag starts and where it ends.
pub fn edits_in(sim: &Sim, tool: &Tool, ends: [Tile; 2]) -> TileEdits {
    match tool {
        Tool::Place(plan) => {
            let is_plain = Plan { turns: 0, ..plan.clone() } == Plan::new(plan.prefab);
            let own_kind = |tile| sim.factory().building_on(tile).filter(|it| it.prefab == plan.prefab);
            let anchor = |tile| own_kind(tile).map_or(Some(tile), |there| (!is_plain).then_some(there.tile));
            let anchors = BTreeSet::from_iter(side_by_side(sim, plan, ends).filter_map(anchor));
            anchors.into_iter().filter_map(|tile| laid_on(sim, tile, plan.clone())).collect()
        }
        Tool::Paste(blueprint) => blueprint.laid_at(ends[1]).filter_map(|(tile, it)| laid_on(sim, tile, it)).collect(),
        Tool::Upgrade => change_floors(sim, box_of(ends).tiles(), Some(1)),
        Tool::Downgrade => change_floors(sim, box_of(ends).tiles(), Some(-1)),
        Tool::Demolish => change_floors(sim, box_of(ends).tiles(), None),
        Tool::Select | Tool::Mark | Tool::Pin(_) | Tool::Link => Vec::new(),
    }
}

/// The anchors of copies that fill a drag's box, the first of them where it starts.
fn side_by_side(sim: &Sim, plan: &Plan, [from, to]: [Tile; 2]) -> impl Iterator<Item = Tile> + use<> {
    let Footprint { low, high } = plan.footprint(sim.catalog(), from);
    let steps = |from: i32, to: i32, side: i32| {
        (0..=(to - from).abs() / side.max(1)).map(move |nth| from + nth * side * (to - from).signum())
    };
    let across = steps(from.z, to.z, high.z - low.z + 1);
    steps(from.x, to.x, high.x - low.x + 1).flat_map(move |x| across.clone().map(move |z| Tile { x, z }))
}

/// Over a building of its own kind, a plan gives its settings, and any floors that are lacking. A mast keeps its link
/// unless it is given another, so that pasted lanes can overlap at their ends.
fn laid_on(sim: &Sim, anchor: Tile, mut plan: Plan) -> Option<(Tile, Option<Plan>)> {
    let Some(there) = plan_at(sim, anchor).filter(|it| it.prefab == plan.prefab) else {
        return Some((anchor, Some(within_top_level(sim, plan))));
    };
    plan.settings.link = plan.settings.link.or(there.settings.link);
    let plan = Plan { level: plan.level.max(there.level), turns: there.turns, ..plan };
    (plan != there).then_some((anchor, Some(plan)))
}

/// Marks the towers in a box; or takes their marks off, if all of them have one.
pub fn toggle_marks(sim: &Sim, Footprint { low, high }: Footprint) -> Vec<Command> {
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
