//! How a row is laid out, and what its tooltip says.

use crate::content::{FieldType, ValueType};
use crate::editor::prelude::*;
use crate::editor::widgets::{Icon, style};
use egui::{Response, Sense, vec2};

pub const ROW_POINTS: f32 = 22.0;
const INDENT_POINTS: f32 = 10.0;
const ARROW_POINTS: f32 = 15.0;
const ICON_POINTS: f32 = 20.0;

/// The name at the start of a row.
pub struct RowLabel<'a> {
    pub name: &'a str,
    pub field: Option<&'a FieldType>,
    pub depth: usize,
    /// The definition itself writes it.
    pub is_own: bool,
    /// For a group, whether it is open.
    pub is_open: Option<bool>,
}

/// `add` fills the rest of the row from the right. Returns the label, which can be clicked.
pub fn row(ui: &mut Ui, label: RowLabel, add: impl FnOnce(&mut Ui)) -> Response {
    let (width, indent) = (ui.available_width(), label.depth as f32 * INDENT_POINTS);
    let whole = |ui: &mut Ui| {
        if label.is_open.is_some() {
            let band = ui.max_rect().with_min_x(ui.max_rect().left() + indent);
            ui.painter().rect_filled(band, 2.0, ui.visuals().widgets.inactive.bg_fill.gamma_multiply(0.55));
        }
        let size = vec2((width * 0.33).clamp(96.0, 200.0).max(indent + 64.0), ROW_POINTS);
        let (area, response) = ui.allocate_exact_size(size, Sense::click());
        let area = area.with_min_x(area.left() + indent);
        let colour = if label.is_own || response.hovered() { theme::INK } else { theme::DIM.gamma_multiply(0.85) };
        let painter = ui.painter_at(area);
        let arrow = label.is_open.map(|open| if open { Icon::Down } else { Icon::Right });
        arrow.into_iter().for_each(|it| it.paint(&painter, area.left_center() + vec2(7.0, 0.0), colour));
        let font = if label.is_own { theme::bold(13.0) } else { theme::regular(13.0) };
        let start = area.left_center() + vec2(arrow.map_or(2.0, |_| ARROW_POINTS), 0.0);
        painter.text(start, egui::Align2::LEFT_CENTER, label.name, font, colour);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.spacing_mut().item_spacing.x = 3.0;
            add(ui);
        });
        match label.field {
            Some(field) => response.on_hover_ui(|ui| explain(ui, field)),
            None => response,
        }
    };
    ui.allocate_ui_with_layout(vec2(width, ROW_POINTS), Layout::left_to_right(Align::Center), whole).inner
}

/// A small button. `name` is what it does, and to what.
pub fn icon(ui: &mut Ui, icon: Icon, name: &str) -> Response {
    let (area, response) = ui.allocate_exact_size(vec2(ICON_POINTS, ROW_POINTS), Sense::click());
    let is_lit = response.hovered() || response.has_focus();
    if is_lit {
        ui.painter().rect_filled(area, 3.0, ui.visuals().widgets.hovered.bg_fill);
    }
    icon.paint(ui.painter(), area.center(), if is_lit { theme::INK } else { theme::DIM });
    response.accessible_name(name)
}

/// Keeps the values in line where a row has no button.
pub fn skip_icon(ui: &mut Ui) {
    ui.allocate_space(vec2(ICON_POINTS, ROW_POINTS));
}

pub fn indented(ui: &mut Ui, depth: usize, add: impl FnOnce(&mut Ui)) {
    ui.horizontal(|ui| {
        ui.add_space(depth as f32 * INDENT_POINTS);
        add(ui);
    });
}

fn range_of(kind: &ValueType) -> Option<String> {
    match kind {
        ValueType::Number(it) => Some(format!("From {} to {} ({})", it.range.start(), it.range.end(), it.unit)),
        ValueType::Tuple(_, entry) | ValueType::List(entry) => range_of(entry),
        ValueType::Map(pair) => range_of(&pair[1]),
        ValueType::Id(kind) => Some(format!("The id of a definition: {kind}")),
        ValueType::Record(record) => Some(record.meaning.trim().into()),
        _ => None,
    }
}

pub fn explain(ui: &mut Ui, field: &FieldType) {
    ui.set_max_width(320.0);
    ui.label(RichText::new(field.name).font(theme::bold(14.0)).color(theme::CYAN));
    ui.label(field.meaning.trim());
    range_of(&field.value).into_iter().for_each(|range| drop(ui.label(style::dim(range))));
    ui.label(style::dim(field.default.as_ref().map_or("Required".into(), |default| format!("Default: {default}"))));
}
