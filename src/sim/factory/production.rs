//! A building's work on one beat.

use super::ledger::Ledger;
use super::network::Network;
use super::pools::Pool;
use super::rubble::Ground;
use super::site::{Role, Site, Status, WHOLE};
use super::{BEAT_TICKS, Changes};
use crate::content::FactoryTuning;
use crate::math::Tick;

/// `Work::pace` goes one part in this many of the way on each beat.
const PACE_EASING: u32 = 8;

/// On one beat. No tower has more cubes.
const MOST_LIFTS: u64 = 16;

/// All that a building's work touches, apart from the building.
pub struct Shop<'a> {
    pub network: &'a mut Network,
    pub ledger: &'a mut Ledger,
    /// Power, and fuel.
    pub pools: &'a mut [Pool; 2],
    pub ground: &'a mut Ground,
    pub changes: &'a mut Changes,
    pub points: &'a mut u64,
    pub is_day: bool,
    /// The share of its speed that a building keeps for want of power, and of fuel, out of `WHOLE`.
    pub supplied: [u32; 2],
}

pub fn is_day(tuning: &FactoryTuning, now: Tick) -> bool {
    now.0 % (tuning.day + tuning.night) < tuning.day
}

pub fn supplied(tuning: &FactoryTuning, pool: &Pool) -> u32 {
    let least = (tuning.starved_speed * WHOLE as f32) as u64;
    (least + (u64::from(WHOLE) - least) * u64::from(pool.met()) / u64::from(WHOLE)) as u32
}

impl Site {
    /// The share of its speed that power and fuel allow it, out of `WHOLE`.
    pub fn supplied(&self, [power, fuel]: [u32; 2]) -> u32 {
        (if self.rates.draws > 0 { power } else { WHOLE }).min(if self.rates.needs_fuel { fuel } else { WHOLE })
    }
}

impl Shop<'_> {
    /// Does a beat's work, with the help of so many neighbours.
    pub fn work(&mut self, site: &mut Site, helpers: u64) {
        let (mut pace, mut hindrance) = (0, None);
        site.info.status = if site.settings.stopped {
            Status::Stopped
        } else if let Some(turn) = std::num::NonZero::new(site.rates.turn) {
            let (possible, limit) = self.turns_possible(site);
            if possible > 0 {
                let gain = (site.rates.gain + site.rates.help * helpers) * u64::from(site.supplied(self.supplied));
                // What is left over carries, so that a rate which does not divide the beat is still the real one.
                site.work.progress += gain / u64::from(WHOLE);
                let due = site.work.progress / turn;
                site.work.progress %= turn;
                let done = self.take_turns(site, due.min(possible));
                pace = if done < due { (done * u64::from(WHOLE) / due) as u32 } else { WHOLE };
                hindrance = (done < due).then_some(limit);
                Status::Working
            } else {
                hindrance = Some(limit);
                limit
            }
        } else {
            self.stand(site)
        };
        let (work, is_on) = (&mut site.work, matches!(site.info.status, Status::Working | Status::Standing));
        self.pools[0].asked += if is_on { site.rates.draws } else { 0 };
        work.pace = work.pace - work.pace / PACE_EASING + pace / PACE_EASING;
        work.hindrance = hindrance.or(work.hindrance);
        work.idle = if is_on { 0 } else { work.idle.saturating_add(BEAT_TICKS) };
        work.has_worked |= is_on;
    }

    /// A guard is ready while it has one shot.
    fn stand(&self, site: &Site) -> Status {
        let mut inputs = site.ports.iter().take_while(|port| port.role != Role::Store);
        let empty =
            inputs.find(|port| port.role == Role::Input && self.network.stocks[port.bin].held < port.quota.each);
        empty.map_or(Status::Standing, |port| Status::Lacks(port.resource))
    }

    /// How many turns its goods and its room allow, and what sets that limit.
    fn turns_possible(&self, site: &Site) -> (u64, Status) {
        let (mut least, mut burns) = ((u64::MAX, Status::Working), false);
        let mut allow = |turns: u64, reason| {
            if turns < least.0 {
                least = (turns, reason);
            }
        };
        // Outputs come first, since a building that is blocked has no use for more inputs.
        for port in site.ports.iter().rev() {
            let held = self.network.stocks[port.bin].held;
            match port.role {
                Role::Output if port.quota.each > 0 => {
                    let room = port.quota.keeps.saturating_sub(held);
                    allow(room.div_ceil(port.quota.each).into(), Status::Full(port.resource));
                }
                Role::Input => {
                    allow((held / port.quota.each).into(), Status::Lacks(port.resource));
                    burns = true;
                }
                _ => {}
            }
        }
        let rates = &site.rates;
        for (pool, each) in self.pools.iter().zip(rates.feeds).filter(|(_, each)| *each > 0) {
            allow(pool.room(burns).div_ceil(each), Status::Standby);
        }
        if rates.sunlit && !self.is_day {
            allow(0, Status::Dark);
        }
        if let Some(tiles) = rates.lifts {
            allow(self.ground.nearest_mark(site.info.tile, tiles).map_or(0, |_| MOST_LIFTS), Status::NoMarks);
        }
        if let Some(tiles) = rates.reclaims
            && self.next_piece(site, tiles).is_none()
        {
            let unwanted =
                self.ground.nearest_rubble(site.info.tile, tiles, |it| site.port(it, Role::Output).is_some());
            allow(0, unwanted.map_or(Status::NoRubble, |(_, resource)| Status::Full(resource)));
        }
        least
    }

    /// The nearest rubble that a reclaimer has room for.
    fn next_piece(&self, site: &Site, tiles: u32) -> Option<(crate::sim::Tile, crate::content::ResourceId)> {
        let has_room = |resource| {
            site.port(resource, Role::Output).is_some_and(|port| self.network.stocks[port.bin].held < port.quota.keeps)
        };
        self.ground.nearest_rubble(site.info.tile, tiles, has_room)
    }

    /// Returns how many it took, which is fewer if the rubble ran out.
    fn take_turns(&mut self, site: &Site, mut turns: u64) -> u64 {
        if turns == 0 {
            return 0;
        }
        if let Some(tiles) = site.rates.reclaims {
            turns = self.reclaim(site, tiles, turns);
        }
        if let Some(mark) = site.rates.lifts.and_then(|tiles| self.ground.nearest_mark(site.info.tile, tiles)) {
            self.changes.lifted.extend((0..turns).map(|_| (site.info.top, mark)));
        }
        for port in &site.ports {
            let (amount, held) = (turns * u64::from(port.quota.each), &mut self.network.stocks[port.bin].held);
            match port.role {
                Role::Input => {
                    *held -= amount as u32;
                    self.ledger.of(port.resource).used += amount;
                }
                Role::Output => {
                    *held += amount as u32;
                    self.ledger.of(port.resource).made += amount;
                }
                Role::Cost | Role::Store => {}
            }
        }
        self.pools.iter_mut().zip(site.rates.feeds).for_each(|(pool, each)| pool.feed(each * turns));
        *self.points = self.points.saturating_add(u64::from(site.rates.score) * turns);
        turns
    }

    fn reclaim(&mut self, site: &Site, tiles: u32, pieces: u64) -> u64 {
        let mut left = pieces;
        while let Some((tile, resource)) = self.next_piece(site, tiles).filter(|_| left > 0) {
            let Some(port) = site.port(resource, Role::Output) else { break };
            let held = &mut self.network.stocks[port.bin].held;
            let taken = self.ground.take(tile, resource, left.min((port.quota.keeps - *held).into()) as u32);
            *held += taken;
            self.ledger.of(resource).gathered += u64::from(taken);
            left -= u64::from(taken);
        }
        pieces - left
    }
}
