//! The settings page.

mod rebinding;
mod setting_rows;

use super::prelude::*;
use super::screens::{ConfirmedAction, Screens};
use super::settings::UserSettings;
use rebinding::Capture;
use setting_rows::{SettingsTab, TABS, setting_rows};

#[derive(Default)]
pub struct SettingsPage {
    /// An index into `TABS`.
    tab: usize,
    capture: Option<Capture>,
    /// A row, and the side effects of its last change.
    note: Option<(usize, String)>,
}

impl SettingsPage {
    pub fn options(&self, catalog: &Catalog, settings: &UserSettings) -> Options {
        let mut rows: Vec<_> = match TABS[self.tab].0 {
            SettingsTab::Controls(device) => rebinding::rows(catalog, settings, device),
            tab => setting_rows(tab, catalog, &settings.file).into_iter().map(|it| it.row).collect(),
        };
        let [name, about] = ["settings.reset", "settings.reset.about"].map(|key| catalog.tr(key).into());
        rows.push(OptionRow { name, about, shown: OptionControl::Reset });
        let tabs = TABS.map(|(_, key)| catalog.tr(key).into()).into();
        let prompt = self.capture.map(|it| it.prompt(catalog));
        Options { tabs, tab: self.tab, rows, note: self.note.clone(), prompt }
    }

    pub fn change(
        &mut self,
        change: OptionChange,
        catalog: &Catalog,
        settings: &mut UserSettings,
        screens: &mut Screens,
    ) {
        let (tab, tab_name) = TABS[self.tab];
        (self.note, self.capture) = (None, None);
        match (change, tab) {
            (OptionChange::Tab(nth), _) => self.tab = nth % TABS.len(),
            (OptionChange::Set { row, notch }, _) => {
                if let Some(row) = setting_rows(tab, catalog, &settings.file).get(row) {
                    settings.change(|it| (row.set)(it, Some(notch)));
                }
            }
            (OptionChange::Bind { row, cell }, SettingsTab::Controls(device)) => {
                self.capture = Capture::new(device, row, cell)
            }
            (OptionChange::Unbind { row, cell }, SettingsTab::Controls(device)) => {
                rebinding::unbind(settings, device, row, cell)
            }
            (OptionChange::Bind { .. } | OptionChange::Unbind { .. }, _) => {}
            (OptionChange::Reset, _) => {
                let words = catalog.tr_with("settings.reset.ask", &[("tab", &catalog.tr(tab_name))]);
                let dialog = Menu::warning("settings.reset.heading", words, "settings.reset.yes");
                screens.ask(dialog, ConfirmedAction::ResetSettingsTab);
            }
        }
    }

    pub fn reset_tab(&self, catalog: &Catalog, settings: &mut UserSettings) {
        let rows = setting_rows(TABS[self.tab].0, catalog, &settings.file);
        match TABS[self.tab].0 {
            SettingsTab::Controls(device) => settings.change(|it| it.changes_mut(device).clear()),
            _ => settings.change(|it| rows.iter().for_each(|row| (row.set)(it, None))),
        }
    }

    /// It is waiting for a key or button to bind.
    pub fn is_capturing(&self) -> bool {
        self.capture.is_some()
    }

    /// Ends the wait when its time is up, or the page has closed.
    pub fn count_down(&mut self, screens: &Screens, seconds: f32) {
        self.capture.take_if(|capture| {
            capture.seconds_left -= seconds;
            capture.seconds_left <= 0.0 || !screens.menu.as_ref().is_some_and(Menu::is_options)
        });
    }

    /// True if it was waiting for one.
    pub fn capture(&mut self, switch: Switch, catalog: &Catalog, settings: &mut UserSettings) -> bool {
        self.capture.take().map(|capture| self.note = capture.bind(switch, catalog, settings)).is_some()
    }
}
