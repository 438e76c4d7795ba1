//! Groups the factory's problems by their cause.

use super::{Link, PoolReport};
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
    let roots =
        groups.iter().filter(|(problem, _)| root_of(**problem) == **problem).map(|(problem, buildings)| Alert {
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

/// For each good that is lacking only because its makers are starved or blocked, what is wrong with those.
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
            let is_mostly_idle = |link: Link| link.made < link.capacity / 2.0;
            if is_in_reach
                && makers.chain([(product, 1.0)]).first().is_some_and(|it| is_mostly_idle(Link::new(sim, it)))
            {
                found.insert(Problem::Starved(product), *problem);
            }
        }
    }
    found
}
