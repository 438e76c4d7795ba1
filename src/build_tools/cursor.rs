//! A preview of what the current tool would do, for the view and the interface to show.

use super::heat_preview::HeatPreview;
use super::masts::{Mast, PlannedLink};
use super::plans::{TileEdits, plan_at};
use super::price::Price;
use super::{Overlay, Tool};
use crate::content::{Goods, PrefabId};
use crate::sim::{Footprint, Plan, Refusal, Sim, Tile};
use std::collections::BTreeMap;

/// The cursor marks what is within this many tiles of the tug, along the ring.
const MARKED_TILES: u32 = 40;

#[derive(Clone, Default)]
pub struct Cursor {
    /// Under the pointer; or the anchor of the building that is.
    pub tile: Option<Tile>,
    /// The building whose panel is open.
    pub selected: Option<Tile>,
    /// All that is selected.
    pub selection: Vec<Tile>,
    /// The box that is being dragged.
    pub area: Option<Footprint>,
    pub intent: Intent,
    /// The tool is `Select`, and nothing is being dragged.
    pub is_idle: bool,
    pub ghosts: Vec<Ghost>,
    /// The buildings that the tool would change; or those that could be pinned or linked to.
    pub targets: Vec<Tile>,
    /// The links that it would make, and those that it cannot.
    pub links: Vec<PlannedLink>,
    /// The links of the masts that are not built yet.
    pub unbuilt_links: Vec<PlannedLink>,
    /// The mast that the next click links from.
    pub lane_end: Option<Tile>,
    /// Of the ghosts, or else of the selected building.
    pub heat: HeatPreview,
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
    pub turns: u8,
    pub footprint: Footprint,
    pub refusal: Option<Refusal>,
}

impl Cursor {
    /// Adds the ghosts, targets, links, heat, cost and refund of some edits.
    pub(super) fn preview(&mut self, sim: &Sim, edits: TileEdits) {
        let placement_map = sim.placement_map(edits.iter().map(|(tile, _)| *tile));
        let (mut price, mut new, mut changed) = (Price::default(), Vec::new(), Vec::new());
        for (tile, plan) in edits {
            let is_same_kind = |prefab| plan.as_ref().is_none_or(|plan| plan.prefab == prefab);
            match (sim.factory().building_on(tile).filter(|it| it.tile == tile && is_same_kind(it.prefab)), plan) {
                (Some(there), plan) => {
                    price.add_change(sim, &there, plan.as_ref().map_or(0, |plan| plan.level));
                    self.targets.push(tile);
                    changed.extend(plan.map(|plan| (tile, plan)));
                }
                (None, Some(plan)) => {
                    let (Plan { prefab, level, turns, .. }, footprint) = (&plan, plan.footprint(sim.catalog(), tile));
                    let refusal = placement_map.check(sim, *prefab, tile, *turns).err();
                    self.ghosts.push(Ghost { tile, prefab: *prefab, level: *level, turns: *turns, footprint, refusal });
                    if refusal.is_none() {
                        price.add_new(sim, plan.prefab, plan.level);
                        new.push((tile, plan));
                    }
                }
                (None, None) => {}
            }
        }
        [self.cost, self.refund] = price.totals();
        self.heat = HeatPreview::of_new(sim, &new);
        self.links.extend(new_links(sim, new.into_iter().chain(changed)));
    }

    pub(super) fn add_unbuilt_links(&mut self, sim: &Sim) {
        let is_unbuilt = |mast: &Mast| sim.factory().building_on(mast.tile).is_some_and(|it| it.level == 0);
        let link = |mast: Mast| mast.next(sim).map(|next| mast.link_to(sim, &next));
        self.unbuilt_links = Mast::near(sim, tug_tile(sim), MARKED_TILES).filter(is_unbuilt).filter_map(link).collect();
    }

    /// Adds what the selected building does to its neighbours, or the partners that the tool could choose for it.
    pub(super) fn add_selected(&mut self, sim: &Sim, tool: &Tool) {
        let Some((tile, plan)) = self.selected.and_then(|tile| Some((tile, plan_at(sim, tile)?))) else { return };
        match tool {
            Tool::Pin(resource) => {
                let near = sim.factory().buildings_near(tug_tile(sim), MARKED_TILES).map(|it| it.tile);
                self.targets =
                    near.filter(|it| sim.factory().can_supply(sim.tuning(), [*it, tile], *resource)).collect();
            }
            Tool::Link => {
                let (mast, near) = (Mast { tile, plan }, Mast::near(sim, tug_tile(sim), MARKED_TILES));
                self.targets = near.map(|it| it.tile).filter(|it| mast.reaches(sim, *it)).collect();
                let pointed = self.tile.filter(|it| *it != tile).and_then(|it| Mast::on(sim, it));
                self.links.extend(pointed.map(|other| mast.link_to(sim, &other)));
            }
            _ => self.heat = HeatPreview::of_standing(sim, tile, &plan),
        }
    }
}

fn tug_tile(sim: &Sim) -> Tile {
    sim.origin().tile_at(sim.tug().at)
}

fn new_links(sim: &Sim, plans: impl Iterator<Item = (Tile, Plan)>) -> Vec<PlannedLink> {
    let masts = BTreeMap::from_iter(plans.filter_map(|(tile, plan)| Some((tile, Mast::new(sim, tile, plan)?))));
    let link = |mast: &Mast| {
        let before = plan_at(sim, mast.tile).and_then(|plan| plan.settings.link);
        let target = mast.plan.settings.link.filter(|target| before != Some(*target) || masts.contains_key(target))?;
        Some(mast.link_to(sim, &masts.get(&target).cloned().or_else(|| mast.next(sim))?))
    };
    masts.values().filter_map(link).collect()
}
