//! What the interface is given each frame, besides the sim and the view.

use super::{Caption, ControlNames, Menu, Profile};
use crate::build_tools::{LibraryEntry, Tools};

pub struct UiParams<'a> {
    pub hud: bool,
    /// The opacity of the list of photo mode's controls.
    pub photo_hint: f32,
    pub paused: bool,
    /// Time away that the factory has yet to catch up.
    pub owed: crate::math::Ticks,
    pub gamepad: bool,
    pub controls: &'a ControlNames,
    /// How large the player wants the interface, where 1 is usual.
    pub scale: f32,
    /// `None` while captions are off.
    pub captions: Option<&'a [Caption]>,
    pub build: BuildContext<'a>,
    pub menu: Option<&'a mut Menu>,
    pub profile: Option<&'a Profile>,
}

impl<'a> UiParams<'a> {
    /// Only the HUD, for keyboard and mouse, with default settings.
    pub fn plain(build: BuildContext<'a>, controls: &'a ControlNames) -> UiParams<'a> {
        let (captions, menu, profile, paused, gamepad) = (None, None, None, false, false);
        UiParams {
            hud: true,
            photo_hint: 0.0,
            paused,
            owed: 0,
            gamepad,
            controls,
            scale: 1.0,
            captions,
            build,
            menu,
            profile,
        }
    }
}

/// What build view's interface shows, besides the world.
#[derive(Clone, Copy)]
pub struct BuildContext<'a> {
    pub tools: &'a Tools,
    pub library: &'a [LibraryEntry],
}
