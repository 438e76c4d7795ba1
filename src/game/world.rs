//! The world being played, with its controller and its sound.

use super::prelude::*;
use super::screens::Screens;
use super::sound::Sound;
use crate::sim::Tile;

pub struct ActiveWorld {
    pub session: Session,
    pub controller: Controller,
    pub sound: Sound,
    pub catch_up: Option<CatchUp>,
    pub travel: Option<Travel>,
    /// It is the scene behind the title screen.
    pub on_title: bool,
    /// The world that was left for the title screen. It is the one to record and report on.
    pub before_title: Option<Session>,
    /// The contest is over, and its score has been recorded.
    pub scored: bool,
}

/// A pan that build view makes by itself.
pub struct Travel {
    pub to: Tile,
    /// The nearest that it has come, and how long it has come no nearer.
    pub nearest_metres: f32,
    pub stuck: Ticks,
}

/// Factory time that is owed for an absence.
pub struct CatchUp {
    pub done: Ticks,
    pub owed: Ticks,
    /// By resource.
    pub stock_before: Vec<u64>,
    pub last_worked: Instant,
    /// The player has not chosen to play meanwhile.
    pub has_page: bool,
}

impl CatchUp {
    pub fn left(&self) -> Ticks {
        self.owed - self.done
    }
}

impl ActiveWorld {
    pub fn new(session: Session, on_title: bool) -> ActiveWorld {
        let (controller, sound, catch_up, travel, before_title, scored) = Default::default();
        ActiveWorld { session, controller, sound, catch_up, travel, on_title, before_title, scored }
    }

    pub fn replace(&mut self, session: Session, on_title: bool) {
        let old = std::mem::replace(self, ActiveWorld::new(session, on_title));
        self.before_title = if old.on_title { old.before_title } else { Some(old.session) }.filter(|_| on_title);
        self.sound = old.sound;
        self.sound.captions = None;
    }

    pub fn catalog(&self) -> &Arc<Catalog> {
        self.session.sim.catalog()
    }

    pub fn can_be_saved(&self) -> bool {
        !self.on_title && self.session.sim.can_be_saved()
    }

    pub fn owed_ticks(&self) -> Ticks {
        self.catch_up.as_ref().map_or(0, CatchUp::left)
    }

    /// Which set of bindings applies.
    pub fn mode(&self, screens: &Screens) -> Mode {
        match self.controller.is_building(&self.session.sim) {
            _ if screens.covers_world() => Mode::Menu,
            _ if screens.photo.is_some() => Mode::Photo,
            true => Mode::Build,
            false => Mode::Flight,
        }
    }

    /// A step that the player sees and hears.
    pub fn step(&mut self, ui: &mut Ui, kind: StepKind, commands: &[Command]) {
        crash::stepping(&mut self.session, commands, |session| session.step(kind, commands, true));
        ui.handle_events(&self.session.sim);
        self.sound.play_events(&self.session);
    }
}
