//! What a frame costs: triangles and draws at low quality, and the time that a second eye adds.

use super::pixels::{TestRenderer, on_each_backend};
use super::*;
use crate::draw::{BUDGET_DRAWS, BUDGET_TRIANGLES};
use crate::render::Offscreen;
use std::time::{Duration, Instant};

/// On a screen, and in the headset with the widest view.
fn screen_and_headset(sim: &Sim) -> [ViewSettings; 2] {
    let profiles = crate::content::HeadsetId::all(sim.catalog()).map(|id| Optics::of(sim.catalog(), id));
    let widest = profiles.max_by_key(|it| (it.left_eye.left * it.left_eye.down * 1000.0) as u32);
    let worn = Stereo { mode: StereoMode::SideBySide, headset: widest, ..Stereo::USUAL };
    [Stereo::USUAL, worn].map(|stereo| ViewSettings { size: [160, 90], stereo, ..SETTINGS })
}

#[test]
fn at_low_quality_rampage_and_foundry_keep_to_a_standalone_headsets_budget() {
    for (scenario, ticks) in [("rampage", 900), ("foundry", 660)] {
        let (mut sim, mut pilot) = (shipped(scenario, 1), Autopilot::default());
        let mut views = screen_and_headset(&sim).map(|settings| View::new(settings, &sim));
        let mut most = 0;
        for tick in 0..ticks {
            sim.step(&if scenario == "rampage" { pilot.decide(&sim) } else { Vec::new() });
            for view in &mut views {
                view.camera.steering = if tick > 600 { 1.5 } else { 0.0 };
                view.after_step(&sim);
                frame(view, &sim);
                most = most.max(view.list.triangles());
                assert!(most <= BUDGET_TRIANGLES, "{most} triangles in {scenario} at tick {tick}");
                assert_eq!(view.counts()[1], sim.factory().dots(), "no dot is left out");
            }
        }
        println!("{scenario}: at most {most} triangles");
        on_each_backend(|gpu| {
            let drawn = TestRenderer::new(gpu, views[1].settings, Offscreen::FORMAT).render(&views[1]).drawn;
            assert_eq!(drawn.triangles as usize, views[1].list.triangles(), "the renderer counts the same");
            assert!(drawn.draws as usize <= BUDGET_DRAWS, "{drawn:?}");
        });
    }
}

#[test]
fn plainer_scenery_looks_nearly_the_same_and_comes_back_at_a_higher_quality() {
    let sim = shipped("foundry", 1);
    let plain = first_frame(ViewSettings { dots: DotMode::Off, ..SETTINGS }, &sim);
    let mut full = first_frame(plain.settings, &sim);
    full.settings.quality = Quality::Medium;
    frame(&mut full, &sim);
    assert!(full.list.triangles() > plain.list.triangles() * 4);
    on_each_backend(|gpu| {
        let [plain, full] =
            [&plain, &full].map(|view| TestRenderer::new(gpu, SETTINGS, Offscreen::FORMAT).render(view));
        let share = plain.differences(&full, 40) as f32 / plain.pixels.len() as f32;
        assert!(share < 0.12, "{share} of the pixels differ");
    });
}

#[test]
fn turning_never_shows_a_gap_where_scenery_was_left_out() {
    let sim = shipped("foundry", 1);
    let mut view = first_frame(SETTINGS, &sim);
    let full = first_frame(ViewSettings { quality: Quality::Medium, ..SETTINGS }, &sim);
    let plinth = sim.catalog()[sim.prefab("building.plinth")].parts[0].size;
    let plinths = full.list.still.iter().flat_map(DirtyBuffer::records).filter(|it| Vec3::from(it.size) == plinth);
    let plinths: Vec<Vec3> = plinths.map(|it| it.at.into()).collect();
    view.camera.steering = 1.0;
    for _ in 0..40 {
        frame(&mut view, &sim);
        let parts = view.list.still.each_ref().map(drawn).concat();
        let shown: std::collections::HashSet<_> = parts.iter().map(|it| it.at.map(f32::to_bits)).collect();
        let is_seen =
            |at: &&Vec3| view.project(**at).0.abs().max_element() < 1.0 && at.distance(view.tug_position()) < 150.0;
        let seen: Vec<_> = plinths.iter().filter(is_seen).collect();
        assert!(seen.len() > 100 && seen.iter().all(|at| shown.contains(&at.to_array().map(f32::to_bits))));
    }
}

/// `scripts/stereo-cost` runs it for longer, and judges the times that it prints.
#[test]
fn one_cull_and_one_emit_serve_both_eyes() {
    const REPEATS: usize = 3;
    let ticks: u32 = std::env::var("RINGBREAKER_COST_TICKS").map_or(4, |ticks| ticks.parse().unwrap());
    for (scenario, quality) in
        [Quality::Low, Quality::High].into_iter().flat_map(|it| [("inferno", it), ("foundry", it)])
    {
        let mut sim = shipped(scenario, 1);
        // Each eye is as large as the one eye in mono.
        let mono = ViewSettings { quality, ..ViewSettings::USUAL };
        let stereo = Stereo { mode: StereoMode::SideBySide, ..Stereo::USUAL };
        let both = [mono, ViewSettings { size: stereo.size_for(mono.size), stereo, ..mono }];
        let mut views = Vec::from_iter((0..REPEATS * 2).map(|nth| first_frame(both[nth % 2], &sim)));
        views.iter_mut().for_each(|view| view.pointer = Some(Pointer::OnWorld(Vec2::new(0.2, 0.1))));
        let mut totals = [Duration::ZERO; 2];
        for tick in 0..ticks as usize {
            sim.step(&[]);
            // They take turns to go first. Of the same work done several times, the quickest was least disturbed.
            let mut quickest = [Duration::MAX; 2];
            for nth in (0..views.len()).map(|nth| (nth + tick) % (REPEATS * 2)) {
                views[nth].after_step(&sim);
                let start = Instant::now();
                frame(&mut views[nth], &sim);
                quickest[nth % 2] = quickest[nth % 2].min(start.elapsed());
            }
            totals = [0, 1].map(|nth| totals[nth] + quickest[nth]);
        }
        let [mono, stereo] = totals.map(|total| total.as_secs_f64() * 1e6 / f64::from(ticks));
        println!("cost {scenario} {quality:?} {mono:.1} {stereo:.1}");
        let [mono, stereo] = [0, 1].map(|nth| (views[nth].list.eyes.len(), views[nth].list.upload_bytes() as f32));
        assert!((mono.0, stereo.0) == (1, 2) && stereo.1 < mono.1 * 1.5, "{scenario}: {mono:?} {stereo:?}");
    }
}
