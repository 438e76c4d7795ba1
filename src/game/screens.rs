//! What lies over the world: the interface, the open menu, the pointer, and whether they pause the game.

use super::photo::PhotoMode;
use super::prelude::*;

/// What is done if the player agrees to the open dialog.
pub enum ConfirmedAction {
    Overwrite(String),
    Delete(Vec<PathBuf>),
    Load(SaveEntry),
    /// Those of these files, and then load.
    SwitchOnPacks(Vec<String>, SaveEntry),
    /// Without the content that no pack has.
    LoadIncomplete(Box<Save>),
    LeaveUnsaved(Destination),
    ResetSettingsTab,
}

/// Where the player goes on leaving a world. A `u64` is a seed.
pub enum Destination {
    NewWorld(ScenarioId, u64, Option<DifficultyId>),
    Title(ScenarioId, u64),
    Load(Box<Save>),
    Quit,
}

/// Background mode, in which only the factory runs. A hidden window behaves the same way without it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Background {
    Off,
    /// One last frame is to say so.
    Announcing,
    On,
}

pub struct Screens {
    pub ui: Ui,
    pub menu: Option<Menu>,
    pub question: Option<ConfirmedAction>,
    /// The saves of each row of the open list, newest first: one, or all of a world's.
    pub listed_saves: Vec<Vec<SaveEntry>>,
    /// In pixels, within an eye's picture.
    pub pointer: Option<Vec2>,
    pub background: Background,
    pub paused: bool,
    pub photo: Option<PhotoMode>,
    pub shows_profiler: bool,
}

impl Screens {
    pub fn new(in_background: bool) -> Screens {
        let (menu, question, listed_saves, pointer, paused, photo, shows_profiler) = Default::default();
        let background = if in_background { Background::On } else { Background::Off };
        Screens { ui: Ui::new(), menu, question, listed_saves, pointer, background, paused, photo, shows_profiler }
    }

    pub fn notify(&mut self, catalog: &Catalog, key: &str) {
        self.ui.notify(catalog.tr(key).into());
    }

    /// Goes to the log too, since the window may be hidden or about to close.
    pub fn warn(&mut self, notice: String) {
        tracing::warn!("{notice}");
        self.ui.notify(notice);
    }

    /// Opens a page over the one that is open.
    pub fn push(&mut self, page: Menu) {
        self.menu = Some(page.over(self.menu.take()));
    }

    pub fn pop(&mut self) {
        (self.menu, self.question) = (self.menu.take().and_then(Menu::back), None);
    }

    pub fn ask(&mut self, dialog: Menu, question: ConfirmedAction) {
        self.push(dialog);
        self.question = Some(question);
    }

    /// Unless a menu is open already. It ends photo mode.
    pub fn open_pause_menu(&mut self, sim: &Sim) {
        self.photo = None;
        self.menu.get_or_insert_with(|| Menu::pause(sim));
    }

    pub fn leave_photo_mode(&mut self, sim: &Sim) {
        if self.photo.take().is_some_and(|photo| photo.is_from_menu) {
            self.menu = Some(Menu::pause(sim).selecting(Choice::Photo));
        }
    }

    pub fn save_list_kind(&self) -> Option<SaveListKind> {
        self.menu.as_ref()?.listing()
    }

    pub fn shows_stereo_panel(&self) -> bool {
        self.menu.as_ref().is_some_and(Menu::is_side_panel)
    }

    /// A menu is open, or a page such as the map.
    pub fn covers_world(&self) -> bool {
        self.menu.is_some() || self.ui.is_modal()
    }

    pub fn step_kind(&self) -> StepKind {
        let is_paused = self.is_stopped() || self.menu.as_ref().is_some_and(Menu::pauses_action);
        if is_paused { StepKind::Paused } else { StepKind::Full }
    }

    pub fn pauses_factory(&self) -> bool {
        self.is_stopped() || self.menu.as_ref().is_some_and(Menu::pauses_factory)
    }

    /// Whatever menu is open.
    fn is_stopped(&self) -> bool {
        self.paused || self.photo.is_some() || self.ui.is_modal()
    }

    pub fn is_in_background(&self) -> bool {
        self.background == Background::On
    }

    pub fn leave_background(&mut self) {
        self.background = Background::Off;
        // Only its own page has nothing to choose.
        self.menu.take_if(|menu| menu.chosen().is_none());
    }

    pub fn move_pointer(&mut self, pixel: Option<Vec2>) {
        self.pointer = pixel;
        self.ui.move_pointer(pixel);
    }

    /// The pointer from -1 to 1 with y up, if it is over the world and not the interface.
    pub fn pointer_on_world(&self, view: &View) -> Option<Vec2> {
        let pixel = self.pointer.filter(|pixel| !self.covers_world() && !self.ui.covers(*pixel))?;
        Some(view.settings.pixel_to_ndc(pixel))
    }
}
