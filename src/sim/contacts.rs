//! What `collide` finds and `react` acts on, within one tick. Where order can matter, a list is sorted by id.

use super::id::Id;
use crate::content::PrefabId;
use crate::math::Pose;
use glam::{Vec2, Vec3};

#[derive(Default)]
pub struct Contacts {
    /// Cubes that fell into the void.
    pub fallen: Vec<Id>,
    /// Cubes that were stopped hard.
    pub impacts: Vec<Impact>,
    /// Sleeping towers that gave way to a cube, each with the direction that it was pushed in.
    pub pushed_towers: Vec<(Id, Vec2)>,
    /// Vehicles that a fast cube met.
    pub crushed: Vec<Id>,
    /// Each with the tug that made it.
    pub tug: Vec<(Id, TugContact)>,
    /// The hoop that the tug flew through.
    pub hoop: Option<(PrefabId, Pose)>,
    pub thrown_hits: Vec<ThrownHit>,
    /// Explosives whose target has come within their trigger distance.
    pub triggered: Vec<Id>,
    pub shot_hits: Vec<ShotHit>,
    pub bite: Option<Bite>,
}

pub struct Impact {
    pub cube: Id,
    pub at: Vec3,
    /// Its change of velocity, apart from gravity, in metres a second.
    pub jolt: Vec3,
}

pub enum TugContact {
    Pickup {
        id: Id,
        prefab: PrefabId,
        at: Vec3,
    },
    Explosive(Id),
    /// It boosted into a loose cube.
    RamCube {
        id: Id,
        at: Vec3,
        normal: Vec2,
    },
    /// It boosted into a tower or a vehicle.
    Ram {
        id: Id,
        at: Vec3,
        course: Vec2,
    },
    /// `speed` is the closing speed, in metres a second.
    Hazard {
        prefab: PrefabId,
        at: Vec3,
        normal: Vec2,
        speed: f32,
    },
    Bump {
        at: Vec3,
        normal: Vec2,
    },
    NearMiss,
}

/// Something swung or thrown from the tether hit `target` hard.
pub struct ThrownHit {
    pub id: Id,
    pub target: Id,
    pub course: Vec2,
}

pub struct ShotHit {
    pub id: Id,
    /// `None` for the tug.
    pub target: Option<Id>,
    pub at: Vec3,
    pub course: Vec2,
}

/// The leviathan touched the tug.
pub struct Bite {
    pub at: Vec3,
    /// Of its full damage.
    pub share: f32,
}
