//! The stereo panel, the simulated head, and the pointer's reticle.

mod dials;

use super::Game;
use crate::content::HeadsetId;
use crate::platform::{Action, Device, InputState, Mode};
use crate::ui::Menu;
use crate::ui::menus::{OptionChange, Options};
use crate::view::{Optics, Pointer, SimulatedHead, Stereo};
use dials::{Dial, TABS, dials};
use glam::{UVec2, Vec2, Vec3};

/// For a mouse that crosses the height of the picture.
const LOOK_RADIANS: f32 = 2.4;

/// With a stick all the way over, or a key held: radians and metres a second.
const LOOK_SPEED: f32 = 1.8;
const LEAN_SPEED: f32 = 0.5;

#[derive(Default)]
pub(super) struct Preview {
    tab: usize,
    /// The id of the headset's profile, which outlasts a reload.
    headset: Option<String>,
    /// Where the pointer was, while it turns the head.
    looked_from: Option<Vec2>,
}

impl Game {
    fn stereo(&mut self) -> &mut Stereo {
        &mut self.session.view.settings.stereo
    }

    /// For `--headset`. It may name a profile in a pack that is yet to be mended.
    pub(super) fn put_headset_on(&mut self) -> anyhow::Result<()> {
        self.preview.headset = self.args.view.headset.clone();
        let optics = self.args.view.optics(&self.live.content.catalog);
        self.stereo().headset = if self.live.content.faults.is_some() { optics.unwrap_or(None) } else { optics? };
        Ok(())
    }

    pub(super) fn shows_stereo_panel(&self) -> bool {
        self.menu.as_ref().is_some_and(Menu::is_side_panel)
    }

    pub(super) fn open_stereo_panel(&mut self) {
        self.menu = Some(Menu::side_panel(self.stereo_options()).over(self.menu.take()));
    }

    pub(super) fn toggle_stereo_panel(&mut self) {
        if self.shows_stereo_panel() {
            self.back();
        } else if self.menu.is_none() {
            self.open_stereo_panel();
        }
    }

    fn stereo_dials(&self) -> Vec<Dial> {
        dials(self.preview.tab, self.session.sim.catalog(), self.session.view.settings, self.session.view.play_space())
    }

    pub(super) fn stereo_options(&self) -> Options {
        let tabs = TABS.map(|key| self.session.sim.catalog().tr(key).into()).into();
        let rows = self.stereo_dials().into_iter().map(|dial| dial.row).collect();
        Options { tabs, tab: self.preview.tab, rows, note: None, prompt: None }
    }

    pub(super) fn tweak_stereo(&mut self, tweak: OptionChange) {
        let before = self.stereo().headset;
        match tweak {
            OptionChange::Tab(nth) => self.preview.tab = nth % TABS.len(),
            OptionChange::Set { row, notch } => self
                .stereo_dials()
                .get(row)
                .into_iter()
                .for_each(|it| (it.turn)(&mut self.session.view.settings, notch)),
            OptionChange::Bind { .. } | OptionChange::Unbind { .. } | OptionChange::Reset => {}
        }
        let after = self.stereo().headset;
        if after != before {
            self.preview.headset = after.map(|it| self.session.sim.catalog()[it.id].id.clone());
        }
        self.refresh_options();
    }

    pub(super) fn recentre(&mut self) {
        self.stereo().simulated_head.iter_mut().for_each(|simulated_head| *simulated_head = SimulatedHead::default());
    }

    /// True while the player's hands move the simulated head, and not the tug.
    pub(super) fn move_head(&mut self, pad: Option<InputState>, seconds: f32) -> bool {
        let (settings, mode) = (self.session.view.settings, self.mode());
        let device = if pad.is_some() { Device::Pad } else { Device::Keys };
        let is_held = |switch: &_| self.input.holds(*switch) || self.gamepads.holds(*switch);
        let is_looking = self.bindings.of(Action::Look, device).iter().any(is_held)
            && Action::Look.works_in(mode, device)
            && settings.head.is_none()
            && (settings.stereo.is_on() || settings.has_head());
        let from = std::mem::replace(&mut self.preview.looked_from, self.pointer.filter(|_| is_looking));
        // A headset's panel stays by the seat, so a page would open out of sight.
        if mode == Mode::Menu && settings.stereo.optics().is_some() {
            self.recentre();
        }
        if is_looking {
            let size = UVec2::from(settings.stereo.eye_size(settings.size)).as_vec2();
            // The pointer jumps as it crosses from one eye's picture to the other's.
            let moved = from.zip(self.pointer).map_or(Vec2::ZERO, |(from, to)| to - from);
            let moved = moved - (moved / size).round() * size;
            let hands = pad.unwrap_or(self.input.state(&self.bindings));
            let rise = if pad.is_some() { 0.0 } else { -hands.turn };
            let simulated_head = self.stereo().simulated_head.get_or_insert_default();
            simulated_head
                .turn(hands.aim * Vec2::new(-1.0, 1.0) * LOOK_SPEED * seconds - moved / size.y * LOOK_RADIANS);
            simulated_head.lean(Vec3::new(hands.stick.x, rise, -hands.stick.y) * LEAN_SPEED * seconds);
        }
        is_looking
    }

    /// Before each frame: where the reticle is, and the profile as the content now has it.
    pub(super) fn show_stereo(&mut self) {
        let (catalog, settings) = (self.session.sim.catalog(), self.session.view.settings);
        let profile = self.preview.headset.as_ref().and_then(|name| HeadsetId::named(catalog, name));
        // A real headset has its own.
        if settings.head.is_none() && settings.stereo.headset.is_some() {
            self.stereo().headset = profile.map(|id| Optics::of(catalog, id));
        }
        let is_flying = self.mode() == Mode::Flight;
        self.session.view.pointer = match (self.gamepads.is_in_use() && !self.is_building(), self.pointer_on_world()) {
            _ if !self.has_reticle() || self.preview.looked_from.is_some() => None,
            (true, _) => (is_flying && !self.session.sim.tug().is_wrecked()).then_some(Pointer::Aim),
            (false, Some(at)) => Some(Pointer::OnWorld(at)),
            (false, None) => self.pointer.map(|pixel| Pointer::OnInterface(settings.pixel_to_ndc(pixel))),
        };
    }

    /// The system's pointer would show in one eye only.
    pub(super) fn has_reticle(&self) -> bool {
        self.session.view.settings.stereo.is_on() && (!self.args.view.no_hud || self.is_behind_page())
    }
}
