//! The keyboard as a text field sees it.

use egui::{Event, Modifiers};
use winit::keyboard::{Key, KeyCode, ModifiersState, PhysicalKey};

/// A key going down or up. It is a game key or typing, depending on what has the focus when its turn comes.
pub struct Keystroke {
    /// Its position.
    pub code: Option<KeyCode>,
    pub down: bool,
    /// What the layout makes of it.
    pub key: Option<egui::Key>,
    pub text: Option<String>,
    pub modifiers: Modifiers,
}

pub fn modifiers_of(held: ModifiersState) -> Modifiers {
    let (ctrl, mac_cmd) = (held.control_key(), cfg!(target_os = "macos") && held.super_key());
    let command = if cfg!(target_os = "macos") { mac_cmd } else { ctrl };
    Modifiers { alt: held.alt_key(), ctrl, shift: held.shift_key(), mac_cmd, command }
}

/// What the layout in use puts on a key, if the game's type has that character.
pub fn label_of(event: &winit::event::KeyEvent) -> Option<(KeyCode, char)> {
    use winit::platform::modifier_supplement::KeyEventExtModifierSupplement;
    /// Latin, Greek and Cyrillic come before this.
    const FIRST_UNDRAWN: char = '\u{500}';
    let PhysicalKey::Code(code) = event.physical_key else { return None };
    let mark = match event.key_without_modifiers() {
        Key::Character(text) => text.parse().ok()?,
        Key::Dead(mark) => mark?,
        _ => return None,
    };
    let capital = String::from_iter(mark.to_uppercase()).parse().unwrap_or(mark);
    (mark < FIRST_UNDRAWN && !mark.is_control()).then_some((code, capital))
}

impl Keystroke {
    pub fn new(event: &winit::event::KeyEvent, modifiers: Modifiers) -> Keystroke {
        let code = if let PhysicalKey::Code(code) = event.physical_key { Some(code) } else { None };
        let by_layout = match &event.logical_key {
            Key::Named(named) => egui::Key::from_name(&format!("{named:?}")),
            Key::Character(letter) => egui::Key::from_name(letter),
            _ => None,
        };
        // A layout without Latin letters has its shortcuts where QWERTY does.
        let by_position = || egui::Key::from_name(format!("{:?}", code?).strip_prefix("Key")?);
        let (down, text) = (event.state.is_pressed(), event.text.as_ref().map(ToString::to_string));
        Keystroke { code, down, key: by_layout.or_else(by_position), text, modifiers }
    }

    /// Alt+Enter, or macOS's own Ctrl+Cmd+F.
    pub fn switches_fullscreen(&self) -> bool {
        let Modifiers { alt, ctrl, mac_cmd, .. } = self.modifiers;
        match self.key.filter(|_| self.down) {
            Some(egui::Key::Enter) => alt && !ctrl,
            Some(egui::Key::F) => ctrl && mac_cmd,
            _ => false,
        }
    }

    /// What a text field is to be told. `paste` reads the clipboard.
    pub fn events(self, paste: impl FnOnce() -> Option<String>) -> Vec<Event> {
        use egui::Key::{C, Copy, Cut, Insert, Paste, V, X};
        let Keystroke { down, key, text, modifiers, .. } = self;
        // Windows reports AltGr as Ctrl and Alt.
        let shortcut = modifiers.command && !modifiers.alt;
        match (key.filter(|_| down), shortcut) {
            (Some(C | Insert), true) | (Some(Copy), _) => vec![Event::Copy],
            (Some(X), true) | (Some(Cut), _) => vec![Event::Cut],
            (Some(V), true) | (Some(Paste), _) => paste().map(Event::Paste).into_iter().collect(),
            (Some(Insert), _) if modifiers.shift => paste().map(Event::Paste).into_iter().collect(),
            _ => {
                let key =
                    key.map(|key| Event::Key { key, physical_key: None, pressed: down, repeat: false, modifiers });
                let typed = text.filter(|text| down && !shortcut && !text.chars().any(char::is_control));
                key.into_iter().chain(typed.map(Event::Text)).collect()
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn typed(key: egui::Key, text: &str, modifiers: Modifiers) -> Vec<Event> {
        let stroke = Keystroke { code: None, down: true, key: Some(key), text: Some(text.into()), modifiers };
        let events = stroke.events(|| Some("pasted".into()));
        events.into_iter().filter(|event| !matches!(event, Event::Key { .. })).collect()
    }

    #[test]
    fn full_screen_has_each_systems_chord_and_altgr_is_not_alt() {
        use egui::Key::{Enter, F};
        let switches = |(key, modifiers)| {
            Keystroke { code: None, down: true, key: Some(key), text: None, modifiers }.switches_fullscreen()
        };
        let (alt, ctrl, cmd) = (Modifiers::ALT, Modifiers::CTRL, Modifiers::MAC_CMD);
        assert_eq!([(Enter, alt), (F, ctrl | cmd)].map(switches), [true; 2]);
        assert_eq!([(Enter, Modifiers::NONE), (Enter, ctrl | alt), (F, ctrl), (F, cmd)].map(switches), [false; 4]);
    }

    #[test]
    fn shortcuts_are_held_with_cmd_on_macos_and_with_ctrl_elsewhere() {
        let is_command = [ModifiersState::SUPER, ModifiersState::CONTROL].map(|held| modifiers_of(held).command);
        assert_eq!(is_command, [cfg!(target_os = "macos"), !cfg!(target_os = "macos")]);
    }

    #[test]
    fn shortcuts_and_control_keys_type_nothing_but_altgr_does() {
        assert_eq!(typed(egui::Key::V, "v", Modifiers::NONE), [Event::Text("v".into())]);
        assert_eq!(typed(egui::Key::V, "v", Modifiers::COMMAND), [Event::Paste("pasted".into())]);
        assert_eq!(typed(egui::Key::V, "@", Modifiers::COMMAND | Modifiers::ALT), [Event::Text("@".into())]);
        assert_eq!(typed(egui::Key::A, "a", Modifiers::COMMAND), []);
        assert_eq!(typed(egui::Key::Backspace, "\u{8}", Modifiers::NONE), []);
    }
}
