//! Draws a menu's headings, rows and cards, with text that shrinks to fit.

use super::menu_icons::MenuIcon;
use crate::ui::prelude::*;

/// A page takes the middle of a picture that is larger than this, in points.
const MAX_SIZE: Vec2 = vec2(1280.0, 720.0);
const SIDE_MARGIN: f32 = 64.0;
const HEADING_HEIGHT: f32 = 88.0;

/// Under the page's body: its hints, and then two lines for a notice.
const FOOTER_HEIGHT: f32 = 96.0;

pub const ROW: f32 = 46.0;
pub const ROW_WIDTH: f32 = 360.0;

/// Text that does not fit shrinks to this share of its size, and is then cut short.
const MIN_TEXT_SCALE: f32 = 0.7;

pub struct MenuPainter<'a> {
    pub ui: &'a mut Ui,
    pub painter: Painter,
    pub sim: &'a Sim,
    pub catalog: &'a Catalog,
    pub controls: &'a ControlNames,
    pub selected: &'a mut usize,
    pub heading: Rect,
    pub body: Rect,
}

impl<'a> MenuPainter<'a> {
    pub fn new(ui: &'a mut Ui, rect: Rect, sim: &'a Sim, controls: &'a ControlNames, selected: &'a mut usize) -> Self {
        let page = Rect::from_center_size(rect.center(), rect.size().min(MAX_SIZE)).shrink2(vec2(SIDE_MARGIN, 0.0));
        let top = page.top() + egui::remap_clamp(page.height(), 600.0..=MAX_SIZE.y, 24.0..=56.0);
        let heading = page.with_min_y(top).with_max_y(top + HEADING_HEIGHT);
        let body = page.with_min_y(heading.bottom()).with_max_y(page.bottom() - FOOTER_HEIGHT);
        let (painter, catalog) = (ui.painter().clone(), sim.catalog());
        MenuPainter { ui, painter, sim, catalog, controls, selected, heading, body }
    }

    pub fn tr(&self, key: &'static str) -> &'a str {
        self.catalog.tr(key)
    }

    /// On one line, at the `anchor` of `rect`. Returns its area.
    pub fn line(&self, rect: Rect, anchor: Align2, text: &str, font: FontId, colour: Color32) -> Rect {
        let wanted = self.painter.layout_no_wrap(text.to_owned(), font.clone(), colour).size().x;
        let share = if wanted > rect.width() { (rect.width() / wanted * 0.97).max(MIN_TEXT_SCALE) } else { 1.0 };
        let mut job = LayoutJob::simple_singleline(text.to_owned(), FontId { size: font.size * share, ..font }, colour);
        job.wrap = TextWrapping::truncate_at_width(rect.width());
        let laid_out = self.painter.layout_job(job);
        let area = anchor.align_size_within_rect(laid_out.size(), rect);
        self.painter.galley(area.min, laid_out, colour);
        area
    }

    /// Wrapped, from the top of `rect`. Returns its bottom.
    pub fn paragraph(&self, rect: Rect, text: &str, points: f32, colour: Color32) -> f32 {
        let lay_out = |points: f32, max_rows| {
            let mut job = LayoutJob::simple(text.to_owned(), regular(points), colour, rect.width());
            (job.wrap.max_rows, job.sections[0].format.line_height) = (max_rows, Some(points * 1.35));
            self.painter.layout_job(job)
        };
        let smaller = points * 0.8;
        let whole = Some(lay_out(points, usize::MAX)).filter(|it| it.size().y <= rect.height());
        let laid_out = whole.unwrap_or_else(|| lay_out(smaller, ((rect.height() / (smaller * 1.35)) as usize).max(1)));
        self.painter.galley(rect.min, laid_out.clone(), colour);
        rect.top() + laid_out.size().y
    }

    pub fn draw_heading(&self, heading: &str, colour: Color32, line: &str) {
        let rect = self.heading.with_max_y(self.heading.top() + 46.0);
        let title = self.line(rect, Align2::LEFT_CENTER, heading, bold(42.0), colour);
        let rule =
            Rect::from_x_y_ranges(title.right() + 22.0..=rect.right(), rect.center().y + 2.0..=rect.center().y + 3.5);
        if rule.is_positive() {
            shapes::gradient(&self.painter, rule, [AMBER.gamma_multiply(0.8), Color32::TRANSPARENT]);
        }
        self.line(self.heading.with_min_y(rect.bottom() + 2.0), Align2::LEFT_TOP, line, regular(17.0), AMBER);
    }

    /// `name` must be unique on the page.
    pub fn sense(&self, area: Rect, name: impl std::hash::Hash + std::fmt::Debug, sense: Sense) -> Response {
        self.ui.interact(area, self.ui.scope_id().with(name), sense)
    }

    /// The pointer has just moved over `area`. One at rest leaves the selection to the keys.
    pub fn is_pointed_at(&self, area: Rect) -> bool {
        let is_moving =
            self.ui.input(|it| it.pointer.delta() != Vec2::ZERO && !it.pointer.any_down() || it.pointer.any_pressed());
        is_moving && self.ui.rect_contains_pointer(area)
    }

    /// The background of the `nth` choice.
    pub fn row(&mut self, area: Rect, nth: usize) -> Response {
        if self.is_pointed_at(area) {
            *self.selected = nth;
        }
        if nth == *self.selected {
            let panel = area.shrink2(vec2(0.0, 2.0));
            shapes::gradient(&self.painter, panel, [AMBER.gamma_multiply(0.3), AMBER.gamma_multiply(0.02)]);
            self.painter.rect_filled(panel.with_max_x(area.left() + 4.0), 0.0, AMBER);
        }
        self.sense(area, nth, Sense::CLICK)
    }

    /// A row with an icon and a label. True if it was clicked.
    pub fn button(&mut self, area: Rect, nth: usize, icon: MenuIcon, text: &str) -> bool {
        let response = self.row(area, nth);
        response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Button, true, text));
        let (colour, points) = (self.text_colour(nth), area.height().min(ROW) * 0.5);
        let centre = area.left_center() + vec2(30.0, 0.0);
        icon.draw(&self.painter, centre, points * 0.46, if nth == *self.selected { AMBER } else { DIM });
        self.line(area.with_min_x(area.left() + 56.0), Align2::LEFT_CENTER, text, bold(points), colour);
        response.clicked()
    }

    /// For the name in the `nth` row.
    pub fn text_colour(&self, nth: usize) -> Color32 {
        if nth == *self.selected { INK } else { DIM }
    }

    /// Draws a card, and returns the space inside it.
    pub fn card(&self, area: Rect) -> Rect {
        self.painter.add(shapes::panel(area, AMBER));
        area.shrink2(vec2(24.0, 18.0))
    }

    /// A key or button, at the `anchor` of `rect`. Returns its area.
    pub fn keycap(&self, rect: Rect, anchor: Align2, name: &str) -> Rect {
        let width = self.painter.layout_no_wrap(name.to_owned(), bold(13.0), INK).size().x + 14.0;
        let cap = anchor.align_size_within_rect(vec2(width.max(23.0).min(rect.width()), 22.0), rect);
        self.painter.add(shapes::keycap(cap));
        self.line(cap.shrink2(vec2(3.0, 0.0)), Align2::CENTER_CENTER, name, bold(13.0), INK);
        cap
    }

    /// Along the foot of the page: each control's slot, and the key of what it does.
    pub fn draw_hints(&self, hints: &[(&str, &'static str)]) {
        let mut rect = Rect::from_min_size(self.body.left_bottom() + vec2(0.0, 10.0), vec2(self.body.width(), 26.0));
        for (slot, key) in hints {
            let Some(name) = self.controls.name(slot).filter(|_| rect.width() > 60.0) else { continue };
            rect.min.x = self.keycap(rect, Align2::LEFT_CENTER, name).right() + 8.0;
            rect.min.x = self.line(rect, Align2::LEFT_CENTER, self.tr(key), regular(15.0), DIM).right() + 26.0;
        }
    }
}
