//! Keyboard and mouse, as what they mean in the game. Keys are bound by position, whatever the layout.

use glam::Vec2;
use std::collections::HashSet;
use winit::event::MouseButton;
use winit::keyboard::KeyCode;

/// Something that acts once, when it is pressed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Press {
    BuildView,
    Pause,
    Menu,
    Retry,
    Profiler,
    DeveloperTools,
    OneTick,
    DotMode,
    Mute,
    Fullscreen,
    QuickSave,
    QuickLoad,
    Background,
    Demolish,
    /// A position in the palette, from 0.
    Slot(usize),
    /// Moves down a menu.
    Step(i32),
    /// Left or right on the keys, which means something only in a menu.
    Side(i32),
    /// Moves along the palette.
    Slide(i32),
    Confirm,
    Cancel,
    Tool(ToolKey),
}

/// Means something only in build view, so its key may mean something else elsewhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ToolKey {
    Pipette,
    Turn,
    Upgrade,
    Mark,
    Undo,
    Redo,
    Overlay,
    /// So many places up the list of the factory's speeds.
    Faster(i8),
    /// Turns the palette by so many tiers.
    Tier(i8),
    Search,
    Library,
    Book,
    Graphs,
}

/// What is being held.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Hands {
    /// x is right and y is forward.
    pub stick: Vec2,
    /// A gamepad's aim, likewise.
    pub aim: Vec2,
    /// Turns the camera left, from -1 to 1.
    pub turn: f32,
    pub boost: bool,
    pub primary: bool,
    pub secondary: bool,
    /// A gamepad's Confirm.
    pub confirm: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Switch {
    Key(KeyCode),
    Button(MouseButton),
}

#[derive(Default)]
pub struct Input {
    held: HashSet<Switch>,
    /// Pressed since the last step. A tap shorter than a frame still counts for one.
    tapped: HashSet<Switch>,
    presses: Vec<Press>,
}

impl Input {
    pub fn key(&mut self, key: KeyCode, down: bool) {
        if self.switch(Switch::Key(key), down) {
            self.presses.extend(press_of(key).into_iter().chain(tool_of(key).map(Press::Tool)));
        }
    }

    pub fn button(&mut self, button: MouseButton, down: bool) {
        self.switch(Switch::Button(button), down);
    }

    /// True if it has just gone down; a key's repeats have not.
    fn switch(&mut self, switch: Switch, down: bool) -> bool {
        if !down {
            self.held.remove(&switch);
            return false;
        }
        self.tapped.insert(switch);
        self.held.insert(switch)
    }

    /// For when the window loses focus, and will not hear of releases.
    pub fn release_all(&mut self) {
        self.held.clear();
        self.tapped.clear();
    }

    pub fn take_presses(&mut self) -> Vec<Press> {
        std::mem::take(&mut self.presses)
    }

    /// Call it once a step has seen `hands`.
    pub fn forget_taps(&mut self) {
        self.tapped.clear();
    }

    pub fn hands(&self) -> Hands {
        use KeyCode::*;
        let is_on = |switch| self.held.contains(&switch) || self.tapped.contains(&switch);
        let any = |keys: &[KeyCode]| keys.iter().any(|key| is_on(Switch::Key(*key)));
        let axis = |less: &[KeyCode], more: &[KeyCode]| f32::from(any(more)) - f32::from(any(less));
        let stick =
            Vec2::new(axis(&[KeyA, ArrowLeft], &[KeyD, ArrowRight]), axis(&[KeyS, ArrowDown], &[KeyW, ArrowUp]));
        Hands {
            stick: stick.normalize_or_zero(),
            aim: Vec2::ZERO,
            turn: axis(&[KeyE], &[KeyQ]),
            boost: any(&[ShiftLeft, ShiftRight]),
            primary: is_on(Switch::Button(MouseButton::Left)),
            secondary: is_on(Switch::Button(MouseButton::Right)),
            confirm: false,
        }
    }
}

fn tool_of(key: KeyCode) -> Option<ToolKey> {
    use KeyCode::*;
    Some(match key {
        KeyC => ToolKey::Pipette,
        KeyR => ToolKey::Turn,
        KeyU => ToolKey::Upgrade,
        KeyK => ToolKey::Mark,
        KeyO => ToolKey::Overlay,
        KeyF => ToolKey::Search,
        KeyB => ToolKey::Library,
        KeyH => ToolKey::Book,
        KeyG => ToolKey::Graphs,
        Minus | NumpadSubtract => ToolKey::Faster(-1),
        Equal | NumpadAdd => ToolKey::Faster(1),
        BracketLeft => ToolKey::Tier(-1),
        BracketRight => ToolKey::Tier(1),
        _ => return None,
    })
}

fn press_of(key: KeyCode) -> Option<Press> {
    use KeyCode::*;
    Some(match key {
        Tab => Press::BuildView,
        Space => Press::Pause,
        Escape => Press::Menu,
        KeyR => Press::Retry,
        KeyX | Delete => Press::Demolish,
        Enter | NumpadEnter => Press::Confirm,
        ArrowUp | KeyW => Press::Step(-1),
        ArrowDown | KeyS => Press::Step(1),
        ArrowLeft | KeyA => Press::Side(-1),
        ArrowRight | KeyD => Press::Side(1),
        F2 => Press::DeveloperTools,
        F3 => Press::Profiler,
        F4 => Press::DotMode,
        F5 => Press::QuickSave,
        F6 => Press::Background,
        F7 => Press::OneTick,
        F8 => Press::Mute,
        F9 => Press::QuickLoad,
        F11 => Press::Fullscreen,
        _ => Press::Slot(
            [Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9]
                .iter()
                .position(|it| *it == key)?,
        ),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_press_acts_once_however_long_it_is_held() {
        let mut input = Input::default();
        (0..3).for_each(|_| input.key(KeyCode::Tab, true));
        assert_eq!(input.take_presses(), [Press::BuildView]);
        assert_eq!(input.take_presses(), []);
    }

    #[test]
    fn a_tap_between_two_steps_reaches_the_next_one_only() {
        let mut input = Input::default();
        input.button(MouseButton::Left, true);
        input.button(MouseButton::Left, false);
        assert!(input.hands().primary);
        input.forget_taps();
        assert!(!input.hands().primary);
    }

    #[test]
    fn losing_focus_lets_go_of_everything() {
        let mut input = Input::default();
        input.key(KeyCode::KeyW, true);
        input.key(KeyCode::ShiftLeft, true);
        assert_eq!((input.hands().stick, input.hands().boost), (Vec2::Y, true));
        input.release_all();
        assert_eq!(input.hands(), Hands::default());
    }
}
