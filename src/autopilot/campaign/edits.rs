//! A planned change in build view, and the commands that make it.

use super::explored_map::ExploredMap;
use super::ground::{BEACON_CLEARANCE_TILES, is_crossing, is_street, tiles};
use crate::autopilot::prelude::*;

/// To choose a blueprint, paste it, and link its mast.
const PASTE_CLICKS: u32 = 4;
/// A module that has no blueprint yet takes a click for each part, and these to set floors, recipes and the filter,
/// to link the mast, and to copy it all.
const DESIGN_CLICKS: u32 = 8;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Edit {
    /// On the suitable tile nearest to this one. A guard goes in a street.
    Place(Plan, Tile),
    /// On the free tile nearest to this one, street or not.
    Squeeze(Plan, Tile),
    /// A mast near a tile, and a link to it from the last of its lane.
    Extend {
        last: Tile,
        plan: Plan,
        near: Tile,
    },
    /// A module. Parts whose tile is taken are left out.
    Module {
        parts: Vec<(Tile, Plan)>,
        has_blueprint: bool,
    },
    Revise(Tile, Plan),
    Demolish(Tile),
    /// Buildings round a tile, with one dragged box.
    Clear(Tile, Vec<Tile>),
    /// The towers round a tile, with one dragged box.
    Mark(Tile, Vec<Id>),
}

impl Edit {
    pub fn is_valid(&self, sim: &Sim) -> bool {
        let is_part = |tile: &Tile, plan| is_valid_tile(*tile) && is_valid_plan(sim, plan);
        match self {
            Edit::Place(plan, tile) | Edit::Squeeze(plan, tile) | Edit::Revise(tile, plan) => is_part(tile, plan),
            Edit::Extend { last, plan, near } => is_valid_tile(*last) && is_part(near, plan),
            Edit::Module { parts, .. } => !parts.is_empty() && parts.iter().all(|(tile, plan)| is_part(tile, plan)),
            Edit::Demolish(tile) | Edit::Clear(tile, _) | Edit::Mark(tile, _) => is_valid_tile(*tile),
        }
    }

    pub fn tile(&self) -> Tile {
        match self {
            Edit::Place(_, tile) | Edit::Squeeze(_, tile) | Edit::Extend { near: tile, .. } => *tile,
            Edit::Revise(tile, _) | Edit::Demolish(tile) | Edit::Clear(tile, _) | Edit::Mark(tile, _) => *tile,
            Edit::Module { parts, .. } => parts[0].0,
        }
    }

    /// What it takes a player to do.
    pub fn clicks(&self) -> u32 {
        match self {
            Edit::Module { parts, has_blueprint: true } if parts.len() > 1 => PASTE_CLICKS,
            Edit::Module { parts, .. } if parts.len() > 1 => DESIGN_CLICKS + parts.len() as u32,
            Edit::Place(plan, _) | Edit::Squeeze(plan, _) if *plan == Plan::new(plan.prefab) => 1,
            Edit::Place(..) | Edit::Squeeze(..) | Edit::Extend { .. } | Edit::Module { .. } => 2,
            Edit::Revise(..) | Edit::Demolish(_) | Edit::Clear(..) | Edit::Mark(..) => 1,
        }
    }

    /// Moves a placement to the nearest suitable tile, if there is one. Needs build view, and the tile in sight.
    pub fn located(&self, sim: &Sim, map: &ExploredMap) -> Option<Edit> {
        let all = tiles(self.tile().chunk());
        let placement_map = std::cell::LazyCell::new(|| sim.placement_map(all.clone()));
        let fits = |plan: &Plan, tile: Tile| placement_map.check(sim, plan.prefab, tile, 0).is_ok();
        let beacons: Vec<Tile> = sim.factory().landmarks(sim.catalog()).map(|(it, _)| it.tile).collect();
        let nearest = |plan: &Plan, suits: &dyn Fn(Tile) -> bool| {
            let by_beacon = |tile: Tile| beacons.iter().any(|it| it.is_within(BEACON_CLEARANCE_TILES, tile));
            let is_drill = design_of(sim, plan).works.is_some();
            let is_clear =
                |tile: Tile| is_drill || (suits(tile) && !map.deposits.contains_key(&tile) && !by_beacon(tile));
            all.clone().filter(|it| is_clear(*it) && fits(plan, *it)).min_by_key(|it| it.distance_squared(self.tile()))
        };
        Some(match self.clone() {
            Edit::Place(plan, _) => {
                let is_guard = design_of(sim, &plan).guard.is_some();
                let tile = nearest(&plan, &|it| {
                    if is_guard { is_street(it) && (it.x + it.z) % 2 == 0 } else { !is_crossing(it) }
                })?;
                Edit::Place(plan, tile)
            }
            Edit::Squeeze(plan, _) => nearest(&plan, &|_| true).map(|tile| Edit::Squeeze(plan, tile))?,
            Edit::Extend { last, plan, .. } => {
                let from = sim.catalog()[sim.factory().building_on(last)?.prefab].building.as_ref()?.relay.as_ref()?;
                let near =
                    nearest(&plan, &|it| it.x > last.x && sim.factory().can_link([last, it], from.link).is_ok())?;
                Edit::Extend { last, plan, near }
            }
            Edit::Module { mut parts, has_blueprint } => {
                parts.retain(|(tile, plan)| fits(plan, *tile));
                Some(Edit::Module { parts, has_blueprint }).filter(|it| it.is_valid(sim))?
            }
            other => other,
        })
    }

    pub fn commands(self, sim: &Sim) -> Vec<Command> {
        let place = |(tile, plan): (Tile, Plan)| {
            let placing = Command::Place(plan.prefab, tile, 0);
            [placing].into_iter().chain((plan != Plan::new(plan.prefab)).then_some(Command::Revise(tile, plan)))
        };
        match self {
            Edit::Place(plan, tile) | Edit::Squeeze(plan, tile) => place((tile, plan)).collect(),
            Edit::Extend { last, plan, near } => {
                let linked = sim.factory().plan_on(last).map(|mut plan| {
                    plan.settings.link = Some(near);
                    Command::Revise(last, plan)
                });
                place((near, plan)).chain(linked).collect()
            }
            Edit::Module { parts, .. } => parts.into_iter().flat_map(place).collect(),
            Edit::Revise(tile, plan) => vec![Command::Revise(tile, plan)],
            Edit::Demolish(tile) => vec![Command::Demolish(tile)],
            Edit::Clear(_, tiles) => tiles.into_iter().map(Command::Demolish).collect(),
            Edit::Mark(_, towers) => towers.into_iter().map(|id| Command::Mark(id, true)).collect(),
        }
    }
}
