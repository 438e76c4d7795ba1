//! The settings that are set by a switch, by arrows or by a slider, and the tabs that they are on.

use crate::game::prelude::*;
use crate::platform::Quality;

const FRAME_CAPS: [u32; 8] = [30, 60, 90, 120, 144, 165, 240, 0];
const AUTOSAVE_SECONDS: [f32; 7] = [0.0, 60.0, 120.0, 300.0, 600.0, 900.0, 1800.0];

#[derive(Clone, Copy)]
pub enum SettingsTab {
    Display,
    Sound,
    Comfort,
    Game,
    Controls(Device),
}

pub const TABS: [(SettingsTab, &str); 6] = [
    (SettingsTab::Display, "settings.display"),
    (SettingsTab::Sound, "settings.sound"),
    (SettingsTab::Comfort, "settings.accessibility"),
    (SettingsTab::Game, "settings.game"),
    (SettingsTab::Controls(Device::Keys), "settings.keyboard"),
    (SettingsTab::Controls(Device::Pad), "settings.gamepad"),
];

/// Sets one setting to a notch; or, without one, to its default.
type Setter = Box<dyn Fn(&mut Settings, Option<usize>)>;

pub struct SettingRow {
    pub row: OptionRow,
    pub set: Setter,
}

type Field<T> = fn(&mut Settings) -> &mut T;
type Limits = std::ops::RangeInclusive<f32>;

/// The keys of a setting's name, and of what it does.
type Keys = [&'static str; 2];

/// Which notch a value is at, and how many there are.
type At = [usize; 2];

/// What a setting can hold.
trait Value: Copy + PartialOrd + 'static {}
impl<T: Copy + PartialOrd + 'static> Value for T {}

struct RowBuilder<'a> {
    catalog: &'a Catalog,
    settings: Settings,
    rows: Vec<SettingRow>,
}

impl RowBuilder<'_> {
    /// A value from the file that is on no notch is shown as it is, at the next notch up.
    fn row<T: Value>(&mut self, keys: Keys, field: Field<T>, notches: Vec<T>, show: impl Fn(T, At) -> OptionControl) {
        let value = *field(&mut self.settings);
        let at = notches.iter().position(|it| *it == value).or_else(|| notches.iter().position(|it| *it > value));
        let [name, about] = keys.map(|key| self.catalog.tr(key).to_owned());
        let row = OptionRow { name, about, shown: show(value, [at.unwrap_or(notches.len() - 1), notches.len()]) };
        let set = move |settings: &mut Settings, notch: Option<usize>| {
            let default = *field(&mut Settings::default());
            *field(settings) = notch.and_then(|notch| notches.get(notch).copied()).unwrap_or(default);
        };
        self.rows.push(SettingRow { row, set: Box::new(set) });
    }

    fn switch(&mut self, keys: Keys, field: Field<bool>) {
        self.row(keys, field, vec![false, true], |on, _| OptionControl::Switch(on));
    }

    fn choice<T: Value>(&mut self, keys: Keys, field: Field<T>, all: &[(T, &str)]) {
        let (catalog, notches) = (self.catalog, all.iter().map(|(value, _)| *value).collect());
        self.row(keys, field, notches, |_, at| OptionControl::Pick(catalog.tr(all[at[0]].1).into(), at));
    }

    /// In steps of 5%.
    fn percentage(&mut self, keys: Keys, field: Field<f32>, range: Limits, look: fn(String, At) -> OptionControl) {
        let (catalog, percent) = (self.catalog, |share: f32| (share * 100.0).round() as u16);
        let notches = (percent(*range.start())..=percent(*range.end())).step_by(5).map(|it| f32::from(it) / 100.0);
        let words = |share| catalog.tr_with("settings.percent", &[("number", &percent(share))]);
        self.row(keys, field, notches.collect(), |share, at| look(words(share), at));
    }

    fn volume(&mut self, keys: Keys, field: Field<f32>) {
        self.percentage(keys, field, Settings::VOLUMES, OptionControl::Slider);
    }

    fn display(&mut self) {
        let catalog = self.catalog;
        let windows = [(false, "settings.window.windowed"), (true, "settings.window.full")];
        let qualities = [
            (Quality::Auto, "settings.quality.auto"),
            (Quality::Low, "settings.quality.low"),
            (Quality::Medium, "settings.quality.medium"),
            (Quality::High, "settings.quality.high"),
        ];
        let cap = |cap: u32, at| {
            let key = if cap == 0 { "settings.frame-cap.none" } else { "settings.frame-cap.rate" };
            OptionControl::Pick(catalog.tr_with(key, &[("number", &cap)]), at)
        };
        let views = (*Settings::FIELDS_OF_VIEW.start() as u8..=*Settings::FIELDS_OF_VIEW.end() as u8).step_by(5);
        let degrees =
            |it: f32, at| OptionControl::Slider(catalog.tr_with("settings.degrees", &[("number", &it.round())]), at);
        self.choice(["settings.window", "settings.window.about"], |it| &mut it.fullscreen, &windows);
        self.switch(["settings.vsync", "settings.vsync.about"], |it| &mut it.vsync);
        self.row(["settings.frame-cap", "settings.frame-cap.about"], |it| &mut it.frame_cap, FRAME_CAPS.into(), cap);
        self.choice(["settings.quality", "settings.quality.about"], |it| &mut it.quality, &qualities);
        let keys = ["settings.render-scale", "settings.render-scale.about"];
        self.percentage(keys, |it| &mut it.render_scale, Settings::RENDER_SCALES, OptionControl::Slider);
        let keys = ["settings.view", "settings.view.about"];
        self.row(keys, |it| &mut it.field_of_view, views.map(f32::from).collect(), degrees);
        // A slider would move under the pointer that drags it.
        let keys = ["settings.scale", "settings.scale.about"];
        self.percentage(keys, |it| &mut it.interface_scale, Settings::INTERFACE_SCALES, OptionControl::Pick);
    }

    fn sound(&mut self) {
        self.volume(["settings.volume", "settings.volume.about"], |it| &mut it.volume);
        self.volume(["settings.effects", "settings.effects.about"], |it| &mut it.effects_volume);
        self.volume(["settings.music", "settings.music.about"], |it| &mut it.music_volume);
        self.switch(["settings.mute", "settings.mute.about"], |it| &mut it.muted);
    }

    fn comfort(&mut self) {
        let colours = [
            (Colours::Standard, "settings.colours.standard"),
            (Colours::RedGreen, "settings.colours.red-green"),
            (Colours::BlueYellow, "settings.colours.blue-yellow"),
        ];
        self.switch(["settings.captions", "settings.captions.about"], |it| &mut it.captions);
        self.choice(["settings.colours", "settings.colours.about"], |it| &mut it.colours, &colours);
        self.switch(["settings.shake", "settings.shake.about"], |it| &mut it.reduced_shake);
        self.switch(["settings.flashing", "settings.flashing.about"], |it| &mut it.reduced_flashing);
    }

    fn game(&mut self) {
        let catalog = self.catalog;
        let every = |seconds: f32, at| {
            let (key, number) = match seconds {
                0.0 => ("settings.autosave.never", 0.0),
                _ if seconds % 60.0 == 0.0 => ("settings.autosave.minutes", seconds / 60.0),
                _ => ("settings.autosave.seconds", seconds),
            };
            OptionControl::Pick(catalog.tr_with(key, &[("number", &number)]), at)
        };
        let dots = [
            (Dots::All, "settings.dots.all"),
            (Dots::Selected, "settings.dots.selected"),
            (Dots::Lines, "settings.dots.lines"),
            (Dots::Off, "settings.dots.off"),
        ];
        let keys = ["settings.autosave", "settings.autosave.about"];
        self.row(keys, |it| &mut it.autosave_seconds, AUTOSAVE_SECONDS.into(), every);
        self.choice(["settings.dots", "settings.dots.about"], |it| &mut it.dots, &dots);
        self.switch(["settings.developer", "settings.developer.about"], |it| &mut it.developer_tools);
    }
}

/// A tab of controls has none.
pub fn setting_rows(tab: SettingsTab, catalog: &Catalog, settings: &Settings) -> Vec<SettingRow> {
    let mut builder = RowBuilder { catalog, settings: settings.clone(), rows: Vec::new() };
    match tab {
        SettingsTab::Display => builder.display(),
        SettingsTab::Sound => builder.sound(),
        SettingsTab::Comfort => builder.comfort(),
        SettingsTab::Game => builder.game(),
        SettingsTab::Controls(_) => {}
    }
    builder.rows
}
