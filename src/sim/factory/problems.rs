//! What needs the player. A building that is only full, stopped or held by its condition does not.

use super::data::*;
use super::lane_routes::LinkFault;
use crate::content::{ResourceId, Tuning};
use crate::sim::Id;

/// A stock counts as at its limit within one part in this many of it, since what uses it keeps it just under.
const LIMIT_SLACK: u64 = 20;

/// Most urgent first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Problem {
    Ruined,
    BrokenLink,
    /// A reclaimer has cleared all that is in its reach.
    NoRubble,
    /// It does under half of its work, for want of this.
    Starved(ResourceId),
    /// Nothing takes this product, so it cannot make another that is wanted.
    Blocked(ResourceId),
    Overheated,
    FullLink,
    /// Its next floor costs this, and none is coming or in linked stock.
    Unpaid(ResourceId),
}

impl Factory {
    /// Reads every building, in no set order.
    pub fn problems<'a>(&'a self, tuning: &'a Tuning) -> impl Iterator<Item = (BuildingInfo, Problem)> {
        self.index.rows().filter_map(|row| self.problem_of(tuning, row).map(|it| (self.buildings.info[row], it)))
    }

    pub fn problem(&self, tuning: &Tuning, id: Id) -> Option<Problem> {
        self.problem_of(tuning, self.row(id)?)
    }

    /// Stores take no more of it, because of its "make until".
    pub fn is_at_limit(&self, resource: ResourceId) -> bool {
        let stock = self.network.ports.in_stores[resource.index()];
        self.network.limits[resource.index()].room(stock) <= stock / LIMIT_SLACK
    }

    fn problem_of(&self, tuning: &Tuning, row: BuildingRow) -> Option<Problem> {
        let buildings = &self.buildings;
        let (info, rates) = (&buildings.info[row], &buildings.rates[row]);
        let is_hot = || rates.craft_micros > 0 && buildings.climate[row].heat > rates.heat_limit as i32;
        let running = match info.status {
            _ if !rates.is_players => return None,
            _ if self.now < buildings.work[row].ruined_until => return Some(Problem::Ruined),
            Status::Ghost | Status::Stopped | Status::Held => None,
            _ if rates.is_mast => self.link_problem(tuning, row),
            _ => {
                self.flow_problem(row).or_else(|| (is_hot() && buildings.is_active(row)).then_some(Problem::Overheated))
            }
        };
        running.or_else(|| self.unpaid_cost(row).map(Problem::Unpaid))
    }

    fn flow_problem(&self, row: BuildingRow) -> Option<Problem> {
        let (work, ports) = (&self.buildings.work[row], &self.network.ports);
        let hindrance = match self.buildings.info[row].status {
            status if work.idle >= STALL_TICKS => status,
            _ => work.bottleneck.filter(|_| work.has_worked && work.utilisation < FIXED_ONE / 2)?,
        };
        match hindrance {
            Status::Lacks(resource) => {
                let port = self.port(row, resource, PortRole::Input)?;
                let (spec, stock) = (&ports.spec[port], ports.stock[port]);
                let is_starting = !work.has_worked && stock.expected() >= spec.batch;
                (stock.held < spec.batch.max(spec.capacity / 2) && !is_starting).then_some(Problem::Starved(resource))
            }
            Status::NoRubble => (self.buildings.info[row].status == hindrance).then_some(Problem::NoRubble),
            Status::Full(resource) => {
                let is_wanted = |port: PortRow| {
                    let spec = &ports.spec[port];
                    spec.role == PortRole::Output && spec.resource != resource && ports.stock[port].held < spec.batch
                };
                self.buildings.ports(row).any(is_wanted).then_some(Problem::Blocked(resource))
            }
            _ => None,
        }
    }

    fn link_problem(&self, tuning: &Tuning, row: BuildingRow) -> Option<Problem> {
        let target = self.buildings.settings(row).link?;
        match self.mast_on(&tuning.logistics, self.buildings.info[row].tile)?.link {
            Ok(link) => link.is_full().then_some(Problem::FullLink),
            Err(LinkFault::NoMast) if self.building_on(target).is_some_and(|it| it.level == 0) => None,
            Err(_) => Some(Problem::BrokenLink),
        }
    }

    fn unpaid_cost(&self, row: BuildingRow) -> Option<ResourceId> {
        let (network, ports) = (&self.network, &self.network.ports);
        if !self.buildings.is_under_construction(row, self.now) {
            return None;
        }
        let is_unpaid = |port: &PortRow| {
            let (spec, stock) = (&ports.spec[*port], ports.stock[*port]);
            let stores = || network.player_stores(spec.resource, network.linked(self.buildings.info[row].tile));
            let is_in_stock =
                || ports.in_stores[spec.resource.index()] > 0 && stores().any(|(_, it)| ports.stock[it].held > 0);
            spec.role == PortRole::Cost && stock.held < spec.batch && stock.incoming == 0 && !is_in_stock()
        };
        self.buildings.ports(row).find(is_unpaid).map(|port| ports.spec[port].resource)
    }
}
