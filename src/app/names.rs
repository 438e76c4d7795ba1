//! What keys and buttons are called on the screen.

use crate::content::Catalog;
use crate::platform::{Action, Bindings, Device, Switch};
use crate::ui::ControlNames;

/// For where there are no settings.
pub fn usual_names(catalog: &Catalog, gamepad: bool) -> ControlNames {
    control_names(catalog, &Bindings::default(), if gamepad { Device::Pad } else { Device::Keys })
}

pub fn control_names(_catalog: &Catalog, bindings: &Bindings, device: Device) -> ControlNames {
    let of = |action: Action| bindings.of(action, device).first().map(|switch| label(*switch));
    let fixed = [
        ("move", "WASD", "Left Stick"),
        ("aim", "Mouse", "Right Stick"),
        ("zoom", "Wheel", "Triggers"),
        ("click", "Left Mouse", "A"),
        ("put-down", "Right Mouse", "B"),
        ("menu", "Esc", "Start"),
        ("confirm", "Enter", "A"),
        ("cancel", "Esc", "B"),
        ("delete", "Delete", "X"),
        ("page-previous", "Q", "LB"),
        ("page-next", "E", "RB"),
    ];
    let fixed = fixed.map(|(slot, key, pad)| (slot, Some(if device == Device::Pad { pad } else { key }.to_owned())));
    let names = Action::ALL.iter().map(|action| (action.slot(), of(*action))).chain(fixed).collect();
    ControlNames { names, unbound: "(not bound)".into(), gamepad: device == Device::Pad }
}

fn label(switch: Switch) -> String {
    let name = switch.mark().unwrap_or(switch.name());
    match name.as_str() {
        "ShiftLeft" => "Shift",
        "MouseLeft" => "Left Mouse",
        "MouseRight" => "Right Mouse",
        "South" => "A",
        "West" => "X",
        "North" => "Y",
        "LeftBumper" => "LB",
        "RightBumper" => "RB",
        "LeftTrigger" => "LT",
        "RightTrigger" => "RT",
        "LeftThumb" => "L3",
        "RightThumb" => "R3",
        "DPadUp" => "D-pad Up",
        "DPadDown" => "D-pad Down",
        "DPadLeft" => "D-pad Left",
        "DPadRight" => "D-pad Right",
        other => other,
    }
    .into()
}
