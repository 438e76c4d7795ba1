//! The tools, and the actions that keys and buttons ask for.

use super::{Blueprint, LaneEdit};
use crate::content::ResourceId;
use crate::sim::{Condition, Plan, Priority, StockLimits, Tile};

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
    /// Chooses the source of this resource for the selected buildings.
    Pin(ResourceId),
    /// Chooses the mast that the selected masts link to.
    Link,
}

impl Tool {
    /// It acts on the selection, which so stays.
    pub fn chooses_partner(&self) -> bool {
        matches!(self, Tool::Pin(_) | Tool::Link)
    }

    /// However each is turned.
    pub fn is_same(&self, other: &Tool) -> bool {
        match (self, other) {
            (Tool::Place(own), Tool::Place(other)) => Plan { turns: other.turns, ..own.clone() } == *other,
            _ => self == other,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Overlay {
    #[default]
    Off,
    Pace,
    Power,
    Heat,
    Lanes,
    Yield,
    FireCover,
}

impl Overlay {
    pub const ALL: [Overlay; 7] = [
        Overlay::Off,
        Overlay::Pace,
        Overlay::Power,
        Overlay::Heat,
        Overlay::Lanes,
        Overlay::Yield,
        Overlay::FireCover,
    ];
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Take(Tool),
    /// As `Take`, but returns to `Select` if this is already the tool.
    Toggle(Tool),
    /// Cancels the drag, or else the tool, or else the selection.
    Cancel,
    /// Starts placing copies of the building under the pointer.
    Pipette,
    /// These act on the selection, or else on the building under the pointer.
    Copy,
    Cut,
    Upgrade,
    Downgrade,
    Demolish,
    Set(Setting),
    Lane(LaneEdit),
    /// For the whole factory.
    SetLimits(ResourceId, StockLimits),
    Paste,
    /// What is in hand: a quarter turn clockwise, or left for right as the player sees it.
    Turn,
    Mirror,
    Undo,
    Redo,
    Show(Overlay),
    NextOverlay,
    Speed(u8),
    /// Steps through `SPEEDS`.
    Faster(i8),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Setting {
    Recipe(u8),
    Priority(Priority),
    Range(Option<u16>),
    Buffer(u8),
    Pin(ResourceId, Option<Tile>),
    Only(Option<ResourceId>),
    Stopped(bool),
    Link(Option<Tile>),
    Filter(Vec<ResourceId>),
    Condition(Option<Condition>),
}

pub fn with_setting(mut plan: Plan, setting: Setting) -> Plan {
    let settings = &mut plan.settings;
    match setting {
        Setting::Recipe(recipe) => settings.recipe = recipe,
        Setting::Priority(priority) => settings.priority = priority,
        Setting::Range(range) => settings.range = range,
        Setting::Buffer(buffer) => settings.buffer = buffer,
        Setting::Pin(resource, source) => settings.set_pin(resource, source),
        Setting::Only(only) => settings.only = only,
        Setting::Stopped(stopped) => settings.stopped = stopped,
        Setting::Link(link) => settings.link = link,
        Setting::Filter(filter) => settings.filter = filter,
        Setting::Condition(condition) => settings.condition = condition,
    }
    plan
}
