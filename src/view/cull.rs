//! Decides what this frame shows, for all eyes in one pass.

use super::emit::{Effects, Source};
use super::parts::{GHOST_LIGHT, Look, Piece, fierceness, for_each_piece};
use super::probe::{Probe, Ray};
use super::reticle::Reticle;
use super::scenery::Scenery;
use super::{Camera, CameraMode, Moment, View, beacon, detail, eyes, overlay, probe, sky};
use crate::content::{Prefab, When};
use crate::draw::{DrawList, Instance, Quality};
use crate::math::{Aabb, Frustum, Pose, Solid, flat};
use crate::sim::{Seen, Sim};
use glam::{Mat4, Vec2, Vec3};

/// Flames and light reach about this far from what gives them off.
const AURA_METRES: f32 = 30.0;

/// Keys for the emitters of what has no id.
const TUG_KEY: u64 = u64::MAX;
const HUNTER_KEY: u64 = u64::MAX - 1;

/// In the studio, things are drawn this far from the camera's target, and the fog is too far off to tint them.
const STUDIO_METRES: f32 = 800.0;
const STUDIO_FOG_METRES: f32 = 4000.0;

#[derive(Clone, Copy)]
pub struct Sight {
    /// Of the first eye and the last.
    clip_from_world: [Mat4; 2],
    frusta: [Frustum; 2],
    eyes: usize,
    centre: Vec2,
    fog: f32,
    /// How far a shadow falls for each metre of height; zero without shadows.
    shadow: Vec3,
}

impl Sight {
    pub fn of(list: &DrawList, camera: &Camera, quality: Quality) -> Sight {
        let light = list.world.planet_towards;
        let clip_from_world = [0, list.eyes.len() - 1].map(|eye| list.eyes[eye].clip_from_world());
        Sight {
            clip_from_world,
            frusta: clip_from_world.map(Frustum::new),
            eyes: list.eyes.len(),
            centre: flat(camera.tug.at),
            fog: list.world.fog,
            shadow: if quality == Quality::Low { Vec3::ZERO } else { -light / light.y.max(0.2) },
        }
    }

    pub fn shift(&mut self, by: Vec3) {
        self.clip_from_world = self.clip_from_world.map(|matrix| matrix * Mat4::from_translation(-by));
        (self.frusta, self.centre) = (self.clip_from_world.map(Frustum::new), self.centre + flat(by));
    }

    /// Of the frusta: one, or two in stereo.
    pub fn edges(&self) -> impl Iterator<Item = [Vec3; 2]> {
        self.clip_from_world.into_iter().take(self.eyes).flat_map(|matrix| {
            let world_from_clip = matrix.inverse();
            probe::box_edges(|corner| world_from_clip.project_point3(corner.with_z(corner.z.max(0.0))))
        })
    }

    pub fn shows(&self, bounds: &Aabb) -> bool {
        bounds.ground_distance(self.centre) < self.fog
            && self.frusta[..self.eyes].iter().any(|frustum| frustum.touches(bounds))
    }

    /// Its fog is within `metres` of the other's, and the sides of its frusta are turned by no more than `radians`.
    pub fn is_near(&self, other: &Sight, metres: f32, radians: f32) -> bool {
        let mut frusta = self.frusta.iter().zip(&other.frusta);
        self.eyes == other.eyes
            && self.centre.distance(other.centre) + (self.fog - other.fog).abs() < metres
            && frusta.all(|(one, other)| one.sides().zip(other.sides()).all(|(a, b)| a.distance(b) < radians))
    }

    /// It, or the shadow that it casts.
    pub fn shows_with_shadow(&self, bounds: &Aabb) -> bool {
        let fallen = Aabb::around(bounds.centre() + self.shadow * bounds.max.y.max(0.0), bounds.half());
        bounds.ground_distance(self.centre) < self.fog && self.shows(&bounds.union(&fallen))
    }

    fn shows_prefab(&self, prefab: &Prefab, bounds: &Aabb) -> bool {
        let through_fog = |range| {
            bounds.ground_distance(self.centre) < range
                && self.frusta[..self.eyes].iter().any(|it| it.touches_at_any_depth(bounds))
        };
        prefab.seen_from.is_some_and(through_fog) || self.shows_with_shadow(bounds)
    }
}

pub fn cull(view: &mut View, sim: &Sim, moment: Moment) {
    let View { settings, camera, cursor, list, scenery, effects, .. } = view;
    let allowance = (settings.quality == Quality::Low).then(|| detail::allowance(list, sim.factory().dots()));
    list.turn_page();
    camera.follow(sim, *settings, moment);
    let studio = camera.probe.is_studio();
    let depth = if studio { STUDIO_METRES } else { sim.fog() };
    (view.room, view.clip_from_world) = eyes::place_eyes(settings, camera, depth, list);
    sky::describe(list, sim, camera, moment);
    if studio {
        list.world.fog = STUDIO_FOG_METRES;
    }
    let sight = camera.probe.frozen.unwrap_or_else(|| Sight::of(list, camera, settings.quality));

    effects.sources.clear();
    let sight_line = camera.probe.orbit.is_none().then_some([camera.head().at, camera.tug.at]);
    let (probe, is_rigid) = (&camera.probe, settings.comfort_in_force().level_horizon && camera.overhead() == 0.0);
    let ray = |at| Ray::through(camera.head().at, view.clip_from_world, at);
    let pointer = view.pointer.filter(|_| settings.stereo.is_on());
    let reticle = pointer.map(|pointer| Reticle::new(pointer, sim, &view.room, camera.tug.at, ray));
    let mut frame = Frame { sim, sight: &sight, list, scenery, effects, moment, sight_line, is_rigid, reticle, probe };
    let farthest = sight.fog + AURA_METRES;
    let catalog = sim.catalog();
    sim.for_each_where(
        |prefab, at| flat(at).distance(sight.centre) < catalog[prefab].seen_from.unwrap_or(0.0).max(farthest),
        |thing| frame.add_thing(thing),
    );
    if !studio {
        frame.add_tug(camera.tug, settings.camera == Some(CameraMode::Cockpit) && sight_line.is_some());
    }
    frame.add_hunter();
    let ghost = camera.probe.ghost.and_then(|(prefab, pose)| Some((catalog.prefabs.get(prefab.index())?, pose)));
    ghost.into_iter().for_each(|(prefab, pose)| frame.add_ghost(prefab, pose));
    list.reticle = frame.reticle.map(Reticle::place);
    scenery.show(sim, &sight, camera.head().at, allowance, &mut list.still);
    overlay::draw(list, sim, camera, cursor, settings.palette);
    if !studio {
        beacon::draw(list, sim, settings);
    }
    probe::draw(&mut camera.probe, list, sim, &sight);
}

struct Frame<'a> {
    sim: &'a Sim,
    sight: &'a Sight,
    list: &'a mut DrawList,
    scenery: &'a mut Scenery,
    effects: &'a mut Effects,
    moment: Moment,
    /// From the head to the tug, unless the camera is free.
    sight_line: Option<[Vec3; 2]>,
    /// The boom does not swing clear of towers.
    is_rigid: bool,
    reticle: Option<Reticle>,
    probe: &'a Probe,
}

impl Frame<'_> {
    fn add_thing(&mut self, thing: &Seen) {
        // The camera swings clear of towers, but not of every rock and hoop that it passes.
        let is_hazard = thing.prefab.hazard.is_some() || thing.prefab.hoop.is_some();
        let may_hide = is_hazard || (self.is_rigid && !thing.cubes.is_empty());
        let in_the_way = may_hide && thing.motion.is_none() && self.hides_tug(thing.prefab, thing.pose, thing.scale);
        let singly = self.scenery.lends(thing, in_the_way || self.probe.as_active || self.probe.as_hurt);
        let pose = thing.motion.map_or(thing.pose, |(before, _)| before.blend(&thing.pose, self.moment.clock_blend()));
        self.reticle.iter_mut().filter(|_| !in_the_way).for_each(|reticle| reticle.meet(self.sim, thing, pose));
        let velocity = thing.velocity();
        if singly || thing.fire.is_some() || !thing.prefab.emitters.is_empty() {
            let mut nth = 0;
            for_each_piece(self.sim, thing, pose, |mut piece| {
                nth += 1;
                piece.look.active |= self.probe.as_active;
                piece.look.hurt |= self.probe.as_hurt;
                self.add_sources(thing.id.0 << 8 | nth, &piece, velocity);
                if singly {
                    self.add_piece(piece, may_hide || (thing.reach.is_some() && thing.prefab.pickup.is_none()));
                }
            });
        }
        overlay::draw_intent(self.list, self.sim, thing, pose);
    }

    fn hides_tug(&self, prefab: &Prefab, pose: Pose, scale: Vec3) -> bool {
        const MARGIN_METRES: f32 = 1.2;
        let centre = Pose { at: pose.outward(prefab.bounds.centre() * scale), ..pose };
        let Some([head, tug]) = self.sight_line else { return false };
        let shape = Solid::Box { pose: centre, half: prefab.bounds.half() * scale };
        shape.sweep(head, tug.move_towards(head, MARGIN_METRES * 4.0), MARGIN_METRES).is_some()
    }

    /// What is solid turns see-through while it hides the tug.
    fn add_piece(&mut self, mut piece: Piece, solid: bool) {
        if !self.sight.shows_prefab(piece.prefab, &piece.prefab.bounds.placed(&piece.pose, piece.scale)) {
            return;
        }
        if solid && self.hides_tug(piece.prefab, piece.pose, piece.scale) {
            piece.look.flags |= Instance::SEE_THROUGH;
        }
        piece.for_each_instance(|mesh, instance| self.list.moving[mesh as usize].push(instance));
    }

    fn add_sources(&mut self, key: u64, piece: &Piece, velocity: Vec3) {
        let running = piece.prefab.emitters.iter().enumerate().filter(|(_, emitter)| piece.look.shows(emitter.when));
        for (nth, emitter) in running.filter(|_| piece.look.ghost.is_none()) {
            let at = piece.pose.outward(emitter.at * piece.scale);
            let shaft = self.sim.catalog()[emitter.effect].glare.as_ref().map_or(0.0, |glare| glare.length);
            if !self.sight.shows_prefab(piece.prefab, &Aabb::around(at, Vec3::splat(AURA_METRES.max(shaft)))) {
                continue;
            }
            let fire = piece.fire.filter(|_| emitter.when == When::Burning);
            self.effects.sources.push(Source {
                key: (key, nth as u16),
                effect: emitter.effect,
                at,
                // Flames rise however their cube lies.
                towards: if fire.is_some() {
                    Vec3::Y
                } else {
                    (piece.pose.turn * emitter.towards).normalize_or(Vec3::Y)
                },
                velocity,
                surface: fire.map(|_| (piece.pose.turn, piece.scale)),
                since: fire.map(|fire| fire.since),
                strength: fire.map_or(1.0, |fire| fierceness(self.sim, fire)),
                far: piece.prefab.seen_from.is_some(),
            });
        }
    }

    fn add_tug(&mut self, mut pose: Pose, from_inside: bool) {
        let (tug, tuning) = (self.sim.tug(), self.sim.tuning());
        if tug.is_wrecked() {
            return;
        }
        if from_inside {
            pose = Pose::upright(pose.at, pose.heading());
        } else {
            pose.at.y += (self.list.world.seconds * 2.2).sin() * 0.14;
        }
        let look = Look { active: tug.boosting, hurt: tug.hull < tuning.tug.hull / 2.0, ..Look::default() };
        let piece = Piece { look, ..Piece::plain(&self.sim.catalog()[tuning.tug.prefab], pose, 1.0) };
        let velocity = crate::math::raised(tug.velocity, 0.0);
        self.add_sources(TUG_KEY, &piece, velocity);
        self.add_piece(piece, false);
        if let Some(towards) = tug.flame.and_then(Vec3::try_normalize) {
            let at = pose.at + towards * tuning.tug.hull_radius * 1.6;
            let source = Source::plain((TUG_KEY, u16::MAX), tuning.cues.torch, at);
            self.effects.sources.push(Source { towards, velocity, ..source });
        }
    }

    fn add_ghost(&mut self, prefab: &Prefab, pose: Pose) {
        let (catalog, look) = (self.sim.catalog(), Look { ghost: Some(GHOST_LIGHT), ..Look::default() });
        for (storey, inner) in prefab.storeys() {
            let (cube, pose) = (&catalog[storey.cube], pose.then(&inner));
            self.add_piece(Piece { look, scale: cube.scale_for(storey.size), ..Piece::plain(cube, pose, 1.0) }, false);
        }
        self.add_piece(Piece { look, ..Piece::plain(prefab, pose, 1.0) }, false);
    }

    fn add_hunter(&mut self) {
        let (catalog, blend) = (self.sim.catalog(), self.moment.clock_blend());
        let Some((hunter, head)) = self.sim.hunter().zip(self.sim.scenario().hunter) else { return };
        let Some(serpent) = &catalog[head].serpent else { return };
        let point = |nth: usize| hunter.before[nth].lerp(hunter.spine[nth], blend);
        let last = hunter.spine.len() - 1;
        for nth in 0..=last {
            let forward = point(nth.saturating_sub(1)) - point((nth + 1).min(last));
            let prefab = if nth == 0 {
                head
            } else if nth == last {
                serpent.tail
            } else {
                serpent.segment
            };
            let girth = 1.0 - 0.6 * (nth as f32 / last as f32).powi(2);
            let piece = Piece::plain(&catalog[prefab], Pose::facing(point(nth), forward), girth);
            let piece = Piece {
                look: Look { active: hunter.is_attacking(), seed: (last - nth) as u8, ..Look::default() },
                ..piece
            };
            self.add_sources(HUNTER_KEY - nth as u64, &piece, Vec3::ZERO);
            self.add_piece(piece, true);
        }
    }
}
