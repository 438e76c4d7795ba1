//! Keyboard shortcuts, which give way to text fields and dialogs.

use egui::{Key, Modifiers, Ui};

fn is_dialog_open(ui: &Ui) -> bool {
    ui.memory(|memory| memory.top_modal_layer().is_some())
}

/// No dialog is open, and nothing is being typed.
pub fn has_keys(ui: &Ui) -> bool {
    !is_dialog_open(ui) && !ui.ctx().text_edit_focused()
}

/// Consumes a key press. Saving, searching, quitting and the tabs work while typing too.
pub fn pressed(ui: &Ui, modifiers: Modifiers, key: Key) -> bool {
    let while_typing = matches!((modifiers.command, key), (true, Key::S | Key::F | Key::Q) | (_, Key::F1 | Key::F2));
    (has_keys(ui) || (while_typing && !is_dialog_open(ui))) && ui.input_mut(|input| input.consume_key(modifiers, key))
}
