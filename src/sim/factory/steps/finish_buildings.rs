use crate::sim::Rules;
use crate::sim::factory::construction::{add_floor, demolish};
use crate::sim::factory::data::*;
use crate::sim::factory::goods::consume_batch;

/// Of the buildings that are due, adds a floor to each whose cost has come, and refunds each reclaimer that has
/// cleared its ground.
pub fn finish_buildings(rules: Rules, factory: &mut Factory) {
    let Factory { now, buildings, index, .. } = &*factory;
    let is_idle_reclaimer = |row: BuildingRow| {
        buildings.info[row].status == Status::NoRubble && buildings.work[row].idle >= rules.tuning.factory.spent_after
    };
    let due =
        index.due(*now).iter().filter(|row| buildings.is_under_construction(**row, *now) || is_idle_reclaimer(**row));
    // Collected, since demolishing changes the list.
    for row in Vec::from_iter(due.copied()) {
        let info = factory.buildings.info[row];
        if info.level == info.planned {
            if is_spent(factory, row) {
                demolish(factory, rules, info.id, &[]);
                factory.changes.spent.push(info.id);
            }
        } else if consume_batch(factory, info.id, PortRole::Cost) {
            add_floor(factory, rules, info.id);
        }
    }
}

/// A reclaimer has sent off all that it gathered, and no span or marked tower in reach will bring more.
fn is_spent(Factory { buildings, network, ground, .. }: &Factory, row: BuildingRow) -> bool {
    let (tile, reach) = (buildings.info[row].tile, buildings.rates[row].reclaim_tiles.unwrap_or(0));
    let chunks = tile.band(reach).start().chunk()..=tile.band(reach).end().chunk();
    let by_a_span = network.gaps.range(chunks.clone()).count() + network.hoops.range(chunks).count() > 0;
    let mut outputs = buildings.ports(row).filter(|port| network.ports.spec[*port].role == PortRole::Output);
    let is_empty = outputs.all(|port| network.ports.stock[port].held == 0);
    let expects_more = by_a_span || ground.nearest_mark(tile, reach).is_some();
    buildings.rates[row].is_players && buildings.work[row].has_worked && is_empty && !expects_more
}
