//! What keeps a lit beacon from its next level of upkeep.

use super::{ChainStep, rates};
use crate::sim::{ChainLink, Makers, PortInfo, PortRole, Shortage, UpkeepView};
use crate::ui::prelude::*;

/// A level this near to a whole one counts as that.
const LEVEL_SLACK: f32 = 0.05;

/// Under this share of the level that its machines allow, they are not what holds a beacon back.
const MACHINE_BOUND_SHARE: f32 = 0.8;

pub struct UpkeepReport {
    pub tile: Tile,
    /// The whole level to aim for.
    pub next: f32,
    pub limit: UpkeepLimit,
}

pub enum UpkeepLimit {
    TopLevel,
    /// The machines of this link could not make enough, for this beacon and the others.
    Machines(ChainStep),
    /// Less of this reaches it than they could make.
    Delivery(ResourceId),
    /// It has what it needs, and its level is set once a minute.
    Rising,
}

impl UpkeepReport {
    pub fn new(sim: &Sim, makers: &Makers, upkeep: &UpkeepView) -> UpkeepReport {
        let next = ((upkeep.level + LEVEL_SLACK).floor() + 1.0).min(upkeep.top);
        let level_of = |it: &UpkeepView| if it.tile == upkeep.tile { next } else { it.level };
        let together = makers.chain(sim.upkeeps().flat_map(|it| rates(&it.sector.upkeep, level_of(&it))));
        let own = makers.chain(rates(&upkeep.sector.upkeep, next));
        let is_own = |link: &&ChainLink| own.iter().any(|it| it.resource == link.resource);
        let made = together.iter().filter(is_own).filter(|link| link.maker.is_some());
        let slowest = made.min_by(|a, b| a.capacity_share().total_cmp(&b.capacity_share()));
        let scarcest = scarcest(sim, upkeep.tile);
        let is_scarcer_than = |link: &ChainLink, resource| {
            let goes_into_it = || makers.chain([(resource, 1.0)]).iter().any(|it| it.resource == link.resource);
            upkeep.level < next * link.capacity_share() * MACHINE_BOUND_SHARE
                && (is_held_up(sim, upkeep.tile, resource) || !goes_into_it())
        };
        let limit = match slowest.filter(|link| link.capacity_share() < 1.0) {
            _ if upkeep.level + LEVEL_SLACK >= upkeep.top => UpkeepLimit::TopLevel,
            Some(link) if let Some(it) = scarcest.filter(|it| is_scarcer_than(link, *it)) => UpkeepLimit::Delivery(it),
            Some(link) => UpkeepLimit::Machines(ChainStep::new(sim, link)),
            None => scarcest.map_or(UpkeepLimit::Rising, UpkeepLimit::Delivery),
        };
        UpkeepReport { tile: upkeep.tile, next, limit }
    }
}

/// A source has the goods, but cannot get them to the beacon fast enough.
fn is_held_up(sim: &Sim, beacon: Tile, resource: ResourceId) -> bool {
    let why = sim.factory().shortage(sim.tuning(), beacon, resource, PortRole::Input);
    why.is_some_and(Shortage::is_in_delivery)
}

/// The input that a beacon has least of, if that is under half of what it keeps.
fn scarcest(sim: &Sim, beacon: Tile) -> Option<ResourceId> {
    let share = |port: &PortInfo| port.held as f32 / port.capacity.max(1) as f32;
    let ports = sim.factory().inspect(sim.tuning(), beacon)?.ports.into_iter();
    let low = ports.filter(|port| port.role == PortRole::Input && share(port) < 0.5);
    low.min_by(|a, b| share(a).total_cmp(&share(b))).map(|port| port.resource)
}

/// The light that a beacon is giving a minute.
pub fn light_rate(upkeep: &UpkeepView) -> f32 {
    if upkeep.yielded < upkeep.cap { upkeep.level * upkeep.sector.light as f32 } else { 0.0 }
}
