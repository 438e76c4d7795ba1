//! The panel beside a chunk: its own fields and its lines, and below them the inspector.

use super::{field_rows, inspector};
use crate::editor::document::{ChunkEdit, Draft, text::PlacementText, text::quoted};
use crate::editor::prelude::*;
use crate::editor::tools::{ChunkTool, ChunkTools};
use crate::editor::widgets::style;

/// The share of the panel's height that the list of lines keeps above the inspector.
const LINES_SHARE: f32 = 0.32;

pub fn show(ui: &mut Ui, tools: &mut ChunkTools) -> Result<()> {
    let list = Panel::top("lines").frame(Frame::NONE).resizable(false).exact_size(ui.available_height() * LINES_SHARE);
    list.show(ui, |ui| lines(ui, tools));
    let details = |ui: &mut Ui| match tools.draft.selection.is_empty() {
        true => settings(ui, &mut tools.draft).and(suggest(ui, &mut tools.draft)),
        false => inspector::show(ui, tools),
    };
    egui::ScrollArea::vertical().id_salt("inspector").auto_shrink(false).show(ui, details).inner
}

fn name_of(line: &PlacementText) -> String {
    match &line.prefabs()[..] {
        [] => String::new(),
        [one] => one.clone(),
        [first, others @ ..] => format!("{first} +{}", others.len()),
    }
}

fn lines(ui: &mut Ui, tools: &mut ChunkTools) {
    let layout = &tools.draft.layout;
    let counts = [style::counted(layout.lines.len(), "line"), style::counted(layout.things.len(), "thing")];
    style::heading(ui, &counts.join(", "));
    if layout.lines.is_empty() {
        ui.label(style::dim("Pick a prefab on the left, and click on the chunk to place it."));
    }
    ui.spacing_mut().item_spacing.y = 1.0;
    let height = ui.spacing().interact_size.y;
    let mut scroll = egui::ScrollArea::vertical().id_salt("lines").auto_shrink(false);
    // The list follows a line that is picked in the picture.
    let (memory, first) = (egui::Id::unique("followed"), tools.draft.selection.first().copied());
    let has_changed = ui.data(|data| data.get_temp(memory)) != Some(first);
    if let Some(first) = first.filter(|_| has_changed && !ui.ui_contains_pointer()) {
        scroll = scroll.vertical_scroll_offset(first.saturating_sub(2) as f32 * (height + 1.0));
    }
    ui.data_mut(|data| data.insert_temp(memory, first));
    let mut to_frame = false;
    scroll.show_rows(ui, height, layout.lines.len(), |ui, shown| {
        for nth in shown {
            let (placement, selection) = (&layout.place()[nth], &mut tools.draft.selection);
            let note = match placement.count() {
                _ if layout.unreachable.contains(&nth) => "out of reach".into(),
                1 => format!("{:.0}, {:.0}", placement.at.x, placement.at.y),
                count => format!("×{count} at {:.0}, {:.0}", placement.at.x, placement.at.y),
            };
            let row = style::row(ui, selection.contains(&nth), &name_of(&layout.lines[nth]), &note);
            tools.hovered = row.hovered().then_some(nth).or(tools.hovered);
            to_frame |= row.double_clicked();
            if row.clicked() {
                tools.tool = ChunkTool::Select;
                if !ui.input(|input| input.modifiers.shift || input.modifiers.command) {
                    selection.clear();
                }
                if !selection.remove(&nth) {
                    selection.insert(nth);
                }
            }
        }
    });
    if to_frame {
        tools.frame();
    }
}

fn settings(ui: &mut Ui, draft: &mut Draft) -> Result<()> {
    let (chunk, mut edit) = (draft.layout.chunk(), None);
    style::heading(ui, &format!("This {:?}", chunk.kind));
    egui::Grid::new("chunk").num_columns(2).min_col_width(70.0).show(ui, |ui| {
        ui.label(style::dim("Name"));
        let typed = field_rows::text_field(ui, "name", &chunk.name);
        edit = typed.map(|name| ChunkEdit::SetChunk("name", Some(quoted(&name))));
        ui.end_row();
        ui.label(style::dim("Difficulty")).on_hover_text("With a difficulty, routes can draw it");
        let (mut level, levels) = (chunk.difficulty, (1..=9).map(|level| (Some(level), level.to_string())));
        if style::choice(ui, "difficulty", 150.0, &mut level, [(None, "None".into())].into_iter().chain(levels)) {
            edit = Some(ChunkEdit::SetChunk("difficulty", level.map(|level| level.to_string())));
        }
        ui.end_row();
        ui.label(style::dim("Tags"))
            .on_hover_text("With commas between. `sector-3` puts it in the campaign's third sector");
        if let Some(typed) = field_rows::text_field(ui, "tags", &chunk.tags.join(", ")) {
            let tags: Vec<String> = typed.split([',', ' ']).filter(|tag| !tag.is_empty()).map(quoted).collect();
            edit = Some(ChunkEdit::SetChunk("tags", (!tags.is_empty()).then(|| format!("[{}]", tags.join(", ")))));
        }
        ui.end_row();
    });
    let layout = &draft.layout;
    let stacks =
        layout.things.iter().map(|thing| layout.catalog[thing.prefab].cubes().count()).filter(|cubes| *cubes > 0);
    let (towers, cubes) = stacks.fold((0, 0), |(towers, cubes), more| (towers + 1, cubes + more));
    ui.label(style::dim(format!("{}, of {}", style::counted(towers, "tower"), style::counted(cubes, "cube"))));
    edit.map_or(Ok(()), |edit| draft.apply(&edit, None))
}

fn suggest(ui: &mut Ui, draft: &mut Draft) -> Result<()> {
    let lines = &draft.layout.unreachable;
    if lines.is_empty() {
        return Ok(());
    }
    style::heading(ui, "Out of reach");
    let which = if lines.len() == 1 { "1 line is".into() } else { format!("{} lines are", lines.len()) };
    let why = "solid, but beyond the rims, overhead or under the floor, where the tug can never touch it.";
    ui.label(style::dim(format!("{which} {why}")));
    let mark = RichText::new("Mark as not collidable").color(theme::CYAN);
    let (mark, select) = ui.horizontal(|ui| (ui.button(mark).clicked(), ui.button("Select").clicked())).inner;
    if mark || select {
        draft.selection = lines.iter().copied().collect();
    }
    if mark { draft.apply(&ChunkEdit::Set("collidable", Some("false".into())), None) } else { Ok(()) }
}
