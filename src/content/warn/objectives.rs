//! Warns of orders that cannot be filled, and of objectives that cannot be met.

use super::lines::{blanks, unknown_control};
use super::prospect::{Prospect, UNLIMITED};
use crate::content::catalog::Texts;
use crate::content::findings::{Findings, Review};
use crate::content::*;
use std::collections::BTreeSet;

/// `prospects` has that of each scenario, and `controls` the slots that the game fills in.
pub fn warn(
    catalog: &Catalog,
    texts: &Texts,
    prospects: &[Prospect],
    controls: &BTreeSet<String>,
    review: &mut Review,
) {
    let mut own = prospects.iter();
    review.each(&catalog.scenarios, &texts.scenarios, |scenario, found| {
        wording(&scenario.objectives, controls, found);
        own.next().into_iter().for_each(|it| objectives(catalog, &scenario.objectives, it, "on this route", found));
    });
    let mut ids = SectorId::all(catalog);
    review.each(&catalog.sectors, &texts.sectors, |sector, found| {
        let Some(id) = ids.next() else { return };
        // One scenario in which it fails is enough to fix it from.
        for whole in prospects.iter().filter(|it| it.scenario.route.iter().any(|leg| leg.sector == Some(id))) {
            in_scenario(catalog, id, whole, found);
            if !found.is_empty() {
                break;
            }
        }
        wording(&sector.objectives, controls, found);
    });
}

fn in_scenario(catalog: &Catalog, id: SectorId, whole: &Prospect, found: &mut Findings) {
    let (sector, scenario) = (&catalog[id], &whole.scenario.id);
    let Some(prospect) = whole.before_beacon(id) else {
        return found.add("", format_args!("this sector can never be lit: its legs in `{scenario}` have no beacon"));
    };
    let scope = format!("in `{scenario}` before this sector's beacon is lit");
    found.each("order", &sector.order, |(resource, _), found| {
        let (tier, id) = (prospect.tier, &catalog[*resource].id);
        let why = format_args!("`{id}` cannot be made at tier {tier}, or found, {scope}");
        found.require("", prospect.goods.contains(resource), format_args!("this order can never be filled: {why}"));
    });
    objectives(catalog, &sector.objectives, &prospect, &scope, found);
}

fn wording(objectives: &[Objective], controls: &BTreeSet<String>, found: &mut Findings) {
    found.each("objectives", objectives, |objective, found| {
        for (field, words) in [("text", &objective.text), ("hint", &objective.hint)] {
            blanks(words).difference(controls).for_each(|blank| found.add(field, unknown_control(blank, controls)));
        }
    });
}

fn objectives(catalog: &Catalog, objectives: &[Objective], prospect: &Prospect, scope: &str, found: &mut Findings) {
    found.each("objectives", objectives, |objective, found| {
        if let Some(why) = obstacle(catalog, objective, prospect, scope) {
            found.add("", format_args!("this objective can never be met: {why}"));
        }
    });
}

/// Why an objective cannot be met, if that is certain.
fn obstacle(catalog: &Catalog, objective: &Objective, prospect: &Prospect, scope: &str) -> Option<String> {
    let too_few = |most: u64, what: &str| match most {
        0 => Some(format!("there are no {what} {scope}")),
        _ if most < objective.count.into() => Some(format!("there are at most {most} {what} {scope}")),
        _ => None,
    };
    let lacking = |sources: &BTreeSet<ResourceId>, verb: &str| {
        let id = &catalog[objective.resource.filter(|it| !sources.contains(it))?].id;
        Some(format!("`{id}` cannot be {verb} {scope}"))
    };
    let towers =
        || prospect.count(|_, it| (!it.is_players() && (!it.stack.is_empty() || it.building.is_some())).into());
    let at_tier = format!("made at tier {}", prospect.tier);
    match objective.task {
        Task::Topple => too_few(towers(), "towers"),
        // A tower can be lit again.
        Task::Burn => too_few(towers() * UNLIMITED, "towers"),
        Task::Gather if objective.resource.is_none() => {
            too_few(prospect.rubble.len() as u64 * UNLIMITED, "heaps of rubble")
        }
        Task::Gather => lacking(&prospect.rubble, "found as rubble"),
        Task::Make => lacking(&prospect.made, &at_tier),
        Task::Stock => lacking(&prospect.goods, &format!("{at_tier}, or found,")),
        Task::Build | Task::Arm => {
            let wanted = objective.prefab?;
            let Prefab { id, building, .. } = &catalog[wanted];
            let Some(design) = building else { return Some(format!("`{id}` is not a building")) };
            let why = format!("`{id}` cannot be built at tier {}, and", prospect.tier);
            let placed = (!prospect.can_build(design)).then(|| prospect.count(|id, _| (id == wanted).into()))?;
            too_few(placed, "finished ones").map(|few| format!("{why} {few}"))
        }
        Task::Destroy => {
            let wanted = objective.prefab?;
            let prefab = &catalog[wanted];
            let can_end = prefab.health.is_some() || prefab.charge.is_some() || !prefab.stack.is_empty();
            let cubes = |it: &Prefab| it.stack.iter().filter(|storey| storey.cube == wanted).count() as u64;
            match prospect.count(|id, it| u64::from(id == wanted) + cubes(it)) {
                // The player's buildings are rebuilt.
                _ if prefab.is_players() => None,
                _ if !can_end && prefab.building.is_none() => Some(format!("`{}` has no `health`", prefab.id)),
                most => too_few(most, &format!("`{}` prefabs", prefab.id)),
            }
        }
        Task::Rescue => {
            let cage = &catalog[prospect.scenario.captive?];
            cage.health.is_none().then(|| format!("`{}` has no `health`", cage.id))
        }
        Task::Light => too_few(prospect.beacons(), "beacons that can be lit"),
        Task::Thread => too_few(prospect.hoops(), "spans with a hoop"),
        Task::Travel => too_few(prospect.metres(), "metres to fly"),
        Task::Fit => {
            let is_open = |it: &&Upgrade| prospect.tier >= it.tier.into() && prospect.has(&it.cost);
            too_few(catalog.upgrades.iter().filter(is_open).count() as u64, "upgrades that can be bought")
        }
        Task::Uncover | Task::Link | Task::Reach | Task::Feed | Task::Siege => None,
    }
}
