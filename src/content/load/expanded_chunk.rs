//! A chunk expanded with one seed, and the solids that it would put in the world.

use super::Issues;
use crate::content::*;
use crate::math::{Pose, Solid, flat};
use glam::{Vec2, Vec3};
use std::fmt::Display;

/// Things that sink this far into each other only touch, unless both are towers and that is half of the thinner.
const TOUCH_METRES: f32 = 0.25;

/// Half of the thinnest storey.
const THINNEST_METRES: f32 = 0.005;

/// A bound on the search for overlaps. A chunk that needs more is one great pile.
const MAX_COMPARISONS: usize = 100_000_000;

pub struct ExpandedChunk<'a> {
    pub catalog: &'a Catalog,
    pub chunk: &'a Chunk,
    pub things: Vec<Placed<'a>>,
}

impl Placed<'_> {
    /// The point that its `link` ends on. It must not have been moved to its tiles.
    pub fn link_target(&self) -> Option<Vec2> {
        let side = Vec2::new(1.0, if self.mirrored { -1.0 } else { 1.0 });
        Some(flat(self.pose.at) + self.placement.link? * side)
    }
}

/// Adds an issue, at the placement that `placed` came from, that starts by naming it.
pub fn report_placement(layout: &ExpandedChunk, placed: &Placed, issues: &mut Issues, rest: impl Display) {
    let in_place = placed.line.checked_sub(layout.chunk.scenery.len());
    let (list, nth) = in_place.map_or(("scenery", placed.line), |nth| ("place", nth));
    issues.entry(list, nth, |issues| issues.add("", format_args!("{}{rest}", layout.name(placed))));
}

impl<'a> ExpandedChunk<'a> {
    pub fn of(catalog: &'a Catalog, chunk: &'a Chunk, seed: u64) -> ExpandedChunk<'a> {
        let mut things = expand(catalog, chunk, seed);
        things.iter_mut().for_each(|thing| thing.pose = snap_to_tiles(&catalog[thing.prefab], thing.pose));
        ExpandedChunk { catalog, chunk, things }
    }

    pub fn name(&self, placed: &Placed) -> String {
        let at = flat(placed.pose.at).round() + Vec2::ZERO;
        format!("the `{}` at ({}, {})", self.catalog[placed.prefab].id, at.x, at.y)
    }

    /// It is a tower or a building, and so wakes as cubes.
    pub fn is_stacked(&self, nth: usize) -> bool {
        let prefab = &self.catalog[self.things[nth].prefab];
        prefab.is_tower() || prefab.building.is_some()
    }

    /// Its collision shapes.
    pub fn solids(&self, placed: &Placed) -> Vec<Solid> {
        let prefab = &self.catalog[placed.prefab];
        if !placed.placement.collidable || prefab.pickup.is_some() {
            return Vec::new();
        }
        let block = |inner: Pose, size: Vec3| Solid::Box {
            pose: placed.pose.then(&Pose { at: inner.at * placed.scale, ..inner }),
            half: size * placed.scale * 0.5,
        };
        match &prefab.collider {
            Some(Collider { shape, size, at }) if !prefab.is_tower() => vec![match shape {
                ColliderShape::Box => block(Pose { at: *at, ..Pose::default() }, *size),
                ColliderShape::Ball => Solid::Ball {
                    centre: placed.pose.transform_point(*at * placed.scale),
                    radius: size.x * placed.scale * 0.5,
                },
            }],
            _ => prefab.cubes().map(|(storey, pose)| block(pose, storey.size)).collect(),
        }
    }

    /// Calls `wanted` on each overlapping pair with a stacked thing in it. Returns the later thing of the first pair
    /// for which it returns true.
    pub fn find_overlap(&self, mut wanted: impl FnMut(usize, usize) -> bool) -> Option<usize> {
        let with_bounds = |(nth, placed)| {
            let solids = self.solids(placed);
            let bounds = solids.iter().map(Solid::bounds).reduce(|all, one| all.union(&one))?;
            Some((bounds, nth, self.is_stacked(nth), solids))
        };
        let mut sorted: Vec<_> = self.things.iter().enumerate().filter_map(with_bounds).collect();
        sorted.sort_by(|a, b| a.0.min.x.total_cmp(&b.0.min.x));
        let stacked: Vec<usize> = (0..sorted.len()).filter(|rank| sorted[*rank].2).collect();
        let mut comparisons = 0;
        for (rank, (bounds, nth, is_stacked, solids)) in sorted.iter().enumerate() {
            let (mut all, mut only_stacked) =
                (rank + 1..sorted.len(), stacked[stacked.partition_point(|it| *it <= rank)..].iter().copied());
            let further: &mut dyn Iterator<Item = usize> = if *is_stacked { &mut all } else { &mut only_stacked };
            for other in further.map(|rank| &sorted[rank]).take_while(|other| other.0.min.x < bounds.max.x) {
                let both_stacked = *is_stacked && other.2;
                let margin = if both_stacked { THINNEST_METRES } else { TOUCH_METRES };
                let near = bounds.min.max(other.0.min).cmplt(bounds.max.min(other.0.max) - margin).all();
                comparisons += if near { 10 * solids.len() * other.3.len() } else { 1 };
                let touch =
                    near && solids.iter().any(|own| other.3.iter().any(|theirs| overlap(own, theirs, both_stacked)));
                let (earlier, later) = (other.1.min(*nth), other.1.max(*nth));
                if comparisons > MAX_COMPARISONS || (touch && wanted(earlier, later)) {
                    return Some(later);
                }
            }
        }
        None
    }
}

/// Placed boxes are upright, so two are apart only if one of their own axes parts them.
fn overlap(a: &Solid, b: &Solid, both_stacked: bool) -> bool {
    match (*a, *b) {
        (Solid::Ball { centre, radius }, other) | (other, Solid::Ball { centre, radius }) => {
            other.nearest(centre).distance(centre) < radius - TOUCH_METRES
        }
        (Solid::Box { pose: a, half: a_half }, Solid::Box { pose: b, half: b_half }) => {
            let reach = |pose: Pose, half: Vec3, axis: Vec3| (pose.turn.conjugate() * axis).abs().dot(half);
            let axes = [a.turn * Vec3::X, a.turn * Vec3::Z, b.turn * Vec3::X, b.turn * Vec3::Z, Vec3::Y];
            let depth = |axis| reach(a, a_half, axis) + reach(b, b_half, axis) - (a.at - b.at).dot(axis).abs();
            let touch = if both_stacked { TOUCH_METRES.min(a_half.min(b_half).min_element()) } else { TOUCH_METRES };
            axes.into_iter().all(|axis| depth(axis) > touch)
        }
    }
}
