//! All that there is to know about one building, for its panel.

use super::network::BinId;
use super::routes::Seeker;
use super::site::Port;
use super::{BEAT_TICKS, BuildingInfo, Factory, JOULES_PER_KILOJOULE, Role, Settings, Status};
use crate::content::{ResourceId, Tuning};
use crate::sim::Tile;

pub struct Inspection<'a> {
    pub info: BuildingInfo,
    pub settings: &'a Settings,
    pub flows: Vec<Flow>,
    /// Turns of its recipe a second, if nothing but power and fuel held it back.
    pub turns_a_second: f32,
    /// The share of that which it has done lately, and what last held it back.
    pub pace: f32,
    pub hindrance: Option<Status>,
    /// The working neighbours of its kind.
    pub helpers: u32,
    /// The share of its speed that power and fuel allow it.
    pub supplied: f32,
    /// It is power, more than fuel, that it has too little of.
    pub lacks_power: bool,
    /// What it draws while it works.
    pub kilowatts: f64,
    /// It was destroyed, and is waiting for the dust to settle and the fires to go out.
    pub is_ruin: bool,
}

pub struct Flow {
    pub resource: ResourceId,
    pub role: Role,
    /// Goods for one turn, one shot or one floor.
    pub each: u32,
    pub held: u32,
    pub incoming: u32,
    /// What it keeps in hand, or has room for.
    pub keeps: u32,
}

/// Why a building has too little of something.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortage {
    OnItsWay,
    /// A source has it, but is launching all that it can.
    LauncherBusy,
    /// Its pinned source is gone, out of reach, or does not offer it.
    PinIsDead,
    PinIsEmpty,
    /// Nothing in reach makes it, and no store that it may use has any.
    NoSource,
    /// What makes it has none to spare.
    SourcesEmpty,
}

impl Factory {
    pub fn inspect(&self, tuning: &Tuning, tile: Tile) -> Option<Inspection<'_>> {
        let site = self.site_on(tile)?;
        let helpers = site.neighbours.iter().filter(|slot| self.working.get(**slot as usize) == Some(&true)).count();
        let supplied = self.supplied(&tuning.factory, site.info.id);
        let gain = (site.rates.gain + site.rates.help * helpers as u64) as f32 / crate::math::seconds(BEAT_TICKS);
        let flow = |port: &Port| Flow {
            resource: port.resource,
            role: port.role,
            each: port.quota.each,
            held: self.network.stocks[port.bin].held,
            incoming: self.network.stocks[port.bin].incoming,
            keeps: port.quota.keeps,
        };
        Some(Inspection {
            info: site.info,
            settings: &site.settings,
            flows: site.ports.iter().map(flow).collect(),
            turns_a_second: if site.rates.turn > 0 { gain * supplied / site.rates.turn as f32 } else { 0.0 },
            pace: self.pace(site.info.id),
            hindrance: site.work.hindrance,
            helpers: helpers as u32,
            supplied,
            lacks_power: site.rates.draws > 0 && (!site.rates.needs_fuel || self.power().met() <= self.fuel().met()),
            kilowatts: site.rates.draws as f64
                / JOULES_PER_KILOJOULE as f64
                / f64::from(crate::math::seconds(BEAT_TICKS)),
            is_ruin: self.now < site.work.ruined_until,
        })
    }

    pub fn shortage(&self, tuning: &Tuning, tile: Tile, resource: ResourceId, role: Role) -> Option<Shortage> {
        let site = self.site_on(tile)?;
        let (network, port) = (&self.network, site.port(resource, role)?);
        let seeker = Seeker::new(port, tile, &site.settings);
        let routes = network.find_routes(&tuning.logistics, seeker);
        let far = network.far_stores(seeker).into_iter().map(|(_, id)| id);
        let sources: Vec<_> = routes.iter().map(|route| route.source).chain(far).collect();
        let is_busy = |id: &BinId| {
            let bin = &network.bins[*id];
            role == Role::Input && network.stocks[*id].held > bin.launches && bin.calls.spent >= bin.launches
        };
        Some(match seeker.pin() {
            _ if sources.iter().any(is_busy) => Shortage::LauncherBusy,
            _ if network.stocks[port.bin].incoming > 0 => Shortage::OnItsWay,
            Some(_) if sources.is_empty() => Shortage::PinIsDead,
            Some(_) => Shortage::PinIsEmpty,
            None if !network.has_source(seeker, &routes) => Shortage::NoSource,
            None => Shortage::SourcesEmpty,
        })
    }

    /// Whether the building on `source` could be pinned as a source for the one on `target`.
    pub fn can_supply(&self, source: Tile, target: Tile, resource: ResourceId) -> bool {
        let ports = self.site_on(source).into_iter().flat_map(|site| &site.ports);
        let mut offers = ports.filter(|port| port.resource == resource && port.role.offers());
        let Some(bin) = offers.next().map(|port| &self.network.bins[port.bin]) else { return false };
        let reaches = bin.is_store || source.is_within(bin.reach, target);
        bin.is_players && reaches && source != target && self.network.linked(target).contains(&source.x)
    }
}
