use crate::sim::Rules;
use crate::sim::factory::data::*;
use crate::sim::factory::goods::return_to_store;

/// Moves the factory's clock on, and lands the shipments that are then due. The player's goods turn back if their
/// port is gone.
pub fn deliver_shipments(rules: Rules, factory: &mut Factory) {
    factory.now = factory.now + 1;
    let landing = factory.shipments.wheel.take(factory.now);
    for shipment in landing.iter() {
        let (target, ports) = (shipment.target, &mut factory.network.ports);
        factory.shipments.dots -= shipment.dots() as usize;
        let stock = &mut ports.stock[target];
        stock.incoming -= shipment.amount;
        if !stock.closed {
            stock.held += shipment.amount;
            factory.network.list_if_stocked(target);
            factory.shipments.dots_delivered += shipment.dots();
            continue;
        }
        let flight = shipment.flight(ports, factory.now);
        ports.free_if_done(target);
        if ports.spec[target].is_players {
            return_to_store(factory, rules, flight.to, flight.resource, flight.amount);
        } else {
            factory.ledger.of(flight.resource).lost += u64::from(flight.amount);
        }
    }
    factory.shipments.wheel.recycle(landing);
}
