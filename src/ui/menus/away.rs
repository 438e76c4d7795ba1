//! Catching up after time away: the progress bar, and then the summary.

use crate::content::{Catalog, ResourceId};
use crate::math::{TICKS_PER_SECOND, Ticks};
use crate::ui::theme::{self, AMBER, DIM, GREEN, INK, RED, bold, number, regular, span, text};
use egui::{Align2, Painter, Pos2, Rect, vec2};

const WIDTH: f32 = 840.0;

/// The summary's grid. What does not fit, being the smallest changes, is counted in its last cell.
const COLUMNS: usize = 3;
const ROWS: usize = 11;
const ROW: f32 = 25.0;

pub struct Away {
    pub done: Ticks,
    pub owed: Ticks,
    /// How each stock has changed, once it is over.
    pub changes: Option<Vec<(ResourceId, i64)>>,
}

impl Away {
    pub fn is_over(&self) -> bool {
        self.changes.is_some()
    }

    /// Returns where it ends, downwards.
    pub(super) fn draw(&self, painter: &Painter, at: Pos2, catalog: &Catalog) -> f32 {
        let [done, owed] = [self.done, self.owed].map(|ticks| span((ticks / TICKS_PER_SECOND).into()));
        let Some(changes) = &self.changes else {
            let bar = Rect::from_min_size(at + vec2(0.0, 40.0), vec2(WIDTH, 22.0));
            theme::paragraph(
                painter,
                at,
                &format!("The factory is making up for your time away: {done} of {owed}"),
                WIDTH,
            );
            painter.rect_filled(bar.expand2(vec2(6.0, 4.0)).translate(vec2(4.0, 0.0)), 2.0, DIM.gamma_multiply(0.25));
            theme::gauge(painter, bar, 40, self.done as f32 / self.owed.max(1) as f32, AMBER);
            return bar.bottom();
        };
        let time = if self.done < self.owed { format!("{done} of your {owed} away") } else { done };
        let stock = if changes.is_empty() { "Your stock did not change." } else { "Your stock changed by:" };
        let top = theme::paragraph(painter, at, &format!("The factory ran for {time}. {stock}"), WIDTH) + 14.0;

        let shown = if changes.len() > COLUMNS * ROWS { COLUMNS * ROWS - 1 } else { changes.len() };
        let (rows, width) = (shown.div_ceil(COLUMNS).max(1), WIDTH / COLUMNS as f32);
        let cell = |nth: usize| egui::pos2(at.x + (nth / rows) as f32 * width, top + ((nth % rows) as f32 + 0.5) * ROW);
        for (nth, (resource, change)) in changes[..shown].iter().enumerate() {
            let Some(resource) = catalog.resources.get(resource.index()) else { continue };
            let (sign, colour) = if *change < 0 { ('-', RED) } else { ('+', GREEN) };
            let (left, amount) = (cell(nth), format!("{sign}{}", number(change.unsigned_abs())));
            theme::resource_icon(painter, left + vec2(8.0, 0.0), 8.0, resource);
            let amount =
                text(painter, left + vec2(width - 36.0, 0.0), Align2::RIGHT_CENTER, &amount, bold(17.0), colour);
            theme::clipped(
                painter,
                left + vec2(24.0, -10.0),
                &resource.name,
                regular(17.0),
                INK,
                amount.left() - left.x - 30.0,
            );
        }
        if shown < changes.len() {
            let more = format!("and {} more", changes.len() - shown);
            text(painter, cell(shown) + vec2(24.0, 0.0), Align2::LEFT_CENTER, &more, regular(17.0), DIM);
        }
        top + shown.div_ceil(COLUMNS) as f32 * ROW
    }
}
