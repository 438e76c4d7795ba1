//! Turns a chunk's rows, grids, rings and scatters into single things.

use super::Catalog;
use crate::content::schema::{CHUNK_METRES, Chunk, Placement, PrefabId, Scatter};
use crate::math::{Aabb, Pose, Rng, direction, flat, raised};
use glam::{Vec2, Vec3};
use std::f32::consts::TAU;

/// Tries for each scattered thing to find room.
const SCATTER_TRIES: usize = 20;

/// A scattered thing keeps its gap from this many of the latest, which bounds the work for a huge chunk.
const SCATTER_MEMORY: usize = 512;

/// A chunk comes and goes 16 m beyond the widest fog, less a tick's flight, so nothing may hang further over its ends.
const OVERHANG_METRES: f32 = 14.0;

/// One thing, in its chunk's frame.
pub struct Placed<'a> {
    pub prefab: PrefabId,
    pub pose: Pose,
    pub scale: f32,
    /// Its position in its pattern.
    pub nth: u32,
    /// It is the twin across the centre line.
    pub mirrored: bool,
    pub placement: &'a Placement,
    /// That placement's position in the chunk, counting the scenery first.
    pub line: usize,
}

pub fn expand<'a>(catalog: &Catalog, chunk: &'a Chunk, seed: u64) -> Vec<Placed<'a>> {
    let mut placed: Vec<Placed> = Vec::new();
    let mut solid: Vec<Vec2> = Vec::new();
    for (line, placement) in chunk.placements().enumerate() {
        let mut rng = Rng::new(seed, line as u64, 0);
        for (nth, (at, heading)) in pattern(placement).into_iter().enumerate() {
            for mirrored in [false, true].into_iter().take(1 + usize::from(placement.mirror)) {
                let side = if mirrored { -1.0 } else { 1.0 };
                let at = at * Vec2::new(1.0, side);
                for _ in 0..placement.scatter.as_ref().map_or(1, |scatter| scatter.count) {
                    let spot =
                        placement.scatter.as_ref().map_or(Some(at), |area| find_room(area, at, &solid, &mut rng));
                    let (Some(spot), Some(&prefab)) = (spot, rng.pick(placement.prefabs())) else { continue };
                    let heading = if placement.vary > 0.0 { rng.angle() } else { heading * side };
                    let scale = placement.scale * (1.0 + placement.vary * rng.signed()).max(0.1);
                    let mut pose = Pose::upright(raised(spot, catalog[prefab].height + placement.height), heading);
                    pose.at.x -= overhang(catalog[prefab].bounds.placed(&pose, Vec3::splat(scale)), spot.x, placement);
                    if line >= chunk.scenery.len() && placement.collidable {
                        solid.push(flat(pose.at));
                    }
                    placed.push(Placed { prefab, pose, scale, nth: nth as u32, mirrored, placement, line });
                }
            }
        }
    }
    placed
}

/// How much too far a thing that stands at `x` hangs over an end. One that cannot fit, or is outside, stays where it is.
fn overhang(bounds: Aabb, x: f32, placement: &Placement) -> f32 {
    let swing = placement.sway.as_ref().map_or(0.0, |sway| sway.by.length());
    let limit = CHUNK_METRES / 2.0 + OVERHANG_METRES - swing;
    let can_fit = x.abs() <= CHUNK_METRES / 2.0 && bounds.half().x <= limit;
    if can_fit { (bounds.max.x - limit).max(0.0) + (bounds.min.x + limit).min(0.0) } else { 0.0 }
}

/// The positions and headings that a placement's row, grid and ring multiply out to.
fn pattern(placement: &Placement) -> Vec<(Vec2, f32)> {
    let mut spots = vec![(placement.at, placement.turn)];
    let mut multiply = |count: u32, offset: &dyn Fn(f32) -> (Vec2, f32)| {
        let copies = |(at, heading): (Vec2, f32)| {
            (0..count).map(|nth| offset(nth as f32)).map(move |(shift, turn)| (at + shift, heading + turn))
        };
        spots = spots.iter().copied().flat_map(copies).collect();
    };
    if let Some(row) = &placement.row {
        let side = row.step.normalize_or_zero().perp() * row.wave;
        multiply(row.count, &|nth| (row.step * nth + side * libm::sinf(TAU * nth / row.wavelength), 0.0));
    }
    if let Some(grid) = &placement.grid {
        multiply(grid.count[0], &|nth| (Vec2::X * grid.step * nth, 0.0));
        multiply(grid.count[1], &|nth| (Vec2::Y * grid.step * nth, 0.0));
    }
    if let Some(ring) = &placement.ring {
        let closed = ring.arc.abs() > TAU - 0.001;
        let gaps = if closed { ring.count } else { (ring.count - 1).max(1) };
        multiply(ring.count, &|nth| {
            let heading = ring.from + ring.arc * nth / gaps as f32;
            (direction(heading) * ring.radius, heading)
        });
    }
    spots
}

fn find_room(area: &Scatter, centre: Vec2, taken: &[Vec2], rng: &mut Rng) -> Option<Vec2> {
    let recent = &taken[taken.len().saturating_sub(SCATTER_MEMORY)..];
    (0..SCATTER_TRIES)
        .map(|_| centre + rng.in_square() * area.size * 0.5)
        .find(|spot| area.gap == 0.0 || recent.iter().all(|other| other.distance_squared(*spot) >= area.gap * area.gap))
}
