//! The editor with the world that it shows: what each event and each frame does.

use super::flight::Flight;
use super::panels::Panels;
use crate::audio::{Audio, Listener};
use crate::content::{Catalog, Diagnostic};
use crate::editor::{Editor, Library, Picture, Request, Writer};
use crate::platform::{Bindings, Gamepads, Keystroke, copy_whole, write_whole};
use crate::runner::pacing::Pacing;
use crate::runner::packs::{Reloads, watch_packs};
use crate::runner::session::Session;
use crate::schedule::{self, Screen};
use crate::sim::{Command, Sim, StepKind};
use crate::view::{FrameTime, Pointer, View, ViewSettings};
use anyhow::Result;
use egui::{Event, PointerButton};
use glam::Vec2;
use std::path::PathBuf;
use std::time::Instant;
use winit::event::MouseButton;

/// egui can take this many passes to settle after an event.
const SETTLING_PASSES: u32 = 3;

pub struct Studio {
    pub editor: Editor,
    pub settings: ViewSettings,
    pub panels: Panels,
    pub wants_quit: bool,
    /// In pixels, within an eye's picture.
    pointer: Option<Vec2>,
    session: Session,
    flight: Option<Flight>,
    /// Open while the viewer's world is live.
    audio: Option<Audio>,
    pacing: Pacing,
    reloads: Reloads<Library>,
    /// Apart from the reloads, which they would hold up.
    warnings: Reloads<Vec<Diagnostic>>,
    /// The last frame let the clock run.
    running: bool,
}

fn show_editor(panels: &mut Panels, editor: &mut Editor, sim: &Sim, picture: Picture) {
    if let Err(why) = panels.pass(|ui| editor.show(ui, sim, picture)) {
        editor.tell_of_failed_copy(why);
    }
}

impl Studio {
    pub fn new(
        pack: Option<PathBuf>,
        settings: ViewSettings,
        wake: impl Fn() + Clone + Send + 'static,
    ) -> Result<Studio> {
        let reloads = watch_packs(pack.as_slice(), Library::load, wake.clone());
        let warnings = watch_packs(pack.as_slice(), |packs| Catalog::check(packs).map(|(_, warnings)| warnings), wake);
        pack.iter().for_each(|_| warnings.prompt());
        let editor = Editor::new(pack, settings.stereo.mode, Writer { write: write_whole, copy: copy_whole })?;
        let session = Session::new(editor.stage().world(), settings, false, false);
        let (pointer, flight, audio, pacing, wants_quit, running) = Default::default();
        Ok(Studio {
            editor,
            settings,
            panels: Panels::new(),
            wants_quit,
            pointer,
            session,
            flight,
            audio,
            pacing,
            reloads,
            warnings,
            running,
        })
    }

    pub fn is_flying(&self) -> bool {
        self.flight.is_some()
    }

    /// Only a flight reads them.
    pub fn gamepads(&mut self) -> Option<&mut Gamepads> {
        self.flight.as_mut().map(|flight| &mut flight.gamepads)
    }

    /// `None` if only an event can change the picture.
    pub fn next_frame(&self) -> Option<Instant> {
        let moving = self.is_flying() || self.editor.is_moving(&self.session.sim, &self.session.view);
        moving.then(Instant::now).or(self.panels.due)
    }

    fn pass(&mut self) {
        let (Session { sim, view, .. }, size) = (&self.session, self.panels.size);
        show_editor(&mut self.panels, &mut self.editor, sim, Picture { view, size });
    }

    /// Each press and release has a pass to itself, after the moves that came before it.
    fn send(&mut self, events: Vec<Event>) {
        if !self.is_flying() {
            self.pass();
            self.panels.push(events);
            self.pass();
        }
    }

    pub fn set_modifiers(&mut self, modifiers: egui::Modifiers) {
        self.panels.modifiers = modifiers;
        self.send(vec![Event::ModifiersChanged(modifiers)]);
    }

    pub fn key(&mut self, stroke: Keystroke) {
        if let Some(flight) = &mut self.flight {
            flight.gamepads.stand_down();
            return flight.input.keystroke(&stroke, &Bindings::default());
        }
        let events = self.panels.clipboard.events_for(stroke);
        self.send(events);
    }

    pub fn move_pointer(&mut self, pixel: Option<Vec2>) {
        self.pointer = pixel;
        let moved = pixel.map_or(Event::PointerGone, |pixel| Event::PointerMoved(self.panels.point(pixel)));
        self.panels.push(self.flight.is_none().then_some(moved));
    }

    pub fn button(&mut self, button: MouseButton, pressed: bool) {
        if let Some(flight) = &mut self.flight {
            flight.gamepads.stand_down();
            return flight.input.button(button, pressed);
        }
        let button = match button {
            MouseButton::Left => PointerButton::Primary,
            MouseButton::Right => PointerButton::Secondary,
            MouseButton::Middle => PointerButton::Middle,
            _ => return,
        };
        // A release outside the window must still end its drag.
        let pos = self.panels.point(self.pointer.unwrap_or(-Vec2::ONE));
        self.send(vec![Event::PointerButton { pos, button, pressed, modifiers: self.panels.modifiers }]);
    }

    pub fn turn_wheel(&mut self, unit: egui::MouseWheelUnit, delta: egui::Vec2) {
        let (phase, source, modifiers) =
            (egui::TouchPhase::Move, egui::MouseWheelSource::Unknown, self.panels.modifiers);
        self.panels.push(self.flight.is_none().then_some(Event::MouseWheel { unit, delta, phase, source, modifiers }));
    }

    pub fn lose_focus(&mut self) {
        self.flight.iter_mut().for_each(|flight| flight.input.release_all());
        self.set_modifiers(egui::Modifiers::NONE);
    }

    /// The renderer has been replaced.
    pub fn lose_fonts(&mut self) {
        self.panels.lose_fonts();
        self.flight.iter_mut().for_each(|flight| flight.ui.invalidate_textures());
    }

    pub fn close(&mut self) {
        self.land();
        self.editor.ask_to_close();
        self.take_requests();
    }

    fn land(&mut self) {
        if self.flight.take().is_some() {
            self.panels.lose_fonts();
            self.session.view.rebuild(&self.session.sim);
            self.move_pointer(self.pointer);
            self.panels.push([Event::ModifiersChanged(self.panels.modifiers)]);
        }
    }

    fn step(&mut self, kind: StepKind, commands: &[Command]) {
        self.session.step(kind, commands, true);
        let ears = self.ears();
        self.audio.iter_mut().for_each(|audio| audio.play_events(&self.session.sim, ears));
    }

    /// Near the prefab, however far back the camera is.
    fn ears(&self) -> Listener {
        const NEAR_METRES: f32 = 20.0;
        let camera = &self.session.view.camera;
        Listener {
            at: camera.debug.orbit.map_or(camera.head().at, |it| it.target.move_towards(camera.head().at, NEAR_METRES)),
            right: camera.right(),
        }
    }

    fn take_requests(&mut self) {
        for request in self.editor.take_requests() {
            match request {
                Request::Stage(stage) => self.session = Session::new(stage.world(), self.settings, false, false),
                Request::Tamper(tamper) => self.step(StepKind::Paused, &[Command::Tamper(tamper)]),
                Request::Fly(stage) => self.flight = Some(Flight::new(stage, self.settings)),
                Request::Quit => self.wants_quit = true,
            }
        }
    }

    /// `scale` is the system's pixels to a point.
    pub fn advance(&mut self, seconds: f32, scale: f32) {
        if let Some(flight) = &mut self.flight {
            flight.session.view.settings = self.settings;
            if flight.advance(seconds, self.pointer) {
                return;
            }
            self.land();
        } else {
            self.pass();
        }
        self.reloads.take().into_iter().for_each(|loaded| self.editor.reload(loaded));
        if let Some(checked) = self.warnings.take() {
            self.editor.warnings = checked.unwrap_or_default();
        }
        self.settings.stereo.mode = self.editor.stereo;
        self.panels.fit(self.settings.stereo.eye_size(self.settings.size), scale);
        self.take_requests();
        self.session.view.settings = self.settings;
        self.editor.aim(&mut self.session.view.camera.debug);

        let (live, ears) = (self.editor.is_live() && !self.is_flying(), self.ears());
        self.audio = live.then(|| self.audio.take().unwrap_or_else(|| Audio::new(self.session.sim.catalog().clone())));
        let moving = self.editor.is_moving(&self.session.sim, &self.session.view);
        // Time spent at rest is not owed.
        let owed = if std::mem::replace(&mut self.running, moving) && moving { seconds } else { 0.0 };
        (0..self.pacing.steps_due(owed)).for_each(|_| self.step(StepKind::Full, &[]));
        if let Some(audio) = &mut self.audio {
            audio.update(&self.session.sim, ears, false);
            audio.take_notice().into_iter().for_each(|why| self.editor.explain_silence(why));
        }
    }

    pub fn draw(&mut self, screen: Option<Screen>, seconds: f32, hud: bool) {
        if let Some(flight) = &mut self.flight {
            return flight.draw(screen, seconds, hud);
        }
        let place = if self.panels.is_over_picture() { Pointer::OnWorld } else { Pointer::OnInterface };
        self.session.view.pointer = self.pointer.map(|pixel| place(self.settings.pixel_to_ndc(pixel)));
        let Studio { editor, panels, session: Session { sim, view, metrics, .. }, .. } = self;
        let interface = |view: &View| {
            let (picture, panels) = (Picture { view, size: panels.size }, panels);
            (0..SETTLING_PASSES).for_each(|_| show_editor(panels, editor, sim, picture));
            Some(panels.interface(editor.marks(picture)))
        };
        let moment = FrameTime { blend: self.pacing.blend(), paused: !self.running, seconds };
        let drawn = schedule::frame(sim, view, moment, screen, interface, &mut metrics.timings);
        metrics.after_frame(view, drawn);
    }
}
