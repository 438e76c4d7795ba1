//! How the world's vertex buffers and bind groups are laid out.

use super::pipelines::{self, group_layout};
use super::uniforms::FrameUniform;
use wgpu::{BindGroupLayout, Device, VertexAttribute, VertexStepMode, vertex_attr_array};

pub const VERTEX: [VertexAttribute; 3] = vertex_attr_array![0 => Float32x3, 1 => Float32x3, 2 => Float32x3];
pub const INSTANCE: [VertexAttribute; 8] = vertex_attr_array![3 => Float32x4, 4 => Float32x4, 5 => Float32x4, 6 => Unorm8x4, 7 => Unorm8x4, 8 => Uint8x4, 9 => Unorm8x4, 10 => Uint32];
pub const DOT: [VertexAttribute; 5] =
    vertex_attr_array![0 => Sint32x2, 1 => Sint16x4, 2 => Uint32, 3 => Uint16x2, 4 => Unorm8x4];
pub const PARTICLE: [VertexAttribute; 7] = vertex_attr_array![0 => Float32x4, 1 => Float32x4, 2 => Float32x4, 3 => Uint32, 4 => Unorm8x4, 5 => Unorm8x4, 6 => Uint8x4];
pub const SHARD: [VertexAttribute; 7] = vertex_attr_array![0 => Float32x4, 1 => Float32x4, 2 => Float32x4, 3 => Snorm8x4, 4 => Uint32, 5 => Unorm8x4, 6 => Uint8x4];
pub const MARKING: [VertexAttribute; 4] =
    vertex_attr_array![0 => Float32x4, 1 => Float32x4, 2 => Unorm8x4, 3 => Uint32];
pub const STREAK: [VertexAttribute; 4] =
    vertex_attr_array![0 => Float32x4, 1 => Float32x4, 2 => Float32x4, 3 => Float32];
pub const LIGHT: [VertexAttribute; 2] = vertex_attr_array![0 => Float32x4, 1 => Float32x3];

pub fn layout<T>(step_mode: VertexStepMode, attributes: &[VertexAttribute]) -> Option<wgpu::VertexBufferLayout<'_>> {
    Some(wgpu::VertexBufferLayout { array_stride: size_of::<T>() as u64, step_mode, attributes })
}

pub struct Layouts {
    /// Group 0.
    pub frame: BindGroupLayout,
    /// Group 1: the light map and the noise.
    pub maps: BindGroupLayout,
    /// Group 2, for solids.
    pub models: BindGroupLayout,
    /// Group 2, for what follows them: the scene's depth. Group 3: the atmosphere.
    pub picture: BindGroupLayout,
    /// Group 3, for solids in full: the shadow map and the reflection.
    pub lighting: BindGroupLayout,
}

impl Layouts {
    pub fn new(device: &Device) -> Layouts {
        use pipelines::{DATA_LAYERS, DEPTH_SAMPLER, DEPTH_TEXTURE, SAMPLER, TEXTURE, TEXTURE_LAYERS};
        Layouts {
            frame: group_layout(device, &[pipelines::uniform::<FrameUniform>()]),
            maps: group_layout(device, &[TEXTURE, SAMPLER, TEXTURE, SAMPLER]),
            models: group_layout(device, &[DATA_LAYERS, TEXTURE_LAYERS, SAMPLER]),
            picture: group_layout(device, &[TEXTURE]),
            lighting: group_layout(device, &[DEPTH_TEXTURE, DEPTH_SAMPLER, TEXTURE]),
        }
    }
}
