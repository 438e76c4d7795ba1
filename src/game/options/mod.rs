//! The settings page, and making each setting take effect.

mod dials;
mod rebinding;

use super::Game;
use super::save_menus::Question;
use crate::draw;
use crate::platform::{Colours, Dots, Quality, Settings};
use crate::runner::args;
use crate::ui::menus::{Menu, OptionChange, OptionControl, OptionRow, Options};
use crate::view::{DotMode, Palette};
use dials::{TABS, Tab, dials};
use rebinding::Capture;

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

#[derive(Default)]
pub(super) struct OptionsState {
    tab: Tab,
    capture: Option<Capture>,
    /// A row, and what its last change did besides.
    note: Option<(usize, String)>,
}

/// Lays the flags over the settings. One that gives a size asks for a window.
pub(super) fn put_flags(settings: &mut Settings, flags: &args::ViewArgs) {
    settings.fullscreen &= flags.size.is_none();
    QUALITIES.iter().filter(|(_, it)| Some(*it) == flags.quality).for_each(|(it, _)| settings.quality = *it);
    DOT_MODES.iter().filter(|(_, it)| Some(*it) == flags.dots).for_each(|(it, _)| settings.dots = *it);
}

impl Game {
    /// `None` leaves it to the adapter.
    pub fn quality(&self) -> Option<draw::Quality> {
        QUALITIES.iter().find(|(it, _)| *it == self.settings.quality).map(|(_, it)| *it)
    }

    pub(super) fn change_settings(&mut self, change: impl Fn(&mut Settings)) {
        self.settings.change(change);
        self.obey_settings();
    }

    /// The window, the sound and the interface read theirs each frame.
    pub(super) fn obey_settings(&mut self) {
        let (settings, view) = (&self.settings, &mut self.session.view.settings);
        self.bindings = settings.bindings();
        DOT_MODES.iter().filter(|(it, _)| *it == settings.dots).for_each(|(_, it)| view.dots = *it);
        view.fov_scale = settings.field_of_view / Settings::USUAL_FIELD_OF_VIEW;
        (view.reduced_shake, view.reduced_flashing) = (settings.reduced_shake, settings.reduced_flashing);
        view.palette = match settings.colours {
            Colours::Standard => Palette::Standard,
            Colours::RedGreen => Palette::RedGreen,
            Colours::BlueYellow => Palette::BlueYellow,
        };
    }

    pub(super) fn open_options(&mut self) {
        self.options = OptionsState::default();
        self.menu = Some(Menu::options(self.shown_options()).over(self.menu.take()));
    }

    /// Brings the page up to date, if it is showing.
    pub(super) fn refresh_options(&mut self) {
        let mut menu = self.menu.take();
        let shown =
            if menu.as_ref().is_some_and(Menu::is_side_panel) { Game::stereo_options } else { Game::shown_options };
        menu.iter_mut().for_each(|menu| menu.refresh_options(|| shown(self)));
        self.menu = menu;
    }

    fn shown_options(&self) -> Options {
        let (catalog, tab) = (self.session.sim.catalog(), self.options.tab);
        let mut rows: Vec<_> = match tab {
            Tab::Controls(device) => self.control_rows(device).collect(),
            _ => dials(tab, catalog, &self.settings).into_iter().map(|dial| dial.row).collect(),
        };
        let [name, about] = ["settings.reset", "settings.reset.about"].map(|key| catalog.tr(key).into());
        rows.push(OptionRow { name, about, shown: OptionControl::Reset });
        Options {
            tabs: TABS.iter().map(|(_, key)| catalog.tr(key).into()).collect(),
            tab: self.tab_place(),
            rows,
            note: self.options.note.clone(),
            prompt: self.prompt(),
        }
    }

    fn tab_place(&self) -> usize {
        TABS.iter().position(|(tab, _)| *tab == self.options.tab).unwrap_or(0)
    }

    pub(super) fn tweak(&mut self, tweak: OptionChange) {
        let catalog = self.session.sim.catalog();
        (self.options.note, self.options.capture) = (None, None);
        match tweak {
            OptionChange::Tab(nth) => self.options.tab = TABS[nth % TABS.len()].0,
            OptionChange::Set { row, notch } => {
                if let Some(dial) = dials(self.options.tab, catalog, &self.settings).get(row) {
                    self.change_settings(|it| (dial.turn)(it, Some(notch)));
                }
            }
            OptionChange::Bind { row, cell } => self.await_switch(row, cell),
            OptionChange::Unbind { row, cell } => self.unbind(row, cell),
            OptionChange::Reset => {
                let words = catalog.tr_with("settings.reset.ask", &[("tab", &catalog.tr(TABS[self.tab_place()].1))]);
                self.ask(Menu::warning("settings.reset.heading", words, "settings.reset.yes"), Question::Reset);
            }
        }
        self.refresh_options();
    }

    pub(super) fn reset_tab(&mut self) {
        let dials = dials(self.options.tab, self.session.sim.catalog(), &self.settings);
        match self.options.tab {
            Tab::Controls(device) => self.change_settings(|it| it.changes_mut(device).clear()),
            _ => self.change_settings(|it| dials.iter().for_each(|dial| (dial.turn)(it, None))),
        }
        self.refresh_options();
    }
}
