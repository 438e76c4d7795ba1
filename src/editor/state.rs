//! The editor's state, and its operations on the whole pack: show, save, reload and close.

use super::browser::Browser;
use super::document::*;
use super::prefab::PrefabTools;
use super::prelude::*;
use super::tools::ChunkTools;
use super::viewer::PrefabViewer;
use super::widgets::style::counted;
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
    /// Of any kind.
    Definitions,
}

/// A status message, which stays until the next key press or click.
#[derive(Default)]
pub struct Notice(pub Option<(String, egui::Color32)>);

impl Notice {
    pub fn info(&mut self, words: impl Into<String>) {
        self.0 = Some((words.into(), theme::GREEN));
    }

    pub fn warn(&mut self, words: impl Into<String>) {
        self.0 = Some((words.into(), theme::AMBER));
    }

    pub fn report_error<T>(&mut self, outcome: Result<T>) -> Option<T> {
        outcome.map_err(|error| self.warn(format!("{error:#}"))).ok()
    }
}

/// What is to happen once the edits are saved.
#[derive(Clone, Copy, PartialEq)]
pub enum AfterSave {
    Stay,
    Quit,
}

pub enum Dialog {
    /// Asks whether to save or discard edits, before it quits.
    Unsaved,
    /// A file has changed on disk under unsaved edits.
    Conflict(AfterSave),
    /// Asks for a new definition's kind and id, and for the one that it extends.
    New { key: DefinitionKey, parent: Option<String> },
    /// Asks for a model to add to the prefab.
    Model { path: String },
}

pub struct Editor {
    pub stereo: StereoMode,
    /// Of the pack as it was last saved.
    pub warnings: Vec<Diagnostic>,
    pub draft: Draft,
    /// Of the pack as it is on disk, while the draft is laid over older content.
    pub errors: Option<Faults>,
    pub tab: EditorTab,
    pub viewer: PrefabViewer,
    pub prefab: PrefabTools,
    pub tools: ChunkTools,
    pub browser: Browser,
    pub gizmos: Gizmos,
    pub panels: bool,
    pub shows_warnings: bool,
    pub notice: Notice,
    pub dialog: Option<Dialog>,
    pub requests: Vec<EditorRequest>,
    /// The world being shown, and the tab that it is for.
    previewed: Option<(PreviewWorld, EditorTab)>,
    pub recovery: RecoveryFiles,
}

impl Editor {
    /// A pack that is broken leaves the built-in content showing until it is fixed.
    /// `folders` ends with the pack to edit, after those that it builds on.
    pub fn new(folders: &[PathBuf], stereo: StereoMode) -> Result<Editor> {
        let (packs, pack) = (packs_of(folders), folders.last().cloned());
        let (content, errors) = match PackContent::load(&packs) {
            Ok(content) => (Arc::new(content), None),
            Err(errors) => (Arc::new(PackContent::load(&packs[..1])?), Some(errors)),
        };
        let first = content
            .catalog()
            .chunks
            .iter()
            .min_by_key(|it| (!content.is_in_pack("Chunk", &it.id), it.place.is_empty()));
        let mut draft = Draft::open(content.clone(), pack.as_deref(), first.map_or("", |it| &it.id))?;
        errors.iter().for_each(|_| draft.open_broken_pack());
        let mut notice = Notice::default();
        let kept =
            Vec::from_iter(pack.iter().flat_map(|it| RecoveryFiles::find_in(it)).map(|it| it.display().to_string()));
        if !kept.is_empty() {
            notice
                .warn(format!("Unsaved edits were kept in {}. Move each over its file, or delete it", kept.join(", ")));
        }
        Ok(Editor {
            viewer: PrefabViewer::new(&draft.content),
            prefab: PrefabTools::new(),
            tools: ChunkTools::new(),
            browser: Browser::new(),
            tab: EditorTab::Prefabs,
            panels: true,
            stereo,
            warnings: Vec::new(),
            draft,
            errors,
            gizmos: Gizmos::default(),
            shows_warnings: false,
            notice,
            dialog: None,
            requests: Vec::new(),
            previewed: None,
            recovery: RecoveryFiles::default(),
        })
    }

    pub fn are_recovery_files_stale(&self) -> bool {
        self.recovery.is_stale(&self.draft.files)
    }

    pub fn update_recovery_files(&mut self) -> Result<Vec<PathBuf>> {
        self.recovery.update(&self.draft.files, self.draft.pack.as_deref())
    }

    pub fn title(&self) -> String {
        let pack = self.draft.pack.as_ref().map(|pack| format!(": {}", pack.display())).unwrap_or_default();
        format!("Ringbreaker editor{pack}{}", if self.draft.is_dirty() { " (unsaved)" } else { "" })
    }

    /// The definition that the tab shows.
    pub fn subject(&self) -> DefinitionKey {
        match self.tab {
            EditorTab::Prefabs => DefinitionKey::new("Prefab", &self.viewer.prefab),
            EditorTab::Chunks => self.draft.chunk_key(),
            EditorTab::Definitions => self.browser.key.clone(),
        }
    }

    /// Goes to a definition, in the tab that suits it.
    pub fn show(&mut self, key: DefinitionKey) {
        if key == self.subject() || self.draft.content.find(key.kind.name, &key.id).is_none() {
            return;
        }
        if key.is("Prefab") {
            self.tab = EditorTab::Prefabs;
            self.viewer.show(&self.draft.content, key.id);
        } else if key.is("Chunk") && (key == self.draft.chunk_key() || self.draft.open_chunk(&key.id).is_ok()) {
            self.tab = EditorTab::Chunks;
            self.tools.start_afresh();
        } else {
            // A chunk that cannot be laid out, for a fault, can still be edited here.
            (self.tab, self.browser.key) = (EditorTab::Definitions, key);
        }
    }

    /// With `redoes`, the other way. What it changes comes on show.
    pub fn undo(&mut self, redoes: bool) {
        let changed = if redoes { self.draft.redo() } else { self.draft.undo() };
        changed.into_iter().for_each(|key| self.show(key));
    }

    /// Shows the selection, or else the whole prefab.
    pub fn frame_prefab(&mut self) {
        let selected = self.prefab.selected().fold(Aabb::default(), |all, item| all.union(&item.extent()));
        self.viewer.frame(&self.draft.content, Some(selected).filter(|it| !it.is_empty()));
    }

    /// For a file that was dropped on the window, or chosen in the dialog. True if it was added.
    pub fn add_model(&mut self, model: &Path) -> bool {
        if self.tab != EditorTab::Prefabs {
            self.notice.warn("A model is added to a prefab. Choose one with F1, and drop it again");
            return false;
        }
        self.prefab.follow(&self.draft, &self.viewer.prefab);
        let Some(in_pack) = self.notice.report_error(self.prefab.add_model(&mut self.draft, model)) else {
            return false;
        };
        self.notice.info(format!("Added {}", in_pack.display()));
        self.viewer.frame(&self.draft.content, None);
        true
    }

    /// Applies what was loaded after a file was saved.
    pub fn reload(&mut self, loaded: Result<PackContent, Faults>) {
        let content = match loaded {
            Ok(content) => Arc::new(content),
            Err(errors) => {
                self.errors = Some(errors);
                if self.draft.faults.is_some() {
                    self.draft.open_broken_pack();
                }
                return;
            }
        };
        if self.errors.take().is_some() {
            self.notice.info("The pack has no faults now");
        }
        self.tools.end_drag();
        self.prefab.release();
        let before = self.draft.content.clone();
        self.draft.rebase(content);
        self.viewer.follow(&before, &self.draft.content);
        if self.dialog.is_none() && !self.draft.files.conflicts().is_empty() {
            self.dialog = Some(Dialog::Conflict(AfterSave::Stay));
        }
    }

    pub fn ask_to_close(&mut self) {
        if self.draft.is_dirty() {
            self.dialog = Some(Dialog::Unsaved)
        } else {
            self.requests.push(EditorRequest::Quit)
        }
    }

    pub fn save(&mut self, overwrite: bool, next: AfterSave) {
        let saved = match Vec::from_iter(self.draft.files.dirty().map(|(path, _)| path))[..] {
            [] => "There is nothing to save".into(),
            [path] => format!("Saved {}", path.display()),
            ref paths => format!("Saved {}", counted(paths.len(), "file")),
        };
        match self.notice.report_error(self.draft.save(overwrite)) {
            Some(SaveOutcome::Done) if next == AfterSave::Quit => self.requests.push(EditorRequest::Quit),
            Some(SaveOutcome::Done) if self.draft.faults.is_some() => {
                self.notice.warn(format!("{saved}. The game will not load the pack until its faults are fixed"));
            }
            Some(SaveOutcome::Done) => self.notice.info(saved),
            Some(SaveOutcome::Conflict) => self.dialog = Some(Dialog::Conflict(next)),
            None => {}
        }
    }

    pub fn preview(&self) -> PreviewWorld {
        self.draft.preview(if self.tab == EditorTab::Chunks { CHUNK_STAGE } else { PREFAB_STAGE })
    }

    pub fn take_requests(&mut self) -> Vec<EditorRequest> {
        let preview = self.preview();
        let shown = self.previewed.replace((preview.clone(), self.tab));
        let is_new = shown.is_none_or(|(shown, tab)| !shown.is(&preview) || tab != self.tab);
        if std::mem::take(&mut self.viewer.wants_reset) || is_new {
            self.requests.retain(|request| !matches!(request, EditorRequest::Cheat(_)));
            self.requests.push(EditorRequest::Show(preview));
            let spawn = self.viewer.spawn(&self.draft.content).filter(|_| self.tab == EditorTab::Prefabs);
            self.requests.extend(spawn.map(EditorRequest::Cheat));
        }
        std::mem::take(&mut self.requests)
    }

    /// Sets the camera, the gizmos and the placement ghost.
    pub fn configure_view(&self, debug: &mut DebugView) {
        (debug.studio, debug.gizmos, debug.x_ray) = (true, self.gizmos, self.stereo == StereoMode::Off);
        (debug.orbit, debug.ghost) = match self.tab {
            EditorTab::Prefabs => (Some(self.viewer.orbit), None),
            EditorTab::Chunks => (Some(self.tools.orbit), self.tools.ghost(&self.draft.layout)),
            EditorTab::Definitions => (Some(self.browser.orbit), None),
        };
        [debug.as_active, debug.as_hurt] = self.viewer.states.map(|shown| shown && self.tab == EditorTab::Prefabs);
        // The viewer's floor is the first thing in its world.
        debug.gizmos.since.0 = if self.tab == EditorTab::Chunks { 0 } else { 2 };
    }

    /// The world is heard, and its clock may run. A chunk stands still while it is edited.
    pub fn is_live(&self) -> bool {
        self.tab != EditorTab::Chunks && !self.viewer.paused
    }

    /// There is something to see, or to hear, in letting the clock run.
    pub fn is_moving(&self, sim: &Sim, view: &View) -> bool {
        self.is_live() && self.viewer.is_moving(sim, view)
    }
}
