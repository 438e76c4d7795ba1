//! A list that drops down from a button, and can be searched.

use super::style;
use crate::editor::prelude::*;

/// Returns the one that was picked. Enter picks what is typed in full, or else the first match.
pub fn id_picker(button: &egui::Response, current: &str, all: impl FnOnce() -> Vec<String>) -> Option<String> {
    let memory = button.id.with("search");
    let popup = egui::Popup::menu(button).close_behavior(egui::PopupCloseBehavior::CloseOnClickOutside);
    let list = |ui: &mut Ui| {
        ui.set_width(button.rect.width().max(260.0));
        let mut search: String =
            ui.data(|data| data.get_temp(memory)).filter(|_| !button.clicked()).unwrap_or_default();
        let is_entered = ui.input(|input| input.key_pressed(Key::Enter)) && !button.clicked();
        style::text_box(ui, &mut search, "Search").accessible_name("Search the choices").request_focus();
        ui.data_mut(|data| data.insert_temp(memory, search.clone()));
        let mut found = all();
        found.retain(|it| style::matches(&search, it));
        let first = found.iter().find(|it| *it == search.trim()).or(found.first());
        let mut picked = first.filter(|_| is_entered).cloned();
        ui.spacing_mut().item_spacing.y = 1.0;
        let height = ui.spacing().interact_size.y;
        let scroll = egui::ScrollArea::vertical().max_height(320.0).min_scrolled_height(320.0);
        scroll.show_rows(ui, height, found.len(), |ui, shown| {
            let clicked = found[shown].iter().filter(|it| style::row(ui, *it == current, it, "").clicked());
            picked = clicked.last().cloned().or(picked.take());
        });
        if found.is_empty() {
            ui.label(style::dim("Nothing matches."));
        }
        picked.inspect(|_| ui.close())
    };
    popup.show(list)?.inner
}
