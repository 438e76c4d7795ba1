//! The leviathan's display, as the chase camera sees it.

use super::*;
use crate::math::TICKS_PER_SECOND;
use crate::sim::tests::{RAM, with_pack};

/// All of its spine is clear of the picture's edges, and well inside the fog.
fn is_seen_whole(view: &View, sim: &Sim) -> bool {
    let is_seen = |point: &Vec3| {
        let (at, is_in_front) = view.project(*point);
        is_in_front && at.abs().max_element() < 0.9 && flat(*point).distance(sim.tug().at) < sim.fog() * 0.65
    };
    sim.leviathan().is_some_and(|leviathan| leviathan.spine.iter().all(is_seen))
}

#[test]
fn it_is_seen_whole_within_seconds_at_any_speed_either_way_and_keeps_clear_of_the_tug() {
    let back = Controls { thrust: Vec2::NEG_X, ..AHEAD };
    for (tuning, controls) in [("standard", AHEAD), ("standard", back), ("gauntlet", RAM), ("sector.glass", AHEAD)] {
        let mut sim = with_pack(&format!(
            r#"Scenario(id: "test", name: "Test", tuning: "{tuning}", outskirts: "plaza", hunter: "leviathan",
                start_chunk: 3, route: [(chunk: "span", count: 3), (chunk: "plaza"), (chunk: "span", count: 3)]),"#
        ));
        sim.until(controls, 600, |sim| sim.leviathan().is_some());
        let mut view = first_frame(SETTINGS, &sim);
        let mut seen = Vec::new();
        for tick in 0..8 * TICKS_PER_SECOND {
            play(&mut view, &mut sim, controls, 1);
            seen.extend(is_seen_whole(&view, &sim).then_some(tick));
            let tug = sim.tug().position(sim.tuning());
            assert!(sim.leviathan().unwrap().spine.iter().all(|point| point.distance(tug) > 15.0), "{tuning}");
        }
        let is_early = seen.first().is_some_and(|tick| *tick < 11 * TICKS_PER_SECOND / 2);
        assert!(is_early && seen.len() >= TICKS_PER_SECOND as usize, "{tuning}, {}: {seen:?}", controls.thrust);
    }
}

#[test]
fn it_is_seen_whole_again_and_again_and_strikes_in_between() {
    let (mut sim, mut pilot) = (shipped("gauntlet", 1), Autopilot::default());
    let mut view = first_frame(SETTINGS, &sim);
    let (mut last_seen, mut has_struck) = (sim.now(), false);
    for _ in 0..60 * TICKS_PER_SECOND {
        sim.step(&pilot.decide(&sim));
        view.after_step(&sim);
        frame(&mut view, &sim);
        if is_seen_whole(&view, &sim) {
            last_seen = sim.now();
        }
        has_struck |= sim.leviathan().is_some_and(|leviathan| leviathan.is_attacking());
        assert!(sim.now().since(last_seen) < 25 * TICKS_PER_SECOND, "not since {last_seen:?}");
    }
    assert!(has_struck);
}
