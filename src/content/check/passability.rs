//! Flood-fills a span to find out whether the tug can cross it.

use crate::content::load::ExpandedChunk;
use crate::content::{Catalog, Chunk, TugTuning};
use crate::math::{flat, raised};
use glam::{IVec2, Vec2};

const STEP_METRES: f32 = 2.0;

/// The cells searched run from minus this to this, on each axis.
const EDGE: i32 = 63;
const SIDE: usize = EDGE as usize * 2 + 1;

/// The tug flies over what is lower.
const KERB_METRES: f32 = 0.5;

/// The cells across the ring at each place along it, as the bits of a number.
type Cells = [u128; SIDE];

/// Whether a circle that holds the whole hull, at any heading, can get from the near edge to each hoop and to the far
/// edge. What sways is taken in the middle of its swing.
pub fn is_passable(catalog: &Catalog, chunk: &Chunk, seed: u64, tug: &TugTuning) -> bool {
    let layout = ExpandedChunk::of(catalog, chunk, seed);
    let reached = flood(&free_cells(&layout, tug));
    let mut hoops = layout.things.iter().filter_map(|it| Some((flat(it.pose.at), catalog[it.prefab].hoop.as_ref()?)));
    let comes_within = |metres: f32, at: Vec2| {
        let is_reached = |cell: &IVec2| reached[(cell.x + EDGE) as usize] >> (cell.y + EDGE) & 1 == 1;
        cells_between(at - metres, at + metres)
            .filter(is_reached)
            .any(|it| (it.as_vec2() * STEP_METRES).distance(at) < metres)
    };
    reached[SIDE - 1] != 0 && hoops.all(|(at, hoop)| comes_within(hoop.radius.max(STEP_METRES), at))
}

fn cells_between(low: Vec2, high: Vec2) -> impl Iterator<Item = IVec2> {
    let low = (low / STEP_METRES).ceil().as_ivec2().max(IVec2::splat(-EDGE));
    let high = (high / STEP_METRES).floor().as_ivec2().min(IVec2::splat(EDGE));
    (low.x..=high.x).flat_map(move |x| (low.y..=high.y).map(move |z| IVec2::new(x, z)))
}

/// The free cells that are joined to the near edge.
fn flood(free: &Cells) -> Cells {
    let (mut reached, mut pending) = ([0; SIDE], vec![(0, free[0])]);
    while let Some((x, entered)) = pending.pop() {
        let (before, mut wider) = (reached[x], reached[x] | entered & free[x]);
        while wider != reached[x] {
            reached[x] = wider;
            wider |= (wider << 1 | wider >> 1) & free[x];
        }
        let neighbours = [x.wrapping_sub(1), x + 1].into_iter().filter(|next| *next < SIDE && wider != before);
        pending.extend(neighbours.map(|next| (next, wider)));
    }
    reached
}

fn free_cells(layout: &ExpandedChunk, tug: &TugTuning) -> Cells {
    let (radius, mut free) = (tug.hull_radius + tug.hull_spacing, [(1 << SIDE) - 1; SIDE]);
    for solid in layout.things.iter().flat_map(|placed| layout.solids(placed)) {
        let bounds = solid.bounds();
        if bounds.max.y <= KERB_METRES || bounds.min.y >= tug.reach_up {
            continue;
        }
        let height = solid.centre().y.clamp(0.0, tug.reach_up);
        for cell in cells_between(flat(bounds.min) - radius, flat(bounds.max) + radius) {
            let point = raised(cell.as_vec2() * STEP_METRES, height);
            let is_blocked = solid.nearest(point).distance(point) < radius;
            free[(cell.x + EDGE) as usize] &= !(u128::from(is_blocked) << (cell.y + EDGE));
        }
    }
    free
}
