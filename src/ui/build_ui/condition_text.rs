//! A building's condition in words.

use super::prelude::*;
use crate::sim::{Condition, Sensor};

pub fn quantity(sim: &Sim, sensor: Sensor, amount: u64) -> String {
    match sensor {
        Sensor::Power => sim.catalog().tr_with("tools.when.percent", &[("percent", &amount)]),
        _ => short_number(amount as f64),
    }
}

/// When it is met, as a clause.
pub fn when(sim: &Sim, condition: &Condition) -> String {
    let keys = match condition.sensor {
        Sensor::Stock(_) => ["tools.while.stock-over", "tools.while.stock-under"],
        Sensor::Power => ["tools.while.power-over", "tools.while.power-under"],
        Sensor::Night => ["tools.while.night", "tools.while.day"],
        Sensor::Siege => ["tools.while.siege", "tools.while.peace"],
    };
    let goods = condition.resource().map(|resource| describe::resource_name(sim, resource)).unwrap_or_default();
    let (catalog, amount) = (sim.catalog(), quantity(sim, condition.sensor, condition.threshold.into()));
    catalog.tr_with(keys[usize::from(condition.is_under)], &[("goods", &goods), ("amount", &amount)])
}

pub fn sentence(sim: &Sim, condition: &Condition) -> String {
    let key = if condition.recipes.is_some() { "tools.while.switches" } else { "tools.while.runs" };
    sim.catalog().tr_with(key, &[("when", &when(sim, condition))])
}
