//! The campaign's state: the next beacon's stage, the upgrades and the difficulty.

use crate::math::{Tick, Ticks};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

/// How far the first dark beacon has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum BeaconStage {
    #[default]
    Dark,
    Feeding,
    /// It has been fed for long enough, and uses nothing until the player starts the siege.
    Ready,
    Siege,
}

/// Content is named by id here, so that a save does not depend on a catalog's order.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Campaign {
    /// Without this, the scenario's.
    pub difficulty: Option<String>,
    pub fitted: BTreeSet<String>,
    pub lit_at: Vec<Tick>,
    /// The tug has been in the plaza of the first dark beacon.
    pub reached: bool,
    pub attempt: BeaconAttempt,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct BeaconAttempt {
    pub stage: BeaconStage,
    /// How long the order has been met for, in this stage.
    pub clock: Ticks,
    /// The share of the beacon's reserve that is gone.
    pub drained: f32,
    pub waves_sent: usize,
    #[serde(rename = "hunter_harm")]
    pub leviathan_damage: f32,
}

impl BeaconAttempt {
    pub fn at(stage: BeaconStage) -> BeaconAttempt {
        BeaconAttempt { stage, ..BeaconAttempt::default() }
    }
}

impl Campaign {
    pub fn is_besieged(&self) -> bool {
        self.attempt.stage == BeaconStage::Siege
    }
}
