//! The pack with its unsaved edits. Its text is the source of truth: the preview is what the game's loader makes of it.

use super::chunk_edit::{Selection, lines_of};
use super::definition::DefinitionKey;
use super::files::{EditedFile, EditedFiles};
use super::history::{History, UndoState};
use super::layout::{ChunkLayout, LayoutItem};
use super::pack_content::PackContent;
use super::preview::{CHUNK_STAGE, PreviewWorld, load_preview};
use super::text::PlacementText;
use crate::content::{Pack, list_definitions};
use crate::editor::prelude::*;
use anyhow::{anyhow, ensure};

pub const NO_PACK: &str =
    "There is no pack to save in. Make one with `ringbreaker new my-pack`, and open it with `ringbreaker edit my-pack`";

pub struct Draft {
    pub pack: Option<PathBuf>,
    pub files: EditedFiles,
    /// With the edits.
    pub content: Arc<PackContent>,
    /// Of `content`. While there are any, its catalog and `layout` are the last that had none.
    pub faults: Option<Faults>,
    /// Of the chunk that is open.
    pub layout: ChunkLayout,
    pub selection: Selection,
    /// As it last loaded from disk.
    pub(super) saved: Arc<PackContent>,
    seed: u64,
    pub(super) history: History,
}

#[derive(Debug, PartialEq)]
pub enum SaveOutcome {
    Done,
    /// A file has changed on disk, and nothing was written.
    Conflict,
}

/// What becomes of an edit that gives the pack a fault.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum OnFault {
    Refuse,
    /// Many changes need several edits, with faults in between.
    Show,
}

fn first_error(errors: Faults) -> anyhow::Error {
    anyhow!(errors.0.first().map(|error| error.message.clone()).unwrap_or_default())
}

/// Loads `content` with a chunk open: this one, or another if it has gone.
fn lay_out(content: &PackContent, chunk: &str, seed: u64) -> Result<ChunkLayout, Faults> {
    let first = || content.ids("chunk").max_by_key(|id| (content.is_in_pack("chunk", id), *id == "district.landing"));
    let id = Some(chunk).filter(|id| content.has("chunk", id)).or_else(first).unwrap_or("editor.void");
    let (catalog, key) = (load_preview(content, id, None)?, DefinitionKey::new("Chunk", id));
    let lines = content.value_of(&key).map(|chunk| lines_of(&chunk, &key.kind.fields)).unwrap_or_default();
    let chunk = ChunkId::named(&catalog, id).unwrap_or_default();
    Ok(ChunkLayout::new(catalog, chunk, lines, seed))
}

impl Draft {
    pub fn open(saved: Arc<PackContent>, pack: Option<&Path>, chunk: &str) -> Result<Draft> {
        let (seed, (files, selection, history, faults)) = (1, Default::default());
        let layout = lay_out(&saved, chunk, seed)?;
        let mut content = saved.with_files(pack, &files);
        content.catalog = layout.catalog.clone();
        let content = Arc::new(content);
        Ok(Draft { pack: pack.map(PathBuf::from), files, content, faults, layout, selection, saved, seed, history })
    }

    pub fn chunk_key(&self) -> DefinitionKey {
        DefinitionKey::new("Chunk", &self.layout.chunk().id)
    }

    pub fn open_chunk(&mut self, id: &str) -> Result<()> {
        self.load(self.files.clone(), id, OnFault::Refuse).context("Fix the pack's fault first")?;
        self.selection.clear();
        Ok(())
    }

    pub fn is_dirty(&self) -> bool {
        self.files.dirty().next().is_some()
    }

    pub fn preview(&self, scenario: &'static str) -> PreviewWorld {
        PreviewWorld { catalog: self.layout.catalog.clone(), scenario, seed: self.seed }
    }

    pub fn playtest(&self, from: Vec2) -> Result<PreviewWorld> {
        let from = from.clamp(Vec2::splat(-CHUNK_METRES / 2.0), Vec2::splat(CHUNK_METRES / 2.0));
        let catalog = load_preview(&self.content, &self.layout.chunk().id, Some(from)).map_err(first_error)?;
        Ok(PreviewWorld { catalog, scenario: CHUNK_STAGE, seed: self.seed })
    }

    pub fn selected(&self) -> impl Iterator<Item = &PlacementText> {
        self.selection.iter().filter_map(|nth| self.layout.lines.get(*nth))
    }

    /// What the selected lines place.
    pub fn selected_entities(&self) -> impl Iterator<Item = &LayoutItem> {
        self.layout.things.iter().filter(|thing| self.selection.contains(&thing.line))
    }

    /// Expands `one_of`, `vary` and `scatter` with the next seed.
    pub fn reroll(&mut self) {
        self.seed += 1;
        self.reload_with(self.files.clone());
    }

    /// Takes `files` in place of its own. A refusal changes nothing.
    pub(super) fn load(&mut self, files: EditedFiles, chunk: &str, on_fault: OnFault) -> Result<()> {
        let mut content = self.saved.with_files(self.pack.as_deref(), &files);
        content.catalog = self.layout.catalog.clone();
        match lay_out(&content, chunk, self.seed) {
            Ok(layout) => (self.layout, self.faults) = (layout, None),
            Err(faults) if on_fault == OnFault::Refuse => return Err(first_error(faults)),
            Err(faults) => self.faults = Some(faults),
        }
        content.catalog = self.layout.catalog.clone();
        (self.files, self.content) = (files, Arc::new(content));
        self.selection.retain(|nth| *nth < self.layout.lines.len());
        Ok(())
    }

    fn reload_with(&mut self, files: EditedFiles) {
        // Nothing is refused.
        let _ = self.load(files, &self.chunk_key().id, OnFault::Show);
    }

    /// A drag that ends where it began leaves nothing to undo.
    pub fn end_gesture(&mut self) {
        if self.history.gesture.take().is_some() {
            self.history.undo.pop_if(|before| self.files.0.get(&before.path).is_some_and(|it| it.text == before.text));
        }
    }

    /// Whether there is a step to undo, and one to redo.
    pub fn history(&self) -> [bool; 2] {
        [!self.history.undo.is_empty(), !self.history.redo.is_empty()]
    }

    /// Returns the definition that it changed.
    pub fn undo(&mut self) -> Option<DefinitionKey> {
        self.end_gesture();
        let state = self.history.undo.pop()?;
        let undone = self.restore(state);
        self.history.redo.push(undone.clone());
        undone.subject
    }

    pub fn redo(&mut self) -> Option<DefinitionKey> {
        self.end_gesture();
        let state = self.history.redo.pop()?;
        let redone = self.restore(state);
        self.history.undo.push(redone.clone());
        redone.subject
    }

    /// Returns the state that it replaced. A chunk that it changes is opened.
    fn restore(&mut self, mut state: UndoState) -> UndoState {
        let mut files = self.files.clone();
        files.0.get_mut(&state.path).into_iter().for_each(|file| std::mem::swap(&mut file.text, &mut state.text));
        let chunk = state.subject.clone().filter(|it| it.is("Chunk"));
        if chunk.is_some() {
            std::mem::swap(&mut self.selection, &mut state.selection);
        }
        let _ = self.load(files, &chunk.unwrap_or(self.chunk_key()).id, OnFault::Show);
        state
    }

    /// Writes every file that has unsaved edits.
    pub fn save(&mut self, overwrite: bool) -> Result<SaveOutcome> {
        ensure!(self.pack.is_some(), NO_PACK);
        if !overwrite && !self.files.conflicts().is_empty() {
            return Ok(SaveOutcome::Conflict);
        }
        let mut dirty = self.files.0.iter_mut().filter(|(_, file)| file.is_dirty());
        dirty.try_for_each(|(path, file)| file.write(path)).map(|()| SaveOutcome::Done)
    }

    /// Takes up content that has been loaded again, and keeps its unsaved edits over that.
    pub fn rebase(&mut self, saved: Arc<PackContent>) {
        self.saved = saved;
        self.take_changes_on_disk(false);
    }

    /// With `over_edits`, files with unsaved edits are taken too, and Undo brings those edits back.
    /// A file without any loses its history, which would otherwise undo what was written elsewhere.
    pub fn take_changes_on_disk(&mut self, over_edits: bool) {
        self.end_gesture();
        let mut files = self.files.clone();
        for (path, file) in files.0.iter_mut().filter(|(_, file)| over_edits || !file.is_dirty()) {
            let Some(theirs) = file.changed_on_disk(path) else { continue };
            let ours = std::mem::replace(file, theirs);
            if ours.is_dirty() {
                let (path, selection) = (path.clone(), Selection::new());
                self.history.remember(UndoState { path, text: ours.text, subject: None, selection });
            } else {
                self.history.forget(path);
            }
        }
        self.reload_with(files);
    }

    /// Opens the files of a pack that does not load, so that the inspector can fix them.
    pub fn open_broken_pack(&mut self) {
        for listed in self.pack.iter().flat_map(|pack| list_definitions(&[Pack::Folder(pack.clone())])) {
            let on_disk = || EditedFile::as_on_disk(Some((*listed.source.text).into()));
            listed.source.file.iter().for_each(|path| _ = self.files.0.entry(path.clone()).or_insert_with(on_disk));
        }
        self.take_changes_on_disk(false);
    }
}
