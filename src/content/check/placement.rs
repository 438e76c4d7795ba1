//! Warns of things that overlap, stand outside their chunk, block a span, or are too dense to stream in.

use super::passability::is_passable;
use crate::content::load::{ExpandedChunk, Issues, report_placement};
use crate::content::*;
use crate::math::{TICKS_PER_SECOND, flat};
use glam::Vec3;
use std::collections::{BTreeMap, BTreeSet};

/// How many seeds are tried, of a chunk that has few enough things.
const SEEDS: u64 = 8;
const THINGS_TO_TRY: u64 = 100_000;

pub fn chunk(catalog: &Catalog, chunk: &Chunk, tunings: &[&Tuning], issues: &mut Issues) {
    let things: u64 = chunk.placements().map(Placement::count).sum();
    let (mut reported, mut passable, mut sparse) = (BTreeSet::new(), true, true);
    for seed in 1..=(THINGS_TO_TRY / things.max(1)).clamp(1, SEEDS) {
        let layout = ExpandedChunk::of(catalog, chunk, seed);
        placements(&layout, &mut reported, issues);
        let mut hulls = Vec::new();
        for tuning in tunings {
            let hull = [tuning.tug.hull_radius, tuning.tug.hull_spacing, tuning.tug.reach_up];
            let is_untried = chunk.kind == ChunkKind::Span && !hulls.contains(&hull);
            hulls.push(hull);
            if passable && is_untried && !is_passable(catalog, chunk, seed, &tuning.tug) {
                let width = 2.0 * (tuning.tug.hull_radius + tuning.tug.hull_spacing);
                let message = "this span cannot be passed: the tug needs a way from end to end, and to each hoop";
                issues.add("", format_args!("{message}, that is over {width:.1} m wide"));
                passable = false;
            }
            if let Some(excess) = sparse.then(|| beyond_spawn_budget(&layout, tuning)).filter(|excess| *excess > 0) {
                let budget = tuning.streaming.spawns_per_tick;
                let effect = format_args!("{excess} things would spawn in a rush at the fog's edge");
                issues.add("", format_args!("this chunk is too dense for {budget} spawns a tick: {effect}"));
                sparse = false;
            }
        }
    }
}

/// Each placement is reported once, and `reported` holds the lines of those that have been.
fn placements(layout: &ExpandedChunk, reported: &mut BTreeSet<usize>, issues: &mut Issues) {
    let mut spots = BTreeMap::new();
    for placed in &layout.things {
        let prefab = &layout.catalog[placed.prefab];
        let matters = prefab.collider.is_some() || prefab.is_tower() || prefab.hoop.is_some();
        let is_scenery = placed.line < layout.chunk.scenery.len() || !placed.placement.collidable;
        let outside = flat(placed.pose.at).abs().max_element() > CHUNK_METRES / 2.0;
        let spot = ((placed.pose.at * 10.0).round().as_ivec3().to_array(), placed.pose.heading().to_degrees() as i32);
        let twin = spots.insert((placed.prefab, spot), placed.line).filter(|_| placed.placement.sway.is_none());
        let message = match twin {
            Some(line) if line == placed.line && placed.mirrored => " is on the centre line, so `mirror` doubles it",
            Some(_) => " is placed there twice",
            None if outside && !is_scenery && (matters || prefab.deposit.is_some()) => {
                " is outside the chunk, which ends at 128; if it is only to be looked at, give it `collidable: false`"
            }
            None => continue,
        };
        if reported.insert(placed.line) {
            report_placement(layout, placed, issues, message);
        }
    }
    layout.find_overlap(|earlier, later| {
        let (earlier, later) = (&layout.things[earlier], &layout.things[later]);
        if reported.insert(later.line) {
            report_placement(layout, later, issues, format_args!(" overlaps {}", layout.name(earlier)));
        }
        false
    });
}

/// How many things the queue falls behind by, for a tug that boosts at the chunk from either side.
fn beyond_spawn_budget(layout: &ExpandedChunk, tuning: &Tuning) -> usize {
    let streaming = &tuning.streaming;
    let lead = (streaming.window as f32 + 0.5) * CHUNK_METRES - streaming.margin - streaming.fog;
    let spawns_per_metre = (streaming.spawns_per_tick * TICKS_PER_SECOND) as f32 / tuning.tug.boost_speed;
    let bounds = |it: &Placed| layout.catalog[it.prefab].bounds.placed(&it.pose, Vec3::splat(it.scale));
    let behind_from = |side: f32| {
        let mut edges: Vec<f32> =
            layout.things.iter().map(bounds).map(|it| (it.min.x * side).min(it.max.x * side)).collect();
        edges.sort_by(f32::total_cmp);
        let spawned_by = |edge: f32| ((lead + edge.max(-CHUNK_METRES / 2.0)) * spawns_per_metre) as usize;
        (1usize..).zip(edges).map(|(needed, edge)| needed.saturating_sub(spawned_by(edge))).max().unwrap_or(0)
    };
    behind_from(1.0).max(behind_from(-1.0))
}
