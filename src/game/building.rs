//! What keys, clicks, a gamepad and the interface's orders do in build view.

use super::Game;
use crate::build_tools::{Action, LibraryEntry, Tool};
use crate::platform::{InputState, Keystroke, Press, ToolKey};
use crate::sim::{Command, Plan};
use crate::ui::{BuildRequest, BuildWindow};
use glam::{UVec2, Vec2};

/// With the stick all the way over: heights of the picture a second.
const POINTER_SPEED: f32 = 1.1;

/// With a trigger held.
const NOTCHES_A_SECOND: f32 = 9.0;

impl Game {
    pub(super) fn is_building(&self) -> bool {
        !self.is_behind_page() && self.controller.is_building(&self.session.sim)
    }

    fn act(&mut self, action: Action) {
        self.controller.point(&self.session.sim, &self.session.view, self.pointer_on_world());
        let action = match if action == Action::Paste { self.paste_action() } else { Ok(action) } {
            Ok(action) => action,
            Err(error) => return self.ui.notify(format!("{error:#}")),
        };
        match action {
            Action::Copy | Action::Cut => self.copy_buildings(),
            Action::Take(Tool::Paste(_)) => self.copied_text = None,
            _ => {}
        }
        self.controller.tools.act(&self.session.sim, action);
    }

    /// Closes a window, or puts down what is in hand. False if there was nothing to back out of.
    pub(super) fn back_out(&mut self) -> bool {
        if !self.is_building() || self.ui.build_ui.close_window() {
            return self.is_building();
        }
        let held = self.controller.tools.holds_anything();
        self.act(Action::Cancel);
        held
    }

    /// Anything but the presses that work in every view.
    pub(super) fn press_in_play(&mut self, press: Press) {
        let (sim, build_ui) = (&self.session.sim, &mut self.ui.build_ui);
        let place = |prefab: &_| Action::Toggle(Tool::Place(Plan::new(*prefab)));
        let action = match press {
            Press::BuildView => return self.controller.switch_view(sim),
            Press::Tool(ToolKey::Faster(by)) if sim.scenario().building => Some(Action::Faster(by)),
            _ if !self.controller.is_building(sim) => None,
            Press::Slot(nth) => build_ui.shown(sim).get(nth).map(place),
            Press::Slide(by) if build_ui.step_window(by) => None,
            Press::Slide(by) => {
                let (shown, held) = (build_ui.shown(sim), self.controller.tools.placing());
                let next = shown.iter().position(|it| Some(*it) == held).map_or(by.min(0), |at| at as i32 + by);
                shown.get(next.rem_euclid(shown.len().max(1) as i32) as usize).map(place)
            }
            Press::Confirm => {
                self.is_confirming = true;
                return self.click(true);
            }
            Press::Cancel => {
                self.back_out();
                None
            }
            Press::Demolish if self.controller.tools.has_subject(sim) => Some(Action::Demolish),
            Press::Demolish => Some(Action::Toggle(Tool::Demolish)),
            Press::Tool(key) => self.tool_key(key),
            _ => None,
        };
        action.into_iter().for_each(|action| self.act(action));
    }

    fn tool_key(&mut self, key: ToolKey) -> Option<Action> {
        let (lowers, has_subject) = (self.ui.modifiers().shift, self.controller.tools.has_subject(&self.session.sim));
        match key {
            ToolKey::Pipette => return Some(Action::Pipette),
            ToolKey::Turn => return Some(Action::Turn),
            ToolKey::Upgrade if has_subject => return Some(if lowers { Action::Downgrade } else { Action::Upgrade }),
            ToolKey::Upgrade => return Some(Action::Toggle(if lowers { Tool::Downgrade } else { Tool::Upgrade })),
            ToolKey::Mark => return Some(Action::Toggle(Tool::Mark)),
            ToolKey::Undo => return Some(Action::Undo),
            ToolKey::Redo => return Some(Action::Redo),
            ToolKey::Overlay => return Some(Action::NextOverlay),
            ToolKey::Faster(by) => return Some(Action::Faster(by)),
            ToolKey::Tier(by) if self.ui.build_ui.step_list((-by).into()) => {}
            ToolKey::Tier(by) => self.ui.build_ui.switch_tier(&self.session.sim, by.into()),
            ToolKey::Search => self.ui.build_ui.focus_search(),
            ToolKey::Library => self.ui.build_ui.toggle(BuildWindow::Library),
            ToolKey::Book => self.ui.build_ui.toggle(BuildWindow::Book),
            ToolKey::Graphs => self.ui.build_ui.toggle(BuildWindow::Graphs),
        }
        None
    }

    /// The usual shortcuts follow the letter on the key, not its position. True if the stroke was one.
    pub(super) fn shortcut(&mut self, stroke: &Keystroke) -> bool {
        use egui::Key;
        let action = match stroke.key.filter(|_| stroke.down && stroke.modifiers.command && self.is_building()) {
            Some(Key::C) => Action::Copy,
            Some(Key::X) => Action::Cut,
            Some(Key::V) => Action::Paste,
            Some(Key::Z) if !stroke.modifiers.shift => Action::Undo,
            Some(Key::Y | Key::Z) => Action::Redo,
            _ => return false,
        };
        self.act(action);
        true
    }

    /// The primary button goes down or up, wherever the pointer is.
    pub fn click(&mut self, down: bool) {
        self.pointer.into_iter().for_each(|pixel| self.ui.click(pixel, down));
        self.controller.point(&self.session.sim, &self.session.view, self.pointer_on_world());
        match (self.is_building(), down) {
            (true, true) => self.controller.tools.press(),
            (true, false) => self.controller.tools.release(&self.session.sim, self.ui.modifiers().shift),
            (false, _) => self.controller.tools.drop_drag(),
        }
    }

    pub fn move_pointer(&mut self, pixel: Option<Vec2>) {
        self.pointer = pixel;
        self.ui.move_pointer(pixel);
    }

    /// In build view a gamepad is a mouse: the right stick moves the pointer, A is its button and the triggers its wheel.
    pub(super) fn point_with(&mut self, pad: Option<InputState>, seconds: f32) {
        if self.is_confirming && !pad.is_some_and(|pad| pad.confirm) {
            self.is_confirming = false;
            self.click(false);
        }
        let Some(pad) = pad.filter(|_| self.is_building()) else { return };
        let settings = self.session.view.settings;
        let size = UVec2::from(settings.stereo.eye_size(settings.size)).as_vec2();
        let moved = pad.aim * pad.aim.length() * Vec2::new(1.0, -1.0) * size.y * POINTER_SPEED * seconds;
        self.move_pointer(Some((self.pointer.unwrap_or(size / 2.0) + moved).clamp(Vec2::ZERO, size - 1.0)));
        if pad.primary != pad.secondary {
            self.turn_wheel(if pad.primary { seconds } else { -seconds } * NOTCHES_A_SECOND);
        }
    }

    pub(super) fn order(&mut self, order: BuildRequest) {
        let catalog = self.session.sim.catalog().clone();
        let done = match order {
            BuildRequest::Act(action) => return self.act(action),
            BuildRequest::Pause(paused) => return self.paused = paused,
            BuildRequest::NextDotMode => return self.press(Press::DotMode),
            BuildRequest::LeaveBuildView => return self.press(Press::BuildView),
            BuildRequest::UseBeacon => return self.controller.queue(Command::UseBeacon),
            BuildRequest::ListBlueprints => Ok(()),
            BuildRequest::SaveBlueprint(blueprint, replaces) => self
                .shelf
                .add(&blueprint.to_text(&catalog))
                .and_then(|key| replaces.filter(|old| *old != key).map_or(Ok(()), |old| self.shelf.remove(&old))),
            BuildRequest::DeleteBlueprint(key) => self.shelf.remove(&key),
            BuildRequest::ImportBlueprint => self.import_blueprint(),
        };
        let listed = self.shelf.list().map(|texts| self.library = LibraryEntry::list(&catalog, texts));
        done.and(listed).unwrap_or_else(|error| self.warn(format!("{error:#}")));
    }
}
