//! The prefab viewer and the chunk editor. They read a world and its view, and say what world is to be shown.

mod bench;
mod draft;
mod edit;
mod file;
mod flight;
mod layout;
mod library;
mod panels;
mod rescue;
mod screen;
mod studio;
mod text;
mod window;

#[cfg(test)]
mod tests;

pub use library::{Library, Stage};
pub use screen::{Picture, dress};
pub use window::edit_in_window;

use crate::content::{Catalog, Diagnostic, Faults, Pack};
use crate::sim::{Sim, Tamper};
use crate::ui::theme;
use crate::view::debug::{DebugView, Gizmos};
use crate::view::{StereoMode, View};
use anyhow::{Context, Result};
use bench::Bench;
use draft::{Draft, Saved};
use file::File;
pub use file::Writer;
use screen::{Question, Viewer};
use std::path::PathBuf;
use std::sync::Arc;

/// What the editor asks of its window.
pub enum Request {
    /// Show this world in place of the last.
    Stage(Stage),
    Tamper(Tamper),
    Fly(Stage),
    Quit,
}

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Prefabs,
    Chunks,
}

/// A word to the designer, which stays until they do something else.
#[derive(Default)]
struct Notice(Option<(String, egui::Color32)>);

impl Notice {
    fn say(&mut self, words: impl Into<String>) {
        self.0 = Some((words.into(), theme::GREEN));
    }

    fn unless<T>(&mut self, outcome: Result<T>) -> Option<T> {
        outcome.map_err(|error| self.0 = Some((format!("{error:#}"), theme::AMBER))).ok()
    }
}

/// What is to happen once unsaved edits have been dealt with.
#[derive(Clone)]
enum Next {
    Stay,
    Open(String),
    Create { id: String, base: String },
    Quit,
}

pub struct Editor {
    pub stereo: StereoMode,
    /// Faults of design in the pack as it was last saved.
    pub warnings: Vec<Diagnostic>,
    pack: Option<PathBuf>,
    writer: Writer,
    library: Arc<Library>,
    /// Of the pack as it is on disk, while the library is older.
    faults: Option<Faults>,
    tab: Tab,
    viewer: Viewer,
    bench: Bench,
    gizmos: Gizmos,
    panels: bool,
    shows_warnings: bool,
    notice: Notice,
    question: Option<Question>,
    requests: Vec<Request>,
    /// The world being shown. Each preview has a catalog of its own.
    staged: Option<Arc<Catalog>>,
    spare: Option<rescue::Spare>,
}

impl Editor {
    /// A pack that is broken leaves the built-in content on show until it is mended.
    pub fn new(pack: Option<PathBuf>, stereo: StereoMode, writer: Writer) -> Result<Editor> {
        let packs: Vec<Pack> = [Pack::BuiltIn].into_iter().chain(pack.clone().map(Pack::Folder)).collect();
        let (library, faults) = match Library::load(&packs) {
            Ok(library) => (Arc::new(library), None),
            Err(faults) => (Arc::new(Library::load(&packs[..1])?), Some(faults)),
        };
        let mut chunks: Vec<_> = library.catalog().chunks.iter().collect();
        chunks.sort_by_key(|it| (!library.is_in_pack("Chunk", &it.id), it.place.is_empty()));
        let first = chunks.iter().find_map(|it| Draft::open(&library, pack.as_deref(), &it.id).ok());
        let bench = Bench::new(first.context("there is no chunk to start with")?);
        let (gizmos, notice, requests) = Default::default();
        let (viewer, tab, question, staged) = (Viewer::new(&library), Tab::Prefabs, None, None);
        let mut editor = Editor {
            stereo,
            warnings: Vec::new(),
            pack,
            writer,
            library,
            faults,
            tab,
            viewer,
            bench,
            gizmos,
            panels: true,
            shows_warnings: false,
            notice,
            question,
            requests,
            staged,
            spare: None,
        };
        editor.tell_of_rescued();
        Ok(editor)
    }

    pub fn title(&self) -> String {
        let pack = self.pack.as_ref().map(|pack| format!(": {}", pack.display())).unwrap_or_default();
        format!("Ringbreaker editor{pack}{}", if self.bench.draft.is_dirty() { " (unsaved)" } else { "" })
    }

    /// Takes up what was loaded after a file was saved.
    pub fn reload(&mut self, loaded: Result<Library, Faults>) {
        let library = match loaded {
            Ok(library) => Arc::new(library),
            Err(faults) => return self.faults = Some(faults),
        };
        if self.faults.take().is_some() {
            self.notice.say("The pack has no faults now");
        }
        self.viewer.follow(&self.library, &library);
        self.library = library;
        self.bench.let_go();
        let draft = &mut self.bench.draft;
        let changed = draft.file.as_ref().is_some_and(|file| file.has_changed());
        let is_copy = draft.file.as_ref().is_none_or(|file| file.known.is_none());
        let outcome = if draft.is_dirty() || !(changed || is_copy) {
            if changed && self.question.is_none() {
                self.question = Some(Question::Conflict(Next::Stay));
            }
            draft.rebase(&self.library)
        } else {
            draft.reload(&self.library, self.pack.as_deref())
        };
        self.notice.unless(outcome.map_err(|error| error.context("The chunk is shown as it was")));
    }

    pub fn explain_silence(&mut self, why: String) {
        self.viewer.silence = Some(why);
    }

    pub fn ask_to_close(&mut self) {
        self.leave_for(Next::Quit);
    }

    fn leave_for(&mut self, next: Next) {
        if self.bench.draft.is_dirty() {
            (self.question, self.tab) = (Some(Question::Unsaved(next)), Tab::Chunks);
        } else {
            self.go_on(next);
        }
    }

    fn go_on(&mut self, next: Next) {
        let (library, pack) = (&self.library, self.pack.as_deref());
        let draft = match next {
            Next::Stay => return,
            Next::Quit => return self.requests.push(Request::Quit),
            Next::Open(id) => Draft::open(library, pack, &id),
            Next::Create { id, base } => Draft::create(library, pack, &id, &base),
        };
        self.notice.unless(draft).into_iter().for_each(|draft| self.bench.take_up(draft));
    }

    pub fn tell_of_failed_copy(&mut self, why: anyhow::Error) {
        self.notice.unless::<()>(Err(why.context("Not copied to the system's clipboard")));
    }

    fn save(&mut self, overwrite: bool, next: Next) {
        match self.notice.unless(self.bench.draft.save(self.writer, overwrite)) {
            Some(Saved::Done) => {
                if let Some(File { path, known: Some(text) }) = &self.bench.draft.file {
                    self.notice.say(format!("Saved {}", path.display()));
                    // No reload will bring the saved text while another file is broken.
                    self.library = self.library.with_file(path, text).map_or(self.library.clone(), Arc::new);
                }
                self.go_on(next);
            }
            Some(Saved::Conflict) => self.question = Some(Question::Conflict(next)),
            None => {}
        }
    }

    pub fn stage(&self) -> Stage {
        if self.tab == Tab::Prefabs { self.library.studio.clone() } else { self.bench.draft.stage() }
    }

    pub fn take_requests(&mut self) -> Vec<Request> {
        let stage = self.stage();
        let is_new =
            self.staged.replace(stage.catalog.clone()).is_none_or(|shown| !Arc::ptr_eq(&shown, &stage.catalog));
        if std::mem::take(&mut self.viewer.wants_reset) || is_new {
            self.requests.retain(|request| !matches!(request, Request::Tamper(_)));
            self.requests.push(Request::Stage(stage));
            let spawn = self.viewer.spawn(&self.library).filter(|_| self.tab == Tab::Prefabs);
            self.requests.extend(spawn.map(Request::Tamper));
        }
        std::mem::take(&mut self.requests)
    }

    /// Points the camera.
    pub fn aim(&self, debug: &mut DebugView) {
        (debug.studio, debug.gizmos, debug.x_ray) = (true, self.gizmos, self.stereo == StereoMode::Off);
        (debug.orbit, debug.ghost) = match self.tab {
            Tab::Prefabs => (Some(self.viewer.orbit), None),
            Tab::Chunks => (Some(self.bench.orbit), self.bench.ghost()),
        };
        [debug.as_active, debug.as_hurt] = self.viewer.states.map(|shown| shown && self.tab == Tab::Prefabs);
        // The viewer's floor is the first thing in its world.
        debug.gizmos.since.0 = if self.tab == Tab::Prefabs { 2 } else { 0 };
    }

    /// The world is heard, and its clock may run. A chunk stands still while it is edited.
    pub fn is_live(&self) -> bool {
        self.tab == Tab::Prefabs && !self.viewer.paused
    }

    /// There is something to see, or to hear, in letting the clock run.
    pub fn is_moving(&self, sim: &Sim, view: &View) -> bool {
        self.is_live() && self.viewer.is_moving(sim, view)
    }
}
