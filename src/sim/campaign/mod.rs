//! The campaign: feeding and holding beacons, the sector that the tug is in, upgrades and jumps.

mod beacon;
mod guide;
mod outfit;
mod query;
mod siege;

pub(super) use beacon::feed;
pub(super) use outfit::{follow_sector, retune};
pub use query::{BeaconView, Forecast, SectorView};
pub(super) use siege::{besiege, raid, wound_hunter};

use super::{Command, Event, Refusal, Rules, Sim, Tile, tug};
use crate::content::ResourceId;
use crate::math::{Tick, Ticks};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

/// How far the first dark beacon has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Stage {
    #[default]
    Dark,
    Feeding,
    /// It has been fed for long enough, and uses nothing until the player starts the siege.
    Ready,
    Siege,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BeaconNews {
    Feeding,
    /// The feeding stopped, for want of this.
    RanShort(ResourceId),
    Ready,
    SiegeBegan,
    /// The wave with this place in its sector's list has set out.
    Wave(usize),
    HunterDrivenOff,
    Lost(Defeat),
    /// The beacon of the sector with this place in `Sim::sectors`.
    Lit(usize),
}

/// Why a siege was lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Defeat {
    Starved(ResourceId),
    /// Hits emptied the beacon's reserve.
    Overrun,
    Wrecked,
    LeftPlaza,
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
    pub attempt: Attempt,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Attempt {
    pub stage: Stage,
    /// How long the order has been met for, in this stage.
    pub clock: Ticks,
    /// The share of the beacon's reserve that is gone.
    pub drained: f32,
    pub waves_sent: usize,
    pub hunter_harm: f32,
}

impl Attempt {
    fn at(stage: Stage) -> Attempt {
        Attempt { stage, ..Attempt::default() }
    }
}

impl Campaign {
    pub fn is_besieged(&self) -> bool {
        self.attempt.stage == Stage::Siege
    }

    /// Hits count only in a siege.
    pub(super) fn wound_beacon(&mut self, rules: Rules, damage: f32) {
        if self.is_besieged() {
            self.attempt.drained = (self.attempt.drained + damage / rules.tuning.beacon.health).min(1.0);
        }
    }
}

/// Carries out the commands of the map and the beacon, in order.
pub(super) fn command(sim: &mut Sim, commands: &[Command]) {
    for command in commands {
        let done = match command {
            Command::UseBeacon => beacon::press(sim),
            Command::Jump(tile) => sim.can_jump(*tile).map(|()| jump(sim, *tile)),
            Command::Fit(upgrade) => sim.can_fit(*upgrade).map(|()| outfit::fit(sim, *upgrade)),
            Command::SetDifficulty(difficulty) => outfit::set_difficulty(sim, *difficulty),
            Command::SkipObjective => {
                sim.progress.objective += usize::from(sim.can_skip());
                Ok(())
            }
            _ => Ok(()),
        };
        done.unwrap_or_else(|refusal| sim.refuse(refusal));
    }
}

fn jump(sim: &mut Sim, tile: Tile) {
    sim.relocate(tile.chunk(), tug::berth(super::Origin(tile.chunk()), tile));
    let tuning = &sim.setup.tuning;
    sim.out.cue(tuning.cues.jump, sim.tug.position(tuning));
}

impl Sim {
    pub(super) fn refuse(&mut self, refusal: Refusal) {
        let tuning = &self.setup.tuning;
        self.out.cue(tuning.cues.refused, self.tug.position(tuning));
        self.out.tell(Event::Refused(refusal));
    }
}
