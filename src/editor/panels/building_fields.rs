//! The inspector's rows for the settings that a building starts with: `recipe`, `link` and `filter`.

use super::field_rows::{Change, field_row, labelled, text_field, typed_ids};
use super::field_specs;
use crate::content::Building;
use crate::editor::document::{ChunkEdit, text::*};
use crate::editor::prelude::*;

/// Shows those that all the `designs` have.
pub fn show(ui: &mut Ui, designs: &[&Building], lines: &[&PlacementText], change: &mut Change) {
    field_row(ui, &field_specs::LEVEL, lines, change);
    recipe(ui, designs, lines, change);
    if designs.iter().all(|design| design.relay.is_some()) {
        link(ui, lines, change);
        filter(ui, lines, change);
    }
}

fn recipe(ui: &mut Ui, designs: &[&Building], lines: &[&PlacementText], change: &mut Change) {
    let is_shared = |id: &&String| designs.iter().all(|design| design.alternatives.iter().any(|it| it.id == **id));
    let ids = designs.iter().take(1).flat_map(|design| &design.alternatives).map(|it| &it.id);
    let ids = Vec::from_iter(ids.filter(is_shared));
    if ids.is_empty() {
        return;
    }
    labelled(ui, "recipe", |ui| {
        ui.spacing_mut().button_padding.x = 6.0;
        ui.horizontal_wrapped(|ui| {
            for id in [None].into_iter().chain(ids.into_iter().map(Some)) {
                let is_chosen = lines.iter().all(|line| line.get::<String>("recipe").as_ref() == id);
                if ui.add(Button::new(id.map_or("(main)", String::as_str)).selected(is_chosen)).clicked() {
                    *change = Some((ChunkEdit::Set("recipe", id.map(|id| quoted(id))), None));
                }
            }
        });
    });
}

fn link(ui: &mut Ui, lines: &[&PlacementText], change: &mut Change) {
    let count = lines.iter().filter(|line| line.get::<(f32, f32)>("link").is_some()).count();
    let are_linked = count == lines.len();
    let mut on = are_linked;
    let checkbox = egui::Checkbox::new(&mut on, "linked").indeterminate(count > 0 && !are_linked);
    if ui.add(checkbox).on_hover_text("`link` is the way from this mast to the next, in metres").changed() {
        *change = Some((ChunkEdit::Set("link", on.then(|| field_specs::FIRST_LINK.into())), None));
    }
    if are_linked {
        field_row(ui, &field_specs::LINK, lines, change);
    }
}

fn filter(ui: &mut Ui, lines: &[&PlacementText], change: &mut Change) {
    let filters = Vec::from_iter(lines.iter().map(|line| line.get::<Vec<String>>("filter").unwrap_or_default()));
    let shared = filters.first().filter(|first| filters.iter().all(|other| other == *first));
    labelled(ui, "filter", |ui| {
        if let Some(typed) = text_field(ui, "filter", &shared.map_or("–".into(), |ids| ids.join(", "))) {
            let ids = Vec::from_iter(typed_ids(&typed).iter().map(|id| quoted(id)));
            *change =
                Some((ChunkEdit::Set("filter", (!ids.is_empty()).then(|| format!("[{}]", ids.join(", ")))), None));
        }
    });
}
