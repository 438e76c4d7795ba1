//! Towers, their cubes, and the bodies of buildings.

use super::common::Health;
use crate::content::PrefabId;
use crate::math::{Pose, Tick, Ticks};
use crate::sim::coords::Spot;
use crate::sim::id::Id;
use glam::Vec3;
use serde::{Deserialize, Serialize};

/// A sleeping stack of cubes.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Tower {
    /// From the ground up.
    pub cubes: Vec<StackedCube>,
    /// False for what was left standing after a collapse.
    pub whole: bool,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct StackedCube {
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
    #[serde(rename = "blueprint")]
    pub tower_prefab: PrefabId,
    /// Where its centre was while it stood.
    pub stood: Spot,
    pub woken: Tick,
    pub resting: Ticks,
    pub seed: u8,
    pub burnt: bool,
}

/// The body of the factory's building with the same id.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct BuildingBody;
