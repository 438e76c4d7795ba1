//! Chooses, by seed, the chunk for each place of the route.

use crate::content::Chunk;
use crate::sim::types::*;

/// A drawn chunk does not come again within this many, if there is a choice.
const VARIETY_CHUNKS: usize = 6;

/// Nor does a district without tags within this many, since there are few of them.
const DISTRICT_VARIETY_CHUNKS: usize = 64;

/// The most that chance adds to a chunk's misfit, in steps of difficulty.
const NOISE: f32 = 1.5;

/// How much better a tagged chunk fits its leg: more than chance and difficulty can make up.
const TAG_BONUS: f32 = 4.0;

/// From best to worst. It counts before any misfit.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Repeat {
    No,
    Distant,
    Recent,
}

/// The chunk for `place`. Only the part of `route` before that place is read.
pub fn draw_at(rules: Rules, route: &[ChunkId], place: usize) -> ChunkId {
    let Rules { catalog, scenario, .. } = rules;
    let Some(leg) = scenario.leg_at(place as ChunkIndex) else { return scenario.outskirts };
    let beyond = (place as f32 - scenario.length() as f32 + 1.0).max(0.0);
    let difficulty = leg.difficulty + scenario.endless.unwrap_or(0.0) * beyond;
    let graded: Vec<(ChunkId, f32)> = ChunkId::all(catalog)
        .filter(|id| leg.may_hold(catalog, *id))
        .map(|id| (id, catalog[id].difficulty.map_or(difficulty, f32::from)))
        .collect();
    let difficulty = difficulty.min(graded.iter().fold(0.0, |hardest, (_, grade)| grade.max(hardest)));

    let before = &route[..place.min(route.len())];
    let last = |count: usize| &before[before.len().saturating_sub(count)..];
    let mut rng = Rng::new(rules.seed, place as u64, u64::MAX);
    let misfits = graded.iter().map(|(id, grade)| {
        let (Chunk { kind, tags, .. }, misfit) = (&catalog[*id], (grade - difficulty).abs());
        let misfit = if tags.is_empty() { misfit } else { (misfit * 0.25).min(2.0) - TAG_BONUS };
        let recency = last(VARIETY_CHUNKS).iter().rposition(|seen| seen == id);
        let repeat = if recency.is_some() {
            Repeat::Recent
        } else if tags.is_empty() && *kind == ChunkKind::District && last(DISTRICT_VARIETY_CHUNKS).contains(id) {
            Repeat::Distant
        } else {
            Repeat::No
        };
        (*id, repeat, misfit + rng.unit() * NOISE + recency.unwrap_or(0) as f32)
    });
    misfits.min_by(|a, b| a.1.cmp(&b.1).then(a.2.total_cmp(&b.2))).map_or(scenario.outskirts, |(id, ..)| id)
}
