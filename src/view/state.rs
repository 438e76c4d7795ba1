//! Everything that the frame's systems keep from one frame to the next.

use super::camera::{Camera, Eyes, follow_tug};
use super::{Pointer, markings::Markings, models::for_each_model, prelude::*, scenery::Scenery, visible::VisibleSet};
use super::{aims::Aims, wrecking_aids::WreckingAids};
use super::{debris::Breakage, debris::Debris, occluders::Occluders};

pub struct View {
    pub settings: ViewSettings,
    pub camera: Camera,
    pub cursor: Cursor,
    /// In stereo, a reticle is drawn for it.
    pub pointer: Option<Pointer>,
    pub eyes: Eyes,
    pub scenery: Scenery,
    pub occluders: Occluders,
    pub aims: Aims,
    pub wrecking: WreckingAids,
    pub visible: VisibleSet,
    pub effects: Effects,
    pub particles: Particles,
    pub debris: Debris,
    pub dots: Dots,
    pub markings: Markings,
    pub list: DrawList,
    origin: Origin,
}

impl View {
    pub fn new(settings: ViewSettings, sim: &Sim) -> View {
        let mut camera = Camera::new(sim, &settings);
        follow_tug(&mut camera, sim, &settings, FrameTime { seconds: 0.0, ..FrameTime::AFTER_TICK });
        let (cursor, eyes, scenery, visible, effects, particles, dots, markings, list) = Default::default();
        let (occluders, debris, aims, wrecking) = Default::default();
        let (pointer, origin) = (None, sim.origin());
        View {
            settings,
            camera,
            cursor,
            pointer,
            eyes,
            scenery,
            occluders,
            aims,
            wrecking,
            visible,
            effects,
            particles,
            debris,
            dots,
            markings,
            list,
            origin,
        }
    }

    /// Resets all but the camera and the cursor, after steps that it was not shown.
    pub fn rebuild(&mut self, sim: &Sim) {
        let old = std::mem::replace(self, View::new(self.settings, sim));
        (self.camera, self.cursor, self.pointer, self.eyes) = (old.camera, old.cursor, old.pointer, old.eyes);
        // Skipping a number tells the renderer that its buffers are out of date.
        self.list.serial = old.list.serial + 1;
    }

    /// Before many factory steps in one frame: the dots are then taken from what is in flight, not from every launch.
    pub fn reset_dots(&mut self) {
        self.dots = Dots::default();
    }

    /// Queues what a step did for the next frame. Call it after each step that is to be seen.
    pub fn after_step(&mut self, sim: &Sim) {
        if sim.events().contains(&Event::Jumped) {
            self.rebuild(sim);
            self.camera = View::new(self.settings, sim).camera;
            return self.camera.fade_in();
        }
        if sim.origin() != self.origin {
            self.effects.shift(sim.origin().centre_of(self.origin.0));
            self.debris.shift(sim.origin().centre_of(self.origin.0));
            (self.origin, self.scenery, self.dots) = (sim.origin(), Scenery::default(), Dots::default());
            self.markings = Markings::default();
        }
        self.wrecking.after_step(sim);
        self.dots.queue_launches(sim);
        let switched = sim.factory().switched().iter().filter(|tile| sim.resident().contains(&tile.chunk()));
        switched.for_each(|tile| self.scenery.invalidate(self.origin.tile_centre(*tile)));
        for event in sim.events() {
            match *event {
                Event::Changed(at) => {
                    self.scenery.invalidate(at);
                    self.scenery.invalidate_joints(sim, at);
                    (self.markings.heat.is_stale, self.markings.has_stale_stains) = (true, true);
                }
                Event::Cue { effect, at, towards, scale } => {
                    self.camera.shake(sim.catalog()[effect].shake, at.distance(sim.tug().position(sim.tuning())));
                    self.effects.add_burst(Burst { effect, at, towards, scale, when: sim.now() });
                }
                Event::Shattered { cube, velocity } => self.debris.queue(Breakage { cube, velocity, when: sim.now() }),
                Event::Beam { from, to, colour } => {
                    self.effects.add_beam(from, to, colour, sim.now());
                    self.aims.note_beam(sim, from, to);
                }
                Event::Look { at, ticks } => self.camera.look_at(sim, at, ticks),
                Event::Hurt { damage, .. } => self.camera.flash_damage(damage / sim.tuning().tug.hull),
                _ => {}
            }
        }
    }

    /// Goes on culling for the last frame's eyes, wherever the camera goes, and outlines what they saw.
    pub fn freeze_culling(&mut self, frozen: bool) {
        let can = frozen && !self.list.eyes.is_empty();
        self.camera.debug.frozen = can.then(|| ViewVolume::new(&self.list, self.settings.quality));
    }

    pub fn list(&self) -> &DrawList {
        &self.list
    }

    /// As of the last frame.
    pub fn play_space(&self) -> &PlaySpace {
        &self.eyes.play_space
    }

    /// Where the last frame drew the tug.
    pub fn tug_position(&self) -> Vec3 {
        self.camera.tug.at
    }

    /// Live particles, the dots of the shipments that are shown, and live shards.
    pub fn counts(&self) -> [usize; 3] {
        [self.particles.live(), self.dots.shown.get(), self.debris.live()]
    }

    /// Where a point is behind the interface, from -1 to 1 with y up, and whether it is in front.
    pub fn project(&self, point: Vec3) -> (Vec2, bool) {
        let clip = self.eyes.clip_from_world * point.extend(1.0);
        (Vec2::new(clip.x, clip.y) / clip.w.abs().max(1e-3), clip.w > 0.0)
    }

    /// `picture` is from -1 to 1, with y up.
    pub fn ray(&self, picture: Vec2) -> Ray {
        Ray::through(self.camera.head().at, self.eyes.clip_from_world, picture)
    }

    /// Where the ray through a point of the picture meets a level plane; far off in its direction, if it does not.
    pub fn pick(&self, picture: Vec2, height: f32) -> Vec3 {
        const FAR_METRES: f32 = 600.0;
        let ray = self.ray(picture);
        let along = (height - ray.from.y) / ray.way.y;
        (ray.from + ray.way * if along > 0.0 { along.min(FAR_METRES) } else { FAR_METRES }).with_y(height)
    }

    /// The nearest entity that is drawn at a point of the picture, and where the ray meets it.
    pub fn thing_under(&self, sim: &Sim, picture: Vec2) -> Option<(Id, Vec3)> {
        let (ray, mut hits) = (self.ray(picture), Vec::new());
        sim.for_each(|entity| {
            for_each_model(sim, entity, entity.pose, |model| {
                let metres = ray.meet_parts(&sim.catalog()[model.prefab], model.pose, model.scale);
                hits.extend(metres.map(|metres| (metres, entity.id)));
            });
        });
        let (metres, id) = hits.into_iter().min_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)))?;
        Some((id, ray.from + ray.way * metres))
    }
}
