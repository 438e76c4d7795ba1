//! Edits to the whole lane that a mast is on.

use super::masts::Mast;
use super::plans::{TileEdits, change_floors, relay_of};
use crate::sim::{Sim, Tile};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LaneEdit {
    /// From where it starts or another lane joins it, to its end.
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
            LaneEdit::Reverse => reversed(with_upstream(sim, lane)),
            LaneEdit::SpreadFilter => {
                let give = |mut mast: Mast| {
                    mast.plan.settings.filter.clone_from(&filter);
                    (mast.tile, Some(mast.plan))
                };
                lane.into_iter().filter(|mast| mast.plan.settings.filter != filter).map(give).collect()
            }
            // The last mast has no link for a floor to widen.
            LaneEdit::AddFloor => {
                change_floors(sim, lane.iter().filter(|mast| mast.next(sim).is_some()).map(|mast| mast.tile), Some(1))
            }
        }
    }
}

/// A mast and those after it, each once.
fn downstream(sim: &Sim, first: Mast) -> Vec<Mast> {
    let mut seen = BTreeSet::new();
    std::iter::successors(Some(first), |mast| mast.next(sim)).take_while(|mast| seen.insert(mast.tile)).collect()
}

/// Puts before a lane the masts that lead to it, for as long as only one does.
fn with_upstream(sim: &Sim, mut lane: Vec<Mast>) -> Vec<Mast> {
    let on_lane = BTreeSet::from_iter(lane.iter().map(|mast| mast.tile));
    let others =
        sim.factory().buildings().filter(|it| relay_of(sim, it.prefab).is_some() && !on_lane.contains(&it.tile));
    let mut feeders = BTreeMap::<Option<Tile>, Vec<Mast>>::new();
    for mast in others.filter_map(|it| Mast::on(sim, it.tile)) {
        feeders.entry(mast.plan.settings.link).or_default().push(mast);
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
