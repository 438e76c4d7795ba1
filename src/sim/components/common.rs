//! Components that any kind of entity may have.

use crate::content::{NameKey, PrefabId};
use crate::math::{Pose, Tick, Ticks};
use crate::sim::coords::ChunkIndex;
use glam::{Vec2, Vec3};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct PrefabRef {
    pub prefab: PrefabId,
    pub scale: Vec3,
    /// The chunk that would spawn it again if that chunk were taken to be untouched.
    pub home: ChunkIndex,
}

/// Without this, an entity is never tested against anything.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Collidable {
    /// No part of it is further over the ground from its position.
    pub reach: f32,
}

/// Without this, an entity is drawn from the long-lived buffers.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Moving {
    /// The pose one tick ago, for frames to interpolate from.
    pub before: Pose,
    pub velocity: Vec3,
    /// Radians a second about each axis.
    pub spin: Vec3,
}

/// It can change from one tick to the next. What lacks this, and is not burning, is looked at only when an event names
/// its place. It follows from the rest of the entity, and so is not saved.
pub struct Dynamic;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Health(pub f32);

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Burning {
    pub since: Tick,
    pub until: Tick,
    /// Where it was lit, in the entity's frame. Of a tower or a section, the nearest cube burns.
    #[serde(default)]
    pub at: Vec3,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Swing {
    pub by: Vec2,
    pub period: Ticks,
    pub lag: f32,
    /// At right angles to `by`, and a quarter turn ahead; zero for a straight swing.
    pub across: Vec2,
    /// How far it now is from its place.
    pub offset: Vec2,
}

/// On the tether, or thrown from it. Cubes need none: rapier carries them.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Thrown {
    pub until: Tick,
}

/// Triggers and objectives know it by this name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Named {
    pub name: NameKey,
    /// The chunk whose triggers see it, wherever it goes.
    pub chunk: ChunkIndex,
}

/// A trigger put it in the world.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Spawned;

/// Its prefab hurts the tug on contact. Derived at spawn, and not saved.
pub struct IsHazard;

/// Its prefab is a hoop. Derived at spawn, and not saved.
pub struct IsHoop;
