//! The plain records that the view fills and the renderer draws.

mod dirty_buffer;
mod levels;
mod mesh;
mod model;
mod records;

pub use dirty_buffer::DirtyBuffer;
pub use mesh::{Mesh, Vertex};
pub use model::*;
pub use records::*;

use glam::{Mat3, Mat4, Vec3, Vec4};
use std::sync::Arc;

/// The usual budget of a standalone headset, for one eye.
pub const BUDGET_DRAWS: usize = 100;
pub const BUDGET_TRIANGLES: usize = 100_000;

/// The strip that the far side of the ring is drawn on at low quality. It has a twin in `sky.wgsl`.
pub const RING_QUADS: usize = 32;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Quality {
    /// No shadows, reflections or anti-aliasing, a narrow bloom, and plainer scenery where there is much of it.
    Low,
    /// Physically based light, shadows, reflections and ambient occlusion, and edges smoothed after drawing.
    #[default]
    Medium,
    /// Sharper shadows and reflections, finer models, and four samples a pixel.
    High,
}

/// The colours of the picture that an eye writes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Channels {
    All,
    Red,
    Cyan,
}

#[derive(Clone, Copy, Debug)]
pub struct Eye {
    pub at: Vec3,
    pub view_from_world: Mat4,
    /// Off-axis in stereo. Depth runs from 0 to 1.
    pub clip_from_view: Mat4,
    /// Takes a point of its picture to the point of the interface there. Both run from 0 to 1, with y down.
    pub interface_from_picture: Mat3,
    /// The top left corner of its part of the picture, in pixels.
    pub corner: [u32; 2],
    pub channels: Channels,
}

impl Eye {
    pub fn clip_from_world(&self) -> Mat4 {
        self.clip_from_view * self.view_from_world
    }

    /// Turns a point of its picture into a direction.
    pub fn ray_from_clip(&self) -> Mat4 {
        (self.clip_from_view * self.view_from_world * Mat4::from_translation(self.at)).inverse()
    }

    /// With all of its picture.
    fn looks_below_the_horizon(&self) -> bool {
        let (rays, corners) = (self.ray_from_clip(), [(-1.0, -1.0), (-1.0, 1.0), (1.0, -1.0), (1.0, 1.0)]);
        corners.into_iter().all(|(x, y)| (rays * Vec4::new(x, y, 0.0, 1.0)).y < 0.0)
    }
}

/// One frame, as changes to buffers that outlive it.
#[derive(Default)]
pub struct DrawList {
    /// Counts frames. A renderer that has missed one uploads everything.
    pub serial: u64,
    pub quality: Quality,
    pub eyes: Vec<Eye>,
    /// The width and height of each eye's picture.
    pub eye_size: [u32; 2],
    /// The world is drawn at this size, and then scaled to fit.
    pub full_size: Option<[u32; 2]>,
    /// What is nearer to the head than this is marked, in metres.
    pub too_near: f32,
    /// A point of the world, marked in each eye over all else.
    pub reticle: Option<Vec3>,
    pub world: WorldUniform,
    pub grade: Grade,
    /// Nothing blinks or flickers.
    pub no_flashing: bool,
    /// What the instances of batches refer to.
    pub models: Arc<ModelSet>,
    /// One buffer for each mesh.
    pub still: [DirtyBuffer<Instance>; Mesh::COUNT],
    pub moving: [DirtyBuffer<Instance>; Mesh::COUNT],
    pub dots: [DirtyBuffer<Dot>; Dot::BUFFERS],
    pub markings: DirtyBuffer<Marking>,
    /// Marks on the floor, then what covers, then what adds light.
    pub particles: [DirtyBuffer<Particle>; 3],
    pub debris: DirtyBuffer<Shard>,
    pub streaks: DirtyBuffer<Streak>,
    /// Steady lights that stand still, and then the rest.
    pub lamps: DirtyBuffer<PointLight>,
    pub lights: DirtyBuffer<PointLight>,
}

impl DrawList {
    /// Starts a frame: what was written so far has been uploaded, or never will be.
    pub fn begin_frame(&mut self) {
        self.serial += 1;
        self.still.iter_mut().for_each(DirtyBuffer::mark_clean);
        self.lamps.mark_clean();
        self.markings.mark_clean();
        self.debris.mark_clean();
        self.particles.iter_mut().for_each(DirtyBuffer::mark_clean);
        self.dots.iter_mut().for_each(DirtyBuffer::mark_clean);
        self.moving.iter_mut().for_each(DirtyBuffer::clear);
        self.streaks.clear();
        self.lights.clear();
    }

    /// It looks down on a floor, so the ring, the planet and the stars need not be drawn.
    pub fn sees_only_haze(&self, eye: usize) -> bool {
        self.world.openness == 0.0 && self.eyes.get(eye).is_some_and(Eye::looks_below_the_horizon)
    }

    /// For one eye, without shadows.
    pub fn triangles(&self) -> usize {
        let sky = if self.quality == Quality::Low && !self.sees_only_haze(0) { RING_QUADS + 2 } else { 1 };
        let particles: usize = self.particles.iter().map(DirtyBuffer::drawn_count).sum();
        let lights = self.lamps.drawn_count() + self.lights.drawn_count();
        let quads = sky + particles + self.markings.drawn_count() + self.streaks.drawn_count() + lights;
        let dots: usize = self.dots.iter().map(DirtyBuffer::drawn_count).sum();
        let debris = self.debris.drawn_count() * Shard::TRIANGLES as usize;
        self.still_triangles() + triangles_of(&self.moving) + quads * 2 + dots + debris
    }

    /// Only what is drawn as moving can be.
    pub fn has_see_through(&self) -> bool {
        self.moving.iter().flat_map(DirtyBuffer::records).any(|it| it.style[1] & Instance::SEE_THROUGH != 0)
    }

    pub fn still_triangles(&self) -> usize {
        triangles_of(&self.still)
    }

    /// What this frame changed.
    pub fn uploads(&self) -> impl Iterator<Item = &[u8]> {
        let instances = self.still.iter().chain(&self.moving).flat_map(DirtyBuffer::uploads);
        let born =
            self.dots.iter().flat_map(DirtyBuffer::uploads).chain(self.particles.iter().flat_map(DirtyBuffer::uploads));
        let lights = self.lamps.uploads().chain(self.lights.uploads());
        let born = born.chain(self.debris.uploads());
        instances.chain(born).chain(self.markings.uploads()).chain(self.streaks.uploads()).chain(lights)
    }

    pub fn upload_bytes(&self) -> usize {
        self.uploads().map(<[u8]>::len).sum()
    }
}

pub fn triangles_of(buffers: &[DirtyBuffer<Instance>; Mesh::COUNT]) -> usize {
    Mesh::ALL.iter().zip(buffers).map(|(mesh, buffer)| mesh.triangles() * buffer.drawn_count()).sum()
}
