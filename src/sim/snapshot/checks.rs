//! Refuses a snapshot that would break the systems or the view. The factory checks its own part. Play keeps within each
//! limit whatever the content, so that a sound save is never refused.

use super::data::Snapshot;
use super::float_limit::FloatLimit;
use crate::content::Member;
use crate::sim::prelude::*;
use std::collections::{BTreeMap, BTreeSet};

/// A count of single events this high still has room to grow in 32 bits.
const MAX_COUNT: u32 = 4_000_000_000;
const MAX_SCORE: u64 = 1 << 63;
const MAX_ID: u64 = 1 << 53;
const MAX_FLOAT: f64 = 1e10;

/// Beyond these, places no longer fit 32 bits when subtracted.
const MAX_CHUNKS: u32 = 1 << 20;
const MAX_SPOT: u32 = 1 << 30;
const MAX_WINDOW: u32 = 1000;

/// From the origin, for entities and for the tug.
const MAX_METRES: f32 = 1e7;
const MAX_TUG_METRES: f32 = 1e5;

/// In metres or radians a second.
const MAX_SPEED: f32 = 1e6;

/// A `Storey` of 4,096 m, made of a cube of 1 cm, at twice the largest `scale`, is 16 million.
const MAX_SCALE: f32 = 2e7;

/// Each pair of cubes that overlap costs rapier a contact, so a crowd in one cell would stall it.
const CELL_METRES: f32 = 4.0;
const MAX_CUBES_IN_CELL: usize = 1000;

pub fn check_snapshot(snapshot: &Snapshot) -> Result<(), RestoreError> {
    let Snapshot { origin, window, next_id, tug, entities, ring, alarm, leviathan, progress, campaign, .. } = snapshot;

    let with_floats = (entities, ring, alarm, leviathan, tug, campaign, &snapshot.scars);
    require(FloatLimit(MAX_FLOAT).holds_for(&with_floats), "a number is out of range")?;
    let counts = progress.event_counts().chain([campaign.attempt.clock]);
    require(counts.max() <= Some(MAX_COUNT) && progress.score <= MAX_SCORE, "a count is out of range")?;

    require(campaign.upkeep.values().all(Upkeep::is_valid), "an upkeep is out of range")?;
    require(campaign.extra_reserve >= 0.0, "the beacon's reserve is out of range")?;
    let length = ring.route.len();
    require((1..=MAX_CHUNKS as usize).contains(&length), "its route is empty or too long")?;
    let near_route = -(MAX_WINDOW as ChunkIndex)..=(length + MAX_WINDOW as usize) as ChunkIndex;
    require(near_route.contains(&origin.0) && *window <= MAX_WINDOW, "it is centred far off the route")?;
    let mut chunks = ring.stored.keys().chain(ring.leaving.iter().map(|(_, chunk)| chunk));
    require(chunks.all(|chunk| is_chunk(*chunk)), "a chunk is far off the route")?;
    require(snapshot.scars.keys().all(|tile| tile.is_on_ring() && is_chunk(tile.chunk())), "a scar is off the ring")?;
    require((0.0..=MAX_TUG_METRES).contains(&ring.fog), "the fog is out of range")?;
    require(are_valid_triggers(&snapshot.triggers), "a trigger is out of range")?;
    require(is_valid_tug(tug), "the tug is out of range")?;

    require(next_id.0 <= MAX_ID, "it has run out of ids")?;
    let (mut ids, mut crowds) = (BTreeSet::new(), BTreeMap::<[i32; 3], usize>::new());
    for entity in entities.iter().chain(&ring.queue).chain(ring.stored.values().flat_map(|it| it.iter())) {
        require(entity.id < *next_id && ids.insert(entity.id), "an id is used twice, or was not yet given out")?;
        check_entity(entity)?;
        if entity.cube.is_some() {
            *crowds.entry((entity.pose.at / CELL_METRES).as_ivec3().into()).or_default() += 1;
        }
    }
    require(crowds.values().all(|cubes| *cubes <= MAX_CUBES_IN_CELL), "too many cubes are in one place")
}

fn check_entity(entity: &EntityData) -> Result<(), RestoreError> {
    require(is_pose(&entity.pose) && is_chunk(entity.kind.home), "a thing is out of place")?;
    require(entity.named.is_none_or(|it| is_chunk(it.chunk)), "a name belongs to no chunk")?;
    require(is_scale(entity.kind.scale), "a thing has an impossible size")?;
    let moves = entity.moving.is_none_or(|it| is_pose(&it.before) && is_within([it.velocity, it.spin], MAX_SPEED));
    require(moves, "a thing moves too fast")?;
    let is_sound = |cubes: &Vec<StackedCube>| {
        let has_pieces = cubes.len() <= Member::MAX_PIECES && cubes.last().is_some_and(|cube| !cube.is_gone());
        has_pieces && cubes.iter().all(|cube| is_pose(&cube.pose) && is_scale(cube.scale))
    };
    let mut lists = entity.tower.iter().map(|it| &it.cubes).chain(entity.section.iter().map(|it| &it.cubes));
    require(lists.all(is_sound), "a tower has no cubes, or impossible ones")?;
    require(entity.section.is_none() || (entity.cube.is_some() && entity.tower.is_none()), "a section is not falling")?;
    require(entity.rigged.as_ref().is_none_or(|it| it.0.len() <= Member::MAX_PIECES), "a tower has too many charges")?;
    require(entity.steering.is_none_or(|steering| is_spot(steering.post)), "a warden's post is out of place")?;
    let is_target_far = matches!(entity.besieger, Some(Besieger(SiegeTarget::Place(spot))) if !is_spot(spot));
    require(!is_target_far, "a besieger's prey is out of place")?;
    require(entity.swing.is_none_or(|swing| swing.period > 0), "a swing takes no time")
}

fn are_valid_triggers(triggers: &Triggers) -> bool {
    let Triggers { runs, deferred, signals, radio, objectives, inside, .. } = triggers;
    let actions = runs.iter().map(|it| &it.next).chain(deferred.iter().map(|it| &it.0)).chain(radio);
    let scopes = actions.map(|it| &it.trigger).chain(objectives.iter().map(|it| &it.trigger)).map(|it| it.scope);

    [runs.len(), deferred.len(), signals.len(), inside.len()].into_iter().all(|count| count <= Triggers::MAX_QUEUED)
        && radio.len() <= Triggers::MAX_LINES
        && objectives.len() <= Triggers::MAX_OBJECTIVES
        && runs.iter().all(|run| is_spot(run.cause.at))
        && scopes.chain(signals.iter().map(|it| it.1)).filter_map(Scope::own_chunk).all(is_chunk)
}

fn is_valid_tug(tug: &Tug) -> bool {
    let (at, _, lift) = tug.before;
    let places =
        [tug.at.extend(tug.lift), at.extend(lift), tug.flame.unwrap_or_default(), tug.controls.aim.extend(0.0)];
    is_within(places, MAX_TUG_METRES)
        && tug.velocity.length() <= MAX_SPEED
        && tug.controls.thrust.length() < 1.01
        && (0.0..=1.0).contains(&tug.charge)
        && tug.hull >= 0.0
}

fn is_within<const N: usize>(vectors: [Vec3; N], limit: f32) -> bool {
    vectors.iter().all(|vector| vector.abs().max_element() <= limit)
}

fn is_pose(pose: &Pose) -> bool {
    is_within([pose.at], MAX_METRES) && (pose.turn.length() - 1.0).abs() < 0.05
}

fn is_scale(scale: Vec3) -> bool {
    scale.min_element() > 0.0 && scale.max_element() <= MAX_SCALE
}

fn is_chunk(chunk: ChunkIndex) -> bool {
    chunk.unsigned_abs() <= MAX_CHUNKS * 2
}

fn is_spot(spot: Spot) -> bool {
    spot.x.unsigned_abs() <= MAX_SPOT
}
