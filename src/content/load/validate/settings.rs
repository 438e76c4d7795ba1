//! The rules of the settings that a placement gives a building: `recipe`, `link` and `filter`.

use crate::content::load::{Checker, Issues, RawCatalog};
use crate::content::schema::field::Definition;
use crate::content::source::{Source, Span, did_you_mean};
use crate::content::*;

pub fn settings(catalog: &Catalog, raw: &RawCatalog, checker: &mut Checker) {
    let (sources, mut raw_chunks) = (checker.sources, raw.chunks.iter());
    checker.each(&catalog.chunks, &raw.chunks, |chunk, issues| {
        let pack = raw_chunks.next().and_then(|it| pack_of(it, sources));
        // A later pack may use the id for something else, and cannot fix this chunk. The game ignores such settings.
        let is_known = |id: &&PrefabId| pack_of(&raw.prefabs[id.index()], sources) <= pack;
        for (list, placements) in [("scenery", &chunk.scenery), ("place", &chunk.place)] {
            issues.each(list, placements, |placement, issues| {
                if placement.recipe.is_some() || placement.link.is_some() || !placement.filter.is_empty() {
                    placement.prefabs().iter().filter(is_known).for_each(|id| suit(placement, &catalog[*id], issues));
                }
            });
        }
    });
}

/// Its position in the load order.
fn pack_of(definition: &impl Definition, sources: &[Source]) -> Option<usize> {
    sources.iter().find(|it| Span::of(&it.text).contains(definition.header().name.span)).map(|it| it.pack)
}

fn suit(placement: &Placement, Prefab { id, building, .. }: &Prefab, issues: &mut Issues) {
    let is_mast = building.as_ref().is_some_and(|design| design.relay.is_some());
    for (field, is_given) in [("link", placement.link.is_some()), ("filter", !placement.filter.is_empty())] {
        let why = format_args!("only a mast has a `{field}`, and `{id}` has no `relay`");
        issues.require(field, is_mast || !is_given, why);
    }
    let recipes = building.iter().flat_map(|design| design.recipe.iter().chain(&design.alternatives));
    let ids = Vec::from_iter(recipes.map(|recipe| &recipe.id).filter(|id| !id.is_empty()));
    if let Some(wanted) = placement.recipe.as_ref().filter(|wanted| !ids.contains(wanted)) {
        let hint = match did_you_mean(wanted, ids.iter().copied()) {
            _ if ids.is_empty() => ": it has no `alternatives`".to_owned(),
            near if near.is_empty() => {
                format!("; it has {}", Vec::from_iter(ids.iter().map(|id| format!("`{id}`"))).join(", "))
            }
            near => near,
        };
        issues.add("recipe", format_args!("`{id}` has no recipe `{wanted}`{hint}"));
    }
}
