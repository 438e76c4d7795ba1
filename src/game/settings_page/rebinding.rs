//! The tabs of controls: waiting for a key or button, and binding it.

use crate::game::prelude::*;
use crate::game::settings::UserSettings;
use crate::platform::{Action, BindError, Displaced};
use crate::runner::control_names::label;

/// The wait ends by itself, for a player who does not have the device.
const WAIT_SECONDS: f32 = 8.0;

/// The next key or button goes to this cell.
#[derive(Clone, Copy)]
pub struct Capture {
    row: usize,
    cell: usize,
    action: Action,
    device: Device,
    pub seconds_left: f32,
}

fn actions(device: Device) -> impl Iterator<Item = Action> {
    Action::ALL.iter().copied().filter(move |action| action.is_on(device))
}

pub fn rows(catalog: &Catalog, settings: &UserSettings, device: Device) -> Vec<OptionRow> {
    let row = |action: Action| {
        let about = match [Mode::Flight, Mode::Build].map(|mode| action.works_in(mode, device)) {
            [true, true] => "settings.control.anywhere",
            [true, false] => "settings.control.in-flight",
            [false, true] => "settings.control.in-build-view",
            [false, false] => "settings.control.in-photo-mode",
        };
        let name = |cell| settings.bindings.of(action, device).get(cell).map(|it| label(catalog, &settings.file, *it));
        let shown = OptionControl::Keys([name(0), name(1)]);
        OptionRow { name: catalog.tr(action.key()).into(), about: catalog.tr(about).into(), shown }
    };
    actions(device).map(row).collect()
}

pub fn unbind(settings: &mut UserSettings, device: Device, row: usize, cell: usize) {
    let Some(action) = actions(device).nth(row) else { return };
    settings.bindings.unbind(action, device, cell);
    store_bindings(settings, device);
}

fn store_bindings(settings: &mut UserSettings, device: Device) {
    let changes = settings.bindings.changes(device);
    settings.change(|it| it.changes_mut(device).clone_from(&changes));
}

impl Capture {
    pub fn new(device: Device, row: usize, cell: usize) -> Option<Capture> {
        Some(Capture { row, cell, action: actions(device).nth(row)?, device, seconds_left: WAIT_SECONDS })
    }

    pub fn prompt(self, catalog: &Catalog) -> [String; 2] {
        let key =
            if self.device == Device::Pad { "settings.control.press-button" } else { "settings.control.press-key" };
        [catalog.tr(self.action.key()).into(), catalog.tr_with(key, &[("seconds", &self.seconds_left.ceil())])]
    }

    /// Returns a note for its row. The menu's button cancels, and so does anything on the other device.
    pub fn bind(self, switch: Switch, catalog: &Catalog, settings: &mut UserSettings) -> Option<(usize, String)> {
        let Capture { row, cell, action, device, .. } = self;
        if switch.device() != device || settings.bindings.press(switch, Mode::Flight) == Some(Press::Menu) {
            return None;
        }
        let bound = settings.bindings.bind(action, device, cell, switch);
        let name = |switch| label(catalog, &settings.file, switch);
        let describe = |Displaced(other, instead): &Displaced| {
            let key = if instead.is_some() { "settings.control.swapped" } else { "settings.control.taken" };
            let (other, instead) = (catalog.tr(other.key()), instead.map(name).unwrap_or_default());
            catalog.tr_with(key, &[("key", &name(switch)), ("other", &other), ("instead", &instead)])
        };
        let note = match &bound {
            Ok(displaced) => Vec::from_iter(displaced.iter().map(describe)).join("\n"),
            Err(BindError::Reserved) => catalog.tr_with("settings.control.reserved", &[("key", &name(switch))]),
            Err(BindError::Unknown) => catalog.tr("settings.control.unknown").into(),
        };
        if bound.is_ok() {
            store_bindings(settings, device);
        }
        (!note.is_empty()).then_some((row, note))
    }
}
