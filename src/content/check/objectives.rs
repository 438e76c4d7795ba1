//! Warns of orders and upkeeps that cannot be filled, and of objectives that cannot be met.

use super::progression::{Progression, UNLIMITED};
use super::translations::{placeholders, unknown_control};
use crate::content::load::{Checker, Issues, RawCatalog};
use crate::content::*;
use crate::math::TICKS_PER_SECOND;
use std::collections::BTreeSet;

/// `progressions` has one for each scenario, and `controls` the slots that the game fills in.
pub fn warn(
    catalog: &Catalog,
    raw: &RawCatalog,
    progressions: &[Progression],
    controls: &BTreeSet<String>,
    checker: &mut Checker,
) {
    let mut own = progressions.iter();
    checker.each(&catalog.scenarios, &raw.scenarios, |scenario, issues| {
        wording(&scenario.objectives, controls, issues);
        own.next().into_iter().for_each(|it| objectives(&scenario.objectives, it, "on this route", issues));
    });
    let mut ids = SectorId::all(catalog);
    checker.each(&catalog.sectors, &raw.sectors, |sector, issues| {
        let Some(id) = ids.next() else { return };
        // One scenario in which it fails is enough to fix it from.
        for whole in progressions.iter().filter(|it| it.scenario.route.iter().any(|leg| leg.sector == Some(id))) {
            in_scenario(id, whole, issues);
            if !issues.is_empty() {
                break;
            }
        }
        wording(&sector.objectives, controls, issues);
    });
}

fn in_scenario(id: SectorId, whole: &Progression, issues: &mut Issues) {
    let (catalog, sector, scenario) = (whole.catalog, &whole.catalog[id], &whole.scenario.id);
    let Some(progression) = whole.before_beacon(id) else {
        return issues.add("", format_args!("this sector can never be lit: its legs in `{scenario}` have no beacon"));
    };
    let scope = format!("in `{scenario}` before this sector's beacon is lit");
    issues.each("order", &sector.order, |(resource, per_minute), issues| {
        let (tier, id) = (progression.tier, &catalog[*resource].id);
        let stages = [catalog[whole.scenario.tuning].beacon.trial, sector.siege];
        let needed: u64 = stages.iter().map(|it| u64::from(*per_minute) * u64::from(it / TICKS_PER_SECOND) / 60).sum();
        let supply = progression.supply(*resource);
        if supply < needed.clamp(1, UNLIMITED) {
            let why = format!("`{id}` cannot be made at tier {tier}, or found, {scope}");
            let stock = (supply > 0).then(|| format!(", and `stock` has {supply} of the {needed} that it takes"));
            issues.add("", format_args!("this order can never be filled: {why}{}", stock.unwrap_or_default()));
        }
    });
    let tier = progression.tier + 1;
    let renewable = whole.renewable(tier);
    issues.each("upkeep", &sector.upkeep, |(resource, _), issues| {
        let why = format_args!("at tier {tier}, which this sector's beacon opens in `{scenario}`");
        let id = &catalog[*resource].id;
        issues.require("", renewable.contains(resource), format_args!("`{id}` cannot be made without salvage {why}"));
    });
    objectives(&sector.objectives, &progression, &scope, issues);
}

fn wording(objectives: &[Objective], controls: &BTreeSet<String>, issues: &mut Issues) {
    issues.each("objectives", objectives, |objective, issues| {
        for (field, words) in [("text", &objective.text), ("hint", &objective.hint)] {
            let given = placeholders(words);
            given.difference(controls).for_each(|blank| issues.add(field, unknown_control(blank, controls)));
        }
    });
}

fn objectives(objectives: &[Objective], progression: &Progression, scope: &str, issues: &mut Issues) {
    issues.each("objectives", objectives, |objective, issues| {
        if let Some(why) = obstacle(objective, progression, scope) {
            issues.add("", format_args!("this objective can never be met: {why}"));
        }
    });
}

/// Why an objective cannot be met, if that is certain.
pub fn obstacle(objective: &Objective, progression: &Progression, scope: &str) -> Option<String> {
    let catalog = progression.catalog;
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
        let most = progression.count_destructible(weight);
        let note = if most < progression.count(weight) { "; those with `collidable: false` do not count" } else { "" };
        too_few(most * times, what).map(|few| few + note)
    };
    let tower = |_: PrefabId, it: &Prefab| u64::from(!it.is_players() && (it.is_tower() || it.building.is_some()));
    let at_tier = format!("made at tier {}", progression.tier);
    match objective.task {
        Task::Topple | Task::Blast => too_few_to_hit(&tower, 1, "towers"),
        // A tower can be lit again, and has many pieces.
        Task::Burn | Task::Tear => too_few_to_hit(&tower, UNLIMITED, "towers"),
        Task::Gather if objective.resource.is_none() => {
            too_few(progression.rubble.len() as u64 * UNLIMITED, "heaps of rubble")
        }
        Task::Gather => lacking(&progression.rubble, "found as rubble"),
        Task::Make | Task::Rate => lacking(&progression.made, &at_tier),
        Task::Stock => {
            let resource = objective.resource?;
            let (id, supply) = (&catalog[resource].id, progression.supply(resource));
            let stock = if supply > 0 { format!(", and `stock` has only {supply}") } else { String::new() };
            (supply < objective.count.into()).then(|| format!("`{id}` cannot be {at_tier}, or found, {scope}{stock}"))
        }
        Task::Build | Task::Arm => {
            let wanted = objective.prefab?;
            let Prefab { id, building, .. } = &catalog[wanted];
            let Some(design) = building else { return Some(format!("`{id}` is not a building")) };
            let why = if progression.scenario.building {
                format!("`{id}` cannot be built at tier {}, and", progression.tier)
            } else {
                format!("`{id}` cannot be built, since the scenario has `building: false`, and")
            };
            let placed = (!progression.can_build(design))
                .then(|| progression.count(|id, it| (id == wanted || it.works_as == Some(wanted)).into()))?;
            too_few(placed, "finished ones").map(|few| format!("{why} {few}"))
        }
        Task::Destroy => {
            let wanted = objective.prefab?;
            let prefab = &catalog[wanted];
            let cubes = |it: &Prefab| it.cube_prefabs().filter(|cube| *cube == wanted).count() as u64;
            if prefab.is_players() {
                // The player's buildings are rebuilt.
                None
            } else if can_be_destroyed(prefab) || prefab.is_tower() || prefab.building.is_some() {
                too_few_to_hit(&|id, it| u64::from(id == wanted) + cubes(it), 1, &format!("`{}` prefabs", prefab.id))
            } else {
                Some(format!("`{}` has no `health`", prefab.id))
            }
        }
        Task::Rescue => {
            let cage = &catalog[progression.scenario.captive?];
            (!can_be_destroyed(cage)).then(|| format!("`{}` has no `health`", cage.id))
        }
        Task::Light => too_few(progression.beacons(), "beacons that can be lit"),
        Task::Thread => too_few(progression.hoops(), "spans with a hoop"),
        Task::Travel => too_few(progression.metres(), "metres to fly"),
        Task::Fit => {
            let light = progression.light();
            let is_open = |it: &&Upgrade| {
                progression.tier >= it.tier.into() && progression.has(&it.cost) && light >= it.light.into()
            };
            too_few(catalog.upgrades.iter().filter(is_open).count() as u64, "upgrades that can be bought")
        }
        Task::Carry => {
            let is_mast = |design: &Building| design.relay.is_some();
            let placed =
                progression.count(|_, it| (it.is_players() && it.building.as_ref().is_some_and(is_mast)).into());
            let why = format!("a lane needs two masts, and none can be built at tier {} {scope}", progression.tier);
            (placed < 2 && !progression.can_build_any(is_mast)).then_some(why)
        }
        Task::Control if !progression.scenario.building => {
            Some("conditions are set in build view, and the scenario has `building: false`".into())
        }
        Task::Control if progression.can_build_any(|_| true) => None,
        Task::Control => too_few(progression.count(|_, it| it.is_players().into()), "buildings to set a condition on"),
        Task::Upkeep => {
            let top = catalog[progression.scenario.tuning].beacon.top_level;
            let too_high = (objective.count > top).then(|| format!("the tuning's `top_level` is {top}"));
            too_high
                .or_else(|| too_few(progression.upkeeps(|_| UNLIMITED), "lit beacons with an `upkeep` that can be had"))
        }
        Task::Enter
        | Task::Counter
        | Task::Uncover
        | Task::Link
        | Task::Reach
        | Task::Limit
        | Task::Supply
        | Task::Feed
        | Task::Siege => None,
    }
}

/// It counts as destroyed when it is collected, thrown, cleared from a lit span or called off from a siege, too.
pub fn can_be_destroyed(it: &Prefab) -> bool {
    let is_removed = it.pickup.is_some() || it.portable || it.hazard.is_some() || it.mover.is_some();
    it.health.is_some() || it.charge.is_some() || is_removed
}
