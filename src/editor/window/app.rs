//! The editor with the world that it shows: what each event and each frame does.

use super::egui_host::EguiHost;
use super::playtest::Playtest;
use crate::audio::{Audio, Listener};
use crate::editor::document::PackContent;
use crate::editor::prelude::*;
use crate::editor::state::{Editor, EditorRequest};
use crate::editor::{panels, widgets::Viewport};
use crate::platform::{Bindings, Gamepads, Keystroke};
use crate::runner::pacing::Pacing;
use crate::runner::packs::{Reloads, watch_packs};
use crate::runner::session::Session;
use crate::schedule::{self, Screen};
use crate::sim::{Command, StepKind};
use crate::view::{FrameTime, Pointer};
use std::time::Instant;
use winit::event::MouseButton;

/// egui can take this many passes to settle after an event.
const SETTLING_PASSES: u32 = 3;

pub struct EditorApp {
    pub editor: Editor,
    pub settings: ViewSettings,
    pub egui: EguiHost,
    pub wants_quit: bool,
    /// In pixels, within an eye's picture.
    pointer: Option<Vec2>,
    session: Session,
    playtest: Option<Playtest>,
    /// Open while the viewer's world is live.
    audio: Option<Audio>,
    pacing: Pacing,
    reloads: Reloads<PackContent>,
    /// Apart from the reloads, which they would hold up.
    warnings: Reloads<Vec<Diagnostic>>,
    /// The last frame let the clock run.
    running: bool,
}

fn show_editor(egui: &mut EguiHost, editor: &mut Editor, sim: &Sim, viewport: Viewport) {
    let copied = egui.pass(|ui| panels::show(editor, ui, sim, viewport));
    editor.notice.report_error(copied.context("Not copied to the system's clipboard"));
}

impl EditorApp {
    pub fn new(
        folders: &[PathBuf],
        settings: ViewSettings,
        wake: impl Fn() + Clone + Send + 'static,
    ) -> Result<EditorApp> {
        let reloads = watch_packs(folders, PackContent::load, wake.clone());
        let warnings = watch_packs(folders, |packs| Catalog::check(packs).map(|(_, warnings)| warnings), wake);
        folders.last().into_iter().for_each(|_| warnings.prompt());
        let editor = Editor::new(folders, settings.stereo.mode)?;
        Ok(EditorApp {
            session: editor.preview().session(settings),
            editor,
            settings,
            egui: EguiHost::new(),
            wants_quit: false,
            pointer: None,
            playtest: None,
            audio: None,
            pacing: Pacing::default(),
            reloads,
            warnings,
            running: false,
        })
    }

    pub fn is_playtesting(&self) -> bool {
        self.playtest.is_some()
    }

    /// Only a flight reads them.
    pub fn gamepads(&mut self) -> Option<&mut Gamepads> {
        self.playtest.as_mut().map(|playtest| &mut playtest.gamepads)
    }

    /// `None` if only an event can change the picture.
    pub fn next_frame(&self) -> Option<Instant> {
        let moving = self.is_playtesting() || self.editor.is_moving(&self.session.sim, &self.session.view);
        moving.then(Instant::now).or(self.egui.due)
    }

    fn pass(&mut self) {
        let (Session { sim, view, .. }, size) = (&self.session, self.egui.size);
        show_editor(&mut self.egui, &mut self.editor, sim, Viewport { view, size });
    }

    /// Each press and release has a pass to itself, after the moves that came before it.
    fn send(&mut self, events: Vec<Event>) {
        if !self.is_playtesting() {
            self.pass();
            self.egui.push(events);
            self.pass();
        }
    }

    pub fn set_modifiers(&mut self, modifiers: egui::Modifiers) {
        self.egui.modifiers = modifiers;
        self.send(vec![Event::ModifiersChanged(modifiers)]);
    }

    pub fn key(&mut self, stroke: Keystroke) {
        if let Some(playtest) = &mut self.playtest {
            playtest.gamepads.yield_to_keys();
            return playtest.input.keystroke(&stroke, &Bindings::default());
        }
        let events = self.egui.clipboard.events_for(stroke);
        self.send(events);
    }

    pub fn move_pointer(&mut self, pixel: Option<Vec2>) {
        self.pointer = pixel;
        let moved = pixel.map_or(Event::PointerGone, |pixel| Event::PointerMoved(self.egui.point(pixel)));
        self.egui.push(self.playtest.is_none().then_some(moved));
    }

    pub fn button(&mut self, button: MouseButton, pressed: bool) {
        if let Some(playtest) = &mut self.playtest {
            playtest.gamepads.yield_to_keys();
            return playtest.input.button(button, pressed);
        }
        let button = match button {
            MouseButton::Left => PointerButton::Primary,
            MouseButton::Right => PointerButton::Secondary,
            MouseButton::Middle => PointerButton::Middle,
            _ => return,
        };
        // A release outside the window must still end its drag.
        let pos = self.egui.point(self.pointer.unwrap_or(-Vec2::ONE));
        self.send(vec![Event::PointerButton { pos, button, pressed, modifiers: self.egui.modifiers }]);
    }

    pub fn turn_wheel(&mut self, unit: egui::MouseWheelUnit, delta: egui::Vec2) {
        let (phase, source, modifiers) = (egui::TouchPhase::Move, egui::MouseWheelSource::Unknown, self.egui.modifiers);
        self.egui.push(self.playtest.is_none().then_some(Event::MouseWheel { unit, delta, phase, source, modifiers }));
    }

    pub fn lose_focus(&mut self) {
        self.playtest.iter_mut().for_each(|playtest| playtest.input.release_all());
        self.set_modifiers(egui::Modifiers::NONE);
    }

    /// The renderer has been replaced.
    pub fn invalidate_fonts(&mut self) {
        self.egui.invalidate_fonts();
        self.playtest.iter_mut().for_each(|playtest| playtest.ui.invalidate_textures());
    }

    pub fn close(&mut self) {
        self.end_playtest();
        self.editor.ask_to_close();
        self.take_requests();
    }

    fn end_playtest(&mut self) {
        if self.playtest.take().is_some() {
            self.egui.invalidate_fonts();
            self.session.view.rebuild(&self.session.sim);
            self.move_pointer(self.pointer);
            self.egui.push([Event::ModifiersChanged(self.egui.modifiers)]);
        }
    }

    fn step(&mut self, kind: StepKind, commands: &[Command]) {
        self.session.step(kind, commands, true);
        let listener = self.listener();
        self.audio.iter_mut().for_each(|audio| audio.play_events(&self.session.sim, listener));
    }

    /// Near the prefab, however far back the camera is.
    fn listener(&self) -> Listener {
        const NEAR_METRES: f32 = 20.0;
        let camera = &self.session.view.camera;
        let head = camera.head().at;
        let at = camera.debug.orbit.map_or(head, |orbit| orbit.target.move_towards(head, NEAR_METRES));
        Listener { at, right: camera.right() }
    }

    fn take_requests(&mut self) {
        for request in self.editor.take_requests() {
            match request {
                EditorRequest::Show(preview) => self.session = preview.session(self.settings),
                EditorRequest::Cheat(cheat) => self.step(StepKind::Paused, &[Command::Cheat(cheat)]),
                EditorRequest::Fly(preview) => self.playtest = Some(Playtest::new(preview, self.settings)),
                EditorRequest::Quit => self.wants_quit = true,
            }
        }
    }

    /// `scale` is the system's pixels to a point.
    pub fn advance(&mut self, seconds: f32, scale: f32) {
        if let Some(playtest) = &mut self.playtest {
            playtest.session.view.settings = self.settings;
            if playtest.advance(seconds, self.pointer) {
                return;
            }
            self.end_playtest();
        } else {
            self.pass();
        }
        self.reloads.take().into_iter().for_each(|loaded| self.editor.reload(loaded));
        if let Some(checked) = self.warnings.take() {
            self.editor.warnings = checked.unwrap_or_default();
        }
        self.settings.stereo.mode = self.editor.stereo;
        self.egui.fit(self.settings.stereo.eye_size(self.settings.size), scale);
        self.take_requests();
        self.session.view.settings = self.settings;
        self.editor.configure_view(&mut self.session.view.camera.debug);

        let (live, listener) = (self.editor.is_live() && !self.is_playtesting(), self.listener());
        self.audio = live.then(|| self.audio.take().unwrap_or_else(|| Audio::new(self.session.sim.catalog().clone())));
        let moving = self.editor.is_moving(&self.session.sim, &self.session.view);
        // Time spent at rest is not caught up.
        let owed = if std::mem::replace(&mut self.running, moving) && moving { seconds } else { 0.0 };
        (0..self.pacing.steps_due(owed)).for_each(|_| self.step(StepKind::Full, &[]));
        if let Some(audio) = &mut self.audio {
            audio.update(&self.session.sim, listener, false);
            self.editor.viewer.audio_error = audio.take_notice().or(self.editor.viewer.audio_error.take());
        }
    }

    pub fn draw(&mut self, screen: Option<Screen>, seconds: f32, hud: bool) {
        if let Some(playtest) = &mut self.playtest {
            return playtest.draw(screen, seconds, hud);
        }
        let place = if self.egui.is_over_viewport() { Pointer::OnWorld } else { Pointer::OnInterface };
        self.session.view.pointer = self.pointer.map(|pixel| place(self.settings.pixel_to_ndc(pixel)));
        let EditorApp { editor, egui, session: Session { sim, view, metrics, .. }, .. } = self;
        let interface = |view: &View| {
            let (viewport, egui) = (Viewport { view, size: egui.size }, egui);
            (0..SETTLING_PASSES).for_each(|_| show_editor(egui, editor, sim, viewport));
            Some(egui.interface(panels::overlay(editor, viewport)))
        };
        let moment = FrameTime { blend: self.pacing.blend(), paused: !self.running, seconds };
        let drawn = schedule::frame(sim, view, moment, screen, interface, &mut metrics.timings);
        metrics.after_frame(view, drawn);
    }
}
