//! What keys, clicks and a gamepad do in build view.

use super::blueprints::Blueprints;
use super::prelude::*;
use super::screens::Screens;
use super::world::ActiveWorld;
use crate::build_tools::{Action, Tool};

pub struct BuildInput<'a> {
    pub world: &'a mut ActiveWorld,
    pub screens: &'a mut Screens,
    pub blueprints: &'a mut Blueprints,
    pub clipboard: &'a mut Clipboard,
    pub is_gamepad: bool,
}

pub fn report_failed_copy(why: anyhow::Error, catalog: &Catalog, screens: &mut Screens) {
    screens.ui.build_ui.note_failed_copy();
    screens.warn(catalog.tr_with("notice.not-copied", &[("why", &why)]));
}

impl BuildInput<'_> {
    fn is_building(&self) -> bool {
        self.world.mode(self.screens) == Mode::Build
    }

    fn update_hovered_tile(&mut self) {
        let ActiveWorld { session, controller, .. } = self.world;
        controller.point(&session.sim, &session.view, self.screens.pointer_on_world(&session.view));
    }

    pub fn act(&mut self, mut action: Action) {
        self.update_hovered_tile();
        let (sim, tools) = (&self.world.session.sim, &mut self.world.controller.tools);
        if action == Action::Paste {
            match self.blueprints.paste_action(sim.catalog(), tools, self.clipboard) {
                Ok(paste) => action = paste,
                Err(error) => return self.screens.ui.notify(format!("{error:#}")),
            }
        }
        match action {
            Action::Copy | Action::Cut => (self.blueprints.copy(sim, tools, self.clipboard))
                .unwrap_or_else(|why| report_failed_copy(why, sim.catalog(), self.screens)),
            Action::Take(Tool::Paste(_)) => self.blueprints.copied_text = None,
            _ => {}
        }
        tools.act(sim, action);
    }

    /// Closes a window, or puts down the tool. False if there was nothing to cancel.
    pub fn cancel(&mut self) -> bool {
        if !self.is_building() || self.screens.ui.build_ui.close_window() {
            return self.is_building();
        }
        let held = self.world.controller.tools.holds_anything();
        self.act(Action::Cancel);
        held
    }

    pub fn press(&mut self, press: Press) {
        let (sim, controller, panels) =
            (&self.world.session.sim, &self.world.controller, &mut self.screens.ui.build_ui);
        let place = |prefab: &_| Action::Toggle(Tool::Place(Plan::new(*prefab)));
        let action = match press {
            Press::Tool(ToolKey::Faster(by)) if sim.scenario().building => Some(Action::Faster(by)),
            _ if !controller.is_building(sim) => None,
            Press::Slot(nth) => panels.shown(sim).get(nth).map(place),
            Press::Slide(by) if panels.step_window(by) => None,
            Press::Slide(by) => {
                let (shown, held) = (panels.shown(sim), controller.tools.placing());
                let next = shown.iter().position(|it| Some(*it) == held).map_or(by.min(0), |at| at as i32 + by);
                shown.get(next.rem_euclid(shown.len().max(1) as i32) as usize).map(place)
            }
            Press::Cancel => {
                self.cancel();
                None
            }
            Press::Demolish if controller.tools.has_subject(sim) => Some(Action::Demolish),
            Press::Demolish => Some(Action::Toggle(Tool::Demolish)),
            Press::Tool(key) => self.tool_key(key),
            _ => None,
        };
        action.into_iter().for_each(|action| self.act(action));
    }

    fn tool_key(&mut self, key: ToolKey) -> Option<Action> {
        let (sim, lowers) = (&self.world.session.sim, self.screens.ui.modifiers().shift);
        let (panels, has_subject) = (&mut self.screens.ui.build_ui, self.world.controller.tools.has_subject(sim));
        let is_pasting = matches!(self.world.controller.tools.tool, Tool::Paste(_));
        match key {
            // A gamepad has no button to spare.
            ToolKey::Pipette if self.is_gamepad && is_pasting => return Some(Action::Mirror),
            ToolKey::Mirror => return Some(Action::Mirror),
            ToolKey::Pipette => return Some(Action::Pipette),
            ToolKey::Turn => return Some(Action::Turn),
            ToolKey::Upgrade if has_subject => return Some(if lowers { Action::Downgrade } else { Action::Upgrade }),
            ToolKey::Upgrade => return Some(Action::Toggle(if lowers { Tool::Downgrade } else { Tool::Upgrade })),
            ToolKey::Mark => return Some(Action::Toggle(Tool::Mark)),
            ToolKey::Undo => return Some(Action::Undo),
            ToolKey::Redo => return Some(Action::Redo),
            ToolKey::Overlay => return Some(Action::NextOverlay),
            ToolKey::Faster(by) => return Some(Action::Faster(by)),
            ToolKey::Tier(by) if panels.step_list((-by).into()) => {}
            ToolKey::Tier(by) => panels.switch_tier(sim, by.into()),
            ToolKey::Search => panels.focus_search(),
            ToolKey::Library => panels.toggle(BuildWindow::Library),
            ToolKey::Book => panels.toggle(BuildWindow::Book),
            ToolKey::Graphs => panels.toggle(BuildWindow::Graphs),
        }
        None
    }

    /// The usual shortcuts follow the letter on the key, not its position. True if the stroke was one.
    pub fn shortcut(&mut self, stroke: &Keystroke) -> bool {
        use egui::Key;
        let Some((key, held)) = stroke.pressed().filter(|it| it.1.command && self.is_building()) else { return false };
        self.act(match key {
            Key::C => Action::Copy,
            Key::X => Action::Cut,
            Key::V => Action::Paste,
            Key::Z if !held.shift => Action::Undo,
            Key::Y | Key::Z => Action::Redo,
            _ => return false,
        });
        true
    }

    /// The primary button goes down or up, wherever the pointer is.
    pub fn click(&mut self, down: bool) {
        self.screens.pointer.into_iter().for_each(|pixel| self.screens.ui.click(pixel, down));
        self.update_hovered_tile();
        let (is_building, tools) = (self.is_building(), &mut self.world.controller.tools);
        match (is_building, down) {
            (true, true) => tools.press(),
            (true, false) => tools.release(&self.world.session.sim, self.screens.ui.modifiers().shift),
            (false, _) => tools.drop_drag(),
        }
    }
}
