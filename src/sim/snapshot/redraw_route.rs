//! Draws the places of a saved route again whose chunks no pack defines, or whose legs a pack has moved.

use super::data::Snapshot;
use super::losses::{LossKind, Losses, NameTable, PrefabNames};
use crate::sim::prelude::*;
use std::collections::BTreeSet;

/// Tells the chunks whose layout can be replaced without the player losing anything.
pub struct Unvisited {
    furthest: ChunkIndex,
    changed: ChunkSet,
    /// Under the tug, lit, or with a building that the player may have placed.
    in_use: ChunkSet,
}

impl Unvisited {
    pub fn of(rules: Rules, snapshot: &Snapshot, prefabs: &PrefabNames) -> Unvisited {
        let metres = rules.scenario.start.x + snapshot.progress.distance as f32;
        let furthest = rules.scenario.start_chunk as ChunkIndex + (metres / CHUNK_METRES).round() as ChunkIndex;
        let here = snapshot.origin.chunk_at(snapshot.tug.at.x);
        // Whether a missing building could be built is not known, but the player can only have reached so far.
        let reach = furthest.max(here).saturating_add_unsigned(snapshot.window);
        let may_be_built = |chunk: ChunkIndex, id: PrefabId| {
            let prefab = prefabs.found(id.index()).map(|id| &rules.catalog[id]);
            prefab.filter(|it| it.building.is_some()).map_or(chunk <= reach, |it| it.is_buildable())
        };
        let sites = snapshot.factory.placed_prefabs().map(|(tile, id)| (tile.chunk(), id));
        let built_on = sites.filter(|(chunk, id)| may_be_built(*chunk, *id)).map(|(chunk, _)| chunk);
        let in_use = built_on.chain(snapshot.ring.lit.iter().copied()).chain([here]).collect();
        Unvisited { furthest, changed: snapshot.changed.clone(), in_use }
    }

    /// A chunk ahead also counts as changed if it has a beacon, or a warden has strayed into it.
    pub fn contains(&self, chunk: ChunkIndex) -> bool {
        !self.in_use.contains(&chunk) && (chunk > self.furthest || !self.changed.contains(&chunk))
    }
}

/// The first place where the route cannot be the scenario's, because a pack had moved, added or removed its legs.
fn first_shifted(rules: Rules, route: &[Option<ChunkId>]) -> Option<usize> {
    let (scenario, length) = (rules.scenario, rules.scenario.length() as usize);
    let named = BTreeSet::from_iter(scenario.route.iter().filter_map(|leg| leg.chunk));
    let is_misplaced = |place: usize, id: ChunkId| {
        let leg = scenario.leg_at(place as ChunkIndex);
        // A leg that now names a district may have drawn one when the world began.
        let was_drawn = |now: ChunkId| {
            [now, id].iter().all(|it| rules.catalog[*it].kind == ChunkKind::District) && rules.catalog[id].is_drawn()
        };
        leg.is_some_and(|leg| {
            !leg.may_hold(rules.catalog, id) && (leg.chunk.is_some_and(|it| !was_drawn(it)) || named.contains(&id))
        })
    };
    (0..route.len().max(length)).find(|place| match route.get(*place) {
        None => true,
        Some(_) if *place >= length && !scenario.has_no_end() => true,
        Some(id) => id.is_some_and(|id| is_misplaced(*place, id)),
    })
}

/// Returns the places of the route that were drawn again, or cut off its end. One that was in use keeps its entities.
pub fn redraw(rules: Rules, snapshot: &mut Snapshot, unvisited: &mut Unvisited, losses: &mut Losses) -> ChunkSet {
    let chunks = NameTable::new(&snapshot.chunks, rules.catalog, ChunkId::named);
    let saved = snapshot.ring.route.clone();
    let mut redrawn = BTreeSet::from_iter((0..saved.len()).filter(|place| chunks.is_missing(saved[*place].index())));
    let moved = snapshot.lists.as_ref().and_then(|lists| lists.first_moved_chunk(rules.scenario));
    if redrawn.is_empty() && moved.is_none() {
        return BTreeSet::new();
    }
    let found = Vec::from_iter(saved.iter().map(|id| chunks.found(id.index())));
    let ahead = (0..saved.len()).rfind(|place| !unvisited.contains(*place as ChunkIndex)).map_or(0, |last| last + 1);
    let (shifted, mut length) = (first_shifted(rules, &found).into_iter().chain(moved).min(), saved.len());
    let stays_shifted = shifted.is_some_and(|place| place < ahead);
    if stays_shifted {
        // The scenario no longer tells what belongs at a place, so each keeps the beacon that it has.
        unvisited.in_use.extend(redrawn.iter().map(|place| *place as ChunkIndex));
    } else if shifted.is_some() {
        length = (rules.scenario.length() as usize).max(if rules.scenario.has_no_end() { length } else { ahead });
        redrawn.extend(ahead..length.max(saved.len()));
    }

    let mut route = Vec::from_iter(found.iter().map(|id| id.unwrap_or(rules.scenario.outskirts)));
    route.resize(length, rules.scenario.outskirts);
    snapshot.ring.route.resize(length, ChunkId::default());
    // The snapshot's list of names grows by the catalog's, so that any of those can be given a number.
    let first = snapshot.chunks.len() as u16;
    snapshot.chunks.extend(rules.catalog.chunks.iter().map(|chunk| chunk.id.clone()));
    for place in redrawn.range(..length).copied() {
        route[place] = draw_at(rules, &route, place);
        if !unvisited.contains(place as ChunkIndex) {
            losses.add(LossKind::Chunk, chunks.name(saved[place].index()), 1);
            // Its buildings need a floor, and its hoop a span.
            let was_span = snapshot.factory.is_span(place as ChunkIndex);
            let fits = |id: &ChunkId| (rules.catalog[*id].kind == ChunkKind::Span) == was_span;
            let any = ChunkId::all(rules.catalog).filter(|id| rules.catalog[*id].is_drawn());
            let mut choices = (!stays_shifted).then_some(route[place]).into_iter().chain(any);
            route[place] = choices.find(fits).unwrap_or(route[place]);
        }
        snapshot.ring.route[place].0 = first.wrapping_add(route[place].0);
    }
    redrawn.into_iter().map(|place| place as ChunkIndex).collect()
}
