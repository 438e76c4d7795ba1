//! The editor's state, and its operations on whole documents: open, save, reload and close.

use super::document::{ChunkFile, Draft, PackContent, PreviewWorld, RecoveryFile, SaveOutcome};
use super::prelude::*;
use super::tools::ChunkTools;
use super::viewer::PrefabViewer;
use crate::runner::packs::packs_of;
use crate::view::debug::DebugView;

/// What the editor asks of its window.
pub enum EditorRequest {
    /// Show this world in place of the last.
    Show(PreviewWorld),
    Cheat(Cheat),
    Fly(PreviewWorld),
    Quit,
}

#[derive(Clone, Copy, PartialEq)]
pub enum EditorTab {
    Prefabs,
    Chunks,
}

/// A status message, which stays until the next key press or click.
#[derive(Default)]
pub struct Notice(pub Option<(String, egui::Color32)>);

impl Notice {
    pub fn info(&mut self, words: impl Into<String>) {
        self.0 = Some((words.into(), theme::GREEN));
    }

    pub fn report_error<T>(&mut self, outcome: Result<T>) -> Option<T> {
        outcome.map_err(|error| self.0 = Some((format!("{error:#}"), theme::AMBER))).ok()
    }
}

/// What is to happen once unsaved edits have been dealt with.
#[derive(Clone)]
pub enum PendingAction {
    Stay,
    Open(String),
    Create { id: String, base: String },
    Quit,
}

pub enum Dialog {
    /// Asks whether to save or discard edits.
    Unsaved(PendingAction),
    /// The file has changed on disk under unsaved edits.
    Conflict(PendingAction),
    /// Asks for its id, and for the chunk that it extends.
    NewChunk { id: String, base: String },
}

pub struct Editor {
    pub stereo: StereoMode,
    /// Of the pack as it was last saved.
    pub warnings: Vec<Diagnostic>,
    pub pack: Option<PathBuf>,
    pub content: Arc<PackContent>,
    /// Of the pack as it is on disk, while `content` is older.
    pub errors: Option<Faults>,
    pub tab: EditorTab,
    pub viewer: PrefabViewer,
    pub tools: ChunkTools,
    pub gizmos: Gizmos,
    pub panels: bool,
    pub shows_warnings: bool,
    pub notice: Notice,
    pub dialog: Option<Dialog>,
    pub requests: Vec<EditorRequest>,
    /// The world being shown. Each preview has a catalog of its own.
    previewed: Option<Arc<Catalog>>,
    pub recovery: RecoveryFile,
}

impl Editor {
    /// A pack that is broken leaves the built-in content showing until it is fixed.
    pub fn new(pack: Option<PathBuf>, stereo: StereoMode) -> Result<Editor> {
        let packs = packs_of(pack.as_slice());
        let (content, errors) = match PackContent::load(&packs) {
            Ok(content) => (Arc::new(content), None),
            Err(errors) => (Arc::new(PackContent::load(&packs[..1])?), Some(errors)),
        };
        let mut chunks: Vec<_> = content.catalog().chunks.iter().collect();
        chunks.sort_by_key(|it| (!content.is_in_pack("Chunk", &it.id), it.place.is_empty()));
        let first = chunks.iter().find_map(|it| Draft::open(&content, pack.as_deref(), &it.id).ok());
        let tools = ChunkTools::new(first.context("there is no chunk to start with")?);
        let kept = pack.as_deref().and_then(RecoveryFile::find_in);
        let notice =
            kept.map(|it| format!("Unsaved edits were kept in {}. Move it over its file, or delete it", it.display()));
        Ok(Editor {
            viewer: PrefabViewer::new(&content),
            tab: EditorTab::Prefabs,
            panels: true,
            stereo,
            warnings: Vec::new(),
            pack,
            content,
            errors,
            tools,
            gizmos: Gizmos::default(),
            shows_warnings: false,
            notice: Notice(notice.map(|words| (words, theme::AMBER))),
            dialog: None,
            requests: Vec::new(),
            previewed: None,
            recovery: RecoveryFile::default(),
        })
    }

    pub fn is_recovery_file_stale(&self) -> bool {
        self.recovery.is_stale(&self.tools.draft)
    }

    pub fn update_recovery_file(&mut self) -> Result<Option<&Path>> {
        self.recovery.update(&self.tools.draft, self.pack.as_deref())
    }

    pub fn title(&self) -> String {
        let pack = self.pack.as_ref().map(|pack| format!(": {}", pack.display())).unwrap_or_default();
        format!("Ringbreaker editor{pack}{}", if self.tools.draft.is_dirty() { " (unsaved)" } else { "" })
    }

    /// Applies what was loaded after a file was saved.
    pub fn reload(&mut self, loaded: Result<PackContent, Faults>) {
        let content = match loaded {
            Ok(content) => Arc::new(content),
            Err(errors) => return self.errors = Some(errors),
        };
        if self.errors.take().is_some() {
            self.notice.info("The pack has no faults now");
        }
        self.viewer.follow(&self.content, &content);
        self.content = content;
        self.tools.end_drag();
        let draft = &mut self.tools.draft;
        let changed = draft.file.as_ref().is_some_and(|file| file.has_changed());
        let is_copy = draft.file.as_ref().is_none_or(|file| file.known.is_none());
        let outcome = if draft.is_dirty() || !(changed || is_copy) {
            if changed && self.dialog.is_none() {
                self.dialog = Some(Dialog::Conflict(PendingAction::Stay));
            }
            draft.rebase(&self.content)
        } else {
            draft.reload(&self.content, self.pack.as_deref())
        };
        self.notice.report_error(outcome.context("The chunk is shown as it was"));
    }

    pub fn ask_to_close(&mut self) {
        self.confirm_then(PendingAction::Quit);
    }

    pub fn confirm_then(&mut self, next: PendingAction) {
        if self.tools.draft.is_dirty() {
            (self.dialog, self.tab) = (Some(Dialog::Unsaved(next)), EditorTab::Chunks);
        } else {
            self.perform(next);
        }
    }

    pub fn perform(&mut self, next: PendingAction) {
        let (content, pack) = (&self.content, self.pack.as_deref());
        let draft = match next {
            PendingAction::Stay => return,
            PendingAction::Quit => return self.requests.push(EditorRequest::Quit),
            PendingAction::Open(id) => Draft::open(content, pack, &id),
            PendingAction::Create { id, base } => Draft::create(content, pack, &id, &base),
        };
        self.notice.report_error(draft).into_iter().for_each(|draft| self.tools.open(draft));
    }

    pub fn save(&mut self, overwrite: bool, next: PendingAction) {
        match self.notice.report_error(self.tools.draft.save(overwrite)) {
            Some(SaveOutcome::Done) => {
                if let Some(ChunkFile { path, known: Some(text) }) = &self.tools.draft.file {
                    self.notice.info(format!("Saved {}", path.display()));
                    // No reload will bring the saved text while another file is broken.
                    self.content = self.content.with_file(path, text).map_or(self.content.clone(), Arc::new);
                }
                self.perform(next);
            }
            Some(SaveOutcome::Conflict) => self.dialog = Some(Dialog::Conflict(next)),
            None => {}
        }
    }

    pub fn preview(&self) -> PreviewWorld {
        if self.tab == EditorTab::Prefabs { self.content.bare_floor.clone() } else { self.tools.draft.preview() }
    }

    pub fn take_requests(&mut self) -> Vec<EditorRequest> {
        let preview = self.preview();
        let shown = self.previewed.replace(preview.catalog.clone());
        let is_new = shown.is_none_or(|shown| !Arc::ptr_eq(&shown, &preview.catalog));
        if std::mem::take(&mut self.viewer.wants_reset) || is_new {
            self.requests.retain(|request| !matches!(request, EditorRequest::Cheat(_)));
            self.requests.push(EditorRequest::Show(preview));
            let spawn = self.viewer.spawn(&self.content).filter(|_| self.tab == EditorTab::Prefabs);
            self.requests.extend(spawn.map(EditorRequest::Cheat));
        }
        std::mem::take(&mut self.requests)
    }

    /// Sets the camera, the gizmos and the placement ghost.
    pub fn configure_view(&self, debug: &mut DebugView) {
        (debug.studio, debug.gizmos, debug.x_ray) = (true, self.gizmos, self.stereo == StereoMode::Off);
        (debug.orbit, debug.ghost) = match self.tab {
            EditorTab::Prefabs => (Some(self.viewer.orbit), None),
            EditorTab::Chunks => (Some(self.tools.orbit), self.tools.ghost()),
        };
        [debug.as_active, debug.as_hurt] = self.viewer.states.map(|shown| shown && self.tab == EditorTab::Prefabs);
        // The viewer's floor is the first thing in its world.
        debug.gizmos.since.0 = if self.tab == EditorTab::Prefabs { 2 } else { 0 };
    }

    /// The world is heard, and its clock may run. A chunk stands still while it is edited.
    pub fn is_live(&self) -> bool {
        self.tab == EditorTab::Prefabs && !self.viewer.paused
    }

    /// There is something to see, or to hear, in letting the clock run.
    pub fn is_moving(&self, sim: &Sim, view: &View) -> bool {
        self.is_live() && self.viewer.is_moving(sim, view)
    }
}
