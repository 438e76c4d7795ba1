//! The fields of the selected lines, named as they are in the file. A change is made to all of them.

use super::building_fields;
use super::field_specs::{self, DragRange, FieldKind, FieldSpec};
use crate::editor::document::{ChunkEdit, text::*};
use crate::editor::prelude::*;
use crate::editor::tools::ChunkTools;
use crate::editor::widgets::style;
use egui::DragValue;

const LABEL_POINTS: f32 = 76.0;
const NUMBER_POINTS: f32 = 76.0;

/// An edit, and the widget whose drag it is part of.
pub type Change = Option<(ChunkEdit, Option<egui::Id>)>;

pub fn show(ui: &mut Ui, tools: &mut ChunkTools) -> Result<()> {
    let (lines, layout) = (tools.draft.selected().collect::<Vec<_>>(), &tools.draft.layout);
    let (Some(first), mut change) = (lines.first(), None) else { return Ok(()) };
    ui.spacing_mut().item_spacing.y = 3.0;
    let heading = if lines.len() == 1 { "The selected line".into() } else { format!("{} selected lines", lines.len()) };
    style::heading(ui, &heading);
    let prefabs = first.prefabs();
    if lines.iter().all(|line| line.prefabs() == prefabs) {
        labelled(ui, if prefabs.len() == 1 { "prefab" } else { "one_of" }, |ui| {
            if let Some(typed) = text_field(ui, "prefabs", &prefabs.join(", ")) {
                change = Some((ChunkEdit::SetPrefabs(typed_ids(&typed)), None));
            }
        });
    }
    field_specs::COMMON.iter().for_each(|spec| field_row(ui, spec, &lines, &mut change));
    let placements = tools.draft.selection.iter().filter_map(|nth| layout.place().get(*nth));
    let designs = placements.flat_map(|it| it.prefabs()).map(|id| layout.catalog[*id].building.as_ref());
    if let Some(designs) = designs.collect::<Option<Vec<_>>>() {
        building_fields::show(ui, &designs, &lines, &mut change);
    }
    ui.horizontal(|ui| field_specs::FLAGS.iter().for_each(|spec| field_row(ui, spec, &lines, &mut change)));
    if tools.draft.selection.iter().any(|line| layout.unreachable.contains(line)) {
        ui.label(style::dim("The tug can never touch this, so it need not be collidable.").color(theme::CYAN));
    }
    ui.horizontal(|ui| {
        ui.spacing_mut().button_padding.x = 6.0;
        for (key, fresh, _) in field_specs::GROUPS {
            let on = lines.iter().all(|line| line.has(key));
            if ui.add(egui::Button::new(key).selected(on)).clicked() {
                change = Some((ChunkEdit::Set(key, (!on).then(|| fresh.into())), None));
            }
        }
    });
    for (key, _, group) in field_specs::GROUPS.iter().filter(|(key, ..)| lines.iter().all(|line| line.has(key))) {
        style::heading(ui, key);
        group.iter().for_each(|spec| field_row(ui, spec, &lines, &mut change));
    }
    ui.add_space(6.0);
    let actions = [("Turn", "R, or Shift+R to go back"), ("Duplicate", "Ctrl+D"), ("Delete", "Delete")];
    let buttons = |ui: &mut Ui| actions.map(|(name, key)| ui.button(name).on_hover_text(style::keys(key)).clicked());
    match (ui.horizontal(buttons).inner, change) {
        ([true, ..], _) => tools.rotate(1.0),
        ([_, true, _], _) => tools.duplicate(),
        ([.., true], _) => tools.draft.apply(&ChunkEdit::Delete, None),
        (_, Some((edit, gesture))) => tools.draft.apply(&edit, gesture),
        _ => Ok(()),
    }
}

pub fn labelled(ui: &mut Ui, label: &str, add: impl FnOnce(&mut Ui)) {
    ui.horizontal(|ui| {
        let start = ui.cursor().left();
        ui.label(style::dim(label));
        ui.add_space((start + LABEL_POINTS - ui.cursor().left()).max(0.0));
        add(ui);
    });
}

pub fn typed_ids(typed: &str) -> Vec<String> {
    typed.split([',', ' ', '"']).filter(|id| !id.is_empty()).map(str::to_owned).collect()
}

/// Returns what was typed, once the field is left with something new in it.
pub fn text_field(ui: &mut Ui, name: &str, value: &str) -> Option<String> {
    let id = egui::Id::unique(("field", name, value));
    let mut typed = ui.data(|data| data.get_temp(id)).unwrap_or_else(|| value.to_owned());
    let field =
        ui.add(egui::TextEdit::singleline(&mut typed).id(id).margin(egui::vec2(6.0, 3.0)).desired_width(f32::INFINITY));
    ui.data_mut(|data| data.remove::<String>(id));
    if field.has_focus() {
        ui.data_mut(|data| data.insert_temp(id, typed.clone()));
    }
    let is_cancelled = ui.input(|input| input.key_pressed(egui::Key::Escape));
    (field.lost_focus() && typed != value && !is_cancelled).then_some(typed)
}

/// Shows a dash where the lines differ.
fn number(ui: &mut Ui, drag: &DragRange, values: impl Iterator<Item = f32>) -> Option<(f32, Option<egui::Id>)> {
    let values: Vec<f32> = values.collect();
    let (before, differ) = (*values.first()?, values.iter().any(|value| *value != values[0]));
    let mut value = before;
    let field = DragValue::new(&mut value).range(drag.range.clone()).clamp_existing_to_range(false).speed(drag.speed);
    let field = field.update_while_editing(false).max_decimals(if drag.whole { 0 } else { 2 });
    let field = field.custom_formatter(|value, _| if differ { "–".into() } else { format_number(value as f32) });
    let field =
        field.custom_parser(|typed| typed.trim().replace(',', ".").parse().ok().filter(|it: &f64| it.is_finite()));
    let response = ui.add_sized([NUMBER_POINTS, 22.0], field.suffix(if differ { "" } else { drag.unit }));
    let value = if drag.whole { value.round() } else { rounded(value) };
    let has_changed = response.changed() && (differ || value != rounded(before));
    has_changed.then(|| (value, response.dragged().then_some(response.id)))
}

pub fn field_row(ui: &mut Ui, FieldSpec(key, kind): &FieldSpec, lines: &[&PlacementText], change: &mut Change) {
    let name = key.rsplit('.').next().unwrap_or(key);
    match kind {
        FieldKind::Number(drag, default) => labelled(ui, name, |ui| {
            let values = lines.iter().map(|line| line.get(key).or(*default).unwrap_or_default());
            if let Some((value, gesture)) = number(ui, drag, values) {
                *change = Some((ChunkEdit::Set(key, (Some(value) != *default).then(|| format_number(value))), gesture));
            }
        }),
        FieldKind::Pair(drag) => labelled(ui, name, |ui| {
            for axis in [0, 1] {
                if let Some((value, gesture)) = number(ui, drag, lines.iter().map(|line| line.pair(key)[axis])) {
                    *change = Some((ChunkEdit::SetAxis(key, axis, value), gesture));
                }
            }
        }),
        FieldKind::Flag(default) => {
            let count = lines.iter().filter(|line| line.get(key).unwrap_or(*default)).count();
            let mut on = count == lines.len();
            let differ = count > 0 && !on;
            if ui.add(egui::Checkbox::new(&mut on, RichText::new(name)).indeterminate(differ)).changed() {
                *change = Some((ChunkEdit::Set(key, (on != *default).then(|| on.to_string())), None));
            }
        }
    }
}
