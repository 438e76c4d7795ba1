//! Where the player's head is. It runs on real time, and nothing in the simulation depends on it.

use super::debug::{DebugView, Orbit};
use super::{FrameTime, ViewSettings};
use crate::content::ChunkKind;
use crate::math::{Pose, approach, direction, flat, raised, smoothstep, turn_between};
use crate::sim::Sim;
use glam::{Quat, Vec2, Vec3};
use std::f32::consts::PI;

/// The camera keeps this far from walls. It is less than the hull does, so the boom never starts inside one.
const CLEARANCE_METRES: f32 = 1.0;

/// How long the move between chase and build view takes, and a fade from black.
const SWITCH_SECONDS: f32 = 0.4;
const FADE_SECONDS: f32 = 0.7;

/// With reduced shake, what is left of a shake, and of the widening at boost.
const CALMED: f32 = 0.1;

const WIDEST_RADIANS: f32 = 140.0 * PI / 180.0;

/// Build view opens at this heading, in radians, which shows two sides of each building.
const OPENING_YAW: f32 = 0.5;

/// A snap turn. A quarter turn is a whole number of them, so spans and build view still square up.
const SNAP_RADIANS: f32 = PI / 6.0;

/// Turning at this many radians a second closes the vignette fully.
const DIZZYING_TURN: f32 = 1.5;

/// What spares a player motion that their body does not feel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Comfort {
    /// The camera neither tilts nor swings of its own accord, and its field of view is fixed.
    pub level_horizon: bool,
    pub no_shake: bool,
    pub snap_turning: bool,
    /// The edges of the picture go dark while the camera moves.
    pub vignette: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CameraMode {
    Chase,
    Build,
    Cockpit,
    Table,
}

pub struct Camera {
    /// The heading that "forward" means.
    pub yaw: f32,
    /// Radians a second that the player asks it to turn.
    pub steering: f32,
    /// With snap turning, the heading that is shown. It follows `yaw` in jumps.
    snapped: Option<f32>,
    pub debug: DebugView,
    build_distance: f32,
    wanted_distance: f32,
    /// 0 in chase, 1 in build view.
    overhead: f32,
    /// How far the boom has swung up to clear a tower, from 0 to 1.
    raised: f32,
    /// A smoothed copy of the tug's velocity. What it lags by is the tug's acceleration.
    trailing: Vec2,
    widened: f32,
    /// How far it has drawn back to watch a tower fall, from 0 to 1, and to which side.
    stood_back: f32,
    side: f32,
    trauma: f32,
    pub(super) hurt: f32,
    pub(super) fade: f32,
    pub(super) vignette: f32,
    clock: f32,
    pub(super) head: Pose,
    pub(super) field_of_view: f32,
    /// How far away the eyes converge.
    pub(super) focus: f32,
    pub(super) tug: Pose,
}

fn ease(rate: f32, seconds: f32) -> f32 {
    1.0 - (-rate * seconds).exp()
}

impl Camera {
    pub(super) fn new(sim: &Sim, settings: ViewSettings) -> Camera {
        let (tug, distance) = (sim.tug(), sim.tuning().camera.build_distance.y);
        let overhead = mode_of(sim, settings.camera) == CameraMode::Build;
        let mut camera = Camera {
            yaw: if overhead { OPENING_YAW } else { tug.heading },
            steering: 0.0,
            snapped: None,
            debug: DebugView::default(),
            build_distance: distance,
            wanted_distance: distance,
            overhead: f32::from(overhead),
            raised: 0.0,
            trailing: tug.velocity,
            widened: 0.0,
            stood_back: 0.0,
            side: 1.0,
            trauma: 0.0,
            hurt: 0.0,
            fade: 0.0,
            vignette: 0.0,
            clock: 0.0,
            head: Pose::default(),
            field_of_view: 1.0,
            focus: 1.0,
            tug: Pose::default(),
        };
        camera.follow(sim, settings, FrameTime { seconds: 0.0, ..FrameTime::AFTER_TICK });
        camera
    }

    pub fn head(&self) -> Pose {
        self.head
    }

    pub fn right(&self) -> Vec3 {
        self.head.turn * Vec3::Z
    }

    pub fn fade_in(&mut self) {
        self.fade = 1.0;
    }

    /// Positive `notches` move build view closer.
    pub fn zoom(&mut self, notches: f32) {
        self.wanted_distance *= 0.88f32.powf(notches.clamp(-10.0, 10.0));
    }

    /// Turns a stick or keys (x right, y forward) into a direction on the ground.
    pub fn on_ground(&self, stick: Vec2) -> Vec2 {
        direction(self.heading()) * stick.y + direction(self.heading()).perp() * stick.x
    }

    fn heading(&self) -> f32 {
        self.snapped.unwrap_or(self.yaw)
    }

    pub(super) fn overhead(&self) -> f32 {
        self.overhead
    }

    pub(super) fn shake(&mut self, strength: f32, distance: f32) {
        const HALVING_METRES: f32 = 40.0;
        self.trauma = self.trauma.max(strength / (1.0 + (distance / HALVING_METRES).powi(2)));
    }

    pub(super) fn wince(&mut self, share_of_hull: f32) {
        self.hurt = (self.hurt + 0.3 + share_of_hull * 2.0).min(1.0);
    }

    pub(super) fn follow(&mut self, sim: &Sim, settings: ViewSettings, moment: FrameTime) {
        let (tuning, tug, seconds) = (&sim.tuning().camera, sim.tug(), moment.seconds);
        let (mode, comfort) = (mode_of(sim, settings.camera), settings.comfort_in_force());
        let liveliness = if settings.reduced_shake { CALMED } else { 1.0 };
        let (yaw_before, overhead_before) = (self.yaw, self.overhead);
        self.clock = (self.clock + seconds) % 3600.0;
        self.trauma = approach(self.trauma, 0.0, seconds * 1.8);
        self.hurt = approach(self.hurt, 0.0, seconds * 1.6);
        self.fade = approach(self.fade, 0.0, seconds / FADE_SECONDS);
        self.overhead = approach(self.overhead, f32::from(mode == CameraMode::Build), seconds / SWITCH_SECONDS);
        self.widened += (f32::from(tug.boosting) - self.widened) * ease(4.0, seconds);
        self.wanted_distance = self.wanted_distance.clamp(tuning.build_distance.x, tuning.build_distance.z);
        self.build_distance += (self.wanted_distance - self.build_distance) * ease(12.0, seconds);
        self.yaw += self.steering * seconds;
        if !moment.paused {
            self.trailing = self.trailing.lerp(if tug.carried { Vec2::ZERO } else { tug.velocity }, ease(4.0, seconds));
            if mode != CameraMode::Build && !tug.build_view {
                self.swing_behind(sim, seconds);
            }
        }
        // A little over half a step, so that it does not flicker between two.
        let kept = self.snapped.filter(|shown| (self.yaw - shown).abs() < SNAP_RADIANS * 0.55);
        self.snapped = comfort.snap_turning.then(|| kept.unwrap_or((self.yaw / SNAP_RADIANS).round() * SNAP_RADIANS));
        let turning = if comfort.snap_turning { 0.0 } else { (self.yaw - yaw_before).abs() / seconds.max(1e-4) };
        let flying = if moment.paused { 0.0 } else { tug.velocity.length() / sim.tuning().tug.speed };
        let motion = (turning / DIZZYING_TURN + flying * 0.6 + f32::from(self.overhead != overhead_before)).min(1.0);
        self.vignette = approach(self.vignette, motion * f32::from(comfort.vignette), seconds * 4.0);
        self.tug = self.pose_of_tug(sim, moment);

        let (at, heading) = (self.tug.at, self.heading());
        let from_above = |pitch: f32, distance: f32| {
            let forward = raised(direction(heading) * pitch.cos(), -pitch.sin());
            Pose::facing(at.with_y(0.0) - forward * distance, forward)
        };
        self.head = match mode {
            CameraMode::Cockpit => Pose::upright(at + Vec3::Y * 1.7, heading),
            CameraMode::Table => from_above(0.6, sim.fog() * 1.1),
            CameraMode::Chase | CameraMode::Build => {
                let above = from_above(tuning.build_pitch, self.build_distance);
                let behind = if comfort.level_horizon { self.rigid_chase(sim) } else { self.chase(sim, seconds) };
                behind.blend(&above, smoothstep(0.0, 1.0, self.overhead))
            }
        };
        self.trauma *= f32::from(!comfort.no_shake);
        let wobble = |speed: f32| (self.clock * speed).sin() * (self.clock * speed * 0.37).cos() * self.trauma.powi(2);
        self.head.turn *= Quat::from_scaled_axis(
            Vec3::new(wobble(43.0), wobble(57.0), wobble(71.0)) * 0.035 * (1.0 - self.overhead) * liveliness,
        );
        // Build view has its zoom instead of the player's field of view.
        let fov_scale = settings.fov_scale + (0.8 - settings.fov_scale) * self.overhead;
        let boost = tuning.boost_widens * self.widened * liveliness * f32::from(!comfort.level_horizon);
        self.field_of_view = (tuning.field_of_view * fov_scale + boost).min(WIDEST_RADIANS);
        self.focus = self.head.at.distance(at).max(tuning.behind * 0.5);

        self.debug.follow(sim.origin());
        if let Some(orbit) = self.debug.orbit {
            (self.head, self.field_of_view, self.focus) = (orbit.head(), Orbit::FIELD_OF_VIEW, orbit.distance);
            if self.debug.studio {
                self.tug.at = orbit.target;
            }
        }
    }

    /// In a span it looks down the ring, so that left and right stay left and right. Elsewhere it trails the tug.
    fn swing_behind(&mut self, sim: &Sim, seconds: f32) {
        let (tug, forward) = (sim.tug(), direction(self.yaw));
        if sim.chunk_at(tug.at.x).kind == ChunkKind::Span {
            let down_the_ring = if forward.x >= 0.0 { 0.0 } else { PI };
            self.yaw += turn_between(self.yaw, down_the_ring) * ease(1.6, seconds);
        } else {
            let (ahead, aside) = (tug.velocity.dot(forward), tug.velocity.dot(forward.perp()));
            let backing = smoothstep(0.0, -10.0, ahead);
            self.yaw -= aside / sim.tuning().tug.speed * sim.tuning().camera.swings * (1.0 - backing * 0.5) * seconds;
        }
    }

    fn pose_of_tug(&self, sim: &Sim, moment: FrameTime) -> Pose {
        let (tug, (at, heading, lift)) = (sim.tug(), sim.tug().before);
        let heading = heading + turn_between(heading, tug.heading) * moment.blend;
        let height = sim.tuning().tug.hover + lift + (tug.lift - lift) * moment.blend;
        let surge = if tug.carried { Vec2::ZERO } else { (tug.velocity - self.trailing) / sim.tuning().tug.speed };
        let (ahead, aside) = (surge.dot(direction(heading)), surge.dot(direction(heading).perp()));
        let lean = Quat::from_rotation_x((aside * 1.3).clamp(-0.7, 0.7))
            * Quat::from_rotation_z((ahead * -0.3).clamp(-0.3, 0.3));
        Pose { at: raised(at.lerp(tug.at, moment.blend), height), turn: Quat::from_rotation_y(heading) * lean }
    }

    /// The boom keeps its length and its tilt. A tower that comes between turns see-through.
    fn rigid_chase(&self, sim: &Sim) -> Pose {
        let (tuning, ahead) = (&sim.tuning().camera, direction(self.heading()));
        let at = raised(flat(self.tug.at) - ahead * tuning.behind, sim.tuning().tug.hover + tuning.above);
        Pose::facing(at, raised(ahead * (tuning.behind + tuning.looks_at.x), tuning.looks_at.y - tuning.above))
    }

    /// The boom swings up over a tower that is about to come between, and shortens if that is not enough.
    fn chase(&mut self, sim: &Sim, seconds: f32) -> Pose {
        const FORESIGHT_SECONDS: f32 = 0.3;
        let (tuning, at, back) = (&sim.tuning().camera, self.tug.at, -direction(self.heading()));
        let watching =
            sim.tug().rammed.is_some_and(|when| crate::math::seconds(sim.now().since(when)) < tuning.watches);
        let aside = |side: f32| {
            raised(
                back * (tuning.behind + tuning.stands_back.x) + back.perp() * tuning.stands_back.z * side,
                tuning.above + tuning.stands_back.y,
            )
        };
        if watching && self.stood_back < 0.01 {
            let [left, right] = [1.0, -1.0].map(|side| sim.clear_share([at, at + aside(side)], CLEARANCE_METRES));
            self.side = if left > right { 1.0 } else { -1.0 };
        }
        // It stands back only as far as there is room.
        let room = if watching {
            smoothstep(0.5, 1.0, sim.clear_share([at, at + aside(self.side)], CLEARANCE_METRES))
        } else {
            0.0
        };
        self.stood_back += (room - self.stood_back) * ease(if watching { 3.0 } else { 1.4 }, seconds);
        let usual = raised(back * tuning.behind * (1.0 + self.widened * 0.08), tuning.above)
            .lerp(aside(self.side), self.stood_back);
        let boom = |raised_by: f32| raised(flat(usual) * (1.0 - 0.85 * raised_by), usual.y + raised_by * 20.0);
        let soon = at + raised(sim.tug().velocity * FORESIGHT_SECONDS, 0.0);
        let soon = at.lerp(soon, sim.clear_share([at, soon], CLEARANCE_METRES * 1.5) * 0.9);
        let is_clear = |raised_by: &f32| {
            [at, soon].iter().all(|from| sim.clear_share([*from, from + boom(*raised_by)], CLEARANCE_METRES) == 1.0)
        };
        let wanted = [0.0, 0.25, 0.5, 0.75].into_iter().find(is_clear).unwrap_or(1.0);
        self.raised += (wanted - self.raised) * ease(if wanted > self.raised { 9.0 } else { 2.2 }, seconds);

        let boom = boom(self.raised);
        let boom = boom * sim.clear_share([at, at + boom], CLEARANCE_METRES).max(0.02);
        // The tug keeps its place in the picture, wherever the boom has gone.
        let tilt = (tuning.looks_at.y - tuning.above).atan2(tuning.behind + tuning.looks_at.x)
            + tuning.above.atan2(tuning.behind);
        let pitch = tilt - boom.y.atan2(flat(boom).length());
        let lag = (self.trailing - sim.tug().velocity).dot(back.perp()) * 0.003 * f32::from(!sim.tug().carried);
        // From the side, it looks past the tug at what is falling.
        let askance = back.angle_to(flat(usual)) * -0.6;
        Pose::facing(at + boom, raised(direction(self.heading() + lag + askance) * pitch.cos(), pitch.sin()))
    }
}

fn mode_of(sim: &Sim, asked: Option<CameraMode>) -> CameraMode {
    asked.unwrap_or(if sim.tug().build_view { CameraMode::Build } else { CameraMode::Chase })
}
