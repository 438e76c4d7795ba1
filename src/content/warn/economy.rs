//! Warns of goods that cannot be had, and of buildings that cannot be built.

use crate::content::catalog::Texts;
use crate::content::findings::{Findings, Review};
use crate::content::*;
use std::collections::{BTreeMap, BTreeSet};

/// The most that a player can come to in one scenario.
struct Prospect {
    tier: u64,
    goods: BTreeSet<ResourceId>,
}

impl Prospect {
    fn has(&self, goods: &Goods) -> bool {
        resources(goods).all(|resource| self.goods.contains(&resource))
    }
}

pub fn warn(catalog: &Catalog, texts: &Texts, review: &mut Review) {
    let made = catalog.prefabs.iter().flat_map(|prefab| &prefab.building).flat_map(recipes).map(|recipe| &recipe.makes);
    let salvaged = catalog.prefabs.iter().map(|prefab| &prefab.salvage);
    let given = catalog.scenarios.iter().flat_map(|scenario| endowment(catalog, scenario));
    let sourced: BTreeSet<ResourceId> = made.chain(salvaged).flat_map(resources).chain(given).collect();
    let mut ids = ResourceId::all(catalog);
    review.each(&catalog.resources, &texts.resources, |Resource { id, .. }, found| {
        let why = "no recipe, salvage, `material` or `stock` has it";
        let is_sourced = ids.next().is_some_and(|id| sourced.contains(&id));
        found.require("", is_sourced, format_args!("nothing makes `{id}`: {why}"));
    });

    let contents: Vec<_> = catalog.chunks.iter().map(contents_of).collect();
    let with_building = catalog.scenarios.iter().filter(|scenario| scenario.building);
    let prospects: Vec<Prospect> = with_building.map(|scenario| prospect(catalog, scenario, &contents)).collect();
    review.each(&catalog.prefabs, &texts.prefabs, |prefab, found| {
        let offered = |design: &&Building| is_offered(design) || design.beacon.is_some();
        let designs = prefab.building.iter().filter(offered);
        designs.for_each(|design| found.inside("building", |found| building(catalog, design, &prospects, found)));
    });
}

fn building(catalog: &Catalog, design: &Building, prospects: &[Prospect], found: &mut Findings) {
    let open = prospects.iter().filter(|prospect| design.beacon.is_some() || prospect.tier >= design.tier.into());
    let lacking = open.map(|it| resources(&design.cost).filter(|resource| !it.goods.contains(resource)).collect());
    match lacking.min_by_key(|lacks: &Vec<ResourceId>| lacks.len()) {
        None => {
            let highest = prospects.iter().map(|prospect| prospect.tier).max().unwrap_or(0);
            let why = "a scenario's `tier` and the beacons that can be lit in it come to";
            found.add("tier", format_args!("tier {} can never be unlocked: {why} {highest} at most", design.tier));
        }
        Some(lacks) if lacks.is_empty() => {}
        Some(lacks) => {
            let lacks: Vec<String> = lacks.iter().map(|resource| format!("`{}`", catalog[*resource].id)).collect();
            let why = "no open building, salvage, `material` or `stock` gives";
            found.add("cost", format_args!("this can never be paid for: {why} {}", lacks.join(" or ")));
        }
    }
}

fn is_offered(design: &Building) -> bool {
    design.palette.is_some() && design.owner == Owner::Player
}

fn resources(goods: &Goods) -> impl Iterator<Item = ResourceId> {
    goods.iter().map(|(resource, _)| *resource)
}

fn recipes(design: &Building) -> impl Iterator<Item = &Recipe> {
    design.recipe.iter().chain(&design.alternatives)
}

/// The goods that a scenario gives by itself.
fn endowment(catalog: &Catalog, scenario: &Scenario) -> impl Iterator<Item = ResourceId> {
    let has_span = scenario.chunks(catalog).into_iter().any(|chunk| catalog[chunk].kind == ChunkKind::Span);
    let drift = has_span.then_some(catalog[scenario.tuning].factory.drift);
    resources(&scenario.stock).chain(scenario.legs().filter_map(|leg| leg.material)).chain(drift)
}

/// The most that a chunk has of each prefab, finished or not.
type Contents = BTreeMap<(PrefabId, Option<bool>), u64>;

fn contents_of(chunk: &Chunk) -> Contents {
    let mut contents = Contents::new();
    for placement in chunk.placements() {
        for prefab in placement.prefabs() {
            *contents.entry((*prefab, placement.finished)).or_default() += placement.count();
        }
    }
    contents
}

fn prospect(catalog: &Catalog, scenario: &Scenario, contents: &[Contents]) -> Prospect {
    let chunks = scenario.chunks(catalog);
    let placed: BTreeSet<_> = chunks.iter().flat_map(|chunk| contents[chunk.index()].keys().copied()).collect();
    let met = || placed.iter().map(|it| it.0).chain(scenario.reinforcements.iter().map(|call| call.prefab));
    let broken = met().flat_map(|id| catalog[id].stack.iter().map(|storey| storey.cube).chain([id]));
    let salvage = broken.flat_map(|prefab| resources(&catalog[prefab].salvage));
    let deposits: BTreeSet<ResourceId> = met().filter_map(|prefab| catalog[prefab].deposit).collect();
    let mut now = Prospect { tier: scenario.tier.into(), goods: salvage.chain(endowment(catalog, scenario)).collect() };
    loop {
        let stands = |&(prefab, finished): &(PrefabId, Option<bool>)| {
            let design = catalog[prefab].building.as_ref().filter(|design| design.owner == Owner::Player)?;
            (finished.unwrap_or(design.beacon.is_none()) || now.has(&design.cost)).then_some(design)
        };
        let designs = catalog.prefabs.iter().flat_map(|prefab| &prefab.building);
        let built = designs.filter(|it| is_offered(it) && now.tier >= it.tier.into() && now.has(&it.cost));
        let working = built.filter(|design| design.works.is_none_or(|deposit| deposits.contains(&deposit)));
        let turning = working.chain(placed.iter().filter_map(stands)).flat_map(recipes).filter(|it| now.has(&it.takes));
        let goods: BTreeSet<_> = turning.flat_map(|it| resources(&it.makes)).chain(now.goods.iter().copied()).collect();

        let is_lit = |key| stands(key).is_some_and(|design| design.beacon.is_some());
        let lit_in = |id: &ChunkId| contents[id.index()].iter().filter(|it| is_lit(it.0)).map(|it| it.1).sum::<u64>();
        let lit: Vec<(ChunkId, u64)> = chunks.iter().map(|id| (*id, lit_in(id))).filter(|it| it.1 > 0).collect();
        let on_leg = |leg: &Leg| {
            let is_fed = leg.sector.is_none_or(|sector| now.has(&catalog[sector].order));
            lit.iter().filter(|it| is_fed && leg.may_hold(catalog, it.0)).map(|it| it.1).max().unwrap_or(0)
        };
        let for_ever = scenario.endless.and(scenario.route.last()).map_or(0, |leg| on_leg(leg) * u64::from(u8::MAX));
        let beacons: u64 = scenario.route.iter().map(|leg| on_leg(leg) * u64::from(leg.count)).sum();
        let tier = u64::from(scenario.tier) + beacons + for_ever;
        if tier == now.tier && goods == now.goods {
            return now;
        }
        now = Prospect { tier, goods };
    }
}
