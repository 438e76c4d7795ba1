//! The explanation of whatever the pointer is over. Any part may offer one, and it is drawn last.

use super::shapes::opaque_panel;
use super::theme::{INK, regular};
use egui::{Painter, Pos2, Rect, Ui, Vec2, vec2};

const WIDTH: f32 = 280.0;
const PADDING: Vec2 = vec2(9.0, 6.0);

/// From the pointer, and from the edge of a panel, in points.
const OFFSET: Vec2 = vec2(16.0, 22.0);
const GAP: f32 = 6.0;

/// It goes beside a panel that is up to this wide, so as to hide none of it.
const SIDE_PANEL_WIDTH: f32 = 330.0;

fn id() -> egui::Id {
    egui::Id::unique("tooltip")
}

pub fn set(ui: &Ui, text: String) {
    ui.ctx().data_mut(|data| _ = data.insert_temp(id(), text));
}

/// Shows `text` while the pointer is over `area`.
pub fn offer(ui: &Ui, area: Rect, text: impl FnOnce() -> String) {
    if ui.ctx().pointer_latest_pos().is_some_and(|at| area.intersect(ui.clip_rect()).contains(at)) {
        set(ui, text());
    }
}

/// Draws the last that was offered in this frame, and returns its text.
pub fn draw<'a>(painter: &Painter, screen: Rect, mut panels: impl Iterator<Item = &'a Rect>) -> Option<String> {
    let text: String = painter.ctx().data_mut(|data| data.remove_temp(id()))?;
    let (pointer, words) =
        (painter.ctx().pointer_latest_pos()?, painter.layout(text.clone(), regular(13.5), INK, WIDTH));
    let size = words.size() + PADDING * 2.0;
    let corner = match panels.find(|it| it.contains(pointer) && it.width() <= SIDE_PANEL_WIDTH) {
        Some(panel) if panel.left() > screen.center().x => {
            Pos2::new(panel.left() - GAP - size.x, pointer.y - PADDING.y)
        }
        Some(panel) if panel.right() < screen.center().x => Pos2::new(panel.right() + GAP, pointer.y - PADDING.y),
        _ if pointer.y + OFFSET.y + size.y > screen.bottom() => pointer + vec2(OFFSET.x, -GAP - size.y),
        _ => pointer + OFFSET,
    };
    let area = Rect::from_min_size(corner.min(screen.max - size - Vec2::splat(GAP)).max(screen.min), size);
    painter.add(opaque_panel(area));
    painter.galley(area.min + PADDING, words, INK);
    Some(text)
}
