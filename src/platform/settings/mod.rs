//! What the player has chosen, kept in `settings.ron`.

#[cfg(test)]
mod tests;

use super::bindings::{BindingOverrides, binding_error};
use super::user_file::{self, UserFile};
use super::{Bindings, Device, Switch};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use winit::keyboard::KeyCode;

const MAX_AUTOSAVE_SECONDS: f32 = 86_400.0;
const FRAME_CAPS: RangeInclusive<u32> = 15..=1000;

/// A field that a file lacks takes its default, so a new one needs only that, and a higher `VERSION`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    version: u32,
    pub fullscreen: bool,
    pub vsync: bool,
    /// Frames a second; zero for no limit.
    pub frame_cap: u32,
    pub quality: Quality,
    /// The world's pixels to one of the window's, along each side.
    pub render_scale: f32,
    /// Degrees from top to bottom, in flight.
    pub field_of_view: f32,
    pub interface_scale: f32,
    pub muted: bool,
    pub volume: f32,
    pub effects_volume: f32,
    pub music_volume: f32,
    pub captions: bool,
    pub colours: Colours,
    pub reduced_shake: bool,
    pub reduced_flashing: bool,
    pub dots: Dots,
    /// Zero turns autosaves off.
    pub autosave_seconds: f32,
    pub developer_tools: bool,
    /// The folders in `packs` that are on. A later one wins.
    pub packs: Vec<String>,
    pub keys: BindingOverrides,
    pub buttons: BindingOverrides,
    /// What keys have been seen to type, where that is not what QWERTY has there.
    key_labels: BTreeMap<String, char>,
}

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, Serialize, Deserialize)]
pub enum Quality {
    /// High, or low on a software adapter.
    Auto,
    Low,
    Medium,
    High,
}

/// Which colours the player cannot tell apart.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, Serialize, Deserialize)]
pub enum Colours {
    Standard,
    RedGreen,
    BlueYellow,
}

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, Serialize, Deserialize)]
pub enum Dots {
    All,
    Selected,
    Lines,
    Off,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            version: Settings::VERSION,
            fullscreen: false,
            vsync: true,
            frame_cap: 0,
            quality: Quality::Auto,
            render_scale: 1.0,
            field_of_view: Settings::USUAL_FIELD_OF_VIEW,
            interface_scale: 1.0,
            muted: false,
            volume: 1.0,
            effects_volume: 1.0,
            music_volume: 1.0,
            captions: false,
            colours: Colours::Standard,
            reduced_shake: false,
            reduced_flashing: false,
            dots: Dots::All,
            autosave_seconds: 300.0,
            developer_tools: false,
            packs: Vec::new(),
            keys: BindingOverrides::new(),
            buttons: BindingOverrides::new(),
            key_labels: BTreeMap::new(),
        }
    }
}

impl Settings {
    pub const USUAL_FIELD_OF_VIEW: f32 = 60.0;
    pub const FIELDS_OF_VIEW: RangeInclusive<f32> = 50.0..=100.0;
    pub const RENDER_SCALES: RangeInclusive<f32> = 0.5..=1.5;
    pub const INTERFACE_SCALES: RangeInclusive<f32> = 0.7..=1.2;
    pub const VOLUMES: RangeInclusive<f32> = 0.0..=1.0;

    pub fn bindings(&self) -> Bindings {
        Bindings::new(&self.keys, &self.buttons)
    }

    pub fn changes_mut(&mut self, device: Device) -> &mut BindingOverrides {
        if device == Device::Pad { &mut self.buttons } else { &mut self.keys }
    }

    /// The character on a key of the player's own keyboard, as far as that is known.
    pub fn mark_on(&self, switch: Switch) -> Option<String> {
        switch.mark().map(|usual| self.key_labels.get(&switch.name()).map_or(usual, char::to_string))
    }
}

impl UserFile for Settings {
    const STEM: &str = "settings";
    const VERSION: u32 = 3;
    #[rustfmt::skip]
    const OPTIONAL_FIELDS: &[&str] = &[
        "version", "fullscreen", "vsync", "frame_cap", "quality", "render_scale", "field_of_view", "interface_scale",
        "muted", "volume", "effects_volume", "music_volume", "captions", "colours", "reduced_shake",
        "reduced_flashing", "dots", "autosave_seconds", "developer_tools", "packs", "keys", "buttons", "key_labels",
    ];

    fn validation_error(&self) -> Option<String> {
        let mut seen = std::collections::BTreeSet::new();
        if let Some(name) = self.packs.iter().find(|name| !seen.insert(*name)) {
            return Some(format!("`packs` has {name:?} twice"));
        }
        for (name, value, range) in [
            ("render_scale", self.render_scale, Settings::RENDER_SCALES),
            ("field_of_view", self.field_of_view, Settings::FIELDS_OF_VIEW),
            ("interface_scale", self.interface_scale, Settings::INTERFACE_SCALES),
            ("volume", self.volume, Settings::VOLUMES),
            ("effects_volume", self.effects_volume, Settings::VOLUMES),
            ("music_volume", self.music_volume, Settings::VOLUMES),
        ] {
            if !range.contains(&value) {
                return Some(format!("`{name}` must be from {} to {}", range.start(), range.end()));
            }
        }
        if self.frame_cap != 0 && !FRAME_CAPS.contains(&self.frame_cap) {
            return Some(format!("`frame_cap` must be 0, or from {} to {}", FRAME_CAPS.start(), FRAME_CAPS.end()));
        }
        for (name, changes, device) in [("keys", &self.keys, Device::Keys), ("buttons", &self.buttons, Device::Pad)] {
            if let Some(error) = binding_error(changes, device) {
                return Some(format!("`{name}` {error}"));
            }
        }
        let allowed = self.autosave_seconds == 0.0 || (1.0..=MAX_AUTOSAVE_SECONDS).contains(&self.autosave_seconds);
        (!allowed).then(|| format!("`autosave_seconds` must be 0, or from 1 to {MAX_AUTOSAVE_SECONDS}"))
    }
}

pub struct SettingsFile {
    folder: Option<PathBuf>,
    settings: Settings,
    notice: Option<String>,
    /// The player is told of errors in this file only once.
    told: bool,
    unwritable: bool,
}

impl std::ops::Deref for SettingsFile {
    type Target = Settings;

    fn deref(&self) -> &Settings {
        &self.settings
    }
}

impl SettingsFile {
    pub fn open(folder: Option<PathBuf>) -> SettingsFile {
        let (settings, notice) = user_file::open(folder.as_deref());
        SettingsFile { folder, settings, notice, told: false, unwritable: false }
    }

    /// Gives the player a file to edit, and finds out early if the folder cannot be written.
    pub fn write_if_missing(&mut self) {
        if !self.folder.as_deref().is_some_and(|folder| Settings::path(folder).exists()) {
            self.change(|_| {});
        }
    }

    /// Applies `change` here and to the file, whose other values another copy of the game may have changed.
    pub fn change(&mut self, change: impl Fn(&mut Settings)) {
        change(&mut self.settings);
        let written = user_file::update(self.folder.as_deref(), |file: &mut Settings| {
            file.version = Settings::VERSION;
            change(file);
        });
        self.unwritable = written.is_err();
        self.notice = self.notice.take().or(written.err().map(|error| format!("{error:#}")));
    }

    /// For a flag. It holds until the game quits, or the player changes that setting.
    pub fn override_with(&mut self, change: impl FnOnce(&mut Settings)) {
        change(&mut self.settings);
    }

    /// The system says what is on a key only when it is pressed. The row of digits is known by those, on any layout.
    pub fn learn_label(&mut self, key: KeyCode, label: char) {
        let switch = Switch::Key(key);
        let Some(usual) = switch.mark().filter(|mark| mark.parse::<u8>().is_err()) else { return };
        if self.mark_on(switch) != Some(label.into()) {
            self.change(|it| match usual.starts_with(label) {
                true => _ = it.key_labels.remove(&switch.name()),
                false => _ = it.key_labels.insert(switch.name(), label),
            });
        }
    }

    /// The last write failed, and the player has been told that settings are not kept.
    pub fn is_unwritable(&self) -> bool {
        self.unwritable
    }

    pub fn take_notice(&mut self) -> Option<String> {
        self.notice.take().filter(|_| !std::mem::replace(&mut self.told, true))
    }
}
