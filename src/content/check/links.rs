//! Warns of placed masts whose link cannot work. A link may go into another chunk, and across spans.

use crate::content::load::{Checker, ExpandedChunk, RawCatalog, report_placement, tile_of};
use crate::content::*;
use crate::math::flat;
use glam::IVec2;
use std::collections::{BTreeMap, BTreeSet};
use std::iter::repeat_n;

pub fn warn(catalog: &Catalog, raw: &RawCatalog, checker: &mut Checker) {
    let masts = catalog.chunks.iter().map(|chunk| mast_tiles(catalog, chunk)).collect();
    let (mut targets, mut ids) = (Targets { catalog, masts, beside: BTreeMap::new() }, ChunkId::all(catalog));
    checker.each(&catalog.chunks, &raw.chunks, |chunk, issues| {
        let Some(id) = ids.next().filter(|_| chunk.placements().any(|it| it.link.is_some())) else { return };
        // A link starts from the point that is written, so these are not moved to their tiles.
        let (layout, mut reported) = (ExpandedChunk { catalog, chunk, things: expand(catalog, chunk, 1) }, None);
        for placed in &layout.things {
            if let Some(fault) = (reported != Some(placed.line)).then(|| targets.fault(id, placed)).flatten() {
                report_placement(&layout, placed, issues, format_args!(" has a `link` {fault}"));
                reported = Some(placed.line);
            }
        }
    });
}

fn relay_of(prefab: &Prefab) -> Option<&Relay> {
    prefab.building.as_ref()?.relay.as_ref()
}

fn mast_tiles(catalog: &Catalog, chunk: &Chunk) -> BTreeSet<[i32; 2]> {
    let has_mast = |it: &Placement| it.prefabs().iter().any(|id| relay_of(&catalog[*id]).is_some());
    let things = if chunk.placements().any(has_mast) { expand(catalog, chunk, 1) } else { Vec::new() };
    things.iter().filter(|it| has_mast(it.placement)).map(|it| tile_of(flat(it.pose.at)).into()).collect()
}

struct Targets<'a> {
    catalog: &'a Catalog,
    /// For each chunk.
    masts: Vec<BTreeSet<[i32; 2]>>,
    /// What `chunks_beside` has found so far.
    beside: BTreeMap<(ChunkId, i32), Option<BTreeSet<ChunkId>>>,
}

impl Targets<'_> {
    fn fault(&mut self, chunk: ChunkId, placed: &Placed) -> Option<String> {
        let (catalog, at, point) = (self.catalog, flat(placed.pose.at), placed.link_target()?);
        let (most, from, to) = (relay_of(&catalog[placed.prefab])?.link, tile_of(at), tile_of(point));
        let chunks_on = to.x.div_euclid(CHUNK_TILES);
        // Any chunks in between may be spans, which do not count.
        let skipped = IVec2::X * (chunks_on - chunks_on.signum()) * CHUNK_TILES;
        let length = (to - from - skipped).as_vec2().length();
        if from == to {
            return Some("that stays on its own tile; a link is in metres from the mast".into());
        } else if length > most as f32 {
            return Some(format!("of {length:.1} tiles, which is too long: its links reach {most}"));
        }
        let has_mast = |id: &ChunkId| self.masts[id.index()].contains(&[to.x.rem_euclid(CHUNK_TILES), to.y]);
        let (is_met, place) = if chunks_on == 0 {
            (has_mast(&chunk), "")
        } else {
            let others = self.beside.entry((chunk, chunks_on));
            let others = others.or_insert_with(|| chunks_beside(catalog, chunk, chunks_on));
            (others.as_ref().is_none_or(|it| it.iter().any(has_mast)), " in the chunks that routes put there")
        };
        let [x, z] = [point.x, point.y].map(|it| tidy(it.round().into()));
        (!is_met).then(|| format!("to ({x}, {z}), where no mast stands{place}"))
    }
}

/// The chunks that come so many places after one, on any route. `None` if it is on no route, or that is left to chance.
fn chunks_beside(catalog: &Catalog, chunk: ChunkId, places: i32) -> Option<BTreeSet<ChunkId>> {
    let mut found = BTreeSet::new();
    for scenario in catalog.scenarios.iter().filter(|it| it.legs().any(|leg| leg.may_hold(catalog, chunk))) {
        if scenario.has_no_end() {
            return None;
        }
        let row = Vec::from_iter(scenario.route.iter().flat_map(|leg| repeat_n(leg, leg.count as usize)));
        for nth in (0..row.len()).filter(|nth| row[*nth].may_hold(catalog, chunk)) {
            let other = nth.checked_add_signed(places as isize).and_then(|nth| row.get(nth));
            found.insert(other.map_or(Some(scenario.outskirts), |leg| leg.chunk)?);
        }
    }
    Some(found).filter(|found| !found.is_empty())
}
