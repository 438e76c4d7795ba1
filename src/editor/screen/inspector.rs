//! The fields of the selected lines, named as they are in the file. A change is made to all of them.

use super::knobs::{self, Kind, Knob, Scale};
use super::style;
use crate::content::PrefabId;
use crate::editor::bench::Bench;
use crate::editor::edit::Edit;
use crate::editor::text::{Line, rounded, short};
use crate::ui::theme;
use anyhow::Result;
use egui::{DragValue, RichText, Ui};

const LABEL_POINTS: f32 = 76.0;
const NUMBER_POINTS: f32 = 76.0;

/// An edit, and the widget whose drag it is part of.
type Change = Option<(Edit, Option<egui::Id>)>;

pub fn show(ui: &mut Ui, bench: &mut Bench) -> Result<()> {
    let (lines, layout) = (bench.draft.selected().collect::<Vec<_>>(), &bench.draft.layout);
    let (Some(first), mut change) = (lines.first(), None) else { return Ok(()) };
    ui.spacing_mut().item_spacing.y = 3.0;
    style::heading(
        ui,
        &if lines.len() == 1 { "The selected line".into() } else { format!("{} selected lines", lines.len()) },
    );
    let prefabs = first.prefabs();
    if lines.iter().all(|line| line.prefabs() == prefabs) {
        labelled(ui, if prefabs.len() == 1 { "prefab" } else { "one_of" }, |ui| {
            let ids =
                |typed: String| typed.split([',', ' ', '"']).filter(|id| !id.is_empty()).map(str::to_owned).collect();
            change = text_field(ui, "prefabs", &prefabs.join(", ")).map(|typed| (Edit::SetPrefabs(ids(typed)), None));
        });
    }
    let is_building =
        |id: &String| PrefabId::named(&layout.catalog, id).is_some_and(|id| layout.catalog[id].building.is_some());
    let of_buildings =
        knobs::OF_BUILDINGS.iter().filter(|_| lines.iter().all(|line| line.prefabs().iter().all(is_building)));
    knobs::OWN.iter().chain(of_buildings).for_each(|knob| turn(ui, knob, &lines, &mut change));
    ui.horizontal(|ui| knobs::FLAGS.iter().for_each(|knob| turn(ui, knob, &lines, &mut change)));
    if bench.draft.selection.iter().any(|line| layout.unreachable.contains(line)) {
        ui.label(style::dim("The tug can never touch this, so it need not be collidable.").color(theme::CYAN));
    }
    ui.horizontal(|ui| {
        ui.spacing_mut().button_padding.x = 6.0;
        for (key, fresh, _) in knobs::GROUPS {
            let on = lines.iter().all(|line| line.has(key));
            if ui.add(egui::Button::new(key).selected(on)).clicked() {
                change = Some((Edit::Set(key, (!on).then(|| fresh.into())), None));
            }
        }
    });
    for (key, _, group) in knobs::GROUPS.iter().filter(|(key, ..)| lines.iter().all(|line| line.has(key))) {
        style::heading(ui, key);
        group.iter().for_each(|knob| turn(ui, knob, &lines, &mut change));
    }
    ui.add_space(6.0);
    let actions = [("Turn", "R, or Shift+R to go back"), ("Duplicate", "Ctrl+D"), ("Delete", "Delete")];
    match (
        ui.horizontal(|ui| actions.map(|(name, key)| ui.button(name).on_hover_text(style::keys(key)).clicked())).inner,
        change,
    ) {
        ([true, ..], _) => bench.rotate(1.0),
        ([_, true, _], _) => bench.duplicate(),
        ([.., true], _) => bench.draft.apply(&Edit::Delete, None),
        (_, Some((edit, gesture))) => bench.draft.apply(&edit, gesture),
        _ => Ok(()),
    }
}

fn labelled(ui: &mut Ui, label: &str, add: impl FnOnce(&mut Ui)) {
    ui.horizontal(|ui| {
        let start = ui.cursor().left();
        ui.label(style::dim(label));
        ui.add_space((start + LABEL_POINTS - ui.cursor().left()).max(0.0));
        add(ui);
    });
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
    Some(typed)
        .filter(|typed| field.lost_focus() && typed != value && !ui.input(|it| it.key_pressed(egui::Key::Escape)))
}

/// Shows a dash where the lines differ.
fn number(ui: &mut Ui, scale: &Scale, values: impl Iterator<Item = f32>) -> Option<(f32, Option<egui::Id>)> {
    let values: Vec<f32> = values.collect();
    let (before, differ) = (*values.first()?, values.iter().any(|value| *value != values[0]));
    let mut value = before;
    let field = DragValue::new(&mut value).range(scale.range.clone()).clamp_existing_to_range(false).speed(scale.speed);
    let field = field.update_while_editing(false).max_decimals(if scale.whole { 0 } else { 2 });
    let field = field.custom_formatter(|value, _| if differ { "–".into() } else { short(value as f32) });
    let field =
        field.custom_parser(|typed| typed.trim().replace(',', ".").parse().ok().filter(|it: &f64| it.is_finite()));
    let response = ui.add_sized([NUMBER_POINTS, 22.0], field.suffix(if differ { "" } else { scale.unit }));
    let value = if scale.whole { value.round() } else { rounded(value) };
    (response.changed() && (differ || value != rounded(before)))
        .then(|| (value, response.dragged().then_some(response.id)))
}

fn turn(ui: &mut Ui, Knob(key, kind): &Knob, lines: &[&Line], change: &mut Change) {
    let name = key.rsplit('.').next().unwrap_or(key);
    match kind {
        Kind::Number(scale, default) => labelled(ui, name, |ui| {
            let values = lines.iter().map(|line| line.get(key).or(*default).unwrap_or_default());
            if let Some((value, gesture)) = number(ui, scale, values) {
                *change = Some((Edit::Set(key, (Some(value) != *default).then(|| short(value))), gesture));
            }
        }),
        Kind::Pair(scale) => labelled(ui, name, |ui| {
            for axis in [0, 1] {
                if let Some((value, gesture)) = number(ui, scale, lines.iter().map(|line| line.pair(key)[axis])) {
                    *change = Some((Edit::SetAxis(key, axis, value), gesture));
                }
            }
        }),
        Kind::Flag(default) => {
            let count = lines.iter().filter(|line| line.get(key).unwrap_or(*default)).count();
            let mut on = count == lines.len();
            let differ = count > 0 && !on;
            if ui.add(egui::Checkbox::new(&mut on, RichText::new(name)).indeterminate(differ)).changed() {
                *change = Some((Edit::Set(key, (on != *default).then(|| on.to_string())), None));
            }
        }
    }
}
