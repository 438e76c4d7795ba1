//! Machines that stand by a store and need no mast: all of the first sector's, and what pays for the first lines.

use super::amounts::Amounts;
use super::assessment::Assessment;
use super::edits::Edit;
use crate::autopilot::prelude::*;

/// The first machine for a cost gets a floor for each so many goods that are owed, up to this many.
const OWED_A_FLOOR: f32 = 100.0;
const MAX_FLOORS: u8 = 4;

/// Another machine for a link of the order that has too few, or the first for what the guards use.
pub fn next_machine(
    &Assessment { sim, beacon, recipes, owned, supply, .. }: &Assessment,
    ammunition: &Amounts,
) -> Option<Edit> {
    let dock =
        sim.factory().docks(sim.catalog()).map(|it| it.tile).min_by_key(|it| it.distance_squared(beacon.tile))?;
    let for_order = supply.links.iter().filter(|it| it.link.capacity < it.link.needed).find_map(|it| {
        let producer = recipes.producer(it.link.resource)?;
        let is_coming = owned.all.iter().any(|it| it.is_unfinished() && it.runs(sim, &producer));
        (!is_coming).then(|| Edit::Place(producer.plan(), dock))
    });
    for_order.or_else(|| {
        let mut producers =
            ResourceId::all(sim.catalog()).filter(|it| ammunition[*it] > 0.0).filter_map(|it| recipes.producer(it));
        let lacking = producers.find(|producer| !owned.here().any(|it| it.runs(sim, producer)))?;
        Some(Edit::Place(lacking.plan(), beacon.tile))
    })
}

/// Another floor for the machine that turns scrap into what the ghosts are waiting for.
pub fn next_floor(&Assessment { sim, recipes, owned, .. }: &Assessment) -> Option<Edit> {
    ResourceId::all(sim.catalog()).filter(|it| owned.owed[*it] > OWED_A_FLOOR).find_map(|resource| {
        let is_from_scrap = |takes: &Goods| matches!(takes[..], [(only, _)] if only == sim.tuning().factory.drift);
        let producer = recipes.first_producer(resource).filter(|it| is_from_scrap(&it.recipe.takes))?;
        let first = owned.all.iter().find(|it| it.runs(sim, &producer)).filter(|it| !it.is_unfinished())?;
        let plan = first
            .raised(sim)
            .filter(|it| it.level <= MAX_FLOORS && f32::from(it.level) * OWED_A_FLOOR < owned.owed[resource])?;
        Some(Edit::Revise(first.info.tile, plan))
    })
}
