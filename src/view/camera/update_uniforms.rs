//! Fills in what all eyes share: the clocks, the fog, the sky, and the maps of light and shadow.

use super::state::Camera;
use crate::view::prelude::*;
use glam::camera::rh::{proj::directx::orthographic, view::look_to_mat4};

/// In the editor's studio, the fog is too far off to tint anything.
const STUDIO_FOG_METRES: f32 = 4000.0;

/// The maps move in steps of a whole number of texels at any quality, so that their edges do not crawl.
const MAP_STEPS: f32 = 64.0;

/// The share of the floor's light that a low tug takes. It fades out between 5 and 15 m up.
const TUG_SHADE: f32 = 0.7;

/// One sector's sky gives way to the next by about two thirds in this time.
const EASING_SECONDS: f32 = 1.6;

pub fn update_uniforms(
    list: &mut DrawList,
    sim: &Sim,
    camera: &Camera,
    settings: &ViewSettings,
    cursor: &Cursor,
    time: FrameTime,
) {
    let (sky, head, tug, blend) = (&sim.tuning().sky, camera.head(), camera.tug.at, time.clock_blend());
    // A view that was just built, as after a jump or a load, has no fog yet, and no sky to come from.
    let (was, is_first) = (list.world, list.world.fog == 0.0);
    let kept = if is_first { 0.0 } else { (-time.seconds / EASING_SECONDS).exp() };
    let ease = |from: Vec3, to: Vec3| if from.abs_diff_eq(to, 1e-4) { to } else { to.lerp(from, kept) };
    let planet_towards = ease(was.planet_towards, sky.planet_towards.normalize_or(Vec3::Y)).normalize_or(Vec3::Y);
    let half_map = (sim.fog() / 32.0).ceil() * 32.0;
    let map_centre = (tug / half_map * MAP_STEPS).round() * half_map / MAP_STEPS;
    // At a higher game speed, frames blend over several of the factory's ticks.
    let factory_ticks = u32::from(cursor.speed.max(1));
    (list.quality, list.models) = (settings.quality, sim.catalog().models.clone());
    list.no_flashing = settings.reduced_flashing;
    list.grade =
        Grade { fade: camera.fade, hurt: camera.damage_flash * settings.flash_scale(), vignette: camera.vignette };
    list.world = WorldUniform {
        shadow_from_world: shadow_from_world(tug.with_y(0.0), planet_towards, half_map),
        head: head.at,
        seconds: time.animation_seconds(sim),
        right: camera.right(),
        action_blend: blend,
        up: head.turn * Vec3::Y,
        tug,
        fog: if camera.debug.is_studio() { STUDIO_FOG_METRES } else { sim.fog() },
        planet_towards,
        openness: share_over_spans(sim, tug.x),
        planet_light: ease(was.planet_light, sky.planet_light),
        particle_origin: sim.origin().0.rem_euclid((Particle::WRAP_METRES / CHUNK_METRES) as i32) as f32 * CHUNK_METRES,
        zenith: ease(was.zenith, sky.zenith),
        action_tick: sim.now().0.wrapping_sub(1),
        haze: ease(was.haze, sky.haze),
        afterglow: ease(was.afterglow, sky.afterglow),
        dot_origin: dot_origin(sim.origin()),
        ambient: ease(was.ambient, sky.ambient),
        grid: camera.overhead * f32::from(sim.tug().build_view && settings.shows_aids()),
        light_map: Vec3::new(map_centre.x, map_centre.z, half_map),
        tug_shade: if camera.shows_tug(&sim.tug()) { TUG_SHADE * (1.5 - tug.y / 10.0).clamp(0.0, 1.0) } else { 0.0 },
        factory_tick: sim.factory().now().0.wrapping_sub(factory_ticks),
        factory_blend: blend * factory_ticks as f32,
    };
}

/// Of the 128 m of ring round `x`.
fn share_over_spans(sim: &Sim, x: f32) -> f32 {
    let is_span = |step: i32| f32::from(sim.chunk_at(x + step as f32 * 2.0).kind == ChunkKind::Span);
    // That is less than a chunk, so where its ends agree all of it does.
    if is_span(-32) == is_span(31) { is_span(0) } else { (-32..32).map(is_span).sum::<f32>() / 64.0 }
}

fn shadow_from_world(centre: Vec3, towards_light: Vec3, half_width: f32) -> Mat4 {
    const TALLEST_METRES: f32 = 80.0;
    let up = if towards_light.y > 0.99 { Vec3::X } else { Vec3::Y };
    let light_from_world = look_to_mat4(Vec3::ZERO, -towards_light, up);
    // The light is low, so the ground is foreshortened.
    let half =
        Vec3::new(half_width, half_width * towards_light.y + TALLEST_METRES / 2.0, half_width + TALLEST_METRES * 2.0);
    let centre = light_from_world.transform_point3(centre + Vec3::Y * TALLEST_METRES * 0.3);
    let centre = (centre / half * MAP_STEPS).round() * half / MAP_STEPS;
    let (low, high) = (centre - half, centre + half);
    orthographic(low.x, high.x, low.y, high.y, -high.z, -low.z) * light_from_world
}
