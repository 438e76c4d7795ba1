//! The editor's modal dialogs.

use crate::editor::document::{DefinitionKey, NO_PACK, PackContent, assets_in, is_model};
use crate::editor::prelude::*;
use crate::editor::state::{AfterSave, Dialog, Editor, EditorRequest};
use crate::editor::widgets::{id_picker, style};

/// The position of the one that was clicked.
fn buttons(ui: &mut Ui, names: &[&str]) -> Option<usize> {
    ui.add_space(8.0);
    let clicks = ui.horizontal(|ui| names.iter().map(|name| ui.button(*name).clicked()).collect::<Vec<_>>());
    clicks.inner.into_iter().position(|clicked| clicked)
}

fn paths<'a>(ui: &mut Ui, paths: impl Iterator<Item = &'a PathBuf>) {
    egui::ScrollArea::vertical().max_height(200.0).show(ui, |ui| {
        paths.for_each(|path| drop(ui.label(style::dim(path.display().to_string()))));
    });
}

/// Takes the keys unless something else has them. True once Enter is pressed in it.
fn main_field(ui: &mut Ui, text: &mut String, hint: &str) -> bool {
    let field = style::text_box(ui, text, hint).accessible_name(hint);
    let is_entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
    if ui.memory(|memory| memory.focused().is_none()) && !egui::Popup::is_any_open(ui.ctx()) {
        field.request_focus();
    }
    is_entered
}

pub fn show(editor: &mut Editor, context: &egui::Context) {
    let Some(mut dialog) = editor.dialog.take() else { return };
    let escapes = context.input(|input| input.key_pressed(Key::Escape)) && !egui::Popup::is_any_open(context);
    let frame = style::side().inner_margin(18).stroke((1.0, theme::AMBER)).corner_radius(3.0);
    let asked = egui::Modal::new(egui::Id::unique("dialog")).frame(frame).show(context, |ui| {
        ui.set_width(420.0);
        match &mut dialog {
            Dialog::Unsaved => ask_to_save(editor, ui),
            Dialog::Conflict(next) => ask_about_conflict(editor, ui, *next),
            Dialog::New { key, parent } => ask_for_id(editor, ui, key, parent),
            Dialog::Model { path } => ask_for_model(editor, ui, path),
        }
    });
    if !asked.inner && !escapes {
        editor.dialog = Some(dialog);
    }
}

/// Like the others, true once it has been answered.
fn ask_to_save(editor: &mut Editor, ui: &mut Ui) -> bool {
    style::title(ui, "There are unsaved edits");
    paths(ui, editor.draft.files.dirty().map(|(path, _)| path));
    let answer = if editor.draft.pack.is_some() {
        buttons(ui, &["Save and quit", "Discard them", "Cancel"])
    } else {
        ui.label(NO_PACK);
        buttons(ui, &["Discard them", "Cancel"]).map(|nth| nth + 1)
    };
    match answer {
        Some(0) => editor.save(false, AfterSave::Quit),
        Some(1) => editor.requests.push(EditorRequest::Quit),
        _ => {}
    }
    answer.is_some()
}

fn ask_about_conflict(editor: &mut Editor, ui: &mut Ui, next: AfterSave) -> bool {
    style::title(ui, "A file has changed on disk");
    ui.label("Something else has changed this since the editor read it:");
    paths(ui, editor.draft.files.conflicts().into_iter());
    ui.label("After a reload, Undo brings your edits back. Overwriting loses what is on disk.");
    let answer = buttons(ui, &["Reload theirs", "Overwrite with mine", "Not now"]);
    match answer {
        Some(0) => editor.draft.take_changes_on_disk(true),
        Some(1) => editor.save(true, next),
        _ => {}
    }
    answer.is_some()
}

/// The dialog for a new definition of the same kind as `like`.
pub fn new_definition(content: &PackContent, like: DefinitionKey) -> Dialog {
    // A chunk needs a floor, and a tuning has too many required fields to start from nothing.
    let parent =
        [("Chunk", "district"), ("Tuning", "standard")].into_iter().find(|it| like.is(it.0) && content.has(it.0, it.1));
    Dialog::New { key: DefinitionKey { id: String::new(), ..like }, parent: parent.map(|it| it.1.into()) }
}

fn ask_for_id(editor: &mut Editor, ui: &mut Ui, key: &mut DefinitionKey, parent: &mut Option<String>) -> bool {
    const NOTHING: &str = "(nothing)";
    let content = editor.draft.content.clone();
    style::title(ui, &format!("A new {}", key.kind.word));
    ui.label(style::dim(key.kind.meaning.trim()));
    let mut is_entered = false;
    egui::Grid::new("new").num_columns(2).min_col_width(70.0).show(ui, |ui| {
        ui.label("Kind");
        if let Some(kind) =
            style::kind_picker(&style::drop_down(ui, key.kind.name).accessible_name("New kind"), key.kind)
        {
            key.kind = kind;
            if let Dialog::New { parent: usual, .. } = new_definition(&content, key.clone()) {
                *parent = usual;
            }
        }
        ui.end_row();
        ui.label("Id");
        is_entered = main_field(ui, &mut key.id, "Such as harbour.crane");
        ui.end_row();
        ui.label("Extends").on_hover_text("It starts with every field of that one");
        let current = parent.as_deref().unwrap_or(NOTHING);
        let button = style::drop_down(ui, current).accessible_name("New parent");
        let all = || [NOTHING].into_iter().chain(content.ids(key.kind.name)).map(String::from).collect();
        id_picker(&button, current, all).into_iter().for_each(|id| *parent = Some(id).filter(|it| it != NOTHING));
        ui.end_row();
    });
    let refusal = editor.draft.refusal_of(key);
    ui.label(RichText::new(refusal.filter(|_| !key.id.is_empty()).unwrap_or_default()).color(theme::AMBER));
    let answer = buttons(ui, &["Make it", "Cancel"]);
    let is_made = (is_entered || answer == Some(0)) && refusal.is_none();
    if is_made {
        editor.notice.report_error(editor.draft.create(key, parent.as_deref()));
        editor.show(key.clone());
    }
    is_made || answer == Some(1)
}

fn ask_for_model(editor: &mut Editor, ui: &mut Ui, path: &mut String) -> bool {
    style::title(ui, "Add a model");
    ui.label(style::dim("A .glb or .gltf file. One from outside is copied into the pack's `models` folder."));
    let is_entered = main_field(ui, path, "Its path");
    let (memory, mut chosen) = (egui::Id::unique("pack's models"), None);
    let find = || Vec::from_iter(editor.draft.pack.iter().flat_map(|pack| assets_in(pack)).filter(|it| is_model(it)));
    let models = ui.data_mut(|data| data.get_temp_mut_or_insert_with(memory, find).clone());
    (!models.is_empty()).then(|| style::heading(ui, "In your pack"));
    egui::ScrollArea::vertical().max_height(200.0).show(ui, |ui| {
        let name = |it: &Path| {
            editor.draft.pack.as_ref().and_then(|pack| it.strip_prefix(pack).ok()).unwrap_or(it).display().to_string()
        };
        chosen = models.iter().filter(|it| style::row(ui, false, &name(it), "").clicked()).last().cloned();
    });
    let answer = buttons(ui, &["Add it", "Browse…", "Cancel"]);
    if answer == Some(1) {
        let browsed =
            native_dialog::DialogBuilder::file().add_filter("glTF", ["glb", "gltf"]).open_single_file().show();
        chosen = editor
            .notice
            .report_error(browsed.context("Type the path instead, or drop the file on the window"))
            .flatten();
    } else if (is_entered || answer == Some(0)) && !path.trim().is_empty() {
        // A file manager copies a path with quotes round it.
        chosen = Some(path.trim().trim_matches(['"', '\'']).into());
    }
    let is_added = chosen.is_some_and(|model| editor.add_model(&model));
    let is_done = is_added || answer == Some(2);
    if is_done || ui.input(|input| input.key_pressed(Key::Escape)) {
        ui.data_mut(|data| data.remove::<Vec<PathBuf>>(memory));
    }
    editor.notice.0.iter().filter(|_| !is_done).for_each(|(words, colour)| drop(ui.colored_label(*colour, words)));
    is_done
}
