//! The short forms of `scripts/trials` and `scripts/campaign`.

use super::timeline::Activity::{Building, Waiting, Wrecking};
use super::{Autopilot, Timeline};
use crate::content::ChunkKind;
use crate::sim::tests::{IDLE, crossing, shipped};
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
fn it_flies_every_span_and_lights_its_hoop() {
    let catalog = shipped("gauntlet", 1).catalog().clone();
    for span in catalog.chunks.iter().filter(|chunk| chunk.kind == ChunkKind::Span && chunk.difficulty.is_some()) {
        let mut sim = crossing(&span.id, r#"objectives: [(task: Travel, count: 400, text: "Cross")]"#, "");
        let lit = play(&mut sim, 2400, |sim| sim.tug().is_wrecked() || sim.all("hoop", |hoop| sim.is_active(hoop))[0]);
        assert!(lit && sim.tug().hull > 50.0, "{} left it at {} with {} hull", span.id, sim.tug().at, sim.tug().hull);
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
    assert_eq!(sim.factory().ledger_error(), 0);

    let Timeline { sectors, longest_wait_s, .. } = pilot.timeline();
    assert_eq!(sectors[0].seconds.values().map(|spent| spent.0).sum::<u32>(), sim.now().0);
    // The beacon's minute is a wait.
    assert!((MINUTE / 2..3 * MINUTE).contains(&longest_wait_s.0), "{longest_wait_s:?}");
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

#[test]
fn a_click_does_not_end_a_wait() {
    let mut timeline = Timeline::default();
    let mut spend = |activity, ticks| (0..ticks).for_each(|_| timeline.note(0, activity));
    for (activity, ticks) in
        [(Waiting, MINUTE), (Building, 90), (Waiting, MINUTE), (Wrecking, MINUTE), (Waiting, MINUTE)]
    {
        spend(activity, ticks);
    }
    assert_eq!(serde_json::to_value(&timeline).unwrap()["longest_wait_s"], 120);
}
