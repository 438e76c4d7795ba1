//! The short forms of `scripts/trials` and `scripts/campaign`.

mod recovery;
mod saves;
mod spans;
mod styles;

use super::timeline::Activity::{Building, Waiting, Wrecking};
use super::{Autopilot, Timeline};
use crate::content::{Catalog, ResourceId, Sector, expand};
use crate::sim::tests::{IDLE, shipped};
use crate::sim::{Event, Outcome, Sim};

const MINUTE: u32 = 3600;
const TEN_MINUTES: u32 = 10 * MINUTE;

/// True if `done` came to hold within `ticks`.
fn play(sim: &mut Sim, ticks: u32, done: impl Fn(&Sim) -> bool) -> bool {
    let mut pilot = Autopilot::default();
    (0..ticks).any(|_| {
        sim.step(&pilot.decide(sim));
        done(sim)
    })
}

#[test]
fn it_wins_rampage() {
    let outcomes = (1..=6).map(|seed| {
        let mut sim = shipped("rampage", seed);
        play(&mut sim, TEN_MINUTES, |sim| sim.progress().outcome != Outcome::Running);
        sim.progress().outcome
    });
    assert!(outcomes.filter(|outcome| *outcome == Outcome::Won).count() >= 5);
}

#[test]
fn an_idle_player_loses_rampage() {
    for seed in 1..=3 {
        shipped("rampage", seed).until(IDLE, TEN_MINUTES, |sim| sim.progress().outcome == Outcome::Lost);
    }
}

#[test]
fn it_lights_the_first_beacon_in_the_opening_s_times() {
    let (mut sim, mut pilot) = (shipped("campaign", 1), Autopilot::default());
    let mut first = |limit: u32, done: fn(&Sim) -> bool| {
        while !done(&sim) {
            assert!(sim.now().0 < limit, "at objective {} after {limit} ticks", sim.progress().objective);
            sim.step(&pilot.decide(&sim));
            assert!(!sim.events().iter().any(|event| matches!(event, Event::Refused(_))), "{:?}", sim.events());
        }
    };
    first(MINUTE / 2, |sim| sim.progress().towers_felled > 0);
    first(2 * MINUTE, |sim| sim.factory().counts()[1] > 0 && sim.factory().dots() > 0);
    first(TEN_MINUTES, |sim| sim.is_besieged());
    first(TEN_MINUTES + 2 * MINUTE, |sim| sim.lit_at().len() == 1);
    assert_eq!(sim.ledger_error(), 0);

    let Timeline { sectors, longest_wait, .. } = &pilot.timeline;
    assert_eq!(sectors[0].ticks.values().sum::<u32>(), sim.now().0);
    // The beacon's minute is a wait.
    assert!((MINUTE / 2..3 * MINUTE).contains(longest_wait), "{longest_wait}");
}

#[test]
fn it_carries_on_from_a_save_with_no_memory() {
    let mut sim = shipped("campaign", 2);
    let is_lit = (0..12).any(|_| {
        sim = sim.saved_and_loaded();
        play(&mut sim, MINUTE, |sim| sim.lit_at().len() == 1)
    });
    assert!(is_lit, "stuck at objective {}", sim.progress().objective);
}

/// The salvage that goes into one of a resource, by main recipes.
fn salvage_in(catalog: &Catalog, resource: ResourceId, salvage: ResourceId) -> f32 {
    let mut recipes = catalog.prefabs.iter().filter_map(|it| it.building.as_ref()?.recipe.as_ref());
    let found = recipes.find_map(|it| Some((it, it.makes.iter().find(|(made, _)| *made == resource)?.1)));
    let Some((recipe, made)) = found.filter(|_| catalog[resource].heap.is_none()) else {
        return f32::from(resource == salvage);
    };
    recipe.takes.iter().map(|(it, each)| salvage_in(catalog, *it, salvage) * *each as f32 / made as f32).sum()
}

#[test]
fn a_sector_has_twice_the_salvage_for_its_order_a_lost_siege_and_all_later_orders() {
    for seed in 1..=10 {
        let sim = shipped("campaign", seed);
        let (catalog, sectors, tuning) = (sim.catalog(), sim.sectors(), sim.tuning());
        for view in &sectors[1..] {
            let placed = view.chunks.clone().flat_map(|chunk| expand(catalog, sim.chunk(chunk), seed));
            let towers = placed.filter(|it| it.placement.collidable).map(|it| &catalog[it.prefab]);
            let cubes: usize = towers.filter(|it| it.building.is_none()).map(|it| it.cubes().count()).sum();
            let share = |sector: &Sector, ticks: u32| {
                let each = |it| salvage_in(catalog, it, view.material.unwrap());
                let per_minute: f32 = sector.order.iter().map(|(it, rate)| each(*it) * *rate as f32).sum();
                per_minute * ticks as f32 / MINUTE as f32 / (cubes as u32 * tuning.factory.material) as f32
            };
            let once = |sector: &Sector| share(sector, tuning.beacon.trial + sector.siege);
            let lost = share(view.sector, view.sector.siege);
            let (own, all) = (once(view.sector) + lost, sectors.iter().map(|it| once(it.sector)).sum::<f32>() + lost);
            assert!((0.2..0.34).contains(&own) && all < 0.43, "{}, seed {seed}: {own} and {all}", view.sector.id);
        }
    }
}

#[test]
fn a_click_does_not_end_a_wait() {
    let mut timeline = Timeline::default();
    let mut spend = |activity, ticks| (0..ticks).for_each(|_| timeline.note(0, activity));
    for (activity, ticks) in
        [(Waiting, MINUTE), (Building, 90), (Waiting, MINUTE), (Wrecking, MINUTE), (Waiting, MINUTE)]
    {
        spend(activity, ticks);
    }
    assert_eq!(timeline.report()["longest_wait_s"], 120);
}
