//! Which goods are worth a line of the stock, when there are too many to list.

use super::prelude::*;
use super::subjects;
use crate::content::Goods;
use std::cmp::Reverse;

/// What the player has, in the book's order. One that is being made counts when it runs out, so that rows do not jump.
pub fn stocked(sim: &Sim) -> Vec<ResourceId> {
    let is_made = |resource| sim.factory().mean_rates(Metric::Goods(resource), Period::Minute)[0] > 0.0;
    let all = subjects::resources(sim).into_iter().map(|(_, resource)| resource);
    all.filter(|resource| sim.owned(*resource) > 0 || is_made(*resource)).collect()
}

/// Up to `most`, in the book's order. First come the cost of the placement and what the objective and the beacon
/// ask for; then, in build view, what most buildings cost, and in flight, the latest salvage.
pub fn most_useful(sim: &Sim, in_hand: Option<&Goods>, most: usize) -> Vec<ResourceId> {
    let (catalog, stocked) = (sim.catalog(), stocked(sim));
    let has = |goods: &Goods, resource| goods.iter().any(|(it, _)| *it == resource);
    let order = sim.beacon().map(|beacon| &beacon.sector.order);
    let asked = sim.objective().and_then(|(objective, _)| objective.resource);
    let rank = |(nth, resource): &(usize, ResourceId)| {
        let open = catalog.prefabs.iter().filter(|it| it.is_buildable()).filter_map(|it| it.building.as_ref());
        let builds = open.filter(|design| design.tier <= sim.tier() && has(&design.cost, *resource)).count();
        Reverse((
            in_hand.is_some_and(|cost| has(cost, *resource)),
            asked == Some(*resource),
            order.is_some_and(|order| has(order, *resource)),
            in_hand.is_none() && catalog[*resource].heap.is_some(),
            builds,
            *nth,
        ))
    };
    let mut ranked: Vec<_> = stocked.into_iter().enumerate().collect();
    ranked.sort_by_cached_key(rank);
    ranked.truncate(most);
    ranked.sort();
    ranked.into_iter().map(|(_, resource)| resource).collect()
}
