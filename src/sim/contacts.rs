//! What `collide` finds and `react` acts on, within one tick. Where order can matter, a list is sorted by id.

use super::damage::Impact;
use super::id::Id;
use crate::content::PrefabId;
use crate::math::Pose;
use glam::{Vec2, Vec3};

#[derive(Default)]
pub struct Contacts {
    /// Sections that fell into the void.
    pub fallen: Vec<Id>,
    /// Sections that were stopped hard.
    pub impacts: Vec<(Id, Impact)>,
    pub tower_hits: Vec<TowerHit>,
    /// Vehicles that a fast section met, each with whether that was more than a single piece.
    pub crushed: Vec<(Id, bool)>,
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

/// A section hit a standing tower hard.
pub struct TowerHit {
    pub tower: Id,
    pub at: Vec3,
    pub course: Vec3,
    /// It is of several cubes.
    pub is_heavy: bool,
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
    pub at: Vec3,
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
