//! The rows of one value: a single widget, a tuple of them, or a group that opens.

use super::layout::*;
use super::records::{Request, Rows};
use super::scalars::{Input, Scalar};
use crate::content::ValueType;
use crate::editor::document::text::{entries, splice};
use crate::editor::document::{FieldEdit, Operation, Step, Value};
use crate::editor::prelude::*;
use crate::editor::widgets::{Icon, style};

/// The one thing that all of them are.
fn shared<T: PartialEq>(mut all: impl Iterator<Item = T>) -> Option<T> {
    let first = all.next()?;
    all.all(|it| it == first).then_some(first)
}

fn summary(value: &Value, kind: &ValueType) -> String {
    let text = value.merged(kind).unwrap_or_default();
    let inner = text.get(1..text.len().saturating_sub(1)).unwrap_or_default();
    inner.chars().filter(|it| *it != '"').take(90).collect()
}

impl Rows<'_> {
    /// Its row, and those inside it if it is open. Returns its label.
    pub fn value(
        &mut self,
        ui: &mut Ui,
        label: RowLabel,
        kind: &ValueType,
        values: &[Value],
        buttons: impl FnOnce(&mut Self, &mut Ui),
    ) -> egui::Response {
        if !matches!(kind, ValueType::Record(_) | ValueType::List(_) | ValueType::Map(_)) {
            let texts = Vec::from_iter(values.iter().map(|it| it.text().unwrap_or_default()));
            return row(ui, label, |ui| {
                buttons(self, ui);
                self.scalars(ui, kind, &texts);
            });
        }
        let starts_open = label.field.is_some() && label.depth >= self.open_from;
        let (flag, is_alike) =
            (self.open_flag(&[]), values.len() == 1 || shared(values.iter().map(|it| it.merged(kind))).is_some());
        let is_open = !self.search.is_empty() || ui.data(|data| data.get_temp(flag)).unwrap_or(starts_open);
        let listed = match kind {
            ValueType::List(entry) if is_alike => values[0].entries(entry),
            // With `append`, a map starts empty.
            ValueType::Map(_) if is_alike && (values[0].is_own() || !values[0].appends) => {
                entries(values[0].text().unwrap_or_default()).map(Value::written).collect()
            }
            _ => Vec::new(),
        };
        let mut toggles = false;
        let label = row(ui, RowLabel { is_open: Some(is_open), ..label }, |ui| {
            buttons(self, ui);
            if is_alike && !matches!(kind, ValueType::Record(_)) && self.button(ui, Icon::Add, "Add to", "Add an entry")
            {
                self.add(ui, kind, &Vec::from_iter(listed.iter().map(|it| it.text().unwrap_or_default().to_owned())));
            }
            let words = match kind {
                _ if !is_alike => "They differ".into(),
                ValueType::List(entry) if entry.record().is_some() => format!("{} in the list", listed.len()),
                _ if is_open => String::new(),
                _ => summary(&values[0], kind),
            };
            let words = egui::Label::new(style::dim(words)).truncate().sense(egui::Sense::click());
            toggles = ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.add(words)).inner.clicked();
        });
        if toggles || label.clicked() {
            ui.data_mut(|data| data.insert_temp(flag, !is_open));
        }
        match kind {
            _ if !is_open => {}
            ValueType::Record(record) => self.record(ui, record.fields(), values),
            _ => self.list(ui, kind, &values[0], &listed),
        }
        label.accessible_name(self.name())
    }

    fn list(&mut self, ui: &mut Ui, kind: &ValueType, list: &Value, listed: &[Value]) {
        let (depth, before) = (self.path.len(), list.appended_to().len());
        if before > 0 {
            indented(ui, depth, |ui| drop(ui.label(style::dim(format!("Appended to {before} that it inherits")))));
        }
        for (nth, value) in listed.iter().enumerate() {
            let label = RowLabel { name: &nth.to_string(), field: None, depth, is_own: value.is_own(), is_open: None };
            self.within(Step::Entry(nth), |rows| match kind {
                ValueType::Map(pair) => {
                    indented(ui, depth, |ui| rows.map_entry(ui, pair, value.text().unwrap_or_default()))
                }
                ValueType::List(entry) => {
                    let menu = |rows: &mut Self, ui: &mut Ui| rows.entry_menu(ui, value, entry, [nth, listed.len()]);
                    rows.value(ui, label, entry, std::slice::from_ref(value), menu);
                }
                _ => {}
            });
        }
    }

    fn entry_menu(&mut self, ui: &mut Ui, value: &Value, entry: &ValueType, [nth, length]: [usize; 2]) {
        let button =
            icon(ui, Icon::Menu, &format!("Menu of {}", self.name())).on_hover_text("Move, duplicate or remove");
        let list = self.path[..self.path.len() - 1].to_vec();
        egui::Popup::menu(&button).show(|ui| {
            let at = |nth: usize| [&list[..], &[Step::Entry(nth)]].concat();
            for (words, is_possible, path, operation) in [
                ("Move up", nth > 0, at(nth.saturating_sub(1)), Operation::MoveDown),
                ("Move down", nth + 1 < length, at(nth), Operation::MoveDown),
                ("Duplicate it", true, list.clone(), Operation::Push(value.merged(entry).unwrap_or_default())),
                ("Remove it", true, at(nth), Operation::Remove),
            ] {
                if ui.add_enabled(is_possible, Button::new(words)).clicked() {
                    self.request = Some(Request::Edit(FieldEdit { path, operation }, None));
                }
            }
        });
    }

    fn map_entry(&mut self, ui: &mut Ui, pair: &[ValueType; 2], entry: &str) {
        const AMOUNT_POINTS: f32 = 64.0;
        let entry = splice::on_one_line(entry);
        let (key, amount) = entry.split_once(": ").unwrap_or_default();
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.spacing_mut().item_spacing.x = 3.0;
            self.button(ui, Icon::Remove, "Remove", "Take it away").then(|| self.ask(Operation::Remove));
            let amount_field =
                |ui: &mut Ui| self.scalar(ui, &pair[1], Some(amount), ".amount", |it| format!("{key}: {it}"));
            ui.allocate_ui(egui::vec2(AMOUNT_POINTS, ROW_POINTS), amount_field);
            self.scalar(ui, &pair[0], Some(key), "", |it| format!("{it}: {amount}"));
        });
    }

    /// One value, or a tuple of them.
    fn scalars(&mut self, ui: &mut Ui, kind: &ValueType, texts: &[&str]) {
        let is_whole = |length: &usize| texts.iter().all(|it| entries(it).count() == *length);
        match kind {
            ValueType::Tuple(length, entry) if is_whole(length) => {
                let width = (ui.available_width() + 3.0) / *length as f32 - 3.0;
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    for axis in 0..*length {
                        let text = shared(texts.iter().map(|it| entries(it).nth(axis))).flatten();
                        let show = |ui: &mut Ui| {
                            self.within(Step::Entry(axis), |rows| rows.scalar(ui, entry, text, "", |it| it))
                        };
                        let cell = ui.allocate_ui(egui::vec2(width, ROW_POINTS), show).response.rect;
                        if *length == 3 {
                            ui.painter().hline(
                                cell.x_range(),
                                cell.bottom() - 0.5,
                                (1.0, style::AXES[axis].gamma_multiply(0.7)),
                            );
                        }
                    }
                });
            }
            _ => self.scalar(ui, kind, shared(texts.iter().copied()), "", |it| it),
        }
    }

    /// `whole` makes the text for the row's path from the value that is entered.
    fn scalar(
        &mut self,
        ui: &mut Ui,
        kind: &ValueType,
        text: Option<&str>,
        suffix: &str,
        whole: impl Fn(String) -> String,
    ) {
        let (name, suggestions) = (self.name() + suffix, (self.suggest)(self.field_name(), kind));
        let shows_unit = matches!(self.path.last(), Some(Step::Field(_)));
        let scalar =
            Scalar { content: self.content, name: &name, text, shows_unit, suggestions: suggestions.as_deref() };
        match ui
            .scope_builder(egui::UiBuilder::new().scope_id(egui::Id::unique(&name)), |ui| scalar.show(ui, kind))
            .inner
        {
            Some(Input::Value(text, gesture)) => {
                self.request = Some(Request::Edit(FieldEdit::new(&self.path, Operation::Set(whole(text))), gesture));
            }
            Some(Input::Open(key)) => self.request = Some(Request::Open(key)),
            Some(Input::Refused(why)) => self.request = Some(Request::Refuse(why)),
            None => {}
        }
    }
}
