//! Definitions as all packs leave them, written out with the file and line that set each field.

use super::{Loaded, read};
use crate::content::schema::field::{DefinitionHeader, Outline, OutlineField};
use crate::content::source::{Faults, Pack, Source, Span, syntax::tokens};
use std::collections::BTreeMap;
use std::fmt::Write;

/// Comments start here, where the line leaves room.
const COMMENT_COLUMN: usize = 64;

/// Some packs, merged.
pub struct Resolution {
    loaded: Loaded,
    /// The offset of each line of each file, by the file's path.
    line_starts: BTreeMap<String, Vec<usize>>,
}

/// One definition, with its patches and all that it inherits.
pub struct Resolved<'a> {
    /// The word that it starts with, such as `Prefab`.
    pub kind: &'static str,
    pub id: &'a str,
    header: &'a DefinitionHeader,
    fields: Vec<OutlineField>,
    resolution: &'a Resolution,
}

impl Resolution {
    pub fn of(packs: &[Pack]) -> Result<Resolution, Faults> {
        let loaded = read(packs)?;
        let starts = |text: &str| [0].into_iter().chain(text.match_indices('\n').map(|(at, _)| at + 1)).collect();
        let line_starts = loaded.sources.iter().map(|Source { path, text, .. }| (path.clone(), starts(text))).collect();
        Ok(Resolution { loaded, line_starts })
    }

    pub fn definitions(&self) -> Vec<Resolved<'_>> {
        let outlines = self.loaded.raw.outlines().into_iter();
        let resolved = outlines.map(|(kind, header, outline)| {
            let fields = if let Outline::Group(fields) = outline { fields } else { Vec::new() };
            Resolved { kind, id: &header.name.text, header, fields, resolution: self }
        });
        resolved.collect()
    }

    /// As `FILE:LINE`.
    fn place(&self, span: Span) -> String {
        let Some((source, range)) = span.locate(&self.loaded.sources) else { return String::new() };
        let line = self.line_starts[&source.path].partition_point(|start| *start <= range.start);
        format!("{}:{line}", source.path.replace(char::is_control, " "))
    }

    /// The text after the key and colon of a field.
    fn written_value(&self, field: Span) -> &str {
        let text = field.locate(&self.loaded.sources).map_or("", |(source, range)| &source.text[range]);
        tokens(text).nth(2).map_or("", |first| &text[first.start..])
    }

    fn field(&self, OutlineField { name, span, value }: &OutlineField) -> Item {
        let mut item = self.item(format!("{name}: "), Some(*span), value);
        if item.brackets.is_none() {
            item.text = format!("{name}: {}", self.written_value(*span));
        }
        item
    }

    fn item(&self, label: String, span: Option<Span>, value: &Outline) -> Item {
        let place = span.map(|span| self.place(span));
        let entry = |(nth, (span, value)): (usize, &(Option<Span>, Outline))| Item {
            position: Some(nth),
            ..self.item(String::new(), *span, value)
        };
        let good = |it: &OutlineField| self.item(format!("{}: ", it.name), Some(it.span), &it.value);
        let (text, brackets, inner) = match value {
            Outline::AsWritten => (label, None, Vec::new()),
            Outline::Value(value) => (label + value, None, Vec::new()),
            Outline::Group(fields) => (label, Some(['(', ')']), fields.iter().map(|it| self.field(it)).collect()),
            Outline::Goods(goods) => (label, Some(['{', '}']), goods.iter().map(good).collect()),
            Outline::List(entries) => (label, Some(['[', ']']), entries.iter().enumerate().map(entry).collect()),
        };
        Item { text, brackets, inner, place, position: None }
    }
}

impl Resolved<'_> {
    pub fn name(&self) -> &str {
        let name = self.fields.iter().find(|field| field.name == "name" && matches!(field.value, Outline::Value(_)));
        name.map_or("", |field| self.resolution.written_value(field.span).trim_matches('"'))
    }

    /// Where it is defined, and then where it is patched.
    pub fn places(&self) -> Vec<String> {
        self.header.layers.iter().map(|span| self.resolution.place(*span)).collect()
    }

    /// As an entry of a file, which needs no other definition of its kind.
    pub fn text(&self) -> String {
        let mut text = String::new();
        for (nth, place) in self.places().iter().enumerate() {
            let _ = writeln!(text, "    // {} at {place}", if nth == 0 { "Defined" } else { "Patched" });
        }
        if let Some(parent) = &self.header.extends {
            let _ = writeln!(text, "    // Extends `{}` at {}", parent.text, self.resolution.place(parent.span));
        }
        let _ = writeln!(text, "    {}(\n        id: \"{}\",", self.kind, self.id);
        self.fields.iter().for_each(|field| self.resolution.field(field).write(2, &mut text));
        text + "    ),\n"
    }
}

/// A field or an entry, ready to be laid out.
struct Item {
    /// Its name if it is a field, and its value if it has no brackets.
    text: String,
    brackets: Option<[char; 2]>,
    inner: Vec<Item>,
    place: Option<String>,
    /// In its list.
    position: Option<usize>,
}

impl Item {
    fn is_all_from(&self, place: &Option<String>) -> bool {
        (self.place.is_none() || self.place == *place) && self.inner.iter().all(|it| it.is_all_from(place))
    }

    fn on_one_line(&self) -> String {
        let Some([open, close]) = self.brackets else { return self.text.clone() };
        format!("{}{open}{}{close}", self.text, Vec::from_iter(self.inner.iter().map(Item::on_one_line)).join(", "))
    }

    /// What was all written on one line stays on one, so that each line has one origin.
    fn write(&self, depth: usize, out: &mut String) {
        let indent = "    ".repeat(depth);
        let brackets = self.brackets.filter(|_| !self.is_all_from(&self.place));
        let line = brackets.map_or_else(|| self.on_one_line() + ",", |[open, _]| format!("{}{open}", self.text));
        let position = self.position.map(|nth| format!(" [{nth}]")).unwrap_or_default();
        let place = self.place.as_ref().map(|place| format!(" {place}")).unwrap_or_default();
        let _ = writeln!(out, "{:<COMMENT_COLUMN$} //{position}{place}", indent.clone() + &line);
        if let Some([_, close]) = brackets {
            self.inner.iter().for_each(|item| item.write(depth + 1, out));
            let _ = writeln!(out, "{indent}{close},");
        }
    }
}
