//! What a click or a dragged box does with the tool in hand.

use super::history::Wishes;
use super::{Action, Setting, Tool, Tools, relevelled};
use crate::content::CHUNK_TILES;
use crate::math::flat;
use crate::sim::{Command, Id, Plan, Sim, Tile};
use std::collections::BTreeSet;

/// A drag reaches this many tiles along the ring at most.
const LONGEST_DRAG: i32 = 96;

fn tiles_in([low, high]: [Tile; 2]) -> impl Iterator<Item = Tile> {
    (low.x..=high.x).flat_map(move |x| (low.z..=high.z).map(move |z| Tile { x, z }))
}

impl Tools {
    /// The pointer is over this tile, or off the world.
    pub fn point(&mut self, tile: Option<Tile>) {
        self.tile = tile;
        if let Some(([from, to], tile)) = self.drag.as_mut().zip(tile) {
            let x = tile.x.clamp(from.x - LONGEST_DRAG, from.x + LONGEST_DRAG);
            *to = if tile == *from { tile } else { Tile { x, z: tile.z.clamp(0, CHUNK_TILES - 1) } };
        }
    }

    pub fn press(&mut self) {
        let on_ring = |tile: Tile| Tile { z: tile.z.clamp(-1, CHUNK_TILES), ..tile };
        self.drag = self.tile.map(|tile| [on_ring(tile); 2]);
    }

    /// For when the button's release will not be heard of.
    pub fn drop_drag(&mut self) {
        self.drag = None;
    }

    /// Ends a click or a drag. `adding` keeps what was selected.
    pub fn release(&mut self, sim: &Sim, adding: bool) {
        let Some(area) = self.area().filter(|_| self.drag.is_some()) else { return };
        let mut wishes = self.wishes(sim, area);
        self.drag = None;
        match self.tool {
            Tool::Select => {
                self.selection.retain(|_| adding);
                self.selection.extend(tiles_in(area).filter(|tile| sim.factory().plan_on(*tile).is_some()));
            }
            Tool::Mark => self.mark(sim, area),
            Tool::Pin(resource) => {
                if self.selection.iter().any(|target| sim.factory().can_supply(area[0], *target, resource)) {
                    self.act(sim, Action::Set(Setting::Pin(resource, Some(area[0]))));
                    self.tool = Tool::Select;
                }
            }
            _ => {
                // What is refused is left out, unless that is everything: then one is sent, for its reason.
                let survey = sim.survey(wishes.iter().map(|(tile, _)| *tile));
                let is_allowed = |(tile, plan): &(Tile, Option<Plan>)| {
                    let there = sim.factory().building_on(*tile).map(|it| it.prefab);
                    plan.as_ref()
                        .is_none_or(|it| there == Some(it.prefab) || survey.check(sim, it.prefab, *tile).is_ok())
                };
                if wishes.iter().any(is_allowed) {
                    wishes.retain(is_allowed);
                    self.history.wish(wishes);
                } else if let Some((tile, Some(plan))) = wishes.first() {
                    self.direct.push(Command::Place(plan.prefab, *tile));
                }
            }
        }
    }

    /// The box that is being dragged, or else the tile under the pointer.
    pub(super) fn area(&self) -> Option<[Tile; 2]> {
        match (&self.tool, self.drag) {
            (Tool::Paste(_) | Tool::Pin(_), Some([_, to])) => Some([to; 2]),
            (_, drag) => Tile::bounds(drag.or(self.tile.map(|tile| [tile; 2]))?),
        }
    }

    /// What the tool in hand would make of a box.
    pub(super) fn wishes(&self, sim: &Sim, area: [Tile; 2]) -> Wishes {
        // Over a building of its own kind, a plan gives its settings, and any floors that are lacking.
        let over = |(tile, plan): (Tile, Plan)| match sim.factory().plan_on(tile).filter(|it| it.prefab == plan.prefab)
        {
            Some(there) => {
                let plan = Plan { level: plan.level.max(there.level), ..plan };
                (plan != there).then_some((tile, Some(plan)))
            }
            None => Some((tile, Some(Plan { level: plan.level.min(sim.top_level(plan.prefab)), ..plan }))),
        };
        match &self.tool {
            Tool::Place(plan) => {
                let is_plain = *plan == Plan::new(plan.prefab);
                let has_one = |tile: &Tile| sim.factory().building_on(*tile).is_some_and(|it| it.prefab == plan.prefab);
                let tiles = tiles_in(area).filter(|tile| !(is_plain && has_one(tile)));
                tiles.map(|tile| (tile, plan.clone())).filter_map(over).collect()
            }
            Tool::Paste(blueprint) => blueprint.laid_at(area[0]).filter_map(over).collect(),
            Tool::Upgrade => relevelled(sim, tiles_in(area), Some(1)),
            Tool::Downgrade => relevelled(sim, tiles_in(area), Some(-1)),
            Tool::Demolish => relevelled(sim, tiles_in(area), None),
            Tool::Select | Tool::Mark | Tool::Pin(_) => Vec::new(),
        }
    }

    /// Marks the towers in a box; or takes their marks off, if all of them have one.
    fn mark(&mut self, sim: &Sim, [low, high]: [Tile; 2]) {
        let [low, high] = [low, high].map(|tile| flat(sim.origin().tile_centre(tile)));
        let mut towers: Vec<Id> = Vec::new();
        sim.for_each(|thing| {
            let at = flat(thing.pose.at);
            let touches = thing.reach.is_some_and(|reach| at.clamp(low, high).distance(at) <= reach + 2.0);
            towers.extend((touches && thing.can_be_felled() && !thing.is_building).then_some(thing.id));
        });
        towers.sort_unstable();
        let marked: BTreeSet<Id> = sim.factory().marks().map(|(_, id)| id).collect();
        let marks = !towers.iter().all(|id| marked.contains(id));
        self.direct.extend(towers.into_iter().map(|id| Command::Mark(id, marks)));
    }
}
