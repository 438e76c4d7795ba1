//! What the player has: the two pools, and the stock that is linked to where the tug is.

use super::{Page, Window, book, words};
use crate::sim::{JOULES_PER_KILOJOULE, Period, Sim, Subject};
use crate::ui::theme::{self, AMBER, CYAN, DIM, GREEN, INK, PANEL, RED, bold, regular};
use egui::{Align2, Painter, Rect, Sense, Ui, vec2};

const ROW: f32 = 18.0;
const COLUMN: f32 = 128.0;
const PADDING: f32 = 8.0;

/// In flight there is room for only this many resources, the earliest first.
const ROWS_IN_FLIGHT: usize = 6;
const ROWS_A_COLUMN: usize = 12;
const MOST_ROWS: usize = 44;

/// Draws it in the top right corner of `room`. Returns the card, and the place of each subject on it.
pub fn draw_stock(painter: &Painter, room: Rect, sim: &Sim, speed: u8) -> Option<(Rect, Vec<(Rect, Subject)>)> {
    let (factory, building) = (sim.factory(), sim.tug().build_view);
    let stocked = book::resources(sim).into_iter().map(|(_, resource)| (resource, sim.owned(resource)));
    // One that is being made keeps its row when it runs out, so that the others do not jump about.
    let is_made = |resource| factory.mean_rates(Subject::Goods(resource), Period::Minute)[0] > 0.0;
    let rows: Vec<_> = stocked
        .filter(|(resource, amount)| *amount > 0 || is_made(*resource))
        .take(if building { MOST_ROWS } else { ROWS_IN_FLIGHT })
        .collect();
    let pools = [(Subject::Power, factory.power()), (Subject::Fuel, factory.fuel())];
    let pools: Vec<_> = pools.into_iter().filter(|(_, pool)| pool.asked + pool.capacity > 0).collect();
    let notes = [
        (factory.points() > 0).then(|| (format!("{} points", theme::number(factory.points())), AMBER)),
        (factory.power().fed > 0 && !factory.is_day(&sim.tuning().factory))
            .then(|| ("In the planet's shadow".to_owned(), DIM)),
        (speed > 1 && !building).then(|| (format!("Factory at {speed}×"), CYAN)),
    ];
    let notes: Vec<_> = notes.into_iter().flatten().collect();
    let columns = if rows.len() > ROWS_A_COLUMN { 2 } else { 1 };
    let (width, deep) = ((COLUMN * columns as f32).max(168.0), rows.len().div_ceil(columns));
    let height = (deep + notes.len()) as f32 * ROW + pools.len() as f32 * ROW * 1.5;
    let card = Align2::RIGHT_TOP.anchor_size(room.right_top(), vec2(width, height) + vec2(PADDING, PADDING) * 2.0);
    if height == 0.0 {
        return None;
    }
    painter.rect_filled(card, 3.0, PANEL);
    let (mut top, mut places) = (card.min + vec2(PADDING, PADDING), Vec::new());
    for (subject, pool) in pools {
        let area = Rect::from_min_size(top, vec2(width, ROW * 1.5));
        let [_, used] = factory.history(subject, Period::Minute).last().unwrap_or_default();
        let (name, rate) = match subject {
            _ if used == 0.0 => (book::title(sim, subject), "none needed".to_owned()),
            Subject::Power => ("Power", words::kilo(used / JOULES_PER_KILOJOULE as f64, "W")),
            _ => ("Carriage", format!("{}/s", words::figure(used))),
        };
        let is_short = used > 0.0 && pool.satisfaction() < words::FULL_PACE;
        let (rate, colour) =
            if is_short { (format!("{:.0}% of {rate}", pool.satisfaction() * 100.0), RED) } else { (rate, INK) };
        painter.text(top + vec2(2.0, 0.0), Align2::LEFT_TOP, name, regular(13.0), DIM);
        painter.text(area.right_top() - vec2(6.0, 0.0), Align2::RIGHT_TOP, rate, bold(13.0), colour);
        let gauge = Rect::from_min_size(top + vec2(2.0, ROW - 1.0), vec2(width - 8.0, 4.0));
        painter.rect_filled(gauge, 1.0, super::widgets::WELL);
        let share = (pool.stored as f32 / pool.capacity.max(1) as f32).min(1.0);
        painter.rect_filled(
            gauge.with_max_x(gauge.left() + gauge.width() * share),
            1.0,
            if is_short { RED } else { GREEN },
        );
        places.push((area, subject));
        top.y += area.height();
    }
    for (words, colour) in notes {
        painter.text(top + vec2(2.0, 0.0), Align2::LEFT_TOP, words, bold(13.0), colour);
        top.y += ROW;
    }
    for (nth, (resource, amount)) in rows.into_iter().enumerate() {
        let size = vec2(width / columns as f32, ROW);
        let area = Rect::from_min_size(top + size * vec2((nth / deep) as f32, (nth % deep) as f32), size);
        let about = &sim.catalog()[resource];
        theme::resource_icon(painter, area.left_center() + vec2(8.0, 0.0), 5.5, about);
        let amount = painter.text(
            area.right_center() - vec2(6.0, 0.0),
            Align2::RIGHT_CENTER,
            words::figure(amount as f64),
            bold(13.0),
            INK,
        );
        let name = painter.with_clip_rect(area.with_max_x(amount.left() - 3.0));
        name.text(area.left_center() + vec2(18.0, 0.0), Align2::LEFT_CENTER, &about.name, regular(13.0), DIM);
        places.push((area, Subject::Goods(resource)));
    }
    Some((card, places))
}

impl Page<'_> {
    /// Each line opens its graph.
    pub(super) fn stock(&mut self, ui: &Ui, room: Rect) -> Option<Rect> {
        let (card, places) = draw_stock(ui.painter(), room, self.sim, self.tools.speed)?;
        for (nth, (area, subject)) in places.into_iter().enumerate() {
            let response = ui.interact(area, ui.scope_id().with(("stock", nth)), Sense::CLICK);
            if response.hovered() {
                let [made, used] = super::graphs::means(self.sim, subject, Period::Minute);
                let name = book::title(self.sim, subject);
                self.help =
                    Some(format!("{name}: {made} made and {used} used, over the last minute. Click for its graph"));
                ui.painter().rect_filled(area, 2.0, egui::Color32::from_white_alpha(12));
            }
            if response.clicked() {
                self.open_at(Window::Graphs, subject);
            }
        }
        Some(card)
    }
}
