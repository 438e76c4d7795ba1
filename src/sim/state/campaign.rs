//! The campaign's state: the next beacon's stage, the upgrades and the difficulty.

use crate::sim::types::*;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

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

impl BeaconStage {
    /// The beacon is taking its order.
    pub fn is_consuming(self) -> bool {
        matches!(self, BeaconStage::Feeding | BeaconStage::Siege)
    }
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
    /// Of each lit beacon, by its tile.
    #[serde(default)]
    pub upkeep: BTreeMap<Tile, Upkeep>,
    #[serde(default)]
    pub light_spent: u64,
    /// What the attempt gives back if it fails, by resource.
    #[serde(default)]
    pub refunds: BTreeMap<String, f32>,
    /// The first dark beacon's order may come from stock, since it was prepared in a save from before version 4.
    #[serde(default)]
    pub order_takes_stock: bool,
    /// The share that sparks have added to the damage that the first dark beacon can take.
    #[serde(default)]
    pub extra_reserve: f32,
}

/// What one lit beacon has taken and given. Levels and light are in parts of `Upkeep::LEVEL`.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Upkeep {
    /// How far it is through one minute's goods at level 1, in levels times seconds; and how far it has come since
    /// its level was last set.
    pub fed: u32,
    pub this_minute: u32,
    /// Over the last whole minute, and the best of any minute.
    pub level: u32,
    pub best: u32,
    /// All the light that it has given.
    pub yielded: u64,
}

impl Upkeep {
    pub const LEVEL: u32 = 1000;

    /// The most light that it can have given, at its best level so far.
    pub(in crate::sim) fn cap(&self, rules: Rules, sector: &Sector) -> u64 {
        let minutes = rules.catalog[rules.scenario.tuning].beacon.light_cap / (60 * TICKS_PER_SECOND);
        u64::from(self.best) * u64::from(sector.light) * u64::from(minutes)
    }

    /// Play keeps within this, and no sum overflows there.
    pub(in crate::sim) fn is_valid(&self) -> bool {
        self.fed.max(self.this_minute).max(self.level).max(self.best) < 1 << 24 && self.yielded < 1 << 50
    }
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
