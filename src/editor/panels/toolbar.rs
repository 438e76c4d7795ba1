//! The bar along the top.

use crate::editor::document::EDITOR_PREFIX;
use crate::editor::prelude::*;
use crate::editor::state::{Dialog, Editor, EditorTab, PendingAction};
use crate::editor::tools::ChunkTool;
use crate::editor::widgets::style;

const GRID_METRES: [f32; 6] = [0.5, 1.0, 2.0, 4.0, 8.0, 16.0];
const ANGLE_DEGREES: [f32; 5] = [5.0, 15.0, 30.0, 45.0, 90.0];

pub fn show(editor: &mut Editor, ui: &mut Ui) {
    for (tab, name, key) in [(EditorTab::Prefabs, "PREFABS", "F1"), (EditorTab::Chunks, "CHUNKS", "F2")] {
        let colour = if editor.tab == tab { theme::AMBER } else { theme::DIM };
        let button = Button::new(RichText::new(name).font(theme::bold(16.0)).color(colour)).frame_when_inactive(false);
        if ui.add(button.min_size(egui::vec2(92.0, 24.0))).on_hover_text(key).clicked() {
            editor.tab = tab;
        }
    }
    if editor.tab == EditorTab::Chunks {
        ui.separator();
        file_tools(editor, ui);
        ui.separator();
        edit_tools(editor, ui);
    }
}

fn file_tools(editor: &mut Editor, ui: &mut Ui) {
    let (content, mut chosen) = (editor.content.clone(), None);
    let list = egui::ComboBox::from_id_salt("chunk").width(190.0).truncate().selected_text(&editor.tools.draft.id);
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
                    let words = format!("{} {} {}", chunk.id, note_of(chunk), chunk.tags.join(" ")).to_lowercase();
                    search.split_whitespace().all(|word| words.contains(word))
                };
                for (nth, chunk) in chunks.filter(is_found).enumerate() {
                    (nth == 0).then(|| style::heading(ui, heading));
                    if style::row(ui, chunk.id == editor.tools.draft.id, &chunk.id, &note_of(chunk)).clicked() {
                        ui.close();
                        chosen = Some(chunk.id.clone());
                    }
                }
            }
        })
    });
    if let Some(id) = chosen.filter(|id| *id != editor.tools.draft.id) {
        editor.confirm_then(PendingAction::Open(id));
    }
    if ui.button("New").clicked() {
        editor.dialog = Some(Dialog::NewChunk { id: String::new(), base: "district".into() });
    }
    let save = Button::new("Save").selected(editor.tools.draft.is_dirty());
    if ui.add(save).on_hover_text(style::keys("Ctrl+S")).clicked() {
        editor.save(false, PendingAction::Stay);
    }
}

fn edit_tools(editor: &mut Editor, ui: &mut Ui) {
    let ([can_undo, can_redo], tools) = (editor.tools.draft.history(), &mut editor.tools);
    if ui.add_enabled(can_undo, Button::new("Undo")).on_hover_text(style::keys("Ctrl+Z")).clicked() {
        editor.notice.report_error(tools.draft.undo());
    }
    if ui.add_enabled(can_redo, Button::new("Redo")).on_hover_text(style::keys("Ctrl+Y")).clicked() {
        editor.notice.report_error(tools.draft.redo());
    }
    ui.separator();
    ui.checkbox(&mut tools.snap.on, "Snap").on_hover_text(style::keys("G, or hold Ctrl"));
    ui.add_enabled_ui(tools.snap.on, |ui| {
        style::choice(ui, "grid", 66.0, &mut tools.snap.metres, GRID_METRES.map(|it| (it, format!("{it} m"))));
        style::choice(ui, "angle", 56.0, &mut tools.snap.degrees, ANGLE_DEGREES.map(|it| (it, format!("{it}°"))));
    });
    ui.separator();
    if ui.button("Reroll").on_hover_text("Shows `one_of`, `vary` and `scatter` with another seed").clicked() {
        editor.notice.report_error(tools.draft.reroll());
    }
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        let armed = tools.tool == ChunkTool::Fly;
        let words = RichText::new("Fly it from…").font(theme::bold(14.0)).color(theme::GREEN);
        if ui.add(Button::new(words).selected(armed)).on_hover_text("F5 flies from the pointer").clicked() {
            tools.tool = if armed { ChunkTool::Select } else { ChunkTool::Fly };
        }
    });
}

fn note_of(chunk: &Chunk) -> String {
    chunk.difficulty.map_or(chunk.name.clone(), |grade| format!("{} ({grade})", chunk.name))
}

/// Takes the keys for as long as its list is open. Returns what has been typed, in lower case.
fn search_field(ui: &mut Ui) -> String {
    let memory = egui::Id::unique("chunk search");
    let mut search: String = ui.data(|data| data.get_temp(memory)).unwrap_or_default();
    style::text_box(ui, &mut search, "Search by id, name, (difficulty) or tag").request_focus();
    ui.data_mut(|data| data.insert_temp(memory, search.clone()));
    search.to_lowercase()
}
