//! The stereo panel and the simulated head.

mod stereo_rows;

use super::devices::Devices;
use super::prelude::*;
use crate::platform::Action;
use stereo_rows::{TABS, stereo_rows};

/// For a mouse that crosses the height of the picture.
const LOOK_RADIANS: f32 = 2.4;

/// With a stick all the way over, or a key held: radians and metres a second.
const LOOK_SPEED: f32 = 1.8;
const LEAN_SPEED: f32 = 0.5;

#[derive(Default)]
pub struct StereoPanel {
    tab: usize,
    /// The id of the headset's profile, which outlasts a reload.
    pub headset: Option<String>,
    /// Where the pointer was, while it turns the head.
    pub looked_from: Option<Vec2>,
}

pub fn recentre_head(stereo: &mut Stereo) {
    stereo.simulated_head.iter_mut().for_each(|head| *head = SimulatedHead::default());
}

impl StereoPanel {
    pub fn options(&self, catalog: &Catalog, view: &View) -> Options {
        let rows = stereo_rows(self.tab, catalog, view).into_iter().map(|it| it.row).collect();
        Options { tabs: TABS.map(|key| catalog.tr(key).into()).into(), tab: self.tab, rows, note: None, prompt: None }
    }

    pub fn change(&mut self, change: OptionChange, catalog: &Catalog, view: &mut View) {
        let before = view.settings.stereo.headset;
        match change {
            OptionChange::Tab(nth) => self.tab = nth % TABS.len(),
            OptionChange::Set { row, notch } if let Some(row) = stereo_rows(self.tab, catalog, view).get(row) => {
                (row.set)(&mut view.settings, notch)
            }
            _ => {}
        }
        if view.settings.stereo.headset != before {
            self.headset = view.settings.stereo.headset.map(|it| catalog[it.id].id.clone());
        }
    }

    /// Takes the profile as the content now has it. A real headset has its own.
    pub fn refresh_profile(&self, catalog: &Catalog, settings: &mut ViewSettings) {
        if settings.head.is_none() && settings.stereo.headset.is_some() {
            let profile = self.headset.as_ref().and_then(|name| HeadsetId::named(catalog, name));
            settings.stereo.headset = profile.map(|id| Optics::of(catalog, id));
        }
    }

    /// True while the input moves the simulated head, and not the tug.
    pub fn move_head(
        &mut self,
        settings: &mut ViewSettings,
        (devices, bindings, mode): (&Devices, &Bindings, Mode),
        pointer: Option<Vec2>,
        seconds: f32,
    ) -> bool {
        let pad: Option<InputState> = devices.gamepads.state(bindings, mode);
        let device = if pad.is_some() { Device::Pad } else { Device::Keys };
        let is_looking = bindings.of(Action::Look, device).iter().any(|switch| devices.holds(*switch))
            && Action::Look.works_in(mode, device)
            && settings.head.is_none()
            && (settings.stereo.is_on() || settings.has_head());
        let from = std::mem::replace(&mut self.looked_from, pointer.filter(|_| is_looking));
        // A headset's panel stays by the seat, so a page would open out of sight.
        if mode == Mode::Menu && settings.stereo.optics().is_some() {
            recentre_head(&mut settings.stereo);
        }
        if is_looking {
            let size = UVec2::from(settings.stereo.eye_size(settings.size)).as_vec2();
            // The pointer jumps as it crosses from one eye's picture to the other's.
            let moved = from.zip(pointer).map_or(Vec2::ZERO, |(from, to)| to - from);
            let moved = moved - (moved / size).round() * size;
            let input = pad.unwrap_or(devices.keyboard.state(bindings));
            let rise = if pad.is_some() { 0.0 } else { -input.turn };
            let head = settings.stereo.simulated_head.get_or_insert_default();
            head.turn(input.aim * Vec2::new(-1.0, 1.0) * LOOK_SPEED * seconds - moved / size.y * LOOK_RADIANS);
            head.lean(Vec3::new(input.stick.x, rise, -input.stick.y) * LEAN_SPEED * seconds);
        }
        is_looking
    }
}
