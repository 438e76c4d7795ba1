//! Tests on rendered pixels, on each backend that this system should have. With no adapter they fail.

use super::*;
use crate::render::{Backend, Gpu, Offscreen, RenderStats, Renderer};
use crate::sim::tests::with_pack;
use std::sync::{LazyLock, Mutex};

#[cfg(target_os = "linux")]
const BACKENDS: &[Option<Backend>] = &[Some(Backend::Vulkan), Some(Backend::Gl)];
#[cfg(not(target_os = "linux"))]
const BACKENDS: &[Option<Backend>] = &[None];

/// A GL context serves one thread at a time.
static GPUS: LazyLock<Mutex<Vec<Gpu>>> =
    LazyLock::new(|| Mutex::new(BACKENDS.iter().map(|backend| Gpu::without_window(*backend).unwrap()).collect()));

pub fn on_each_backend(test: impl Fn(&Gpu)) {
    for gpu in GPUS.lock().unwrap_or_else(|failed| failed.into_inner()).iter() {
        println!("on {}", gpu.adapter.get_info().backend);
        test(gpu);
    }
}

pub struct TestRenderer(Renderer, Offscreen);

pub struct Picture {
    pub width: usize,
    pub pixels: Vec<[u8; 3]>,
    pub drawn: RenderStats,
}

impl TestRenderer {
    pub fn new(gpu: &Gpu, settings: ViewSettings, format: wgpu::TextureFormat) -> TestRenderer {
        TestRenderer(Renderer::new(gpu, format, settings.quality), Offscreen::new(gpu, settings.size, format).unwrap())
    }

    pub fn render(&mut self, view: &View) -> Picture {
        let drawn = self.0.render(view.list(), None, &self.1.view);
        Picture { width: view.settings.size[0] as usize, pixels: self.1.read().unwrap().as_chunks().0.to_vec(), drawn }
    }
}

/// Returns something that draws first frames.
pub fn first_frame_renderer(gpu: &Gpu, settings: ViewSettings) -> impl FnMut(&Sim) -> Picture {
    let mut renderer = TestRenderer::new(gpu, settings, Offscreen::FORMAT);
    move |sim| {
        let mut view = first_frame(settings, sim);
        view.list.serial = 0;
        renderer.render(&view)
    }
}

impl Picture {
    pub fn find(&self, wanted: fn([i32; 3]) -> bool) -> Vec<Vec2> {
        let found = self.pixels.iter().enumerate().filter(|(_, pixel)| wanted(pixel.map(i32::from)));
        found.map(|(nth, _)| Vec2::new((nth % self.width) as f32 + 0.5, (nth / self.width) as f32 + 0.5)).collect()
    }

    /// How many pixels differ by more than `margin` in a channel.
    pub fn differences(&self, other: &Picture, margin: u8) -> usize {
        self.pixels
            .iter()
            .zip(&other.pixels)
            .filter(|(a, b)| (0..3).any(|channel| a[channel].abs_diff(b[channel]) > margin))
            .count()
    }
}

pub fn green([r, g, b]: [i32; 3]) -> bool {
    g > 150 && g > r + 70 && g > b + 70
}

fn fiery([r, g, b]: [i32; 3]) -> bool {
    r > 200 && r > g + 25 && g > b + 30
}

pub fn centre(points: &[Vec2]) -> Vec2 {
    points.iter().sum::<Vec2>() / points.len() as f32
}

pub fn pixel_of(view: &View, point: Vec3) -> Vec2 {
    (view.project(point).0 * Vec2::new(0.5, -0.5) + 0.5) * glam::UVec2::from(view.list.eye_size).as_vec2()
}

#[test]
fn a_thing_is_drawn_where_it_is_at_every_quality_and_a_tower_hides_it() {
    let open = arena(r#"(prefab: "marker", at: (60, 20))"#, MARKER);
    let hidden = arena(r#"(prefab: "marker", at: (60, 20)), (prefab: "tower.kiosk", at: (45, 16))"#, MARKER);
    on_each_backend(|gpu| {
        for quality in [Quality::Low, Quality::Medium, Quality::High] {
            let settings = ViewSettings { quality, ..SETTINGS };
            let (mut render, expected) = (
                first_frame_renderer(gpu, settings),
                pixel_of(&first_frame(settings, &open), Vec3::new(60.0, 6.0, 20.0)),
            );
            assert!(centre(&render(&open).find(green)).distance(expected) < 1.5);
            assert_eq!(render(&hidden).find(green), []);
        }
    });
}

#[test]
fn quality_and_render_scale_change_between_frames_and_a_thing_stays_where_it_is() {
    let sim = arena(r#"(prefab: "marker", at: (60, 20))"#, MARKER);
    let view = first_frame(SETTINGS, &sim);
    on_each_backend(|gpu| {
        let mut renderer = TestRenderer::new(gpu, SETTINGS, Offscreen::FORMAT);
        let mut before = renderer.render(&view);
        for (quality, scale) in [(Quality::Low, 0.5), (Quality::Medium, 0.5), (Quality::Medium, 1.5)] {
            renderer.0.set_quality(quality);
            renderer.0.scale = scale;
            let picture = renderer.render(&view);
            assert!(centre(&picture.find(green)).distance(pixel_of(&view, Vec3::new(60.0, 6.0, 20.0))) < 2.0);
            assert!(picture.differences(&before, 8) > 50, "{quality:?} at {scale}");
            before = picture;
        }
    });
}

#[test]
fn with_reduced_flashing_a_lamp_does_not_blink() {
    let mut sim = arena(r#"(prefab: "marker", at: (60, 20))"#, &MARKER.replace("glow: 2", "glow: 2, blink: 2"));
    let moments = [(); 4].map(|()| (sim.wait(7), sim.saved_and_loaded()).1);
    on_each_backend(|gpu| {
        for reduced_flashing in [false, true] {
            let lit = moments
                .each_ref()
                .map(first_frame_renderer(gpu, ViewSettings { reduced_flashing, ..SETTINGS }))
                .map(|it| it.find(green).len() > 20);
            assert!(lit.contains(&true) && lit.contains(&false) != reduced_flashing, "{lit:?}");
        }
    });
}

#[test]
fn a_tower_has_lit_windows_and_casts_a_shadow() {
    let plain = r#"Prefab(id: "tower.warm", patch: true, emitters: []), Prefab(id: "tug", patch: true, parts: [], emitters: []),"#;
    let (bare, city) = (arena("", plain), arena(r#"(prefab: "tower.flats", at: (40, -20))"#, plain));
    on_each_backend(|gpu| {
        let settings = ViewSettings { quality: Quality::Medium, ..SETTINGS };
        let [bare, lit] = [&bare, &city].map(first_frame_renderer(gpu, settings));
        assert!(lit.find(fiery).len() > bare.find(fiery).len() + 100);
        let brightness = |picture: &Picture, x, z| {
            let pixel = pixel_of(&first_frame(settings, &city), Vec3::new(x, 0.0, z));
            picture.pixels[pixel.y as usize * picture.width + pixel.x as usize].map(u32::from).iter().sum::<u32>()
        };
        assert!(brightness(&lit, 19.0, -2.5) * 100 < brightness(&bare, 19.0, -2.5) * 88);
        assert!(brightness(&lit, 19.0, -19.0).abs_diff(brightness(&bare, 19.0, -19.0)) < 6);
    });
}

#[test]
fn what_reaches_the_fog_has_already_faded_to_nothing() {
    let wall = r##"Prefab(id: "wall", parts: [(at: (0, 40, 0), size: (1, 80, 12), colour: "#ffffff", glow: 1)]),"##;
    let [bare, edge, near] = ["", r#"(prefab: "wall", at: (159.5, 0))"#, r#"(prefab: "wall", at: (120, 0))"#]
        .map(|place| arena(place, wall));
    on_each_backend(|gpu| {
        let [bare, edge, near] = [&bare, &edge, &near].map(first_frame_renderer(gpu, SETTINGS));
        assert!(edge.drawn.triangles > bare.drawn.triangles, "it is drawn");
        assert!(edge.differences(&bare, 3) == 0 && near.differences(&bare, 20) > 1000);
    });
}

#[test]
fn missiles_and_beacon_beams_show_through_the_fog() {
    let beacon = |finished: bool| {
        with_pack(&format!(
            r#"Chunk(id: "far", extends: "plaza", place: [(prefab: "beacon", at: (4, 100), finished: {finished})]),
            Scenario(id: "test", name: "Test", tuning: "standard", outskirts: "plaza", route: [(chunk: "plaza", count: 4), (chunk: "far")])"#
        ))
    };
    let (dark, lit, missile) =
        (beacon(false), beacon(true), arena(r#"(prefab: "missile", at: (330, 30), height: 30)"#, ""));
    assert_eq!(lit.count("beacon"), 0, "its chunk is not resident");
    on_each_backend(|gpu| {
        let [dark, lit, bare, missile] =
            [&dark, &lit, &arena("", ""), &missile].map(first_frame_renderer(gpu, SETTINGS));
        assert!(lit.differences(&dark, 60) > 200 && missile.differences(&bare, 60) > 4);
    });
}

#[test]
fn the_shader_moves_dots_and_fire_with_nothing_uploaded() {
    let bright = r##"Resource(id: "scrap", patch: true, colour: "#00ff00"), Tuning(id: "standard", patch: true, fire: (base_fails: 19)),
        Scenario(id: "test", name: "Test", tuning: "standard", outskirts: "plaza", route: [(chunk: "test")], stock: {"scrap": 1}),
        Chunk(id: "test", extends: "plaza", place: [(prefab: "dock", at: (44, -28)), (prefab: "smelter", at: (44, 28)), (prefab: "tower.kiosk", at: (20, 22))])"##;
    on_each_backend(|gpu| {
        let mut sim = with_pack(bright);
        let (mut view, mut renderer) =
            (first_frame(SETTINGS, &sim), TestRenderer::new(gpu, SETTINGS, Offscreen::FORMAT));
        let cold = renderer.render(&view);
        play(&mut view, &mut sim, Controls { aim: Vec2::ONE, ..TORCH }, 2);
        play(&mut view, &mut sim, IDLE, 110);
        let early = renderer.render(&view);
        assert!(early.find(fiery).len() > cold.find(fiery).len() + 500);

        // Only the clocks change.
        view.list.serial += 1;
        view.list.dots.iter_mut().for_each(DirtyBuffer::mark_clean);
        view.list.world.factory_tick += 60;
        view.list.world.action_tick += 600;
        let late = renderer.render(&view);
        assert!(centre(&late.find(green)).x > centre(&early.find(green)).x + 30.0);
        assert!(late.find(fiery).len() + 500 < early.find(fiery).len());
    });
}

#[test]
fn a_hundred_hours_in_and_a_thousand_kilometres_on_look_the_same() {
    let mut sim = shipped("foundry", 1);
    sim.wait(30);
    on_each_backend(|gpu| {
        let mut view = first_frame(SETTINGS, &sim);
        let mut renderer = TestRenderer::new(gpu, SETTINGS, Offscreen::FORMAT);
        let near = renderer.render(&view);
        let (ticks, along) = (100 * 3600 * 60, (1e6 * Dot::PER_METRE) as i32);
        view.list.world.factory_tick += ticks;
        view.list.world.dot_origin += along;
        for dot in view.list.dots.iter_mut().flat_map(|buffer| buffer.edit(0..buffer.records().len())) {
            (dot.launched, dot.along) = (dot.launched + ticks, dot.along.map(|x| x + along));
        }
        let far = renderer.render(&view);
        assert!(far.differences(&near, 8) < 300, "{} pixels differ", far.differences(&near, 8));
    });
}

#[test]
fn draws_depend_on_meshes_and_not_on_the_number_of_things() {
    let grid = |count| {
        format!(
            r#"(prefab: "tower.flats", at: (20, -100), grid: (count: ({count}, {count}), step: (9, 14))), (prefab: "mine", at: (30, 4), grid: (count: ({count}, {count}), step: (6, 6)))"#
        )
    };
    on_each_backend(|gpu| {
        let mut render = first_frame_renderer(gpu, ViewSettings { quality: Quality::Medium, ..SETTINGS });
        let [few, many] = [1, 12].map(|count| render(&arena(&grid(count), "")).drawn);
        assert!(few.draws == many.draws && many.triangles > few.triangles * 5, "{few:?} {many:?}");
    });
}

#[test]
fn an_srgb_picture_has_the_same_colours_as_a_plain_one() {
    let view = first_frame(SETTINGS, &shipped("campaign", 1));
    on_each_backend(|gpu| {
        let [plain, srgb] = [Offscreen::FORMAT, wgpu::TextureFormat::Rgba8UnormSrgb]
            .map(|format| TestRenderer::new(gpu, SETTINGS, format).render(&view));
        assert_eq!(plain.differences(&srgb, 2), 0);
    });
}
