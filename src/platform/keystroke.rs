//! A key going down or up. It is a game key or typing, depending on what has the focus when its turn comes.

use egui::{Event, Key, Modifiers};
use winit::keyboard::KeyCode;

#[derive(Default)]
pub struct Keystroke {
    /// The key's position. Text from an input method has none.
    pub code: Option<KeyCode>,
    pub down: bool,
    pub repeat: bool,
    pub modifiers: Modifiers,
    /// What the layout prints on the key.
    pub label: Option<char>,
    /// What egui-winit made of it.
    pub events: Vec<Event>,
}

impl Keystroke {
    /// What the layout makes of the key, and what is held with it. `None` for a release.
    pub fn pressed(&self) -> Option<(Key, Modifiers)> {
        let Event::Key { key, pressed: true, .. } = self.events.first()? else { return None };
        Some((*key, self.modifiers))
    }

    /// Alt+Enter, or macOS's own Ctrl+Cmd+F.
    pub fn toggles_fullscreen(&self) -> bool {
        let Some((key, held)) = self.pressed() else { return false };
        (key == Key::Enter && held.alt && !held.ctrl) || (key == Key::F && held.ctrl && held.mac_cmd)
    }

    /// `Key::Copy`, `Key::Cut` or `Key::Paste`, if it is that key or its shortcut.
    pub fn clipboard_key(&self) -> Option<Key> {
        let (key, held) = self.pressed()?;
        match (key, held.command && !held.alt) {
            (Key::C | Key::Insert, true) | (Key::Copy, _) => Some(Key::Copy),
            (Key::X, true) | (Key::Cut, _) => Some(Key::Cut),
            (Key::V, true) | (Key::Paste, _) => Some(Key::Paste),
            (Key::Insert, _) if held.shift => Some(Key::Paste),
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    impl Keystroke {
        /// As a layout that has `key` at `code` gives it.
        pub fn of(code: KeyCode, key: Key, down: bool, modifiers: Modifiers) -> Keystroke {
            let events = vec![Event::Key { key, physical_key: None, pressed: down, repeat: false, modifiers }];
            Keystroke { code: Some(code), down, modifiers, events, ..Keystroke::default() }
        }
    }

    fn press((key, modifiers): (Key, Modifiers)) -> Keystroke {
        Keystroke::of(KeyCode::KeyA, key, true, modifiers)
    }

    #[test]
    fn full_screen_has_each_systems_chord_and_altgr_is_not_alt() {
        use Key::{Enter, F};
        let toggles = |chord| press(chord).toggles_fullscreen();
        let (alt, ctrl, cmd) = (Modifiers::ALT, Modifiers::CTRL, Modifiers::MAC_CMD);
        assert_eq!([(Enter, alt), (F, ctrl | cmd)].map(toggles), [true; 2]);
        assert_eq!([(Enter, Modifiers::NONE), (Enter, ctrl | alt), (F, ctrl), (F, cmd)].map(toggles), [false; 4]);
    }

    #[test]
    fn ctrl_v_and_shift_insert_paste_but_v_and_altgr_v_do_not() {
        let (command, pastes) = (Modifiers::COMMAND, |chord| press(chord).clipboard_key() == Some(Key::Paste));
        assert_eq!([(Key::V, command), (Key::Insert, Modifiers::SHIFT)].map(pastes), [true; 2]);
        assert_eq!([(Key::V, Modifiers::NONE), (Key::V, command | Modifiers::ALT)].map(pastes), [false; 2]);
    }
}
