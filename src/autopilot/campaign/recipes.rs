//! Which unlocked building and recipe makes each resource.

use super::amounts::Amounts;
use crate::autopilot::prelude::*;

/// Bounds the search, since recipes can form a cycle.
pub const LONGEST_CHAIN: u32 = 16;

/// What a production line gives: goods, kilojoules or carriage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Product {
    Goods(ResourceId),
    Power,
    Carriage,
}

/// A kind of building, set to one of its recipes.
#[derive(Clone, Copy)]
pub struct Producer<'a> {
    pub prefab: PrefabId,
    pub design: &'a Building,
    pub nth: u8,
    pub recipe: &'a Recipe,
}

impl Producer<'_> {
    pub fn plan(&self) -> Plan {
        let settings = BuildingSettings { recipe: self.nth, ..BuildingSettings::default() };
        Plan { settings, ..Plan::new(self.prefab) }
    }

    /// For one floor.
    pub fn per_second(&self, product: Product) -> f32 {
        self.cycles_per_second()
            * match product {
                Product::Goods(resource) => self.makes(resource),
                Product::Power => self.recipe.energy as f32,
                Product::Carriage => self.recipe.carriage as f32,
            }
    }

    pub fn runs(&self, plan: &Plan) -> bool {
        (plan.prefab, plan.settings.recipe) == (self.prefab, self.nth)
    }

    /// For one floor.
    pub fn cycles_per_second(&self) -> f32 {
        1.0 / self.recipe.seconds as f32
    }

    /// In one cycle.
    pub fn makes(&self, resource: ResourceId) -> f32 {
        self.recipe.makes.iter().find(|(it, _)| *it == resource).map_or(0.0, |(_, amount)| *amount as f32)
    }
}

/// The buildings of one tile that the player may build now, lowest tier first.
pub fn palette(sim: &Sim) -> Vec<(PrefabId, &Building)> {
    let (catalog, tier) = (sim.catalog(), sim.tier());
    let buildable = PrefabId::all(catalog).filter(|id| catalog[*id].is_buildable());
    let mut open: Vec<_> = buildable.filter_map(|id| Some((id, catalog[id].building.as_ref()?))).collect();
    open.retain(|(_, design)| design.tier <= tier && design.tiles == [1, 1]);
    open.sort_by_key(|(_, design)| (design.tier, design.palette));
    open
}

/// The lowest-tier building that passes a test.
pub fn simplest(sim: &Sim, does: impl Fn(&Building) -> bool) -> Option<(PrefabId, &Building)> {
    palette(sim).into_iter().find(|(_, design)| does(design))
}

pub struct RecipeIndex<'a> {
    all: Vec<Producer<'a>>,
    /// For each resource, whether it can be made with no salvage.
    renewable: Vec<bool>,
}

impl<'a> RecipeIndex<'a> {
    pub fn new(sim: &'a Sim) -> RecipeIndex<'a> {
        let recipes_of = |(prefab, design): (PrefabId, &'a Building)| {
            let recipes = (0..).zip(BuildingSettings::recipes(design));
            recipes.map(move |(nth, recipe)| Producer { prefab, design, nth, recipe })
        };
        let makes_salvage = |it: &Producer| it.recipe.makes.iter().any(|(made, _)| sim.catalog()[*made].heap.is_some());
        let all = Vec::from_iter(palette(sim).into_iter().flat_map(recipes_of).filter(|it| !makes_salvage(it)));
        let mut index = RecipeIndex { all, renewable: vec![false; sim.catalog().resources.len()] };
        for _ in 0..LONGEST_CHAIN {
            for nth in 0..index.all.len() {
                let (producer, is_renewable) = (index.all[nth], !index.takes_salvage(&index.all[nth]));
                producer.recipe.makes.iter().for_each(|(made, _)| index.renewable[made.index()] |= is_renewable);
            }
        }
        index
    }

    fn takes_salvage(&self, producer: &Producer) -> bool {
        producer.recipe.takes.iter().any(|(input, _)| !self.is_renewable(*input))
    }

    pub fn is_renewable(&self, resource: ResourceId) -> bool {
        self.renewable[resource.index()]
    }

    /// Those that run day and night, best first: with no salvage, and by their own recipe.
    pub fn producers(&self, product: Product) -> Vec<Producer<'a>> {
        let all = self.all.iter().filter(|it| it.per_second(product) > 0.0 && !it.design.sunlit);
        let mut found = Vec::from_iter(all.copied());
        found.sort_by_key(|it| {
            (self.takes_salvage(it), it.nth > 0 && it.design.works.is_some(), it.design.tier, it.nth)
        });
        found
    }

    /// `None` for salvage.
    pub fn producer(&self, resource: ResourceId) -> Option<Producer<'a>> {
        self.producers(Product::Goods(resource)).first().copied()
    }

    /// The one of the lowest tier, whatever it takes.
    pub fn first_producer(&self, resource: ResourceId) -> Option<Producer<'a>> {
        self.all.iter().find(|it| it.makes(resource) > 0.0).copied()
    }

    /// Adds the salvage that goes into some goods.
    pub fn add_salvage(&self, salvage: &mut Amounts, resource: ResourceId, amount: f32, depth: u32) {
        match self.producer(resource) {
            None => salvage[resource] += amount,
            Some(_) if self.is_renewable(resource) || depth == LONGEST_CHAIN => {}
            Some(it) => it.recipe.takes.iter().for_each(|(input, each)| {
                self.add_salvage(salvage, *input, amount * *each as f32 / it.makes(resource), depth + 1)
            }),
        }
    }

    /// A building that does nothing but consume a resource.
    pub fn vent(&self, resource: ResourceId) -> Option<Producer<'a>> {
        let wastes = |it: &Recipe| it.makes.is_empty() && it.energy + it.carriage + it.score == 0;
        let takes_only = |it: &Recipe| matches!(it.takes[..], [(only, _)] if only == resource);
        let is_plain = |it: &Building| it.cools == 0 && it.boosts == 0.0;
        self.all.iter().find(|it| wastes(it.recipe) && takes_only(it.recipe) && is_plain(it.design)).copied()
    }
}
