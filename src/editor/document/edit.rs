//! What can be done to a chunk, as changes to the text of its definition.

use super::text::{FieldPath, PlacementText, splice};
use crate::content::syntax::items;
use glam::Vec2;
use std::collections::BTreeSet;

/// Positions among the lines that can be edited.
pub type Selection = BTreeSet<usize>;

const CHUNK_FIELDS: [&str; 10] =
    ["id", "extends", "patch", "append", "name", "kind", "difficulty", "tags", "scenery", "place"];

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
    /// One of a pair of numbers.
    SetAxis(FieldPath, usize, f32),
    /// Replaces `prefab` or `one_of`.
    SetPrefabs(Vec<String>),
    /// A field of the chunk itself.
    SetChunk(FieldPath, Option<String>),
}

/// The lines of a chunk's own `place`.
pub fn lines_of(definition: &str) -> Vec<PlacementText> {
    let list = splice::value_span(definition, "place").map_or("[]", |span| &definition[span]);
    items(list).into_iter().map(|item| PlacementText(list[item].into())).collect()
}

impl ChunkEdit {
    /// `indent` is that of the line which the definition starts on. Returns what is selected afterwards.
    pub fn apply(
        &self,
        definition: &mut String,
        indent: &str,
        inherited: &[PlacementText],
        selected: &Selection,
    ) -> Selection {
        if let ChunkEdit::SetChunk(key, value) = self {
            match value {
                Some(value) => splice::set_field(definition, key, value, &CHUNK_FIELDS),
                None => splice::unset_field(definition, key),
            }
            return selected.clone();
        }
        let untouched = definition.clone();
        if splice::value_span(definition, "place").is_none() {
            // A list replaces the one that it inherits, so it starts as a copy of that.
            splice::set_field(definition, "place", "[]", &["place"]);
            within_place(definition, indent, |list, indents| {
                inherited.iter().for_each(|it| add(list, indents, &splice::on_one_line(&it.0)))
            });
        }
        let listed = definition.clone();
        let selected = within_place(definition, indent, |list, indents| self.apply_to_list(list, indents, selected));
        if *definition == listed {
            *definition = untouched;
        }
        selected.unwrap_or_default()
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
        added.iter().for_each(|line| add(list, indents, &line.0));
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
            ChunkEdit::SetAxis(key, axis, number) => {
                let mut pair = line.pair(key);
                pair[*axis] = *number;
                line.set_pair(key, pair);
            }
            ChunkEdit::SetPrefabs(ids) => line.set_prefabs(ids),
            _ => {}
        }
    }
}

/// The indentation of the line that a list opens on, and the file's step of indentation.
struct Indents {
    outer: String,
    step: String,
}

/// Lets `change` work on the `place` list in the `text` of a definition, if there is one.
fn within_place<T>(text: &mut String, indent: &str, change: impl FnOnce(&mut String, &Indents) -> T) -> Option<T> {
    let span = splice::value_span(text, "place")?;
    let on_first_line = !text[..span.start].contains('\n');
    let outer = if on_first_line { indent } else { splice::indent_at(text, span.start) }.into();
    // A definition is indented by one step.
    let indents = Indents { outer, step: if indent.is_empty() { "    " } else { indent }.into() };
    Some(splice::within(text, span, |list| change(list, &indents)))
}

fn add(list: &mut String, indents: &Indents, line: &str) {
    if !list.contains('\n') && items(list).is_empty() {
        list.replace_range(list[..list.len() - 1].trim_end().len().., &format!("\n{}]", indents.outer));
    }
    splice::push(list, line, &indents.step);
}
