//! What the world's shaders are told about a frame and an eye.

use crate::draw::{DrawList, Eye, WorldUniform};
use bytemuck::{Pod, Zeroable};
use glam::{Mat4, Vec3};

pub const MAX_EYES: usize = 2;

/// A reflection leaves out what is below this, such as marks inlaid in the floor.
const MIRROR_FLOOR_METRES: f32 = 0.15;

/// The twin of `Frame` in `common.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct FrameUniform {
    world: WorldUniform,
    clip_from_world: Mat4,
    ray_from_clip: Mat4,
    at: Vec3,
    pixel: f32,
    shadow_texel: f32,
    flashing: f32,
    too_near: f32,
    lowest: f32,
}

impl FrameUniform {
    /// `height` is that of the picture, in pixels.
    pub fn of(list: &DrawList, eye: &Eye, height: u32, shadow_side: Option<u32>) -> FrameUniform {
        FrameUniform {
            world: list.world,
            clip_from_world: eye.clip_from_world(),
            ray_from_clip: eye.ray_from_clip(),
            at: eye.at,
            pixel: 2.0 / (eye.clip_from_view.transform_vector3(Vec3::Y).y * height as f32),
            shadow_texel: shadow_side.map_or(0.0, |side| 1.0 / side as f32),
            flashing: f32::from(!list.no_flashing),
            too_near: list.too_near,
            lowest: f32::MIN,
        }
    }

    /// From as far under the floor as the eye is over it. The picture is upside down, so that faces keep their winding.
    pub fn mirrored(mut self) -> FrameUniform {
        let flip = Vec3::new(1.0, -1.0, 1.0);
        self.clip_from_world = Mat4::from_scale(flip) * self.clip_from_world * Mat4::from_scale(flip);
        for point in [&mut self.at, &mut self.world.head, &mut self.world.right, &mut self.world.up] {
            *point *= flip;
        }
        FrameUniform { pixel: self.pixel * 2.0, too_near: 0.0, lowest: MIRROR_FLOOR_METRES, ..self }
    }
}

/// The bytes that the shaders are given for the first eye, without shadows.
pub fn frame_uniform(list: &DrawList) -> Vec<u8> {
    bytemuck::bytes_of(&FrameUniform::of(list, &list.eyes[0], list.eye_size[1], None)).to_vec()
}
