//! Which gizmos are shown, and their lines.

use crate::sim::Id;
use glam::Vec3;

/// Which outlines are drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Gizmos {
    pub colliders: bool,
    pub bounds: bool,
    pub emitters: bool,
    /// Leaves out what is older than this: the floor that an entity was spawned on.
    pub since: Id,
}

impl Gizmos {
    pub const COLLIDER: Vec3 = Vec3::new(0.17, 1.0, 0.41);
    pub const BOUNDS: Vec3 = Vec3::new(0.14, 0.45, 1.0);
    pub const EMITTER: Vec3 = Vec3::new(1.0, 0.2, 0.75);
    pub const FRUSTUM: Vec3 = Vec3::new(1.0, 0.8, 0.1);
}

#[derive(Clone, Copy, Debug)]
pub struct Line {
    pub ends: [Vec3; 2],
    pub colour: Vec3,
}

/// The twelve edges of a box, whose corners `place` moves from ±1 on each axis.
pub fn box_edges(place: impl Fn(Vec3) -> Vec3) -> [[Vec3; 2]; 12] {
    std::array::from_fn(|nth| {
        let [along, one, other] = [0, 1, 2].map(|turn| Vec3::AXES[(nth / 4 + turn) % 3]);
        let side = |bit: usize| if nth & bit == 0 { -1.0 } else { 1.0 };
        [-1.0, 1.0].map(|end| place(along * end + one * side(1) + other * side(2)))
    })
}
