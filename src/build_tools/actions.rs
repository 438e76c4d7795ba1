//! What keys and buttons do with the tools.

use super::{Blueprint, Overlay, SPEEDS, Tool, Tools, own_plan, relevelled};
use crate::content::ResourceId;
use crate::sim::{Plan, Priority, Sim, Tile};
use std::collections::BTreeSet;

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Take(Tool),
    /// As `Take`; but what is already in hand is put down.
    Toggle(Tool),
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

impl Tools {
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
            Action::Take(tool) => self.take(tool),
            Action::Toggle(tool) => self.take(if tool == self.tool { Tool::Select } else { tool }),
            Action::Cancel if self.drag.is_some() => self.drag = None,
            Action::Cancel if self.tool != Tool::Select => self.tool = Tool::Select,
            Action::Cancel => self.selection.clear(),
            Action::Pipette => {
                let plan = self.tile.or(self.selected()).and_then(|tile| own_plan(sim, tile));
                self.take(plan.map_or(Tool::Select, Tool::Place));
            }
            Action::Copy | Action::Cut => {
                let chosen = Blueprint::fitting(sim, &chosen);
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

    pub(super) fn take(&mut self, tool: Tool) {
        if let Tool::Paste(blueprint) = &tool {
            self.clipboard = Some(blueprint.clone());
        }
        self.selection.retain(|_| matches!(tool, Tool::Pin(_) | Tool::Select));
        (self.tool, self.drag) = (tool, None);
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
