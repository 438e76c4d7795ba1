//! The short form of `scripts/trials`.

use super::Autopilot;
use crate::content::ChunkKind;
use crate::sim::tests::{IDLE, crossing, shipped};
use crate::sim::{Outcome, Sim};

const TEN_MINUTES: u32 = 36_000;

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
fn it_plays_the_campaign_to_its_last_objective() {
    let mut sim = shipped("campaign", 1);
    assert!(play(&mut sim, 30 * 60, |sim| sim.progress().towers_felled > 0));
    assert!(
        play(&mut sim, TEN_MINUTES, |sim| sim.objective().is_none()),
        "stuck at objective {}",
        sim.progress().objective
    );
    assert_eq!(sim.factory().ledger_error(), 0);
}
