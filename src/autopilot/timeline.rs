//! How the autopilot has spent its time, by which the campaign's pace is tuned.

use crate::math::{TICKS_PER_SECOND, Ticks};
use serde::{Serialize, Serializer};
use std::collections::BTreeMap;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Activity {
    /// Through unlit spans.
    Flying,
    /// Over known ground, to where it has work.
    Travelling,
    Wrecking,
    /// With the magnet, or by placing what gathers rubble.
    Gathering,
    Building,
    /// A siege, while there is an attacker in sight.
    Fighting,
    /// At a Dock, or as a wreck.
    #[serde(rename = "mending")]
    Repairing,
    /// It has nothing useful to do. A beacon's minute, and the lulls in a siege, count as this.
    Waiting,
}

/// A length of time that is written in whole seconds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Seconds(pub Ticks);

impl Serialize for Seconds {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u32((self.0 + TICKS_PER_SECOND / 2) / TICKS_PER_SECOND)
    }
}

#[derive(Clone, Debug, Default, Serialize)]
pub struct Timeline {
    /// While working towards each beacon in turn, wherever on the ring that took it.
    pub sectors: Vec<SectorStats>,
    pub longest_wait_s: Seconds,
    /// The wait in hand, and how long it has been at work since.
    #[serde(skip)]
    waited: [Ticks; 2],
}

#[derive(Clone, Debug, Default, Serialize)]
pub struct SectorStats {
    pub seconds: BTreeMap<Activity, Seconds>,
    pub edits: u32,
    pub jumps: u32,
    pub sieges: u32,
    pub wrecks: u32,
    pub buildings_lost: u32,
}

impl Timeline {
    pub(super) fn sector_stats(&mut self, sector: usize) -> &mut SectorStats {
        self.sectors.resize_with(self.sectors.len().max(sector + 1), SectorStats::default);
        &mut self.sectors[sector]
    }

    /// Counts one tick.
    pub(super) fn note(&mut self, sector: usize, activity: Activity) {
        /// A click or two does not end a wait: it takes this much work.
        const BUSY_TICKS: Ticks = 10 * TICKS_PER_SECOND;
        self.sector_stats(sector).seconds.entry(activity).or_default().0 += 1;
        let [waited, worked] = self.waited;
        self.waited = match activity {
            Activity::Waiting => [waited + 1, 0],
            _ if worked >= BUSY_TICKS => [0, 0],
            _ => [waited, worked + 1],
        };
        self.longest_wait_s = self.longest_wait_s.max(Seconds(self.waited[0]));
    }
}
