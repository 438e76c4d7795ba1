//! What a click or a drag does with a mast in hand.

use super::masts::{Mast, PlannedLink};
use super::plans::{TileEdits, plan_at, within_top_level};
use crate::sim::{Plan, Sim, Tile};

/// A drag gets no further mast once one is this near its end, squared, so that an unsteady click places only one.
const SLACK_TILES_SQUARED: u64 = 2;

#[derive(Default)]
pub struct LaidLane {
    pub edits: TileEdits,
    /// The links that were wanted, and cannot be made.
    pub refused: Vec<PlannedLink>,
    /// The mast that the next click links from. `None` if the lane is finished.
    pub end: Option<Tile>,
}

/// `last` is the mast that the lane has come to so far. `None` if no mast stands on `from`, and none can.
pub fn lay_lane(sim: &Sim, held: &Plan, last: Option<Mast>, [from, to]: [Tile; 2]) -> Option<LaidLane> {
    let (plan, line) = (within_top_level(sim, held.clone()), tiles_along(from, to));
    let placement_map = sim.placement_map(line.iter().copied());
    let new_mast = |tile| Mast { tile, plan: plan.clone() };
    let is_free = |tile| placement_map.check(sim, plan.prefab, tile, plan.turns).is_ok();
    let standing = |tile| last.clone().filter(|last| last.tile == tile).or_else(|| Mast::on(sim, tile));
    let first = standing(from).or_else(|| is_free(from).then(|| new_mast(from)))?;

    let (mut masts, mut refused) = (Vec::new(), Vec::new());
    match last.clone().filter(|last| last.tile != first.tile) {
        Some(last) if last.reaches(sim, first.tile) => masts.push(last),
        Some(last) => refused.push(last.link_to(sim, &first)),
        None => {}
    }
    let (goal, mut here, mut ahead) = (standing(to), first, &line[1..]);
    while goal.as_ref().map_or(here.tile.distance_squared(to) > SLACK_TILES_SQUARED, |goal| goal.tile != here.tile) {
        let footprint = here.plan.footprint(sim.catalog(), here.tile);
        let suits = |tile: &Tile| {
            here.reaches(sim, *tile) && plan.footprint(sim.catalog(), *tile).distance(footprint) > 0 && is_free(*tile)
        };
        let next = if let Some(goal) = goal.as_ref().filter(|goal| here.reaches(sim, goal.tile)) {
            goal.clone()
        } else if let Some(nth) = ahead.iter().rposition(suits) {
            let tile = ahead[nth];
            ahead = &ahead[nth + 1..];
            new_mast(tile)
        } else {
            let wanted = here.link_to(sim, &goal.unwrap_or_else(|| new_mast(to)));
            refused.extend(wanted.fault.map(|_| wanted));
            break;
        };
        masts.push(std::mem::replace(&mut here, next));
    }

    // Going on from a mast of a lane that this one has joined, or could not reach, would cut that lane.
    let end = match &last {
        _ if !masts.is_empty() => here.next(sim).is_none().then_some(here.tile),
        Some(last) if last.tile == here.tile => None,
        Some(last) if standing(here.tile).is_some() => Some(last.tile),
        _ => Some(here.tile),
    };
    let targets = Vec::from_iter(masts.iter().skip(1).chain([&here]).map(|mast| mast.tile));
    let mut edits = TileEdits::from_iter(masts.into_iter().zip(targets).map(|(mast, next)| mast.linked(Some(next))));
    // A drag may come back to the mast that the lane had come to, which then has its edit already.
    if edits.iter().all(|(tile, _)| *tile != here.tile) {
        edits.push((here.tile, Some(here.plan)));
    }
    edits.retain(|(tile, plan)| *plan != plan_at(sim, *tile));
    Some(LaidLane { edits, refused, end })
}

/// The tiles of a straight line, with both of its ends.
fn tiles_along(from: Tile, to: Tile) -> Vec<Tile> {
    let steps = (to.x - from.x).abs().max((to.z - from.z).abs());
    let between = |from: i32, to: i32, step: i32| from + (2 * (to - from) * step + steps).div_euclid(2 * steps.max(1));
    (0..=steps).map(|step| Tile { x: between(from.x, to.x, step), z: between(from.z, to.z, step) }).collect()
}
