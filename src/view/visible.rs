//! The visible set: what `cull` outputs, and `emit` and `extract` read.

use super::{models::Model, prelude::*};

#[derive(Default)]
pub struct VisibleSet {
    /// For each mesh, the first and the last block of scenery in view that have any of it.
    pub blocks: [Option<[usize; 2]>; Mesh::COUNT],
    pub models: Vec<VisibleModel>,
    pub plain_cubes: Vec<VisibleCube>,
    /// The entities whose `Emitter` is in range, in the order of their archetypes.
    pub emitters: Vec<Entity>,
    /// Those of the scenery's emitters that are in view.
    pub static_emitters: Vec<ActiveEmitter>,
}

pub struct VisibleModel {
    pub model: Model,
    /// It turns see-through while it hides the tug.
    pub is_solid: bool,
    /// The reticle can rest on it.
    pub is_pickable: bool,
}

/// A cube of a distant section whose `Renderable` is plain. There can be thousands, so this is smaller than a `Model`.
pub struct VisibleCube {
    pub pose: Pose,
    pub prefab: PrefabId,
    pub scale: Vec3,
    pub radius: f32,
    pub seed: u8,
    pub burnt: bool,
}
