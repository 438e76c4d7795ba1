//! Groups the factory's problems by their cause.

use super::{ChainStep, PoolReport};
use crate::sim::{Makers, PortRole, Problem, Shortage};
use crate::ui::prelude::*;

/// Bounds the search upstream, since recipes can form a cycle.
const MAX_STEPS_UPSTREAM: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AlertCause {
    Pool(Metric),
    Buildings(Problem),
}

pub struct Alert {
    pub cause: AlertCause,
    /// The buildings to look at, in order along the ring. For a pool, those that should feed it and cannot.
    pub tiles: Vec<Tile>,
    /// How many more are starved because these are.
    pub downstream: usize,
}

/// Most urgent first.
pub fn find(sim: &Sim, makers: &Makers) -> Vec<Alert> {
    let mut groups = BTreeMap::<Problem, Vec<BuildingInfo>>::new();
    sim.factory().problems(sim.tuning()).for_each(|(info, problem)| groups.entry(problem).or_default().push(info));
    let (upstream, mut downstream) = (starved_by(sim, makers, &groups), BTreeMap::<Problem, usize>::new());
    let root_of = |problem: Problem| {
        let mut way = std::iter::successors(Some(problem), |it| upstream.get(it).copied()).take(MAX_STEPS_UPSTREAM);
        way.find(|it| !upstream.contains_key(it)).unwrap_or(problem)
    };
    for (problem, buildings) in groups.iter().filter(|(problem, _)| root_of(**problem) != **problem) {
        *downstream.entry(root_of(*problem)).or_default() += buildings.len();
    }
    // Every reclaimer runs out in the end, which matters only if something starves.
    let is_listed = |it: Problem| root_of(it) == it && (it != Problem::NoRubble || downstream.contains_key(&it));
    let roots = groups.iter().filter(|(problem, _)| is_listed(**problem)).map(|(problem, buildings)| Alert {
        cause: AlertCause::Buildings(*problem),
        tiles: sorted_tiles(buildings.iter()),
        downstream: downstream.get(problem).copied().unwrap_or(0),
    });
    let pools =
        [Metric::Power, Metric::Fuel].into_iter().filter(|pool| PoolReport::new(sim, *pool).is_short()).map(|pool| {
            let feeds = |it: &Recipe| if pool == Metric::Power { it.energy > 0 } else { it.carriage > 0 };
            let design = |it: &BuildingInfo| sim.catalog()[it.prefab].building.as_ref();
            let feeders =
                groups.values().flatten().filter(|it| design(it).and_then(|it| it.recipe.as_ref()).is_some_and(feeds));
            Alert { cause: AlertCause::Pool(pool), tiles: sorted_tiles(feeders), downstream: 0 }
        });
    pools.chain(roots).collect()
}

fn sorted_tiles<'a>(buildings: impl Iterator<Item = &'a BuildingInfo>) -> Vec<Tile> {
    let mut tiles = Vec::from_iter(buildings.map(|it| it.tile));
    tiles.sort_unstable();
    tiles
}

/// For each good that is lacking only because its makers are starved, blocked or out of rubble, what is wrong with those.
fn starved_by(sim: &Sim, makers: &Makers, groups: &BTreeMap<Problem, Vec<BuildingInfo>>) -> BTreeMap<Problem, Problem> {
    let (factory, mut found) = (sim.factory(), BTreeMap::new());
    for (problem, buildings) in groups.iter().filter(|(it, _)| matches!(it, Problem::Starved(_) | Problem::Blocked(_)))
    {
        let one_of_each: BTreeMap<_, _> = buildings.iter().map(|it| (it.prefab, it.tile)).collect();
        let ports =
            one_of_each.values().filter_map(|tile| factory.inspect(sim.tuning(), *tile)).flat_map(|it| it.ports);
        for product in ports.filter(|port| port.role == PortRole::Output).map(|port| port.resource) {
            let Some(waiting) = groups.get(&Problem::Starved(product)).and_then(|all| all.first()) else { continue };
            let why = factory.shortage(sim.tuning(), waiting.tile, product, PortRole::Input);
            let is_in_reach = matches!(why, Some(Shortage::SourcesEmpty | Shortage::PinIsEmpty | Shortage::OnItsWay));
            // One starved maker among many that work is not the cause.
            let is_mostly_idle = |link: ChainStep| link.made < link.capacity / 2.0;
            if is_in_reach
                && makers.chain([(product, 1.0)]).first().is_some_and(|it| is_mostly_idle(ChainStep::new(sim, it)))
            {
                found.insert(Problem::Starved(product), *problem);
            }
        }
    }
    found.extend(starved_of_rubble(sim, groups).map(|problem| (problem, Problem::NoRubble)));
    found
}

/// The salvage that there is none of to be had, if at least half of the reclaimers are out of rubble.
fn starved_of_rubble(sim: &Sim, groups: &BTreeMap<Problem, Vec<BuildingInfo>>) -> impl Iterator<Item = Problem> {
    let (factory, catalog) = (sim.factory(), sim.catalog());
    let reclaims = |it: &BuildingInfo| catalog[it.prefab].building.as_ref().is_some_and(|it| it.reclaims.is_some());
    let reclaimers = || factory.buildings().filter(|it| it.level > 0 && reclaims(it)).count();
    let is_spent = groups.get(&Problem::NoRubble).is_some_and(|spent| spent.len() * 2 >= reclaimers());
    groups.iter().filter_map(move |(problem, waiting)| {
        let Problem::Starved(it) = *problem else { return None };
        let is_held_up = || {
            let why = factory.shortage(sim.tuning(), waiting[0].tile, it, PortRole::Input);
            why.is_some_and(Shortage::is_in_delivery)
        };
        (is_spent && catalog[it].heap.is_some() && !is_held_up()).then_some(*problem)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sim::tests::{on, tile, yard};

    #[test]
    fn a_reclaimer_out_of_rubble_is_an_alert_only_as_the_cause_of_a_starved_building() {
        let alerts = |place: &[String]| {
            let mut sim = yard(place, "", "");
            sim.run_factory(20);
            Vec::from_iter(find(&sim, &sim.makers()).into_iter().map(|it| (it.cause, it.tiles, it.downstream)))
        };
        let place = [on("reclaimer", 0, 0, ""), on("smelter", 2, 0, "")];
        assert_eq!(alerts(&place[..1]), []);
        assert_eq!(alerts(&place), [(AlertCause::Buildings(Problem::NoRubble), vec![tile(0, 0)], 1)]);
    }
}
