//! The machines that each sector's order and upkeep need, as the planner gives them before anything is built.

use super::goods::{alternative_id, rounded};
use crate::content::{Catalog, Goods, TierReach};
use crate::sim::{ChainLink, Makers, per_minute};
use serde::Serialize;
use std::collections::BTreeMap;

#[derive(Serialize)]
pub struct Order<'a> {
    pub sector: &'a str,
    pub order: Chain<'a>,
    /// At level 1.
    pub upkeep: Option<Chain<'a>>,
}

#[derive(Serialize)]
pub struct Chain<'a> {
    /// The highest whose buildings it may use.
    pub tier: u8,
    /// Goods a minute.
    pub takes: BTreeMap<&'a str, u32>,
    pub steps: Vec<Step<'a>>,
    /// With those of each recipe rounded up.
    pub floors: u64,
    pub power_kw: f64,
}

#[derive(Serialize)]
pub struct Step<'a> {
    pub good: &'a str,
    pub per_minute: f64,
    pub is_reachable: bool,
    /// `None` for salvage, and for what nothing open makes.
    pub machine: Option<Machine<'a>>,
}

#[derive(Serialize)]
pub struct Machine<'a> {
    pub building: &'a str,
    pub recipe: &'a str,
    pub floors: f64,
    pub power_kw: f64,
}

pub fn all<'a>(catalog: &'a Catalog, reaches: &[TierReach]) -> Vec<Order<'a>> {
    let order = |(nth, reach): (usize, &TierReach)| {
        let sector = &catalog[reach.sector?];
        let once_lit = reaches.get(nth + 1).unwrap_or(reach);
        let upkeep = || chain(catalog, &sector.upkeep, reach.tier.saturating_add(1), once_lit);
        let order = chain(catalog, &sector.order, reach.tier, reach);
        Some(Order { sector: &sector.id, order, upkeep: (!sector.upkeep.is_empty()).then(upkeep) })
    };
    reaches.iter().enumerate().filter_map(order).collect()
}

fn chain<'a>(catalog: &'a Catalog, goods: &Goods, tier: u8, reach: &TierReach) -> Chain<'a> {
    let step = |link: &ChainLink<'a>| Step {
        good: &catalog[link.resource].id,
        per_minute: rounded(link.needed),
        is_reachable: reach.goods.contains(&link.resource),
        machine: link.maker.map(|maker| {
            // Tier 1 needs no power.
            let design = catalog[maker.prefab].building.as_ref().filter(|design| design.tier > 1);
            Machine {
                building: &catalog[maker.prefab].id,
                recipe: alternative_id(maker.nth.into(), maker.recipe),
                floors: rounded(link.floors_needed()),
                power_kw: rounded(design.map_or(0.0, |it| f64::from(it.power) * f64::from(link.floors_needed()))),
            }
        }),
    };
    let steps = Vec::from_iter(Makers::unbuilt(catalog, tier).chain(per_minute(goods)).iter().map(step));
    // A recipe with two products is in two steps, and runs as often as the scarcer needs.
    let mut recipes = BTreeMap::<_, (f64, f64)>::new();
    for machine in steps.iter().flat_map(|step| &step.machine) {
        let (floors, power) = recipes.entry((machine.building, machine.recipe)).or_default();
        (*floors, *power) = (floors.max(machine.floors), power.max(machine.power_kw));
    }
    Chain {
        tier,
        takes: goods.iter().map(|(good, rate)| (&*catalog[*good].id, *rate)).collect(),
        steps,
        floors: recipes.values().map(|(floors, _)| floors.ceil()).sum::<f64>() as u64,
        power_kw: rounded(recipes.values().fold(0.0, |sum, (_, power)| sum + power)),
    }
}
