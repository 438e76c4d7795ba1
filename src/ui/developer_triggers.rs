//! The developer tools' list of triggers: what fired and why, and what the others wait for.

use super::prelude::*;
use crate::sim::Scope;

const HEIGHT: f32 = 230.0;

/// Only what has `search` in its id is shown.
pub(super) fn draw(ui: &mut Ui, sim: &Sim, search: &str) {
    let (triggers, search) = (sim.triggers(), search.trim().to_lowercase());
    let is_wanted = |id: &str| id.to_lowercase().contains(&search);
    let list = egui::ScrollArea::vertical().id_salt("triggers").auto_shrink(false);
    list.min_scrolled_height(HEIGHT).max_height(HEIGHT).show(ui, |ui| {
        ui.spacing_mut().interact_size.y = 0.0;
        let log = triggers.log.iter().filter(|it| is_wanted(&it.trigger.id)).map(|it| {
            let (verb, colour) = if it.has_fired { ("fired", GREEN) } else { ("held back", AMBER) };
            (format!("{} {} {verb}", clock(it.at.0), it.trigger.id), colour, it.why.clone())
        });
        let mut is_empty = section(ui, "Latest", log);
        let counters = triggers.counters.iter().filter(|(name, _)| is_wanted(name));
        is_empty &= section(ui, "Counters", counters.map(|(name, value)| (name.clone(), INK, value.to_string())));
        for scope in sim.active_scopes() {
            let (owner, list) = sim.triggers_of(sim.catalog(), scope);
            let kind = match scope {
                Scope::Scenario => "Scenario",
                Scope::Sector(_) => "Sector",
                Scope::Chunk(_) => "Chunk",
            };
            let rows = list.iter().filter(|it| is_wanted(&it.id)).map(|it| {
                let colour = if triggers.is_spent(scope, it) { DIM } else { INK };
                (it.id.clone(), colour, sim.trigger_status(scope, it))
            });
            is_empty &= section(ui, &format!("{kind} {owner}"), rows);
        }
        if is_empty {
            ui.label(RichText::new("No triggers here.").color(DIM));
        }
    });
}

/// Each row is a name, its colour and a note. True if there are none.
fn section(ui: &mut Ui, title: &str, rows: impl Iterator<Item = (String, Color32, String)>) -> bool {
    let mut rows = rows.peekable();
    let is_empty = rows.peek().is_none();
    if !is_empty {
        ui.label(RichText::new(title).font(bold(12.0)).color(CYAN));
    }
    for (name, colour, note) in rows {
        let mut job = LayoutJob::default();
        job.append(&name, 0.0, TextFormat::simple(regular(13.5), colour));
        job.append(&format!("  {note}"), 0.0, TextFormat::simple(regular(12.5), DIM));
        ui.add(egui::Label::new(job).wrap());
    }
    is_empty
}
