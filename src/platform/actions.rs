//! What the player can do with a key or a button, and which does it until they choose another.

use super::Switch::{self, Key, Mouse, Pad};
use super::{Device, Mode, Press, ToolKey};
use gilrs::Button;
use serde::{Deserialize, Serialize};
use winit::event::MouseButton;
use winit::keyboard::KeyCode;

macro_rules! actions {
    ($($action:ident $key:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        pub enum Action { $($action),* }

        impl Action {
            pub const ALL: &[Action] = &[$(Action::$action),*];

            /// The key of its name in the player's text.
            pub fn key(self) -> &'static str {
                match self { $(Action::$action => $key),* }
            }
        }
    };
}

actions! {
    Forward "control.forward",
    Backward "control.backward",
    Left "control.left",
    Right "control.right",
    TurnLeft "control.turn-left",
    TurnRight "control.turn-right",
    Boost "control.boost",
    Torch "control.torch",
    Tether "control.tether",
    Use "control.use",
    Map "control.map",
    Skip "control.skip",
    Build "control.build",
    Pause "control.pause",
    Retry "control.retry",
    Demolish "control.demolish",
    Pipette "control.pipette",
    Rotate "control.rotate",
    Upgrade "control.upgrade",
    Mark "control.mark",
    Undo "control.undo",
    Redo "control.redo",
    PickPrevious "control.pick-previous",
    PickNext "control.pick-next",
    TierDown "control.tier-down",
    TierUp "control.tier-up",
    Search "control.search",
    Overlay "control.overlay",
    Library "control.library",
    Book "control.book",
    Graphs "control.graphs",
    Slower "control.slower",
    Faster "control.faster",
    Dots "control.dots",
    QuickSave "control.quick-save",
    QuickLoad "control.quick-load",
    Background "control.background",
    Mute "control.mute",
    Fullscreen "control.fullscreen",
    Stereo "control.stereo",
    Look "control.look",
    Recentre "control.recentre",
}

impl Action {
    /// Its placeholder in the player's text, between braces.
    pub fn slot(self) -> &'static str {
        self.key().split_once('.').unwrap_or_default().1
    }

    /// Two actions may share a switch if they have no mode in common.
    pub fn works_in(self, mode: Mode, device: Device) -> bool {
        use Action::*;
        let modes: &[Mode] = match (self, device) {
            (Dots | QuickSave | QuickLoad | Background | Mute | Fullscreen | Stereo, _) | (Map, Device::Keys) => {
                return true;
            }
            (Boost | Torch | Tether, _) | (Use | Skip | Look | Recentre, Device::Pad) => &[Mode::Flight],
            (Retry | Map, _) => &[Mode::Flight, Mode::Menu],
            (Forward | Backward | Left | Right | TurnLeft | TurnRight | Use | Skip | Build | Pause, _)
            | (Slower | Faster | Look | Recentre, _) => &[Mode::Flight, Mode::Build],
            _ => &[Mode::Build],
        };
        modes.contains(&mode)
    }

    /// On a gamepad, the sticks fly and turn.
    pub fn is_on(self, device: Device) -> bool {
        use Action::*;
        device == Device::Keys || !matches!(self, Forward | Backward | Left | Right | TurnLeft | TurnRight)
    }

    /// `None` for what is held.
    pub(super) fn press(self) -> Option<Press> {
        use Action::*;
        Some(match self {
            Forward | Backward | Left | Right | TurnLeft | TurnRight | Boost | Torch | Tether | Look => return None,
            Use => Press::Use,
            Map => Press::Map,
            Skip => Press::Skip,
            Build => Press::BuildView,
            Pause => Press::Pause,
            Retry => Press::Retry,
            Demolish => Press::Demolish,
            Pipette => Press::Tool(ToolKey::Pipette),
            Rotate => Press::Tool(ToolKey::Turn),
            Upgrade => Press::Tool(ToolKey::Upgrade),
            Mark => Press::Tool(ToolKey::Mark),
            Undo => Press::Tool(ToolKey::Undo),
            Redo => Press::Tool(ToolKey::Redo),
            PickPrevious => Press::Slide(-1),
            PickNext => Press::Slide(1),
            TierDown => Press::Tool(ToolKey::Tier(-1)),
            TierUp => Press::Tool(ToolKey::Tier(1)),
            Search => Press::Tool(ToolKey::Search),
            Overlay => Press::Tool(ToolKey::Overlay),
            Library => Press::Tool(ToolKey::Library),
            Book => Press::Tool(ToolKey::Book),
            Graphs => Press::Tool(ToolKey::Graphs),
            Slower => Press::Tool(ToolKey::Faster(-1)),
            Faster => Press::Tool(ToolKey::Faster(1)),
            Dots => Press::DotMode,
            QuickSave => Press::QuickSave,
            QuickLoad => Press::QuickLoad,
            Background => Press::Background,
            Mute => Press::Mute,
            Fullscreen => Press::Fullscreen,
            Stereo => Press::Stereo,
            Recentre => Press::Recentre,
        })
    }

    pub(super) fn defaults(self, device: Device) -> &'static [Switch] {
        match device {
            Device::Keys => self.default_keys(),
            Device::Pad => self.default_buttons(),
        }
    }

    fn default_keys(self) -> &'static [Switch] {
        use KeyCode::*;
        match self {
            Action::Forward => &[Key(KeyW), Key(ArrowUp)],
            Action::Backward => &[Key(KeyS), Key(ArrowDown)],
            Action::Left => &[Key(KeyA), Key(ArrowLeft)],
            Action::Right => &[Key(KeyD), Key(ArrowRight)],
            Action::TurnLeft => &[Key(KeyQ)],
            Action::TurnRight => &[Key(KeyE)],
            Action::Boost => &[Key(ShiftLeft), Key(ShiftRight)],
            Action::Torch => &[Mouse(MouseButton::Left)],
            Action::Tether => &[Mouse(MouseButton::Right)],
            Action::Use => &[Key(KeyF)],
            Action::Map => &[Key(KeyM)],
            Action::Skip => &[Key(KeyN)],
            Action::Build => &[Key(Tab)],
            Action::Pause => &[Key(Space)],
            Action::Retry | Action::Rotate => &[Key(KeyR)],
            Action::Demolish => &[Key(KeyX), Key(Delete)],
            Action::Pipette => &[Key(KeyC), Mouse(MouseButton::Middle)],
            Action::Upgrade => &[Key(KeyU)],
            Action::Mark => &[Key(KeyK)],
            Action::Undo | Action::Redo | Action::PickPrevious | Action::PickNext => &[],
            Action::TierDown => &[Key(BracketLeft)],
            Action::TierUp => &[Key(BracketRight)],
            Action::Search => &[Key(Slash)],
            Action::Overlay => &[Key(KeyO)],
            Action::Library => &[Key(KeyB)],
            Action::Book => &[Key(KeyH)],
            Action::Graphs => &[Key(KeyG)],
            Action::Slower => &[Key(Minus), Key(NumpadSubtract)],
            Action::Faster => &[Key(Equal), Key(NumpadAdd)],
            Action::Dots => &[Key(F4)],
            Action::QuickSave => &[Key(F5)],
            Action::QuickLoad => &[Key(F9)],
            Action::Background => &[Key(F6)],
            Action::Mute => &[Key(F8)],
            Action::Fullscreen => &[Key(F11)],
            Action::Stereo => &[Key(KeyV)],
            Action::Look => &[Key(KeyZ)],
            Action::Recentre => &[Key(Home)],
        }
    }

    fn default_buttons(self) -> &'static [Switch] {
        match self {
            Action::Boost => &[Pad(Button::RightTrigger), Pad(Button::South)],
            Action::Torch => &[Pad(Button::RightTrigger2)],
            Action::Tether => &[Pad(Button::LeftTrigger2)],
            Action::Use | Action::Demolish => &[Pad(Button::West)],
            Action::Map | Action::TierUp => &[Pad(Button::DPadUp)],
            Action::Skip | Action::TierDown => &[Pad(Button::DPadDown)],
            Action::Build => &[Pad(Button::North)],
            Action::Pause => &[Pad(Button::Select)],
            Action::Pipette | Action::Recentre => &[Pad(Button::LeftThumb)],
            Action::Rotate => &[Pad(Button::RightThumb)],
            Action::Undo | Action::Look => &[Pad(Button::LeftTrigger)],
            Action::Redo => &[Pad(Button::RightTrigger)],
            Action::PickPrevious => &[Pad(Button::DPadLeft)],
            Action::PickNext => &[Pad(Button::DPadRight)],
            _ => &[],
        }
    }
}
