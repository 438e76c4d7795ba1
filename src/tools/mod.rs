//! The player's build tools. They read the simulation, and return commands.

mod blueprint;
mod cursor;
mod history;
mod library;
mod sharing;

#[cfg(test)]
mod tests;

pub use blueprint::Blueprint;
pub use cursor::{Cursor, Intent};
pub use library::Filed;

use crate::content::{CHUNK_TILES, PrefabId, ResourceId};
use crate::math::flat;
use crate::sim::{Command, Id, Plan, Priority, Sim, Tile};
use history::{History, Wishes};
use std::collections::BTreeSet;

/// A drag reaches this many tiles along the ring at most.
const LONGEST_DRAG: i32 = 96;

pub const SPEEDS: [u8; 4] = [1, 2, 4, 8];

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Tool {
    #[default]
    Select,
    Place(Plan),
    Paste(Blueprint),
    Upgrade,
    Downgrade,
    Demolish,
    /// Marks towers for the cranes.
    Mark,
    /// Chooses where the selected buildings get this.
    Pin(ResourceId),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Overlay {
    #[default]
    Off,
    Pace,
    Power,
    Yield,
    FireCover,
}

impl Overlay {
    pub const ALL: [Overlay; 5] = [Overlay::Off, Overlay::Pace, Overlay::Power, Overlay::Yield, Overlay::FireCover];
}

/// What a key or a button asks of the tools.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// Taking up what is already in hand puts it down.
    Take(Tool),
    /// Puts the tool down; or with none in hand, drops the selection.
    Cancel,
    /// Takes up a copy of the building under the pointer.
    Pipette,
    /// These act on the selection, or else on the building under the pointer.
    Copy,
    Cut,
    Upgrade,
    Downgrade,
    Demolish,
    Set(Setting),
    Paste,
    Turn,
    Undo,
    Redo,
    Show(Overlay),
    NextOverlay,
    Speed(u8),
    /// So many places up the list of speeds.
    Faster(i8),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Setting {
    Recipe(u8),
    Priority(Priority),
    Range(Option<u16>),
    Buffer(u8),
    Pin(ResourceId, Option<Tile>),
    Only(Option<ResourceId>),
    Stopped(bool),
}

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
    /// Commands that are not for undoing.
    direct: Vec<Command>,
}

impl Default for Tools {
    fn default() -> Tools {
        let (tool, overlay, tile, drag, selection, clipboard, history, direct) = Default::default();
        Tools { tool, overlay, speed: 1, tile, drag, selection, clipboard, history, direct }
    }
}

/// What the player can place, in the palette's order, whether its tier is open or not.
pub fn palette(sim: &Sim) -> Vec<PrefabId> {
    let catalog = sim.catalog();
    let mut all: Vec<_> = PrefabId::all(catalog).filter(|id| catalog[*id].is_buildable()).collect();
    all.sort_by_key(|id| catalog[*id].building.as_ref().map(|design| (design.tier, design.palette)));
    all
}

/// The plan of a building that the player could have placed.
fn own_plan(sim: &Sim, tile: Tile) -> Option<Plan> {
    sim.factory().plan_on(tile).filter(|plan| sim.catalog()[plan.prefab].is_buildable())
}

fn tiles_in([low, high]: [Tile; 2]) -> impl Iterator<Item = Tile> {
    (low.x..=high.x).flat_map(move |x| (low.z..=high.z).map(move |z| Tile { x, z }))
}

/// `None` demolishes.
fn relevelled(sim: &Sim, tiles: impl Iterator<Item = Tile>, by: Option<i8>) -> Wishes {
    let wish = |tile| {
        let plan = own_plan(sim, tile)?;
        let Some(by) = by else { return Some((tile, None)) };
        let level = plan.level.saturating_add_signed(by).clamp(1, sim.top_level(plan.prefab).max(plan.level));
        (level != plan.level).then_some((tile, Some(Plan { level, ..plan })))
    };
    tiles.filter_map(wish).collect()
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
            Action::Paste => self.clipboard.is_some(),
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
    fn area(&self) -> Option<[Tile; 2]> {
        match (&self.tool, self.drag) {
            (Tool::Paste(_) | Tool::Pin(_), Some([_, to])) => Some([to; 2]),
            (_, drag) => Tile::bounds(drag.or(self.tile.map(|tile| [tile; 2]))?),
        }
    }

    /// What the tool in hand would make of a box.
    fn wishes(&self, sim: &Sim, area: [Tile; 2]) -> Wishes {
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

    pub fn act(&mut self, sim: &Sim, action: Action) {
        let chosen = if self.selection.is_empty() { self.tile.into_iter().collect() } else { self.selection.clone() };
        match action {
            Action::Take(tool) => self.take(if tool == self.tool { Tool::Select } else { tool }),
            Action::Cancel if self.drag.is_some() => self.drag = None,
            Action::Cancel if self.tool != Tool::Select => self.tool = Tool::Select,
            Action::Cancel => self.selection.clear(),
            Action::Pipette => {
                let plan = self.tile.or(self.selected()).and_then(|tile| own_plan(sim, tile));
                self.take(plan.map_or(Tool::Select, Tool::Place));
            }
            Action::Copy | Action::Cut => {
                let Some(blueprint) = Blueprint::of(sim, &chosen) else { return };
                if action == Action::Cut {
                    self.history.wish(relevelled(sim, chosen.into_iter(), None));
                }
                self.take(Tool::Paste(blueprint));
            }
            Action::Paste => self.clipboard.clone().into_iter().for_each(|it| self.take(Tool::Paste(it))),
            Action::Turn => {
                if let Tool::Paste(blueprint) = &mut self.tool {
                    blueprint.turn();
                }
            }
            Action::Upgrade => self.history.wish(relevelled(sim, chosen.into_iter(), Some(1))),
            Action::Downgrade => self.history.wish(relevelled(sim, chosen.into_iter(), Some(-1))),
            Action::Demolish => self.history.wish(relevelled(sim, chosen.into_iter(), None)),
            Action::Set(setting) => {
                let wish = |tile| Some((tile, Some(with_setting(sim.factory().plan_on(tile)?, setting))));
                self.history.wish(chosen.into_iter().filter_map(wish).collect());
            }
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

    fn take(&mut self, tool: Tool) {
        if let Tool::Paste(blueprint) = &tool {
            self.clipboard = Some(blueprint.clone());
        }
        self.selection.retain(|_| matches!(tool, Tool::Pin(_) | Tool::Select));
        (self.tool, self.drag) = (tool, None);
    }

    /// The commands for the next step, which must be given them.
    pub fn commands(&mut self, sim: &Sim) -> Vec<Command> {
        self.selection.retain(|tile| sim.factory().building_on(*tile).is_some());
        let mut commands = self.history.commands(sim);
        commands.append(&mut self.direct);
        commands
    }
}

fn with_setting(mut plan: Plan, setting: Setting) -> Plan {
    let settings = &mut plan.settings;
    match setting {
        Setting::Recipe(recipe) => settings.recipe = recipe,
        Setting::Priority(priority) => settings.priority = priority,
        Setting::Range(range) => settings.range = range,
        Setting::Buffer(buffer) => settings.buffer = buffer,
        Setting::Pin(resource, source) => settings.set_pin(resource, source),
        Setting::Only(only) => settings.only = only,
        Setting::Stopped(stopped) => settings.stopped = stopped,
    }
    plan
}
