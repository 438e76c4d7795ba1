//! A list of choices that is longer than its space. Back follows it, and does not scroll.

use super::Choice;
use super::menu_icons::MenuIcon;
use super::menu_painter::{MenuPainter, ROW_WIDTH};
use crate::ui::prelude::*;

const BACK_HEIGHT: f32 = 42.0;
const BACK_GAP: f32 = 6.0;
const BAR_WIDTH: f32 = 22.0;

/// The index and the area of each row that is shown.
type Rows = Vec<(usize, Rect)>;

#[derive(Default)]
pub(super) struct Scroll {
    /// The first row shown. A touchpad leaves it between two.
    scrolled: f32,
    /// The selection that was last scrolled to.
    followed: usize,
}

impl Scroll {
    /// Lays `rows` out in `rect`, and draws its bar and Back. Returns those shown, and Back if it was clicked.
    pub fn lay_out(&mut self, menu: &mut MenuPainter, rect: Rect, rows: usize, height: f32) -> (Rows, Option<Choice>) {
        let most = (((rect.height() - BACK_HEIGHT - BACK_GAP) / height) as usize).max(1);
        let list = rect.with_max_y(rect.top() + height * rows.min(most) as f32);
        let bar = list.with_min_x(list.right() - BAR_WIDTH);
        let notches = |it: &egui::Event| if let egui::Event::MouseWheel { delta, .. } = it { delta.y } else { 0.0 };
        self.scrolled -= menu.ui.input(|input| input.events.iter().map(notches).sum::<f32>());
        if let Some(held) = menu.sense(bar, "bar", Sense::DRAG).interact_pointer_pos().filter(|_| rows > most) {
            self.scrolled = (held.y - bar.top()) / bar.height() * rows as f32 - most as f32 / 2.0;
        }
        let first = self.follow(menu.selected, rows, most);
        if rows > most {
            let track = bar.shrink2(vec2(BAR_WIDTH / 2.0 - 2.5, 2.0));
            let [from, to] = [first, first + most].map(|row| track.top() + track.height() * row as f32 / rows as f32);
            menu.painter.rect_filled(track, 2.0, TRACK);
            menu.painter.rect_filled(track.with_min_y(from).with_max_y(to), 2.0, AMBER);
        }
        let size = vec2(rect.width() - BAR_WIDTH, height);
        let back =
            Rect::from_min_size(list.left_bottom() + vec2(0.0, BACK_GAP), vec2(ROW_WIDTH.min(size.x), BACK_HEIGHT));
        let shown = (first..rows.min(first + most)).map(|nth| (nth, nth_row(rect.min, size, nth - first))).collect();
        (shown, menu.button(back, rows, MenuIcon::Back, menu.tr("menu.back")).then_some(Choice::Back))
    }

    /// Returns the first row to show.
    fn follow(&mut self, selected: &mut usize, rows: usize, most: usize) -> usize {
        if *selected != self.followed && *selected < rows {
            self.scrolled = self.scrolled.clamp((*selected + 1).saturating_sub(most) as f32, *selected as f32);
        }
        self.scrolled = self.scrolled.clamp(0.0, rows.saturating_sub(most) as f32);
        let first = self.scrolled.round() as usize;
        // The wheel takes the selection along, so that no key acts on a row that cannot be seen.
        if *selected < rows {
            *selected = (*selected).clamp(first, first + most - 1);
        }
        self.followed = *selected;
        first
    }
}
