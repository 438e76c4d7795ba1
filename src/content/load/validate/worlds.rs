//! The rules of chunks and scenarios.

use super::objectives::{ObjectiveScope, objectives};
use crate::content::load::Issues;
use crate::content::*;
use crate::math::{TICKS_PER_SECOND, Ticks};
use std::collections::BTreeSet;

const MAX_PLACEMENTS: u64 = 100_000;
const MAX_CATALOG_PLACEMENTS: u64 = 1_000_000;
const MAX_CHOICES: usize = 64;
const MAX_TAGS: usize = 16;
const MAX_ROUTE_CHUNKS: u32 = 4096;
const MAX_HEAD_START: Ticks = 3600 * TICKS_PER_SECOND;

/// A tile's diagonal, rounded up.
const BUILDING_GAP_METRES: f32 = 12.0;

fn places_any(catalog: &Catalog, chunk: &Chunk, wanted: impl Fn(&Prefab) -> bool) -> bool {
    chunk.placements().flat_map(Placement::prefabs).any(|prefab| wanted(&catalog[*prefab]))
}

fn tags(tags: &[String], issues: &mut Issues) {
    issues.require("tags", tags.len() <= MAX_TAGS, format_args!("the limit is {MAX_TAGS} tags"));
}

/// `total` counts the placements of all chunks so far.
pub fn chunk(catalog: &Catalog, chunk: &Chunk, total: &mut u64, issues: &mut Issues) {
    if chunk.kind == ChunkKind::Span && chunk.is_drawn() {
        let has_hoop = places_any(catalog, chunk, |it| it.hoop.is_some());
        issues.require("", has_hoop, "a span with a `difficulty` or `tags` needs a hoop");
    }
    tags(&chunk.tags, issues);
    let mut count = 0u64;
    for (list, placements) in [("scenery", &chunk.scenery), ("place", &chunk.place)] {
        issues.each(list, placements, |entry, issues| {
            let had_room = count <= MAX_PLACEMENTS;
            count = count.saturating_add(entry.count());
            let fits = !had_room || count <= MAX_PLACEMENTS;
            issues.require("", fits, format_args!("this makes {count} placements; the limit is {MAX_PLACEMENTS}"));
            placement(catalog, entry, issues);
        });
    }
    if count <= MAX_PLACEMENTS && *total <= MAX_CATALOG_PLACEMENTS {
        *total += count;
        let fits = *total <= MAX_CATALOG_PLACEMENTS;
        issues.require("", fits, format_args!("together, chunks have over {MAX_CATALOG_PLACEMENTS} placements"));
    }
}

fn placement(catalog: &Catalog, placement: &Placement, issues: &mut Issues) {
    let named_once = placement.prefab.is_some() == placement.one_of.is_empty();
    issues.require("", named_once, "a placement needs either `prefab` or `one_of`");
    issues.require("one_of", placement.one_of.len() <= MAX_CHOICES, format_args!("the limit is {MAX_CHOICES} choices"));
    let any = |wanted: fn(&Prefab) -> bool| placement.prefabs().iter().any(|prefab| wanted(&catalog[*prefab]));
    let cannot_sway = any(|it| it.is_tower() || it.mover.is_some() || it.building.is_some());
    issues.require("sway", !cannot_sway || placement.sway.is_none(), "towers, buildings and movers cannot `sway`");
    let designs = placement.prefabs().iter().flat_map(|prefab| &catalog[*prefab].building);
    if let Some((scatter, side)) = placement.scatter.as_ref().zip(designs.flat_map(|design| design.tiles).max()) {
        let gap = BUILDING_GAP_METRES * side as f32;
        let is_spaced = scatter.gap >= gap && placement.collidable;
        let needs = format_args!("a `gap` of {gap} and `collidable`");
        issues.require("scatter.gap", is_spaced, format_args!("to get a tile each, scattered buildings need {needs}"));
    }
}

/// What legs can draw: each kind of chunk with each of its tags, or with none.
pub type DrawableChunks<'a> = BTreeSet<(u8, Option<&'a str>)>;

pub fn drawable(catalog: &Catalog) -> DrawableChunks<'_> {
    let mut drawable = DrawableChunks::new();
    for chunk in catalog.chunks.iter().filter(|chunk| chunk.is_drawn()) {
        drawable.extend(chunk.tags.iter().map(|tag| (chunk.kind as u8, Some(&**tag))));
        drawable.extend(chunk.tags.is_empty().then_some((chunk.kind as u8, None)));
    }
    drawable
}

pub fn scenario(catalog: &Catalog, scenario: &Scenario, drawable: &DrawableChunks, issues: &mut Issues) {
    let length = scenario.length();
    issues.require("route", length <= MAX_ROUTE_CHUNKS, format_args!("a route has at most {MAX_ROUTE_CHUNKS} chunks"));
    issues.require("route", length > 0, "the `route` is empty");
    let is_short = scenario.beyond.len() <= MAX_ROUTE_CHUNKS as usize;
    issues.require("beyond", is_short, format_args!("`beyond` has at most {MAX_ROUTE_CHUNKS} legs"));
    let ends_once = scenario.endless.is_none() || scenario.beyond.is_empty();
    issues.require("beyond", ends_once, "a route goes on by `endless` or by `beyond`, not both");
    for (list, legs) in [("route", &scenario.route), ("beyond", &scenario.beyond)] {
        issues.each(list, legs, |entry, issues| leg(catalog, scenario, entry, drawable, issues));
    }
    let first = scenario.route.first().and_then(|leg| leg.chunk).filter(|_| scenario.start_chunk == 0);
    let has_tower = |chunk| places_any(catalog, &catalog[chunk], |it| it.is_tower() && it.building.is_none());
    let can_hide = scenario.captive.is_none() || first.is_none_or(has_tower);
    issues.entry("route", 0, |issues| issues.require("", can_hide, "this chunk has no tower to hide the `captive` in"));
    let on_route = scenario.start_chunk < length.max(1);
    issues.require("start_chunk", on_route, format_args!("`start_chunk` counts from 0, and the route has {length}"));
    let inside = scenario.start.abs().max_element() <= CHUNK_METRES / 2.0;
    issues.require("start", inside, "`start` is from -128 to 128 on each axis");
    issues.require("head_start", scenario.head_start <= MAX_HEAD_START, "`head_start` is at most 3600 seconds");
    let (caged, hunts) = (scenario.cage(catalog).is_some(), scenario.serpent(catalog).is_some());
    issues.require("captive", scenario.captive.is_none() || caged, "the `captive` needs a `cage`");
    issues.require("hunter", scenario.hunter.is_none() || hunts, "the `hunter` needs a `serpent`");
    reinforcements(catalog, &scenario.reinforcements, issues);
    let scope = if scenario.captive.is_some() { ObjectiveScope::Captive } else { ObjectiveScope::Plain };
    objectives(&catalog.names, &scenario.objectives, scope, issues);
}

pub fn reinforcements(catalog: &Catalog, calls: &[Reinforcement], issues: &mut Issues) {
    issues.each("reinforcements", calls, |call, issues| {
        let Prefab { id, mover, .. } = &catalog[call.prefab];
        issues.require("prefab", mover.is_some(), format_args!("`{id}` is a reinforcement, so it needs a `mover`"));
    });
}

fn leg(catalog: &Catalog, scenario: &Scenario, leg: &Leg, drawable: &DrawableChunks, issues: &mut Issues) {
    if let Some(Tuning { id, streaming, .. }) = leg.sector.and_then(|it| Some(&catalog[catalog[it].tuning?])) {
        let is_same = streaming.window == catalog[scenario.tuning].streaming.window;
        issues.require("sector", is_same, format_args!("its tuning `{id}` needs the same `window` as the scenario's"));
    }
    tags(&leg.tags, issues);
    let mut asked = leg.tags.iter().map(|tag| Some(&**tag)).chain([None]);
    let can_draw = leg.chunk.is_some() || asked.any(|tag| drawable.contains(&(leg.kind as u8, tag)));
    let needs = "a `difficulty` and no tags, or one of its `tags`";
    issues.require("", can_draw, format_args!("this leg draws a {:?}, but none has {needs}", leg.kind));
    if let Some(Resource { id, heap, .. }) = leg.material.map(|material| &catalog[material]) {
        issues.require("material", heap.is_some(), format_args!("`{id}` is left as rubble, so it needs a `heap`"));
    }
}
