//! Moves the camera after the tug: chase, build view, cockpit or table.

use super::state::Camera;
use crate::view::prelude::*;

/// The room that the boom needs to pull back. It is less than the hull keeps, so the boom never starts inside a wall.
const CLEARANCE_METRES: f32 = 1.0;

/// How long the move between chase and build view takes, and a fade from black.
const SWITCH_SECONDS: f32 = 0.4;
const FADE_SECONDS: f32 = 0.7;

/// With reduced shake, what is left of a shake, and of the widening at boost.
const REDUCED_SHAKE: f32 = 0.1;

const MAX_FOV_RADIANS: f32 = 140.0 * PI / 180.0;

/// A snap turn. A quarter turn is a whole number of them, so spans and build view still square up.
const SNAP_RADIANS: f32 = PI / 6.0;

/// Turning at this many radians a second closes the vignette fully.
const VIGNETTE_TURN_RATE: f32 = 1.5;

/// Where a free camera's eyes converge. It is fixed, so that in stereo the world keeps its size as the camera flies.
const FREE_FOCUS_METRES: f32 = 20.0;

fn ease(rate: f32, seconds: f32) -> f32 {
    1.0 - (-rate * seconds).exp()
}

pub fn follow_tug(camera: &mut Camera, sim: &Sim, settings: &ViewSettings, time: FrameTime) {
    let (tuning, tug, seconds) = (&sim.tuning().camera, sim.tug(), time.seconds);
    let (mode, comfort) = (settings.camera_mode(sim), settings.comfort_in_force());
    let shake_scale = if settings.reduced_shake { REDUCED_SHAKE } else { 1.0 };
    let (yaw_before, overhead_before) = (camera.yaw, camera.overhead);
    camera.clock = (camera.clock + seconds) % 3600.0;
    camera.trauma = approach(camera.trauma, 0.0, seconds * 1.8);
    camera.damage_flash = approach(camera.damage_flash, 0.0, seconds * 1.6);
    camera.fade = approach(camera.fade, 0.0, seconds / FADE_SECONDS);
    camera.overhead = approach(camera.overhead, f32::from(mode == CameraMode::Build), seconds / SWITCH_SECONDS);
    camera.boost += (f32::from(tug.boosting) - camera.boost) * ease(4.0, seconds);
    camera.wanted_distance = camera.wanted_distance.clamp(tuning.build_distance.x, tuning.build_distance.z);
    camera.build_distance += (camera.wanted_distance - camera.build_distance) * ease(12.0, seconds);
    camera.yaw += camera.steering * seconds;
    if !time.paused {
        camera.smoothed_velocity =
            camera.smoothed_velocity.lerp(if tug.carried { Vec2::ZERO } else { tug.velocity }, ease(4.0, seconds));
        if mode != CameraMode::Build && !tug.build_view {
            swing_behind(camera, sim, seconds);
        }
    }
    // A little over half a step, so that it does not flicker between two.
    let kept = camera.snapped_yaw.filter(|shown| (camera.yaw - shown).abs() < SNAP_RADIANS * 0.55);
    camera.snapped_yaw =
        comfort.snap_turning.then(|| kept.unwrap_or((camera.yaw / SNAP_RADIANS).round() * SNAP_RADIANS));
    let turning = if comfort.snap_turning { 0.0 } else { (camera.yaw - yaw_before).abs() / seconds.max(1e-4) };
    let flying = if time.paused { 0.0 } else { tug.velocity.length() / sim.tuning().tug.speed };
    let motion = (turning / VIGNETTE_TURN_RATE + flying * 0.6 + f32::from(camera.overhead != overhead_before)).min(1.0);
    camera.vignette = approach(camera.vignette, motion * f32::from(comfort.vignette), seconds * 4.0);
    camera.look.take_if(|look| !look.advance(sim, seconds));
    camera.tug = tug_pose(camera, sim, time);

    let (at, heading) = (camera.tug.at, camera.heading());
    let from_above = |pitch: f32, distance: f32| {
        let forward = raised(direction(heading) * pitch.cos(), -pitch.sin());
        Pose::facing(at.with_y(0.0) - forward * distance, forward)
    };
    camera.head = match mode {
        CameraMode::Cockpit => Pose::upright(at + Vec3::Y * 1.7, heading),
        CameraMode::Table => from_above(0.6, sim.fog() * 1.1),
        CameraMode::Chase | CameraMode::Build => {
            let above = from_above(tuning.build_pitch, camera.build_distance);
            let behind = if comfort.level_horizon { rigid_chase(camera, sim) } else { chase(camera, sim, seconds) };
            // A turn that the player has not asked for is unpleasant in stereo.
            let look = camera.look.filter(|_| !settings.stereo.is_on() && settings.head.is_none());
            let behind = look.map_or(behind, |look| look.applied_to(behind, sim, at));
            behind.blend(&above, smoothstep(0.0, 1.0, camera.overhead))
        }
    };
    camera.trauma *= f32::from(!comfort.no_shake);
    let wobble =
        |speed: f32| (camera.clock * speed).sin() * (camera.clock * speed * 0.37).cos() * camera.trauma.powi(2);
    let shake = Vec3::new(wobble(43.0), wobble(57.0), wobble(71.0)) * 0.035 * (1.0 - camera.overhead) * shake_scale;
    camera.head.turn *= Quat::from_scaled_axis(shake);
    // Build view has its zoom instead of the player's field of view.
    let fov_scale = settings.fov_scale + (0.8 - settings.fov_scale) * camera.overhead;
    let boost = tuning.boost_widens * camera.boost * shake_scale * f32::from(!comfort.level_horizon);
    camera.field_of_view = (tuning.field_of_view * fov_scale + boost).min(MAX_FOV_RADIANS);
    camera.focus = camera.head.at.distance(at).max(tuning.behind * 0.5);

    camera.is_in_cockpit = mode == CameraMode::Cockpit && camera.debug.orbit.is_none();
    camera.sees_through_towers = camera.overhead < 1.0;

    camera.debug.follow(sim.origin());
    if let Some(orbit) = camera.debug.orbit {
        (camera.head, camera.field_of_view, camera.focus) = (orbit.head(), Orbit::FIELD_OF_VIEW, orbit.distance);
        if camera.debug.studio {
            camera.tug.at = orbit.target;
        }
    }
    camera.is_free = settings.free_camera.is_some();
    if let Some(mut free) = settings.free_camera {
        if comfort.snap_turning {
            free.yaw = (free.yaw / SNAP_RADIANS).round() * SNAP_RADIANS;
        }
        (camera.head, camera.field_of_view, camera.focus) = (free.pose(sim), free.field_of_view, FREE_FOCUS_METRES);
        (camera.is_in_cockpit, camera.fade, camera.damage_flash, camera.vignette) = (false, 0.0, 0.0, 0.0);
    }
    camera.rest = camera.head;
}

/// In a span it looks down the ring, so that left and right stay left and right. Elsewhere it trails the tug.
fn swing_behind(camera: &mut Camera, sim: &Sim, seconds: f32) {
    let (tug, forward) = (sim.tug(), direction(camera.yaw));
    if sim.chunk_at(tug.at.x).kind == ChunkKind::Span {
        let down_the_ring = if forward.x >= 0.0 { 0.0 } else { PI };
        camera.yaw += turn_between(camera.yaw, down_the_ring) * ease(1.6, seconds);
    } else {
        let (ahead, aside) = (tug.velocity.dot(forward), tug.velocity.dot(forward.perp()));
        let backing = smoothstep(0.0, -10.0, ahead);
        camera.yaw -= aside / sim.tuning().tug.speed * sim.tuning().camera.swings * (1.0 - backing * 0.5) * seconds;
    }
}

fn tug_pose(camera: &Camera, sim: &Sim, time: FrameTime) -> Pose {
    let (tug, (at, heading, lift)) = (sim.tug(), sim.tug().before);
    let heading = heading + turn_between(heading, tug.heading) * time.blend;
    let height = sim.tuning().tug.hover + lift + (tug.lift - lift) * time.blend;
    let acceleration =
        if tug.carried { Vec2::ZERO } else { (tug.velocity - camera.smoothed_velocity) / sim.tuning().tug.speed };
    let (ahead, aside) = (acceleration.dot(direction(heading)), acceleration.dot(direction(heading).perp()));
    let tilt =
        Quat::from_rotation_x((aside * 1.3).clamp(-0.7, 0.7)) * Quat::from_rotation_z((ahead * -0.3).clamp(-0.3, 0.3));
    Pose { at: raised(at.lerp(tug.at, time.blend), height), turn: Quat::from_rotation_y(heading) * tilt }
}

/// The boom keeps its length and its tilt.
fn rigid_chase(camera: &Camera, sim: &Sim) -> Pose {
    let (tuning, ahead) = (&sim.tuning().camera, direction(camera.heading()));
    let at = raised(flat(camera.tug.at) - ahead * tuning.behind, sim.tuning().tug.hover + tuning.above);
    Pose::facing(at, raised(ahead * (tuning.behind + tuning.looks_at.x), tuning.looks_at.y - tuning.above))
}

/// The boom stays low, and passes through towers. After a ram it pulls back and aside.
fn chase(camera: &mut Camera, sim: &Sim, seconds: f32) -> Pose {
    let (tuning, at, back) = (&sim.tuning().camera, camera.tug.at, -direction(camera.heading()));
    let tug = sim.tug();
    let watching = tug.rammed.is_some_and(|when| crate::math::seconds(sim.now().since(when)) < tuning.watches);
    let clear_share = |from: Vec3, boom: Vec3| sim.clear_share([from, from + boom], CLEARANCE_METRES);
    let (behind, above) = (tuning.behind + tuning.stands_back.x, tuning.above + tuning.stands_back.y);
    let aside = |side: f32| raised(back * behind + back.perp() * tuning.stands_back.z * side, above);
    if watching && camera.pull_back < 0.01 {
        camera.side = if clear_share(at, aside(1.0)) > clear_share(at, aside(-1.0)) { 1.0 } else { -1.0 };
    }
    // It pulls back only as far as there is room.
    let room = if watching { smoothstep(0.5, 1.0, clear_share(at, aside(camera.side))) } else { 0.0 };
    camera.pull_back += (room - camera.pull_back) * ease(if watching { 3.0 } else { 1.4 }, seconds);
    let boom = raised(back * tuning.behind * (1.0 + camera.boost * 0.08), tuning.above)
        .lerp(aside(camera.side), camera.pull_back);
    // The tug keeps its place in the picture, wherever the boom has gone.
    let tilt =
        (tuning.looks_at.y - tuning.above).atan2(tuning.behind + tuning.looks_at.x) + tuning.above.atan2(tuning.behind);
    let pitch = tilt - boom.y.atan2(flat(boom).length());
    let lag = (camera.smoothed_velocity - tug.velocity).dot(back.perp()) * 0.003 * f32::from(!tug.carried);
    // From the side, it looks past the tug at what is falling.
    let look_aside = back.angle_to(flat(boom)) * -0.6;
    Pose::facing(at + boom, raised(direction(camera.heading() + lag + look_aside) * pitch.cos(), pitch.sin()))
}
