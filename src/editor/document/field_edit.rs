//! Changes one value anywhere in a definition, and leaves the rest of its text as it was.
//!
//! An inherited list is never copied: its changes are written as an `edit_` list.

use super::list_edits::{EditedEntry, edits_key, target_of, word_of};
use super::text::splice::{self, Indents};
use super::text::{entries, is_group};
use super::value::{Step, Value};
use crate::content::syntax::items;
use crate::content::{FieldType, ValueType};

#[derive(Clone, Debug, PartialEq)]
pub enum Operation {
    /// To this RON.
    Set(String),
    /// Takes a field out, so that it has what it inherits, or else its default.
    Reset,
    /// Takes an entry out; or gives a field its default, whatever it inherits.
    Remove,
    /// Adds a last entry to a list or a map.
    Push(String),
    /// Swaps an entry with the next.
    MoveDown,
}

#[derive(Clone, Debug, PartialEq)]
pub struct FieldEdit {
    pub path: Vec<Step>,
    pub operation: Operation,
}

/// An edit on its way down its path.
#[derive(Clone, Copy)]
struct Rest<'a> {
    path: &'a [Step],
    operation: &'a Operation,
    appends: bool,
    /// The group that it has reached is the definition.
    is_top: bool,
}

impl FieldEdit {
    pub fn new(path: &[Step], operation: Operation) -> FieldEdit {
        FieldEdit { path: path.into(), operation }
    }

    /// The same edit, for a value that is itself at `root`.
    pub fn under(&self, root: &[Step]) -> FieldEdit {
        FieldEdit::new(&[root, &self.path].concat(), self.operation.clone())
    }

    /// A path that leads nowhere changes nothing.
    pub fn apply(&self, definition: &mut String, inherited: Option<&str>, fields: &[FieldType], indents: &Indents) {
        let appends = Value::written(definition).get("append") == Some(true);
        let rest = Rest { path: &self.path, operation: &self.operation, appends, is_top: true };
        edit_record(definition, inherited, fields, rest, indents);
    }
}

impl Rest<'_> {
    fn next(self) -> Self {
        Rest { path: self.path.get(1..).unwrap_or_default(), is_top: false, ..self }
    }
}

fn edit_record(group: &mut String, inherited: Option<&str>, fields: &[FieldType], rest: Rest, indents: &Indents) {
    let Some(field) = fields.iter().find(|it| rest.path.first() == Some(&Step::Field(it.name))) else { return };
    let outer = Value { inherited: inherited.map(String::from), appends: rest.appends, ..Value::written(group) };
    let (name, value, untouched) = (field.name, outer.field(field.name), group.clone());
    let order = Vec::from_iter(fields.iter().map(|it| it.name));
    let is_long = rest.is_top && field.value.record().is_some();
    let put = |group: &mut String, name: &str, text: &str| splice::put_field(group, name, text, &order, is_long);
    if rest.path.len() == 1 && !matches!(rest.operation, Operation::Push(_) | Operation::MoveDown) {
        splice::unset_field(group, &edits_key(name));
        return match new_text(field, &value, rest.operation) {
            Some(text) => put(group, name, text),
            None => splice::unset_field(group, name),
        };
    }
    let is_written = value.own.as_deref().is_some_and(is_group);
    let inherits_entries = value.edits.is_some() || value.text().is_some_and(|list| entries(list).next().is_some());
    let edited_list = if let (ValueType::List(entry), false, true) = (&field.value, is_written, inherits_entries) {
        Some(entry)
    } else {
        None
    };
    let key = if edited_list.is_some() { edits_key(name) } else { name.into() };
    if !splice::value_span(group, &key).is_some_and(|span| is_group(&group[span])) {
        put(group, &key, if edited_list.is_some() { "[]" } else { first_text(field, &value) });
    }
    let Some(span) = splice::value_span(group, &key) else { return };
    let mut indents = indents.at(group, span.start);
    indents.spreads &= rest.is_top;
    let (before, after) = splice::within(group, span, |inner| {
        let before = inner.clone();
        match edited_list {
            Some(entry) => edit_inherited_list(inner, &value, entry, rest.next(), &indents),
            None => edit_value(inner, value.inherited.as_deref(), &field.value, rest.next(), &indents),
        }
        (before, inner.clone())
    });
    let merges = edited_list.is_some()
        || matches!(field.value, ValueType::Record(_)) && (value.inherited.is_some() || !field.is_optional());
    if before == after {
        *group = untouched;
    } else if merges && items(&after).is_empty() && (field.default.is_some() || value.inherited.is_some()) {
        splice::unset_field(group, &key);
    }
}

/// `None` if the field need not be written.
fn new_text<'a>(field: &FieldType, value: &Value, operation: &'a Operation) -> Option<&'a str> {
    match operation {
        Operation::Set(text) => {
            // Other defaults are kept when they are given, since a model's differ from a shape's.
            let default = field.default.as_ref().filter(|_| matches!(field.value, ValueType::Bool));
            (value.inherited.as_ref().or(default) != Some(text)).then_some(text)
        }
        Operation::Remove if value.inherited.is_some() => Some("None"),
        _ => None,
    }
}

/// What a group starts as, when something inside it is first changed.
fn first_text<'a>(field: &'a FieldType, value: &'a Value) -> &'a str {
    let copy = value.text().or(field.default.as_deref()).filter(|text| is_group(text));
    match field.value {
        ValueType::Map(_) => copy.filter(|_| !value.appends).unwrap_or("{}"),
        ValueType::List(_) => copy.unwrap_or("[]"),
        ValueType::Tuple(2, _) => copy.unwrap_or("(0, 0)"),
        ValueType::Tuple(..) => copy.unwrap_or("(0, 0, 0)"),
        _ => "()",
    }
}

fn edit_value(group: &mut String, inherited: Option<&str>, kind: &ValueType, rest: Rest, indents: &Indents) {
    if !is_group(group) {
        return;
    }
    let entry = match kind {
        ValueType::Record(record) => return edit_record(group, inherited, record.fields(), rest, indents),
        ValueType::List(entry) | ValueType::Tuple(_, entry) => entry,
        _ => &ValueType::Other,
    };
    let spans = items(group);
    match (rest.path, rest.operation) {
        ([], Operation::Push(text)) if entry.record().is_some() => indents.push_line(group, text),
        ([], Operation::Push(text)) => splice::push(group, text, &indents.step),
        ([Step::Entry(nth)], Operation::Set(text)) => splice::set_nth(group, *nth, text),
        ([Step::Entry(nth)], Operation::Remove | Operation::Reset) => splice::remove(group, |it| it == *nth),
        ([Step::Entry(nth)], Operation::MoveDown) => splice::swap_with_next(group, *nth),
        ([Step::Entry(nth), ..], _) if *nth < spans.len() => {
            let indents = Indents { spreads: false, ..indents.at(group, spans[*nth].start) };
            splice::within(group, spans[*nth].clone(), |inner| edit_value(inner, None, entry, rest.next(), &indents));
        }
        _ => {}
    }
}

/// An entry that an edit already writes is changed there. Anything else adds an edit at the end.
fn edit_inherited_list(edits: &mut String, value: &Value, entry: &ValueType, rest: Rest, indents: &Indents) {
    let list = value.edited_entries(entry);
    let nth = match (rest.path, rest.operation) {
        ([], Operation::Push(text)) => return indents.push_line(edits, &format!("Append({text})")),
        ([Step::Entry(nth), ..], _) if *nth < list.len() => *nth,
        _ => return,
    };
    let (EditedEntry { text, source }, target, spans) = (&list[nth], target_of(&list, nth), items(edits));
    let inline = Indents { spreads: false, ..indents.clone() };
    match (rest.path.len(), rest.operation, source) {
        (1, Operation::Remove | Operation::Reset, _) => {
            // Only the last edit can go, since a later one may count on what it did.
            let last = spans.last().map(|span| &edits[span.clone()]);
            let adds_only_it = last.is_some_and(|it| word_of(it) == "Append" && items(it).len() == 1);
            if adds_only_it && source.as_ref().is_some_and(|it| it.edit + 1 == spans.len()) {
                splice::remove(edits, |it| it + 1 == spans.len());
            } else {
                indents.push_line(edits, &format!("Remove({target})"));
            }
        }
        (1, Operation::MoveDown, _) if nth + 1 < list.len() => {
            indents.push_line(edits, &format!("Remove({target})"));
            let mut shorter = list;
            let moved = shorter.remove(nth).text;
            indents.push_line(edits, &format!("InsertAfter({}, {moved})", target_of(&shorter, nth)));
        }
        (1, Operation::Set(new), Some(source)) if source.changes.is_none() => {
            splice::within(edits, spans[source.edit].clone(), |edit| splice::set_nth(edit, source.argument, new));
        }
        (1, Operation::Set(new), _) if new != text => indents.push_line(edits, &format!("Replace({target}, {new})")),
        (1, ..) => {}
        (_, _, Some(source)) => {
            let is_empty = splice::within(edits, spans[source.edit].clone(), |edit| {
                splice::within(edit, items(edit).swap_remove(source.argument), |fields| {
                    edit_value(fields, source.changes.as_deref(), entry, rest.next(), &inline);
                    items(fields).is_empty()
                })
            });
            splice::remove(edits, |it| it == source.edit && is_empty && source.changes.is_some());
        }
        (_, _, None) => {
            let mut fields = String::from("()");
            edit_value(&mut fields, Some(text), entry, rest.next(), &inline);
            if fields != "()" {
                indents.push_line(edits, &format!("Change({target}, {fields})"));
            }
        }
    }
}
