//! What a frame is drawn with: the player's settings, and the frame's time.

use super::free_camera::FreeCamera;
use super::head::Head;
use super::palette::Palette;
use super::stereo::Stereo;
use crate::draw::Quality;
use crate::math::{Pose, TICK_SECONDS, TICKS_PER_SECOND};
use crate::sim::{EntityView, Sim};
use glam::Vec2;

#[derive(Clone, Copy, Debug)]
pub struct ViewSettings {
    /// The whole picture, in pixels.
    pub size: [u32; 2],
    pub quality: Quality,
    /// `None` follows the game: chase, or build in build view.
    pub camera: Option<CameraMode>,
    /// Takes the place of `camera`, and leaves out all that is drawn only to help the player.
    pub free_camera: Option<FreeCamera>,
    pub dots: DotMode,
    pub stereo: Stereo,
    /// A tracked head, to be set before each frame. It takes the place of `stereo`'s eyes, but `stereo.mode` still
    /// says where their pictures go.
    pub head: Option<Head>,
    pub comfort: Comfort,
    pub palette: Palette,
    /// Nothing is to blink or flash.
    pub reduced_flashing: bool,
    pub reduced_shake: bool,
    /// What the camera's usual field of view is multiplied by.
    pub fov_scale: f32,
}

impl ViewSettings {
    pub const USUAL: ViewSettings = ViewSettings {
        size: [1280, 720],
        quality: Quality::Medium,
        camera: None,
        free_camera: None,
        dots: DotMode::All,
        stereo: Stereo::USUAL,
        head: None,
        comfort: Comfort { level_horizon: false, no_shake: false, snap_turning: false, vignette: false },
        palette: Palette::Standard,
        reduced_flashing: false,
        reduced_shake: false,
        fov_scale: 1.0,
    };

    /// A head, tracked or simulated, moves apart from the camera.
    pub fn has_head(&self) -> bool {
        self.head.is_some() || self.stereo.simulated_head.is_some() || self.stereo.optics().is_some()
    }

    /// Brackets, forecasts, warnings, the cursor and the like.
    pub fn shows_aids(&self) -> bool {
        self.free_camera.is_none()
    }

    /// A pixel of the interface, from -1 to 1 with y up.
    pub fn pixel_to_ndc(&self, pixel: Vec2) -> Vec2 {
        (pixel / glam::UVec2::from(self.stereo.eye_size(self.size)).as_vec2() * 2.0 - 1.0) * Vec2::new(1.0, -1.0)
    }

    /// With a head, the horizon is always level and nothing shakes.
    pub fn comfort_in_force(&self) -> Comfort {
        if self.has_head() { Comfort { level_horizon: true, no_shake: true, ..self.comfort } } else { self.comfort }
    }

    pub(super) fn camera_mode(&self, sim: &Sim) -> CameraMode {
        self.camera.unwrap_or(if sim.tug().build_view { CameraMode::Build } else { CameraMode::Chase })
    }

    /// Multiplies flashes of light, beams and the red of a hit.
    pub(super) fn flash_scale(&self) -> f32 {
        if self.reduced_flashing { 0.25 } else { 1.0 }
    }
}

/// Options against motion sickness.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Comfort {
    /// The camera neither tilts nor swings of its own accord, and its field of view is fixed.
    pub level_horizon: bool,
    pub no_shake: bool,
    pub snap_turning: bool,
    /// The edges of the picture go dark while the camera moves.
    pub vignette: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CameraMode {
    Chase,
    Build,
    Cockpit,
    Table,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum DotMode {
    #[default]
    All,
    /// Only to and from the selected building.
    Selected,
    /// One line for each route in use.
    Lines,
    Off,
}

#[derive(Clone, Copy)]
pub struct FrameTime {
    /// How far from the step before last to the last one, from 0 to 1.
    pub blend: f32,
    /// The last step moved neither clock, so particles and dots stand still.
    pub paused: bool,
    /// Real time since the last frame.
    pub seconds: f32,
}

impl FrameTime {
    pub const AFTER_TICK: FrameTime = FrameTime { blend: 1.0, paused: false, seconds: TICK_SECONDS };

    /// The blend for what stops in a pause.
    pub(super) fn clock_blend(self) -> f32 {
        if self.paused { 1.0 } else { self.blend }
    }

    /// The clock for spinning, blinking and bobbing. It wraps each hour, to stay precise.
    pub(super) fn animation_seconds(self, sim: &Sim) -> f32 {
        ((sim.now().0.wrapping_sub(1) % (3600 * TICKS_PER_SECOND)) as f32 + self.clock_blend()) * TICK_SECONDS
    }

    pub(super) fn interpolated_pose(self, entity: &EntityView) -> Pose {
        entity.motion.map_or(entity.pose, |(before, _)| before.blend(&entity.pose, self.clock_blend()))
    }
}
