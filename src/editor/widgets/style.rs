//! The game's theme, with tighter spacing.

use crate::ui::theme;
use egui::{Color32, Frame, Margin, RichText, Stroke, Ui, vec2};

const PLATE: Color32 = Color32::from_rgb(11, 15, 28);
const EDGE: Color32 = Color32::from_rgb(42, 54, 84);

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
