//! Decides which production lines the factory still needs, and finds each a site.

use super::amounts::Amounts;
use super::cooling::coolers;
use super::explored_map::ExploredMap;
use super::ground::{Ground, is_crossing, point};
use super::layout::{Layout, Line, Module, Purpose};
use super::line_builder::LineBuilder;
use super::recipes::{Product, RecipeIndex, palette, simplest};
use crate::autopilot::prelude::*;

/// Goods for building get another line when what is owed would take the first time to make, to bring it to the second.
const SUPPLY_SECONDS: [f32; 2] = [480.0, 270.0];
/// Power and carriage are planned with this much to spare, in lines of at least this many floors.
const POOL_SPARE: f32 = 1.05;
const POOL_FLOORS: f32 = 2.0;
/// How far it expects a good to fly, with a lane's saving counted.
const TYPICAL_TILES: f32 = 7.0;
/// An input comes from stores up to this many a second, if some line makes it already.
const STOCKED_PER_SECOND: f32 = 2.0;
/// What guards use is made in this time.
const AMMUNITION_SECONDS: f32 = 240.0;
/// What a hub passes on to the trunk.
const HUB_PER_SECOND: u32 = 120;
/// The stores beside each hub, and their floors.
const HUB_STORES: usize = 2;
const STORE_FLOORS: u8 = 3;

pub struct LinePlanner<'a> {
    pub sim: &'a Sim,
    pub style: Style,
    pub map: &'a ExploredMap,
    pub recipes: &'a RecipeIndex<'a>,
    pub layout: &'a mut Layout,
}

impl LinePlanner<'_> {
    /// Lines for the order of the first dark beacon, at so many times its rate.
    pub fn plan_order(&mut self, beacon: &BeaconView, times: f32) {
        let site = beacon.tile.chunk();
        for &(resource, per_minute) in &beacon.sector.order {
            // What needs salvage is not in any upkeep, so an earlier sector's line for it is free.
            let is_shared = !self.recipes.is_renewable(resource);
            let has = self.layout.rate(Product::Goods(resource), |it| is_shared || it.purpose == Purpose::Order(site));
            self.add(Product::Goods(resource), per_minute as f32 / 60.0 * times - has, Purpose::Order(site), site);
        }
    }

    /// Lines for a lit beacon's upkeep, beyond those that were built for its order.
    pub fn plan_upkeep(&mut self, beacon: &UpkeepView, level: f32) {
        let site = beacon.tile.chunk();
        for &(resource, per_minute) in &beacon.sector.upkeep {
            let is_its_own = |it: &Line| [Purpose::Order(site), Purpose::Upkeep(site)].contains(&it.purpose);
            let has = self.layout.rate(Product::Goods(resource), is_its_own);
            self.add(Product::Goods(resource), per_minute as f32 / 60.0 * level - has, Purpose::Upkeep(site), site);
        }
    }

    /// Lines on the site itself for what its guards use, since a haul is too slow in a fight.
    pub fn plan_ammunition(&mut self, site: ChunkIndex, supplies: &Amounts) {
        for resource in ResourceId::all(self.sim.catalog()).filter(|it| supplies[*it] > 0.0) {
            if self.layout.rate(Product::Goods(resource), |it| it.site == site || it.purpose == Purpose::Defence(site))
                == 0.0
            {
                self.add(
                    Product::Goods(resource),
                    supplies[resource] / AMMUNITION_SECONDS,
                    Purpose::Defence(site),
                    site,
                );
            }
        }
    }

    /// Lines for the goods that buildings are waiting for. `owed` is what those that are placed still cost.
    pub fn plan_supplies(&mut self, site: ChunkIndex, owed: &Amounts) {
        let mut costs = owed.clone();
        self.layout.add_costs(self.sim, &mut costs);
        for resource in ResourceId::all(self.sim.catalog()).filter(|it| costs[*it] >= 1.0) {
            let short = costs[resource] - self.sim.factory().stock(resource) as f32;
            let has = self.layout.rate(Product::Goods(resource), |_| true);
            if short > has * SUPPLY_SECONDS[0] {
                self.add(Product::Goods(resource), short / SUPPLY_SECONDS[1] - has, Purpose::Supply, site);
            }
        }
    }

    /// Lines for the power and the carriage of all that is planned, or for what is used if that is more.
    pub fn plan_pools(&mut self, site: ChunkIndex) {
        let (mut kilowatts, mut carried) = (0.0, 0.0);
        for (_, plan) in self.layout.parts() {
            let (design, floors) = (design_of(self.sim, plan), f32::from(plan.level));
            let Some(recipe) = plan.settings.recipe_of(design).filter(|_| design.tier > 1) else { continue };
            kilowatts += design.power as f32 * floors;
            carried += recipe.takes.iter().map(|(_, each)| *each as f32).sum::<f32>() / recipe.seconds as f32 * floors;
        }
        let used = |pool| self.sim.factory().mean_rates(pool, Period::Minute)[1] as f32;
        let power = kilowatts.max(used(Metric::Power) / JOULES_PER_KILOJOULE as f32);
        for (pool, wanted) in
            [(Product::Power, power), (Product::Carriage, used(Metric::Fuel).max(carried * TYPICAL_TILES))]
        {
            let has = self.layout.rate(pool, |_| true);
            let Some(producer) = self.recipes.producers(pool).first().copied() else { continue };
            if wanted * POOL_SPARE > has {
                let floors =
                    ((wanted * POOL_SPARE * POOL_SPARE - has) / producer.per_second(pool)).ceil().max(POOL_FLOORS);
                self.add(pool, floors * producer.per_second(pool), Purpose::Supply, site);
            }
        }
    }

    /// Adds a line on the site, or on the nearest one behind it that has room. A large one may be split.
    fn add(&mut self, product: Product, per_second: f32, purpose: Purpose, site: ChunkIndex) {
        /// Less is left over from rounding.
        const LEAST_PER_SECOND: f32 = 0.01;
        /// A line that fits nowhere is halved, down to one part in this many.
        const PARTS: f32 = 4.0;
        if per_second < LEAST_PER_SECOND || self.recipes.producers(product).is_empty() {
            return;
        }
        let beacons = self.sim.sectors().into_iter().filter_map(|sector| sector.beacon);
        let sites =
            Vec::from_iter(beacons.filter(|it| it.chunk() <= site && self.map.unseen(it.chunk(), *it).is_none()));
        let (mut left, mut part) = (per_second, per_second);
        while left >= LEAST_PER_SECOND && part >= per_second / PARTS {
            let line = Line { product, per_second: part.min(left), purpose, site };
            match sites.iter().rev().find_map(|beacon| self.lay_out(line, *beacon)) {
                Some(()) => left -= part,
                None => part /= 2.0,
            }
        }
        if left >= LEAST_PER_SECOND {
            tracing::debug!("no room for {left:.1} {product:?} a second");
            // It is noted all the same, so that it is not planned again each second.
            self.layout.lines.push(Line { product, per_second: left, purpose, site });
        }
    }

    fn lay_out(&mut self, line: Line, beacon: Tile) -> Option<()> {
        let (sim, site) = (self.sim, beacon.chunk());
        let (prefab, design) = simplest(sim, |it| it.relay.is_some())?;
        let mast = (prefab, design.relay.as_ref()?);
        let mut ground = Ground::new(sim, self.map, self.layout, beacon);
        let (hub, serves) = self.hub(&mut ground, beacon)?;
        let has_line = |it| self.layout.rate(Product::Goods(it), |_| true) > 0.0;
        let stocked = |it| match has_line(it) {
            true if !self.recipes.is_renewable(it) => f32::MAX,
            true if matches!(line.purpose, Purpose::Defence(_)) => STOCKED_PER_SECOND,
            _ => 0.0,
        };
        let on_site = || self.layout.parts().filter(|(tile, _)| tile.chunk() == site).cloned();
        let is_order = matches!(line.purpose, Purpose::Order(_));
        let singles = (self.style == Style::Stockpile && is_order).then(|| {
            let earlier = self.layout.modules.iter().filter(|it| it.rank.0 == line.purpose);
            earlier.flat_map(|it| &it.parts).map(|(_, plan)| plan.clone()).collect()
        });
        let mut builder = LineBuilder {
            sim,
            recipes: self.recipes,
            mast,
            hub: (hub, serves),
            ground,
            stocked: &stocked,
            singles,
            modules: Vec::new(),
        };
        builder.add_step(line.product, line.per_second, hub, 0)?;

        let LineBuilder { mut modules, mut ground, .. } = builder;
        modules.reverse();
        let parts = Vec::from_iter(on_site().chain(modules.iter().flat_map(|it| it.parts.clone())));
        modules.extend(coolers(sim, &mut ground, &parts));
        let tier = modules.iter().flat_map(|it| &it.parts).map(|(_, plan)| design_of(sim, plan).tier).max()?;
        tracing::debug!(
            "a line of {:.1} {:?} a second in chunk {site}, for {:?}",
            line.per_second,
            line.product,
            line.purpose
        );
        self.layout.modules.extend(modules.into_iter().map(|it| Module { rank: (line.purpose, tier), ..it }));
        self.layout.lines.push(Line { site, ..line });
        Some(())
    }

    /// The mast that serves a beacon and the stores beside it, and how far it serves. It is planned with the site's
    /// first line.
    fn hub(&mut self, ground: &mut Ground, beacon: Tile) -> Option<(Tile, u32)> {
        if let Some(hub) = self.layout.hubs.get(&beacon.chunk()) {
            let (_, plan) = self.layout.parts().find(|(tile, _)| tile == hub)?;
            return Some((*hub, design_of(self.sim, plan).relay.as_ref()?.serves));
        }
        let masts = palette(self.sim).into_iter().filter_map(|(id, design)| Some((id, design.relay.as_ref()?)));
        let (mast, relay) = masts.max_by_key(|(_, relay)| relay.serves)?;
        let hub = ground.nearest(point(beacon) - Vec2::X, |it| it.is_within(relay.serves, beacon))?;
        ground.take(hub);
        let level = HUB_PER_SECOND.div_ceil(relay.carries).min(self.sim.top_level(mast).into()) as u8;
        let mut parts = vec![(hub, Plan { level, ..Plan::new(mast) })];
        let (store, _) = simplest(self.sim, |it| it.stores.is_some())?;
        for _ in 0..HUB_STORES {
            let tile = ground.nearest(point(hub), |it| !is_crossing(it))?;
            ground.take(tile);
            parts.push((tile, Plan { level: STORE_FLOORS.min(self.sim.top_level(store)), ..Plan::new(store) }));
        }
        self.layout.modules.push(Module::new(parts));
        self.layout.hubs.insert(beacon.chunk(), hub);
        Some((hub, relay.serves))
    }
}
