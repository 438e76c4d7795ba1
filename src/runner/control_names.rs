//! What keys and buttons are called on the screen.

use crate::content::Catalog;
use crate::platform::{Action, Bindings, Device, Settings, Switch};
use crate::ui::ControlNames;

const IS_MAC: bool = cfg!(target_os = "macos");

/// What is held down for a shortcut.
const COMMAND: &str = if IS_MAC { "key.command" } else { "key.control" };

/// The slots that cannot be rebound, each with the keys of its names: on the keyboard, and on a gamepad.
const FIXED: &[(&str, &str, &str)] = &[
    ("aim", "key.mouse", "key.right-stick"),
    ("zoom", "key.wheel", "key.triggers"),
    ("click", "key.left-mouse", "key.pad-south"),
    ("put-down", "key.right-mouse", "key.pad-east"),
    ("menu", "key.escape", "key.pad-start"),
    ("confirm", "key.enter", "key.pad-south"),
    ("cancel", "key.escape", "key.pad-east"),
    ("delete", "key.delete", "key.pad-west"),
    ("command", COMMAND, COMMAND),
    ("sideways", "key.left-right", "key.pad-left-right"),
];

/// What `settings.ron` calls a switch, and the key of what the player reads.
const LABELS: &[(&str, &str)] = &[
    ("Escape", "key.escape"),
    ("Enter", "key.enter"),
    ("Space", "key.space"),
    ("Tab", "key.tab"),
    ("CapsLock", "key.caps-lock"),
    ("Backspace", "key.backspace"),
    ("ShiftLeft", "key.shift"),
    ("ShiftRight", "key.right-shift"),
    ("ControlLeft", "key.control"),
    ("ControlRight", "key.right-control"),
    ("AltLeft", if IS_MAC { "key.option" } else { "key.alt" }),
    ("AltRight", if IS_MAC { "key.right-option" } else { "key.right-alt" }),
    ("Insert", "key.insert"),
    ("Delete", "key.delete"),
    ("Home", "key.home"),
    ("End", "key.end"),
    ("PageUp", "key.page-up"),
    ("PageDown", "key.page-down"),
    ("Pause", "key.pause"),
    ("ArrowUp", "key.up"),
    ("ArrowDown", "key.down"),
    ("ArrowLeft", "key.left"),
    ("ArrowRight", "key.right"),
    ("MouseLeft", "key.left-mouse"),
    ("MouseRight", "key.right-mouse"),
    ("MouseMiddle", "key.middle-mouse"),
    ("MouseBack", "key.mouse-back"),
    ("MouseForward", "key.mouse-forward"),
    ("South", "key.pad-south"),
    ("East", "key.pad-east"),
    ("West", "key.pad-west"),
    ("North", "key.pad-north"),
    ("Select", "key.pad-select"),
    ("Start", "key.pad-start"),
    ("LeftBumper", "key.left-bumper"),
    ("RightBumper", "key.right-bumper"),
    ("LeftTrigger", "key.left-trigger"),
    ("RightTrigger", "key.right-trigger"),
    ("LeftThumb", "key.left-thumb"),
    ("RightThumb", "key.right-thumb"),
    ("DPadUp", "key.pad-up"),
    ("DPadDown", "key.pad-down"),
    ("DPadLeft", "key.pad-left"),
    ("DPadRight", "key.pad-right"),
];

/// For where there are no settings.
pub fn usual_names(catalog: &Catalog, gamepad: bool) -> ControlNames {
    let device = if gamepad { Device::Pad } else { Device::Keys };
    control_names(catalog, &Settings::default(), &Bindings::default(), device)
}

pub fn control_names(catalog: &Catalog, settings: &Settings, bindings: &Bindings, device: Device) -> ControlNames {
    let (gamepad, tr) = (device == Device::Pad, |key| catalog.tr(key).to_owned());
    let of = |action: Action| match (bindings.of(action, device).first(), action) {
        (Some(switch), _) => Some(label(catalog, settings, *switch)),
        (None, Action::Undo) if !gamepad => Some(catalog.tr_with("key.undo", &[("command", &tr(COMMAND))])),
        (None, Action::Redo) if !gamepad => Some(catalog.tr_with("key.redo", &[("command", &tr(COMMAND))])),
        (None, _) => None,
    };
    let together =
        |actions: &[Action]| Some(Vec::from_iter(actions.iter().filter_map(|it| of(*it)))).filter(|it| !it.is_empty());
    let [fly, turn] = match gamepad {
        true => ["key.left-stick", "key.right-stick"].map(|key| Some(tr(key))),
        false => [
            together(&[Action::Forward, Action::Left, Action::Backward, Action::Right])
                .map(|keys| keys.join(if keys.iter().all(|key| key.chars().count() == 1) { "" } else { " / " })),
            together(&[Action::TurnLeft, Action::TurnRight]).map(|keys| keys.join(" / ")),
        ],
    };
    let fixed = FIXED.iter().map(|(slot, key, button)| (*slot, Some(tr(if gamepad { button } else { key }))));
    let pages = Switch::tab_switches(device).map(|switch| Some(label(catalog, settings, switch)));
    let pages = ["page-previous", "page-next"].into_iter().zip(pages);
    let bound = Action::ALL.iter().map(|action| (action.slot(), of(*action)));
    let names = bound.chain([("move", fly), ("turn", turn)]).chain(pages).chain(fixed).collect();
    ControlNames { names, unbound: tr("key.unbound"), gamepad }
}

pub fn label(catalog: &Catalog, settings: &Settings, switch: Switch) -> String {
    let name = switch.name();
    if let Some(key) = name.strip_prefix("Numpad") {
        let key = match key {
            "Add" => "+",
            "Subtract" => "-",
            "Multiply" => "*",
            "Divide" => "/",
            "Decimal" => ".",
            "Enter" => catalog.tr("key.enter"),
            digit => digit,
        };
        return catalog.tr_with("key.numpad", &[("key", &key)]);
    }
    let word = LABELS.iter().find(|(known, _)| *known == name).map(|(_, key)| catalog.tr(key).to_owned());
    word.or_else(|| settings.mark_on(switch)).unwrap_or(name)
}

#[cfg(test)]
mod tests {
    use crate::content::{Catalog, Pack, control_slots};

    #[test]
    fn check_knows_the_same_slots_that_are_filled_in() {
        let names = super::usual_names(&Catalog::load(&[Pack::BuiltIn]).unwrap(), false).names;
        assert_eq!(control_slots(), names.iter().map(|(slot, _)| slot.to_string()).collect());
    }
}
