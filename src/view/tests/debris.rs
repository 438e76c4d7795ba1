//! Shards and dust: how many there are, where they go, and that they leave the tug in sight.

use super::pixels::{TestRenderer, centre, green, on_each_backend};
use super::*;
use crate::math::Pose;
use crate::render::Offscreen;
use crate::sim::{Layout, StackedCube};
use crate::view::{debris::Breakage, effects::Burst};

const MEDIUM: ViewSettings = ViewSettings { quality: Quality::Medium, ..SETTINGS };

const GREEN_CUBE: &str = r##"Material(id: "green", colour: "#00ff00"),
    Prefab(id: "green", extends: "cube", made_of: (columns: "green", slabs: "green", panels: "green"),
        parts: [(size: (6, 6, 6), colour: "#00ff00")]),"##;

/// As if the next step destroyed some whole storeys at a point.
fn shatter(view: &mut View, sim: &mut Sim, prefab: &str, at: Vec3, storeys: usize) {
    let layout = Layout::Storey { bays: 2, is_round: false };
    let cube = StackedCube::new(sim.catalog(), sim.prefab(prefab), layout, Vec3::ONE, 0);
    for _ in 0..storeys {
        let cube = StackedCube { pose: Pose::upright(at, 0.0), ..cube };
        view.debris.queue(Breakage { cube, velocity: Vec3::ZERO, when: sim.now() + 1 });
    }
    play(view, sim, IDLE, 1);
}

#[test]
fn eight_towers_leave_20000_shards_that_are_uploaded_once_and_expire() {
    let mut sim = arena("", "");
    let mut view = first_frame(MEDIUM, &sim);
    shatter(&mut view, &mut sim, "cube.homes", Vec3::new(60.0, 9.0, 0.0), 40);
    let born = view.counts()[2];
    assert!(born > 20_000, "{born}");
    play(&mut view, &mut sim, IDLE, 300);
    assert_eq!((view.counts()[2], view.list.debris.dirty()), (born, &[][..]));
    play(&mut view, &mut sim, IDLE, 250);
    assert_eq!((view.counts()[2], view.list.debris.drawn_count()), (0, 0));
}

#[test]
fn debris_is_capped_and_none_is_made_beyond_the_fog() {
    for (settings, cap) in [(MEDIUM, 1 << 15), (SETTINGS, 600)] {
        let mut sim = arena("", "");
        let mut view = first_frame(settings, &sim);
        shatter(&mut view, &mut sim, "cube.homes", Vec3::new(170.0, 9.0, 0.0), 1);
        assert_eq!(view.counts()[2], 0);
        (0..10).for_each(|_| shatter(&mut view, &mut sim, "cube.homes", Vec3::new(60.0, 9.0, 0.0), 7));
        assert_eq!([view.counts()[2], view.list.debris.drawn_count()], [cap; 2]);
    }
}

#[test]
fn shards_fall_and_come_to_rest_on_the_floor_but_fall_on_past_its_edge() {
    on_each_backend(|gpu| {
        let [on_floor, past_edge] = [0.0, 160.0].map(|z| {
            let (mut sim, at) = (arena("", GREEN_CUBE), Vec3::new(30.0, 14.0, z));
            sim.put_tug(Vec2::new(0.0, z * 0.75));
            let mut view = View::new(MEDIUM, &sim);
            let target = at.with_y(5.0);
            view.camera.debug.orbit = Some(debug::Orbit { target, yaw: 0.0, pitch: 0.2, distance: 50.0 });
            shatter(&mut view, &mut sim, "green", at, 1);
            let mut renderer = TestRenderer::new(gpu, MEDIUM, Offscreen::FORMAT);
            [2, 230, 30].map(|ticks| {
                play(&mut view, &mut sim, IDLE, ticks);
                renderer.render(&view).find(|[r, g, b]| g > r + 40 && g > b + 40)
            })
        });
        let [flying, landed, later] = on_floor.each_ref().map(|pixels| centre(pixels));
        assert!(flying.y < 120.0 && landed.y > 210.0 && landed.distance(later) < 1.0, "{flying} {landed} {later}");
        assert!(past_edge[0].len() > 500 && past_edge[1].is_empty());
    });
}

/// Plays an effect at a point, in the next frame.
fn cue(view: &mut View, sim: &Sim, effect: &str, at: Vec3) {
    let effect = crate::content::EffectId::named(sim.catalog(), effect).unwrap();
    view.effects.add_burst(Burst { effect, at, towards: Vec3::Y, scale: 1.0, when: sim.now() });
}

#[test]
fn debris_and_dust_leave_the_tug_in_sight() {
    let tug = r##"Prefab(id: "tug", patch: true, emitters: [], parts: [(size: (3, 2, 3), colour: "#000000", light: "#00ff00", glow: 1)]),"##;
    on_each_backend(|gpu| {
        let mut sim = arena("", tug);
        let (mut view, mut renderer) = (first_frame(MEDIUM, &sim), TestRenderer::new(gpu, MEDIUM, Offscreen::FORMAT));
        let clear = renderer.render(&view).find(green).len();
        cue(&mut view, &sim, "heavy-impact", Vec3::new(-2.0, 2.0, 0.0));
        shatter(&mut view, &mut sim, "cube.homes", Vec3::new(-7.0, 8.0, 0.0), 2);
        for _ in 0..4 {
            play(&mut view, &mut sim, IDLE, 20);
            let seen = renderer.render(&view).find(|[r, g, b]| g > r + 30 && g > b + 30).len();
            assert!(clear > 500 && seen > clear / 2, "{seen} of {clear} at {:?}", sim.now());
        }
    });
}

#[test]
fn dust_rolls_along_a_street_and_not_through_its_walls() {
    let row = |z| format!(r#"(prefab: "tower.kiosk", at: (20, {z}), row: (count: 9, step: (10, 0))),"#);
    let dust = r##"Effect(id: "dust", sprays: [(blend: Dust, count: 100, life: 4, speed: 40, drag: 1, size: (5, 9), colour: ("#888888", "#888888"))]),"##;
    let sim = arena(&(row(14) + &row(-14)), dust);
    let mut view = first_frame(MEDIUM, &sim);
    // The second is too close to the first to be worth its cost.
    [60.0, 62.0].into_iter().for_each(|x| cue(&mut view, &sim, "dust", Vec3::new(x, 1.0, 0.0)));
    frame(&mut view, &sim);
    let reaches = Vec::from_iter(drawn(&view.list.particles[1]).iter().map(|it| Vec3::from(it.velocity) / it.drag));
    let furthest = reaches.iter().fold(Vec3::ZERO, |most, it| most.max(it.abs()));
    assert!(reaches.len() == 100 && furthest.x > 30.0 && furthest.y == 0.0 && furthest.z < 9.0, "{furthest}");
}
