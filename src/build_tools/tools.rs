//! The state of the build tools: the current tool, the selection, the drag and the undo history.

use super::actions::with_setting;
use super::drag::{box_of, edits_in, toggle_marks};
use super::history::History;
use super::lane_laying::{LaidLane, lay_lane};
use super::plans::{TileEdits, anchor_of, anchors, change_floors, is_mast, own_plan, plan_at};
use super::{Action, Axis, Blueprint, Cursor, Intent, Mast, Overlay, SPEEDS, Setting, Tool};
use crate::content::{CHUNK_TILES, PrefabId, ResourceId};
use crate::sim::{BuildingInfo, Command, Plan, Sim, Tile};
use std::collections::BTreeSet;

/// A drag reaches this many tiles along the ring at most.
const MAX_DRAG_TILES: i32 = 96;

pub struct Tools {
    pub tool: Tool,
    pub overlay: Overlay,
    /// The factory's ticks in each step.
    pub speed: u8,
    /// What runs from left to right on the screen.
    pub sideways: Axis,
    /// Under the pointer.
    tile: Option<Tile>,
    /// Where the button went down, and the last tile that the pointer was over since.
    drag: Option<[Tile; 2]>,
    /// By anchor.
    selection: BTreeSet<Tile>,
    /// The mast that each click on this lane came to. After an undo, it goes on from the last that is left.
    lane: Vec<Tile>,
    clipboard: Option<Blueprint>,
    history: History,
    /// Commands that cannot be undone.
    direct: Vec<Command>,
}

impl Default for Tools {
    fn default() -> Tools {
        let (tool, overlay, sideways, tile, drag, selection, lane, clipboard, history, direct) = Default::default();
        Tools { tool, overlay, speed: 1, sideways, tile, drag, selection, lane, clipboard, history, direct }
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

    /// A mast is in hand.
    pub fn lays_lane(&self, sim: &Sim) -> bool {
        self.placing().is_some_and(|prefab| is_mast(sim, prefab))
    }

    /// The pointer stops at this building's walls and roof, rather than going on to the ground behind it.
    pub fn can_point_at(&self, sim: &Sim, building: &BuildingInfo) -> bool {
        match self.tool {
            _ if self.lays_lane(sim) || self.tool == Tool::Link => is_mast(sim, building.prefab),
            Tool::Place(_) | Tool::Paste(_) => false,
            _ => true,
        }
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
        self.selection.retain(|tile| anchor_of(sim, *tile) == Some(*tile));
        if self.tool.chooses_partner() && self.selection.is_empty() {
            self.tool = Tool::Select;
        }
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

    /// What an action would do to buildings, at once.
    fn edits_of(&self, sim: &Sim, action: &Action) -> TileEdits {
        let chosen = self.subject();
        match action {
            Action::Cut => change_floors(sim, Blueprint::fitting(sim, &chosen), None),
            Action::Upgrade => change_floors(sim, chosen, Some(1)),
            Action::Downgrade => change_floors(sim, chosen, Some(-1)),
            Action::Demolish => change_floors(sim, chosen, None),
            Action::Set(setting) => {
                let edit =
                    |tile| Some((tile, Some(with_setting(self.history.plan_to_come(sim, tile)?, setting.clone()))));
                anchors(sim, chosen).into_iter().filter_map(edit).collect()
            }
            Action::Lane(edit) => chosen.first().map(|tile| edit.edits(sim, *tile)).unwrap_or_default(),
            _ => Vec::new(),
        }
    }

    /// What an action would change, cost and give back.
    pub fn preview(&self, sim: &Sim, action: &Action) -> Cursor {
        let mut cursor = Cursor::default();
        cursor.preview(sim, self.edits_of(sim, action));
        cursor
    }

    pub fn act(&mut self, sim: &Sim, action: Action) {
        self.history.push(self.edits_of(sim, &action));
        match action {
            Action::Upgrade | Action::Downgrade | Action::Demolish | Action::Set(_) | Action::Lane(_) => {}
            Action::Take(tool) => self.set_tool(sim, tool),
            Action::Toggle(tool) => self.set_tool(sim, if tool.is_same(&self.tool) { Tool::Select } else { tool }),
            Action::Cancel if self.drag.is_some() => self.drag = None,
            Action::Cancel if self.tool != Tool::Select => self.set_tool(sim, Tool::Select),
            Action::Cancel => self.selection.clear(),
            Action::Pipette => {
                let plan = self.tile.or(self.selected()).and_then(|tile| own_plan(sim, tile));
                let unlinked = plan.map(|plan| with_setting(plan, Setting::Link(None)));
                self.set_tool(sim, unlinked.map_or(Tool::Select, Tool::Place));
            }
            Action::Copy | Action::Cut => {
                Blueprint::of(sim, &self.subject()).into_iter().for_each(|it| self.set_tool(sim, Tool::Paste(it)))
            }
            Action::Paste => self.clipboard.clone().into_iter().for_each(|it| self.set_tool(sim, Tool::Paste(it))),
            Action::Turn => match &mut self.tool {
                Tool::Place(plan) => plan.turns = (plan.turns + 3) % 4,
                Tool::Paste(blueprint) => blueprint.turn(sim.catalog()),
                _ => {}
            },
            Action::Mirror => {
                if let Tool::Paste(blueprint) = &mut self.tool {
                    blueprint.mirror(sim.catalog(), self.sideways);
                }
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

    fn set_tool(&mut self, sim: &Sim, tool: Tool) {
        if let Tool::Paste(blueprint) = &tool {
            self.clipboard = Some(blueprint.clone());
        }
        self.selection.retain(|_| tool == Tool::Select || tool.chooses_partner());
        (self.tool, self.drag) = (tool, None);
        if !self.lays_lane(sim) {
            self.lane.clear();
        }
    }

    /// Puts the tool down, and selects the player's buildings on these tiles.
    pub fn select(&mut self, sim: &Sim, tiles: impl IntoIterator<Item = Tile>) {
        self.set_tool(sim, Tool::Select);
        self.selection = anchors(sim, tiles).into_iter().filter(|tile| plan_at(sim, *tile).is_some()).collect();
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
        let Some(ends @ [_, to]) = self.drag.take() else { return };
        if let Some(LaidLane { edits, end, .. }) = self.laid_lane(sim, ends) {
            self.history.push(edits);
            return match end {
                Some(end) => self.lane.push(end),
                None => self.lane.clear(),
            };
        }
        match self.tool {
            Tool::Select => {
                let kept = if adding { std::mem::take(&mut self.selection) } else { BTreeSet::new() };
                self.select(sim, box_of(ends).tiles().chain(kept));
            }
            Tool::Mark => self.direct.extend(toggle_marks(sim, box_of(ends))),
            Tool::Pin(resource) => self.choose_partner(sim, self.pin_edits(sim, resource, to)),
            Tool::Link => self.choose_partner(sim, self.link_edits(sim, to)),
            _ => self.push_allowed(sim, self.drag_edits(sim, ends)),
        }
    }

    fn choose_partner(&mut self, sim: &Sim, edits: TileEdits) {
        if !edits.is_empty() {
            self.history.push(edits);
            self.set_tool(sim, Tool::Select);
        }
    }

    fn pin_edits(&self, sim: &Sim, resource: ResourceId, source: Tile) -> TileEdits {
        let supplies = |target: &Tile| sim.factory().can_supply(sim.tuning(), [source, *target], resource);
        let pin = Action::Set(Setting::Pin(resource, anchor_of(sim, source)));
        if self.selection.iter().any(supplies) { self.edits_of(sim, &pin) } else { Vec::new() }
    }

    fn link_edits(&self, sim: &Sim, target: Tile) -> TileEdits {
        let Some(target) = Mast::on(sim, target) else { return Vec::new() };
        let masts = self.selection.iter().filter_map(|tile| Mast::on(sim, *tile));
        masts.filter(|mast| mast.reaches(sim, target.tile)).map(|mast| mast.linked(Some(target.tile))).collect()
    }

    /// Refused edits are left out. If all are refused, one is sent so that the player is told why.
    fn push_allowed(&mut self, sim: &Sim, mut edits: TileEdits) {
        let placement_map = sim.placement_map(edits.iter().map(|(tile, _)| *tile));
        let is_allowed = |(tile, plan): &(Tile, Option<Plan>)| {
            let there = sim.factory().building_on(*tile).map(|it| (it.tile, it.prefab));
            plan.as_ref().is_none_or(|it| {
                there == Some((*tile, it.prefab)) || placement_map.check(sim, it.prefab, *tile, it.turns).is_ok()
            })
        };
        if edits.iter().any(is_allowed) {
            edits.retain(is_allowed);
            self.history.push(edits);
        } else if let Some((tile, Some(plan))) = edits.first() {
            self.direct.push(Command::Place(plan.prefab, *tile, plan.turns));
        }
    }

    /// For a drag that lays no lane. With a mast in hand, that is one whose first mast is refused.
    fn drag_edits(&self, sim: &Sim, ends: [Tile; 2]) -> TileEdits {
        edits_in(sim, &self.tool, if self.lays_lane(sim) { [ends[0]; 2] } else { ends })
    }

    fn lane_end(&self, sim: &Sim) -> Option<Mast> {
        self.lane.iter().rev().find_map(|tile| Mast::new(sim, *tile, self.history.plan_to_come(sim, *tile)?))
    }

    fn laid_lane(&self, sim: &Sim, ends: [Tile; 2]) -> Option<LaidLane> {
        match &self.tool {
            Tool::Place(plan) if self.lays_lane(sim) => lay_lane(sim, plan, self.lane_end(sim), ends),
            _ => None,
        }
    }

    pub fn cursor(&self, sim: &Sim) -> Cursor {
        let mut cursor = Cursor { speed: self.speed, ..Cursor::default() };
        if !sim.tug().build_view {
            return cursor;
        }
        cursor.tile = self.tile.map(|tile| anchor_of(sim, tile).unwrap_or(tile));
        (cursor.selected, cursor.overlay) = (self.selected(), self.overlay);
        cursor.selection = self.selection.iter().copied().collect();
        let is_box = !matches!(self.tool, Tool::Paste(_)) && !self.tool.chooses_partner() && !self.lays_lane(sim);
        cursor.area = self.drag.filter(|[from, to]| is_box && from != to).map(box_of);
        cursor.is_idle = self.tool == Tool::Select && self.drag.is_none();
        cursor.intent = match self.tool {
            Tool::Select | Tool::Pin(_) | Tool::Link => Intent::Look,
            Tool::Place(_) | Tool::Paste(_) | Tool::Upgrade => Intent::Add,
            Tool::Downgrade | Tool::Demolish | Tool::Mark => Intent::Remove,
        };
        cursor.lane_end = self.lane_end(sim).map(|mast| mast.tile);
        if let Some(ends) = self.drag.or(self.tile.map(|tile| [tile; 2])) {
            let lane = self.laid_lane(sim, ends);
            let (edits, refused) =
                lane.map_or_else(|| (self.drag_edits(sim, ends), Vec::new()), |it| (it.edits, it.refused));
            cursor.links = refused;
            cursor.preview(sim, edits);
        }
        cursor.add_unbuilt_links(sim);
        cursor.add_selected(sim, &self.tool);
        cursor
    }
}
