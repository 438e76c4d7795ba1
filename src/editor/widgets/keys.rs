//! Keyboard shortcuts, which give way to text fields and dialogs.

use crate::editor::prelude::*;
use std::f32::consts::FRAC_PI_2;

fn is_dialog_open(ui: &Ui) -> bool {
    ui.memory(|memory| memory.top_modal_layer().is_some())
}

/// No dialog is open, and nothing is being typed.
pub fn has_keys(ui: &Ui) -> bool {
    !is_dialog_open(ui) && !ui.ctx().text_edit_focused()
}

/// Consumes a key press. Saving, searching, quitting and the tabs work while typing too.
pub fn pressed(ui: &Ui, modifiers: Modifiers, key: Key) -> bool {
    let while_typing =
        matches!((modifiers.command, key), (true, Key::S | Key::F | Key::Q) | (_, Key::F1 | Key::F2 | Key::F3));
    (has_keys(ui) || (while_typing && !is_dialog_open(ui))) && ui.input_mut(|input| input.consume_key(modifiers, key))
}

/// The same, for a key that changes what is on show. It is ignored until a drag has ended, so that the drag neither
/// passes to another definition nor misses its release.
pub fn navigation_pressed(ui: &Ui, modifiers: Modifiers, key: Key) -> bool {
    !ui.input(|input| input.pointer.any_down() || input.pointer.any_released()) && pressed(ui, modifiers, key)
}

/// The way over the ground that an arrow key points in the picture: along x or z, whichever is nearer.
pub fn arrow_pressed(ui: &Ui, orbit: &Orbit) -> Option<Vec2> {
    let ahead = crate::math::direction((orbit.yaw / FRAC_PI_2).round() * FRAC_PI_2).round();
    let arrows = [
        (Key::ArrowLeft, -ahead.perp()),
        (Key::ArrowRight, ahead.perp()),
        (Key::ArrowUp, ahead),
        (Key::ArrowDown, -ahead),
    ];
    arrows.into_iter().find(|(key, _)| pressed(ui, Modifiers::NONE, *key)).map(|(_, way)| way)
}
