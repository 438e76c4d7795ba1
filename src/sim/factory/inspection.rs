//! What the interface is told about one building.

use super::climate::{HEAT_PER_DEGREE, PERMILLE, climate_at, climate_factors, micros_per_update};
use super::data::*;
use super::routes::{SourceQuery, far_stores, find_routes, has_source};
use crate::content::{FactoryTuning, LogisticsTuning, ResourceId, Tuning};
use crate::math::seconds;
use crate::sim::{Footprint, Id, Tile};

pub struct Inspection<'a> {
    pub info: BuildingInfo,
    pub settings: &'a BuildingSettings,
    pub ports: Vec<PortInfo>,
    /// If nothing but power and fuel held it back.
    pub crafts_per_second: f32,
    /// The share of that which it has done lately, and what last held it back.
    pub utilisation: f32,
    pub bottleneck: Option<Status>,
    /// Of its own kind.
    pub working_neighbours: u32,
    /// The share of its speed that power and fuel allow it.
    pub speed_share: f32,
    /// It is power, more than fuel, that it has too little of.
    pub lacks_power: bool,
    /// What it draws while it works.
    pub kilowatts: f64,
    /// It was destroyed, and may not rebuild yet.
    pub is_ruin: bool,
    pub heat: Heat,
}

/// What the buildings round one do to it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Heat {
    /// In degrees, never under 0. It slows above its limit.
    pub degrees: f32,
    pub limit: f32,
    /// What its speed is multiplied by: for heat, and for boosters.
    pub factor: f32,
    pub boost: f32,
}

impl Heat {
    pub fn is_over(&self) -> bool {
        self.degrees > self.limit
    }
}

pub struct PortInfo {
    pub resource: ResourceId,
    pub role: PortRole,
    /// Goods for one craft, one shot or one floor.
    pub batch: u32,
    pub held: u32,
    pub incoming: u32,
    /// What it keeps in hand, or has room for.
    pub capacity: u32,
    /// The most goods that it has in the air, if it sends any.
    pub in_air: u32,
}

/// Why a building has too little of something.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortage {
    OnItsWay,
    /// A source has it, but is launching all that it can.
    LauncherBusy,
    /// A source has it, but its dots take so long that it has all that it can in the air.
    TooFar,
    /// The same, because they must arc over a tower or a tall building.
    Blocked,
    /// A source has it, but the lane from there is full or stopped.
    LaneFull,
    /// Stores have it, but keep it back for building.
    KeptBack,
    /// Its pinned source is gone, out of reach, or does not offer it.
    PinIsDead,
    PinIsEmpty,
    /// Nothing in reach makes it, and no store that it may use has any.
    NoSource,
    /// What makes it has none to spare.
    SourcesEmpty,
}

impl Shortage {
    /// It is the way from the source that is at fault, and not how much the source has.
    pub fn is_in_delivery(self) -> bool {
        use Shortage::{Blocked, LaneFull, LauncherBusy, PinIsDead, TooFar};
        matches!(self, LauncherBusy | TooFar | Blocked | LaneFull | PinIsDead)
    }
}

impl Factory {
    pub fn inspect(&self, tuning: &Tuning, tile: Tile) -> Option<Inspection<'_>> {
        let (row, buildings, ports) = (self.row_on(tile)?, &self.buildings, &self.network.ports);
        let (info, rates) = (buildings.info[row], &buildings.rates[row]);
        let speed_share = self.speed_share(&tuning.factory, info.id);
        let micros = micros_per_update(buildings, &tuning.factory, row) as f32 / seconds(UPDATE_TICKS);
        let craft_micros = rates.craft_micros as f32;
        let port_info = |port| {
            let (PortSpec { resource, role, batch, capacity, airtime, .. }, stock) =
                (ports.spec[port], ports.stock[port]);
            let in_air = airtime / UPDATE_TICKS;
            PortInfo { resource, role, batch, held: stock.held, incoming: stock.incoming, capacity, in_air }
        };
        let is_power_shorter = self.power().satisfaction() <= self.fuel().satisfaction();
        Some(Inspection {
            info,
            settings: buildings.settings(row),
            ports: buildings.ports(row).map(port_info).collect(),
            crafts_per_second: if craft_micros > 0.0 { micros * speed_share / craft_micros } else { 0.0 },
            utilisation: self.utilisation(info.id),
            bottleneck: buildings.work[row].bottleneck,
            working_neighbours: buildings.working_neighbours(row) as u32,
            speed_share,
            lacks_power: rates.power_draw > 0 && (!rates.needs_fuel || is_power_shorter),
            kilowatts: rates.power_draw as f64 / JOULES_PER_KILOJOULE as f64 / f64::from(seconds(UPDATE_TICKS)),
            is_ruin: self.now < buildings.work[row].ruined_until,
            heat: self.heat_of(&tuning.factory, row),
        })
    }

    fn heat_of(&self, tuning: &FactoryTuning, row: BuildingRow) -> Heat {
        let (rates, climate) = (&self.buildings.rates[row], self.buildings.climate[row]);
        let [factor, boost] = climate_factors(tuning, rates, climate).map(|it| it as f32 / PERMILLE as f32);
        let [degrees, limit] =
            [climate.heat.max(0), rates.heat_limit as i32].map(|it| it as f32 / HEAT_PER_DEGREE as f32);
        Heat { degrees, limit, factor, boost }
    }

    /// `None` for a building with no recipe, which heat does nothing to.
    pub fn heat(&self, tuning: &FactoryTuning, id: Id) -> Option<Heat> {
        self.row(id).filter(|row| self.buildings.rates[*row].craft_micros > 0).map(|row| self.heat_of(tuning, row))
    }

    /// The degrees that a new building would find there. It is under 0 where coolers have room to spare.
    pub fn degrees_at(&self, footprint: Footprint) -> f32 {
        climate_at(self, footprint, self.row_on(footprint.anchor())).heat as f32 / HEAT_PER_DEGREE as f32
    }

    /// What a building does lately, as a share of what its floors would do on plain ground with all that they need.
    pub fn pace(&self, tuning: &FactoryTuning, id: Id) -> f32 {
        let heat = self.heat(tuning, id).map_or(1.0, |heat| heat.factor * heat.boost);
        self.utilisation(id) * self.speed_share(tuning, id) * heat
    }

    pub fn shortage(&self, tuning: &Tuning, tile: Tile, resource: ResourceId, role: PortRole) -> Option<Shortage> {
        let (row, network, ports) = (self.row_on(tile)?, &self.network, &self.network.ports);
        let (port, tile) = (self.port(row, resource, role)?, self.buildings.info[row].tile);
        let query = SourceQuery::new(ports, port, tile, self.buildings.settings(row));
        let routes = find_routes(network, &tuning.logistics, query);
        let haul = |(_, source): (Tile, PortRow)| Route { source, ticks: 0, way: Way::Haul, entry: None, links: 0 };
        let ways = Vec::from_iter(routes.iter().copied().chain(far_stores(network, query).into_iter().map(haul)));
        let is_all_kept = ports.in_stores[resource.index()] <= self.limits(resource).keep_back.into();
        let hindrance = |route: &Route| {
            let (spec, outbound) = (&ports.spec[route.source], &ports.outbound[route.source]);
            let is_lane_full = |entry| {
                let mut links = network.lanes.links_from(entry).take(route.links.into());
                links.any(|(mast, _)| {
                    network.lanes.traffic[mast].is_closed || self.is_link_full(&tuning.logistics, mast)
                })
            };
            match ports.stock[route.source].held {
                0 => None,
                _ if spec.is_stock() && is_all_kept && !self.buildings.rates[row].takes_kept => {
                    Some(Shortage::KeptBack)
                }
                held if held <= spec.reserve.min(spec.launches) => None,
                _ if route.entry.is_some_and(is_lane_full) => Some(Shortage::LaneFull),
                _ if outbound.dots_ahead >= spec.launches => Some(Shortage::LauncherBusy),
                _ if outbound.airtime_ahead < spec.airtime / 2 => None,
                _ if matches!(route.way, Way::Over(_)) => Some(Shortage::Blocked),
                _ => Some(Shortage::TooFar),
            }
        };
        let hindrance = ways.iter().filter(|_| role == PortRole::Input).filter_map(hindrance);
        let hindrance = hindrance.min_by_key(|it| *it == Shortage::KeptBack);
        let unpaid = ports.spec[port].batch.saturating_sub(ports.stock[port].held);
        Some(hindrance.unwrap_or_else(|| match query.pin {
            // While the game is paused, nothing has been sent yet.
            _ if role == PortRole::Cost && self.stock_at(tile, resource) >= unpaid.max(1).into() => Shortage::OnItsWay,
            _ if ports.stock[port].incoming > 0 => Shortage::OnItsWay,
            Some(_) if ways.is_empty() => Shortage::PinIsDead,
            Some(_) => Shortage::PinIsEmpty,
            None if !has_source(network, query, &routes) => Shortage::NoSource,
            None => Shortage::SourcesEmpty,
        }))
    }

    /// Whether a building's dots of a product take so long that it has all that it can in the air.
    pub fn is_air_full(&self, id: Id, resource: ResourceId) -> bool {
        let (ports, port) =
            (&self.network.ports, self.row(id).and_then(|row| self.port(row, resource, PortRole::Output)));
        port.is_some_and(|port| ports.outbound[port].airtime_ahead > ports.spec[port].airtime / 2)
    }

    fn is_link_full(&self, tuning: &LogisticsTuning, mast: MastRow) -> bool {
        let view = self.mast_on(tuning, self.network.lanes.spec[mast].top.tile());
        view.is_some_and(|mast| mast.link.is_ok_and(|link| link.is_full()))
    }

    /// Whether the building on `source` could be pinned as a source for the one on `target`.
    pub fn can_supply(&self, tuning: &Tuning, [source, target]: [Tile; 2], resource: ResourceId) -> bool {
        let (Some(from), Some(to), network) = (self.row_on(source), self.row_on(target), &self.network) else {
            return false;
        };
        let offer = [PortRole::Output, PortRole::Store].into_iter().find_map(|role| self.port(from, resource, role));
        let Some(spec) = offer.map(|port| &network.ports.spec[port]) else { return false };
        let [source, target] = [from, to].map(|row| self.buildings.info[row].tile);
        let by_lane = |port| {
            let query = SourceQuery::new(&network.ports, port, target, &BuildingSettings::DEFAULT);
            find_routes(network, &tuning.logistics, query).iter().any(|route| Some(route.source) == offer)
        };
        let reaches = spec.is_store()
            || source.is_within(spec.reach_tiles, target)
            || self.port(to, resource, PortRole::Input).is_some_and(by_lane);
        spec.is_players && reaches && from != to && network.linked(target).contains(&source.x)
    }
}
