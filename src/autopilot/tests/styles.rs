//! The careless styles, over the first sectors of one seed.

use super::{Autopilot, MINUTE};
use crate::autopilot::Style;
use crate::content::ResourceId;
use crate::sim::tests::shipped;
use crate::sim::{BeaconEvent, Defeat, Event, Metric, Period, Sim};

/// True if `done` came to hold in so many minutes.
fn play(sim: &mut Sim, pilot: &mut Autopilot, minutes: u32, done: impl Fn(&Sim, &Autopilot) -> bool) -> bool {
    (0..minutes * MINUTE).any(|_| {
        sim.step(&pilot.decide(sim));
        done(sim, pilot)
    })
}

/// Goods a second, once the factory has run alone for a while.
fn output(mut sim: Sim) -> f64 {
    sim.run_factory(1200);
    ResourceId::all(sim.catalog()).map(|it| sim.factory().mean_rates(Metric::Goods(it), Period::TenMinutes)[0]).sum()
}

#[test]
fn the_novice_wins_its_first_siege_and_can_afford_tier_2() {
    let (mut sim, mut pilot) = (shipped("campaign", 7), Autopilot::new(Style::Novice));
    assert!(play(&mut sim, &mut pilot, 12, |sim, _| !sim.lit_at().is_empty()));
    let drill = sim.catalog()[sim.prefab("ore-drill")].building.as_ref().unwrap();
    assert!(pilot.timeline.sectors[0].sieges == 1 && sim.can_afford(drill));
}

#[test]
fn the_stockpiler_tries_the_third_beacon_and_fails_even_after_time_away() {
    let (mut sim, mut pilot) = (shipped("campaign", 1), Autopilot::new(Style::Stockpile));
    assert!(play(&mut sim, &mut pilot, 60, |sim, _| sim.lit_at().len() == 2));
    let is_lit = [15, 20].into_iter().any(|minutes| {
        sim.run_factory(3600);
        play(&mut sim, &mut pilot, minutes, |sim, _| sim.lit_at().len() == 3)
    });
    assert!(!is_lit && pilot.timeline.sectors[2].feedings > 0);
}

#[test]
fn turrets_alone_win_two_sieges_and_lose_the_third_by_the_reserve() {
    let (mut sim, mut pilot) = (shipped("campaign", 1), Autopilot::new(Style::Passive));
    let is_lost = |event: &Event| matches!(event, Event::Beacon(BeaconEvent::Lost(_)));
    assert!(play(&mut sim, &mut pilot, 90, |sim, _| sim.events().iter().any(is_lost)));
    assert!(sim.lit_at().len() == 2 && sim.events().contains(&Event::Beacon(BeaconEvent::Lost(Defeat::Overrun))));
}

#[test]
fn the_same_machines_make_less_when_scattered_or_clumped() {
    let (mut sim, mut pilot) = (shipped("campaign", 1), Autopilot::default());
    assert!(play(&mut sim, &mut pilot, 70, |sim, _| sim.lit_at().len() == 3));
    assert!(play(&mut sim, &mut pilot, 15, |sim, _| sim.upkeeps().all(|it| it.level > 3.0)));
    let shares = [Style::Scatter, Style::Clump].map(|style| {
        let (mut world, mut pilot) = (sim.saved_and_loaded(), pilot.clone().in_style(style));
        assert!(play(&mut world, &mut pilot, 1, |_, pilot| pilot.campaign.is_rebuilding()));
        assert!(play(&mut world, &mut pilot, 60, |_, pilot| !pilot.campaign.is_rebuilding()));
        output(world) / output(sim.saved_and_loaded())
    });
    assert!(shares.iter().all(|share| (0.1..0.8).contains(share)), "{shares:?}");
}
