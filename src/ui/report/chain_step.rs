//! One good of a chain: what is needed of it, what makes it, and what to build if that is too little.

use crate::sim::{BuildingSettings, ChainLink};
use crate::ui::describe::{resource_name, short_number, tr_goods};
use crate::ui::prelude::*;
use crate::ui::subjects::designs;

/// Less than this share of a floor is a rounding error.
const FLOOR_SLACK: f32 = 0.005;

/// Rates are goods a minute.
#[derive(Clone, Copy)]
pub struct ChainStep {
    pub resource: ResourceId,
    pub depth: u32,
    pub needed: f32,
    pub capacity: f32,
    pub other_use: f32,
    pub made: f32,
    /// `None` for what must come from stock.
    pub machine: Option<Machine>,
}

#[derive(Clone, Copy)]
pub struct Machine {
    pub prefab: PrefabId,
    pub recipe: u8,
    /// Those that the player has, and those that would make what is needed on plain ground.
    pub floors: u32,
    pub floors_needed: f32,
}

impl ChainStep {
    pub fn new(sim: &Sim, link: &ChainLink) -> ChainStep {
        let ChainLink { resource, depth, needed, capacity, other_use, maker } = *link;
        let floors_needed = link.floors_needed();
        let machine = maker.map(|it| Machine { prefab: it.prefab, recipe: it.nth, floors: it.floors, floors_needed });
        let made = sim.factory().mean_rates(Metric::Goods(resource), Period::Minute)[0] as f32 * 60.0;
        ChainStep { resource, depth, needed, capacity, other_use, made, machine }
    }

    /// What its machines could make, less what other machines take.
    pub fn spare_capacity(&self) -> f32 {
        (self.capacity - self.other_use).max(0.0)
    }

    pub fn lacks_capacity(&self) -> bool {
        self.machine.is_some() && self.spare_capacity() < self.needed
    }

    /// Floors that heat or a pool has slowed count in full, since more of them is not the cure.
    pub fn floors_to_add(&self) -> u32 {
        let Some(machine) = self.machine.filter(|_| self.lacks_capacity()) else { return 0 };
        let per_floor = self.needed / machine.floors_needed;
        let have = (self.capacity / per_floor).max(machine.floors as f32);
        let short = (self.needed + self.other_use) / per_floor - have;
        ((short - FLOOR_SLACK).ceil() as u32).max(u32::from(machine.floors == 0))
    }

    /// What to do about having too little of it, as a sentence.
    pub fn remedy(&self, sim: &Sim) -> String {
        let catalog = sim.catalog();
        let Some(machine) = self.machine else {
            let is_salvage = catalog[self.resource].heap.is_some();
            let gather =
                || recycling(sim, self.resource).unwrap_or_else(|| tr_goods(sim, "chain.gather", self.resource));
            return if is_salvage { gather() } else { tr_goods(sim, "chain.no-maker", self.resource) };
        };
        let building = catalog[machine.prefab].title();
        match (self.floors_to_add(), machine.floors) {
            (0, _) if self.lacks_capacity() => catalog.tr_with("chain.slowed", &[("building", &building)]),
            (0, _) => catalog.tr_with("chain.held-back", &[("building", &building)]),
            (1, 0) => catalog.tr_with("chain.build-first", &[("building", &building)]),
            (1, _) => catalog.tr_with("chain.build-one", &[("building", &building)]),
            (count, 0) => catalog.tr_with("chain.build", &[("count", &count), ("building", &building)]),
            (count, _) => catalog.tr_with("chain.build-more", &[("count", &count), ("building", &building)]),
        }
    }

    /// Sets what there is of it against what is needed, and gives the remedy. A forecast is for a beacon not yet fed.
    pub fn shortfall(&self, sim: &Sim, have: f32, is_forecast: bool) -> String {
        let (catalog, [have, needed]) = (sim.catalog(), [have.floor(), self.needed.ceil()].map(whole));
        let (goods, remedy) = (&catalog[self.resource].name, self.remedy(sim));
        let key = if is_forecast { "chain.short-once-fed" } else { "chain.short" };
        catalog.tr_with(key, &[("goods", goods), ("have", &have), ("needed", &needed), ("remedy", &remedy)])
    }

    /// All of its figures, for a tooltip.
    pub fn details(&self, sim: &Sim) -> String {
        let (catalog, goods) = (sim.catalog(), resource_name(sim, self.resource));
        let [needed, capacity, made, others] = [self.needed, self.capacity, self.made, self.other_use].map(whole);
        let lines = [
            Some(catalog.tr_with("chain.tip.needed", &[("amount", &needed), ("goods", &goods)])),
            self.machine.map(|_| catalog.tr_with("chain.tip.made", &[("capacity", &capacity), ("made", &made)])),
            (self.other_use >= 1.0).then(|| catalog.tr_with("chain.tip.others", &[("amount", &others)])),
            self.lacks_capacity().then(|| self.remedy(sim)),
        ];
        Vec::from_iter(lines.into_iter().flatten()).join("\n")
    }
}

/// Names the open recipe that would get the most of a salvage back out of a good in stock, if any would.
fn recycling(sim: &Sim, salvage: ResourceId) -> Option<String> {
    let open = designs(sim).filter(|(_, design)| design.tier <= sim.tier());
    let recipes = open.flat_map(|(prefab, design)| BuildingSettings::recipes(design).map(move |it| (prefab, it)));
    let yields = recipes.filter_map(|(prefab, recipe)| {
        let ([(good, batch)], (_, gives)) = (&recipe.takes[..], recipe.makes.iter().find(|it| it.0 == salvage)?) else {
            return None;
        };
        Some((sim.owned(*good).checked_div((*batch).into())? * u64::from(*gives), prefab, *good))
    });
    let (amount, prefab, good) = yields.filter(|it| it.0 > 0).max_by_key(|it| it.0)?;
    let (catalog, [goods, stock]) = (sim.catalog(), [salvage, good].map(|it| resource_name(sim, it)));
    let (building, amount) = (catalog[prefab].title(), short_number(amount as f64));
    Some(catalog.tr_with(
        "chain.recycle",
        &[("goods", &goods), ("building", &building), ("stock", &stock), ("amount", &amount)],
    ))
}

fn whole(rate: f32) -> String {
    short_number(rate.round().into())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sim::tests::stocked;

    #[test]
    fn the_remedy_for_salvage_names_a_recycler_only_if_there_is_stock_to_recycle() {
        let open = r#"Prefab(id: "recycler", patch: true, building: (tier: 1)),"#;
        let sim = stocked(&[], r#"{"coil": 900}"#, open);
        let remedy = |id| ChainStep::new(&sim, &sim.makers().chain([(sim.resource(id), 60.0)])[0]).remedy(&sim);
        assert_eq!(remedy("magnet"), "Gather more magnet, or set a Recycler to get 900 back from your coil.");
        assert_eq!(remedy("cable"), "Fell towers, and gather more cable.");
    }
}
