//! Refuses what would bring the game to a stand: too much at once, or too much on one spot.

use super::overlaps;
use super::prefabs::shots_aloft;
use super::tunings::MAX_AWAKE;
use crate::content::catalog::Texts;
use crate::content::findings::{Findings, Review};
use crate::content::layout::{Layout, blame, tile_of};
use crate::content::*;
use crate::math::{TICKS_PER_SECOND, flat};
use std::collections::BTreeMap;

const MAX_OFFSET_METRES: f32 = 4096.0;

/// Woken cubes that overlap push at each other all at once.
const MAX_PILE: usize = 12;

/// What something costs to keep in the world, at most.
#[derive(Clone, Copy, Default)]
struct Load {
    things: f64,
    cubes: f64,
    parts: f64,
    /// Things that move, see or shoot, and their shots. Each looks at every thing on every tick.
    wardens: f64,
    /// Particles born a second, and the emitters that bear them.
    births: f64,
    buildings: f64,
    stores: f64,
}

impl Load {
    fn combine(self, other: Load, by: impl Fn(f64, f64) -> f64) -> Load {
        Load {
            things: by(self.things, other.things),
            cubes: by(self.cubes, other.cubes),
            parts: by(self.parts, other.parts),
            wardens: by(self.wardens, other.wardens),
            births: by(self.births, other.births),
            buildings: by(self.buildings, other.buildings),
            stores: by(self.stores, other.stores),
        }
    }

    fn plus(self, count: impl Into<f64> + Copy, other: Load) -> Load {
        self.combine(other, |own, other| own + other * count.into())
    }

    fn greatest(loads: impl Iterator<Item = Load>) -> Load {
        loads.fold(Load::default(), |most, load| most.combine(load, f64::max))
    }
}

pub fn loads(catalog: &Catalog, texts: &Texts, review: &mut Review) {
    let alone: Vec<Load> = catalog.prefabs.iter().map(|prefab| load_of(catalog, prefab)).collect();
    let with_cubes = |(prefab, own): (&Prefab, &Load)| {
        let cubes = prefab.stack.iter().map(|storey| Load { things: 0.0, cubes: 1.0, ..alone[storey.cube.index()] });
        cubes.fold(*own, |sum, cube| sum.plus(1, cube))
    };
    let prefabs: Vec<Load> = catalog.prefabs.iter().zip(&alone).map(with_cubes).collect();
    let of_chunk = |chunk: &Chunk| {
        let heaviest = |it: &Placement| Load::greatest(it.prefabs().iter().map(|prefab| prefabs[prefab.index()]));
        chunk.placements().fold(Load::default(), |sum, it| sum.plus(it.count() as f64, heaviest(it)))
    };
    let chunks: Vec<Load> = catalog.chunks.iter().map(of_chunk).collect();

    let mut loads = chunks.iter();
    review.each(&catalog.chunks, &texts.chunks, |chunk, found| {
        loads.next().into_iter().for_each(|load| at_once(*load, "it has", found));
        if found.is_empty() {
            spots(&Layout::of(catalog, chunk, 1), found);
        }
    });
    if !review.faults.is_empty() {
        return;
    }
    let mut pairs = overlaps::PairCounts::default();
    review.each(&catalog.scenarios, &texts.scenarios, |it, found| {
        scenario(catalog, it, &prefabs, &chunks, found);
        if found.is_empty() {
            overlaps::scenario(catalog, it, &mut pairs, found);
        }
    });
}

fn load_of(catalog: &Catalog, prefab: &Prefab) -> Load {
    let acts = prefab.mover.is_some() || prefab.lookout.is_some() || prefab.charge.is_some();
    let shots = prefab.weapon.as_ref().map_or(0, |weapon| 1 + shots_aloft(catalog, weapon));
    let unlit = prefab.emitters.iter().filter(|emitter| emitter.when != When::Burning && emitter.when != When::Hurt);
    let births = unlit.map(|it| 1.0 + catalog[it.effect].sprays.iter().map(|spray| spray.rate).sum::<f32>());
    Load {
        things: 1.0,
        cubes: 0.0,
        parts: (prefab.parts.len() + prefab.emitters.len()) as f64,
        wardens: f64::from(u32::from(acts) + shots),
        births: births.sum::<f32>().into(),
        buildings: prefab.building.is_some().into(),
        stores: prefab.building.as_ref().is_some_and(|design| design.stores.is_some()).into(),
    }
}

fn within(limits: &[(f64, u32, &str)], subject: &str, found: &mut Findings) {
    if let Some((count, limit, what)) = limits.iter().find(|(count, limit, _)| *count > f64::from(*limit)) {
        found.add("", format_args!("{subject} up to {count:.0} {what}; the limit is {limit}"));
    }
}

fn at_once(load: Load, subject: &str, found: &mut Findings) {
    let limits = [
        (load.things + load.cubes, 400_000, "things and cubes"),
        (load.parts, 2_000_000, "parts and emitters"),
        (load.births, 3_000_000, "particles born a second"),
        (load.wardens, 2000, "wardens and shots"),
        (load.wardens * load.things, 5_000_000, "pairs of a warden and a thing that it must look out for"),
    ];
    within(&limits, subject, found);
}

fn scenario(catalog: &Catalog, scenario: &Scenario, prefabs: &[Load], chunks: &[Load], found: &mut Findings) {
    let heaviest = Load::greatest(scenario.chunks(catalog).into_iter().map(|chunk| chunks[chunk.index()]));
    let slots = catalog[scenario.tuning].streaming.window * 2 + 1;
    let on_route = if scenario.has_no_end() { slots } else { slots.min(scenario.length()) };
    let resident = Load::default().plus(on_route, heaviest).plus(slots - 1, chunks[scenario.outskirts.index()]);
    let called = scenario.reinforcements.iter();
    let resident = called.fold(resident, |sum, call| sum.plus(call.up_to, prefabs[call.prefab.index()]));
    let of_sector = |sector: &Sector| {
        let calls = sector.reinforcements.iter().map(|call| (call.up_to, call.prefab));
        let all = calls.chain(sector.waves.iter().map(|wave| (wave.count, wave.prefab)));
        all.fold(Load::default(), |sum, (count, prefab)| sum.plus(count, prefabs[prefab.index()]))
    };
    let sectors: std::collections::BTreeSet<SectorId> = scenario.legs().filter_map(|leg| leg.sector).collect();
    let resident = resident.plus(1, Load::greatest(sectors.into_iter().map(|id| of_sector(&catalog[id]))));
    at_once(resident, &format!("with {slots} chunks resident, it has"), found);

    // A chunk with buildings is made at the start, and runs from then on.
    let of_leg = |leg: &Leg| leg.chunk.map_or(heaviest, |chunk| chunks[chunk.index()]);
    let settled = scenario.route.iter().filter(|leg| of_leg(leg).buildings > 0.0);
    let settled = settled.fold(Load::default(), |sum, leg| sum.plus(leg.count, of_leg(leg)));
    let head_start = f64::from(scenario.head_start / TICKS_PER_SECOND);
    let limits = [
        (settled.things + settled.cubes, 1_000_000, "things and cubes in chunks with buildings"),
        (settled.stores * catalog.resources.len() as f64, 4_000_000, "stores times kinds of resource"),
        (settled.buildings * head_start, 4_000_000, "buildings times seconds of `head_start`"),
        (heaviest.cubes * f64::from(scenario.ablaze), MAX_AWAKE, "cubes `ablaze`"),
    ];
    within(&limits, "it starts with", found);
}

fn spots(layout: &Layout, found: &mut Findings) {
    let (mut tiles, mut blamed) = (BTreeMap::new(), None);
    for placed in &layout.things {
        let (prefab, at) = (&layout.catalog[placed.prefab], flat(placed.pose.at));
        let is_building = prefab.building.is_some();
        let fault = if at.abs().max_element() > MAX_OFFSET_METRES {
            format!("things stand within {MAX_OFFSET_METRES} m of the chunk's centre")
        } else if is_building && tile_of(at).iter().any(|tile| !(0..CHUNK_TILES).contains(tile)) {
            "a building stands within 128 m of the chunk's centre".into()
        } else if let Some(first) = is_building.then(|| tiles.insert(tile_of(at), &prefab.id)).flatten() {
            format!("a `{first}` has that tile already; tiles are {TILE_METRES} m wide, and take one building each")
        } else {
            continue;
        };
        if blamed.replace(placed.line) != Some(placed.line) {
            blame(layout, placed, found, format_args!(": {fault}"));
        }
    }
    let mut overlaps = vec![0; layout.things.len()];
    let crowded = layout.find_overlap(|earlier, later| {
        let is_tower = |nth: usize| layout.is_stacked(nth);
        if !(is_tower(earlier) || is_tower(later)) {
            return false;
        }
        [earlier, later].into_iter().for_each(|nth| overlaps[nth] += 1);
        [earlier, later].into_iter().any(|nth| is_tower(nth) && overlaps[nth] > MAX_PILE)
    });
    if let Some(nth) = crowded {
        let why = format_args!(" is in a pile: a tower may overlap at most {MAX_PILE} things; spread them out");
        blame(layout, &layout.things[nth], found, why);
    }
}
