//! A playtest of the chunk that is being edited, with the game's own controls and gauges.

use crate::audio::{Audio, Listener};
use crate::editor::document::PreviewWorld;
use crate::platform::{Bindings, Gamepads, Input, Mode, Press};
use crate::runner::control_names::usual_names;
use crate::runner::controller::Controller;
use crate::runner::pacing::Pacing;
use crate::runner::session::Session;
use crate::schedule::Screen;
use crate::sim::StepKind;
use crate::ui::{Ui, UiParams};
use crate::view::{FrameTime, Pointer, ViewSettings};
use glam::Vec2;

pub struct Playtest {
    pub session: Session,
    pub input: Input,
    pub gamepads: Gamepads,
    pub ui: Ui,
    preview: PreviewWorld,
    audio: Audio,
    controller: Controller,
    pacing: Pacing,
    paused: bool,
}

impl Playtest {
    pub fn new(preview: PreviewWorld, settings: ViewSettings) -> Playtest {
        let (input, controller, pacing) = Default::default();
        let (session, audio) = (preview.session(settings), Audio::new(preview.catalog.clone()));
        let mut ui = Ui::new();
        ui.notify("Esc goes back to the editor, and R starts again".into());
        Playtest { session, input, gamepads: Gamepads::open(), ui, preview, audio, controller, pacing, paused: false }
    }

    /// `pixel` is the pointer, within an eye's picture. False once the flight is over.
    pub fn advance(&mut self, seconds: f32, pixel: Option<Vec2>) -> bool {
        let settings = self.session.view.settings;
        let bindings = Bindings::default();
        let (pad_presses, unplugged) = self.gamepads.poll();
        self.paused |= unplugged;
        let pad_downs = pad_presses.into_iter().filter_map(|press| press.switch(Mode::Flight));
        let downs = self.input.take_downs().into_iter().chain(pad_downs);
        for press in downs.filter_map(|switch| bindings.press(switch, Mode::Flight)) {
            match press {
                Press::Menu => return false,
                Press::Retry => (self.session, self.controller) = (self.preview.session(settings), Default::default()),
                Press::Pause => self.paused ^= true,
                _ => {}
            }
        }
        self.gamepads.ignore_drift_under(self.input.state(&bindings));
        let pad = self.gamepads.state(&bindings, Mode::Flight);
        let pointer = pixel.filter(|_| !self.gamepads.is_in_use()).map(|pixel| settings.pixel_to_ndc(pixel));
        self.session.view.pointer = pointer.map(Pointer::OnWorld).or(pad.map(|_| Pointer::Aim));
        let Playtest { session, input, controller, audio, ui, .. } = self;
        let listener =
            |it: &Session| Listener { at: it.sim.tug().position(it.sim.tuning()), right: it.view.camera.right() };
        controller.steer(&session.sim, &mut session.view, input.state(&bindings).with(pad), pointer);
        for _ in 0..self.pacing.steps_due(seconds) {
            let commands = controller.commands(&session.sim, &session.view, input.state(&bindings).with(pad), pointer);
            input.forget_taps();
            session.step(if self.paused { StepKind::Paused } else { StepKind::Full }, &commands, true);
            ui.handle_events(&session.sim);
            audio.play_events(&session.sim, listener(session));
        }
        audio.update(&session.sim, listener(session), self.paused);
        true
    }

    pub fn draw(&mut self, screen: Option<Screen>, seconds: f32, hud: bool) {
        let moment = FrameTime { blend: self.pacing.blend(), paused: self.paused, seconds };
        let gamepad = self.gamepads.is_in_use();
        let build = crate::ui::BuildContext { tools: &self.controller.tools, library: &[] };
        let controls = usual_names(self.session.sim.catalog(), gamepad);
        let showing = UiParams { hud, paused: self.paused, gamepad, ..UiParams::plain(build, &controls) };
        self.session.frame(moment, screen, Some((&mut self.ui, showing)));
    }
}
