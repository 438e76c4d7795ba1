//! Window events in, and egui's cursor and input method requests out, both through egui-winit.

use super::clipboard::SystemClipboard;
use crate::platform::Keystroke;
use egui::{Event, Modifiers, MouseWheelUnit};
use glam::Vec2;
use std::cell::RefCell;
use std::rc::Rc;
use winit::event::{KeyEvent, MouseButton, WindowEvent};
use winit::event_loop::OwnedDisplayHandle;
use winit::keyboard::{Key, PhysicalKey};
use winit::raw_window_handle::{HasDisplayHandle, RawDisplayHandle};
use winit::window::Window;

pub enum InputEvent {
    /// A key, or text from an input method.
    Key(Keystroke),
    Modifiers(Modifiers),
    /// In the window's pixels; `None` when the pointer has left it.
    Pointer(Option<Vec2>),
    /// True when it goes down.
    Button(MouseButton, bool),
    Wheel(MouseWheelUnit, egui::Vec2),
    FocusLost,
    ToggleFullscreen,
    Close,
    DroppedFile(std::path::PathBuf),
    /// Something else may have changed the picture.
    Refresh,
}

/// Clones share their state, since egui-winit owns the clipboard.
#[derive(Clone)]
pub struct WindowInput {
    state: Rc<RefCell<egui_winit::State>>,
    /// Outlives `state`, whose Wayland clipboard uses the connection.
    display: OwnedDisplayHandle,
    modifiers: Modifiers,
}

impl WindowInput {
    pub(super) fn new(display: OwnedDisplayHandle) -> WindowInput {
        // A context of its own, because the interface has its own scale and may fill only one eye's picture.
        let mut state = egui_winit::State::new(Default::default(), egui::ViewportId::ROOT, &display, None, None, None);
        // It would read the clipboard when Ctrl+V arrives, before a copy that is queued ahead of it has been made.
        state.set_clipboard_shortcuts(false);
        WindowInput { state: Rc::new(state.into()), display, modifiers: Modifiers::NONE }
    }

    pub(super) fn translate(&mut self, window: &Window, event: &WindowEvent) -> Option<InputEvent> {
        // Buttons can be bound. egui-winit drops some of them, and waits for the selection at a middle click.
        if let WindowEvent::MouseInput { state, button, .. } = event {
            return Some(InputEvent::Button(*button, state.is_pressed()));
        }
        _ = self.state.borrow_mut().on_window_event(window, event);
        let events = self.state.borrow_mut().egui_input_mut().take().events;
        if let Some(Event::ModifiersChanged(modifiers)) = events.first() {
            self.modifiers = *modifiers;
        }
        Some(match (event, events.first()) {
            (WindowEvent::KeyboardInput { event, is_synthetic: false, .. }, _) => {
                match keystroke(event, self.modifiers, events) {
                    stroke if !stroke.toggles_fullscreen() => InputEvent::Key(stroke),
                    _ => (!event.repeat).then_some(InputEvent::ToggleFullscreen)?,
                }
            }
            (WindowEvent::Ime(_), Some(_)) => InputEvent::Key(Keystroke { down: true, events, ..Keystroke::default() }),
            (WindowEvent::CursorMoved { position, .. }, _) => {
                InputEvent::Pointer(Some(Vec2::new(position.x as f32, position.y as f32)))
            }
            (_, Some(Event::PointerGone)) => InputEvent::Pointer(None),
            (_, Some(Event::ModifiersChanged(modifiers))) => InputEvent::Modifiers(*modifiers),
            (_, Some(Event::MouseWheel { unit, delta, .. })) => InputEvent::Wheel(*unit, *delta),
            (_, Some(Event::WindowFocused(false))) => InputEvent::FocusLost,
            (WindowEvent::DroppedFile(path), _) => InputEvent::DroppedFile(path.clone()),
            (WindowEvent::CloseRequested, _) => InputEvent::Close,
            (WindowEvent::Resized(_) | WindowEvent::ScaleFactorChanged { .. }, _)
            | (WindowEvent::Focused(_) | WindowEvent::Occluded(_), _) => InputEvent::Refresh,
            _ => return None,
        })
    }

    /// Sets the cursor, and turns the input method on beside a focused text field. `pixels_per_point` is the interface's.
    pub fn apply_output(&self, window: &Window, mut output: egui::PlatformOutput, pixels_per_point: f32, cursor: bool) {
        let scale = pixels_per_point / window.scale_factor() as f32;
        output.ime.iter_mut().for_each(|ime| ime.cursor_rect = ime.cursor_rect * scale);
        if !cursor {
            output.cursor_icon = egui::CursorIcon::None;
        }
        self.state.borrow_mut().handle_platform_output(window, output);
    }
}

impl SystemClipboard for WindowInput {
    fn text(&mut self) -> Option<String> {
        Some(self.state.borrow_mut().clipboard_text()?.replace("\r\n", "\n"))
    }

    /// egui-winit only logs a failure, so the text is read back. Wayland takes a copy later, and cannot be checked.
    fn set_text(&mut self, text: &str) -> bool {
        self.state.borrow_mut().set_clipboard_text(text.into());
        matches!(self.display.display_handle().map(|it| it.as_raw()), Ok(RawDisplayHandle::Wayland(_)))
            || self.text().is_some_and(|taken| taken.lines().eq(text.lines()))
    }
}

fn keystroke(event: &KeyEvent, modifiers: Modifiers, events: Vec<Event>) -> Keystroke {
    let code = if let PhysicalKey::Code(code) = event.physical_key { Some(code) } else { None };
    Keystroke { code, down: event.state.is_pressed(), repeat: event.repeat, modifiers, label: key_label(event), events }
}

/// What the layout in use prints on a key, if the game's font has that character.
fn key_label(event: &KeyEvent) -> Option<char> {
    use winit::platform::modifier_supplement::KeyEventExtModifierSupplement;
    /// Latin, Greek and Cyrillic come before this.
    const FIRST_NOT_IN_FONT: char = '\u{500}';
    let label = match event.key_without_modifiers() {
        Key::Character(text) => text.parse().ok()?,
        Key::Dead(label) => label?,
        _ => return None,
    };
    let capital = String::from_iter(label.to_uppercase()).parse().unwrap_or(label);
    (label < FIRST_NOT_IN_FONT && !label.is_control()).then_some(capital)
}
