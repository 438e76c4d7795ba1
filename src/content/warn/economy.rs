//! Warns of goods that cannot be had, and of buildings that cannot be built.

use super::prospect::{Prospect, is_offered, recipes, resources};
use crate::content::catalog::Texts;
use crate::content::findings::{Findings, Review};
use crate::content::*;
use std::collections::BTreeSet;

/// `prospects` has that of each scenario.
pub fn warn(catalog: &Catalog, texts: &Texts, prospects: &[Prospect], review: &mut Review) {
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

    let prospects: Vec<&Prospect> = prospects.iter().filter(|it| it.scenario.building).collect();
    review.each(&catalog.prefabs, &texts.prefabs, |prefab, found| {
        let offered = |design: &&Building| is_offered(design) || design.beacon.is_some();
        let designs = prefab.building.iter().filter(offered);
        designs.for_each(|design| found.inside("building", |found| building(catalog, design, &prospects, found)));
    });
}

fn building(catalog: &Catalog, design: &Building, prospects: &[&Prospect], found: &mut Findings) {
    let open = prospects.iter().filter(|prospect| design.beacon.is_some() || prospect.tier >= design.tier.into());
    let is_open = open.clone().next().is_some();
    // Where building is free, a building can make its own cost.
    let lacking = open
        .filter(|it| !it.scenario.free_building)
        .map(|it| resources(&design.cost).filter(|resource| !it.goods.contains(resource)).collect());
    match lacking.min_by_key(|lacks: &Vec<ResourceId>| lacks.len()) {
        None if is_open => {}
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

/// The goods that a scenario gives by itself.
fn endowment(catalog: &Catalog, scenario: &Scenario) -> impl Iterator<Item = ResourceId> {
    let has_span = scenario.chunks(catalog).into_iter().any(|chunk| catalog[chunk].kind == ChunkKind::Span);
    let drift = has_span.then_some(catalog[scenario.tuning].factory.drift);
    resources(&scenario.stock).chain(scenario.legs().filter_map(|leg| leg.material)).chain(drift)
}
