//! The fields of the selected lines, named as they are in the file. A change is made to all of them.

use super::building_fields;
use super::field_rows::{field_row, labelled, text_field, typed_ids};
use super::field_specs;
use crate::editor::document::ChunkEdit;
use crate::editor::prelude::*;
use crate::editor::tools::ChunkTools;
use crate::editor::widgets::style;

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
