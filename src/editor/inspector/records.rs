//! Walks a record's type, and gives each field a row, or a place in the menu that adds one.

use super::layout::*;
use crate::content::{FieldType, ValueType};
use crate::editor::document::text::{entries, parse, quoted};
use crate::editor::document::{DefinitionKey, FieldEdit, Operation, PackContent, Step, Value, dotted, starter};
use crate::editor::prelude::*;
use crate::editor::widgets::{Icon, style};

/// A search looks no deeper than this into records, which may hold their own kind.
const SEARCH_DEPTH: usize = 6;

/// A part with a `model` looks as that was made, so these defaults differ from the schema's.
const MODEL_DEFAULTS: [(&str, &str); 2] = [("colour", "\"#ffffff\""), ("glow", "1")];

pub enum Request {
    /// With the widget whose drag it is part of.
    Edit(FieldEdit, Option<egui::Id>),
    Open(DefinitionKey),
    /// Say why what was typed was not taken.
    Refuse(String),
}

/// What a field might be, if anything can be suggested for it.
pub type Suggest<'a> = &'a dyn Fn(&str, &ValueType) -> Option<Box<dyn Fn() -> Vec<String> + 'a>>;

/// Every method takes a value for each selected thing, and the `request` is for all of them.
pub struct Rows<'a> {
    pub content: &'a PackContent,
    pub suggest: Suggest<'a>,
    /// Only fields with this in their name are shown. It is in lower case.
    pub search: &'a str,
    /// Of the row being shown.
    pub path: Vec<Step>,
    /// Records start open, from this depth on.
    pub open_from: usize,
    pub request: Option<Request>,
}

fn holds_match(kind: &ValueType, search: &str, depth: usize) -> bool {
    let matches = |it: &FieldType| it.name.contains(search) || holds_match(&it.value, search, depth - 1);
    depth > 0 && kind.record().is_some_and(|record| record.fields().iter().any(matches))
}

/// Its default stands for no value, so it has no row until it is given.
fn is_absent_by_default(field: &FieldType) -> bool {
    let Some(default) = field.default.as_deref() else { return false };
    let is_outside = |kind: &ValueType, text: &str| matches!(kind, ValueType::Number(kind) if parse(text).is_some_and(|it| !kind.range.contains(&it)));
    matches!(default, "None" | "[]" | "{}")
        || is_outside(&field.value, default)
        || matches!(&field.value, ValueType::Tuple(_, entry) if entries(default).any(|it| is_outside(entry, it)))
}

impl Rows<'_> {
    pub fn name(&self) -> String {
        dotted(&self.path)
    }

    pub fn field_name(&self) -> &'static str {
        self.path.iter().rev().find_map(|it| if let Step::Field(name) = it { Some(*name) } else { None }).unwrap_or("")
    }

    pub fn within(&mut self, step: Step, show: impl FnOnce(&mut Self)) {
        self.path.push(step);
        show(self);
        self.path.pop();
    }

    pub fn ask(&mut self, operation: Operation) {
        self.request = Some(Request::Edit(FieldEdit::new(&self.path, operation), None));
    }

    pub fn button(&mut self, ui: &mut Ui, glyph: Icon, verb: &str, hint: &str) -> bool {
        icon(ui, glyph, &format!("{verb} {}", self.name())).on_hover_text(hint).clicked()
    }

    pub fn open_flag(&self, more: &[Step]) -> egui::Id {
        egui::Id::unique(("inspector row", [&self.path, more].concat()))
    }

    pub fn record(&mut self, ui: &mut Ui, fields: &[FieldType], groups: &[Value]) {
        let (search, mut absent) = (self.search, Vec::new());
        for field in fields {
            let is_named = field.name.contains(search);
            let values = Vec::from_iter(groups.iter().map(|group| group.field(field.name)));
            let is_absent = is_absent_by_default(field) && !values.iter().any(|it| it.is_given() || it.is_own());
            if is_absent && search.is_empty() {
                absent.push(field);
            } else if is_named || holds_match(&field.value, search, SEARCH_DEPTH) {
                self.search = if is_named { "" } else { search };
                let of_model = MODEL_DEFAULTS
                    .iter()
                    .find(|it| it.0 == field.name && groups.iter().all(|it| it.field("model").is_given()));
                let of_model =
                    of_model.map(|(_, default)| FieldType { default: Some(default.to_string()), ..field.clone() });
                self.within(Step::Field(field.name), |rows| {
                    rows.field(ui, of_model.as_ref().unwrap_or(field), &values)
                });
                self.search = search;
            }
        }
        if !absent.is_empty() {
            indented(ui, self.path.len(), |ui| self.add_menu(ui, &absent));
        }
    }

    fn add_menu(&mut self, ui: &mut Ui, absent: &[&FieldType]) {
        let names = Vec::from_iter(absent.iter().map(|it| it.name)).join(", ");
        let button = Button::new(style::dim(format!("+ Add: {names}"))).truncate().frame_when_inactive(false);
        let button =
            ui.add(button).accessible_name(format!("Add a field to .{}", self.name())).on_hover_text("Add a field");
        egui::Popup::menu(&button).show(|ui| {
            ui.set_width(380.0);
            ui.spacing_mut().item_spacing.y = 1.0;
            egui::ScrollArea::vertical().max_height(440.0).show(ui, |ui| {
                for field in absent {
                    let meaning = style::shortened(field.meaning.trim(), 44);
                    let row =
                        style::row(ui, false, field.name, &meaning).accessible_name(format!("Add {}", field.name));
                    if row.on_hover_ui(|ui| explain(ui, field)).clicked() {
                        self.within(Step::Field(field.name), |rows| rows.add(ui, &field.value, &[]));
                    }
                }
            });
        });
    }

    /// Gives a field its first value, or a list or a map an entry beside those that it `has`.
    pub fn add(&mut self, ui: &Ui, kind: &ValueType, has: &[String]) {
        let fresh = |kind| starter(self.content, self.field_name(), kind);
        let operation = match kind {
            // Entries may need names that differ.
            ValueType::List(entry) => {
                Operation::Push(fresh(entry).replace("\"new\"", &format!("\"new-{}\"", has.len() + 1)))
            }
            ValueType::Map(pair) => {
                let kind = if let ValueType::Id(kind) = pair[0] { kind } else { "" };
                let unused = self.content.ids(kind).map(quoted).find(|id| !has.iter().any(|it| it.starts_with(id)));
                Operation::Push(format!("{}: {}", unused.unwrap_or_else(|| fresh(&pair[0])), fresh(&pair[1])))
            }
            _ => Operation::Set(fresh(kind)),
        };
        let entry = [Step::Entry(has.len())];
        // What it starts with is yet to be filled in, so it is opened, down to the first entries of its lists.
        let fields = kind.record().map_or(&[][..], |record| record.fields());
        let firsts = Vec::from_iter(fields.iter().map(|it| [entry[0], Step::Field(it.name), Step::Entry(0)]));
        for more in [&[][..], &entry].into_iter().chain(firsts.iter().map(|it| &it[..])) {
            ui.data_mut(|data| data.insert_temp(self.open_flag(more), true));
        }
        self.ask(operation);
    }

    fn field(&mut self, ui: &mut Ui, field: &FieldType, values: &[Value]) {
        let is_own = values.iter().any(Value::is_own);
        let inherits = values.iter().any(|it| it.inherited.is_some());
        let is_absent = is_absent_by_default(field) && !values.iter().all(Value::is_given);
        let is_removable = is_absent_by_default(field) && !is_absent;
        let buttons = |rows: &mut Self, ui: &mut Ui| {
            let hint = if inherits { "Back to what it inherits" } else { "Back to the default" };
            if is_own && (inherits || (field.default.is_some() && !is_removable)) {
                rows.button(ui, Icon::Reset, "Reset", hint).then(|| rows.ask(Operation::Reset));
            } else if is_removable {
                rows.button(ui, Icon::Remove, "Remove", "Take it away").then(|| rows.ask(Operation::Remove));
            } else {
                skip_icon(ui);
            }
        };
        let label =
            RowLabel { name: field.name, field: Some(field), depth: self.path.len() - 1, is_own, is_open: None };
        let label = if is_absent {
            row(ui, label, |ui| {
                buttons(self, ui);
                let words = if values.iter().any(Value::is_given) { "Only some have it" } else { "None" };
                let button = Button::new(style::dim(words)).right_text(style::dim("+ Add"));
                let button = ui.add_sized([ui.available_width(), ROW_POINTS], button);
                button
                    .accessible_name(format!("Add {}", self.name()))
                    .clicked()
                    .then(|| self.add(ui, &field.value, &[]));
            })
        } else {
            let with_default = |it: &Value| match it.is_given() || matches!(field.value, ValueType::Record(_)) {
                true => it.clone(),
                false => Value { inherited: field.default.clone(), ..Value::default() },
            };
            self.value(ui, label, &field.value, &Vec::from_iter(values.iter().map(with_default)), buttons)
        };
        if inherits && field.default.is_some() {
            label.context_menu(|ui| {
                ui.button("Use the default, not what it inherits").clicked().then(|| self.ask(Operation::Remove));
            });
        }
    }
}
