//! What the loads cost, in counts: allocations, uploads and draws.

use super::pixels::{TestRenderer, on_each_backend};
use super::*;
use crate::draw::{DrawList, Particle, Shard};
use crate::render::Offscreen;

const MEDIUM: ViewSettings = ViewSettings { quality: Quality::Medium, size: [160, 90], ..SETTINGS };

#[test]
fn a_steady_foundry_allocates_nothing_and_uploads_under_32_kib_a_tick() {
    let mut sim = shipped("foundry", 1);
    let mut views = [SETTINGS, MEDIUM].map(|settings| first_frame(settings, &sim));
    let mut timings = crate::schedule::Timings::default();
    let mut play = |ticks| {
        let mut most_uploaded = 0;
        for _ in 0..ticks {
            timings.0.clear();
            crate::schedule::tick(&mut sim, crate::sim::StepKind::Full, &[], &mut timings);
            for view in &mut views {
                view.after_step(&sim);
                frame(view, &sim);
                most_uploaded = most_uploaded.max(view.list.upload_bytes());
            }
        }
        most_uploaded
    };
    play(1200);
    assert_eq!(crate::tests::allocations_in(|| drop(std::hint::black_box(vec![1]))), 1);
    let mut most_uploaded = 0;
    let allocations = crate::tests::allocations_in(|| most_uploaded = play(600));
    assert!(allocations == 0 && (1000..32 << 10).contains(&most_uploaded), "{allocations}, and {most_uploaded} bytes");
}

#[test]
fn with_every_buffer_in_use_and_wrapped_there_are_at_most_100_draws() {
    fn wrapped<T: bytemuck::Pod>(buffer: &mut DirtyBuffer<T>, quality: Quality) {
        let mut pool = ring_buffer::RingBuffer::<2048>::default();
        *buffer = DirtyBuffer::default();
        (0..3000).for_each(|_| pool.push(buffer, T::zeroed(), 9));
        pool.set_drawn(buffer, quality);
    }
    let sim = shipped("foundry", 1);
    on_each_backend(|gpu| {
        for quality in [Quality::Low, Quality::Medium, Quality::High] {
            let settings = ViewSettings { quality, dots: DotMode::Off, ..MEDIUM };
            let mut view = first_frame(settings, &sim);
            let list = &mut view.list;
            for nth in 0..Mesh::COUNT {
                let is_full = nth < Mesh::PlainCube as usize || Mesh::ALL[nth].is_batch();
                (list.still[nth], list.moving[nth]) = Default::default();
                let buffers = [
                    (&mut list.still[nth], is_full || quality == Quality::Low),
                    (&mut list.moving[nth], is_full || (quality == Quality::Low && nth == Mesh::PlainCube as usize)),
                ];
                buffers
                    .into_iter()
                    .filter(|(_, is_used)| *is_used)
                    .for_each(|(it, _)| it.push(bytemuck::Zeroable::zeroed()));
            }
            list.dots.iter_mut().for_each(|buffer| wrapped::<Dot>(buffer, quality));
            list.particles.iter_mut().for_each(|buffer| wrapped::<Particle>(buffer, quality));
            wrapped::<Shard>(&mut list.debris, quality);
            list.markings.push(bytemuck::Zeroable::zeroed());
            let draws = TestRenderer::new(gpu, settings, Offscreen::FORMAT).render(&view).drawn.draws;
            assert_eq!(draws, if quality == Quality::Low { 60 } else { 100 });
        }
    });
}

#[test]
fn in_metropolis_a_frame_uploads_what_moved_or_fell_and_not_the_city() {
    let mut sim = shipped("metropolis", 1);
    let mut view = first_frame(MEDIUM, &sim);
    assert!(view.list.upload_bytes() > 100_000 * size_of::<Instance>());
    let mut uploaded = 0;
    for _ in 0..240 {
        play(&mut view, &mut sim, IDLE, 1);
        uploaded += view.list.upload_bytes();
    }
    let (asleep, awake) = (sim.entity_counts()[1], sim.awake_cubes());
    assert!(asleep > 19_800 && (900..1100).contains(&awake), "{asleep} towers and {awake} cubes");
    assert!(uploaded / 240 < 1000 * size_of::<Instance>(), "{} bytes a frame", uploaded / 240);
}

#[test]
fn a_buildings_lamps_go_out_when_it_stops_as_in_a_view_built_afresh() {
    let mut sim = shipped("foundry", 1);
    let mut view = first_frame(MEDIUM, &sim);
    let lit = |view: &View| {
        let glowing = view.list.still.iter().flat_map(DirtyBuffer::records).filter(|it| it.glow > 0.0).count();
        (glowing, view.list.lamps.records().iter().filter(|it| it.radius > 0.0).count())
    };
    let before = lit(&view);
    let plans = sim.factory().buildings().take(300).filter_map(|it| Some((it.tile, sim.factory().plan_on(it.tile)?)));
    let stop = plans.map(|(tile, mut plan)| {
        plan.settings.stopped = true;
        Command::Revise(tile, plan)
    });
    sim.step(&Vec::from_iter(stop));
    view.after_step(&sim);
    for _ in 0..6 {
        play(&mut view, &mut sim, IDLE, 50);
        assert_eq!(lit(&view), lit(&first_frame(MEDIUM, &sim)));
    }
    assert!(lit(&view).0 + 200 < before.0 && lit(&view).1 + 150 < before.1, "{before:?} {:?}", lit(&view));
}

#[test]
fn a_distant_section_is_drawn_the_quick_way_as_it_would_be_the_usual_way() {
    let mut sim = shipped("inferno", 1).with_fires_out();
    sim.wait(30);
    let (mut view, mut quick, mut usual) = (View::new(MEDIUM, &sim), DrawList::default(), DrawList::default());
    view.camera.debug.orbit = Some(debug::Orbit { target: Vec3::ZERO, yaw: 0.0, pitch: 0.6, distance: 400.0 });
    frame(&mut view, &sim);
    extract::extract_plain_cubes(&mut quick, &view.visible.plain_cubes, sim.catalog());
    let mut all = Vec::new();
    sim.for_each_moving(|entity| {
        let pose = FrameTime::AFTER_TICK.interpolated_pose(entity);
        models::for_each_model(&sim, entity, pose, |model| all.push(model.in_one_piece(sim.catalog())));
    });
    for cube in &view.visible.plain_cubes {
        all.iter().filter(|it| it.pose.at == cube.pose.at).for_each(|model| model.add_to(&mut usual, sim.catalog()));
    }
    assert!(quick.moving[Mesh::Cube as usize].records().len() > 200);
    assert!(quick.moving.iter().zip(&usual.moving).all(|(quick, usual)| quick.records() == usual.records()));
}
