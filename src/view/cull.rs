//! Decides what this frame shows, for all eyes in one pass.

use super::debug::{DebugView, Ray};
use super::emit::{Effects, Source};
use super::loose::{Kind, Kinds};
use super::parts::{AURA_METRES, GHOST_LIGHT, Look, Piece, for_each_piece};
use super::reticle::Reticle;
use super::scenery::{Scenery, is_never_kept};
use super::sight::Sight;
use super::{CameraMode, FrameTime, View, beacon, debug, detail, eyes, overlay, sky};
use crate::content::{Prefab, PrefabId, When};
use crate::draw::{DrawList, Instance, Quality};
use crate::math::{Pose, Solid, flat, from_line_squared};
use crate::sim::{EntityView, Id, Loose, Sim};
use glam::Vec3;

/// Names for the emitters of what has no id.
const TUG: Id = Id(u64::MAX >> 8);
const HUNTER: Id = Id(TUG.0 - 1);

/// What comes this near to the line from the head to the tug hides the tug.
const MARGIN_METRES: f32 = 1.2;

/// In the studio, things are drawn this far from the camera's target, and the fog is too far off to tint them.
const STUDIO_METRES: f32 = 800.0;
const STUDIO_FOG_METRES: f32 = 4000.0;

pub fn cull(view: &mut View, sim: &Sim, moment: FrameTime) {
    let View { settings, camera, cursor, list, scenery, effects, .. } = view;
    let allowance = (settings.quality == Quality::Low).then(|| detail::allowance(list, sim.factory().dots()));
    list.turn_page();
    camera.follow(sim, *settings, moment);
    let studio = camera.debug.is_studio();
    let depth = if studio { STUDIO_METRES } else { sim.fog() };
    (view.room, view.clip_from_world) = eyes::place_eyes(settings, camera, depth, list);
    sky::describe(list, sim, camera, moment);
    if studio {
        list.world.fog = STUDIO_FOG_METRES;
    }
    let sight = camera.debug.frozen.unwrap_or_else(|| Sight::of(list, camera, settings.quality));

    effects.sources.clear();
    let sight_line = camera.debug.orbit.is_none().then_some([camera.head().at, camera.tug.at]);
    let (debug, is_rigid) = (&camera.debug, settings.comfort_in_force().level_horizon && camera.overhead() == 0.0);
    let ray = |at| Ray::through(camera.head().at, view.clip_from_world, at);
    let pointer = view.pointer.filter(|_| settings.stereo.is_on());
    let reticle = pointer.map(|pointer| Reticle::new(pointer, sim, &view.room, camera.tug.at, ray));
    let mut frame = Frame { sim, sight: &sight, list, scenery, effects, moment, sight_line, is_rigid, reticle, debug };
    frame.add_things();
    let catalog = sim.catalog();
    if !studio {
        frame.add_tug(camera.tug, settings.camera == Some(CameraMode::Cockpit) && sight_line.is_some());
    }
    frame.add_hunter();
    let ghost = camera.debug.ghost.and_then(|(prefab, pose)| Some((catalog.prefabs.get(prefab.index())?, pose)));
    ghost.into_iter().for_each(|(prefab, pose)| frame.add_ghost(prefab, pose));
    let mut reticle = frame.reticle;
    scenery.show(sim, &sight, camera.head().at, allowance, list);
    effects.sources.extend(scenery.sources(&sight));
    reticle.iter_mut().for_each(|reticle| reticle.meet_scenery(sim, scenery));
    list.reticle = reticle.map(Reticle::place);
    overlay::draw(list, sim, camera, cursor, settings.palette);
    if !studio {
        beacon::draw(list, sim, settings);
    }
    debug::draw(&mut camera.debug, list, sim, &sight);
}

struct Frame<'a> {
    sim: &'a Sim,
    sight: &'a Sight,
    list: &'a mut DrawList,
    scenery: &'a mut Scenery,
    effects: &'a mut Effects,
    moment: FrameTime,
    /// From the head to the tug, unless the camera is free.
    sight_line: Option<[Vec3; 2]>,
    /// The boom does not swing clear of towers.
    is_rigid: bool,
    reticle: Option<Reticle>,
    debug: &'a DebugView,
}

impl Frame<'_> {
    /// All but what the scenery keeps.
    fn add_things(&mut self) {
        let (sim, sight, catalog) = (self.sim, self.sight, self.sim.catalog());
        let in_fog = |prefab: PrefabId, at: Vec3| {
            let range = catalog[prefab].seen_from.unwrap_or(0.0).max(sight.fog + AURA_METRES);
            flat(at).distance_squared(sight.centre) < range * range
        };
        if self.debug.as_active || self.debug.as_hurt {
            return sim.for_each_where(in_fog, |thing| self.add_thing(thing));
        }
        sim.for_each_astir(in_fog, |thing| self.add_thing(thing));
        let mut kinds = Kinds::default();
        sim.for_each_loose(|cube| self.add_loose(&cube, kinds.get(sim, cube.prefab)));
        if let Some([head, tug]) = self.sight_line.filter(|_| self.is_rigid) {
            sim.for_each_still_near(
                flat(head.midpoint(tug)),
                flat(head - tug).length() / 2.0 + MARGIN_METRES * 2.0,
                |thing| {
                    if !thing.is_restless && thing.fire.is_none() && self.is_in_the_way(thing) {
                        self.add_thing(thing);
                    }
                },
            );
        }
    }

    #[inline]
    fn add_loose(&mut self, cube: &Loose, kind: &Kind) {
        let blend = self.moment.clock_blend();
        let (at, radius) = (cube.before.at.lerp(cube.pose.at, blend), (kind.corner * cube.scale).length());
        if kind.is_plain && self.sim.tug().load != Some(cube.id) {
            if !self.sight.may_show(at, radius) {
                return;
            }
            let may_hide = |line| from_line_squared(line, at) < (radius + MARGIN_METRES * 2.0).powi(2);
            if !self.sight_line.is_some_and(may_hide)
                && !self.reticle.as_ref().is_some_and(|it| it.may_meet(at, radius))
            {
                return kind.draw(cube, cube.before.blend(cube.pose, blend), self.list);
            }
        }
        self.sim.look_at(cube.id, |thing| self.add_thing(thing));
    }

    /// The camera swings clear of towers, but not of every rock and hoop that it passes.
    fn may_hide(&self, thing: &EntityView) -> bool {
        thing.prefab.hazard.is_some() || thing.prefab.hoop.is_some() || (self.is_rigid && !thing.cubes.is_empty())
    }

    fn is_in_the_way(&self, thing: &EntityView) -> bool {
        thing.motion.is_none() && self.may_hide(thing) && self.hides_tug(thing.prefab, thing.pose, thing.scale)
    }

    fn add_thing(&mut self, thing: &EntityView) {
        let in_the_way = self.is_in_the_way(thing);
        let is_lent = !is_never_kept(thing) && (in_the_way || self.debug.as_active || self.debug.as_hurt);
        if is_lent {
            self.scenery.lend(thing);
        }
        let singly = is_lent || is_never_kept(thing);
        let pose = thing.motion.map_or(thing.pose, |(before, _)| before.blend(&thing.pose, self.moment.clock_blend()));
        if let Some(reticle) = self.reticle.as_mut().filter(|_| singly && !in_the_way) {
            reticle.meet(self.sim, thing, pose);
        }
        if singly || thing.fire.is_some() || !thing.prefab.emitters.is_empty() || !thing.cubes.is_empty() {
            let solid = self.may_hide(thing) || (thing.reach.is_some() && thing.prefab.pickup.is_none());
            let mut nth = 0;
            for_each_piece(self.sim, thing, pose, |mut piece| {
                nth += 1;
                piece.look.active |= self.debug.as_active;
                piece.look.hurt |= self.debug.as_hurt;
                let is_not_kept = |when| singly || thing.is_restless || when == When::Burning;
                self.add_sources((thing.id, nth), &piece, thing.velocity(), is_not_kept);
                if singly {
                    self.add_piece(piece, solid);
                }
            });
        }
        overlay::draw_intent(self.list, self.sim, thing, pose);
    }

    fn hides_tug(&self, prefab: &Prefab, pose: Pose, scale: Vec3) -> bool {
        let Some([head, tug]) = self.sight_line else { return false };
        let centre = Pose { at: pose.outward(prefab.bounds.centre() * scale), ..pose };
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

    fn add_sources(&mut self, name: (Id, u64), piece: &Piece, velocity: Vec3, wanted: impl Fn(When) -> bool) {
        piece.for_each_source(self.sim, name, wanted, |source, shows_in| {
            if self.sight.shows_prefab(piece.prefab, &shows_in) {
                self.effects.sources.push(Source { velocity, ..source });
            }
        });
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
        self.add_sources((TUG, 0), &piece, velocity, |_| true);
        self.add_piece(piece, false);
        if let Some(towards) = tug.flame.and_then(Vec3::try_normalize) {
            let at = pose.at + towards * tuning.tug.hull_radius * 1.6;
            let source = Source::plain((TUG.0 << 8, u16::MAX), tuning.cues.torch, at);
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
            self.add_sources((HUNTER, nth as u64), &piece, Vec3::ZERO, |_| true);
            self.add_piece(piece, true);
        }
    }
}
