//! Warns of orders that cannot be filled, and of objectives that cannot be met.

use super::lines::{blanks, unknown_control};
use super::prospect::{Prospect, UNLIMITED};
use crate::content::catalog::Texts;
use crate::content::findings::{Findings, Review};
use crate::content::*;
use crate::math::TICKS_PER_SECOND;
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
    found.each("order", &sector.order, |(resource, per_minute), found| {
        let (tier, id) = (prospect.tier, &catalog[*resource].id);
        let stages = [catalog[whole.scenario.tuning].beacon.trial, sector.siege];
        let needed: u64 = stages.iter().map(|it| u64::from(*per_minute) * u64::from(it / TICKS_PER_SECOND) / 60).sum();
        let supply = prospect.supply(*resource);
        if supply < needed.clamp(1, UNLIMITED) {
            let why = format!("`{id}` cannot be made at tier {tier}, or found, {scope}");
            let stock = if supply > 0 {
                format!(", and `stock` has {supply} of the {needed} that it takes")
            } else {
                String::new()
            };
            found.add("", format_args!("this order can never be filled: {why}{stock}"));
        }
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
    let too_few_to_hit = |weight: &dyn Fn(PrefabId, &Prefab) -> u64, times: u64, what: &str| {
        let most = prospect.count_destructible(weight);
        let note = if most < prospect.count(weight) { "; those with `collidable: false` do not count" } else { "" };
        too_few(most * times, what).map(|few| few + note)
    };
    let tower =
        |_: PrefabId, it: &Prefab| u64::from(!it.is_players() && (!it.stack.is_empty() || it.building.is_some()));
    let at_tier = format!("made at tier {}", prospect.tier);
    match objective.task {
        Task::Topple => too_few_to_hit(&tower, 1, "towers"),
        // A tower can be lit again.
        Task::Burn => too_few_to_hit(&tower, UNLIMITED, "towers"),
        Task::Gather if objective.resource.is_none() => {
            too_few(prospect.rubble.len() as u64 * UNLIMITED, "heaps of rubble")
        }
        Task::Gather => lacking(&prospect.rubble, "found as rubble"),
        Task::Make => lacking(&prospect.made, &at_tier),
        Task::Stock => {
            let resource = objective.resource?;
            let (id, supply) = (&catalog[resource].id, prospect.supply(resource));
            let stock = if supply > 0 { format!(", and `stock` has only {supply}") } else { String::new() };
            (supply < objective.count.into()).then(|| format!("`{id}` cannot be {at_tier}, or found, {scope}{stock}"))
        }
        Task::Build | Task::Arm => {
            let wanted = objective.prefab?;
            let Prefab { id, building, .. } = &catalog[wanted];
            let Some(design) = building else { return Some(format!("`{id}` is not a building")) };
            let why = if prospect.scenario.building {
                format!("`{id}` cannot be built at tier {}, and", prospect.tier)
            } else {
                format!("`{id}` cannot be built, since the scenario has `building: false`, and")
            };
            let placed = (!prospect.can_build(design)).then(|| prospect.count(|id, _| (id == wanted).into()))?;
            too_few(placed, "finished ones").map(|few| format!("{why} {few}"))
        }
        Task::Destroy => {
            let wanted = objective.prefab?;
            let prefab = &catalog[wanted];
            let cubes = |it: &Prefab| it.stack.iter().filter(|storey| storey.cube == wanted).count() as u64;
            if prefab.is_players() {
                // The player's buildings are rebuilt.
                None
            } else if can_be_destroyed(prefab) || !prefab.stack.is_empty() || prefab.building.is_some() {
                too_few_to_hit(&|id, it| u64::from(id == wanted) + cubes(it), 1, &format!("`{}` prefabs", prefab.id))
            } else {
                Some(format!("`{}` has no `health`", prefab.id))
            }
        }
        Task::Rescue => {
            let cage = &catalog[prospect.scenario.captive?];
            (!can_be_destroyed(cage)).then(|| format!("`{}` has no `health`", cage.id))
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

/// It counts as destroyed when it is collected, thrown, cleared from a lit span or called off from a siege, too.
fn can_be_destroyed(it: &Prefab) -> bool {
    let is_removed = it.pickup.is_some() || it.portable || it.hazard.is_some() || it.mover.is_some();
    it.health.is_some() || it.charge.is_some() || is_removed
}
