//! The factory at one moment, sharing all that it can with the live one, so that a save stalls no tick.

use super::FactoryState;
use super::shipments::Shipment;
use super::site::Site;
use super::state::{BuildingState, PortState, Target};
use super::wheel::Bucket;
use super::{Factory, Plan, Settings};
use crate::content::Catalog;
use crate::math::Tick;
use std::sync::Arc;

pub struct FrozenFactory {
    /// All but the buildings and the shipments.
    rest: FactoryState,
    sites: Vec<Option<Arc<Site>>>,
    bins: Vec<FrozenBin>,
    /// Soonest first.
    shipments: Vec<Bucket<Shipment>>,
}

struct FrozenBin {
    held: u32,
    wanted_until: Tick,
    calls: super::network::Calls,
    is_players: bool,
}

impl Factory {
    pub(in crate::sim) fn freeze(&self) -> FrozenFactory {
        let bins = self.network.bins.iter().zip(self.network.stocks.iter()).map(|(bin, stock)| FrozenBin {
            held: stock.held,
            wanted_until: stock.wanted_until,
            calls: bin.calls,
            is_players: bin.is_players,
        });
        FrozenFactory {
            rest: self.state_of_the_rest(),
            sites: self.sites.clone(),
            bins: bins.collect(),
            shipments: self.network.shipments.buckets_from(self.now).cloned().collect(),
        }
    }
}

impl FrozenFactory {
    pub(in crate::sim) fn into_state(self, catalog: &Catalog) -> FactoryState {
        let FrozenFactory { rest: mut state, sites, bins, shipments } = self;
        let mut owners = vec![None; bins.len()];
        // Each is let go of at once, since the live factory must copy what it still shares.
        for site in sites.into_iter().flatten() {
            site.ports.iter().for_each(|port| owners[port.bin.index()] = Some(Target::Port(site.info.id, port.role)));
            state.buildings.push(state_of(catalog, &site, &bins));
        }
        state.buildings.sort_unstable_by_key(|building| building.id);
        for Shipment { flight, target } in shipments.iter().flat_map(Bucket::iter) {
            let gone = || Target::Gone(bins[target.index()].is_players);
            state.shipments.push((flight, owners[target.index()].unwrap_or_else(gone)).into());
        }
        state
    }
}

fn state_of(catalog: &Catalog, Site { info, work, ports, settings, .. }: &Site, bins: &[FrozenBin]) -> BuildingState {
    let design = catalog[info.prefab].building.as_ref();
    let ports = ports.iter().map(|port| {
        let FrozenBin { held, wanted_until, calls, .. } = bins[port.bin.index()];
        (port.resource, port.role, PortState { held, wanted_until, calls, supply: port.supply })
    });
    BuildingState {
        id: info.id,
        tile: info.tile,
        plan: Plan { prefab: info.prefab, level: info.planned, settings: Settings { recipe: 0, ..settings.clone() } },
        alternative: design.and_then(|design| settings.alternative(design)).map(str::to_owned),
        level: info.level,
        status: info.status,
        work: *work,
        ports: ports.filter(|(.., state)| *state != PortState::default()).collect(),
    }
}
