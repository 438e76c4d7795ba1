//! Works back through the recipes from the wanted goods to the floors and the salvage that they need.

use super::recipes::{Producer, RecipeIndex};
use super::{amounts::Amounts, owned_buildings::OwnedBuildings};
use crate::autopilot::prelude::*;

/// Production is sized to pay for ghosts in this time, with at most this many extra floors of each producer.
const COSTS_SECONDS: f32 = 100.0;
const COSTS_FLOORS: f32 = 3.0;

/// Floors, power and fuel are planned with this much to spare.
const SLACK: f32 = 1.15;

/// How far it expects a good to fly within one site, in tiles.
const TYPICAL_TILES: f32 = 10.0;

pub struct Requirement<'a> {
    pub producer: Producer<'a>,
    pub floors: u32,
    /// Recipe cycles, in total.
    cycles: f32,
}

pub struct ProductionPlan<'a> {
    /// Consumers come before their suppliers.
    pub lines: Vec<Requirement<'a>>,
    /// Total demand, direct and as inputs.
    pub needs: Amounts,
    /// Demand beyond the stock.
    pub short: Amounts,
    /// What the planned floors consume, per second.
    pub draws: Amounts,
}

impl<'a> ProductionPlan<'a> {
    /// `wanted` is to be made within `seconds`, and the cost of ghosts sooner.
    pub fn new(sim: &Sim, recipes: &RecipeIndex<'a>, owned: &OwnedBuildings, wanted: &Amounts, seconds: f32) -> Self {
        let none = Amounts::none(sim);
        let mut plan = ProductionPlan { lines: Vec::new(), needs: wanted.clone(), short: none.clone(), draws: none };
        let input_rate = |producer: Producer| {
            producer.recipe.takes.iter().map(|(_, each)| *each as f32).sum::<f32>() * producer.cycles_per_second()
        };
        let power = owned.sum_here(|producer| producer.design.power as f32);
        let carriage = owned.sum_here(|producer| if producer.design.tier > 1 { input_rate(producer) } else { 0.0 });
        let asked = |pool| sim.factory().mean_rates(pool, Period::Minute)[1] as f32;
        let kilowatts = asked(Metric::Power) / JOULES_PER_KILOJOULE as f32;
        // A site supplies a pool with its own use, or with what other sites leave short if that is more.
        let mut supply_pool = |feeds: fn(&Recipe) -> u32, here: f32, all: f32| {
            let Some(producer) = recipes.pool_producer(feeds) else { return };
            let elsewhere = owned.sum_elsewhere(|it| feeds(it.recipe) as f32 * it.cycles_per_second());
            let cycles_per_second = here.max(all * SLACK - elsewhere) / feeds(producer.recipe) as f32;
            plan.require(producer, cycles_per_second, cycles_per_second * seconds);
        };
        supply_pool(|recipe| recipe.energy, power, kilowatts);
        supply_pool(|recipe| recipe.carriage, carriage * TYPICAL_TILES, asked(Metric::Fuel));

        for resource in recipes.products_first.iter().copied() {
            // What can be made here is not worth a long haul.
            let is_local = recipes.is_local(resource) && recipes.producer(resource).is_some();
            let stock = if is_local { owned.stock_near[resource] } else { sim.owned(resource) as f32 };
            let (owed, beyond_stock) = (owned.owed[resource], |amount: f32| (amount - stock).max(0.0));
            plan.needs[resource] += owed;
            plan.short[resource] = beyond_stock(plan.needs[resource]);
            let Some(producer) = recipes.producer(resource) else { continue };
            let steady_rate = if is_local {
                plan.draws[resource] + beyond_stock(wanted[resource] + owed) / seconds * SLACK
            } else {
                plan.short[resource] / seconds * SLACK
            };
            let per_floor = producer.makes(resource) * producer.cycles_per_second();
            let rate = steady_rate + (beyond_stock(owed) / COSTS_SECONDS).min(per_floor * COSTS_FLOORS);
            let per_cycle = producer.makes(resource);
            plan.require(producer, rate / per_cycle, plan.short[resource] / per_cycle);
        }
        plan
    }

    /// A producer of two products is required twice, and must meet the larger demand.
    fn require(&mut self, producer: Producer<'a>, cycles_per_second: f32, cycles: f32) {
        let floors = (cycles_per_second / producer.cycles_per_second()).ceil() as u32;
        if floors == 0 {
            return;
        }
        let known = self.lines.iter().position(|line| line.producer.runs(&producer.plan()));
        self.lines.extend(known.is_none().then_some(Requirement { producer, floors: 0, cycles: 0.0 }));
        let last = self.lines.len() - 1;
        let line = &mut self.lines[known.unwrap_or(last)];
        self.draws
            .add(&producer.recipe.takes, floors.saturating_sub(line.floors) as f32 * producer.cycles_per_second());
        self.needs.add(&producer.recipe.takes, (cycles - line.cycles).max(0.0));
        (line.floors, line.cycles) = (line.floors.max(floors), line.cycles.max(cycles));
    }

    /// How much more of a resource is planned than is needed: in total, and per second.
    pub fn surplus(&self, resource: ResourceId) -> [f32; 2] {
        let made = |cycles: fn(&Requirement) -> f32| {
            self.lines.iter().map(|it| cycles(it) * it.producer.makes(resource)).sum::<f32>()
        };
        let rate = made(|line| line.floors as f32 * line.producer.cycles_per_second());
        [made(|line| line.cycles) - self.short[resource], rate - self.draws[resource]]
    }
}
