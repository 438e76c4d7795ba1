//! Turns the simulation into a draw list. It only reads the simulation, and can be rebuilt from it at any time.

mod beacon;
mod camera;
mod cull;
mod cursor;
pub mod debug;
mod detail;
mod dots;
mod emit;
mod eyes;
mod head;
mod hues;
mod insight;
mod loose;
mod overlay;
mod particles;
mod parts;
mod pool;
mod portrait;
mod reticle;
mod scenery;
mod sight;
mod sky;

#[cfg(test)]
mod tests;

pub use beacon::WAVE_METRES;
pub use camera::{Camera, CameraMode, Comfort};
pub use cull::cull;
pub use dots::DotMode;
pub use emit::emit;
pub use eyes::{Optics, PlaySpace, Stereo, StereoMode};
pub use head::{Head, HeadEye, Panel, SimulatedHead, Tangents};
pub use hues::{Signal, recoloured_resources};
pub use insight::{FULL_PACE, yield_patches};
pub use portrait::prefab_icon;
pub use reticle::Pointer;

use crate::build_tools::Cursor;
use crate::draw::{DrawList, Quality};
use crate::sim::{Event, Origin, Sim};
use glam::{Mat4, Vec2, Vec3};

#[derive(Clone, Copy, Debug)]
pub struct ViewSettings {
    /// The whole picture, in pixels.
    pub size: [u32; 2],
    pub quality: Quality,
    /// `None` follows the game: chase, or build in build view.
    pub camera: Option<CameraMode>,
    pub dots: DotMode,
    pub stereo: Stereo,
    /// A tracked head, to be set before each frame. It takes the place of `stereo`'s eyes, but `stereo.mode` still
    /// says where their pictures go.
    pub head: Option<Head>,
    pub comfort: Comfort,
    pub palette: Palette,
    /// Nothing is to blink or flash.
    pub reduced_flashing: bool,
    pub reduced_shake: bool,
    /// What the camera's usual field of view is multiplied by.
    pub fov_scale: f32,
}

impl ViewSettings {
    pub const USUAL: ViewSettings = ViewSettings {
        size: [1280, 720],
        quality: Quality::Medium,
        camera: None,
        dots: DotMode::All,
        stereo: Stereo::USUAL,
        head: None,
        comfort: Comfort { level_horizon: false, no_shake: false, snap_turning: false, vignette: false },
        palette: Palette::Standard,
        reduced_flashing: false,
        reduced_shake: false,
        fov_scale: 1.0,
    };

    /// A head, tracked or simulated, moves apart from the camera.
    pub fn has_head(&self) -> bool {
        self.head.is_some() || self.stereo.simulated_head.is_some() || self.stereo.optics().is_some()
    }

    /// A pixel of the interface, from -1 to 1 with y up.
    pub fn pixel_to_ndc(&self, pixel: Vec2) -> Vec2 {
        (pixel / glam::UVec2::from(self.stereo.eye_size(self.size)).as_vec2() * 2.0 - 1.0) * Vec2::new(1.0, -1.0)
    }

    /// With a head, the horizon is always level and nothing shakes.
    pub fn comfort_in_force(&self) -> Comfort {
        if self.has_head() { Comfort { level_horizon: true, no_shake: true, ..self.comfort } } else { self.comfort }
    }
}

/// The colours that carry a meaning are chosen for the player's sight.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Palette {
    #[default]
    Standard,
    /// For a player who cannot tell red from green.
    RedGreen,
    /// For one who cannot tell blue from green, or yellow from pink.
    BlueYellow,
}

/// When a frame is.
#[derive(Clone, Copy)]
pub struct FrameTime {
    /// How far from the step before last to the last one, from 0 to 1.
    pub blend: f32,
    /// The last step moved neither clock, so particles and dots stand still.
    pub paused: bool,
    /// Real time since the last frame.
    pub seconds: f32,
}

impl FrameTime {
    pub const AFTER_TICK: FrameTime = FrameTime { blend: 1.0, paused: false, seconds: crate::math::TICK_SECONDS };

    /// The blend for what follows the clocks.
    fn clock_blend(self) -> f32 {
        if self.paused { 1.0 } else { self.blend }
    }
}

pub struct View {
    pub settings: ViewSettings,
    pub camera: Camera,
    pub cursor: Cursor,
    /// In stereo, a reticle is drawn for it.
    pub pointer: Option<Pointer>,
    list: DrawList,
    room: PlaySpace,
    /// From between the eyes, through the interface; for picking and for markers.
    clip_from_world: Mat4,
    origin: Origin,
    scenery: scenery::Scenery,
    dots: dots::Dots,
    particles: particles::Particles,
    effects: emit::Effects,
}

impl View {
    pub fn new(settings: ViewSettings, sim: &Sim) -> View {
        View {
            settings,
            camera: Camera::new(sim, settings),
            cursor: Cursor::default(),
            pointer: None,
            list: DrawList::default(),
            room: PlaySpace::default(),
            clip_from_world: Mat4::IDENTITY,
            origin: sim.origin(),
            scenery: scenery::Scenery::default(),
            dots: dots::Dots::default(),
            particles: particles::Particles::default(),
            effects: emit::Effects::default(),
        }
    }

    /// Forgets all but the camera and the cursor, after steps that it was not shown.
    pub fn rebuild(&mut self, sim: &Sim) {
        let fresh = View::new(self.settings, sim);
        let old = std::mem::replace(self, fresh);
        (self.camera, self.cursor, self.pointer, self.room) = (old.camera, old.cursor, old.pointer, old.room);
        // Skipping a number tells the renderer that its buffers are out of date.
        self.list.serial = old.list.serial + 1;
    }

    /// Before many factory steps in one frame: the dots are then taken from what is in flight, not from every launch.
    pub fn reset_dots(&mut self) {
        self.dots = Default::default();
    }

    /// Takes note of what a step did. Call it after each step that is to be seen.
    pub fn after_step(&mut self, sim: &Sim) {
        if sim.events().contains(&Event::Jumped) {
            self.rebuild(sim);
            self.camera = Camera::new(sim, self.settings);
            return self.camera.fade_in();
        }
        if sim.origin() != self.origin {
            self.effects.shift(sim.origin().centre_of(self.origin.0));
            (self.origin, self.scenery, self.dots) = (sim.origin(), Default::default(), Default::default());
        }
        self.dots.absorb(sim);
        let switched = sim.factory().news().switched.iter().filter(|tile| sim.resident().contains(&tile.chunk()));
        switched.for_each(|tile| self.scenery.touch(self.origin.tile_centre(*tile)));
        for event in sim.events() {
            match *event {
                Event::Changed(at) => self.scenery.touch(at),
                Event::Cue { effect, at, towards, scale } => {
                    self.camera.shake(sim.catalog()[effect].shake, at.distance(sim.tug().position(sim.tuning())));
                    self.effects.cue(emit::Cue { effect, at, towards, scale, when: sim.now() });
                }
                Event::Beam { from, to, colour } => self.effects.beam(from, to, colour, sim.now()),
                Event::Hurt { damage, .. } => self.camera.wince(damage / sim.tuning().tug.hull),
                _ => {}
            }
        }
    }

    pub fn list(&self) -> &DrawList {
        &self.list
    }

    /// As of the last frame.
    pub fn play_space(&self) -> &PlaySpace {
        &self.room
    }

    /// Where the last frame drew the tug.
    pub fn tug_position(&self) -> Vec3 {
        self.camera.tug.at
    }

    /// Live particles, and dots being drawn.
    pub fn counts(&self) -> [usize; 2] {
        [self.particles.live(), self.dots.live()]
    }

    /// Where a point is behind the interface, from -1 to 1 with y up, and whether it is in front.
    pub fn project(&self, point: Vec3) -> (Vec2, bool) {
        let clip = self.clip_from_world * point.extend(1.0);
        (Vec2::new(clip.x, clip.y) / clip.w.abs().max(1e-3), clip.w > 0.0)
    }

    /// Where the ray through a point of the picture meets a level plane; far off in its direction, if it does not.
    pub fn pick(&self, picture: Vec2, height: f32) -> Vec3 {
        const FAR_METRES: f32 = 600.0;
        let head = self.camera.head().at;
        let ray = self.ray(picture).way;
        let along =
            Some((height - head.y) / ray.y).filter(|along| *along > 0.0).map_or(FAR_METRES, |it| it.min(FAR_METRES));
        (head + ray * along).with_y(height)
    }
}
