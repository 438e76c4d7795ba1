//! The editor's modal dialogs.

use crate::content::is_id;
use crate::editor::document::{EDITOR_PREFIX, NO_PACK};
use crate::editor::prelude::*;
use crate::editor::state::{Dialog, Editor, PendingAction};
use crate::editor::widgets::style;

/// The position of the one that was clicked.
fn buttons(ui: &mut Ui, names: &[&str]) -> Option<usize> {
    ui.add_space(8.0);
    let clicks = ui.horizontal(|ui| names.iter().map(|name| ui.button(*name).clicked()).collect::<Vec<_>>());
    clicks.inner.into_iter().position(|clicked| clicked)
}

pub fn show(editor: &mut Editor, context: &egui::Context) {
    let Some(mut dialog) = editor.dialog.take() else { return };
    let frame = style::side().inner_margin(18).stroke((1.0, theme::AMBER)).corner_radius(3.0);
    let asked = egui::Modal::new(egui::Id::unique("dialog")).frame(frame).show(context, |ui| {
        ui.set_width(420.0);
        match &mut dialog {
            Dialog::Unsaved(next) => ask_to_save(editor, ui, next),
            Dialog::Conflict(next) => ask_about_conflict(editor, ui, next),
            Dialog::NewChunk { id, base } => ask_for_id(editor, ui, id, base),
        }
    });
    if !asked.inner && !context.input(|input| input.key_pressed(Key::Escape)) {
        editor.dialog = Some(dialog);
    }
}

/// Like the other two, true once it has been answered.
fn ask_to_save(editor: &mut Editor, ui: &mut Ui, next: &PendingAction) -> bool {
    style::title(ui, &format!("{} has unsaved edits", editor.tools.draft.id));
    let answer = if editor.pack.is_some() {
        buttons(ui, &["Save", "Discard them", "Cancel"])
    } else {
        ui.label(NO_PACK);
        buttons(ui, &["Discard them", "Cancel"]).map(|nth| nth + 1)
    };
    match answer {
        Some(0) => editor.save(false, next.clone()),
        Some(1) => editor.perform(next.clone()),
        _ => {}
    }
    answer.is_some()
}

fn ask_about_conflict(editor: &mut Editor, ui: &mut Ui, next: &PendingAction) -> bool {
    style::title(ui, "The file has changed on disk");
    let path = editor.tools.draft.file.as_ref().map(|file| file.path.display().to_string()).unwrap_or_default();
    ui.label(format!("Something else has changed {path} since the editor read it."));
    ui.label(style::dim("After a reload, Undo brings your edits back. Overwriting loses what is on disk."));
    let answer = buttons(ui, &["Reload theirs", "Overwrite with mine", "Not now"]);
    match answer {
        Some(0) => {
            let reloaded = editor.tools.draft.reload(&editor.content, editor.pack.as_deref());
            editor.notice.report_error(reloaded);
        }
        Some(1) => editor.save(true, next.clone()),
        _ => {}
    }
    answer.is_some()
}

fn ask_for_id(editor: &mut Editor, ui: &mut Ui, id: &mut String, base: &mut String) -> bool {
    style::title(ui, "A new chunk");
    let catalog = editor.content.catalog();
    let field = style::text_box(ui, id, "Its id, such as district.harbour");
    let entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
    if ui.memory(|memory| memory.focused().is_none()) {
        field.request_focus();
    }
    // What is only there to be extended has scenery, and nothing placed.
    let is_base = |it: &&Chunk| it.place.is_empty() && it.name.is_empty() && !it.id.starts_with(EDITOR_PREFIX);
    ui.horizontal_wrapped(|ui| {
        ui.label(style::dim("Floor and rims of"));
        catalog.chunks.iter().filter(is_base).for_each(|chunk| drop(ui.radio_value(base, chunk.id.clone(), &chunk.id)));
    });
    let error = if !id.is_empty() && !is_id(id) {
        "An id has only letters, digits, `.`, `_` and `-`."
    } else if ChunkId::named(catalog, id).is_some() || id.starts_with(EDITOR_PREFIX) {
        "That id is taken."
    } else {
        ""
    };
    ui.label(RichText::new(error).color(theme::AMBER));
    let answer = buttons(ui, &["Make it", "Cancel"]);
    let made = (entered || answer == Some(0)) && error.is_empty() && !id.is_empty();
    if made {
        editor.confirm_then(PendingAction::Create { id: id.clone(), base: base.clone() });
    }
    made || answer == Some(1)
}
