//! The profiler: a graph for each stage, and the counts of the report.

use super::prelude::*;

const ROW: f32 = 27.0;
const COUNT_ROW: f32 = 15.0;
const WIDTH: f32 = 400.0;

pub struct Profile {
    /// Each stage's latest times in microseconds, oldest first.
    pub phases: Vec<(String, Vec<f32>)>,
    pub counts: Vec<(&'static str, u64)>,
}

impl Profile {
    pub(super) fn draw(&self, painter: &Painter, screen: Rect) {
        let height = (self.phases.len() + 1) as f32 * ROW + self.counts.len().div_ceil(2) as f32 * COUNT_ROW + 12.0;
        let card = Rect::from_min_size(screen.right_top() + vec2(-MARGIN - WIDTH, 90.0), vec2(WIDTH, height));
        painter.rect_filled(card, 2.0, PANEL.to_opaque());
        let cell = |x: f32, row: f32, anchor, text: &str, colour| {
            painter.text(card.min + vec2(x, (row + 0.5) * ROW), anchor, text, regular(13.0), colour)
        };
        cell(130.0, 0.0, Align2::RIGHT_CENTER, "mean µs", DIM);
        cell(185.0, 0.0, Align2::RIGHT_CENTER, "max", DIM);
        for (row, (name, times)) in (1..).map(|row| row as f32).zip(&self.phases) {
            let (mean, max) =
                (times.iter().sum::<f32>() / times.len().max(1) as f32, times.iter().copied().fold(1.0, f32::max));
            cell(10.0, row, Align2::LEFT_CENTER, name, INK);
            cell(130.0, row, Align2::RIGHT_CENTER, &number(mean as u64), AMBER);
            cell(185.0, row, Align2::RIGHT_CENTER, &number(max as u64), DIM);
            let graph = Rect::from_min_size(card.min + vec2(195.0, row * ROW + 2.0), vec2(WIDTH - 205.0, ROW - 4.0));
            let point =
                |(nth, time): (usize, &f32)| graph.lerp_inside(vec2(nth as f32 / times.len() as f32, 1.0 - time / max));
            painter.rect_filled(graph, 0.0, PANEL);
            painter.add(Shape::line(times.iter().enumerate().map(point).collect(), Stroke::new(1.0, CYAN)));
        }
        for (nth, (name, count)) in self.counts.iter().enumerate() {
            let top = (self.phases.len() + 1) as f32 * ROW + 4.0 + (nth / 2) as f32 * COUNT_ROW;
            let left = card.min + vec2(10.0 + (nth % 2) as f32 * WIDTH / 2.0, top);
            painter.text(left, Align2::LEFT_TOP, name, regular(12.0), DIM);
            painter.text(left + vec2(WIDTH / 2.0 - 20.0, 0.0), Align2::RIGHT_TOP, number(*count), bold(12.0), INK);
        }
    }
}
