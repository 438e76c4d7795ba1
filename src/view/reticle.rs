//! In stereo the pointer is one reticle, as far away as what it points at.

use super::PlaySpace;
use super::debug::Ray;
use super::parts::for_each_piece;
use super::scenery::Scenery;
use crate::content::ChunkKind;
use crate::math::{Aabb, Pose, flat, raised};
use crate::sim::{EntityView, Sim};
use glam::{Vec2, Vec3};

/// Points are from -1 to 1 across the interface, with y up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pointer {
    OnInterface(Vec2),
    OnWorld(Vec2),
    /// There is none, and the reticle shows where the tug aims.
    Aim,
}

pub(super) enum Reticle {
    At(Vec3),
    /// At the first thing that the ray meets. `aside` is level, and square to the ray.
    Along {
        ray: Ray,
        aside: Vec2,
        metres: f32,
    },
}

impl Reticle {
    /// `ray` gives the one through a point of the interface.
    pub fn new(pointer: Pointer, sim: &Sim, room: &PlaySpace, tug: Vec3, ray: impl Fn(Vec2) -> Ray) -> Reticle {
        match pointer {
            Pointer::OnInterface(at) => Reticle::At(room.outward(room.panel.point(at))),
            Pointer::Aim => Reticle::At(tug + raised(sim.tug().aim_direction() * sim.tuning().torch.range, 0.0)),
            Pointer::OnWorld(at) => {
                let ray = ray(at);
                let fog = ray.from.distance(tug) + sim.fog();
                let reaching = |height: f32| ray.at_height(height).filter(|at| at.distance(ray.from) < fog);
                // A span has no floor, and there the tug aims at its own height.
                let floor = reaching(0.0).filter(|at| sim.chunk_at(at.x).kind != ChunkKind::Span);
                let metres = floor.or(reaching(tug.y)).map_or(fog, |at| at.distance(ray.from));
                Reticle::Along { ray, aside: flat(ray.way).perp().normalize_or_zero(), metres }
            }
        }
    }

    pub fn may_meet(&self, centre: Vec3, radius: f32) -> bool {
        matches!(self, Reticle::Along { ray, aside, .. } if flat(centre - ray.from).dot(*aside).abs() < radius)
    }

    /// Brings it forward to the thing, if that is under it and nearer.
    pub fn meet(&mut self, sim: &Sim, thing: &EntityView, pose: Pose) {
        let is_near = self.may_meet(pose.at, (thing.prefab.bounds.extent() * thing.scale).length());
        if let (Reticle::Along { ray, metres, .. }, true) = (self, is_near) {
            for_each_piece(sim, thing, pose, |piece| {
                *metres = ray.meet_parts(piece.prefab, piece.pose, piece.scale).map_or(*metres, |it| it.min(*metres));
            });
        }
    }

    pub fn meet_scenery(&mut self, sim: &Sim, scenery: &Scenery) {
        /// About what a ray thickens parts by.
        const LEEWAY_METRES: f32 = 1.0;
        let Reticle::Along { ray, metres, .. } = *self else { return };
        let per_metre = ray.way.recip();
        let is_met = |it: &Aabb| {
            Aabb { min: it.min - LEEWAY_METRES, max: it.max + LEEWAY_METRES }.is_met(ray.from, per_metre, metres)
        };
        scenery.things_where(is_met).for_each(|id| sim.look_at(id, |thing| self.meet(sim, thing, thing.pose)));
    }

    pub fn place(self) -> Vec3 {
        match self {
            Reticle::At(at) => at,
            Reticle::Along { ray, metres, .. } => ray.from + ray.way * metres,
        }
    }
}
