//! Works back through the recipes from all that is to be paid for, to the floors that must be built and the salvage
//! that must be won.

use super::book::{Book, Maker};
use super::estate::Estate;
use crate::content::{Goods, Recipe, ResourceId};
use crate::sim::{JOULES_PER_KILOJOULE, Period, Sim, Subject};

/// Works are sized to pay for their ghosts in this time, with no more than this many extra floors of each maker.
const COSTS_SECONDS: f32 = 100.0;
const COSTS_FLOORS: f32 = 3.0;

/// Floors, power and fuel are planned with this much to spare.
const SLACK: f32 = 1.15;

/// How far it expects a good to fly within one site, in tiles.
const TYPICAL_TILES: f32 = 10.0;

/// Amounts of every resource.
#[derive(Clone)]
pub struct Amounts(Vec<f32>);

impl Amounts {
    pub fn none(sim: &Sim) -> Amounts {
        Amounts(vec![0.0; sim.catalog().resources.len()])
    }

    pub fn add(&mut self, goods: &Goods, times: f32) {
        goods.iter().for_each(|(resource, amount)| self[*resource] += *amount as f32 * times);
    }
}

impl std::ops::Index<ResourceId> for Amounts {
    type Output = f32;
    fn index(&self, resource: ResourceId) -> &f32 {
        &self.0[resource.index()]
    }
}

impl std::ops::IndexMut<ResourceId> for Amounts {
    fn index_mut(&mut self, resource: ResourceId) -> &mut f32 {
        &mut self.0[resource.index()]
    }
}

/// One maker's part in the bill.
pub struct Line<'a> {
    pub maker: Maker<'a>,
    pub floors: u32,
    /// The turns that it must take in all.
    turns: f32,
}

pub struct Bill<'a> {
    /// Each after those that take its goods.
    pub lines: Vec<Line<'a>>,
    /// What is wanted in all, as it is or to make something else.
    pub needs: Amounts,
    /// What is wanted beyond the stock.
    pub short: Amounts,
    /// What the lines' floors take a second.
    pub draws: Amounts,
}

impl<'a> Bill<'a> {
    /// `wanted` is to be made within `seconds`, and the ghosts' costs sooner.
    pub fn new(sim: &Sim, book: &Book<'a>, estate: &Estate, wanted: &Amounts, seconds: f32) -> Bill<'a> {
        let none = Amounts::none(sim);
        let mut bill = Bill { lines: Vec::new(), needs: wanted.clone(), short: none.clone(), draws: none };
        let input_rate = |maker: Maker| {
            maker.recipe.takes.iter().map(|(_, each)| *each as f32).sum::<f32>() * maker.turns_a_second()
        };
        let power = estate.sum_here(|maker| maker.design.power as f32);
        let carriage = estate.sum_here(|maker| if maker.design.tier > 1 { input_rate(maker) } else { 0.0 });
        let asked = |pool| sim.factory().mean_rates(pool, Period::Minute)[1] as f32;
        let kilowatts = asked(Subject::Power) / JOULES_PER_KILOJOULE as f32;
        bill.feed_pool(book, estate, |recipe| recipe.energy, [power, kilowatts], seconds);
        bill.feed_pool(
            book,
            estate,
            |recipe| recipe.carriage,
            [carriage * TYPICAL_TILES, asked(Subject::Fuel)],
            seconds,
        );

        for resource in book.products_first.iter().copied() {
            // What can be made here is not worth a long haul.
            let is_local = book.is_local(resource) && book.maker(resource).is_some();
            let stock = if is_local { estate.stock_near[resource] } else { sim.owned(resource) as f32 };
            let (owed, beyond_stock) = (estate.owed[resource], |amount: f32| (amount - stock).max(0.0));
            bill.needs[resource] += owed;
            bill.short[resource] = beyond_stock(bill.needs[resource]);
            let Some(maker) = book.maker(resource) else { continue };
            let paced = if is_local {
                bill.draws[resource] + beyond_stock(wanted[resource] + owed) / seconds * SLACK
            } else {
                bill.short[resource] / seconds * SLACK
            };
            let a_floor = maker.makes(resource) * maker.turns_a_second();
            let rate = paced + (beyond_stock(owed) / COSTS_SECONDS).min(a_floor * COSTS_FLOORS);
            bill.require(maker, rate / maker.makes(resource), bill.short[resource] / maker.makes(resource));
        }
        bill
    }

    /// Each site feeds a pool as much as it may take, and makes up what the others fail to.
    fn feed_pool(
        &mut self,
        book: &Book<'a>,
        estate: &Estate,
        feeds: fn(&Recipe) -> u32,
        [here, all]: [f32; 2],
        seconds: f32,
    ) {
        let Some(maker) = book.feeder(feeds) else { return };
        let elsewhere = estate.sum_elsewhere(|maker| feeds(maker.recipe) as f32 * maker.turns_a_second());
        let turns_a_second = here.max(all * SLACK - elsewhere) / feeds(maker.recipe) as f32;
        self.require(maker, turns_a_second, turns_a_second * seconds);
    }

    /// A maker of two products is asked for twice, and must meet the greater call.
    fn require(&mut self, maker: Maker<'a>, turns_a_second: f32, turns: f32) {
        let floors = (turns_a_second / maker.turns_a_second()).ceil() as u32;
        if floors == 0 {
            return;
        }
        let known = self.lines.iter().position(|line| line.maker.runs(&maker.plan()));
        self.lines.extend(known.is_none().then_some(Line { maker, floors: 0, turns: 0.0 }));
        let last = self.lines.len() - 1;
        let line = &mut self.lines[known.unwrap_or(last)];
        self.draws.add(&maker.recipe.takes, floors.saturating_sub(line.floors) as f32 * maker.turns_a_second());
        self.needs.add(&maker.recipe.takes, (turns - line.turns).max(0.0));
        (line.floors, line.turns) = (line.floors.max(floors), line.turns.max(turns));
    }

    /// How much of a resource the lines make beyond any use for it, in all and a second.
    pub fn glut(&self, resource: ResourceId) -> [f32; 2] {
        let made =
            |turns: fn(&Line) -> f32| self.lines.iter().map(|it| turns(it) * it.maker.makes(resource)).sum::<f32>();
        let rate = made(|line| line.floors as f32 * line.maker.turns_a_second());
        [made(|line| line.turns) - self.short[resource], rate - self.draws[resource]]
    }
}
