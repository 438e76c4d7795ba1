//! How the autopilot has spent its time, by which the campaign's pace is tuned.

use super::limits::MAX_COUNT;
use crate::math::{TICKS_PER_SECOND, Ticks};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use std::collections::BTreeMap;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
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
    /// At a dock, or while wrecked.
    #[serde(rename = "mending")]
    Repairing,
    /// It has nothing useful to do. A beacon's minute, and the lulls in a siege, count as this.
    Waiting,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Timeline {
    /// One for each beacon, wherever on the ring the time was spent.
    pub sectors: Vec<SectorStats>,
    pub longest_wait: Ticks,
    /// The length of the current wait, and the work done since it was last added to.
    waited: [Ticks; 2],
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct SectorStats {
    #[serde(rename = "seconds")]
    pub ticks: BTreeMap<Activity, Ticks>,
    pub edits: u32,
    pub jumps: u32,
    pub feedings: u32,
    pub sieges: u32,
    pub wrecks: u32,
    pub buildings_lost: u32,
    /// Sums over regular counts of the buildings that have a recipe.
    pub machines_seen: u32,
    pub machines_working: u32,
}

impl Timeline {
    /// For `--report`, with times in whole seconds.
    pub fn report(&self) -> Value {
        let seconds = |ticks: &Ticks| (ticks + TICKS_PER_SECOND / 2) / TICKS_PER_SECOND;
        let sector = |stats: &SectorStats| {
            let mut report = json!(stats);
            report["seconds"] = json!(BTreeMap::from_iter(stats.ticks.iter().map(|(it, ticks)| (it, seconds(ticks)))));
            report
        };
        json!({ "sectors": Value::from_iter(self.sectors.iter().map(sector)), "longest_wait_s": seconds(&self.longest_wait) })
    }

    pub fn is_valid(&self) -> bool {
        let events =
            self.sectors.iter().flat_map(|it| [&it.edits, &it.jumps, &it.feedings, &it.wrecks, &it.buildings_lost]);
        let counts = events.chain(self.sectors.iter().flat_map(|it| it.ticks.values()));
        counts.chain(&self.waited).chain([&self.longest_wait]).all(|count| *count <= MAX_COUNT)
    }

    pub(super) fn sector_stats(&mut self, sector: usize) -> &mut SectorStats {
        self.sectors.resize_with(self.sectors.len().max(sector + 1), SectorStats::default);
        &mut self.sectors[sector]
    }

    /// Counts one tick.
    pub(super) fn note(&mut self, sector: usize, activity: Activity) {
        /// A click or two does not end a wait: it takes this much work.
        const BUSY_TICKS: Ticks = 10 * TICKS_PER_SECOND;
        *self.sector_stats(sector).ticks.entry(activity).or_default() += 1;
        let [waited, worked] = self.waited;
        self.waited = match activity {
            Activity::Waiting => [waited + 1, 0],
            _ if worked >= BUSY_TICKS => [0, 0],
            _ => [waited, worked + 1],
        };
        self.longest_wait = self.longest_wait.max(self.waited[0]);
    }
}
