//! The strip of chunks: which comes where, and what became of those that are not resident.

use super::route::draw_at;
use super::stored_chunk::StoredChunk;
use crate::content::Scenario;
use crate::sim::factory::Factory;
use crate::sim::scene::EntityData;
use crate::sim::types::*;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

/// An endless route ends here, over 100,000 km on, so that every place on it fits the whole numbers of a save.
const LONGEST_ROUTE_CHUNKS: usize = 400_000;

/// How far back the tug can go in a race.
const OPEN_BEHIND_CHUNKS: ChunkIndex = 16;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Ring {
    /// The chunks drawn so far, from index 0.
    pub route: Vec<ChunkId>,
    /// Spans whose hoop is lit.
    pub lit: ChunkSet,
    /// All that survives in each changed chunk that is not resident, in that chunk's own frame.
    pub stored: BTreeMap<ChunkIndex, StoredChunk>,
    /// Entities of resident chunks that are still to spawn.
    pub queue: Vec<EntityData>,
    /// Entities of dropped chunks that are still to go, last first, each with its chunk.
    pub leaving: Vec<(Id, ChunkIndex)>,
    /// In metres from the tug.
    pub fog: f32,
    /// The chunk beyond which a dark beacon closes the ring.
    #[serde(skip)]
    pub last_open: Option<ChunkIndex>,
    /// The chunk before which a race has closed it.
    #[serde(skip)]
    pub first_open: ChunkIndex,
}

impl Ring {
    pub(in crate::sim) fn new(rules: Rules, factory: &mut Factory) -> Ring {
        let mut ring = Ring { fog: rules.tuning.streaming.fog, ..Ring::default() };
        (0..rules.scenario.length()).for_each(|_| ring.draw_next(rules, factory));
        ring
    }

    /// Draws an endless route as far as `chunk`.
    pub fn extend_to(&mut self, rules: Rules, chunk: ChunkIndex, factory: &mut Factory) {
        let length = usize::try_from(chunk + 1).unwrap_or(0).min(LONGEST_ROUTE_CHUNKS);
        while rules.scenario.has_no_end() && self.route.len() < length {
            self.draw_next(rules, factory);
        }
    }

    fn draw_next(&mut self, rules: Rules, factory: &mut Factory) {
        let chunk = draw_at(rules, &self.route, self.route.len());
        factory.set_gap(self.route.len() as ChunkIndex, rules.catalog[chunk].kind == ChunkKind::Span);
        self.route.push(chunk);
    }

    pub(in crate::sim) fn chunk_id(&self, rules: Rules, chunk: ChunkIndex) -> ChunkId {
        usize::try_from(chunk).ok().and_then(|at| self.route.get(at)).copied().unwrap_or(rules.scenario.outskirts)
    }

    pub(in crate::sim) fn is_span(&self, rules: Rules, chunk: ChunkIndex) -> bool {
        rules.catalog[self.chunk_id(rules, chunk)].kind == ChunkKind::Span
    }

    pub(in crate::sim) fn is_dark_span(&self, rules: Rules, chunk: ChunkIndex) -> bool {
        self.is_span(rules, chunk) && !self.lit.contains(&chunk)
    }

    /// The entities that are stored in a chunk, and those of any chunk that are still to spawn.
    pub(in crate::sim) fn unspawned(&self, chunk: ChunkIndex) -> impl Iterator<Item = &EntityData> {
        self.stored.get(&chunk).into_iter().flat_map(|it| it.iter()).chain(&self.queue)
    }

    pub fn is_on_route(&self, chunk: ChunkIndex) -> bool {
        (0..self.route.len() as ChunkIndex).contains(&chunk)
    }

    /// The last chunk that the tug may fly over.
    pub fn last_chunk(&self) -> ChunkIndex {
        let last = self.route.len() as ChunkIndex - 1;
        self.last_open.map_or(last, |open| open.clamp(0, last))
    }

    /// The corners of the ground that the tug may fly over.
    pub fn limits(&self, origin: Origin) -> [Vec2; 2] {
        const RIM_METRES: f32 = 4.0;
        let half = Vec2::splat(CHUNK_METRES / 2.0 - RIM_METRES);
        [flat(origin.centre_of(self.first_open)) - half, flat(origin.centre_of(self.last_chunk())) + half]
    }
}

pub fn window(rules: Rules, origin: Origin) -> RangeInclusive<ChunkIndex> {
    let side = rules.tuning.streaming.window as ChunkIndex;
    origin.0 - side..=origin.0 + side
}

/// In a race the ring closes far behind the tug, so that no length of run fills the memory.
pub fn first_open(scenario: &Scenario, metres_flown: u32) -> ChunkIndex {
    let is_race = scenario.contest == Some(Contest::Distance) && !scenario.building;
    let furthest = scenario.start_chunk as ChunkIndex + (metres_flown / CHUNK_METRES as u32) as ChunkIndex;
    if is_race { (furthest - OPEN_BEHIND_CHUNKS).max(0) } else { 0 }
}
