//! One tick of the factory's clock, as a list of steps with a file each.

mod deliver_shipments;
mod finish_buildings;
mod invalidate_routes;
mod run_buildings;
mod settle_accounts;
mod unload_hold;

use super::data::{Factory, Hold};
use crate::sim::{Rules, Spot};

pub fn step(rules: Rules, factory: &mut Factory, hold: &mut Hold, hold_at: Spot) {
    invalidate_routes::invalidate_routes(factory);
    deliver_shipments::deliver_shipments(rules, factory);
    run_buildings::run_buildings(rules, factory, hold, hold_at);
    finish_buildings::finish_buildings(rules, factory);
    unload_hold::unload_hold(rules, factory, hold, hold_at);
    settle_accounts::settle_accounts(factory);
}
