//! The game's theme, with tighter spacing.

use super::icons::Icon;
use crate::content::DefinitionType;
use crate::ui::theme;
use egui::{Color32, Frame, Margin, RichText, Stroke, Ui, vec2};

const PLATE: Color32 = Color32::from_rgb(11, 15, 28);
const EDGE: Color32 = Color32::from_rgb(42, 54, 84);
/// Of x, y and z.
pub const AXES: [Color32; 3] =
    [Color32::from_rgb(255, 92, 92), Color32::from_rgb(128, 232, 96), Color32::from_rgb(92, 156, 255)];

pub fn apply_style(context: &egui::Context) {
    theme::apply(context);
    context.options_mut(|options| {
        options.zoom_with_keyboard = false;
        // A slow frame must not turn a click into a drag.
        options.input_options.max_click_duration = f64::INFINITY;
    });
    context.all_styles_mut(|style| {
        style.override_font_id = Some(theme::regular(14.0));
        style.scroll_animation = egui::style::ScrollAnimation::none();
        (style.spacing.button_padding, style.spacing.interact_size) = (vec2(8.0, 3.0), vec2(52.0, 22.0));
        (style.spacing.scroll, style.spacing.combo_height) = (egui::style::ScrollStyle::thin(), 520.0);
        let visuals = &mut style.visuals;
        (visuals.window_fill, visuals.window_stroke) = (PLATE, Stroke::new(1.0, EDGE));
        visuals.extreme_bg_color = Color32::from_rgb(4, 6, 14);
        visuals.weak_text_color = Some(theme::DIM.gamma_multiply(0.7));
        visuals.selection.bg_fill = Color32::from_rgb(104, 68, 16);
        visuals.selection.stroke = Stroke::new(1.0, theme::AMBER);
        // A blinking cursor would have the world drawn again twice a second.
        visuals.text_cursor.blink = false;
        let widgets = &mut visuals.widgets;
        widgets.noninteractive.bg_stroke = Stroke::new(1.0, EDGE);
        for (widget, fill, edge) in [
            (&mut widgets.inactive, Color32::from_rgb(28, 37, 62), Stroke::NONE),
            (&mut widgets.hovered, EDGE, Stroke::new(1.0, theme::CYAN)),
            (&mut widgets.active, EDGE, Stroke::new(1.0, theme::AMBER)),
            (&mut widgets.open, EDGE, Stroke::NONE),
        ] {
            (widget.bg_fill, widget.weak_bg_fill, widget.bg_stroke) = (fill, fill, edge);
            (widget.fg_stroke.color, widget.expansion) = (theme::INK, 0.0);
        }
    });
}

pub fn bar() -> Frame {
    Frame::NONE.fill(PLATE).inner_margin(Margin::symmetric(10, 6))
}

pub fn side() -> Frame {
    Frame::NONE.fill(PLATE).inner_margin(10)
}

pub fn dim(words: impl Into<String>) -> RichText {
    RichText::new(words).font(theme::regular(13.0)).color(theme::DIM)
}

pub fn counted(count: usize, what: &str) -> String {
    format!("{count} {what}{}", if count == 1 { "" } else { "s" })
}

pub fn title(ui: &mut Ui, words: &str) {
    ui.add(egui::Label::new(RichText::new(words).font(theme::bold(19.0))).truncate());
}

pub fn heading(ui: &mut Ui, words: &str) {
    ui.add_space(6.0);
    ui.label(RichText::new(words.to_uppercase()).font(theme::bold(12.0)).color(theme::CYAN));
}

/// A line of a list, as wide as the list, with a note at its right.
pub fn row(ui: &mut Ui, selected: bool, words: &str, note: &str) -> egui::Response {
    let button = egui::Button::selectable(selected, words).right_text(dim(note)).truncate();
    ui.add(button.min_size(vec2(ui.available_width(), 0.0)))
}

/// A one-line text field, as wide as its panel.
pub fn text_box(ui: &mut Ui, text: &mut String, hint: &str) -> egui::Response {
    ui.add(egui::TextEdit::singleline(text).hint_text(hint).margin(vec2(6.0, 4.0)).desired_width(f32::INFINITY))
}

/// A button for a list that drops down, as wide as there is room for.
pub fn drop_down(ui: &mut Ui, words: &str) -> egui::Response {
    let button = egui::Button::new(words).right_text("   ").truncate();
    let button = ui.add_sized([ui.available_width(), ui.spacing().interact_size.y], button);
    Icon::Down.paint(ui.painter(), button.rect.right_center() - vec2(11.0, 0.0), theme::INK);
    button
}

/// Drops down from a button. Returns the kind that was picked.
pub fn kind_picker(button: &egui::Response, current: &DefinitionType) -> Option<&'static DefinitionType> {
    let list = |ui: &mut Ui| {
        ui.set_width(button.rect.width().min(200.0));
        ui.spacing_mut().item_spacing.y = 1.0;
        let is_picked = |kind: &&DefinitionType| {
            row(ui, kind.name == current.name, kind.name, "").on_hover_text(kind.meaning.trim()).clicked()
        };
        DefinitionType::all().iter().filter(is_picked).last()
    };
    egui::Popup::menu(button).show(list)?.inner
}

/// Words on a dark plate, to be read over the picture.
pub fn plate(painter: &egui::Painter, at: egui::Pos2, anchor: egui::Align2, words: &str, colour: Color32) {
    let room = painter.clip_rect().shrink(10.0);
    let words = painter.layout(words.into(), theme::regular(13.0), colour, room.width());
    let area = anchor.anchor_size(at, words.size());
    let area = area.translate(vec2((room.right() - area.right()).min(0.0), 0.0));
    painter.rect_filled(area.expand2(vec2(8.0, 3.0)), 3.0, theme::PANEL);
    painter.galley(area.min, words, colour);
}

pub fn shortened(words: &str, letters: usize) -> String {
    words.char_indices().nth(letters).map_or(words.into(), |(end, _)| format!("{}…", words[..end].trim_end()))
}

/// Every word of the search is in `words`, whatever its case.
pub fn matches(search: &str, words: &str) -> bool {
    let words = words.to_lowercase();
    search.to_lowercase().split_whitespace().all(|word| words.contains(word))
}

/// True if it was changed.
pub fn choice<T: PartialEq + Clone>(
    ui: &mut Ui,
    name: &str,
    width: f32,
    value: &mut T,
    choices: impl IntoIterator<Item = (T, String)>,
) -> bool {
    let (choices, before): (Vec<_>, _) = (choices.into_iter().collect(), value.clone());
    let shown = choices.iter().find(|(choice, _)| choice == value).map(|(_, words)| words.clone()).unwrap_or_default();
    egui::ComboBox::from_id_salt(name).width(width).selected_text(shown).show_ui(ui, |ui| {
        choices.into_iter().for_each(|(choice, words)| drop(ui.selectable_value(value, choice, words)));
    });
    *value != before
}

/// A hint that names Ctrl, as this system's keyboard has it.
pub fn keys(hint: &str) -> String {
    hint.replace("Ctrl", if cfg!(target_os = "macos") { "Cmd" } else { "Ctrl" })
}

/// The top of a side panel, which starts with a share of its height and can be resized.
pub fn list_panel<T>(ui: &mut Ui, name: &str, share: f32, add: impl FnOnce(&mut Ui) -> T) -> T {
    let (height, frame) =
        (ui.available_height().max(100.0), Frame::NONE.inner_margin(Margin { bottom: 4, ..Margin::ZERO }));
    let panel = egui::Panel::top(name).frame(frame).resizable(true).default_size(height * share);
    let shown = panel.size_range(60.0..=height * 0.7).show(ui, add).inner;
    ui.add_space(6.0);
    shown
}
