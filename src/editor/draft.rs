//! The chunk being edited. Its text is the only truth: what is shown is what the game's own loader makes of that.

use super::edit::{Edit, Selection, lines_of};
use super::file::{File, Writer};
use super::layout::Layout;
use super::library::{Library, Scene, Stage, Unsaved};
use super::text::{Line, quoted, splice};
use crate::content::syntax::items;
use crate::content::{CHUNK_METRES, ChunkId, Faults, Listed};
use anyhow::{Context, Result, anyhow, ensure};
use glam::Vec2;
use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

pub const NO_PACK: &str =
    "There is no pack to save in. Make one with `ringbreaker new my-pack`, and open it with `ringbreaker edit my-pack`";

/// The oldest steps are forgotten once the history holds this much text.
const HISTORY_BYTES: usize = 64 << 20;

#[derive(Clone)]
struct State {
    text: String,
    selection: Selection,
}

pub struct Draft {
    pub id: String,
    /// `None` without a pack.
    pub file: Option<File>,
    pub layout: Layout,
    pub selection: Selection,
    library: Arc<Library>,
    /// The whole file.
    text: String,
    /// The text that there is no need to save. A new chunk has none.
    clean: Option<String>,
    seed: u64,
    undo: Vec<State>,
    redo: Vec<State>,
    /// The drag that the last step came from, while it goes on.
    gesture: Option<egui::Id>,
}

#[derive(Debug, PartialEq)]
pub enum Saved {
    Done,
    /// The file has changed on disk, and nothing was written.
    Conflict,
}

fn first_of(faults: Faults) -> anyhow::Error {
    anyhow!(faults.0.first().map(|fault| fault.message.clone()).unwrap_or_default())
}

/// A built-in definition as a file of its own, with the comment above it.
fn copy_of(listed: &Listed) -> String {
    let before = listed.source.text[..listed.range.start].trim_end_matches([' ', '\t']);
    let comment: usize =
        before.split_inclusive('\n').rev().take_while(|it| it.starts_with("    //")).map(str::len).sum();
    format!("[\n{}    {},\n]\n", &before[before.len() - comment..], listed.text())
}

fn find_definition(text: &str, id: &str) -> Result<Range<usize>> {
    let is_it =
        |item: &str| item.starts_with("Chunk") && Line(item.into()).get::<String>("id").is_some_and(|it| it == id);
    items(text).into_iter().find(|item| is_it(&text[item.clone()])).with_context(|| format!("there is no chunk `{id}`"))
}

impl Draft {
    pub fn open(library: &Arc<Library>, pack: Option<&Path>, id: &str) -> Result<Draft> {
        let listed = library.find("Chunk", id).with_context(|| format!("there is no chunk `{id}`"))?;
        let (file, text) = match &listed.source.file {
            Some(path) => (
                Some(File { path: path.clone(), known: Some(listed.source.text.to_string()) }),
                listed.source.text.to_string(),
            ),
            None => (pack.map(|pack| File::fresh(pack, id)), copy_of(listed)),
        };
        Ok(Draft { clean: Some(text.clone()), ..Draft::of(library, file, id, text)? })
    }

    /// A chunk with nothing on it, which `extends` another.
    pub fn create(library: &Arc<Library>, pack: Option<&Path>, id: &str, base: &str) -> Result<Draft> {
        ensure!(ChunkId::named(library.catalog(), id).is_none(), "there is already a chunk `{id}`");
        let (own, base) = (quoted(id), quoted(base));
        let text = format!("[\n    Chunk(\n        id: {own}, extends: {base},\n        place: [],\n    ),\n]\n");
        Draft::of(library, pack.map(|pack| File::fresh(pack, id)), id, text)
    }

    fn of(library: &Arc<Library>, file: Option<File>, id: &str, text: String) -> Result<Draft> {
        let (seed, (selection, undo, redo)) = (1, Default::default());
        let layout = lay_out(library, file.as_ref(), id, &text, seed)?;
        let library = library.clone();
        Ok(Draft {
            id: id.into(),
            file,
            layout,
            selection,
            library,
            text,
            clean: None,
            seed,
            undo,
            redo,
            gesture: None,
        })
    }

    pub fn is_dirty(&self) -> bool {
        self.clean.as_ref() != Some(&self.text)
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn stage(&self) -> Stage {
        Stage { catalog: self.layout.catalog.clone(), seed: self.seed }
    }

    pub fn flight(&self, from: Vec2) -> Result<Stage> {
        let unsaved = Unsaved { path: self.file.as_ref().map(|it| &*it.path), text: &self.text };
        let from = from.clamp(Vec2::splat(-CHUNK_METRES / 2.0), Vec2::splat(CHUNK_METRES / 2.0));
        let catalog = self.library.stage(Some(unsaved), Scene::Flight(&self.id, from)).map_err(first_of)?;
        Ok(Stage { catalog, seed: self.seed })
    }

    pub fn selected(&self) -> impl Iterator<Item = &Line> {
        self.selection.iter().filter_map(|nth| self.layout.lines.get(*nth))
    }

    /// Draws `one_of`, `vary` and `scatter` again.
    pub fn reroll(&mut self) -> Result<()> {
        self.layout = lay_out(&self.library, self.file.as_ref(), &self.id, &self.text, self.seed + 1)?;
        self.seed += 1;
        Ok(())
    }

    /// Returns the state that it replaced. Text that the game would refuse is refused, and changes nothing.
    fn show(&mut self, mut state: State) -> Result<State> {
        if state.text != self.text {
            self.layout = lay_out(&self.library, self.file.as_ref(), &self.id, &state.text, self.seed)?;
        }
        std::mem::swap(&mut self.text, &mut state.text);
        std::mem::swap(&mut self.selection, &mut state.selection);
        Ok(state)
    }

    /// Edits of one `gesture` each replace the one before, and are undone together.
    pub fn apply(&mut self, edit: &Edit, gesture: Option<egui::Id>) -> Result<()> {
        let goes_on = gesture.is_some() && gesture == self.gesture;
        let now = || State { text: self.text.clone(), selection: self.selection.clone() };
        let mut state = self.undo.last().filter(|_| goes_on).cloned().unwrap_or_else(now);
        let span = find_definition(&state.text, &self.id)?;
        let inherited = self.library.inherited_lines(&self.id, &state.text[span.clone()]);
        let indent = splice::indent_at(&state.text, span.start).to_owned();
        let change = |definition: &mut String| edit.apply(definition, &indent, &inherited, &state.selection);
        state.selection = splice::within(&mut state.text, span, change);
        let before = self.show(state)?;
        if !goes_on && before.text != self.text {
            self.remember(before);
            self.gesture = gesture;
        }
        Ok(())
    }

    fn remember(&mut self, state: State) {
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
        let undone = self.show(earlier)?;
        self.undo.pop();
        self.redo.push(undone);
        Ok(())
    }

    pub fn redo(&mut self) -> Result<()> {
        self.end_gesture();
        let Some(later) = self.redo.last().cloned() else { return Ok(()) };
        let before = self.show(later)?;
        self.redo.pop();
        self.undo.push(before);
        Ok(())
    }

    pub fn save(&mut self, writer: Writer, overwrite: bool) -> Result<Saved> {
        let file = self.file.as_mut().context(NO_PACK)?;
        if !overwrite && file.has_changed() {
            return Ok(Saved::Conflict);
        }
        file.write(&self.text, writer)?;
        self.clean = Some(self.text.clone());
        Ok(Saved::Done)
    }

    /// Keeps its own text, over content that has been loaded again.
    pub fn rebase(&mut self, library: &Arc<Library>) -> Result<()> {
        self.layout = lay_out(library, self.file.as_ref(), &self.id, &self.text, self.seed)?;
        self.library = library.clone();
        self.selection.retain(|nth| *nth < self.layout.lines.len());
        Ok(())
    }

    /// Takes what the library has in place of its own text, which can be had back with an undo.
    pub fn reload(&mut self, library: &Arc<Library>, pack: Option<&Path>) -> Result<()> {
        let theirs = Draft::open(library, pack, &self.id)?;
        let mut ours = std::mem::replace(self, theirs);
        if self.file.as_ref().map(|it| &it.path) == ours.file.as_ref().map(|it| &it.path) {
            let lines_match = ours.layout.lines.len() == self.layout.lines.len();
            self.selection = if lines_match { ours.selection.clone() } else { Selection::new() };
            (self.undo, self.redo, self.seed) = (std::mem::take(&mut ours.undo), ours.redo, ours.seed);
            if ours.text != self.text {
                self.remember(State { text: ours.text, selection: ours.selection });
            }
        }
        self.rebase(library)
    }
}

fn lay_out(library: &Library, file: Option<&File>, id: &str, text: &str, seed: u64) -> Result<Layout> {
    let unsaved = Unsaved { path: file.map(|file| &*file.path), text };
    let catalog = library.stage(Some(unsaved), Scene::Chunk(id)).map_err(first_of)?;
    let definition = &text[find_definition(text, id)?];
    let lines = [library.inherited_lines(id, definition), lines_of(definition)].concat();
    let chunk = ChunkId::named(&catalog, id).filter(|chunk| catalog[*chunk].place.len() >= lines.len());
    let chunk = chunk.with_context(|| format!("the editor cannot tell where the lines of `{id}` are written"))?;
    Ok(Layout::new(catalog, chunk, lines, seed))
}
