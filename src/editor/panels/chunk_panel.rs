//! The panel beside a chunk: its own fields and its lines, and below them the inspector.

use crate::editor::areas::{areas_of, path_of_area};
use crate::editor::document::{ChunkEdit, DefinitionKey, Draft, Step, text::PlacementText};
use crate::editor::inspector::{Inspected, inspect};
use crate::editor::prelude::*;
use crate::editor::tools::{ChunkTool, ChunkTools};
use crate::editor::widgets::style;

/// The share of the panel's height that the list of lines starts with.
const LINES_SHARE: f32 = 0.3;

/// Returns a definition that is to be shown.
pub fn show(ui: &mut Ui, tools: &mut ChunkTools, draft: &mut Draft) -> Result<Option<DefinitionKey>> {
    style::list_panel(ui, "lines", LINES_SHARE, |ui| lines(ui, tools, draft));
    let key = draft.chunk_key();
    let lines = draft.selection.iter().map(|nth| vec![Step::Field("place"), Step::Entry(*nth)]);
    let selected = Vec::from_iter(lines.chain(tools.area.map(path_of_area)));
    if selected.is_empty() {
        suggest(ui, draft)?;
    } else {
        buttons(ui, tools, draft)?;
    }
    let recipes = recipes_of(draft);
    inspect(
        ui,
        draft,
        Inspected { choices: Some(("recipe", &recipes)), hidden: &["place"], ..Inspected::new(&key, &selected) },
    )
}

fn buttons(ui: &mut Ui, tools: &mut ChunkTools, draft: &mut Draft) -> Result<()> {
    let what = if tools.area.is_some() { "An area".into() } else { style::counted(draft.selection.len(), "line") };
    let actions = [("Delete", "Delete"), ("Duplicate", "Ctrl+D"), ("Turn", "R, or Shift+R to go back")];
    let clicks = ui.horizontal(|ui| {
        style::title(ui, &what);
        let button = |ui: &mut Ui, (name, key): (&str, &str)| {
            (name != "Turn" || tools.area.is_none()) && ui.button(name).on_hover_text(style::keys(key)).clicked()
        };
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| actions.map(|it| button(ui, it))).inner
    });
    if draft.selection.iter().any(|line| draft.layout.unreachable.contains(line)) {
        ui.label(style::dim("The tug can never touch this, so it need not be collidable.").color(theme::CYAN));
    }
    match clicks.inner {
        [true, ..] => tools.delete(draft),
        [_, true, _] => tools.duplicate(draft),
        [.., true] => tools.rotate(draft, 1.0),
        _ => Ok(()),
    }
}

/// The alternatives of the selected buildings.
fn recipes_of(draft: &Draft) -> Vec<String> {
    let designs = draft.selected_entities().filter_map(|it| draft.layout.catalog[it.prefab].building.as_ref());
    let ids = designs.flat_map(|design| &design.alternatives).map(|recipe| recipe.id.clone());
    std::collections::BTreeSet::from_iter(ids).into_iter().collect()
}

fn name_of(line: &PlacementText) -> String {
    let prefabs = match &line.prefabs()[..] {
        [] => String::new(),
        [one] => one.clone(),
        [first, others @ ..] => format!("{first} +{}", others.len()),
    };
    line.get::<String>("name").map_or(prefabs.clone(), |name| format!("{name}: {prefabs}"))
}

fn lines(ui: &mut Ui, tools: &mut ChunkTools, draft: &mut Draft) {
    let (layout, areas) = (&draft.layout, areas_of(draft));
    tools.area = tools.area.filter(|nth| *nth < areas.len() && draft.selection.is_empty());
    let counts = [
        style::counted(layout.lines.len(), "line"),
        style::counted(layout.things.len(), "thing"),
        style::counted(areas.len(), "area"),
    ];
    style::heading(ui, &counts.join(", "));
    if layout.lines.is_empty() {
        ui.label(style::dim("Pick a prefab on the left, and click on the chunk to place it."));
    }
    ui.spacing_mut().item_spacing.y = 1.0;
    let height = ui.spacing().interact_size.y;
    let mut scroll = egui::ScrollArea::vertical().id_salt("lines").auto_shrink(false);
    // The list follows a line that is picked in the picture.
    let (memory, first) = (egui::Id::unique("followed"), draft.selection.first().copied());
    let has_changed = ui.data(|data| data.get_temp(memory)) != Some(first);
    if let Some(first) = first.filter(|_| has_changed && !ui.ui_contains_pointer()) {
        scroll = scroll.vertical_scroll_offset((areas.len() + first).saturating_sub(2) as f32 * (height + 1.0));
    }
    ui.data_mut(|data| data.insert_temp(memory, first));
    let mut to_frame = false;
    scroll.show_rows(ui, height, areas.len() + layout.lines.len(), |ui, shown| {
        for nth in shown {
            let Some(nth) = nth.checked_sub(areas.len()) else {
                if style::row(ui, tools.area == Some(nth), &areas[nth].name, "area").clicked() {
                    (tools.tool, tools.area) = (ChunkTool::Select, Some(nth));
                    draft.selection.clear();
                }
                continue;
            };
            let (placement, selection) = (&layout.place()[nth], &mut draft.selection);
            let note = match placement.count() {
                _ if layout.unreachable.contains(&nth) => "out of reach".into(),
                1 => format!("{:.0}, {:.0}", placement.at.x, placement.at.y),
                count => format!("×{count} at {:.0}, {:.0}", placement.at.x, placement.at.y),
            };
            let row = style::row(ui, selection.contains(&nth), &name_of(&layout.lines[nth]), &note);
            tools.hovered = row.hovered().then_some(nth).or(tools.hovered);
            to_frame |= row.double_clicked();
            if row.clicked() {
                (tools.tool, tools.area) = (ChunkTool::Select, None);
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
        tools.frame(draft);
    }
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
