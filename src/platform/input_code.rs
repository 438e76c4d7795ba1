//! Keys and buttons: those that can be bound, what they are called, and the meanings that cannot be changed.

use super::Press;
use gilrs::Button;
use serde::{Deserialize, Serialize};
use winit::event::MouseButton;
use winit::keyboard::KeyCode::{self, *};

/// What keys and buttons are being used for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Flight,
    Build,
    Photo,
    /// A menu, or a page such as the map.
    Menu,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Device {
    /// With the mouse's buttons.
    Keys,
    Pad,
}

/// A key is named by its position, whatever the layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Switch {
    Key(KeyCode),
    Mouse(MouseButton),
    Pad(Button),
}

const DIGITS: [KeyCode; 9] = [Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9];

/// What QWERTY prints on the keys that are neither letters nor digits.
const MARKS: [(KeyCode, &str); 12] = [
    (Backquote, "`"),
    (Minus, "-"),
    (Equal, "="),
    (BracketLeft, "["),
    (BracketRight, "]"),
    (Backslash, "\\"),
    (Semicolon, ";"),
    (Quote, "'"),
    (Comma, ","),
    (Period, "."),
    (Slash, "/"),
    (IntlBackslash, "<"),
];

#[rustfmt::skip]
const OTHER_KEYS: &[KeyCode] = &[
    KeyA, KeyB, KeyC, KeyD, KeyE, KeyF, KeyG, KeyH, KeyI, KeyJ, KeyK, KeyL, KeyM,
    KeyN, KeyO, KeyP, KeyQ, KeyR, KeyS, KeyT, KeyU, KeyV, KeyW, KeyX, KeyY, KeyZ, Digit0,
    F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12, F13, F14, F15, F16, F17, F18, F19, F20, F21, F22, F23, F24,
    Escape, Tab, CapsLock, Space, Enter, Backspace, ShiftLeft, ShiftRight, ControlLeft, ControlRight, AltLeft, AltRight,
    Insert, Delete, Home, End, PageUp, PageDown, ArrowUp, ArrowDown, ArrowLeft, ArrowRight, Pause, IntlRo, IntlYen,
    Numpad0, Numpad1, Numpad2, Numpad3, Numpad4, Numpad5, Numpad6, Numpad7, Numpad8, Numpad9,
    NumpadAdd, NumpadSubtract, NumpadMultiply, NumpadDivide, NumpadDecimal, NumpadEnter,
];

const MOUSE_BUTTONS: [MouseButton; 5] =
    [MouseButton::Left, MouseButton::Right, MouseButton::Middle, MouseButton::Back, MouseButton::Forward];

#[rustfmt::skip]
const PAD_BUTTONS: &[Button] = &[
    Button::South, Button::East, Button::West, Button::North, Button::Select, Button::Start,
    Button::LeftTrigger, Button::RightTrigger, Button::LeftTrigger2, Button::RightTrigger2,
    Button::LeftThumb, Button::RightThumb, Button::DPadUp, Button::DPadDown, Button::DPadLeft, Button::DPadRight,
];

impl From<Switch> for String {
    fn from(switch: Switch) -> String {
        switch.name()
    }
}

impl TryFrom<String> for Switch {
    type Error = String;

    fn try_from(name: String) -> Result<Switch, String> {
        Switch::all().find(|switch| switch.name().eq_ignore_ascii_case(&name)).ok_or_else(|| {
            let near = Switch::all().map(Switch::name).min_by_key(|known| strsim::damerau_levenshtein(known, &name));
            format!("there is no key or button {name:?}. The nearest is {:?}", near.unwrap_or_default())
        })
    }
}

impl Switch {
    pub fn all() -> impl Iterator<Item = Switch> {
        let keys = OTHER_KEYS.iter().copied().chain(DIGITS).chain(MARKS.map(|(key, _)| key)).map(Switch::Key);
        keys.chain(MOUSE_BUTTONS.map(Switch::Mouse)).chain(PAD_BUTTONS.iter().copied().map(Switch::Pad))
    }

    pub(super) fn is_known(self) -> bool {
        Switch::all().any(|known| known == self)
    }

    /// What turns to the previous tab of a menu, and to the next.
    pub fn tab_switches(device: Device) -> [Switch; 2] {
        match device {
            Device::Keys => [KeyCode::KeyQ, KeyCode::KeyE].map(Switch::Key),
            Device::Pad => [Button::LeftTrigger, Button::RightTrigger].map(Switch::Pad),
        }
    }

    pub fn device(self) -> Device {
        if matches!(self, Switch::Pad(_)) { Device::Pad } else { Device::Keys }
    }

    /// As `settings.ron` has it.
    pub fn name(self) -> String {
        match self {
            Switch::Key(key) => {
                let name = format!("{key:?}");
                name.strip_prefix("Key").or(name.strip_prefix("Digit")).unwrap_or(&name).to_owned()
            }
            Switch::Mouse(button) => format!("Mouse{button:?}"),
            Switch::Pad(Button::LeftTrigger) => "LeftBumper".into(),
            Switch::Pad(Button::RightTrigger) => "RightBumper".into(),
            Switch::Pad(Button::LeftTrigger2) => "LeftTrigger".into(),
            Switch::Pad(Button::RightTrigger2) => "RightTrigger".into(),
            Switch::Pad(button) => format!("{button:?}"),
        }
    }

    /// The character on it, on a QWERTY keyboard.
    pub fn mark(self) -> Option<String> {
        let mark = MARKS.iter().find(|(key, _)| Switch::Key(*key) == self).map(|(_, mark)| (*mark).to_owned());
        mark.or_else(|| Some(self.name()).filter(|name| self.device() == Device::Keys && name.len() == 1))
    }

    /// In build view and menus, the left button clicks; and in build view, the triggers zoom.
    pub(super) fn is_reserved(self, mode: Mode) -> bool {
        match self {
            Switch::Mouse(MouseButton::Left) => matches!(mode, Mode::Build | Mode::Menu),
            Switch::Pad(Button::LeftTrigger2 | Button::RightTrigger2) => mode == Mode::Build,
            _ => self.fixed_press(mode).is_some(),
        }
    }

    /// What it does whatever is bound, so that no choice of keys can lock a player out of the menus.
    pub(super) fn fixed_press(self, mode: Mode) -> Option<Press> {
        use Switch::{Key, Mouse, Pad};
        Some(match (self, mode) {
            (Key(Escape), Mode::Menu) => Press::Cancel,
            (Key(Escape) | Pad(Button::Start), _) => Press::Menu,
            (Pad(Button::East), Mode::Photo) => Press::Cancel,
            (_, Mode::Photo) => return None,
            (Key(F2), _) => Press::DeveloperTools,
            (Key(F3), _) => Press::Profiler,
            (Key(F7), _) => Press::OneTick,
            (_, Mode::Flight) => return None,
            (Key(Enter | NumpadEnter) | Pad(Button::South), _) => Press::Confirm,
            (Mouse(MouseButton::Right) | Pad(Button::East), _) => Press::Cancel,
            (_, Mode::Build) => Press::Slot(DIGITS.iter().position(|key| Key(*key) == self)?),
            (Key(ArrowUp | KeyW) | Pad(Button::DPadUp), _) => Press::Step(-1),
            (Key(ArrowDown | KeyS) | Pad(Button::DPadDown), _) => Press::Step(1),
            (Key(ArrowLeft | KeyA) | Pad(Button::DPadLeft), _) => Press::Side(-1),
            (Key(ArrowRight | KeyD) | Pad(Button::DPadRight), _) => Press::Side(1),
            (Key(PageUp | KeyQ) | Pad(Button::LeftTrigger), _) => Press::Page(-1),
            (Key(PageDown | KeyE) | Pad(Button::RightTrigger), _) => Press::Page(1),
            (Key(Delete | KeyX) | Pad(Button::West), _) => Press::Demolish,
            _ => return None,
        })
    }
}
