//! The game in a window: which screen is up, and what each press and each frame does.

use super::cli::{DEFAULT_SEED, Play};
use super::controller::Controller;
use super::pacing::Pacing;
use super::session::Session;
use crate::audio::{Audio, Ears};
use crate::content::ScenarioId;
use crate::draw::Quality;
use crate::math::{Dice, TICKS_PER_SECOND, Ticks};
use crate::platform::{Best, Gamepads, Hands, Input, Press, Scores, data_folder};
use crate::schedule::Screen;
use crate::sim::{Outcome, Sim, StepKind};
use crate::ui::{Choice, Menu, Request, ScoreLine, Showing, Ui};
use crate::view::{DotMode, Moment};
use anyhow::Result;
use glam::Vec2;

/// The autopilot plays this behind the title screen.
const TITLE_SCENARIO: &str = "title";

/// The end of a contest plays out for this long before the score comes up.
const AFTERMATH_TICKS: Ticks = 3 * TICKS_PER_SECOND / 2;

pub struct Game {
    pub args: Play,
    pub session: Session,
    pub ui: Ui,
    pub input: Input,
    pub gamepads: Gamepads,
    /// In pixels, within an eye's picture.
    pub pointer: Option<Vec2>,
    pub wants_quit: bool,
    pub wants_fullscreen: bool,
    /// The world that was left for the title screen. It is the one to record and report on.
    left: Option<Session>,
    audio: Audio,
    scores: Scores,
    controller: Controller,
    pacing: Pacing,
    menu: Option<Menu>,
    on_title: bool,
    /// The contest is over, and its result has been dealt with.
    scored: bool,
    paused: bool,
    profiling: bool,
    muted: bool,
}

impl Game {
    pub fn new(args: Play) -> Result<Game> {
        let catalog = super::load_content(&args.world.content)?;
        let on_title = args.world.scenario.is_none();
        let scenario = super::find_scenario(&catalog, args.world.scenario.as_deref().unwrap_or(TITLE_SCENARIO))?;
        let sim = Sim::new(catalog.clone(), scenario, args.world.seed.unwrap_or(DEFAULT_SEED));
        let mut session = Session::new(
            sim,
            args.view.settings(Quality::High),
            on_title || args.world.autopilot,
            args.output.record.is_some(),
        );
        session.view.camera.fade_in();
        let (scores, notice) = Scores::open(data_folder(args.world.data_dir.as_deref()));
        let mut ui = Ui::new();
        notice.into_iter().for_each(|notice| ui.notify(notice));
        Ok(Game {
            args,
            session,
            ui,
            input: Input::default(),
            gamepads: Gamepads::open(),
            pointer: None,
            wants_quit: false,
            wants_fullscreen: false,
            left: None,
            menu: on_title.then(|| Menu::title(&catalog)),
            audio: Audio::new(catalog),
            scores,
            controller: Controller::default(),
            pacing: Pacing::default(),
            on_title,
            scored: false,
            paused: false,
            profiling: false,
            muted: false,
        })
    }

    fn start(&mut self, scenario: ScenarioId, seed: u64, on_title: bool) {
        let sim = Sim::new(self.session.sim.catalog().clone(), scenario, seed);
        self.menu = on_title.then(|| Menu::title(sim.catalog()));
        let (autopilot, record) = (on_title || self.args.world.autopilot, self.args.output.record.is_some());
        let session = Session::new(sim, self.session.view.settings, autopilot, record);
        let old = std::mem::replace(&mut self.session, session);
        self.left = if self.on_title { self.left.take() } else { Some(old) }.filter(|_| on_title);
        self.session.view.camera.fade_in();
        self.ui.start_over();
        (self.controller, self.on_title, self.scored, self.paused) = (Controller::default(), on_title, false, false);
    }

    /// Writes the recording and the report.
    pub fn finish(&mut self) -> Result<()> {
        self.left.as_mut().unwrap_or(&mut self.session).finish(&self.args.output)
    }

    fn choose(&mut self, choice: Choice) {
        let sim = &self.session.sim;
        let named = |id: &str| ScenarioId::named(sim.catalog(), id).unwrap_or_default();
        let (current, seed) = (named(&sim.scenario().id), sim.seed());
        // Short enough to read out, and to pass to --seed.
        let fresh = Dice::new(std::time::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_nanos() as u64), seed, 0).bits()
            % 1_000_000;
        match choice {
            Choice::Play(scenario) => self.start(scenario, self.args.world.seed.unwrap_or(fresh), false),
            Choice::Retry => self.start(current, seed, false),
            Choice::Reroll => self.start(current, fresh, false),
            Choice::Title => self.start(named(TITLE_SCENARIO), fresh, true),
            Choice::Resume => (self.menu, self.paused) = (None, false),
            Choice::Quit => self.wants_quit = true,
        }
    }

    fn press(&mut self, press: Press) {
        let Session { sim, view, .. } = &mut self.session;
        let in_hand = sim.tug().build_view && (view.cursor.placing.is_some() || view.cursor.selected.is_some());
        match (press, &mut self.menu) {
            (Press::Profiler, _) => self.profiling ^= true,
            (Press::Fullscreen, _) => self.wants_fullscreen ^= true,
            (Press::Mute, _) => {
                self.muted ^= true;
                self.audio.set_muted(self.muted);
            }
            (Press::DotMode, _) => {
                let (mode, name) = match view.settings.dots {
                    DotMode::All => (DotMode::Selected, "for the selected building"),
                    DotMode::Selected => (DotMode::Lines, "as lines"),
                    DotMode::Lines => (DotMode::Off, "hidden"),
                    DotMode::Off => (DotMode::All, "all shown"),
                };
                view.settings.dots = mode;
                self.ui.notify(format!("Dots: {name}"));
            }
            (Press::Retry, _) if sim.scenario().contest.is_some() && !self.on_title => self.choose(Choice::Retry),
            (Press::Menu | Press::Cancel, Some(menu)) if menu.is_pause() => self.choose(Choice::Resume),
            (Press::Step(rows), Some(menu)) => {
                menu.step(rows);
                self.audio.click();
            }
            (Press::Confirm, Some(menu)) => {
                let choice = menu.chosen();
                self.request(Request::Choose(choice));
            }
            (_, Some(_)) => {}
            (Press::Menu, None) if in_hand => self.controller.press(Press::Cancel, sim, view),
            (Press::Menu, None) => self.menu = Some(Menu::pause()),
            (Press::Pause, None) => self.paused ^= true,
            (_, None) => self.controller.press(press, sim, view),
        }
    }

    fn request(&mut self, request: Request) {
        self.audio.click();
        match request {
            Request::Choose(choice) => self.choose(choice),
            Request::Pick(prefab) => Controller::pick(prefab, &mut self.session.view),
            Request::DemolishSelected => self.controller.demolish(self.session.view.cursor.selected.take()),
        }
    }

    /// The pointer from -1 to 1 with y up, if it is over the world and not the interface.
    fn pointer_on_world(&self) -> Option<Vec2> {
        let settings = self.session.view.settings;
        let size = glam::UVec2::from(settings.stereo.eye_size(settings.size)).as_vec2();
        let pixel = self.pointer.filter(|pixel| self.menu.is_none() && !self.ui.covers(*pixel))?;
        Some((pixel / size * 2.0 - 1.0) * Vec2::new(1.0, -1.0))
    }

    pub fn click(&mut self, primary: bool) {
        let pointer = self.pointer_on_world();
        let Session { sim, view, .. } = &mut self.session;
        match pointer {
            Some(pointer) if primary => self.controller.click(sim, view, pointer),
            Some(_) => self.controller.press(Press::Cancel, sim, view),
            None => {}
        }
    }

    /// The reticle stands in for the system's pointer while the tug is flown.
    pub fn hides_pointer(&self) -> bool {
        self.menu.is_none()
            && !self.args.view.no_hud
            && !self.session.sim.tug().build_view
            && !self.session.sim.tug().is_wrecked()
    }

    fn step_kind(&self) -> StepKind {
        if self.paused || self.menu.as_ref().is_some_and(Menu::is_pause) { StepKind::Paused } else { StepKind::Full }
    }

    fn ears(&self) -> Ears {
        Ears { at: self.session.sim.tug().position(self.session.sim.tuning()), right: self.session.view.camera.right() }
    }

    /// Takes the input, and runs the steps that `seconds` of real time are owed.
    pub fn advance(&mut self, seconds: f32) {
        let (pad_presses, unplugged) = self.gamepads.poll();
        self.input.take_presses().into_iter().chain(pad_presses).for_each(|press| self.press(press));
        if unplugged && self.menu.is_none() {
            self.menu = Some(Menu::pause());
            self.ui.notify("The gamepad was unplugged".into());
        }
        let pad = self.gamepads.hands();
        let in_play = self.menu.is_none() && !self.scored;
        // A gamepad builds at the middle of the picture.
        let pointer = if pad.is_some() {
            self.session.sim.tug().build_view.then_some(Vec2::ZERO)
        } else {
            self.pointer_on_world()
        };
        let hands = |input: &Input| if in_play { pad.unwrap_or(input.hands()) } else { Hands::default() };
        self.controller.point(&self.session.sim, &mut self.session.view, hands(&self.input), pointer);

        for _ in 0..self.pacing.steps_due(seconds) {
            let commands = self.controller.commands(&self.session.sim, &self.session.view, hands(&self.input), pointer);
            self.input.forget_taps();
            self.session.step(self.step_kind(), &commands, true);
            self.ui.absorb(&self.session.sim);
            self.audio.hear(&self.session.sim, self.ears());
        }
        self.audio.follow(&self.session.sim, self.ears(), self.step_kind() == StepKind::Paused);
        self.audio.take_notice().into_iter().for_each(|notice| self.ui.notify(notice));
        self.follow_outcome();
    }

    /// While the window cannot be seen: nothing is drawn, and only the factory runs.
    pub fn advance_unseen(&mut self, seconds: f32) {
        let steps = self.pacing.steps_due(seconds);
        if self.step_kind() == StepKind::Full && self.session.sim.scenario().building {
            (0..steps).for_each(|_| self.session.step(StepKind::FactoryOnly, &[], false));
        }
        self.audio.follow(&self.session.sim, self.ears(), true);
    }

    fn follow_outcome(&mut self) {
        let sim = &self.session.sim;
        let (progress, scenario) = (sim.progress(), &sim.scenario().id);
        let Some(ended) = progress.ended else { return };
        let best = Best {
            score: progress.score,
            won: progress.outcome == Outcome::Won,
            ticks: ended.0,
            metres: progress.distance,
            seed: sim.seed(),
        };
        if !self.scored && !self.session.is_on_autopilot() {
            self.scores.add(scenario, best).unwrap_or_else(|error| self.ui.notify(format!("{error:#}")));
        }
        self.scored = true;
        if sim.now().since(ended) < AFTERMATH_TICKS {
            return;
        }
        if self.on_title {
            let menu = self.menu.take();
            self.choose(Choice::Title);
            self.menu = menu;
        } else if self.menu.is_none() {
            let line = |it: &Best| ScoreLine {
                score: it.score,
                won: it.won,
                ticks: it.ticks,
                metres: it.metres,
                is_new: *it == best,
            };
            self.menu = Some(Menu::score(self.scores.of(scenario).iter().map(line).collect()));
        }
    }

    /// Without a screen, the view still keeps up, so that nothing piles up in it.
    pub fn draw(&mut self, screen: Option<Screen>, seconds: f32) {
        let moment = Moment { blend: self.pacing.blend(), paused: self.step_kind() == StepKind::Paused, seconds };
        let profile = self.profiling.then(|| self.session.meter.profile());
        let (hud, gamepad) = (!self.args.view.no_hud, self.gamepads.hands().is_some());
        let showing =
            Showing { hud, paused: self.paused, gamepad, menu: self.menu.as_mut(), profile: profile.as_ref() };
        for request in self.session.frame(moment, screen, Some((&mut self.ui, showing))) {
            self.request(request);
        }
    }
}
