//! Edits to the whole lane that a mast is on.

use super::masts::Mast;
use super::plans::{TileEdits, change_floors, is_mast};
use crate::sim::{Sim, Tile};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LaneEdit {
    /// Between the junctions on either side of the mast, or the ends of its lane.
    Reverse,
    /// These two act from the mast onwards.
    SpreadFilter,
    AddFloor,
}

impl LaneEdit {
    pub fn edits(self, sim: &Sim, tile: Tile) -> TileEdits {
        let Some(mast) = Mast::on(sim, tile) else { return Vec::new() };
        let filter = mast.plan.settings.filter.clone();
        let lane = downstream(sim, mast);
        match self {
            LaneEdit::Reverse => reversed(between_junctions(sim, lane)),
            LaneEdit::SpreadFilter => {
                let give = |mut mast: Mast| {
                    mast.plan.settings.filter.clone_from(&filter);
                    (mast.tile, Some(mast.plan))
                };
                lane.into_iter().filter(|mast| mast.plan.settings.filter != filter).map(give).collect()
            }
            // The last mast too, since it sends first if the lane is reversed.
            LaneEdit::AddFloor => change_floors(sim, lane.iter().map(|mast| mast.tile), Some(1)),
        }
    }
}

/// A mast and those after it, each once.
fn downstream(sim: &Sim, first: Mast) -> Vec<Mast> {
    let mut seen = BTreeSet::new();
    std::iter::successors(Some(first), |mast| mast.next(sim)).take_while(|mast| seen.insert(mast.tile)).collect()
}

/// Ends a lane before the first mast that another feeds, and puts before it the masts that lead to it, for as long as
/// only one does. A loop stays whole.
fn between_junctions(sim: &Sim, mut lane: Vec<Mast>) -> Vec<Mast> {
    let on_lane = BTreeSet::from_iter(lane.iter().map(|mast| mast.tile));
    let others = sim.factory().buildings().filter(|it| is_mast(sim, it.prefab) && !on_lane.contains(&it.tile));
    let mut feeders = BTreeMap::<Option<Tile>, Vec<Mast>>::new();
    for mast in others.filter_map(|it| Mast::on(sim, it.tile)) {
        feeders.entry(mast.plan.settings.link).or_default().push(mast);
    }
    let last_link = lane.last().and_then(|last| last.plan.settings.link);
    let is_junction = |mast: &Mast| feeders.contains_key(&Some(mast.tile)) || last_link == Some(mast.tile);
    if last_link != Some(lane[0].tile) {
        lane.truncate(1 + lane[1..].iter().take_while(|mast| !is_junction(mast)).count());
    }
    lane.reverse();
    while let Some(only) = lane.last().and_then(|mast| feeders.remove(&Some(mast.tile))).filter(|it| it.len() == 1) {
        lane.extend(only);
    }
    lane.reverse();
    lane
}

/// Each link keeps its filter, which so moves to the mast at its other end. A loop stays a loop.
fn reversed(lane: Vec<Mast>) -> TileEdits {
    let [first, .., last] = &lane[..] else { return Vec::new() };
    let is_loop = last.plan.settings.link == Some(first.tile);
    let turn = |(before, mast): (&Mast, &Mast)| {
        let mut mast = mast.clone();
        mast.plan.settings.filter.clone_from(&before.plan.settings.filter);
        let link = (is_loop || mast.tile != first.tile).then_some(before.tile);
        mast.linked(link)
    };
    [last].into_iter().chain(&lane).zip(&lane).map(turn).collect()
}
