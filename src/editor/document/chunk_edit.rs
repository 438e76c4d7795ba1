//! What can be done to a chunk, as changes to the text of its definition.

use super::field_edit::{FieldEdit, Operation};
use super::text::splice::{self, Indents};
use super::text::{FieldPath, PlacementText, entries};
use super::value::{Step, Value};
use crate::content::syntax::items;
use crate::content::{FieldType, ValueType};
use glam::Vec2;
use std::collections::BTreeSet;

/// Positions among the lines that can be edited.
pub type Selection = BTreeSet<usize>;

const PLACE: Step = Step::Field("place");

/// Most act on the selected lines.
#[derive(Clone, Debug)]
pub enum ChunkEdit {
    /// Adds one line at the end.
    Add(PlacementText),
    /// Adds the lines in some text, as they would be written in a list.
    Paste(String),
    /// Adds copies, this far off.
    Duplicate(Vec2),
    /// Removes the lines, and keeps their comments.
    Delete,
    /// With `by_twin`, a mirrored line is held by its twin, and so goes the other way across the ring.
    Move { by: Vec2, by_twin: bool },
    /// Positive is anticlockwise from above.
    Rotate { degrees: f32, pivot: Vec2 },
    /// `None` takes the field out.
    Set(FieldPath, Option<String>),
}

/// The lines of a chunk's `place` that can be edited: its own, or else those that it inherits, with its `edit_place`.
pub fn lines_of(chunk: &Value, fields: &'static [FieldType]) -> Vec<PlacementText> {
    let Some((place, ValueType::List(entry))) = chunk.at(fields, &[PLACE]) else { return Vec::new() };
    match &place.own {
        Some(own) => entries(own).map(|line| PlacementText(line.into())).collect(),
        None => place.entries(entry).iter().filter_map(|line| line.merged(entry)).map(PlacementText).collect(),
    }
}

impl ChunkEdit {
    /// Returns what is selected afterwards.
    pub fn apply(
        &self,
        definition: &mut String,
        inherited: Option<&str>,
        fields: &'static [FieldType],
        indents: &Indents,
        selected: &Selection,
    ) -> Selection {
        if let Some(span) = splice::value_span(definition, "place") {
            let indents = indents.at(definition, span.start);
            return splice::within(definition, span, |list| self.apply_to_list(list, &indents, selected));
        }
        // Inherited lines are edited as a copy, and only the difference is written.
        let before = lines_of(&Value { inherited: inherited.map(String::from), ..Value::written(definition) }, fields);
        let mut list = format!("[{}]", Vec::from_iter(before.iter().map(|line| &*line.0)).join(", "));
        let selected_after = self.apply_to_list(&mut list, indents, selected);
        let of_line = |nth: usize, operation| FieldEdit::new(&[PLACE, Step::Entry(nth)], operation);
        let edits = match self {
            ChunkEdit::Delete => Vec::from_iter(selected.iter().rev().map(|nth| of_line(*nth, Operation::Remove))),
            _ => Vec::from_iter(entries(&list).enumerate().filter_map(|(nth, line)| match before.get(nth) {
                Some(old) => (old.0 != line).then(|| of_line(nth, Operation::Set(line.into()))),
                None => Some(FieldEdit::new(&[PLACE], Operation::Push(line.into()))),
            })),
        };
        edits.iter().for_each(|edit| edit.apply(definition, inherited, fields, indents));
        selected_after
    }

    fn apply_to_list(&self, list: &mut String, indents: &Indents, selected: &Selection) -> Selection {
        let spans = items(list);
        let chosen = || selected.iter().filter_map(|nth| spans.get(*nth).cloned());
        let added: Vec<PlacementText> = match self {
            ChunkEdit::Add(line) => vec![line.clone()],
            ChunkEdit::Paste(text) => {
                let pasted = format!("[{text}\n]");
                items(&pasted).into_iter().map(|item| PlacementText(splice::on_one_line(&pasted[item]))).collect()
            }
            ChunkEdit::Duplicate(by) => {
                let mut copies = Vec::from_iter(chosen().map(|span| PlacementText(splice::on_one_line(&list[span]))));
                copies.iter_mut().for_each(|copy| copy.set_pair("at", copy.pair("at") + by));
                copies
            }
            ChunkEdit::Delete => {
                splice::remove(list, |nth| selected.contains(&nth));
                Vec::new()
            }
            _ => {
                for span in chosen().rev() {
                    let mut line = PlacementText(list[span.clone()].into());
                    self.apply_to_line(&mut line);
                    list.replace_range(span, &line.0);
                }
                return selected.clone();
            }
        };
        // New lines go last, since a line's position seeds what it draws by chance.
        added.iter().for_each(|line| indents.push_line(list, &line.0));
        (spans.len()..spans.len() + added.len()).collect()
    }

    fn apply_to_line(&self, line: &mut PlacementText) {
        match self {
            ChunkEdit::Move { by, by_twin } => {
                let across = if *by_twin && line.get("mirror") == Some(true) { -by.y } else { by.y };
                line.set_pair("at", line.pair("at") + by.with_y(across));
            }
            ChunkEdit::Rotate { degrees, pivot } => line.rotate(*degrees, *pivot),
            ChunkEdit::Set(key, value) => line.set(key, value.as_deref()),
            _ => {}
        }
    }
}
