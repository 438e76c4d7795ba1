//! The widgets for single values. Each fills the width that it is given, and returns RON.

use super::layout::{ROW_POINTS, icon};
use crate::content::{NumberType, ValueType};
use crate::editor::document::text::{entries, is_balanced, parse, quoted, splice};
use crate::editor::document::{DefinitionKey, PackContent};
use crate::editor::prelude::*;
use crate::editor::widgets::{Icon, id_picker, style};
use egui::DragValue;
use std::cell::Cell;

/// Shown where several things are selected, and differ.
const MIXED: &str = "–";

pub enum Input {
    /// With the widget whose drag it is part of.
    Value(String, Option<egui::Id>),
    /// Show the definition that an id names.
    Open(DefinitionKey),
    /// Why what was typed was not taken.
    Refused(String),
}

pub struct Scalar<'a> {
    pub content: &'a PackContent,
    /// Its path, which is unique in the inspector.
    pub name: &'a str,
    /// `None` where the selected things differ.
    pub text: Option<&'a str>,
    pub shows_unit: bool,
    /// What it might be, for a text, a tag or a path.
    pub suggestions: Option<&'a dyn Fn() -> Vec<String>>,
}

fn typed(text: String) -> Input {
    Input::Value(text, None)
}

impl Scalar<'_> {
    pub fn show(&self, ui: &mut Ui, kind: &ValueType) -> Option<Input> {
        let words = self.text.map_or(Some(MIXED.into()), parse::<String>);
        let number = self.text.map_or(Some(0.0), parse::<f64>);
        match (kind, words, number) {
            (ValueType::Number(kind), _, Some(number)) => self.number(ui, kind, number),
            (ValueType::Bool, ..) => self.flag(ui),
            (ValueType::Word(words), ..) => self.word(ui, words),
            (ValueType::Colour, Some(hex), _) => self.colour(ui, &hex),
            (ValueType::Id(kind), Some(id), _) => self.id(ui, kind, &id),
            (ValueType::Text | ValueType::Tag | ValueType::Path, Some(words), _) => self.words(ui, &words),
            _ => self.plain_ron(ui),
        }
    }

    fn number(&self, ui: &mut Ui, kind: &NumberType, before: f64) -> Option<Input> {
        let unit = [("metres", " m"), ("degrees", "°"), ("seconds", " s"), ("m/s", " m/s"), ("hertz", " Hz")];
        let unit = unit.iter().find(|it| self.shows_unit && it.0 == kind.unit).map_or("", |it| it.1);
        let speed = match kind.range.end() - kind.range.start() {
            _ if kind.is_whole => (before.abs() * 0.01).max(0.1),
            _ if kind.unit.starts_with("degrees") => 1.0,
            ..=20.0 => 0.01,
            _ => (before.abs() * 0.005).max(0.05),
        };
        let (mut value, refusal) = (before, Cell::new(None));
        let field = DragValue::new(&mut value).range(kind.range.clone()).clamp_existing_to_range(false).speed(speed);
        let field = field.update_while_editing(false).max_decimals(if kind.is_whole { 0 } else { 2 });
        let field = field.custom_formatter(|value, _| self.text.map_or(MIXED.into(), |_| value.to_string()));
        let field = field.custom_parser(|it| typed_number(it).map_err(|why| refusal.set(Some(why))).ok());
        ui.spacing_mut().button_padding.x = 2.0;
        ui.spacing_mut().interact_size.x = ui.available_width();
        let response = ui.add_sized([ui.available_width(), ROW_POINTS], field.suffix(unit)).accessible_name(self.name);
        let value = if kind.is_whole { value.round() } else { (value * 1e6).round() / 1e6 } + 0.0;
        let has_changed = response.changed() && (self.text.is_none() || value != before);
        let changed = has_changed.then(|| Input::Value(value.to_string(), response.dragged().then_some(response.id)));
        changed.or(refusal.take().flatten().map(Input::Refused))
    }

    fn flag(&self, ui: &mut Ui) -> Option<Input> {
        let mut on = self.text == Some("true");
        let checkbox = egui::Checkbox::without_text(&mut on).indeterminate(self.text.is_none());
        let response = ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.add(checkbox)).inner;
        response.accessible_name(self.name).changed().then(|| typed(on.to_string()))
    }

    fn word(&self, ui: &mut Ui, words: &[(&str, &str)]) -> Option<Input> {
        let button = style::drop_down(ui, self.text.unwrap_or(MIXED)).accessible_name(self.name);
        let choose = |ui: &mut Ui| {
            ui.set_width(button.rect.width().max(120.0));
            let offered = |(word, meaning): &&(&str, &str)| {
                style::row(ui, self.text == Some(word), word, "").on_hover_text(meaning.trim()).clicked()
            };
            Vec::from_iter(words.iter().filter(offered)).pop().map(|(word, _)| typed(word.to_string()))
        };
        egui::Popup::menu(&button).show(choose)?.inner
    }

    fn colour(&self, ui: &mut Ui, hex: &str) -> Option<Input> {
        let [_, red, green, blue] = u32::from_str_radix(hex.trim_start_matches('#'), 16).unwrap_or(0).to_be_bytes();
        let mut bytes = [red, green, blue];
        let swatch = ui.color_edit_button_srgb(&mut bytes).accessible_name(format!("Pick {}", self.name));
        let picked = swatch.changed().then(|| {
            let gesture = ui.input(|input| input.pointer.primary_down()).then_some(swatch.id);
            Input::Value(format!("\"#{:02x}{:02x}{:02x}\"", bytes[0], bytes[1], bytes[2]), gesture)
        });
        let as_ron = |hex: String| typed(quoted(&format!("#{}", hex.trim().trim_start_matches('#'))));
        text_field(ui, self.name, hex).map(as_ron).or(picked)
    }

    fn id(&self, ui: &mut Ui, kind: &str, id: &str) -> Option<Input> {
        let opens = self.content.find(kind, id).is_some()
            && icon(ui, Icon::GoTo, &format!("Open {}", self.name)).on_hover_text("Go to this definition").clicked();
        let button = style::drop_down(ui, id).accessible_name(self.name);
        let picked = id_picker(&button, id, || self.content.ids(kind).map(String::from).collect());
        picked.map(|id| typed(quoted(&id))).or(opens.then(|| Input::Open(DefinitionKey::new(kind, id))))
    }

    fn words(&self, ui: &mut Ui, words: &str) -> Option<Input> {
        let picked = self
            .suggestions
            .and_then(|all| id_picker(&icon(ui, Icon::Down, &format!("Pick {}", self.name)), words, all));
        text_field(ui, self.name, words).or(picked).map(|words| typed(quoted(&words)))
    }

    /// For a value that is not of its type, or whose type has no widget.
    fn plain_ron(&self, ui: &mut Ui) -> Option<Input> {
        let list = format!("[{}\n]", text_field(ui, self.name, &splice::on_one_line(self.text.unwrap_or(MIXED)))?);
        let first = entries(&list).next().filter(|_| is_balanced(&list));
        first.map(|value| typed(splice::on_one_line(value)))
    }
}

/// A comma is a decimal point, unless it could also be grouping thousands. A field with nothing typed in it gives no reason.
fn typed_number(text: &str) -> Result<f64, Option<String>> {
    let text = text.trim();
    let number = text.replace(',', ".").parse().ok().filter(|it: &f64| it.is_finite());
    let number = number.ok_or_else(|| (!["", MIXED].contains(&text)).then(|| format!("`{text}` is not a number")))?;
    let groups_thousands = text.trim_start_matches(['+', '-']).split_once(',').is_some_and(|(whole, rest)| {
        let digits = rest.bytes().take_while(u8::is_ascii_digit).count();
        (1..=3).contains(&whole.len()) && !whole.starts_with('0') && digits == 3
    });
    if groups_thousands {
        let [large, small] = ["", "."].map(|mark| text.replace(',', mark));
        return Err(Some(format!("`{text}` is ambiguous: type {large} or {small}")));
    }
    Ok(number)
}

/// Returns what was typed, once the field is left with something new in it.
fn text_field(ui: &mut Ui, name: &str, value: &str) -> Option<String> {
    let id = ui.scope_id().with((name, value));
    let mut typed = ui.data(|data| data.get_temp(id)).unwrap_or_else(|| value.to_owned());
    let field = egui::TextEdit::singleline(&mut typed).id(id).margin(egui::vec2(6.0, 3.0));
    let field = ui.add_sized([ui.available_width(), ROW_POINTS], field.clip_text(true)).accessible_name(name);
    ui.data_mut(|data| data.remove::<String>(id));
    if field.has_focus() {
        ui.data_mut(|data| data.insert_temp(id, typed.clone()));
    }
    let is_cancelled = ui.input(|input| input.key_pressed(Key::Escape));
    let is_done = field.lost_focus() && typed != value && !is_cancelled;
    if value.len() > 20 && !field.has_focus() {
        field.on_hover_text(value);
    }
    is_done.then_some(typed)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_comma_is_a_decimal_point_only_where_it_cannot_group_thousands() {
        for (text, number) in
            [("1,5", 1.5), (" -0,125 ", -0.125), ("1234,567", 1234.567), ("1,0625", 1.0625), ("1.000", 1.0)]
        {
            assert_eq!(typed_number(text), Ok(number));
        }
        for text in ["1,000", "-12,500", "+999,999", "1,000,000", "1,000.5", "1.000,5", "1 000", "inf", "x"] {
            assert!(typed_number(text).unwrap_err().unwrap().contains(text));
        }
        assert_eq!(typed_number(MIXED), Err(None));
    }
}
