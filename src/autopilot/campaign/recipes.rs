//! Which unlocked building and recipe makes each resource at one site.

use super::explored_map::ExploredMap;
use crate::autopilot::prelude::*;

/// Bounds the search, since recipes can form a cycle.
const LONGEST_CHAIN: u32 = 16;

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

/// What the player may build now, lowest tier first.
pub fn palette(sim: &Sim) -> Vec<(PrefabId, &Building)> {
    let (catalog, tier) = (sim.catalog(), sim.tier());
    let buildable = PrefabId::all(catalog).filter(|id| catalog[*id].is_buildable());
    let mut open: Vec<_> = buildable.filter_map(|id| Some((id, catalog[id].building.as_ref()?))).collect();
    open.retain(|(_, design)| design.tier <= tier);
    open.sort_by_key(|(_, design)| (design.tier, design.palette));
    open
}

/// The lowest-tier building that passes a test.
pub fn simplest(sim: &Sim, does: impl Fn(&Building) -> bool) -> Option<(PrefabId, &Building)> {
    palette(sim).into_iter().find(|(_, design)| does(design))
}

pub struct RecipeIndex<'a> {
    all: Vec<Producer<'a>>,
    /// Indexed by resource.
    producers: Vec<Option<Producer<'a>>>,
    /// Whether each resource can be made from the site's deposits and scrap.
    local: Vec<bool>,
    /// Whether each resource needs salvage.
    finite: Vec<bool>,
    /// Each resource comes before its inputs.
    pub products_first: Vec<ResourceId>,
}

impl<'a> RecipeIndex<'a> {
    /// `spent` is the salvage that has run out.
    pub fn new(sim: &'a Sim, map: &ExploredMap, site: ChunkIndex, spent: &[ResourceId]) -> RecipeIndex<'a> {
        let recipes_of = |(prefab, design): (PrefabId, &'a Building)| {
            let recipes = (0..).zip(BuildingSettings::recipes(design));
            recipes.map(move |(nth, recipe)| Producer { prefab, design, nth, recipe })
        };
        let all: Vec<Producer> = palette(sim).into_iter().flat_map(recipes_of).collect();
        let has_ground = |it: &Producer| it.design.works.is_none_or(|ore| map.deposits_in(site, ore).next().is_some());
        let is_starved = |it: &Producer| it.recipe.takes.iter().any(|(input, _)| spent.contains(input));
        let best = |resource| {
            let candidates = all.iter().filter(|it| it.makes(resource) > 0.0);
            candidates.min_by_key(|it| (is_starved(it), !has_ground(it), it.nth > 0)).copied()
        };
        let producers: Vec<_> = ResourceId::all(sim.catalog()).map(best).collect();

        let (mut local, mut depth) = (vec![false; producers.len()], vec![0; producers.len()]);
        let mut finite: Vec<_> = producers.iter().map(Option::is_none).collect();
        local[sim.tuning().factory.drift.index()] = true;
        for _ in 0..LONGEST_CHAIN {
            for (nth, producer) in producers.iter().enumerate() {
                let Some(producer) = producer else { continue };
                let inputs = || producer.recipe.takes.iter().map(|(input, _)| input.index());
                local[nth] = has_ground(producer) && inputs().all(|input| local[input]);
                finite[nth] = inputs().any(|input| finite[input]);
                depth[nth] = 1 + inputs().map(|input| depth[input]).max().unwrap_or(0);
            }
        }
        let mut products_first: Vec<_> = ResourceId::all(sim.catalog()).collect();
        products_first.sort_by_key(|resource| std::cmp::Reverse(depth[resource.index()]));
        RecipeIndex { all, producers, local, finite, products_first }
    }

    /// None for salvage.
    pub fn producer(&self, resource: ResourceId) -> Option<Producer<'a>> {
        self.producers[resource.index()]
    }

    pub fn is_local(&self, resource: ResourceId) -> bool {
        self.local[resource.index()]
    }

    /// It is made from salvage, of which there is a limited amount.
    pub fn is_finite(&self, resource: ResourceId) -> bool {
        self.finite[resource.index()] && self.producer(resource).is_some()
    }

    /// The simplest building that supplies a pool without sunlight.
    pub fn pool_producer(&self, feeds: fn(&Recipe) -> u32) -> Option<Producer<'a>> {
        self.all.iter().find(|it| feeds(it.recipe) > 0 && !it.design.sunlit).copied()
    }

    /// A building that consumes a resource and makes nothing.
    pub fn vent(&self, resource: ResourceId) -> Option<Producer<'a>> {
        let wastes = |it: &Recipe| it.makes.is_empty() && it.energy + it.carriage + it.score == 0;
        let takes_only = |it: &Recipe| matches!(it.takes[..], [(only, _)] if only == resource);
        self.all.iter().find(|it| wastes(it.recipe) && takes_only(it.recipe)).copied()
    }
}
