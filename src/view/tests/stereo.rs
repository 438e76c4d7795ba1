//! Stereo, on rendered pixels. What is expected is worked out from the geometry, and not from the view's matrices.

use super::pixels::{Picture, TestRenderer, centre, first_frame_renderer, green, on_each_backend};
use super::*;
use crate::render::Offscreen;

const EYE: [u32; 2] = [480, 360];
const SCALE: f32 = 20.0;
const CONVERGENCE: f32 = 1.2;

/// Nothing else is green, and nothing hides a marker.
const BALL: &str = r##"Prefab(id: "ball", parts: [(shape: Sphere, size: (1, 1, 1), colour: "#000000", light: "#00ff00", glow: 2)]),
    Prefab(id: "tug", patch: true, parts: [], emitters: []),"##;

/// From the cockpit, which looks straight along +x.
fn looking(stereo: Stereo) -> ViewSettings {
    let stereo = Stereo { world_scale: Some(SCALE), convergence: Some(CONVERGENCE), ..stereo };
    ViewSettings { size: stereo.size_for(EYE), stereo, camera: Some(CameraMode::Cockpit), ..SETTINGS }
}

fn pair() -> ViewSettings {
    looking(Stereo { mode: StereoMode::SideBySide, ..Stereo::USUAL })
}

/// A ball at so many metres ahead of the head, with these tangents to the right and up.
fn ball(depth: f32, right: f32, up: f32) -> Sim {
    let head = first_frame(pair(), &arena("", BALL)).camera.head().at;
    let at = head + Vec3::new(1.0, up, right) * depth;
    arena(&format!(r#"(prefab: "ball", at: ({}, {}), height: {}, scale: {})"#, at.x, at.z, at.y, depth * 0.04), BALL)
}

/// Pixels to a tangent, with the usual field of view of 60 degrees.
fn focal() -> f32 {
    EYE[1] as f32 / 2.0 / 30f32.to_radians().tan()
}

/// How much further right an entity is in the left eye, in pixels.
fn disparity(depth: f32) -> f32 {
    focal() * Stereo::USUAL.ipd * (SCALE / depth - 1.0 / CONVERGENCE)
}

/// Where what is wanted is, in each half of the picture.
fn halves(picture: &Picture, wanted: fn([i32; 3]) -> bool) -> [Vec<Vec2>; 2] {
    let half = picture.width as f32 / 2.0;
    let (first, second): (Vec<Vec2>, Vec<Vec2>) = picture.find(wanted).iter().partition(|at| at.x < half);
    [first, second.iter().map(|at| *at - Vec2::X * half).collect()]
}

fn apart(picture: &Picture, wanted: fn([i32; 3]) -> bool) -> Vec2 {
    let [first, second] = halves(picture, wanted);
    centre(&first) - centre(&second)
}

#[test]
fn markers_at_three_depths_have_the_disparity_that_the_geometry_predicts() {
    let balls = [8.0, 24.0, 70.0].map(|depth| (depth, ball(depth, 0.1, 0.1)));
    assert!(disparity(8.0) > 30.0 && disparity(24.0).abs() < 0.01 && disparity(70.0) < -10.0);
    on_each_backend(|gpu| {
        let mut render = first_frame_renderer(gpu, pair());
        for (depth, sim) in &balls {
            let seen = apart(&render(sim), green);
            assert!((seen.x - disparity(*depth)).abs() < 1.0, "{seen} at {depth} m, not {}", disparity(*depth));
        }
    });
}

#[test]
fn there_is_no_vertical_disparity_even_in_the_corners() {
    let corners = [(-1.0, -1.0), (-1.0, 1.0), (1.0, -1.0), (1.0, 1.0)].map(|(x, y)| ball(8.0, x * 0.66, y * 0.52));
    on_each_backend(|gpu| {
        let mut render = first_frame_renderer(gpu, pair());
        for sim in &corners {
            let [left, right] = halves(&render(sim), green).map(|found| centre(&found));
            assert!((left.y - 180.0).abs() > 155.0 && (left.x - 240.0).abs() > 180.0, "{left} is in no corner");
            assert!((left.y - right.y).abs() < 0.3, "{left} {right}");
        }
    });
}

#[test]
fn with_no_distance_between_the_eyes_the_halves_are_equal() {
    let mut sim = shipped("inferno", 1);
    sim.wait(30);
    let stereo = Stereo { mode: StereoMode::SideBySide, ipd: 0.0, ..Stereo::USUAL };
    on_each_backend(|gpu| {
        let picture = first_frame_renderer(gpu, ViewSettings { stereo, quality: Quality::Medium, ..SETTINGS })(&sim);
        let pairs = picture.pixels.chunks(640).flat_map(|row| row[..320].iter().zip(&row[320..]));
        // Rounding differs from one half to the other, and can tip the smoothing of an edge.
        let unequal = pairs.filter(|(a, b)| (0..3).any(|channel| a[channel].abs_diff(b[channel]) > 1)).count();
        assert!(unequal <= 3, "{unequal} pixels differ");
    });
}

#[test]
fn what_only_one_eye_can_see_is_drawn() {
    // Beyond the edge of what one eye between the two would see.
    let sides = [-1.0, 1.0].map(|side| ball(4.0, side * 0.84, 0.0));
    on_each_backend(|gpu| {
        let (mut both, mut one) =
            (first_frame_renderer(gpu, pair()), first_frame_renderer(gpu, looking(Stereo::USUAL)));
        let seen = sides.each_ref().map(|sim| halves(&both(sim), green).map(|found| found.len() > 50));
        assert_eq!(seen, [[true, false], [false, true]]);
        assert!(sides.iter().all(|sim| one(sim).find(green).is_empty()));
    });
}

#[test]
fn each_mode_puts_each_eye_where_it_says() {
    let (sim, wanted) = (ball(8.0, 0.0, 0.1), disparity(8.0));
    on_each_backend(|gpu| {
        let render =
            |mode, swapped| first_frame_renderer(gpu, looking(Stereo { mode, swapped, ..Stereo::USUAL }))(&sim);
        assert!((apart(&render(StereoMode::Cross, false), green).x + wanted).abs() < 1.0);
        assert!((apart(&render(StereoMode::SideBySide, true), green).x + wanted).abs() < 1.0);
        let stacked = render(StereoMode::TopBottom, false).find(green);
        let (top, bottom): (Vec<Vec2>, Vec<Vec2>) = stacked.iter().partition(|at| at.y < EYE[1] as f32);
        assert!((centre(&top) - centre(&bottom)).distance(Vec2::new(wanted, -(EYE[1] as f32))) < 1.0);
        let mixed = render(StereoMode::Anaglyph, false);
        let near_ball = |found: Vec<Vec2>| {
            centre(&Vec::from_iter(found.into_iter().filter(|at| at.distance(Vec2::new(240.0, 149.0)) < 30.0)))
        };
        let [red, cyan] = [mixed.find(|[r, g, _]| r > 110 && r > g + 60), mixed.find(green)].map(near_ball);
        assert!((red.x - cyan.x - wanted).abs() < 1.5, "{red} {cyan}");
    });
}

#[test]
fn a_headset_shows_a_thing_where_its_asymmetric_field_of_view_puts_it() {
    let sim = ball(20.0, 0.2, 0.1);
    let id = crate::content::HeadsetId::named(sim.catalog(), "quest-3").unwrap();
    let quest = &sim.catalog()[id];
    let settings = looking(Stereo { headset: Some(Optics::of(sim.catalog(), id)), ..pair().stereo });
    // 2064 by 2240, fitted into 480 by 360.
    let (size, margin, shift) = (Vec2::new(332.0, 360.0), Vec2::X * 74.0, 0.0315 * SCALE / 20.0);
    let span = Vec2::new(quest.outward + quest.inward, quest.up + quest.down);
    let wanted = [quest.outward + 0.2 + shift, quest.inward + 0.2 - shift];
    on_each_backend(|gpu| {
        for (found, across) in halves(&first_frame_renderer(gpu, settings)(&sim), green).iter().zip(wanted) {
            let wanted = margin + Vec2::new(across, quest.up - 0.1) / span * size;
            assert!(centre(found).distance(wanted) < 1.0, "{} is not {wanted}", centre(found));
        }
    });
}

#[test]
fn the_reticle_is_as_far_away_as_what_it_points_at() {
    let wall =
        r##"Prefab(id: "wall", collider: (size: (1, 40, 40)), parts: [(size: (1, 40, 40), colour: "#101010")]),"##;
    let sim = arena(r#"(prefab: "wall", at: (12.5, 0))"#, &format!("{wall}{BALL}"));
    on_each_backend(|gpu| {
        let mut renderer = TestRenderer::new(gpu, pair(), Offscreen::FORMAT);
        for (pointer, wanted) in
            [(Pointer::OnWorld(Vec2::ZERO), disparity(12.0)), (Pointer::OnInterface(Vec2::ZERO), 0.0)]
        {
            let mut view = View::new(pair(), &sim);
            view.pointer = Some(pointer);
            frame(&mut view, &sim);
            let seen = apart(&renderer.render(&view), |pixel| pixel.iter().all(|channel| *channel > 200));
            assert!(seen.distance(Vec2::X * wanted) < 1.0, "{pointer:?}: {seen}, not {wanted}");
        }
    });
}

#[test]
fn only_what_is_too_near_to_fuse_is_marked() {
    // Two degrees more than for the screen.
    let limit = SCALE * 0.063 / (2f32.to_radians() + 0.063 / CONVERGENCE);
    let [near, far] = [0.9, 1.1].map(|share| ball(limit * share, 0.0, 0.3));
    on_each_backend(|gpu| {
        let mut render = first_frame_renderer(gpu, looking(Stereo { marks_too_near: true, ..pair().stereo }));
        let marked = |picture: Picture| {
            picture.find(|[r, g, b]| r > g + 30 && b > g + 20 && r > 150).iter().filter(|at| at.y < 120.0).count()
        };
        let [near, far] = [&near, &far].map(|sim| marked(render(sim)));
        assert!(near > far + 60, "{near} {far}");
    });
}

#[test]
fn the_vignette_closes_in_while_turning_and_leaves_the_middle_alone() {
    let sim = arena("", "");
    let [plain, dark] = [false, true].map(|vignette| {
        let mut view = View::new(ViewSettings { comfort: Comfort { vignette, ..SETTINGS.comfort }, ..SETTINGS }, &sim);
        view.camera.steering = 2.4;
        (0..20).for_each(|_| frame(&mut view, &sim));
        view
    });
    on_each_backend(|gpu| {
        let [plain, dark] =
            [&plain, &dark].map(|view| TestRenderer::new(gpu, SETTINGS, Offscreen::FORMAT).render(view));
        let (edge, middle) = (180 * 640 + 10, 180 * 640 + 320);
        assert!(plain.pixels[edge][2] > 20 && dark.pixels[edge][2] < 3 && plain.pixels[middle] == dark.pixels[middle]);
    });
}
