//! Spans are fair to a pilot who steers, and wreck one who does not.

use super::{Autopilot, MINUTE, play};
use crate::autopilot::Style;
use crate::content::{CHUNK_METRES, ChunkKind};
use crate::sim::tests::{crossing, shipped};
use crate::sim::{Outcome, Sim};

#[test]
fn every_span_has_a_line_through_its_hoop_that_takes_no_damage() {
    let catalog = shipped("gauntlet", 1).catalog().clone();
    for span in catalog.chunks.iter().filter(|chunk| chunk.kind == ChunkKind::Span && chunk.is_drawn()) {
        let mut start = crossing(&span.id, r#"objectives: [(task: Travel, count: 400, text: "Cross")]"#, "");
        // A pilot may wait for a better moment, as long as the first try is not a bad one.
        let is_fair = (0..6).any(|nth| {
            let mut sim = start.saved_and_loaded();
            start.wait(37);
            let is_lit = play(&mut sim, 2400, |sim| sim.progress().hoops > 0);
            let hull = sim.tug().hull;
            assert!(nth > 0 || is_lit && hull > 50.0, "{} left it at {} with {hull} hull", span.id, sim.tug().at);
            is_lit && sim.tug().hurt.is_none()
        });
        assert!(is_fair, "{}", span.id);
    }
}

/// How far a style gets in a minute of `gauntlet`, and whether it is wrecked.
fn gauntlet(style: Style, seed: u64) -> (f32, bool) {
    let (mut sim, mut pilot) = (shipped("gauntlet", seed), Autopilot::new(style));
    let along = |sim: &Sim| sim.origin().0 as f32 * CHUNK_METRES + sim.tug().at.x;
    let start = along(&sim);
    let is_wrecked = (0..MINUTE).any(|_| {
        sim.step(&pilot.decide(&sim));
        sim.progress().outcome == Outcome::Lost
    });
    (along(&sim) - start, is_wrecked)
}

#[test]
fn flying_straight_ends_the_gauntlet_within_600_metres_and_steering_does_not() {
    for seed in 1..=10 {
        let (metres, is_wrecked) = gauntlet(Style::Straight, seed);
        assert!(is_wrecked && metres < 600.0, "seed {seed}: {metres} m");
    }
    for style in [Style::Skilled, Style::Novice] {
        let (metres, is_wrecked) = gauntlet(style, 1);
        assert!(!is_wrecked && metres > 1200.0, "{style:?}: {metres} m");
    }
}
