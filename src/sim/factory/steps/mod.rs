//! One tick of the factory's clock, as a list of steps with a file each.

mod deliver_shipments;
mod finish_buildings;
mod invalidate_routes;
mod run_buildings;
mod settle_accounts;
mod switch_recipes;
mod unload_hold;

use super::data::{Factory, Hold};
use super::production::ProductionContext;
use crate::sim::{Rules, Spot};
pub use invalidate_routes::invalidate_routes;

pub fn step(rules: Rules, factory: &mut Factory, (hold, hold_at): (&mut Hold, Spot), is_besieged: bool) {
    invalidate_routes(rules, factory);
    deliver_shipments::deliver_shipments(rules, factory);
    factory.network.lanes.work_off_backlogs();
    let context = ProductionContext::new(factory, &rules.tuning.factory, is_besieged);
    run_buildings::run_buildings(rules, &context, factory, hold, hold_at);
    switch_recipes::switch_recipes(rules, &context, factory);
    finish_buildings::finish_buildings(rules, factory);
    unload_hold::unload_hold(rules, factory, hold, hold_at);
    settle_accounts::settle_accounts(factory);
}
