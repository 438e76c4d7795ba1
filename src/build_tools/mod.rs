//! The player's build tools. They read the simulation, and return commands.

mod actions;
mod blueprint;
mod cursor;
mod drag;
mod encoding;
mod history;
mod library;
mod sharing;

#[cfg(test)]
mod tests;

pub use actions::{Action, Setting};
pub use blueprint::Blueprint;
pub use cursor::{Cursor, Intent};
pub use library::LibraryEntry;

use crate::content::{PrefabId, ResourceId};
use crate::sim::{Command, Plan, Sim, Tile};
use history::{History, Wishes};
use std::collections::BTreeSet;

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
}
