use super::*;
use crate::content::{ChunkId, ChunkKind};
use std::collections::BTreeSet;

fn route_of(scenario: &str, seed: u64) -> Vec<ChunkId> {
    let setup = RuleSet::new(BUILT_IN.clone(), ScenarioId::named(&BUILT_IN, scenario).unwrap(), seed);
    state::Ring::new(setup.at(Tick(0)), &mut factory::Factory::new(setup.at(Tick(0)))).route
}

#[test]
fn campaign_seeds_draw_different_districts_and_between_them_all() {
    let is_district = |id: &ChunkId| BUILT_IN[*id].kind == ChunkKind::District && BUILT_IN[*id].is_drawn();
    let districts = |seed| BTreeSet::from_iter(route_of("campaign", seed).into_iter().filter(is_district));
    let draws = BTreeSet::from_iter((1..=10).map(districts));
    assert_eq!(draws.len(), 10);
    let reached = BTreeSet::from_iter(draws.into_iter().flatten());
    assert_eq!(reached, ChunkId::all(&BUILT_IN).filter(is_district).collect());
}

#[test]
fn no_campaign_holds_a_district_twice() {
    for seed in 1..=100 {
        let mut route = route_of("campaign", seed);
        route.retain(|id| BUILT_IN[*id].kind == ChunkKind::District);
        assert_eq!((route.len(), BTreeSet::from_iter(&route).len()), (36, 36), "seed {seed}");
    }
}

#[test]
fn a_place_is_drawn_again_as_it_was_at_the_start() {
    let sim = shipped("campaign", 3);
    let again = (0..sim.route().len()).map(|place| state::draw_at(sim.rules(), sim.route(), place));
    assert_eq!(Vec::from_iter(again), sim.route());
}

#[test]
fn a_save_keeps_its_stored_route() {
    let mut sim = shipped("campaign", 1);
    sim.ring.route = route_of("campaign", 2);
    assert_eq!(sim.saved_and_loaded().route(), route_of("campaign", 2));
}
