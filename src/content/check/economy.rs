//! Warns of goods that cannot be had, and of buildings and upgrades that cannot be paid for.

use super::progression::{Progression, is_in_palette, recipes, resources};
use crate::content::load::{Checker, Issues, RawCatalog};
use crate::content::*;
use std::collections::BTreeSet;

/// `progressions` has one for each scenario.
pub fn warn(catalog: &Catalog, raw: &RawCatalog, progressions: &[Progression], checker: &mut Checker) {
    let made = catalog.prefabs.iter().flat_map(|prefab| &prefab.building).flat_map(recipes).map(|recipe| &recipe.makes);
    let salvaged = catalog.prefabs.iter().map(|prefab| &prefab.salvage);
    let given = catalog.scenarios.iter().flat_map(|scenario| starting_resources(catalog, scenario));
    let sourced: BTreeSet<ResourceId> = made.chain(salvaged).flat_map(resources).chain(given).collect();
    let mut ids = ResourceId::all(catalog);
    checker.each(&catalog.resources, &raw.resources, |Resource { id, .. }, issues| {
        let why = "no recipe, salvage, `material` or `stock` has it";
        let is_sourced = ids.next().is_some_and(|id| sourced.contains(&id));
        issues.require("", is_sourced, format_args!("nothing makes `{id}`: {why}"));
    });

    let most = progressions.iter().map(Progression::light).max().unwrap_or(0);
    checker.each(&catalog.upgrades, &raw.upgrades, |upgrade, issues| {
        let amount = if most == 0 { "any".to_owned() } else { format!("over {most}") };
        let why =
            format_args!("no scenario gives {amount} light, which comes from sectors with an `upkeep` and `light`");
        issues.require("light", u64::from(upgrade.light) <= most, format_args!("this can never be paid for: {why}"));
    });

    let progressions: Vec<&Progression> = progressions.iter().filter(|it| it.scenario.building).collect();
    checker.each(&catalog.prefabs, &raw.prefabs, |prefab, issues| {
        let offered = |design: &&Building| is_in_palette(design) || design.beacon.is_some();
        let designs = prefab.building.iter().filter(offered);
        designs.for_each(|design| issues.inside("building", |issues| building(catalog, design, &progressions, issues)));
    });
}

fn building(catalog: &Catalog, design: &Building, progressions: &[&Progression], issues: &mut Issues) {
    let open = progressions.iter().filter(|it| design.beacon.is_some() || it.tier >= design.tier.into());
    let is_open = open.clone().next().is_some();
    // Where building is free, a building can make its own cost.
    let missing = |it: &&Progression| Vec::from_iter(resources(&design.cost).filter(|cost| !it.goods.contains(cost)));
    match open.filter(|it| !it.scenario.free_building).map(missing).min_by_key(Vec::len) {
        None if is_open => {}
        None => {
            let highest = progressions.iter().map(|progression| progression.tier).max().unwrap_or(0);
            let why = "a scenario's `tier` and the beacons that can be lit in it come to";
            issues.add("tier", format_args!("tier {} can never be unlocked: {why} {highest} at most", design.tier));
        }
        Some(lacks) if lacks.is_empty() => {}
        Some(lacks) => {
            let lacks: Vec<String> = lacks.iter().map(|resource| format!("`{}`", catalog[*resource].id)).collect();
            let why = "no open building, salvage, `material` or `stock` gives";
            issues.add("cost", format_args!("this can never be paid for: {why} {}", lacks.join(" or ")));
        }
    }
}

/// The goods that a scenario gives by itself.
fn starting_resources(catalog: &Catalog, scenario: &Scenario) -> impl Iterator<Item = ResourceId> {
    let has_span = scenario.chunks(catalog).into_iter().any(|chunk| catalog[chunk].kind == ChunkKind::Span);
    let drift = has_span.then_some(catalog[scenario.tuning].factory.drift);
    resources(&scenario.stock).chain(scenario.legs().filter_map(|leg| leg.material)).chain(drift)
}
