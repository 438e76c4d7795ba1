//! Faults in content or shaders, shown over the game for as long as they last.

use super::prelude::*;

const PADDING: f32 = 12.0;
const GAP: f32 = 8.0;

pub struct ErrorPanel {
    pub heading: String,
    /// Each as plain text for a fixed-width font.
    pub faults: Vec<String>,
}

impl ErrorPanel {
    /// From the top of `rect`, with as many faults as fit. Returns its area.
    pub(super) fn draw(&self, painter: &Painter, rect: Rect) -> Rect {
        let inner = rect.shrink(PADDING);
        let mut lines = vec![painter.layout(self.heading.clone(), bold(16.0), RED, inner.width())];
        let mut height = lines[0].size().y;
        for (nth, fault) in self.faults.iter().enumerate() {
            let quoted = painter.layout(fault.clone(), FontId::monospace(13.0), INK, inner.width());
            let fits = nth == 0 || height + GAP + quoted.size().y <= inner.height();
            let rest = || format!("and {} more, which `ringbreaker check` lists", self.faults.len() - nth);
            let line = if fits { quoted } else { painter.layout(rest(), regular(14.0), DIM, inner.width()) };
            height += GAP + line.size().y;
            lines.push(line);
            if !fits {
                break;
            }
        }
        let panel = Rect::from_min_size(rect.min, vec2(rect.width(), height + PADDING * 2.0));
        painter.rect(panel, 3.0, PANEL.to_opaque(), Stroke::new(2.0, RED), StrokeKind::Inside);
        let mut at = inner.min;
        for line in lines {
            let below = line.size().y + GAP;
            painter.galley(at, line, INK);
            at.y += below;
        }
        panel
    }
}
