//! The tabs of controls: waiting for a key or button, and saying what became of it.

use super::dials::Tab;
use crate::game::Game;
use crate::platform::{Action, Device, Displaced, Mode, Press, Switch, Unfit};
use crate::runner::control_names::label;
use crate::ui::menus::{OptionControl, OptionRow};

/// The wait ends by itself, for a player who has no such device to hand.
const WAIT_SECONDS: f32 = 8.0;

/// The next key or button goes to this cell.
#[derive(Clone, Copy)]
pub struct Capture {
    row: usize,
    cell: usize,
    action: Action,
    device: Device,
    seconds_left: f32,
}

fn actions(device: Device) -> impl Iterator<Item = Action> {
    Action::ALL.iter().copied().filter(move |action| action.is_on(device))
}

impl Game {
    pub(super) fn control_rows(&self, device: Device) -> impl Iterator<Item = OptionRow> {
        let catalog = self.session.sim.catalog();
        actions(device).map(move |action| {
            let about = match [Mode::Flight, Mode::Build].map(|mode| action.works_in(mode, device)) {
                [true, true] => "settings.control.anywhere",
                [true, false] => "settings.control.in-flight",
                [false, _] => "settings.control.in-build-view",
            };
            let name = |cell| self.bindings.of(action, device).get(cell).map(|it| label(catalog, &self.settings, *it));
            let shown = OptionControl::Keys([name(0), name(1)]);
            OptionRow { name: catalog.tr(action.key()).into(), about: catalog.tr(about).into(), shown }
        })
    }

    fn control_at(&self, row: usize) -> Option<(Action, Device)> {
        let Tab::Controls(device) = self.options.tab else { return None };
        Some((actions(device).nth(row)?, device))
    }

    pub(super) fn await_switch(&mut self, row: usize, cell: usize) {
        let capture = |(action, device)| Capture { row, cell, action, device, seconds_left: WAIT_SECONDS };
        self.options.capture = self.control_at(row).map(capture);
    }

    pub(super) fn unbind(&mut self, row: usize, cell: usize) {
        let Some((action, device)) = self.control_at(row) else { return };
        self.bindings.unbind(action, device, cell);
        self.keep_bindings(device);
    }

    fn keep_bindings(&mut self, device: Device) {
        let changes = self.bindings.changes(device);
        self.change_settings(|it| it.changes_mut(device).clone_from(&changes));
    }

    pub(super) fn prompt(&self) -> Option<[String; 2]> {
        let (Capture { action, device, seconds_left, .. }, catalog) =
            (self.options.capture?, self.session.sim.catalog());
        let key = if device == Device::Pad { "settings.control.press-button" } else { "settings.control.press-key" };
        Some([catalog.tr(action.key()).into(), catalog.tr_with(key, &[("seconds", &seconds_left.ceil())])])
    }

    pub(in crate::game) fn is_capturing(&self) -> bool {
        self.options.capture.is_some()
    }

    pub(in crate::game) fn wait_for_switch(&mut self, seconds: f32) {
        let is_showing = self.menu.as_ref().is_some_and(|menu| menu.is_options());
        self.options.capture.take_if(|capture| {
            capture.seconds_left -= seconds;
            capture.seconds_left <= 0.0 || !is_showing
        });
    }

    /// True if it was awaited. The menu's button calls the wait off, and so does anything on the other device.
    pub(in crate::game) fn capture(&mut self, switch: Switch) -> bool {
        let Some(Capture { row, cell, action, device, .. }) = self.options.capture.take() else { return false };
        if switch.device() != device || self.bindings.press(switch, Mode::Flight) == Some(Press::Menu) {
            return true;
        }
        let (bound, catalog) = (self.bindings.bind(action, device, cell, switch), self.session.sim.catalog());
        let name = |switch| label(catalog, &self.settings, switch);
        let tell = |Displaced(other, instead): &Displaced| {
            let key = if instead.is_some() { "settings.control.swapped" } else { "settings.control.taken" };
            let (other, instead) = (catalog.tr(other.key()), instead.map(name).unwrap_or_default());
            catalog.tr_with(key, &[("key", &name(switch)), ("other", &other), ("instead", &instead)])
        };
        let note = match &bound {
            Ok(displaced) => Vec::from_iter(displaced.iter().map(tell)).join("\n"),
            Err(Unfit::Reserved) => catalog.tr_with("settings.control.reserved", &[("key", &name(switch))]),
            Err(Unfit::Unknown) => catalog.tr("settings.control.unknown").into(),
        };
        self.options.note = (!note.is_empty()).then_some((row, note));
        if bound.is_ok() {
            self.keep_bindings(device);
        }
        true
    }
}
