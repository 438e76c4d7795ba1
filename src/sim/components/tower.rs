//! Towers, the sections that fall from them, their ruins, and the bodies of buildings.

use super::common::Health;
use crate::content::{PieceKind, PrefabId};
use crate::math::{Pose, Tick, Ticks};
use crate::sim::id::Id;
use glam::{Vec2, Vec3};
use serde::{Deserialize, Serialize};

/// A sleeping stack of cubes, or a structure.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Tower {
    /// From the ground up. The last has pieces left.
    pub cubes: Vec<StackedCube>,
    /// False for what was left standing after a collapse.
    pub whole: bool,
}

impl Tower {
    /// It has not lost a piece.
    pub fn is_intact(&self) -> bool {
        self.whole && self.cubes.iter().all(|cube| cube.missing == 0)
    }
}

/// A bit for each piece of one cube.
pub type PieceMask = u64;

/// A storey of a stack, a piece of a structure, or a floor of a building.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct StackedCube {
    pub prefab: PrefabId,
    /// In the frame of its tower or section.
    pub pose: Pose,
    pub scale: Vec3,
    pub health: Option<Health>,
    pub burnt: bool,
    /// Tells it from other cubes of its prefab, asleep or awake.
    pub seed: u8,
    #[serde(default)]
    pub layout: Layout,
    #[serde(default)]
    pub missing: PieceMask,
}

/// How a cube divides into pieces.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Layout {
    /// It does not: it is a floor of one of the player's buildings, or the machine on top.
    #[default]
    Whole,
    /// Into floors, each with this many panels to a side.
    Storey { bays: u8, is_round: bool },
    /// It is one piece of a structure.
    Piece(PieceKind),
}

/// A tower that is overloaded, and groans until it falls.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Failing {
    pub falls_at: Tick,
    /// Towards its missing support; zero if it will drop straight down.
    pub lean: Vec2,
}

/// A tower that has lost pieces. Derived at spawn, and not saved.
pub struct Damaged;

/// Where the tug's charges are stuck on a tower, in the tower's frame.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Rigged(pub Vec<Vec3>);

/// The cubes that fall as one rigid body, from the bottom up. Each has pieces left, and the first gives the entity
/// its prefab.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Section {
    pub cubes: Vec<StackedCube>,
}

/// What a `Section` keeps about its fall.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Cube {
    /// The stump that it fell from, which it cannot push over.
    pub tower: Id,
    #[serde(rename = "blueprint")]
    pub tower_prefab: PrefabId,
    pub woken: Tick,
    pub resting: Ticks,
    /// Of its first cube.
    pub seed: u8,
    /// It has been on fire, and fire does not spread to it again.
    pub burnt: bool,
}

/// The low walls that are left of a tower's lowest cube, whose prefab it has. It is not solid, and building clears it.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Ruin {
    pub seed: u8,
    pub burnt: bool,
    pub is_round: bool,
}

/// The body of the factory's building with the same id.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct BuildingBody;
