//! The bar along the top.

use super::dialogs::new_definition;
use crate::editor::document::{DefinitionKey, EDITOR_PREFIX};
use crate::editor::prelude::*;
use crate::editor::state::{AfterSave, Editor, EditorTab};
use crate::editor::tools::ChunkTool;
use crate::editor::widgets::style;

pub const TABS: [(EditorTab, &str, Key); 3] = [
    (EditorTab::Prefabs, "PREFABS", Key::F1),
    (EditorTab::Chunks, "CHUNKS", Key::F2),
    (EditorTab::Definitions, "ALL KINDS", Key::F3),
];

pub fn show(editor: &mut Editor, ui: &mut Ui) {
    for (tab, name, key) in TABS {
        let colour = if editor.tab == tab { theme::AMBER } else { theme::DIM };
        let button = Button::new(RichText::new(name).font(theme::bold(16.0)).color(colour)).frame_when_inactive(false);
        if ui.add(button.min_size(egui::vec2(92.0, 24.0))).on_hover_text(key.name()).clicked() {
            editor.tab = tab;
        }
    }
    ui.separator();
    file_tools(editor, ui);
    ui.separator();
    match editor.tab {
        EditorTab::Prefabs => editor.prefab.snap.show(ui),
        EditorTab::Chunks => editor.tools.snap.show(ui),
        EditorTab::Definitions => {}
    }
}

fn file_tools(editor: &mut Editor, ui: &mut Ui) {
    if ui.button("New…").on_hover_text(style::keys("Ctrl+N. A definition of any kind")).clicked() {
        editor.dialog = Some(new_definition(&editor.draft.content, editor.subject()));
    }
    if ui.add(Button::new("Save").selected(editor.draft.is_dirty())).on_hover_text(style::keys("Ctrl+S")).clicked() {
        editor.save(false, AfterSave::Stay);
    }
    for (is_possible, (name, key)) in editor.draft.history().into_iter().zip([("Undo", "Ctrl+Z"), ("Redo", "Ctrl+Y")]) {
        if ui.add_enabled(is_possible, Button::new(name)).on_hover_text(style::keys(key)).clicked() {
            editor.undo(name == "Redo");
        }
    }
}

fn chunk_list(editor: &mut Editor, ui: &mut Ui) {
    let (content, current, mut chosen) = (editor.draft.content.clone(), editor.draft.chunk_key().id, None);
    let list = egui::ComboBox::from_id_salt("chunk").width(190.0).truncate().selected_text(&current);
    let list = list.close_behavior(egui::PopupCloseBehavior::CloseOnClickOutside);
    ui.scope(|ui| {
        ui.set_max_width(190.0);
        list.show_ui(ui, |ui| {
            ui.set_min_width(380.0);
            let search = search_field(ui);
            ui.spacing_mut().item_spacing.y = 1.0;
            for (heading, own) in [("Your pack", true), ("Built in", false)] {
                let chunks = content.catalog().chunks.iter().filter(|it| !it.id.starts_with(EDITOR_PREFIX));
                let chunks = chunks.filter(|it| content.is_in_pack("Chunk", &it.id) == own);
                let is_found = |chunk: &&Chunk| {
                    style::matches(&search, &format!("{} {} {}", chunk.id, note_of(chunk), chunk.tags.join(" ")))
                };
                for (nth, chunk) in chunks.filter(is_found).enumerate() {
                    (nth == 0).then(|| style::heading(ui, heading));
                    if style::row(ui, chunk.id == current, &chunk.id, &note_of(chunk)).clicked() {
                        ui.close();
                        chosen = Some(chunk.id.clone());
                    }
                }
            }
        })
    });
    chosen.into_iter().for_each(|id| editor.show(DefinitionKey::new("Chunk", &id)));
}

/// The bar above a chunk's picture.
pub fn chunk_bar(editor: &mut Editor, ui: &mut Ui) {
    chunk_list(editor, ui);
    if ui.button("Reroll").on_hover_text("Shows `one_of`, `vary` and `scatter` with another seed").clicked() {
        editor.draft.reroll();
    }
    let fly = RichText::new("Fly it from…").font(theme::bold(14.0)).color(theme::GREEN);
    for (tool, words, hint) in [
        (ChunkTool::Area, RichText::new("Draw an area"), "A. A named rectangle, for triggers"),
        (ChunkTool::Fly, fly, "F5 flies from the pointer"),
    ] {
        let is_armed = editor.tools.tool == tool;
        if ui.add(Button::new(words).selected(is_armed)).on_hover_text(hint).clicked() {
            editor.tools.tool = if is_armed { ChunkTool::Select } else { tool };
        }
    }
}

fn note_of(chunk: &Chunk) -> String {
    chunk.difficulty.map_or(chunk.name.clone(), |grade| format!("{} ({grade})", chunk.name))
}

/// Takes the keys for as long as its list is open. Returns what has been typed.
fn search_field(ui: &mut Ui) -> String {
    let memory = egui::Id::unique("chunk search");
    let mut search: String = ui.data(|data| data.get_temp(memory)).unwrap_or_default();
    style::text_box(ui, &mut search, "Search by id, name, (difficulty) or tag").request_focus();
    ui.data_mut(|data| data.insert_temp(memory, search.clone()));
    search
}
