//! Catching up after time away: the progress bar, and then the summary.

use super::prelude::*;
use super::saves::duration;

const WIDTH: f32 = 840.0;

/// The summary's grid. What does not fit, being the smallest changes, is counted in its last cell.
const COLUMNS: usize = 3;
const ROWS: usize = 11;
const ROW: f32 = 25.0;

pub struct CatchUpProgress {
    pub done: Ticks,
    pub owed: Ticks,
    /// How each stock has changed, once it is over.
    pub changes: Option<Vec<(ResourceId, i64)>>,
}

impl CatchUpProgress {
    pub fn is_over(&self) -> bool {
        self.changes.is_some()
    }

    /// Returns its bottom.
    pub(super) fn draw(&self, menu: &MenuPainter) -> f32 {
        let (catalog, at) = (menu.catalog, menu.body.min);
        let [done, owed] = [self.done, self.owed].map(|ticks| duration(catalog, ticks));
        let key = match &self.changes {
            None => "menu.away.progress",
            Some(changes) if changes.is_empty() => "menu.away.unchanged",
            Some(_) => "menu.away.changed",
        };
        let text = catalog.tr_with(key, &[("done", &done), ("owed", &owed)]);
        let top = menu.paragraph(Rect::from_min_size(at, vec2(WIDTH, 46.0)), &text, 18.0, INK) + 14.0;
        let Some(changes) = &self.changes else {
            let bar = Rect::from_min_size(egui::pos2(at.x, top), vec2(WIDTH, 14.0));
            meter(&menu.painter, bar, self.done as f32 / self.owed.max(1) as f32, AMBER);
            return bar.bottom();
        };

        let shown = if changes.len() > COLUMNS * ROWS { COLUMNS * ROWS - 1 } else { changes.len() };
        let (rows, width) = (shown.div_ceil(COLUMNS).max(1), WIDTH / COLUMNS as f32);
        let cell = |nth: usize| {
            let corner = egui::pos2(at.x + (nth / rows) as f32 * width + 24.0, top + (nth % rows) as f32 * ROW);
            Rect::from_min_size(corner, vec2(width - 60.0, ROW))
        };
        for (nth, (resource, change)) in changes[..shown].iter().enumerate() {
            let Some(resource) = catalog.resources.get(resource.index()) else { continue };
            let (sign, colour) = if *change < 0 { ('-', RED) } else { ('+', GREEN) };
            let (rect, amount) = (cell(nth), format!("{sign}{}", number(change.unsigned_abs())));
            theme::resource_icon(&menu.painter, rect.left_center() - vec2(16.0, 0.0), 8.0, resource);
            let amount = menu.line(rect, Align2::RIGHT_CENTER, &amount, bold(17.0), colour);
            menu.line(rect.with_max_x(amount.left() - 6.0), Align2::LEFT_CENTER, &resource.name, regular(17.0), INK);
        }
        if shown < changes.len() {
            let more = catalog.tr_with("menu.away.more", &[("count", &(changes.len() - shown))]);
            menu.line(cell(shown), Align2::LEFT_CENTER, &more, regular(17.0), DIM);
        }
        top + shown.div_ceil(COLUMNS) as f32 * ROW
    }
}
