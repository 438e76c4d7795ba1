//! Keys and buttons: those that can be bound, what they are called, and the meanings that cannot be changed.

use super::{Device, Mode, Press};
use gilrs::Button;
use winit::event::MouseButton;
use winit::keyboard::KeyCode::{self, *};

/// A key is named by its position, whatever the layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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

impl Switch {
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

    /// What it does whatever is bound, so that no choice of keys can lock a player out of the menus.
    pub(super) fn fixed_press(self, mode: Mode) -> Option<Press> {
        use Switch::{Key, Mouse, Pad};
        Some(match (self, mode) {
            (Key(Escape), Mode::Menu) => Press::Cancel,
            (Key(Escape) | Pad(Button::Start), _) => Press::Menu,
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
