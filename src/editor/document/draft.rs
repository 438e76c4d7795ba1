//! The chunk being edited. Its text is the source of truth: the preview is what the game's own loader makes of it.

use super::edit::{ChunkEdit, Selection, lines_of};
use super::file::ChunkFile;
use super::layout::{ChunkLayout, LayoutItem};
use super::pack_content::{PackContent, PreviewKind, PreviewWorld, Unsaved};
use super::text::{PlacementText, quoted, splice};
use crate::content::Listed;
use crate::content::syntax::items;
use crate::editor::prelude::*;
use anyhow::{anyhow, ensure};
use std::ops::Range;

pub const NO_PACK: &str =
    "There is no pack to save in. Make one with `ringbreaker new my-pack`, and open it with `ringbreaker edit my-pack`";

/// The oldest steps are forgotten once the history holds this much text.
const HISTORY_BYTES: usize = 64 << 20;

#[derive(Clone)]
struct UndoState {
    text: String,
    selection: Selection,
}

pub struct Draft {
    pub id: String,
    /// `None` without a pack.
    pub file: Option<ChunkFile>,
    pub layout: ChunkLayout,
    pub selection: Selection,
    content: Arc<PackContent>,
    /// The whole file.
    text: String,
    /// The text as last saved or opened. A new chunk has none.
    clean: Option<String>,
    seed: u64,
    undo: Vec<UndoState>,
    redo: Vec<UndoState>,
    /// The drag that the last step came from, while it goes on.
    gesture: Option<egui::Id>,
}

#[derive(Debug, PartialEq)]
pub enum SaveOutcome {
    Done,
    /// The file has changed on disk, and nothing was written.
    Conflict,
}

fn first_error(errors: Faults) -> anyhow::Error {
    anyhow!(errors.0.first().map(|error| error.message.clone()).unwrap_or_default())
}

/// A built-in definition as a file of its own, with the comment above it.
fn copy_of(listed: &Listed) -> String {
    let before = listed.source.text[..listed.range.start].trim_end_matches([' ', '\t']);
    let comment: usize =
        before.split_inclusive('\n').rev().take_while(|it| it.starts_with("    //")).map(str::len).sum();
    format!("[\n{}    {},\n]\n", &before[before.len() - comment..], listed.text())
}

fn find_definition(text: &str, id: &str) -> Result<Range<usize>> {
    let is_it = |item: &str| {
        item.starts_with("Chunk") && PlacementText(item.into()).get::<String>("id").is_some_and(|it| it == id)
    };
    items(text).into_iter().find(|item| is_it(&text[item.clone()])).with_context(|| format!("there is no chunk `{id}`"))
}

impl Draft {
    pub fn open(content: &Arc<PackContent>, pack: Option<&Path>, id: &str) -> Result<Draft> {
        let listed = content.find("Chunk", id).with_context(|| format!("there is no chunk `{id}`"))?;
        let source_text = listed.source.text.to_string();
        let (file, text) = match &listed.source.file {
            Some(path) => (Some(ChunkFile { path: path.clone(), known: Some(source_text.clone()) }), source_text),
            None => (pack.map(|pack| ChunkFile::fresh(pack, id)), copy_of(listed)),
        };
        Ok(Draft { clean: Some(text.clone()), ..Draft::of(content, file, id, text)? })
    }

    /// A chunk with nothing on it, which `extends` another.
    pub fn create(content: &Arc<PackContent>, pack: Option<&Path>, id: &str, base: &str) -> Result<Draft> {
        ensure!(ChunkId::named(content.catalog(), id).is_none(), "there is already a chunk `{id}`");
        let (own, base) = (quoted(id), quoted(base));
        let text = format!("[\n    Chunk(\n        id: {own}, extends: {base},\n        place: [],\n    ),\n]\n");
        Draft::of(content, pack.map(|pack| ChunkFile::fresh(pack, id)), id, text)
    }

    fn of(content: &Arc<PackContent>, file: Option<ChunkFile>, id: &str, text: String) -> Result<Draft> {
        let (seed, (selection, undo, redo)) = (1, Default::default());
        let layout = lay_out(content, file.as_ref(), id, &text, seed)?;
        let (id, content, clean, gesture) = (id.into(), content.clone(), None, None);
        Ok(Draft { id, file, layout, selection, content, text, clean, seed, undo, redo, gesture })
    }

    pub fn is_dirty(&self) -> bool {
        self.clean.as_ref() != Some(&self.text)
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn preview(&self) -> PreviewWorld {
        PreviewWorld { catalog: self.layout.catalog.clone(), seed: self.seed }
    }

    pub fn playtest(&self, from: Vec2) -> Result<PreviewWorld> {
        let unsaved = Unsaved { path: self.file.as_ref().map(|it| &*it.path), text: &self.text };
        let from = from.clamp(Vec2::splat(-CHUNK_METRES / 2.0), Vec2::splat(CHUNK_METRES / 2.0));
        let catalog = self.content.preview(Some(unsaved), PreviewKind::Playtest(&self.id, from));
        Ok(PreviewWorld { catalog: catalog.map_err(first_error)?, seed: self.seed })
    }

    pub fn selected(&self) -> impl Iterator<Item = &PlacementText> {
        self.selection.iter().filter_map(|nth| self.layout.lines.get(*nth))
    }

    /// What the selected lines place.
    pub fn selected_entities(&self) -> impl Iterator<Item = &LayoutItem> {
        self.layout.things.iter().filter(|thing| self.selection.contains(&thing.line))
    }

    /// Expands `one_of`, `vary` and `scatter` with the next seed.
    pub fn reroll(&mut self) -> Result<()> {
        self.layout = lay_out(&self.content, self.file.as_ref(), &self.id, &self.text, self.seed + 1)?;
        self.seed += 1;
        Ok(())
    }

    /// Returns the state that it replaced. Text that the game would refuse is refused, and changes nothing.
    fn replace_state(&mut self, mut state: UndoState) -> Result<UndoState> {
        if state.text != self.text {
            self.layout = lay_out(&self.content, self.file.as_ref(), &self.id, &state.text, self.seed)?;
        }
        std::mem::swap(&mut self.text, &mut state.text);
        std::mem::swap(&mut self.selection, &mut state.selection);
        Ok(state)
    }

    /// Edits of one `gesture` each replace the one before, and are undone together.
    pub fn apply(&mut self, edit: &ChunkEdit, gesture: Option<egui::Id>) -> Result<()> {
        let continues = gesture.is_some() && gesture == self.gesture;
        let now = || UndoState { text: self.text.clone(), selection: self.selection.clone() };
        let mut state = self.undo.last().filter(|_| continues).cloned().unwrap_or_else(now);
        let span = find_definition(&state.text, &self.id)?;
        let inherited = self.content.inherited_lines(&self.id, &state.text[span.clone()]);
        let indent = splice::indent_at(&state.text, span.start).to_owned();
        let change = |definition: &mut String| edit.apply(definition, &indent, &inherited, &state.selection);
        state.selection = splice::within(&mut state.text, span, change);
        let before = self.replace_state(state)?;
        if !continues && before.text != self.text {
            self.remember(before);
            self.gesture = gesture;
        }
        Ok(())
    }

    fn remember(&mut self, state: UndoState) {
        self.undo.drain(..self.undo.len().saturating_sub(HISTORY_BYTES / state.text.len().max(1)));
        self.undo.push(state);
        self.redo.clear();
    }

    /// A drag that ends where it began leaves nothing to undo.
    pub fn end_gesture(&mut self) {
        if self.gesture.take().is_some() {
            self.undo.pop_if(|before| before.text == self.text);
        }
    }

    /// Whether there is a step to undo, and one to redo.
    pub fn history(&self) -> [bool; 2] {
        [!self.undo.is_empty(), !self.redo.is_empty()]
    }

    pub fn undo(&mut self) -> Result<()> {
        self.end_gesture();
        let Some(earlier) = self.undo.last().cloned() else { return Ok(()) };
        let undone = self.replace_state(earlier)?;
        self.undo.pop();
        self.redo.push(undone);
        Ok(())
    }

    pub fn redo(&mut self) -> Result<()> {
        self.end_gesture();
        let Some(later) = self.redo.last().cloned() else { return Ok(()) };
        let before = self.replace_state(later)?;
        self.redo.pop();
        self.undo.push(before);
        Ok(())
    }

    pub fn save(&mut self, overwrite: bool) -> Result<SaveOutcome> {
        let file = self.file.as_mut().context(NO_PACK)?;
        if !overwrite && file.has_changed() {
            return Ok(SaveOutcome::Conflict);
        }
        file.write(&self.text)?;
        self.clean = Some(self.text.clone());
        Ok(SaveOutcome::Done)
    }

    /// Keeps its own text, over content that has been loaded again.
    pub fn rebase(&mut self, content: &Arc<PackContent>) -> Result<()> {
        self.layout = lay_out(content, self.file.as_ref(), &self.id, &self.text, self.seed)?;
        self.content = content.clone();
        self.selection.retain(|nth| *nth < self.layout.lines.len());
        Ok(())
    }

    /// Replaces its text with the loaded one. Undo brings the old text back.
    pub fn reload(&mut self, content: &Arc<PackContent>, pack: Option<&Path>) -> Result<()> {
        let theirs = Draft::open(content, pack, &self.id)?;
        let mut ours = std::mem::replace(self, theirs);
        if self.file.as_ref().map(|it| &it.path) == ours.file.as_ref().map(|it| &it.path) {
            let lines_match = ours.layout.lines.len() == self.layout.lines.len();
            self.selection = if lines_match { ours.selection.clone() } else { Selection::new() };
            (self.undo, self.redo, self.seed) = (std::mem::take(&mut ours.undo), ours.redo, ours.seed);
            if ours.text != self.text {
                self.remember(UndoState { text: ours.text, selection: ours.selection });
            }
        }
        self.rebase(content)
    }
}

fn lay_out(content: &PackContent, file: Option<&ChunkFile>, id: &str, text: &str, seed: u64) -> Result<ChunkLayout> {
    let unsaved = Unsaved { path: file.map(|file| &*file.path), text };
    let catalog = content.preview(Some(unsaved), PreviewKind::Chunk(id)).map_err(first_error)?;
    let definition = &text[find_definition(text, id)?];
    let lines = [content.inherited_lines(id, definition), lines_of(definition)].concat();
    let chunk = ChunkId::named(&catalog, id).filter(|chunk| catalog[*chunk].place.len() >= lines.len());
    let chunk = chunk.with_context(|| format!("the editor cannot tell where the lines of `{id}` are written"))?;
    Ok(ChunkLayout::new(catalog, chunk, lines, seed))
}
