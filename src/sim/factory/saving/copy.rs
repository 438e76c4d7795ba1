//! The quick half of a save, which stalls no tick, and the slow half, which another thread can do.

use super::state::{BuildingState, FactoryState, PortState, ShipmentState, Target};
use crate::content::{Catalog, ResourceId};
use crate::sim::factory::data::*;

/// The factory at one moment: plain copies of its columns, and pages of shipments that it shares with the live one.
pub struct FactoryCopy {
    /// All but the buildings and the shipments.
    rest: FactoryState,
    rows: Vec<BuildingRow>,
    buildings: Buildings,
    ports: Ports,
    shipments: Wheel<Shipment>,
}

impl FactoryCopy {
    pub(in crate::sim) fn new(factory: &Factory, hold: &Hold) -> FactoryCopy {
        let Factory { now, network, ground, pools, ledger, history, .. } = factory;
        let accounts = (0..).map(ResourceId).zip(&ledger.0).zip(&history.goods);
        let used = accounts.filter(|((_, account), _)| **account != Default::default());
        let (rules, lanes) = (|| (0..).map(ResourceId).zip(&network.limits), &network.lanes);
        let traffic = lanes.by_tile.iter().map(|(tile, mast)| (*tile, lanes.traffic[*mast]));
        let rest = FactoryState {
            limits: rules().filter_map(|(resource, rule)| Some((resource, rule.chosen?))).collect(),
            ordered: rules().map(|(resource, rule)| (resource, rule.for_order)).filter(|it| it.1 > 0).collect(),
            traffic: traffic.filter(|(_, traffic)| *traffic != Traffic::default()).collect(),
            carried: lanes.carried,
            towers: network.heights.towers.iter().map(|(chunk, it)| (*chunk, Vec::from_iter(it.clone()))).collect(),
            now: *now,
            buildings: Vec::new(),
            shipments: Vec::new(),
            hold: hold.goods().collect(),
            rubble: ground.rubble.iter().map(|(tile, heaps)| (*tile, heaps.clone())).collect(),
            marks: ground.marks.iter().copied().collect(),
            gaps: network.gaps.iter().copied().collect(),
            hoops: network.hoops.iter().map(|(chunk, hoop)| (*chunk, *hoop)).collect(),
            pools: [0, 1].map(|nth| (pools[nth], history.pools[nth].clone())),
            points: factory.points,
            accounts: used.map(|((resource, account), series)| (resource, *account, series.clone())).collect(),
        };
        let (rows, shipments) = (factory.index.rows().collect(), factory.shipments.wheel.share());
        FactoryCopy { rest, rows, buildings: factory.buildings.clone(), ports: network.ports.clone(), shipments }
    }

    pub(in crate::sim) fn into_state(self, catalog: &Catalog) -> FactoryState {
        let FactoryCopy { rest: mut state, mut rows, buildings, ports, shipments } = self;
        let port_state = |port: PortRow| {
            let (spec, Stock { held, wanted_until, .. }) = (&ports.spec[port], ports.stock[port]);
            let state = PortState { held, wanted_until, outbound: ports.outbound[port], inbound: ports.inbound[port] };
            (state != PortState::default()).then_some((spec.resource, spec.role, state))
        };
        let mut owners = Column::default();
        rows.sort_unstable_by_key(|row| buildings.info[*row].id);
        for row in rows {
            let BuildingInfo { id, prefab, tile, level, planned, status, turns, .. } = buildings.info[row];
            let (settings, def) = (buildings.settings(row), catalog[prefab].building.as_ref());
            buildings.ports(row).for_each(|port| owners.set(port, id));
            state.buildings.push(BuildingState {
                id,
                tile,
                plan: Plan {
                    prefab,
                    level: planned,
                    settings: BuildingSettings { recipe: 0, ..settings.clone() },
                    turns,
                },
                alternative: def.and_then(|def| settings.alternative(def)).map(str::to_owned),
                level,
                status,
                work: buildings.work[row],
                ports: buildings.ports(row).filter_map(port_state).collect(),
            });
        }
        for (lands, shipment) in shipments.iter(state.now) {
            let Flight { from, to, launched, amount, ticks, resource, way } = shipment.flight(&ports, lands);
            let (port, spec) = (shipment.target, &ports.spec[shipment.target]);
            let is_gone = ports.stock[port].closed;
            let target = if is_gone { Target::Gone(spec.is_players) } else { Target::Port(owners[port], spec.role) };
            let ends = [from, to].map(|spot| (spot.x, spot.y, spot.z));
            let (haul, way) = (way == Way::Haul, Some(way).filter(|way| !matches!(way, Way::Direct | Way::Haul)));
            state.shipments.push(ShipmentState(resource, amount, ends, launched, ticks, haul, target, way));
        }
        state
    }
}
