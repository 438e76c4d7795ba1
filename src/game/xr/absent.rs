//! `play --xr` on macOS, which has no OpenXR.

use super::state::Game;
use glam::Vec2;
use std::sync::Arc;
use std::time::Duration;
use winit::window::Window;

/// There can never be one.
pub enum XrFrontend {}

impl XrFrontend {
    pub fn open(game: &mut Game, _: &Arc<Window>) -> Option<XrFrontend> {
        game.screens.warn(game.world.catalog().tr("headset.unsupported").into());
        None
    }

    pub fn frame(self, _: &mut Game, _: Option<[u32; 2]>, _: [f32; 2]) -> Option<(XrFrontend, Duration)> {
        match self {}
    }

    pub fn pixel_on_panel(&self, _: Vec2, _: [u32; 2]) -> Vec2 {
        match *self {}
    }

    pub fn close(self) {}
}
