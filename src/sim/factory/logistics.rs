//! Pulling goods: how much a building calls for, and who is served when there is too little.
//!
//! A port that goes short leaves a claim on all its sources. Whoever is better off than a source's claimant may take
//! only what that source holds beyond a reserve for each such claimant. That shares scarce goods evenly, and wastes none.

use super::design::{goods, over};
use super::network::{BinId, Calls, Network, Stock};
use super::routes::{Route, Seeker};
use super::site::{Port, Role, Site};
use super::{BEAT_TICKS, BuildingInfo, Priority, Settings};
use crate::content::LogisticsTuning;
use crate::math::{TICKS_PER_SECOND, Tick, Ticks};
use crate::sim::Spot;

/// For this long after a building has come to a source, stores leave that source its reserve.
const WANTED_TICKS: Ticks = 3 * TICKS_PER_SECOND;

/// A building at work calls for a haul this often at most.
const HAUL_TICKS: Ticks = 4 * BEAT_TICKS;

/// A store answers one call with this many hauls at most. Beyond that, each carries more.
const MOST_HAULS: u32 = 256;

/// `Supply::intake` gains this for each good, and loses one part in that many on each beat.
const INTAKE_PER_GOOD: u32 = 1024;
const INTAKE_FADES: u32 = 48;

/// Intakes that differ by less than one part in this many count as equal.
const TOLERANCE: u32 = 16;

/// Ghosts' needs are below this, and so come before those of buildings at work.
const AT_WORK: u32 = 1 << 31;

/// How badly a port needs goods.
#[derive(Clone, Copy)]
struct Need {
    priority: usize,
    /// Within a priority: the lower, the worse.
    claims: u32,
    /// It counts as the equal of a claim down to this.
    matches: u32,
    surplus_only: bool,
}

impl Need {
    fn of(port: &Port, info: &BuildingInfo, priority: Priority) -> Need {
        let (claims, slack) = match port.role {
            // Ghosts are finished one by one, oldest first, since half a building is no use.
            Role::Cost => (info.id.0.min((AT_WORK - 1).into()) as u32, 0),
            _ => (AT_WORK.saturating_add(port.supply.intake), port.supply.intake / TOLERANCE),
        };
        let surplus_only = port.role == Role::Store && priority != Priority::High;
        Need { priority: priority as usize, claims, matches: claims - slack, surplus_only }
    }

    /// How many reserves it must leave a source.
    fn deference(self, stock: &Stock, calls: &Calls, now: Tick) -> u32 {
        if self.surplus_only {
            let is_wanted = stock.wanted_until > now || calls.claims.iter().any(|(_, until)| *until >= now);
            return if is_wanted { calls.claims.len() as u32 } else { 0 };
        }
        let higher = calls.claims[..self.priority].iter().filter(|(_, until)| *until >= now).count() as u32;
        let (claim, until) = calls.claims[self.priority];
        higher + u32::from(until >= now && claim < self.matches)
    }
}

impl Network {
    /// Takes out as much as this need may have, up to `wanted`, in loads of `load` goods to a dot.
    fn give(&mut self, source: BinId, now: Tick, need: Need, wanted: u32, load: u32) -> u32 {
        let (bin, stock) = (&mut self.bins[source], &mut self.stocks[source]);
        let deference = need.deference(stock, &bin.calls, now);
        let spare = stock.held.saturating_sub(bin.reserve * deference);
        let launcher = if deference > 0 { bin.launches } else { bin.launches * 2 };
        let given = wanted.min(spare).min(launcher.saturating_sub(bin.calls.spent).saturating_mul(load));
        stock.held -= given;
        bin.calls.spent += if load == 1 { given } else { given.div_ceil(load) };
        given
    }

    fn claim(&mut self, source: BinId, now: Tick, need: Need, lasts: Ticks) {
        let (claim, until) = &mut self.bins[source].calls.claims[need.priority];
        // Which way it goes is a toss-up, so a branch here would cost more than all the rest.
        let takes_over = (*until <= now) | (need.claims <= *claim);
        (*claim, *until) = std::hint::select_unpredictable(takes_over, (need.claims, now + lasts), (*claim, *until));
    }
}

/// One port's call for goods.
struct Call<'a> {
    now: Tick,
    tuning: &'a LogisticsTuning,
    info: &'a BuildingInfo,
    settings: &'a Settings,
    need: Need,
    /// Goods times tiles.
    carried: u64,
}

impl Network {
    /// Lets a building's launchers catch up, and calls for what it is short of. Returns what its inputs cost to
    /// carry, in goods times tiles.
    pub fn pull(&mut self, now: Tick, tuning: &LogisticsTuning, site: &mut Site) -> u64 {
        let is_building = site.info.level < site.info.planned;
        let can_build = is_building && now >= site.work.ruined_until && self.can_get_cost(tuning, site);
        let Site { info, settings, ports, rates, .. } = site;
        let mut carried = 0;
        for port in ports {
            if port.role.offers() {
                let bin = &mut self.bins[port.bin];
                bin.calls.spent = bin.calls.spent.saturating_sub(bin.launches);
            }
            let waits = if port.role == Role::Cost { !can_build } else { settings.stopped };
            if port.role == Role::Output || waits {
                continue;
            }
            port.supply.intake -= port.supply.intake.div_ceil(INTAKE_FADES);
            if rates.is_ordered {
                // A beacon cannot wait for a haul when its nearer sources run dry, so it is ready for the longest.
                let seeker = Seeker::new(port, info.tile, settings);
                self.refresh_routes(tuning, seeker, &mut port.routes);
                port.supply.lead = port.supply.lead.max(self.longest_haul(tuning, seeker));
            }
            // By Little's law, a steady stream has its rate times its flight time in the air.
            let enough = port.quota.keeps + goods(over(port.quota.usage, port.supply.lead.into()));
            let short = enough.saturating_sub(self.stocks[port.bin].expected());
            if short > 0 {
                let need = Need::of(port, info, settings.priority);
                let mut call = Call { now, tuning, info, settings, need, carried: 0 };
                self.fill(&mut call, port, short);
                carried += if port.role == Role::Input { call.carried } else { 0 };
            }
        }
        carried
    }

    /// How long the furthest store that has some would take to answer a call.
    fn longest_haul(&self, tuning: &LogisticsTuning, seeker: Seeker) -> u16 {
        let furthest = self.far_stocked_stores(seeker).pop();
        furthest
            .map_or(0, |(tile, source)| Route::new(tuning, source, [tile, seeker.tile], true).ticks + HAUL_TICKS as u16)
    }

    /// A ghost that cannot be finished takes nothing, or it might hold the goods for the very building that it waits on.
    fn can_get_cost(&mut self, tuning: &LogisticsTuning, site: &mut Site) -> bool {
        site.ports.iter_mut().filter(|port| port.role == Role::Cost).all(|port| {
            let seeker = Seeker::new(port, site.info.tile, &site.settings);
            self.refresh_routes(tuning, seeker, &mut port.routes);
            self.stocks[port.bin].expected() >= port.quota.each || self.has_source(seeker, &port.routes)
        })
    }

    fn fill(&mut self, call: &mut Call, port: &mut Port, short: u32) {
        let seeker = Seeker::new(port, call.info.tile, call.settings);
        self.refresh_routes(call.tuning, seeker, &mut port.routes);
        let asked = short.min(port.quota.pulls);
        let (mut wanted, mut longest) = (asked, 0);
        let wanted_until = if call.need.surplus_only { Tick(0) } else { call.now + WANTED_TICKS };
        for route in &port.routes {
            let stock = &mut self.stocks[route.source];
            stock.wanted_until = stock.wanted_until.max(wanted_until);
            if stock.held == 0 {
                continue;
            }
            let given = self.give(route.source, call.now, call.need, wanted, 1);
            if given > 0 {
                self.launch(call.now, self.bins[route.source].top, port.bin, port.resource, given, route.ticks, false);
                call.carried += u64::from(given) * u64::from(route.tiles);
                (wanted, longest) = (wanted - given, route.ticks + BEAT_TICKS as u16);
                if wanted == 0 {
                    break;
                }
            }
        }
        let mut sent = asked - wanted;
        if wanted > 0 && !call.need.surplus_only {
            port.routes.iter().for_each(|route| self.claim(route.source, call.now, call.need, BEAT_TICKS));
            let beat = call.now.0 / BEAT_TICKS + (call.info.id.0 / u64::from(BEAT_TICKS)) as u8 as u32;
            let is_due = port.role == Role::Input && beat.is_multiple_of(HAUL_TICKS / BEAT_TICKS);
            if is_due || port.role == Role::Cost {
                let (hauled, ticks) = self.haul(call, seeker, short - sent);
                (sent, longest) = (sent + hauled, longest.max(ticks));
            }
        }
        if sent > 0 {
            port.supply.intake = port.supply.intake.saturating_add(sent.saturating_mul(INTAKE_PER_GOOD));
            // It forgets a long flight slowly, since the far source may be needed again on the next beat.
            port.supply.lead = longest.max(port.supply.lead.saturating_sub(4));
        }
    }

    /// Fetches goods from distant stores. Returns how many, and how long until a further haul could land.
    fn haul(&mut self, call: &mut Call, seeker: Seeker, short: u32) -> (u32, u16) {
        let (mut wanted, mut longest) = (short, 0);
        for (tile, source) in self.far_stocked_stores(seeker) {
            let route = Route::new(call.tuning, source, [tile, seeker.tile], true);
            let mut given = self.give(source, call.now, call.need, wanted, call.tuning.haul_load);
            call.carried += (given as f32 * f32::from(route.tiles) * call.tuning.haul_fuel).ceil() as u64;
            wanted -= given;
            let full_load = call.tuning.haul_load.max(given.div_ceil(MOST_HAULS));
            while given > 0 {
                let load = given.min(full_load);
                self.launch(call.now, self.bins[source].top, seeker.bin, seeker.resource, load, route.ticks, true);
                (given, longest) = (given - load, route.ticks + HAUL_TICKS as u16);
            }
            if wanted == 0 {
                break;
            }
        }
        if wanted > 0 {
            let stores = self.far_stores(seeker);
            stores.into_iter().for_each(|(_, source)| self.claim(source, call.now, call.need, HAUL_TICKS));
        }
        (short - wanted, longest)
    }

    /// Sends a ghost or an upgrade what the hold has of its cost.
    pub fn supply_from_hold(&mut self, now: Tick, tuning: &LogisticsTuning, site: &Site, hold: &mut [u32], from: Spot) {
        for port in site.ports_for(Role::Cost) {
            let in_hold = &mut hold[port.resource.index()];
            let given = port.quota.each.saturating_sub(self.stocks[port.bin].expected()).min(*in_hold);
            *in_hold -= given;
            self.send(now, tuning, from, port.bin, port.resource, given);
        }
    }
}
