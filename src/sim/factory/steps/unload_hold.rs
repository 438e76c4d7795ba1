use crate::sim::factory::data::*;
use crate::sim::factory::launch::launch_unrouted;
use crate::sim::{Rules, Spot};

/// Sends one good from the hold to a store close by that has room for it.
pub fn unload_hold(rules: Rules, factory: &mut Factory, hold: &mut Hold, from: Spot) {
    let (reach, network, ports) = (rules.tuning.logistics.unload_reach, &factory.network, &factory.network.ports);
    let stores = hold.goods().flat_map(|(it, _)| network.player_stores(it, network.linked_within(from.tile(), reach)));
    let has_room = |store| ports.stock[store].expected() < ports.spec[store].capacity;
    let found = stores.into_iter().find(|(tile, store)| tile.is_within(reach, from.tile()) && has_room(*store));
    if let Some((_, store)) = found {
        hold.0[ports.spec[store].resource.index()] -= 1;
        launch_unrouted(factory, rules, from, store, 1);
    }
}
