//! What the next beacon needs, and whether the factory is ready to supply it.

use super::explored_map::ExploredMap;
use super::recipes::{RecipeIndex, simplest};
use super::{amounts::Amounts, layout::Layout, owned_buildings::OwnedBuildings};
use crate::autopilot::prelude::*;
use crate::sim::OrderSupply;

/// The cost of this many reclaimers and stores is kept in stock.
const SPARE_BUILDINGS: f32 = 6.0;

pub struct Assessment<'a> {
    pub sim: &'a Sim,
    pub beacon: &'a BeaconView<'a>,
    pub recipes: &'a RecipeIndex<'a>,
    pub owned: &'a OwnedBuildings<'a>,
    /// As the beacon's panel shows it.
    pub supply: &'a OrderSupply<'a>,
    /// Salvage that is still short, with the share of the need that is owned or being gathered.
    /// Scarcest first, but scrap last, since every tower yields it.
    pub salvage: Vec<(ResourceId, f32)>,
}

impl Assessment<'_> {
    /// Sets `salvage`, for the order and for all that is to be built.
    pub fn count_salvage(&mut self, map: &ExploredMap, layout: &Layout, ammunition: &Amounts) {
        let &mut Assessment { sim, recipes, owned, supply, .. } = self;
        let (mut wanted, mut needs) = (owned.owed.clone(), Amounts::none(sim));
        layout.add_costs(sim, &mut wanted);
        let spares = [simplest(sim, |it| it.reclaims.is_some()), simplest(sim, |it| it.stores.is_some())];
        spares.into_iter().flatten().for_each(|(_, design)| wanted.add(&design.cost, SPARE_BUILDINGS));
        if let Some((objective, [done, all])) =
            sim.objective().filter(|(it, _)| matches!(it.task, Task::Stock | Task::Make))
        {
            objective.resource.into_iter().for_each(|it| wanted[it] += (all - done) as f32);
        }
        for it in ResourceId::all(sim.catalog()) {
            let stock = recipes.producer(it).map_or(0.0, |_| sim.factory().stock(it) as f32);
            let amount = wanted[it] + ammunition[it] - stock;
            (amount > 0.0).then(|| recipes.add_salvage(&mut needs, it, amount, 0));
        }
        for link in supply.links.iter().filter(|it| it.link.maker.is_none()) {
            needs[link.link.resource] += link.stock_needed as f32;
        }
        let share = |it| (it, (sim.factory().stock(it) as f32 + map.gathering(sim.now(), it)) / needs[it]);
        let needed = ResourceId::all(sim.catalog()).filter(|it| needs[*it] >= 1.0);
        self.salvage = needed.map(share).filter(|(_, share)| *share < 1.0).collect();
        self.salvage.sort_by_key(|(it, share)| (*it == sim.tuning().factory.drift, share.to_bits()));
    }

    /// The order cannot start for want of this salvage, or there is none left to build with.
    pub fn is_held_up_by(&self, salvage: ResourceId) -> bool {
        let for_order = self.supply.links.iter().any(|it| it.link.resource == salvage && it.share < 1.0);
        (for_order && self.beacon.stage != BeaconStage::Feeding) || self.sim.factory().stock(salvage) == 0
    }

    /// For the log.
    pub fn describe(&self) -> String {
        let &Assessment { sim, beacon, owned, supply, .. } = self;
        let (catalog, factory) = (sim.catalog(), sim.factory());
        let owed = ResourceId::all(catalog).filter(|it| owned.owed[*it] >= 1.0);
        let owed = Vec::from_iter(owed.map(|it| format!("{} {:.0}", catalog[it].id, owned.owed[it])));
        let short = supply.links.iter().map(|it| (it.link.resource, it.share)).filter(|(_, share)| *share < 1.0);
        let short = Vec::from_iter(
            short.chain(self.salvage.clone()).map(|(it, share)| format!("{} {share:.2}", catalog[it].id)),
        );
        let [power, fuel] = [factory.power(), factory.fuel()].map(|pool| pool.satisfaction());
        let (now, stage, levels) =
            (seconds(sim.now().0), beacon.stage, Vec::from_iter(sim.upkeeps().map(|it| it.level)));
        let state = format!("power {power:.1}, fuel {fuel:.1}, levels {levels:.1?}, buildings {:?}", factory.counts());
        format!("{now:.0} s: {stage:?}; {state}, dots {}; owed {owed:?}; short {short:?}", factory.dots())
    }
}
