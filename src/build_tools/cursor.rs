//! A preview of what the current tool would do, for the view and the interface to show.

use super::Overlay;
use super::history::TileEdits;
use crate::content::{Goods, PrefabId, ResourceId};
use crate::sim::{Plan, Refusal, Sim, Tile, cost_of_floors};
use std::collections::BTreeMap;

#[derive(Clone, Default)]
pub struct Cursor {
    /// Under the pointer.
    pub tile: Option<Tile>,
    /// The building whose panel is open.
    pub selected: Option<Tile>,
    /// All that is selected.
    pub selection: Vec<Tile>,
    /// The corners of the box that is being dragged.
    pub area: Option<[Tile; 2]>,
    pub intent: Intent,
    /// The tool is `Select`, and nothing is being dragged.
    pub is_idle: bool,
    pub ghosts: Vec<Ghost>,
    /// The buildings that the tool would change; or those that could be pinned.
    pub targets: Vec<Tile>,
    /// What it would cost, and what it would give back.
    pub cost: Goods,
    pub refund: Goods,
    pub overlay: Overlay,
    /// The factory's ticks in each step.
    pub speed: u8,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Intent {
    #[default]
    Look,
    Add,
    Remove,
}

#[derive(Clone, Copy)]
pub struct Ghost {
    pub tile: Tile,
    pub prefab: PrefabId,
    pub level: u8,
    pub refusal: Option<Refusal>,
}

impl Cursor {
    /// Adds the ghosts, targets, cost and refund of some edits.
    pub(super) fn preview(&mut self, sim: &Sim, edits: TileEdits) {
        let placement_map = sim.placement_map(edits.iter().map(|(tile, _)| *tile));
        let mut sums = [BTreeMap::<ResourceId, u32>::new(), BTreeMap::new()];
        let mut withheld = Vec::new();
        let mut add = |side: usize, prefab: PrefabId, from: u8, to: u8| {
            let design = sim.catalog()[prefab].building.as_ref();
            let Some(design) = design.filter(|_| !sim.scenario().free_building) else { return };
            for (resource, amount) in cost_of_floors(&sim.tuning().factory, design, from, to) {
                let sum = sums[side].entry(resource).or_default();
                *sum = sum.saturating_add(amount);
            }
        };
        for (tile, plan) in edits {
            let there =
                sim.factory().building_on(tile).filter(|it| plan.as_ref().is_none_or(|plan| plan.prefab == it.prefab));
            match (there, plan) {
                (Some(there), plan) => {
                    let level = plan.map_or(0, |plan| plan.level);
                    add(0, there.prefab, there.planned, level);
                    add(1, there.prefab, level, there.level);
                    withheld.extend(if level == 0 { sim.cost_of_damage(&there) } else { Vec::new() });
                    self.targets.push(tile);
                }
                (None, Some(Plan { prefab, level, .. })) => {
                    let refusal = placement_map.check(sim, prefab, tile, 0).err();
                    add(0, prefab, 0, if refusal.is_none() { level } else { 0 });
                    self.ghosts.push(Ghost { tile, prefab, level, refusal });
                }
                (None, None) => {}
            }
        }
        for (resource, amount) in withheld {
            sums[1].entry(resource).and_modify(|sum| *sum = sum.saturating_sub(amount));
        }
        [self.cost, self.refund] = sums.map(Vec::from_iter);
    }
}
