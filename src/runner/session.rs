//! One world being played, with all that watches it. The window and the headless loop both drive this.

use super::args::OutputArgs;
use super::metrics::Metrics;
use super::replay::Replay;
use crate::autopilot::{Autopilot, Style};
use crate::content::DifficultyId;
use crate::math::Ticks;
use crate::platform::write_whole;
use crate::render::Interface;
use crate::schedule::{self, Screen};
use crate::sim::{Command, Sim, StepKind};
use crate::ui::{Ui, UiParams, UiRequest};
use crate::view::{FrameTime, View, ViewSettings};
use anyhow::{Context, Result, ensure};
use std::io::Write;

pub struct Session {
    pub sim: Sim,
    pub view: View,
    pub metrics: Metrics,
    pub autopilot: Option<Autopilot>,
    recording: Option<Replay>,
    /// There have been steps that the view was not shown.
    view_is_stale: bool,
    has_stepped: bool,
    /// Goes up with each step that moves a clock or carries out an order.
    changes: u64,
    /// There has been a command other than flying.
    has_orders: bool,
    /// There has been no autopilot, cheat or change of content.
    is_unassisted: bool,
}

impl Session {
    pub fn new(sim: Sim, settings: ViewSettings, autopilot: Option<Style>, record: bool) -> Session {
        let mut metrics = Metrics::default();
        metrics.after_step(&sim);
        let (view, recording) = (View::new(settings, &sim), record.then(|| Replay::of(&sim)));
        Session {
            sim,
            view,
            metrics,
            autopilot: autopilot.map(Autopilot::new),
            recording,
            view_is_stale: false,
            has_stepped: false,
            changes: 0,
            has_orders: false,
            is_unassisted: autopilot.is_none(),
        }
    }

    /// For a world that came from a save, which its recording must then hold.
    pub fn note_loaded(&mut self) {
        self.recording.iter_mut().for_each(|recording| recording.start_from(&self.sim));
    }

    /// For `--difficulty`. It is a step of its own, so that a recording has it, on autopilot too.
    pub fn set_difficulty(&mut self, name: &str) -> Result<()> {
        let (catalog, scenario) = (self.sim.catalog(), &self.sim.scenario().id);
        let known: Vec<&str> = catalog.difficulties.iter().map(|it| it.id.as_str()).collect();
        let id = DifficultyId::named(catalog, name)
            .with_context(|| format!("there is no difficulty `{name}`; the choices are {}", known.join(", ")))?;
        ensure!(self.sim.difficulty().is_some(), "`{scenario}` has no choice of difficulty");
        ensure!(!self.sim.is_besieged(), "the difficulty cannot change during a siege");
        let commands = [Command::SetDifficulty(id)];
        self.recording.iter_mut().for_each(|recording| recording.add(StepKind::Paused, &commands));
        schedule::tick(&mut self.sim, StepKind::Paused, &commands, &mut Default::default());
        Ok(())
    }

    pub fn has_stepped(&self) -> bool {
        self.has_stepped
    }

    pub fn changes(&self) -> u64 {
        self.changes
    }

    pub fn has_orders(&self) -> bool {
        self.has_orders
    }

    pub fn is_on_autopilot(&self) -> bool {
        self.autopilot.is_some()
    }

    pub fn set_autopilot(&mut self, on: bool) {
        let style = self.autopilot.as_ref().map(|it| it.style).unwrap_or_default();
        (self.autopilot, self.is_unassisted) = (on.then(|| Autopilot::new(style)), false);
    }

    pub fn is_unassisted(&self) -> bool {
        self.is_unassisted
    }

    pub fn note_cheating(&mut self) {
        self.is_unassisted = false;
    }

    /// Goes on in a world that no step led to, and returns the old one. The recording starts again from here.
    pub fn replace_world(&mut self, sim: Sim) -> Sim {
        let before = std::mem::replace(&mut self.sim, sim);
        self.recording = self.recording.take().map(|_| Replay::of(&self.sim));
        self.note_loaded();
        self.set_autopilot(self.is_on_autopilot());
        self.changes += 1;
        self.view_is_stale = true;
        before
    }

    /// Puts the camera behind the tug of a world that is about to replace this one.
    pub fn reset_camera(&mut self, sim: &Sim) {
        self.view.camera = View::new(self.view.settings, sim).camera;
        self.view.camera.fade_in();
    }

    /// A step that is not `seen` costs the view nothing, but makes it start afresh at the next frame.
    pub fn step(&mut self, kind: StepKind, commands: &[Command], seen: bool) {
        // On autopilot the player's commands count for nothing, even in a step where the autopilot does not run.
        let decide =
            |autopilot: &mut Autopilot| if kind == StepKind::Full { autopilot.decide(&self.sim) } else { Vec::new() };
        let mut decided = self.autopilot.as_mut().map(decide);
        let cheats = || commands.iter().filter(|command| matches!(command, Command::Cheat(_)));
        decided.iter_mut().for_each(|decided| decided.extend(cheats().cloned()));
        self.is_unassisted &= cheats().next().is_none();
        let commands = decided.as_deref().unwrap_or(commands);
        self.recording.iter_mut().for_each(|recording| recording.add(kind, commands));
        schedule::tick(&mut self.sim, kind, commands, &mut self.metrics.timings);
        self.metrics.after_step(&self.sim);
        self.has_stepped = true;
        let has_order = commands.iter().any(|command| !matches!(command, Command::Pilot(..)));
        self.changes += u64::from(kind != StepKind::Paused || has_order);
        self.has_orders |= has_order;
        self.view_is_stale |= !seen;
        if !self.view_is_stale {
            self.view.after_step(&self.sim);
        }
    }

    /// Factory-only steps, unseen. Only the last is timed and fully metered.
    pub fn run_factory(&mut self, steps: Ticks) {
        let Some(untimed) = steps.checked_sub(1) else { return };
        self.recording.iter_mut().for_each(|recording| recording.add_idle(StepKind::FactoryOnly, untimed));
        schedule::tick_factory(&mut self.sim, untimed, |sim| self.metrics.after_factory_step(sim));
        self.step(StepKind::FactoryOnly, &[], false);
    }

    /// Replaces the world with one rebuilt from its snapshot.
    pub fn restore(&mut self) -> Result<()> {
        let memory = self.autopilot.as_ref().map(|autopilot| autopilot.save(&self.sim));
        self.sim = Sim::restore(self.sim.catalog().clone(), self.sim.snapshot())?;
        self.autopilot = memory.map(|memory| Autopilot::load(&self.sim, &memory).unwrap_or_default());
        self.view_is_stale = true;
        Ok(())
    }

    /// Returns what the player asked of the interface.
    pub fn frame(
        &mut self,
        moment: FrameTime,
        screen: Option<Screen>,
        interface: Option<(&mut Ui, UiParams)>,
    ) -> Vec<UiRequest> {
        if std::mem::take(&mut self.view_is_stale) {
            self.view.rebuild(&self.sim);
            self.metrics.skip_steps();
        }
        let (sim, mut requests) = (&self.sim, Vec::new());
        let stereo = self.view.settings.stereo;
        let budget =
            (stereo.shows_budget && self.view.settings.shows_aids()).then(|| self.metrics.budget(stereo.headset));
        let lay_out = |view: &View| {
            let (ui, showing) = interface?;
            ui.budget = budget;
            let frame = ui.frame(sim, view, showing, moment.seconds);
            requests = frame.requests;
            let textures = &mut ui.textures;
            Some(Interface { shapes: frame.shapes, pixels_per_point: frame.pixels_per_point, textures })
        };
        let drawn = schedule::frame(sim, &mut self.view, moment, screen, lay_out, &mut self.metrics.timings);
        self.metrics.after_frame(&self.view, drawn);
        requests
    }

    /// Writes the recording and the report. A failure of one does not cost the other.
    pub fn finish(&mut self, output: &OutputArgs) -> Result<()> {
        let recorded =
            output.record.as_ref().zip(self.recording.as_mut()).map_or(Ok(()), |(path, it)| it.write(path, &self.sim));
        let reported = output.report.as_ref().map_or(Ok(()), |path| {
            let mut report = self.metrics.report(&self.sim);
            report["autopilot"] = serde_json::json!(self.autopilot.as_ref().map(Autopilot::report));
            report["budget"] = self.metrics.budget_report(self.view.settings.stereo.headset);
            let text = format!("{report:#}\n");
            if path.as_os_str() == "-" {
                return std::io::stdout().write_all(text.as_bytes()).context("cannot write the report");
            }
            write_whole(path, text.as_bytes())
        });
        recorded.and(reported)
    }
}
