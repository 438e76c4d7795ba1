//! Goods that come, go or move other than by recipes and requests. Each function keeps the ledger balanced.

use super::data::*;
use super::launch::launch_unrouted;
use crate::content::{CHUNK_TILES, Goods, ResourceId};
use crate::sim::{Id, Rules, Spot, Tile};

/// A store takes returned goods beyond its capacity, up to this many.
const MAX_RETURNED: u32 = 1 << 31;

/// Puts a scenario's starting goods in the store nearest to `start`, or in the hold if there is none.
pub fn add_starting_goods(factory: &mut Factory, hold: &mut Hold, start: Tile, goods: &Goods) {
    for (resource, amount) in goods.iter().copied() {
        factory.ledger.of(resource).start += u64::from(amount);
        match factory.network.nearest_store(resource, start) {
            Some(store) => {
                factory.network.ports.stock[store].held += amount;
                factory.network.ports.count_stock(store, amount.into());
                factory.network.list_if_stocked(store);
            }
            None => hold.0[resource.index()] += amount,
        }
    }
    factory.pools.iter_mut().for_each(|pool| pool.fill());
}

/// New goods come into the world, and fly to the nearest linked store.
pub fn give(factory: &mut Factory, rules: Rules, from: Spot, resource: ResourceId, amount: u32) {
    factory.ledger.of(resource).start += u64::from(amount);
    return_to_store(factory, rules, from, resource, amount);
}

/// New rubble comes into the world.
pub fn add_rubble(factory: &mut Factory, tile: Tile, resource: ResourceId, amount: u32) {
    factory.ledger.of(resource).fallen += u64::from(amount);
    drop_on_ground(factory, tile, resource, amount);
}

/// The goods slide off a building onto the nearest free tile. What a full heap cannot take is lost.
pub fn drop_on_ground(factory: &mut Factory, tile: Tile, resource: ResourceId, amount: u32) {
    if amount > 0 {
        let tile = Tile { z: tile.z.clamp(0, CHUNK_TILES - 1), ..tile };
        let square = |side: i32| (-side..=side).flat_map(move |x| (-side..=side).map(move |z| (x, z)));
        let rings = (0..CHUNK_TILES).flat_map(|side| square(side).filter(move |(x, z)| x.abs().max(z.abs()) == side));
        let near = rings.map(|(x, z)| Tile { x: tile.x + x, z: tile.z + z }).filter(|it| it.chunk() == tile.chunk());
        let free = near.into_iter().find(|it| it.is_on_ring() && factory.row_on(*it).is_none()).unwrap_or(tile);
        factory.ledger.of(resource).lost += u64::from(amount - factory.ground.add(free, resource, amount));
    }
}

/// Sends the player's goods to the nearest linked store. With none, or a full one, they lie as rubble.
pub fn return_to_store(factory: &mut Factory, rules: Rules, from: Spot, resource: ResourceId, amount: u32) {
    if amount == 0 {
        return;
    }
    let (store, ports) = (factory.network.nearest_store(resource, from.tile()), &factory.network.ports);
    match store.filter(|store| ports.stock[*store].expected().saturating_add(amount) <= MAX_RETURNED) {
        Some(store) => launch_unrouted(factory, rules, from, store, amount),
        None => drop_on_ground(factory, from.tile(), resource, amount),
    }
}

/// Moves up to `most` from a heap into the hold, and returns how much it moved.
pub fn load_hold(factory: &mut Factory, hold: &mut Hold, tile: Tile, resource: ResourceId, most: u32) -> u32 {
    let taken = factory.ground.take(tile, resource, most);
    hold.0[resource.index()] += taken;
    factory.ledger.of(resource).gathered += u64::from(taken);
    taken
}

pub fn lose_hold(factory: &mut Factory, hold: &mut Hold) {
    for (account, amount) in factory.ledger.0.iter_mut().zip(&mut hold.0) {
        account.lost += u64::from(std::mem::take(amount));
    }
}

fn consume(factory: &mut Factory, port: PortRow, amount: u32) {
    factory.network.ports.stock[port].held -= amount;
    factory.network.ports.count_stock(port, -i64::from(amount));
    factory.ledger.of(factory.network.ports.spec[port].resource).used += u64::from(amount);
}

/// Uses up one batch from each port of a role. False, and nothing is used, unless all of them have one.
pub fn consume_batch(factory: &mut Factory, id: Id, role: PortRole) -> bool {
    let Some(row) = factory.row(id) else { return false };
    let ports = &factory.network.ports;
    let batches = factory.buildings.ports(row).filter(|port| ports.spec[*port].role == role);
    let batches = Vec::from_iter(batches.map(|port| (port, ports.spec[port].batch)));
    let has_all = batches.iter().all(|(port, batch)| ports.stock[*port].held >= *batch);
    batches.into_iter().filter(|_| has_all).for_each(|(port, batch)| consume(factory, port, batch));
    has_all
}

/// Uses up all of these from a building's inputs; or none, and says what it lacks.
pub fn consume_order(
    factory: &mut Factory,
    id: Id,
    due: impl Iterator<Item = (ResourceId, u32)> + Clone,
) -> Result<(), ResourceId> {
    factory.lacks(id, due.clone()).map_or(Ok(()), Err)?;
    for (resource, amount) in due {
        if let Some(port) = factory.row(id).and_then(|row| factory.port(row, resource, PortRole::Input)) {
            consume(factory, port, amount);
        }
    }
    Ok(())
}

/// Sends goods that were used up back to a store. It is never more than was used, whatever a pack has changed since.
pub fn refund(factory: &mut Factory, rules: Rules, from: Spot, resource: ResourceId, amount: u64) {
    let account = factory.ledger.of(resource);
    let amount = clamp_goods(amount.min(account.used.saturating_sub(account.refunded)));
    account.refunded += u64::from(amount);
    return_to_store(factory, rules, from, resource, amount);
}

/// Uses up as much of these as the stores that are linked to a tile hold, nearest first.
pub fn spend(factory: &mut Factory, from: Tile, cost: &Goods) {
    for (resource, mut left) in cost.iter().copied() {
        let mut stores = Vec::from_iter(factory.network.player_stores(resource, factory.network.linked(from)));
        stores.sort_by_key(|(tile, _)| tile.distance_squared(from));
        for (_, store) in stores {
            let taken = left.min(factory.network.ports.stock[store].held);
            consume(factory, store, taken);
            left -= taken;
        }
    }
}
