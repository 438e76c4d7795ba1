//! The rows that the inspector is made of.

use super::field_specs::{DragRange, FieldKind, FieldSpec};
use crate::editor::document::{ChunkEdit, text::*};
use crate::editor::prelude::*;
use crate::editor::widgets::style;
use egui::DragValue;

const LABEL_POINTS: f32 = 76.0;
const NUMBER_POINTS: f32 = 76.0;

/// An edit, and the widget whose drag it is part of.
pub type Change = Option<(ChunkEdit, Option<egui::Id>)>;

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
