//! The camera's state. It runs on real time, and nothing in the simulation depends on it.

use super::look::Look;
use crate::view::prelude::*;

/// Build view opens at this heading, which shows two sides of each building.
const BUILD_YAW_RADIANS: f32 = 0.5;

#[derive(Default)]
pub struct Camera {
    /// The heading that "forward" means.
    pub yaw: f32,
    /// Radians a second that the player asks it to turn.
    pub steering: f32,
    pub debug: DebugView,
    /// With snap turning, the heading that is shown. It follows `yaw` in jumps.
    pub(super) snapped_yaw: Option<f32>,
    pub(super) build_distance: f32,
    pub(super) wanted_distance: f32,
    /// 0 in chase, 1 in build view.
    pub(super) overhead: f32,
    /// The tug's. Its lag behind the true velocity is the tug's acceleration.
    pub(super) smoothed_velocity: Vec2,
    /// Eases to 1 while the tug boosts.
    pub(super) boost: f32,
    /// How far it has pulled back to watch a tower fall, from 0 to 1, and to which side.
    pub(super) pull_back: f32,
    pub(super) side: f32,
    pub(super) look: Option<Look>,
    /// The strength of the shake.
    pub(super) trauma: f32,
    pub(super) damage_flash: f32,
    pub(super) fade: f32,
    pub(super) vignette: f32,
    pub(super) clock: f32,
    pub(super) head: Pose,
    /// Where `head` was before a tracked or simulated one moved it.
    pub(super) rest: Pose,
    pub(super) is_free: bool,
    pub(super) field_of_view: f32,
    /// How far away the eyes converge, in metres.
    pub(super) focus: f32,
    /// The tug's pose in this frame.
    pub(in crate::view) tug: Pose,
    pub(in crate::view) is_in_cockpit: bool,
    /// A tower, or anything else solid, that hides the tug turns see-through. In build view it does not.
    pub(in crate::view) sees_through_towers: bool,
}

impl Camera {
    /// What comes this near to the sight line hides the tug.
    pub const OCCLUSION_METRES: f32 = 1.2;

    /// It has no pose until `follow_tug` has run.
    pub(in crate::view) fn new(sim: &Sim, settings: &ViewSettings) -> Camera {
        let (tug, distance) = (sim.tug(), sim.tuning().camera.build_distance.y);
        let overhead = settings.camera_mode(sim) == CameraMode::Build;
        Camera {
            yaw: if overhead { BUILD_YAW_RADIANS } else { tug.heading },
            build_distance: distance,
            wanted_distance: distance,
            overhead: f32::from(overhead),
            smoothed_velocity: tug.velocity,
            side: 1.0,
            ..Camera::default()
        }
    }

    pub fn head(&self) -> Pose {
        self.head
    }

    /// Takes over from this camera without moving it.
    pub fn freed(&self, sim: &Sim) -> FreeCamera {
        FreeCamera::new(sim.origin().0, self.rest.at, self.rest.forward(), self.field_of_view)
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

    pub(super) fn heading(&self) -> f32 {
        self.snapped_yaw.unwrap_or(self.yaw)
    }

    pub(in crate::view) fn shake(&mut self, strength: f32, distance: f32) {
        const HALVING_METRES: f32 = 40.0;
        self.trauma = self.trauma.max(strength / (1.0 + (distance / HALVING_METRES).powi(2)));
    }

    pub(in crate::view) fn look_at(&mut self, sim: &Sim, at: Vec3, ticks: Ticks) {
        self.look = Some(Look::new(sim, at, ticks, self.look));
    }

    pub(in crate::view) fn flash_damage(&mut self, share_of_hull: f32) {
        self.look.iter_mut().for_each(Look::end);
        self.damage_flash = (self.damage_flash + 0.3 + share_of_hull * 2.0).min(1.0);
    }

    /// What to cull against, once the list has this frame's eyes and uniforms.
    pub fn view_volume(&self, list: &DrawList, quality: Quality) -> ViewVolume {
        self.debug.frozen.unwrap_or_else(|| ViewVolume::new(list, quality))
    }

    /// Not while it is wrecked, nor in the editor's studio.
    pub(in crate::view) fn shows_tug(&self, tug: &Tug) -> bool {
        !tug.is_wrecked() && !self.debug.is_studio()
    }

    /// From the head to the tug. An orbit camera or a free one has none.
    pub(in crate::view) fn sight_line(&self) -> Option<[Vec3; 2]> {
        (self.debug.orbit.is_none() && !self.is_free).then_some([self.head.at, self.tug.at])
    }

    pub(in crate::view) fn is_occluded_by(&self, prefab: &Prefab, pose: Pose, scale: Vec3) -> bool {
        let Some([head, tug]) = self.sight_line() else { return false };
        let centre = Pose { at: pose.transform_point(prefab.bounds.centre() * scale), ..pose };
        let shape = Solid::Box { pose: centre, half: prefab.bounds.half() * scale };
        shape.sweep(head, tug.move_towards(head, Camera::OCCLUSION_METRES * 4.0), Camera::OCCLUSION_METRES).is_some()
    }
}
