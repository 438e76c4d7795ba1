//! One eye, or two parallel ones with off-axis frusta.

use super::Camera;
use crate::draw::{Channels, Eye};
use glam::Vec3;
use glam::camera::rh::{proj::directx::frustum, view::look_to_mat4};

/// The near plane is this share of the way to the tug, which keeps depth precise in build view.
const NEAR_SHARE: f32 = 0.025;

/// Things are fogged by their distance over the ground, so the far plane leaves room for their height.
const HEADROOM_METRES: f32 = 60.0;

/// Without a world scale, the eyes are as far apart as if the tug were this many metres from the player.
const VIEWING_METRES: f32 = 1.8;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum StereoMode {
    #[default]
    Off,
    /// The left eye on the left.
    SideBySide,
    /// The left eye on the right.
    Cross,
    /// The left eye on top.
    TopBottom,
    /// The left eye in red, and the right in cyan.
    Anaglyph,
}

#[derive(Clone, Copy, Debug)]
pub struct Stereo {
    pub mode: StereoMode,
    /// Between the player's pupils, in metres.
    pub ipd: f32,
    /// Metres of world to a metre of room.
    pub world_scale: Option<f32>,
}

impl Stereo {
    pub fn eye_size(&self, [width, height]: [u32; 2]) -> [u32; 2] {
        match self.mode {
            StereoMode::Off | StereoMode::Anaglyph => [width, height],
            StereoMode::SideBySide | StereoMode::Cross => [width / 2, height],
            StereoMode::TopBottom => [width, height / 2],
        }
        .map(|pixels| pixels.max(1))
    }

    /// Replaces `eyes`, and returns the one between them.
    pub(super) fn place_eyes(&self, camera: &Camera, size: [u32; 2], fog: f32, eyes: &mut Vec<Eye>) -> Eye {
        let ([width, height], head) = (self.eye_size(size), camera.head());
        let (near, far) = (camera.focus * NEAR_SHARE, head.at.distance(camera.tug.at) + fog + HEADROOM_METRES);
        let top = near * (camera.field_of_view / 2.0).tan();
        let side = top * width as f32 / height as f32;
        let half_apart = self.ipd * self.world_scale.unwrap_or(camera.focus / VIEWING_METRES) / 2.0;
        let eye = |to_the_right: f32, corner: [u32; 2], channels| {
            let at = head.at + camera.right() * half_apart * to_the_right;
            // Both frusta frame the same window at the focus distance.
            let skew = -half_apart * to_the_right * near / camera.focus;
            let clip_from_view = frustum(skew - side, skew + side, -top, top, near, far);
            Eye {
                at,
                view_from_world: look_to_mat4(at, head.forward(), head.turn * Vec3::Y),
                clip_from_view,
                corner,
                channels,
            }
        };
        let pair = |left, right| [eye(-1.0, left, Channels::All), eye(1.0, right, Channels::All)];
        let centre = eye(0.0, [0, 0], Channels::All);
        eyes.clear();
        match self.mode {
            StereoMode::Off => eyes.push(centre),
            StereoMode::SideBySide => eyes.extend(pair([0, 0], [size[0] - width, 0])),
            StereoMode::Cross => eyes.extend(pair([size[0] - width, 0], [0, 0])),
            StereoMode::TopBottom => eyes.extend(pair([0, 0], [0, size[1] - height])),
            StereoMode::Anaglyph => eyes.extend([eye(-1.0, [0, 0], Channels::Red), eye(1.0, [0, 0], Channels::Cyan)]),
        }
        centre
    }
}
