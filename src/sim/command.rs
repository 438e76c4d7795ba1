//! Everything that a player, the autopilot or a replay can ask for.

use super::components::Controls;
use super::coords::{ChunkIndex, Tile};
use super::id::Id;
use crate::content::{DifficultyId, EffectId, PrefabId, ResourceId, UpgradeId};
use crate::sim::factory::{Plan, StockLimits};
use glam::{Vec2, Vec3};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Command {
    /// Sets the controls of this tug, until the next one.
    Pilot(Id, Controls),
    /// Sticks a charge on the tower that the tug aims at.
    StickCharge,
    FireCharges,
    BuildView(bool),
    /// With its anchor on this tile, after so many quarter turns.
    Place(PrefabId, Tile, u8),
    Demolish(Tile),
    Cheat(Cheat),
    /// Gives the building on a tile this level and these settings, if it is of this kind.
    Revise(Tile, Plan),
    /// Marks a tower for the cranes, or takes its mark off.
    Mark(Id, bool),
    /// Starts or stops the feeding of the first dark beacon, or starts its siege.
    UseBeacon,
    /// To the dock or lit beacon on this tile.
    Jump(Tile),
    Fit(UpgradeId),
    SkipObjective,
    SetDifficulty(DifficultyId),
    SetLimits(ResourceId, StockLimits),
}

/// What a designer can do and a player cannot. It works in a pause too, and invalid values do nothing.
/// Points are measured from the origin, as `EntityView::pose` is.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Cheat {
    /// Puts the tug in the middle of a chunk of the route, and fills the window round it at once.
    Jump(ChunkIndex),
    /// As a chunk would place it: `at.y` adds to its own height, and a building or a deposit takes the nearest tile.
    Spawn {
        prefab: PrefabId,
        at: Vec3,
        heading: f32,
        /// It neither moves nor fires, so that it can be looked at.
        inert: bool,
    },
    Ignite(Id),
    /// Fells a tower in this direction, as hard as a ram.
    Topple(Id, Vec2),
    /// Destroys anything that has health.
    Destroy(Id),
    /// Plays an effect once, with its sound.
    Cue(EffectId, Vec3),
    /// Breaks the piece of a tower that is at this point.
    KnockOut(Id, Vec3),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum StepKind {
    Full,
    /// Background mode and catching up: only the factory's clock moves.
    FactoryOnly,
    /// Commands, build view and streaming work; neither clock moves.
    Paused,
}
