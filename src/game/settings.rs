//! The player's settings, and their effect on the view.

use super::prelude::*;
use crate::draw;
use crate::platform::Quality;

const QUALITIES: [(Quality, draw::Quality); 3] = [
    (Quality::Low, draw::Quality::Low),
    (Quality::Medium, draw::Quality::Medium),
    (Quality::High, draw::Quality::High),
];

const DOT_MODES: [(Dots, DotMode); 4] = [
    (Dots::All, DotMode::All),
    (Dots::Selected, DotMode::Selected),
    (Dots::Lines, DotMode::Lines),
    (Dots::Off, DotMode::Off),
];

pub struct UserSettings {
    pub file: SettingsFile,
    /// As `file` has them.
    pub bindings: Bindings,
}

impl UserSettings {
    /// The flags override the file. One that gives a size asks for a window.
    pub fn open(data: Option<PathBuf>, flags: &ViewArgs) -> UserSettings {
        let mut file = SettingsFile::open(data);
        file.override_with(|file| {
            file.fullscreen &= flags.size.is_none();
            QUALITIES.iter().filter(|(_, it)| Some(*it) == flags.quality).for_each(|(it, _)| file.quality = *it);
            DOT_MODES.iter().filter(|(_, it)| Some(*it) == flags.dots).for_each(|(it, _)| file.dots = *it);
        });
        UserSettings { bindings: file.bindings(), file }
    }

    /// `None` leaves it to the adapter.
    pub fn quality(&self) -> Option<draw::Quality> {
        QUALITIES.iter().find(|(it, _)| *it == self.file.quality).map(|(_, it)| *it)
    }

    pub fn change(&mut self, change: impl Fn(&mut Settings)) {
        self.file.change(change);
        self.bindings = self.file.bindings();
    }

    /// Flips one setting. A change may be applied to several copies, so it must not depend on the old value.
    pub fn toggle(&mut self, field: fn(&mut Settings) -> &mut bool) {
        let on = !*field(&mut self.file.clone());
        self.change(|it| *field(it) = on);
    }

    pub fn apply_to(&self, view: &mut ViewSettings) {
        DOT_MODES.iter().filter(|(it, _)| *it == self.file.dots).for_each(|(_, it)| view.dots = *it);
        view.fov_scale = self.file.field_of_view / Settings::USUAL_FIELD_OF_VIEW;
        (view.reduced_shake, view.reduced_flashing) = (self.file.reduced_shake, self.file.reduced_flashing);
        view.palette = match self.file.colours {
            Colours::Standard => Palette::Standard,
            Colours::RedGreen => Palette::RedGreen,
            Colours::BlueYellow => Palette::BlueYellow,
        };
    }
}
