//! Panning, attenuation and muffling of a positional sound.

use crate::math::{flat, smoothstep};
use glam::{Vec2, Vec3};
use std::f32::consts::{FRAC_1_SQRT_2, FRAC_PI_4};

/// At the edge of its reach a sound would be this much weaker, but for the fade to silence there.
const FALL_OFF: f32 = 6.0;

/// Within this a sound is drawn to the middle, so that passing through it does not flip the ears.
pub const NEAR_METRES: f32 = 7.0;

/// Short of 1, since a sound in one ear alone is tiring on headphones.
const PAN_WIDTH: f32 = 0.8;

/// What lies straight behind, and what lies at the edge of its reach, is muffled this much.
const BEHIND_MUFFLING: f32 = 0.85;
const FAR_MUFFLING: f32 = 0.35;

/// Where the player listens from.
#[derive(Clone, Copy, Debug)]
pub struct Listener {
    /// The tug's position.
    pub at: Vec3,
    /// The camera's unit right vector.
    pub right: Vec3,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct SpatialMix {
    /// In the left ear and in the right. Its length is the loudness.
    pub gains: Vec2,
    /// From 0, clear, to 1, muffled.
    pub muffling: f32,
}

impl SpatialMix {
    pub fn centred(level: f32) -> SpatialMix {
        SpatialMix { gains: Vec2::splat(level * FRAC_1_SQRT_2), muffling: 0.0 }
    }

    pub fn loudness(&self) -> f32 {
        self.gains.length()
    }
}

impl Listener {
    /// `None` if it is out of range.
    pub fn spatialise(&self, at: Vec3, carries: f32) -> Option<SpatialMix> {
        let offset = at - self.at;
        let far = Some(offset.length() / carries).filter(|far| *far < 1.0)?;
        let level = (1.0 - far.powi(4)) / (1.0 + (FALL_OFF - 1.0) * far);

        let right = flat(self.right).normalize_or_zero();
        let bearing = flat(offset) / flat(offset).length().max(NEAR_METRES);
        let (to_right, to_left) = (FRAC_PI_4 * (1.0 + PAN_WIDTH * bearing.dot(right))).sin_cos();
        let behind = BEHIND_MUFFLING * smoothstep(-0.3, 1.0, bearing.dot(right.perp()));
        let muffling = 1.0 - (1.0 - behind) * (1.0 - FAR_MUFFLING * far);
        Some(SpatialMix { gains: Vec2::new(to_left, to_right) * level, muffling })
    }
}
