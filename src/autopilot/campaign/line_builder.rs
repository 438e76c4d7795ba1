//! Lays one production line out on a site, from its last step back to its deposits.

use super::ground::{Ground, around, is_crossing, is_street, point};
use super::layout::Module;
use super::recipes::{LONGEST_CHAIN, Producer, Product, RecipeIndex};
use crate::autopilot::prelude::*;

/// A module has this many machines round its mast at most, or this many drills near it.
const MACHINES: u32 = 8;
const DRILLS: u32 = 6;
/// The first floors are the cheapest and the coolest, so a machine gets more only when its module is full.
const FLOORS: [u32; 2] = [2, 3];
/// Deposits are scarcer than ground.
const DRILL_FLOORS: [u32; 2] = [3, 4];
/// Links and vents are built for this many times their load.
const SPARE: f32 = 1.2;

pub struct LineBuilder<'a> {
    pub sim: &'a Sim,
    pub recipes: &'a RecipeIndex<'a>,
    pub mast: (PrefabId, &'a Relay),
    /// The site's hub, and the tiles that it serves.
    pub hub: (Tile, u32),
    pub ground: Ground,
    /// Inputs that come from stores, up to these rates, and get no module.
    pub stocked: &'a dyn Fn(ResourceId) -> f32,
    /// Each earlier step gets one machine of one floor, unless its recipe is listed here already.
    pub singles: Option<Vec<Plan>>,
    /// Each comes after the one that it feeds.
    pub modules: Vec<Module>,
}

impl<'a> LineBuilder<'a> {
    /// `None` if the site lacks the room or a deposit. Goods are sent to the mast on `target`.
    pub fn add_step(&mut self, product: Product, per_second: f32, target: Tile, depth: u32) -> Option<()> {
        let producer = self.producer(product).filter(|_| depth < LONGEST_CHAIN)?;
        let mut floors = (per_second / producer.per_second(product)).ceil().max(1.0) as u32;
        if let Some(singles) = self.singles.as_mut().filter(|_| depth > 0) {
            if singles.iter().any(|plan| producer.runs(plan)) {
                return Some(());
            }
            singles.push(producer.plan());
            floors = 1;
        }
        let by_product = producer.recipe.makes.iter().find(|(made, _)| Product::Goods(*made) != product);
        let vent = by_product.and_then(|(made, each)| Some((self.recipes.vent(*made)?, *each as f32)));
        let top = u32::from(self.sim.top_level(producer.prefab));
        let (machines, [usual, most]) = match (producer.design.works, vent) {
            (Some(_), _) => (DRILLS, DRILL_FLOORS.map(|it| it.min(top))),
            (None, vent) => (MACHINES - vent.map_or(0, |_| 2), FLOORS.map(|it| it.min(top))),
        };
        let modules = floors.div_ceil(machines * most);
        for nth in 0..modules {
            let own = (floors + nth) / modules;
            let cycles = (per_second / producer.per_second(product) * own as f32 / floors as f32).min(own as f32);
            let cycles_per_second = cycles * producer.cycles_per_second();
            let mut plans = spread(&producer.plan(), own, own.div_ceil(usual).min(machines));
            if let Some((vent, each)) = vent {
                let floors = (cycles_per_second * each * SPARE / vent.cycles_per_second()).ceil() as u32;
                plans.extend(spread(&vent.plan(), floors, floors.div_ceil(FLOORS[0]).min(2)));
            }
            let wanted = self.between(product, target);
            let (mast, tiles) = match producer.design.works {
                Some(deposit) => self.on_deposit(deposit, plans.len(), target)?,
                None => {
                    // What an earlier sector makes comes by the trunk, to the machines that the hub serves.
                    let by_trunk = |(input, _): &(ResourceId, u32)| {
                        self.recipes.producer(*input).is_some() && (self.stocked)(*input) == f32::MAX
                    };
                    let (hub, serves) = self.hub;
                    let by_hub = || self.in_block(plans.len(), point(hub), |tile| tile.is_within(serves, hub));
                    let by_hub = producer.recipe.takes.iter().any(by_trunk).then(by_hub).flatten();
                    by_hub.or_else(|| self.in_block(plans.len(), wanted, |_| true))?
                }
            };
            tiles.iter().chain([&mast]).for_each(|tile| self.ground.take(*tile));
            let mut parts = Vec::from_iter(tiles.into_iter().zip(plans));
            let load = cycles * producer.per_second(product);
            parts.insert(0, (mast, self.lane(product, load, [mast, target])?));
            self.modules.push(Module::new(parts));
            for &(input, each) in &producer.recipe.takes {
                let rate = cycles_per_second * each as f32;
                if self.recipes.producer(input).is_some() && rate > (self.stocked)(input) {
                    self.add_step(Product::Goods(input), rate, mast, depth + 1)?;
                }
            }
        }
        Some(())
    }

    fn producer(&self, product: Product) -> Option<Producer<'a>> {
        if let (Product::Goods(resource), Some(_)) = (product, &self.singles) {
            return self.recipes.first_producer(resource);
        }
        let has_ground =
            |it: &Producer| it.design.works.is_none_or(|ore| self.ground.deposits_of(ore).next().is_some());
        let all = self.recipes.producers(product);
        // Only a drill has a stand-in: any other recipe would use up salvage.
        let is_drilled = all.first()?.design.works.is_some();
        all.into_iter().take(if is_drilled { usize::MAX } else { 1 }).find(has_ground)
    }

    /// A place part of the way from what a product feeds to the deposits that it comes from.
    fn between(&self, product: Product, target: Tile) -> Vec2 {
        let (mut open, mut found) = (vec![(product, 1)], Vec::new());
        while let Some((product, steps)) = open.pop().filter(|(_, steps)| *steps < LONGEST_CHAIN) {
            let Some(producer) = self.producer(product) else { continue };
            let deposits = producer.design.works.into_iter().flat_map(|it| self.ground.deposits_of(it));
            let nearest = deposits.min_by_key(|tile| tile.distance_squared(target));
            found.extend(nearest.map(|tile| point(target).lerp(point(tile), 1.0 / steps as f32)));
            open.extend(producer.recipe.takes.iter().map(|(input, _)| (Product::Goods(*input), steps + 1)));
        }
        if found.is_empty() { point(target) } else { found.iter().sum::<Vec2>() / found.len() as f32 }
    }

    /// A tile for a mast, and so many for machines beside it in the same block.
    fn in_block(&self, count: usize, wanted: Vec2, suits: impl Fn(Tile) -> bool) -> Option<(Tile, Vec<Tile>)> {
        let is_open = |tile: &Tile| !is_street(*tile) && self.ground.free.contains(tile);
        let beside =
            |mast: Tile| (mast, Vec::from_iter(around(mast, 1).into_iter().filter(|it| is_open(it) && suits(*it))));
        let places = self.ground.free.iter().copied().filter(is_open).map(beside).filter(|it| it.1.len() >= count);
        // A close fit leaves whole blocks for larger modules.
        let cost = |(mast, tiles): &(Tile, Vec<Tile>)| {
            (point(*mast).distance(wanted) + (tiles.len() - count) as f32).to_bits()
        };
        places.min_by_key(cost).map(|(mast, tiles)| (mast, tiles[..count].to_vec()))
    }

    /// A tile for a mast, and so many of a deposit that it serves.
    fn on_deposit(&self, deposit: ResourceId, count: usize, target: Tile) -> Option<(Tile, Vec<Tile>)> {
        let all = Vec::from_iter(self.ground.deposits_of(deposit));
        let served = |mast: Tile| {
            let mut near = Vec::from_iter(all.iter().copied().filter(|it| it.is_within(self.mast.1.serves, mast)));
            near.sort_by_key(|tile| tile.distance_squared(mast));
            (near.len() >= count).then(|| (mast, near[..count].to_vec()))
        };
        let places = self.ground.free.iter().copied().filter(|it| !is_crossing(*it)).filter_map(served);
        let cost = |(mast, tiles): &(Tile, Vec<Tile>)| {
            let hop = tiles.last().map_or(0.0, |it| point(*it).distance(point(*mast)));
            (point(*mast).distance(point(target)) + hop * 2.0 + f32::from(!is_street(*mast))).to_bits()
        };
        places.min_by_key(cost)
    }

    /// The plan of a module's mast. If the target is out of its reach, this adds masts between the two.
    fn lane(&mut self, product: Product, load: f32, [from, to]: [Tile; 2]) -> Option<Plan> {
        let ((prefab, relay), mut settings) = (self.mast, BuildingSettings::default());
        let Product::Goods(resource) = product else { return Some(Plan::new(prefab)) };
        // With no filter, what is spare at each step reaches the stores.
        settings.filter.extend(self.singles.is_none().then_some(resource));
        let level = (load * SPARE / relay.carries as f32).ceil().clamp(1.0, self.sim.top_level(prefab).into()) as u8;
        let mut next = to;
        if !from.is_within(relay.link, to) {
            let links = (point(from).distance(point(to)) / (relay.link as f32 * 0.9)).ceil();
            let is_nearer = |it: Tile| it.distance_squared(to) < from.distance_squared(to);
            let suits = |it: Tile| is_street(it) && !is_crossing(it) && it.is_within(relay.link, from) && is_nearer(it);
            next = self.ground.nearest(point(from).lerp(point(to), 1.0 / links), suits)?;
            self.ground.take(next);
            let plan = self.lane(product, load, [next, to])?;
            self.modules.push(Module::new(vec![(next, plan)]));
        }
        Some(Plan { level, settings: BuildingSettings { link: Some(next), ..settings }, ..Plan::new(prefab) })
    }
}

/// So many floors, shared evenly between so many buildings.
fn spread(plan: &Plan, floors: u32, buildings: u32) -> Vec<Plan> {
    let level = |nth: u32| ((floors + nth) / buildings).min(Plan::MAX_LEVEL.into()) as u8;
    (0..buildings).rev().map(|nth| Plan { level: level(nth), ..plan.clone() }).collect()
}
