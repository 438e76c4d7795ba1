//! The game in a window: which world and which screen are up, and what each frame does.

mod args;
mod background;
mod building;
mod campaign;
mod catch_up;
mod clipboard;
mod content;
mod contests;
mod developer;
mod faults;
mod headset;
mod live;
mod loading;
mod options;
mod packs;
mod presses;
mod renumber;
mod save_menus;
mod saving;
mod shaders;
mod sound;
mod stereo;
mod switches;
mod window;
#[cfg_attr(target_os = "macos", path = "xr/absent.rs")]
mod xr;

#[cfg(test)]
mod build_tests;
#[cfg(test)]
mod tests;

pub use args::PlayArgs;
pub use window::play;

use crate::build_tools::LibraryEntry;
use crate::content::{DifficultyId, ScenarioId};
use crate::draw::Quality;
use crate::platform::{
    Bindings, Clipboard, Device, Gamepads, Input, InputState, Keystroke, Scores, SettingsFile, Shelf, Slot, data_folder,
};
use crate::runner::args::DEFAULT_SEED;
use crate::runner::control_names::control_names;
use crate::runner::controller::Controller;
use crate::runner::crash;
use crate::runner::pacing::Pacing;
use crate::runner::saves::{self, Save};
use crate::runner::session::Session;
use crate::schedule::Screen;
use crate::sim::{Command, Sim, StepKind};
use crate::ui::{BuildContext, Menu, Ui, UiParams};
use crate::view::FrameTime;
use anyhow::Result;
use background::Background;
use catch_up::CatchUp;
use content::Content;
use developer::Developer;
use glam::Vec2;
use live::Live;
use options::OptionsState;
use saving::{Saving, Source};
use sound::Sound;
use std::collections::VecDeque;
use stereo::Preview;
use switches::Repeat;

/// The autopilot plays this behind the title screen.
const TITLE_SCENARIO: &str = "title";

pub struct Game {
    pub args: PlayArgs,
    pub session: Session,
    pub ui: Ui,
    pub input: Input,
    pub gamepads: Gamepads,
    pub settings: SettingsFile,
    /// As the settings have them.
    bindings: Bindings,
    options: OptionsState,
    preview: Preview,
    repeat: Option<Repeat>,
    /// In pixels, within an eye's picture.
    pub pointer: Option<Vec2>,
    pub wants_quit: bool,
    /// The world that was left for the title screen. It is the one to record and report on.
    left: Option<Session>,
    live: Live,
    developer: Developer,
    sound: Sound,
    scores: Scores,
    saving: Saving,
    background: Background,
    catch_up: Option<CatchUp>,
    keys: VecDeque<Keystroke>,
    clipboard: Clipboard,
    /// The text of the build tools' own copy, if that was made in this world.
    copied_text: Option<String>,
    shelf: Shelf,
    library: Vec<LibraryEntry>,
    controller: Controller,
    /// A press of Confirm is holding the pointer's button down.
    is_confirming: bool,
    pacing: Pacing,
    menu: Option<Menu>,
    on_title: bool,
    /// The contest is over, and its result has been dealt with.
    scored: bool,
    paused: bool,
    profiling: bool,
}

impl Game {
    pub fn new(args: PlayArgs) -> Result<Game> {
        let data_dir = args.world.data_dir.as_deref();
        let mut settings = SettingsFile::open(data_folder(data_dir));
        settings.outrank(|it| options::put_flags(it, &args.view));
        let content = Content::open(packs::folder(data_dir).as_deref(), &settings.packs, &args.world.content)?;
        let mut live = Live::new(content, &args);
        let asked = live::asked_world(&args, &live.content.catalog);
        live.awaits_world = asked.is_err() && live.content.faults.is_some();
        let asked = if live.awaits_world { None } else { asked? };
        let on_title = asked.is_none();
        let title = || (live::title_world(&live.content.catalog, args.world.seed.unwrap_or(DEFAULT_SEED)), Source::New);
        let (sim, source) = asked.unwrap_or_else(title);
        let view = args.view.settings(Quality::High);
        let (scores, notice) = Scores::open(data_folder(data_dir));
        let mut game = Game {
            session: Session::new(sim, view, on_title || args.world.autopilot, args.output.record.is_some()),
            ui: Ui::new(),
            input: Input::default(),
            gamepads: Gamepads::open(),
            settings,
            bindings: Bindings::default(),
            options: OptionsState::default(),
            preview: Preview::default(),
            repeat: None,
            pointer: None,
            wants_quit: false,
            left: None,
            live,
            developer: Developer::default(),
            sound: Sound::default(),
            scores,
            saving: Saving::new(saves::folder(data_dir)),
            background: if args.background { Background::On } else { Background::Off },
            catch_up: None,
            keys: VecDeque::new(),
            clipboard: Clipboard::default(),
            copied_text: None,
            shelf: Shelf::open(data_folder(data_dir)),
            library: Vec::new(),
            controller: Controller::default(),
            is_confirming: false,
            pacing: Pacing::default(),
            menu: None,
            on_title,
            scored: false,
            paused: false,
            profiling: false,
            args,
        };
        notice.into_iter().for_each(|notice| game.warn(notice));
        if let Some(name) = game.args.world.difficulty.as_ref().filter(|_| !on_title) {
            game.session.set_difficulty(name)?;
        }
        game.obey_settings();
        game.put_headset_on()?;
        game.tell_of_left_out();
        game.tell_of_last_crash();
        game.settle_in(source);
        Ok(game)
    }

    /// A new world takes the newest content, even if the last one could not.
    fn start(&mut self, scenario: ScenarioId, seed: u64, difficulty: Option<DifficultyId>, on_title: bool) {
        let (in_use, newest) = (self.session.sim.catalog(), &self.live.content.catalog);
        let sim = match ScenarioId::named(newest, &in_use[scenario].id) {
            Some(scenario) => Sim::new(newest.clone(), scenario, seed),
            None => Sim::new(in_use.clone(), scenario, seed),
        };
        let difficulty = difficulty.and_then(|id| DifficultyId::named(sim.catalog(), &in_use[id].id));
        // Starting over does not make a world the one that Continue loads.
        let source = if !on_title && self.saving.from_command_line { Source::ScenarioFlag } else { Source::New };
        self.enter(sim, source, on_title);
        difficulty.into_iter().for_each(|id| self.controller.queue(Command::SetDifficulty(id)));
    }

    fn enter_save(&mut self, Save { sim, header, losses }: Save) {
        self.enter(sim, Source::Save { header, by_flag: false, has_losses: !losses.is_empty() }, false);
    }

    fn enter(&mut self, sim: Sim, source: Source, on_title: bool) {
        let (autopilot, record) = (on_title || self.args.world.autopilot, self.args.output.record.is_some());
        let session = Session::new(sim, self.session.view.settings, autopilot, record);
        let old = std::mem::replace(&mut self.session, session);
        self.left = if self.on_title { self.left.take() } else { Some(old) }.filter(|_| on_title);
        self.ui.reset();
        self.sound.forget_captions();
        self.live.awaits_world &= on_title;
        self.live.refusal.take_if(|_| !self.live.awaits_world);
        (self.controller, self.on_title, self.scored, self.paused) = (Controller::default(), on_title, false, false);
        self.settle_in(source);
    }

    fn settle_in(&mut self, source: Source) {
        self.session.view.camera.fade_in();
        (self.menu, self.catch_up) = (self.on_title.then(|| self.title_menu()), None);
        self.saving.follow(&source);
        let Source::Save { header, has_losses, .. } = source else { return };
        self.session.note_loaded();
        self.ui.campaign.await_ending(&self.session.sim);
        self.resume_factory(&header);
        if has_losses {
            self.save(Slot::Leaving);
            self.tell("notice.dropped");
        }
    }

    /// Saves, and writes the recording and the report. A failure of one does not cost the others.
    pub fn finish(&mut self) -> Result<()> {
        let saved = self.save_on_exit();
        let session = self.left.as_mut().unwrap_or(&mut self.session);
        session.metrics.count_content(self.live.reloads, self.live.errors);
        saved.and(session.finish(&self.args.output)).and(self.live.verdict(&self.args))
    }

    /// Goes to the log too, since the window may be hidden or about to close.
    fn warn(&mut self, notice: String) {
        tracing::warn!("{notice}");
        self.ui.notify(notice);
    }

    /// Shows a line of the player's text.
    fn tell(&mut self, key: &str) {
        self.ui.notify(self.tr(key, &[]));
    }

    fn tr(&self, key: &str, blanks: &[(&str, &dyn std::fmt::Display)]) -> String {
        self.session.sim.catalog().tr_with(key, blanks)
    }

    fn step_kind(&self) -> StepKind {
        let held = self.paused || self.ui.is_modal() || self.menu.as_ref().is_some_and(Menu::pauses_action);
        if held { StepKind::Paused } else { StepKind::Full }
    }

    /// Takes the input, and runs the steps that `seconds` of real time are owed.
    pub fn advance(&mut self, seconds: f32) {
        self.take_input(seconds);
        self.catch_up_in_frame(seconds);
        self.sound.open(&self.session, &self.settings);
        self.gamepads.give_way_to(self.input.state(&self.bindings));
        let pad = self.gamepads.state(&self.bindings, self.mode());
        let in_play = !self.move_head(pad, seconds) && !self.is_behind_page() && !self.scored;
        self.point_with(pad, seconds);
        let building = self.is_building();
        let pointer = self.pointer_on_world().filter(|_| !self.gamepads.is_in_use() || building);
        // In build view the right stick points, and does not turn the camera.
        let pad = pad.map(|pad| if building { InputState { turn: 0.0, ..pad } } else { pad });
        let hands =
            |game: &Game| if in_play { game.input.state(&game.bindings).with(pad) } else { InputState::default() };
        let held = hands(self);
        self.controller.steer(&self.session.sim, &mut self.session.view, held, pointer);

        for _ in 0..self.pacing.steps_due(seconds) {
            if self.step_kind() == StepKind::Full {
                (1..self.controller.tools.speed).for_each(|_| self.step(StepKind::FactoryOnly, &[]));
            }
            let held = hands(self);
            let commands = self.controller.commands(&self.session.sim, &self.session.view, held, pointer);
            self.input.forget_taps();
            self.step(self.step_kind(), &commands);
        }
        self.follow_content();
        let silence = self.sound.follow(&self.session, self.step_kind() == StepKind::Paused, seconds);
        silence.into_iter().for_each(|why| self.ui.notify(self.tr("notice.silence", &[("why", &why)])));
        self.follow_outcome();
        self.tend_files(seconds);
    }

    fn step(&mut self, kind: StepKind, commands: &[Command]) {
        crash::stepping(&mut self.session, commands, |session| session.step(kind, commands, true));
        self.ui.handle_events(&self.session.sim);
        self.sound.hear(&self.session);
    }

    /// Without a screen, the view still keeps up, so that nothing piles up in it.
    pub fn draw(&mut self, mut screen: Option<Screen>, seconds: f32) {
        if let Some((shaders, screen)) = self.live.shaders.as_mut().zip(screen.as_mut()) {
            shaders.apply(screen.renderer);
        }
        self.show_stereo();
        self.refresh_options();
        let captions = self.sound.captions(&self.session);
        (self.ui.errors, self.ui.dev_state) = (self.live.trouble(), self.show_tools());
        let moment = FrameTime { blend: self.pacing.blend(), paused: self.step_kind() == StepKind::Paused, seconds };
        let announcing = self.background == Background::Announcing;
        let profile = self.profiling.then(|| self.session.metrics.profile());
        let (hud, gamepad) = (!self.args.view.no_hud, self.gamepads.is_in_use());
        let device = if gamepad { Device::Pad } else { Device::Keys };
        let controls = control_names(self.session.sim.catalog(), &self.settings, &self.bindings, device);
        self.session.view.cursor = self.controller.tools.cursor(&self.session.sim);
        let build = BuildContext { tools: &self.controller.tools, library: &self.library };
        let showing = UiParams {
            hud,
            paused: self.paused,
            owed: self.owed_ticks(),
            gamepad,
            scale: self.settings.interface_scale,
            captions: captions.as_deref(),
            menu: self.menu.as_mut(),
            profile: profile.as_ref(),
            ..UiParams::plain(build, &controls)
        };
        let on_screen = screen.is_some();
        for request in self.session.frame(moment, screen, Some((&mut self.ui, showing))) {
            self.request(request);
        }
        self.ui.take_copied().into_iter().for_each(|text| self.copy_text(text));
        if announcing && on_screen {
            self.background = Background::On;
            self.release_all();
        }
    }
}
