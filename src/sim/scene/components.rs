//! The columns of the hecs world. Every entity has an `Id`, a `Kind` and a `Pose`.

use crate::content::PrefabId;
use crate::math::{Pose, Tick, Ticks};
use crate::sim::{ChunkIndex, Origin, Spot};
use glam::{Vec2, Vec3};
use serde::{Deserialize, Serialize};

/// Names a thing, or a building, for as long as it exists. Never reused.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Id(pub u64);

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Kind {
    pub prefab: PrefabId,
    pub scale: Vec3,
    /// The chunk that would spawn it again if that chunk were taken to be untouched.
    pub home: ChunkIndex,
}

/// Without this, a thing is never tested against anything.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Collidable {
    /// No part of it is further over the ground from its position.
    pub reach: f32,
}

/// Without this, a thing is drawn from the long-lived buffers.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Moving {
    /// The pose one tick ago, for frames to interpolate from.
    pub before: Pose,
    pub velocity: Vec3,
    /// Radians a second about each axis.
    pub spin: Vec3,
}

/// It can change from one tick to the next. What lacks this, and is not burning, is looked at only when an event names
/// its place. It follows from the rest of the thing, and so is not saved.
pub struct Restless;

/// A sleeping stack of cubes.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Tower {
    /// From the ground up.
    pub cubes: Vec<Standing>,
    /// False for what was left standing after a collapse.
    pub whole: bool,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Standing {
    pub prefab: PrefabId,
    /// In the tower's frame.
    pub pose: Pose,
    pub scale: Vec3,
    pub health: Option<Health>,
    pub burnt: bool,
    /// Tells it from other cubes of its prefab, asleep or awake.
    pub seed: u8,
}

/// A woken cube, moved by rapier.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Cube {
    pub tower: Id,
    pub blueprint: PrefabId,
    /// Where its centre was while it stood.
    pub stood: Spot,
    pub woken: Tick,
    pub resting: Ticks,
    pub seed: u8,
    pub burnt: bool,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Health(pub f32);

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Burning {
    pub since: Tick,
    pub until: Tick,
}

/// The body of the factory's building with the same id.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Body;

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

/// Steered by its prefab's mover.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Steered {
    /// When its flight began. For a shot that comes as a reinforcement, when it is due to arrive.
    pub since: Tick,
    pub post: Spot,
    /// A shot passes through what fired it.
    pub shooter: Option<Id>,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Watch {
    pub sees: bool,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Gunner {
    /// When the warning, the gap between shots or the reload ends.
    pub until: Tick,
    /// Zero while it is reloading or ready.
    pub shots_left: u32,
    /// From the muzzle to the target.
    pub aim: Vec3,
}

/// It belongs to a siege, and goes for its prey whatever the alarm.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Besieger(pub Prey);

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Prey {
    Tug,
    Place(Spot),
}

impl Besieger {
    /// Where its prey is, given where the tug is if that can be touched.
    pub fn target(self, origin: Origin, tug: Option<Vec3>) -> Option<Vec3> {
        match self.0 {
            Prey::Tug => tug,
            Prey::Place(spot) => Some(origin.point(spot)),
        }
    }
}

/// An armed charge.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Fuse {
    pub until: Tick,
}

/// On the tether, or thrown from it. Cubes need none: rapier carries them.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Hurled {
    pub until: Tick,
}
