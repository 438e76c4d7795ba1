//! The recipe book, as far as it is open: what to build to get each resource at one site.

use super::atlas::Atlas;
use crate::content::{Building, PrefabId, Recipe, ResourceId};
use crate::sim::{ChunkIndex, Plan, Settings, Sim};

/// No chain is longer. It ends a search through recipes that go round in a circle.
const LONGEST_CHAIN: u32 = 16;

/// A kind of building, set to one of its recipes.
#[derive(Clone, Copy)]
pub struct Maker<'a> {
    pub prefab: PrefabId,
    pub design: &'a Building,
    pub nth: u8,
    pub recipe: &'a Recipe,
}

impl Maker<'_> {
    pub fn plan(&self) -> Plan {
        Plan { settings: Settings { recipe: self.nth, ..Settings::default() }, ..Plan::new(self.prefab) }
    }

    pub fn runs(&self, plan: &Plan) -> bool {
        (plan.prefab, plan.settings.recipe) == (self.prefab, self.nth)
    }

    /// For one floor.
    pub fn turns_a_second(&self) -> f32 {
        1.0 / self.recipe.seconds as f32
    }

    /// In one turn.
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

/// The plainest building that does a job.
pub fn plainest(sim: &Sim, does: impl Fn(&Building) -> bool) -> Option<(PrefabId, &Building)> {
    palette(sim).into_iter().find(|(_, design)| does(design))
}

pub struct Book<'a> {
    all: Vec<Maker<'a>>,
    /// For each resource.
    makers: Vec<Option<Maker<'a>>>,
    /// For each resource, whether it can be made from the site's deposits and what every tower leaves.
    local: Vec<bool>,
    /// For each resource, whether salvage goes into it.
    precious: Vec<bool>,
    /// Each resource before all that it is made from.
    pub products_first: Vec<ResourceId>,
}

impl<'a> Book<'a> {
    /// `spent` is salvage that there is no more of.
    pub fn new(sim: &'a Sim, atlas: &Atlas, site: ChunkIndex, spent: &[ResourceId]) -> Book<'a> {
        let recipes = |(prefab, design): (PrefabId, &'a Building)| {
            (0..).zip(Settings::recipes(design)).map(move |(nth, recipe)| Maker { prefab, design, nth, recipe })
        };
        let all: Vec<Maker> = palette(sim).into_iter().flat_map(recipes).collect();
        let has_ground = |it: &Maker| it.design.works.is_none_or(|ore| atlas.deposits_in(site, ore).next().is_some());
        let is_starved = |it: &Maker| it.recipe.takes.iter().any(|(input, _)| spent.contains(input));
        let best = |resource| {
            all.iter()
                .filter(|it| it.makes(resource) > 0.0)
                .min_by_key(|it| (is_starved(it), !has_ground(it), it.nth > 0))
                .copied()
        };
        let makers: Vec<_> = ResourceId::all(sim.catalog()).map(best).collect();

        let (mut local, mut depth) = (vec![false; makers.len()], vec![0; makers.len()]);
        let mut precious: Vec<_> = makers.iter().map(Option::is_none).collect();
        local[sim.tuning().factory.drift.index()] = true;
        for _ in 0..LONGEST_CHAIN {
            for (nth, maker) in makers.iter().enumerate().filter_map(|(nth, maker)| Some((nth, maker.as_ref()?))) {
                let inputs = || maker.recipe.takes.iter().map(|(input, _)| input.index());
                local[nth] = has_ground(maker) && inputs().all(|input| local[input]);
                precious[nth] = inputs().any(|input| precious[input]);
                depth[nth] = 1 + inputs().map(|input| depth[input]).max().unwrap_or(0);
            }
        }
        let mut products_first: Vec<_> = ResourceId::all(sim.catalog()).collect();
        products_first.sort_by_key(|resource| std::cmp::Reverse(depth[resource.index()]));
        Book { all, makers, local, precious, products_first }
    }

    /// None for salvage.
    pub fn maker(&self, resource: ResourceId) -> Option<Maker<'a>> {
        self.makers[resource.index()]
    }

    pub fn is_local(&self, resource: ResourceId) -> bool {
        self.local[resource.index()]
    }

    /// It is made from salvage, so that there is only so much of it.
    pub fn is_precious(&self, resource: ResourceId) -> bool {
        self.precious[resource.index()] && self.maker(resource).is_some()
    }

    /// The plainest building that feeds a pool day and night.
    pub fn feeder(&self, feeds: fn(&Recipe) -> u32) -> Option<Maker<'a>> {
        self.all.iter().find(|it| feeds(it.recipe) > 0 && !it.design.sunlit).copied()
    }

    /// What takes a resource and gives nothing.
    pub fn vent(&self, resource: ResourceId) -> Option<Maker<'a>> {
        let wastes = |it: &Recipe| it.makes.is_empty() && it.energy + it.carriage + it.score == 0;
        self.all
            .iter()
            .find(|it| wastes(it.recipe) && matches!(it.recipe.takes[..], [(only, _)] if only == resource))
            .copied()
    }
}
