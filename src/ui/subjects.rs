//! The buildings, resources and pools that the interface lists, and their order.

use super::prelude::*;
use crate::build_tools;
use crate::content::Goods;

pub fn design_of(sim: &Sim, prefab: PrefabId) -> Option<&Building> {
    sim.catalog()[prefab].building.as_ref()
}

/// The buildings that the player can build, in the palette's order.
pub fn designs(sim: &Sim) -> impl Iterator<Item = (PrefabId, &Building)> {
    build_tools::palette(sim).into_iter().filter_map(|prefab| Some((prefab, design_of(sim, prefab)?)))
}

/// The player's resources, each with the first tier in which it counts, in that order.
pub fn resources(sim: &Sim) -> Vec<(u8, ResourceId)> {
    let (catalog, mut found) = (sim.catalog(), Vec::<(u8, ResourceId)>::new());

    let mut note = |tier: u8, goods: &Goods| {
        for (resource, _) in goods {
            found.extend(found.iter().all(|(_, known)| known != resource).then_some((tier, *resource)));
        }
    };
    for (_, design) in designs(sim) {
        design.recipe.iter().flat_map(|it| [&it.takes, &it.makes]).for_each(|goods| note(design.tier, goods));
    }
    for (_, design) in designs(sim) {
        let others = design.alternatives.iter().flat_map(|it| [&it.takes, &it.makes]);
        others.chain(design.guard.iter().map(|it| &it.uses)).chain([&design.cost]).for_each(|it| note(design.tier, it));
    }
    let others = ResourceId::all(catalog).filter(|it| catalog[*it].heap.is_some() || sim.owned(*it) > 0);
    note(1, &others.map(|resource| (resource, 0)).collect());
    found.sort_by_key(|(tier, _)| *tier);
    found
}

pub fn title(sim: &Sim, subject: Metric) -> &str {
    match subject {
        Metric::Goods(resource) => &sim.catalog()[resource].name,
        Metric::Power => sim.catalog().tr("works.power"),
        Metric::Fuel => sim.catalog().tr("works.carriage"),
    }
}
