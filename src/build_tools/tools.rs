//! The state of the build tools: the current tool, the selection, the drag and the undo history.

use super::actions::with_setting;
use super::drag::{edits_in, tiles_in, toggle_marks};
use super::history::History;
use super::plans::{change_floors, own_plan};
use super::{Action, Blueprint, Cursor, Intent, Overlay, SPEEDS, Setting, Tool};
use crate::content::{CHUNK_TILES, PrefabId};
use crate::sim::{Command, Plan, Sim, Tile};
use std::collections::BTreeSet;

/// A drag reaches this many tiles along the ring at most.
const MAX_DRAG_TILES: i32 = 96;

pub struct Tools {
    pub tool: Tool,
    pub overlay: Overlay,
    /// The factory's ticks in each step.
    pub speed: u8,
    /// Under the pointer.
    tile: Option<Tile>,
    /// Where the button went down, and the last tile that the pointer was over since.
    drag: Option<[Tile; 2]>,
    selection: BTreeSet<Tile>,
    clipboard: Option<Blueprint>,
    history: History,
    /// Commands that cannot be undone.
    direct: Vec<Command>,
}

impl Default for Tools {
    fn default() -> Tools {
        let (tool, overlay, tile, drag, selection, clipboard, history, direct) = Default::default();
        Tools { tool, overlay, speed: 1, tile, drag, selection, clipboard, history, direct }
    }
}

impl Tools {
    pub fn placing(&self) -> Option<PrefabId> {
        if let Tool::Place(plan) = &self.tool { Some(plan.prefab) } else { None }
    }

    pub fn selection(&self) -> &BTreeSet<Tile> {
        &self.selection
    }

    /// The one building that is selected, if only one is.
    pub fn selected(&self) -> Option<Tile> {
        self.selection.first().copied().filter(|_| self.selection.len() == 1)
    }

    /// `Cancel` has something to do.
    pub fn holds_anything(&self) -> bool {
        self.tool != Tool::Select || !self.selection.is_empty() || self.drag.is_some()
    }

    /// The pointer picks ground, rather than the walls and roofs in front of it.
    pub fn picks_ground(&self) -> bool {
        matches!(self.tool, Tool::Place(_) | Tool::Paste(_))
    }

    pub fn is_dragging_a_box(&self) -> bool {
        self.drag.is_some_and(|[from, to]| from != to)
    }

    /// Something is selected, or a building is under the pointer.
    pub fn has_subject(&self, sim: &Sim) -> bool {
        !self.selection.is_empty() || self.tile.is_some_and(|tile| own_plan(sim, tile).is_some())
    }

    /// Whether `Paste`, `Undo` and `Redo` have anything to work with.
    pub fn can(&self, action: &Action) -> bool {
        match action {
            Action::Paste => self.has_copy(),
            Action::Undo => self.history.can_undo(),
            Action::Redo => self.history.can_redo(),
            Action::Copy | Action::Cut => !self.selection.is_empty(),
            _ => true,
        }
    }

    /// Edits are still waiting for their step, and need build view to stay open.
    pub fn is_busy(&self) -> bool {
        self.history.is_busy()
    }

    /// The commands for the next step, which must be given them.
    pub fn commands(&mut self, sim: &Sim) -> Vec<Command> {
        self.selection.retain(|tile| sim.factory().building_on(*tile).is_some());
        let mut commands = self.history.commands(sim);
        commands.append(&mut self.direct);
        commands
    }

    /// The selection, or else the tile under the pointer.
    pub fn subject(&self) -> BTreeSet<Tile> {
        if self.selection.is_empty() { self.tile.into_iter().collect() } else { self.selection.clone() }
    }

    pub fn has_copy(&self) -> bool {
        self.clipboard.is_some()
    }

    pub fn act(&mut self, sim: &Sim, action: Action) {
        let chosen = self.subject();
        match action {
            Action::Take(tool) => self.set_tool(tool),
            Action::Toggle(tool) => self.set_tool(if tool == self.tool { Tool::Select } else { tool }),
            Action::Cancel if self.drag.is_some() => self.drag = None,
            Action::Cancel if self.tool != Tool::Select => self.tool = Tool::Select,
            Action::Cancel => self.selection.clear(),
            Action::Pipette => {
                let plan = self.tile.or(self.selected()).and_then(|tile| own_plan(sim, tile));
                self.set_tool(plan.map_or(Tool::Select, Tool::Place));
            }
            Action::Copy | Action::Cut => {
                let chosen = Blueprint::fitting(sim, &chosen);
                let Some(blueprint) = Blueprint::of(sim, &chosen) else { return };
                if action == Action::Cut {
                    self.history.push(change_floors(sim, chosen.into_iter(), None));
                }
                self.set_tool(Tool::Paste(blueprint));
            }
            Action::Paste => self.clipboard.clone().into_iter().for_each(|it| self.set_tool(Tool::Paste(it))),
            Action::Turn => {
                if let Tool::Paste(blueprint) = &mut self.tool {
                    blueprint.turn();
                }
            }
            Action::Upgrade => self.history.push(change_floors(sim, chosen.into_iter(), Some(1))),
            Action::Downgrade => self.history.push(change_floors(sim, chosen.into_iter(), Some(-1))),
            Action::Demolish => self.history.push(change_floors(sim, chosen.into_iter(), None)),
            Action::Set(setting) => {
                let edit = |tile| Some((tile, Some(with_setting(sim.factory().plan_on(tile)?, setting))));
                self.history.push(chosen.into_iter().filter_map(edit).collect());
            }
            Action::SetLimits(resource, limits) => self.history.push_limits(resource, limits),
            Action::Undo => self.history.undo(),
            Action::Redo => self.history.redo(),
            Action::Show(overlay) => self.overlay = overlay,
            Action::NextOverlay => self.overlay = Overlay::ALL[(self.overlay as usize + 1) % Overlay::ALL.len()],
            Action::Speed(speed) => self.speed = speed,
            Action::Faster(by) => {
                let nth = SPEEDS.iter().position(|speed| *speed == self.speed).unwrap_or(0);
                self.speed = SPEEDS[nth.saturating_add_signed(by.into()).min(SPEEDS.len() - 1)];
            }
        }
    }

    fn set_tool(&mut self, tool: Tool) {
        if let Tool::Paste(blueprint) = &tool {
            self.clipboard = Some(blueprint.clone());
        }
        self.selection.retain(|_| matches!(tool, Tool::Pin(_) | Tool::Select));
        (self.tool, self.drag) = (tool, None);
    }

    /// The pointer is over this tile, or off the world.
    pub fn point(&mut self, tile: Option<Tile>) {
        self.tile = tile;
        if let Some(([from, to], tile)) = self.drag.as_mut().zip(tile) {
            let x = tile.x.clamp(from.x - MAX_DRAG_TILES, from.x + MAX_DRAG_TILES);
            *to = if tile == *from { tile } else { Tile { x, z: tile.z.clamp(0, CHUNK_TILES - 1) } };
        }
    }

    pub fn press(&mut self) {
        let on_ring = |tile: Tile| Tile { z: tile.z.clamp(-1, CHUNK_TILES), ..tile };
        self.drag = self.tile.map(|tile| [on_ring(tile); 2]);
    }

    /// For when the button's release will not be reported.
    pub fn drop_drag(&mut self) {
        self.drag = None;
    }

    /// Ends a click or a drag. `adding` keeps what was selected.
    pub fn release(&mut self, sim: &Sim, adding: bool) {
        let Some(area) = self.area().filter(|_| self.drag.is_some()) else { return };
        let mut edits = edits_in(sim, &self.tool, area);
        self.drag = None;
        match self.tool {
            Tool::Select => {
                self.selection.retain(|_| adding);
                self.selection.extend(tiles_in(area).filter(|tile| sim.factory().plan_on(*tile).is_some()));
            }
            Tool::Mark => self.direct.extend(toggle_marks(sim, area)),
            Tool::Pin(resource) => {
                if self
                    .selection
                    .iter()
                    .any(|target| sim.factory().can_supply(sim.tuning(), [area[0], *target], resource))
                {
                    self.act(sim, Action::Set(Setting::Pin(resource, Some(area[0]))));
                    self.tool = Tool::Select;
                }
            }
            _ => {
                // Refused edits are left out. If all are refused, one is sent so that the player is told why.
                let placement_map = sim.placement_map(edits.iter().map(|(tile, _)| *tile));
                let is_allowed = |(tile, plan): &(Tile, Option<Plan>)| {
                    let there = sim.factory().building_on(*tile).map(|it| it.prefab);
                    plan.as_ref().is_none_or(|it| {
                        there == Some(it.prefab) || placement_map.check(sim, it.prefab, *tile, 0).is_ok()
                    })
                };
                if edits.iter().any(is_allowed) {
                    edits.retain(is_allowed);
                    self.history.push(edits);
                } else if let Some((tile, Some(plan))) = edits.first() {
                    self.direct.push(Command::Place(plan.prefab, *tile, 0));
                }
            }
        }
    }

    /// The box that is being dragged, or else the tile under the pointer.
    fn area(&self) -> Option<[Tile; 2]> {
        match (&self.tool, self.drag) {
            (Tool::Paste(_) | Tool::Pin(_), Some([_, to])) => Some([to; 2]),
            (_, drag) => Tile::bounds(drag.or(self.tile.map(|tile| [tile; 2]))?),
        }
    }

    pub fn cursor(&self, sim: &Sim) -> Cursor {
        let mut cursor = Cursor { speed: self.speed, ..Cursor::default() };
        if !sim.tug().build_view {
            return cursor;
        }
        (cursor.tile, cursor.selected, cursor.overlay) = (self.tile, self.selected(), self.overlay);
        cursor.selection = self.selection.iter().copied().collect();
        cursor.area =
            self.area().filter(|[low, high]| low != high && !matches!(self.tool, Tool::Paste(_) | Tool::Pin(_)));
        cursor.is_idle = self.tool == Tool::Select && self.drag.is_none();
        cursor.intent = match self.tool {
            Tool::Select | Tool::Pin(_) => Intent::Look,
            Tool::Place(_) | Tool::Paste(_) | Tool::Upgrade => Intent::Add,
            Tool::Downgrade | Tool::Demolish | Tool::Mark => Intent::Remove,
        };
        if let (Tool::Pin(resource), Some(target)) = (&self.tool, cursor.selected) {
            let near = sim.factory().buildings_near(sim.origin().tile_at(sim.tug().at), 32).map(|it| it.tile);
            cursor.targets =
                near.filter(|source| sim.factory().can_supply(sim.tuning(), [*source, target], *resource)).collect();
        }

        cursor.preview(sim, self.area().map(|area| edits_in(sim, &self.tool, area)).unwrap_or_default());
        cursor
    }
}
