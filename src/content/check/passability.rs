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

fn index(cell: IVec2) -> usize {
    (cell.x + EDGE) as usize * SIDE + (cell.y + EDGE) as usize
}

/// Whether a circle that holds the whole hull, at any heading, can get from the near edge to each hoop and to the far
/// edge. What sways is taken in the middle of its swing.
pub fn is_passable(catalog: &Catalog, chunk: &Chunk, seed: u64, tug: &TugTuning) -> bool {
    let layout = ExpandedChunk::of(catalog, chunk, seed);
    let mut closed = blocked_cells(&layout, tug);
    let (mut open, mut reached): (Vec<IVec2>, _) = ((-EDGE..=EDGE).map(|z| IVec2::new(-EDGE, z)).collect(), Vec::new());
    while let Some(cell) = open.pop() {
        if cell.abs().max_element() <= EDGE && !std::mem::replace(&mut closed[index(cell)], true) {
            reached.push(cell);
            open.extend([IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y].map(|step| cell + step));
        }
    }
    let mut hoops = layout.things.iter().filter_map(|it| Some((flat(it.pose.at), catalog[it.prefab].hoop.as_ref()?)));
    let comes_within =
        |metres: f32, at: Vec2| reached.iter().any(|it| (it.as_vec2() * STEP_METRES).distance(at) < metres);
    reached.iter().any(|cell| cell.x == EDGE) && hoops.all(|(at, hoop)| comes_within(hoop.radius.max(STEP_METRES), at))
}

fn blocked_cells(layout: &ExpandedChunk, tug: &TugTuning) -> Vec<bool> {
    let (radius, mut blocked) = (tug.hull_radius + tug.hull_spacing, vec![false; SIDE * SIDE]);
    for solid in layout.things.iter().flat_map(|placed| layout.solids(placed)) {
        let bounds = solid.bounds();
        if bounds.max.y <= KERB_METRES || bounds.min.y >= tug.reach_up {
            continue;
        }
        let low = ((flat(bounds.min) - radius) / STEP_METRES).ceil().as_ivec2().max(IVec2::splat(-EDGE));
        let high = ((flat(bounds.max) + radius) / STEP_METRES).floor().as_ivec2().min(IVec2::splat(EDGE));
        let height = solid.centre().y.clamp(0.0, tug.reach_up);
        for cell in (low.x..=high.x).flat_map(|x| (low.y..=high.y).map(move |z| IVec2::new(x, z))) {
            let point = raised(cell.as_vec2() * STEP_METRES, height);
            blocked[index(cell)] = blocked[index(cell)] || solid.nearest(point).distance(point) < radius;
        }
    }
    blocked
}
