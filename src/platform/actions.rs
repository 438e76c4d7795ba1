//! What the player can do with a key or a button, and which does it until they choose another.

use super::Switch::{self, Key, Mouse, Pad};
use super::{Device, Mode, Press, ToolKey};
use gilrs::Button;
use serde::{Deserialize, Serialize};
use winit::event::MouseButton;
use winit::keyboard::KeyCode;

macro_rules! actions {
    ($($action:ident $key:literal, $press:expr, [$($switch:expr),*], [$($button:ident),*];)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        pub enum Action { $($action),* }

        impl Action {
            pub const ALL: &[Action] = &[$(Action::$action),*];

            /// The key of its name in the player's text.
            pub fn key(self) -> &'static str {
                match self { $(Action::$action => $key),* }
            }

            /// `None` for what is held.
            pub(super) fn press(self) -> Option<Press> {
                use Press::*;
                match self { $(Action::$action => $press),* }
            }

            pub(super) fn defaults(self, device: Device) -> &'static [Switch] {
                use KeyCode::*;
                match device {
                    Device::Keys => match self { $(Action::$action => &[$($switch),*]),* },
                    Device::Pad => match self { $(Action::$action => &[$(Pad(Button::$button)),*]),* },
                }
            }
        }
    };
}

// Each action: the key of its name, what a press means, and its default keys and gamepad buttons.
actions! {
    Forward "control.forward", None, [Key(KeyW), Key(ArrowUp)], [];
    Backward "control.backward", None, [Key(KeyS), Key(ArrowDown)], [];
    Left "control.left", None, [Key(KeyA), Key(ArrowLeft)], [];
    Right "control.right", None, [Key(KeyD), Key(ArrowRight)], [];
    TurnLeft "control.turn-left", None, [Key(KeyQ)], [];
    TurnRight "control.turn-right", None, [Key(KeyE)], [];
    Boost "control.boost", None, [Key(ShiftLeft), Key(ShiftRight)], [RightTrigger, South];
    Torch "control.torch", None, [Mouse(MouseButton::Left)], [RightTrigger2];
    Tether "control.tether", None, [Mouse(MouseButton::Right)], [LeftTrigger2];
    Charge "control.charge", Some(StickCharge), [Key(KeyC), Mouse(MouseButton::Middle)], [East];
    Detonate "control.detonate", Some(FireCharges), [Key(KeyX)], [RightThumb];
    Use "control.use", Some(Use), [Key(KeyF)], [West];
    Map "control.map", Some(Map), [Key(KeyM)], [DPadUp];
    Skip "control.skip", Some(Skip), [Key(KeyN)], [DPadDown];
    Build "control.build", Some(BuildView), [Key(Tab)], [North];
    Pause "control.pause", Some(Pause), [Key(Space)], [Select];
    Retry "control.retry", Some(Retry), [Key(KeyR)], [];
    Demolish "control.demolish", Some(Demolish), [Key(KeyX), Key(Delete)], [West];
    Pipette "control.pipette", Some(Tool(ToolKey::Pipette)), [Key(KeyC), Mouse(MouseButton::Middle)], [LeftThumb];
    Rotate "control.rotate", Some(Tool(ToolKey::Turn)), [Key(KeyR)], [RightThumb];
    Mirror "control.mirror", Some(Tool(ToolKey::Mirror)), [Key(KeyT)], [];
    Upgrade "control.upgrade", Some(Tool(ToolKey::Upgrade)), [Key(KeyU)], [];
    Mark "control.mark", Some(Tool(ToolKey::Mark)), [Key(KeyK)], [];
    Undo "control.undo", Some(Tool(ToolKey::Undo)), [], [LeftTrigger];
    Redo "control.redo", Some(Tool(ToolKey::Redo)), [], [RightTrigger];
    PickPrevious "control.pick-previous", Some(Slide(-1)), [], [DPadLeft];
    PickNext "control.pick-next", Some(Slide(1)), [], [DPadRight];
    TierDown "control.tier-down", Some(Tool(ToolKey::Tier(-1))), [Key(BracketLeft)], [DPadDown];
    TierUp "control.tier-up", Some(Tool(ToolKey::Tier(1))), [Key(BracketRight)], [DPadUp];
    Search "control.search", Some(Tool(ToolKey::Search)), [Key(Slash)], [];
    Overlay "control.overlay", Some(Tool(ToolKey::Overlay)), [Key(KeyO)], [];
    Library "control.library", Some(Tool(ToolKey::Library)), [Key(KeyB)], [];
    Book "control.book", Some(Tool(ToolKey::Book)), [Key(KeyH)], [];
    Graphs "control.graphs", Some(Tool(ToolKey::Graphs)), [Key(KeyG)], [];
    Slower "control.slower", Some(Tool(ToolKey::Faster(-1))), [Key(Minus), Key(NumpadSubtract)], [];
    Faster "control.faster", Some(Tool(ToolKey::Faster(1))), [Key(Equal), Key(NumpadAdd)], [];
    Dots "control.dots", Some(DotMode), [Key(F4)], [];
    QuickSave "control.quick-save", Some(QuickSave), [Key(F5)], [];
    QuickLoad "control.quick-load", Some(QuickLoad), [Key(F9)], [];
    Background "control.background", Some(Background), [Key(F6)], [];
    Mute "control.mute", Some(Mute), [Key(F8)], [];
    Fullscreen "control.fullscreen", Some(Fullscreen), [Key(F11)], [];
    Stereo "control.stereo", Some(Stereo), [Key(KeyV)], [];
    Look "control.look", None, [Key(KeyZ)], [LeftTrigger];
    Recentre "control.recentre", Some(Recentre), [Key(Home)], [LeftThumb];
    Photo "control.photo", Some(Photo), [Key(KeyP)], [];
    Shutter "control.shutter", Some(Shutter), [Key(Enter), Key(F12)], [South];
    Rise "control.rise", None, [Key(Space), Key(PageUp)], [RightTrigger2];
    Sink "control.sink", None, [Key(KeyC), Key(PageDown)], [LeftTrigger2];
    ZoomIn "control.zoom-in", None, [Key(Equal), Key(NumpadAdd)], [RightTrigger];
    ZoomOut "control.zoom-out", None, [Key(Minus), Key(NumpadSubtract)], [LeftTrigger];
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
            (Dots | QuickSave | QuickLoad | Background | Mute | Fullscreen | Stereo, _) => return true,
            (Map, Device::Keys) => &[Mode::Flight, Mode::Build, Mode::Menu],
            (Boost, Device::Keys) => &[Mode::Flight, Mode::Photo],
            (Boost | Torch | Tether | Charge | Detonate, _) | (Use | Skip | Look | Recentre, Device::Pad) => {
                &[Mode::Flight]
            }
            (Retry | Map, _) => &[Mode::Flight, Mode::Menu],
            (Forward | Backward | Left | Right | TurnLeft | TurnRight | Look | Recentre | Photo, _) => {
                &[Mode::Flight, Mode::Build, Mode::Photo]
            }
            (Use | Skip | Build | Pause | Slower | Faster, _) => &[Mode::Flight, Mode::Build],
            (Shutter | Rise | Sink | ZoomIn | ZoomOut, _) => &[Mode::Photo],
            _ => &[Mode::Build],
        };
        modes.contains(&mode)
    }

    /// On a gamepad, the sticks fly and turn.
    pub fn is_on(self, device: Device) -> bool {
        use Action::*;
        device == Device::Keys || !matches!(self, Forward | Backward | Left | Right | TurnLeft | TurnRight)
    }
}
