//! Rejects content that would stall the game: too much resident at once, or too much in one place.

use super::overlaps;
use super::prefabs::shots_in_flight;
use super::tunings::MAX_AWAKE;
use crate::content::load::{Checker, ExpandedChunk, Issues, RawCatalog, report_placement};
use crate::content::*;
use crate::math::{TICKS_PER_SECOND, flat};
use std::collections::{BTreeMap, BTreeSet};

const MAX_OFFSET_METRES: f32 = 4096.0;

/// Woken cubes that overlap push at each other all at once.
const MAX_PILE: usize = 12;

/// What something costs to keep in the world, at most.
#[derive(Clone, Copy, Default)]
struct Cost {
    things: f64,
    cubes: f64,
    parts: f64,
    /// Things that move, see or shoot, and their shots. Each looks at every thing on every tick.
    wardens: f64,
    /// Particles spawned each second, plus one for each emitter.
    particle_rate: f64,
    buildings: f64,
    stores: f64,
}

impl Cost {
    fn combine(self, other: Cost, by: impl Fn(f64, f64) -> f64) -> Cost {
        Cost {
            things: by(self.things, other.things),
            cubes: by(self.cubes, other.cubes),
            parts: by(self.parts, other.parts),
            wardens: by(self.wardens, other.wardens),
            particle_rate: by(self.particle_rate, other.particle_rate),
            buildings: by(self.buildings, other.buildings),
            stores: by(self.stores, other.stores),
        }
    }

    fn plus(self, count: impl Into<f64> + Copy, other: Cost) -> Cost {
        self.combine(other, |own, other| own + other * count.into())
    }

    fn greatest(costs: impl Iterator<Item = Cost>) -> Cost {
        costs.fold(Cost::default(), |most, cost| most.combine(cost, f64::max))
    }
}

pub fn budgets(catalog: &Catalog, raw: &RawCatalog, checker: &mut Checker) {
    let alone: Vec<Cost> = catalog.prefabs.iter().map(|prefab| cost_of(catalog, prefab)).collect();
    let with_cubes = |(prefab, own): (&Prefab, &Cost)| {
        let cubes = prefab.cube_prefabs().map(|cube| Cost { things: 0.0, cubes: 1.0, ..alone[cube.index()] });
        cubes.fold(*own, |sum, cube| sum.plus(1, cube))
    };
    let prefabs: Vec<Cost> = catalog.prefabs.iter().zip(&alone).map(with_cubes).collect();
    let of_chunk = |chunk: &Chunk| {
        let heaviest = |it: &Placement| Cost::greatest(it.prefabs().iter().map(|prefab| prefabs[prefab.index()]));
        chunk.placements().fold(Cost::default(), |sum, it| sum.plus(it.count() as f64, heaviest(it)))
    };
    let chunks: Vec<Cost> = catalog.chunks.iter().map(of_chunk).collect();

    let mut costs = chunks.iter();
    checker.each(&catalog.chunks, &raw.chunks, |chunk, issues| {
        costs.next().into_iter().for_each(|cost| check_resident(*cost, "it has", issues));
        if issues.is_empty() {
            check_positions(&ExpandedChunk::of(catalog, chunk, 1), issues);
        }
    });
    if !checker.errors.is_empty() {
        return;
    }
    let mut pairs = overlaps::PairCounts::default();
    checker.each(&catalog.scenarios, &raw.scenarios, |it, issues| {
        scenario(catalog, it, &prefabs, &chunks, issues);
        if issues.is_empty() {
            overlaps::scenario(catalog, it, &mut pairs, issues);
        }
    });
}

/// A model counts as one part for each few hundred triangles.
fn parts_worth(catalog: &Catalog, part: &Part) -> usize {
    const TRIANGLES: usize = 400;
    part.model.map_or(1, |model| catalog.models.mesh(model.mesh).triangles().div_ceil(TRIANGLES))
}

fn cost_of(catalog: &Catalog, prefab: &Prefab) -> Cost {
    let acts = prefab.mover.is_some() || prefab.lookout.is_some() || prefab.charge.is_some();
    let shots: u32 = prefab.weapons(catalog).map(|weapon| 1 + shots_in_flight(catalog, weapon)).sum();
    let unlit = prefab.emitters.iter().filter(|emitter| emitter.when != When::Burning && emitter.when != When::Hurt);
    let particle_rate = unlit.map(|it| 1.0 + catalog[it.effect].sprays.iter().map(|spray| spray.rate).sum::<f32>());
    Cost {
        things: 1.0,
        cubes: 0.0,
        parts: (prefab.parts.iter().map(|part| parts_worth(catalog, part)).sum::<usize>() + prefab.emitters.len())
            as f64,
        wardens: f64::from(u32::from(acts) + shots),
        particle_rate: particle_rate.sum::<f32>().into(),
        buildings: prefab.building.is_some().into(),
        stores: prefab.building.as_ref().is_some_and(|design| design.stores.is_some()).into(),
    }
}

fn within(limits: &[(f64, u32, &str)], subject: &str, issues: &mut Issues) {
    if let Some((count, limit, what)) = limits.iter().find(|(count, limit, _)| *count > f64::from(*limit)) {
        issues.add("", format_args!("{subject} up to {count:.0} {what}; the limit is {limit}"));
    }
}

fn check_resident(cost: Cost, subject: &str, issues: &mut Issues) {
    let limits = [
        (cost.things + cost.cubes, 400_000, "things and cubes"),
        (cost.parts, 2_000_000, "parts and emitters"),
        (cost.particle_rate, 3_000_000, "particles born a second"),
        (cost.wardens, 2000, "wardens and shots"),
        (cost.wardens * cost.things, 5_000_000, "pairs of a warden and a thing that it must look out for"),
    ];
    within(&limits, subject, issues);
}

fn scenario(catalog: &Catalog, scenario: &Scenario, prefabs: &[Cost], chunks: &[Cost], issues: &mut Issues) {
    let heaviest = Cost::greatest(scenario.chunks(catalog).into_iter().map(|chunk| chunks[chunk.index()]));
    let slots = catalog[scenario.tuning].streaming.window * 2 + 1;
    let on_route = if scenario.has_no_end() { slots } else { slots.min(scenario.length()) };
    let resident = Cost::default().plus(on_route, heaviest).plus(slots - 1, chunks[scenario.outskirts.index()]);
    let called = scenario.reinforcements.iter();
    let resident = called.fold(resident, |sum, call| sum.plus(call.up_to, prefabs[call.prefab.index()]));
    let of_sector = |sector: &Sector| {
        let calls = sector.reinforcements.iter().map(|call| (call.up_to, call.prefab));
        let all = calls.chain(sector.waves.iter().map(|wave| (wave.count, wave.prefab)));
        all.fold(Cost::default(), |sum, (count, prefab)| sum.plus(count, prefabs[prefab.index()]))
    };
    let sectors: BTreeSet<SectorId> = scenario.legs().filter_map(|leg| leg.sector).collect();
    let resident = resident.plus(1, Cost::greatest(sectors.iter().map(|id| of_sector(&catalog[*id]))));
    let spawned = most_spawned(catalog, scenario, &sectors).into_iter();
    let resident = spawned.fold(resident, |sum, (prefab, count)| sum.plus(count, prefabs[prefab.index()]));
    check_resident(resident, &format!("with {slots} chunks resident, it has"), issues);

    // A chunk with buildings is made at the start, and runs from then on.
    let of_leg = |leg: &Leg| leg.chunk.map_or(heaviest, |chunk| chunks[chunk.index()]);
    let settled = scenario.route.iter().filter(|leg| of_leg(leg).buildings > 0.0);
    let settled = settled.fold(Cost::default(), |sum, leg| sum.plus(leg.count, of_leg(leg)));
    let head_start = f64::from(scenario.head_start / TICKS_PER_SECOND);
    let limits = [
        (settled.things + settled.cubes, 1_000_000, "things and cubes in chunks with buildings"),
        (settled.stores * catalog.resources.len() as f64, 4_000_000, "stores times kinds of resource"),
        (settled.buildings * head_start, 4_000_000, "buildings times seconds of `head_start`"),
        (heaviest.cubes * f64::from(scenario.ablaze), MAX_AWAKE, "cubes `ablaze`"),
    ];
    within(&limits, "it starts with", issues);
}

/// How many of each prefab can be spawned at once, by beacons, triggers and movers, and by what those spawn in turn.
fn most_spawned(catalog: &Catalog, scenario: &Scenario, sectors: &BTreeSet<SectorId>) -> BTreeMap<PrefabId, u32> {
    let sectors = || sectors.iter().map(|id| &catalog[*id]);
    let sparks = sectors().filter_map(|it| catalog[it.tuning.unwrap_or(scenario.tuning)].beacon.sparks.as_ref());
    let mut pending = Vec::from_iter(sparks.map(|it| (it.prefab, it.up_to)));
    for trigger in scenario.all_triggers(catalog) {
        pending.extend(trigger.spawns().map(|it| (it.prefab, if trigger.repeats { it.up_to } else { it.count })));
    }
    let chunks = scenario.chunks(catalog).into_iter().chain([scenario.outskirts]);
    let placed = chunks.flat_map(|chunk| catalog[chunk].placements()).flat_map(|it| it.prefabs().iter().copied());
    let calls = sectors().flat_map(|it| &it.reinforcements).chain(&scenario.reinforcements).map(|it| it.prefab);
    let waves = sectors().flat_map(|it| &it.waves).map(|wave| wave.prefab);
    pending.extend(placed.chain(calls).chain(waves).map(|prefab| (prefab, 0)));
    let mut most = BTreeMap::new();
    while let Some((prefab, count)) = pending.pop() {
        if !most.contains_key(&prefab) {
            let spawns = catalog[prefab].states(catalog).iter().filter_map(|state| state.spawns.as_ref());
            pending.extend(spawns.map(|it| (it.prefab, it.up_to)));
            pending.extend(catalog[prefab].weapons(catalog).map(|weapon| (weapon.fires, 0)));
        }
        most.entry(prefab).and_modify(|most| *most = count.max(*most)).or_insert(count);
    }
    most
}

fn check_positions(layout: &ExpandedChunk, issues: &mut Issues) {
    let (mut tiles, mut reported) = (BTreeMap::new(), None);
    for placed in &layout.things {
        let (prefab, at) = (&layout.catalog[placed.prefab], flat(placed.pose.at));
        let footprint = TileBox::under(prefab, placed.pose).filter(|_| prefab.building.is_some());
        let message = if at.abs().max_element() > MAX_OFFSET_METRES {
            format!("things stand within {MAX_OFFSET_METRES} m of the chunk's centre")
        } else if footprint.is_some_and(|it| !it.is_inside_chunk()) {
            "every tile of a building is within 128 m of the chunk's centre".into()
        } else if let Some(first) = footprint.and_then(|it| it.tiles().find_map(|tile| tiles.insert(tile, &prefab.id)))
        {
            format!("a `{first}` has that tile already; tiles are {TILE_METRES} m wide, and take one building each")
        } else {
            continue;
        };
        if reported.replace(placed.line) != Some(placed.line) {
            report_placement(layout, placed, issues, format_args!(": {message}"));
        }
    }
    let mut overlaps = vec![0; layout.things.len()];
    let crowded = layout.find_overlap(|earlier, later| {
        [earlier, later].into_iter().for_each(|nth| overlaps[nth] += 1);
        [earlier, later].into_iter().any(|nth| layout.is_stacked(nth) && overlaps[nth] > MAX_PILE)
    });
    if let Some(nth) = crowded {
        let why = format_args!(" is in a pile: a tower may overlap at most {MAX_PILE} things; spread them out");
        report_placement(layout, &layout.things[nth], issues, why);
    }
}
