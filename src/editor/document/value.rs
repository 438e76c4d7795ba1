//! A value as the editor reads it: what a definition writes, over what it inherits. It merges as the loader does.

use super::list_edits::{EditedEntry, edited_entries, edits_key};
use super::text::{entries, parse, splice};
use crate::content::syntax::field;
use crate::content::{FieldType, ValueType};
use serde::de::DeserializeOwned;

/// One step from a definition towards something inside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Step {
    Field(&'static str),
    /// Of a list, a tuple or a map.
    Entry(usize),
}

/// Such as `parts.2.size`.
pub fn dotted(path: &[Step]) -> String {
    let name = |step: &Step| match step {
        Step::Field(name) => name.to_string(),
        Step::Entry(nth) => nth.to_string(),
    };
    Vec::from_iter(path.iter().map(name)).join(".")
}

#[derive(Clone, Debug, Default)]
pub struct Value {
    /// As the definition writes it, which may be `None`.
    pub own: Option<String>,
    /// Fully merged, and on one line.
    pub inherited: Option<String>,
    /// Its `edit_` list.
    pub edits: Option<String>,
    /// The definition has `append: true`.
    pub appends: bool,
}

impl Value {
    pub fn written(text: &str) -> Value {
        Value { own: Some(text.into()), ..Value::default() }
    }

    /// The definition changes it, so there is something to reset.
    pub fn is_own(&self) -> bool {
        self.own.is_some() || self.edits.is_some()
    }

    /// Of the layer that is on top. `None` if it has its default.
    pub fn text(&self) -> Option<&str> {
        self.own.as_deref().or(self.inherited.as_deref()).filter(|text| *text != "None")
    }

    pub fn is_given(&self) -> bool {
        self.text().is_some() || self.edits.is_some()
    }

    pub fn field(&self, name: &str) -> Value {
        let inner = |group: &str, name: &str| splice::value_span(group, name).map(|span| group[span].to_owned());
        let own = self.own.as_deref();
        let below = self.inherited.as_deref().filter(|_| own != Some("None"));
        Value {
            own: own.and_then(|own| inner(own, name).or_else(|| field(own, name).map(String::from))),
            inherited: below.and_then(|group| inner(group, name)),
            edits: own.and_then(|own| inner(own, &edits_key(name))),
            appends: self.appends,
        }
    }

    pub fn get<T: DeserializeOwned>(&self, name: &str) -> Option<T> {
        parse(self.field(name).text()?)
    }

    /// Of a list of `entry`. Those that it only appends to are left out, since they are written elsewhere.
    pub fn entries(&self, entry: &ValueType) -> Vec<Value> {
        match &self.own {
            Some(own) => entries(own).map(Value::written).collect(),
            None => self.edited_entries(entry).into_iter().map(|it| self.of_entry(it)).collect(),
        }
    }

    pub(super) fn edited_entries(&self, entry: &ValueType) -> Vec<EditedEntry> {
        let merge = |fields: &str, onto: &str| {
            let both = Value { inherited: Some(onto.into()), appends: self.appends, ..Value::written(fields) };
            both.merged(entry).unwrap_or_default()
        };
        edited_entries(self.inherited.as_deref().unwrap_or("[]"), self.edits.as_deref().unwrap_or("[]"), merge)
    }

    fn of_entry(&self, entry: EditedEntry) -> Value {
        match entry.source {
            Some(source) => {
                Value { own: Some(source.text), inherited: source.changes, edits: None, appends: self.appends }
            }
            None => Value { inherited: Some(entry.text), ..Value::default() },
        }
    }

    /// What is at the end of a path through records and lists, with its type.
    pub fn at(&self, fields: &'static [FieldType], path: &[Step]) -> Option<(Value, &'static ValueType)> {
        let [Step::Field(name), rest @ ..] = path else { return None };
        let first = (self.field(name), &fields.iter().find(|it| it.name == *name)?.value);
        rest.iter().try_fold(first, |(value, kind), step| match (step, kind) {
            (Step::Field(name), ValueType::Record(record)) => Some((value.field(name), &record.field(name)?.value)),
            (Step::Entry(nth), ValueType::List(entry)) => Some((value.entries(entry).into_iter().nth(*nth)?, &**entry)),
            _ => None,
        })
    }

    /// The entries that come before its own, with `append`.
    pub fn appended_to(&self) -> Vec<&str> {
        let is_appended = self.appends && self.own.is_some() && self.is_given();
        self.inherited.iter().filter(|_| is_appended).flat_map(|list| entries(list)).collect()
    }

    /// All of it as one value, on one line. `None` if it has its default.
    pub fn merged(&self, kind: &ValueType) -> Option<String> {
        if !self.is_own() {
            return self.inherited.clone();
        }
        self.is_given().then(|| match kind {
            ValueType::Record(record) => self.merged_fields(record.fields()),
            ValueType::List(entry) => {
                let own = self.entries(entry).into_iter().filter_map(|it| it.merged(entry));
                let all = Vec::from_iter(self.appended_to().into_iter().map(String::from).chain(own));
                format!("[{}]", all.join(", "))
            }
            ValueType::Map(_) => {
                let own = Vec::from_iter(entries(self.text().unwrap_or_default()).map(splice::on_one_line));
                let is_kept = |old: &&str| own.iter().all(|new| new.split(':').next() != old.split(':').next());
                let kept = self.appended_to().into_iter().filter(is_kept).map(String::from);
                format!("{{{}}}", Vec::from_iter(kept.chain(own.iter().cloned())).join(", "))
            }
            _ => splice::on_one_line(self.text().unwrap_or_default()),
        })
    }

    pub fn merged_fields(&self, fields: &[FieldType]) -> String {
        let merged = |it: &FieldType| Some(format!("{}: {}", it.name, self.field(it.name).merged(&it.value)?));
        format!("({})", Vec::from_iter(fields.iter().filter_map(merged)).join(", "))
    }
}
