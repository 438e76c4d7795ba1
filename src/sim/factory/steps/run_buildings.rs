use crate::sim::factory::data::*;
use crate::sim::factory::production::{ProductionContext, produce};
use crate::sim::factory::{climate::update_emission, launch::launch_unrouted, logistics::request_goods};
use crate::sim::{Rules, Spot};

/// Updates the buildings that are due, by id. Each works and then requests goods before the next one does, so it
/// finds what the earlier ones have just made.
pub fn run_buildings(rules: Rules, context: &ProductionContext, factory: &mut Factory, hold: &mut Hold, hold_at: Spot) {
    let tuning = &rules.tuning.logistics;
    for nth in 0..factory.index.due(factory.now).len() {
        let row = factory.index.due(factory.now)[nth];
        let (level, tile) = (factory.buildings.info[row].level, factory.buildings.info[row].tile);
        if level > 0 {
            let was_active = factory.buildings.is_active(row);
            produce(factory, context, row);
            if factory.buildings.is_active(row) != was_active {
                factory.switched.push(tile);
                update_emission(factory, row);
            }
            if factory.buildings.rates[row].is_mast {
                let (lanes, status) = (&mut factory.network.lanes, factory.buildings.info[row].status);
                lanes
                    .by_tile
                    .get(&tile)
                    .into_iter()
                    .for_each(|it| lanes.traffic[*it].end_update(status != Status::Standing));
            }
            factory.index.update_working(&mut factory.buildings, row);
        }
        if factory.buildings.is_under_construction(row, factory.now)
            && factory.buildings.rates[row].is_players
            && hold_at.tile().is_within(tuning.hold_reach, tile)
        {
            supply_from_hold(factory, rules, row, hold, hold_at);
        }
        let fuel = request_goods(factory, tuning, row);
        factory.pools[FUEL].asked += if factory.buildings.rates[row].burns_fuel { fuel } else { 0 };
    }
}

/// Sends a ghost or an upgrade what the hold has of its cost.
fn supply_from_hold(factory: &mut Factory, rules: Rules, row: BuildingRow, hold: &mut Hold, from: Spot) {
    for port in Vec::from_iter(factory.buildings.ports(row)) {
        let (spec, stock) = (factory.network.ports.spec[port], factory.network.ports.stock[port]);
        let amount = spec.batch.saturating_sub(stock.expected()).min(hold.amount(spec.resource));
        if spec.role == PortRole::Cost && amount > 0 {
            hold.0[spec.resource.index()] -= amount;
            launch_unrouted(factory, rules, from, port, amount);
        }
    }
}
