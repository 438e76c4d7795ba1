//! Everything that a player, the autopilot or a replay can ask for.

use super::{Id, Plan, Tamper, Tile};
use crate::content::{DifficultyId, PrefabId, UpgradeId};
use glam::Vec2;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Command {
    /// Holds until the next one.
    Pilot(Controls),
    BuildView(bool),
    Place(PrefabId, Tile),
    Demolish(Tile),
    Tamper(Tamper),
    /// Gives the building on a tile this level and these settings, if it is of this kind.
    Revise(Tile, Plan),
    /// Marks a tower for the cranes, or takes its mark off.
    Mark(Id, bool),
    /// Starts or stops the feeding of the first dark beacon, or starts its siege.
    UseBeacon,
    /// To the haven on this tile.
    Jump(Tile),
    Fit(UpgradeId),
    SkipObjective,
    SetDifficulty(DifficultyId),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Controls {
    /// On the ground plane, at most 1 long.
    pub thrust: Vec2,
    /// From the tug to where the player points. Zero aims straight ahead.
    pub aim: Vec2,
    pub boost: bool,
    pub torch: bool,
    pub tether: bool,
}

impl Controls {
    /// The same controls, within what a stick and a pointer can give.
    pub fn limited(self) -> Controls {
        const MAX_AIM_METRES: f32 = 500.0;
        let limit = |vector: Vec2, max| {
            if vector.length_squared().is_finite() { vector.clamp_length_max(max) } else { Vec2::ZERO }
        };
        Controls { thrust: limit(self.thrust, 1.0), aim: limit(self.aim, MAX_AIM_METRES), ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum StepKind {
    Full,
    /// Background mode and catching up: only the factory's clock moves.
    FactoryOnly,
    /// Commands, build view and streaming work; neither clock moves.
    Paused,
}
