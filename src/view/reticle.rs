//! In stereo the pointer is one reticle, as far away as what it points at.

use super::View;
use super::parts::for_each_piece;
use super::probe::Ray;
use crate::content::{ChunkKind, Prefab};
use crate::math::{flat, raised};
use crate::sim::Sim;
use glam::{Vec2, Vec3};

/// The reticle may miss the edges of a thing that is scaled up by more than this.
const LARGEST_SCALE: f32 = 3.0;

/// Points are from -1 to 1 across the interface, with y up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pointer {
    OnInterface(Vec2),
    OnWorld(Vec2),
    /// There is none, and the reticle shows where the tug aims.
    Aim,
}

pub(super) fn place(view: &View, sim: &Sim) -> Option<Vec3> {
    let tug = view.tug_position();
    Some(match view.pointer.filter(|_| view.settings.stereo.is_on())? {
        Pointer::OnInterface(at) => view.room.outward(view.room.panel.point(at)),
        Pointer::Aim => tug + raised(sim.tug().aim_direction() * sim.tuning().torch.range, 0.0),
        Pointer::OnWorld(at) => first_seen(view.ray(at), sim, tug),
    })
}

fn first_seen(ray: Ray, sim: &Sim, tug: Vec3) -> Vec3 {
    let fog = ray.from.distance(tug) + sim.fog();
    let reaching = |height: f32| ray.at_height(height).filter(|at| at.distance(ray.from) < fog);
    // A span has no floor, and there the tug aims at its own height.
    let floor = reaching(0.0).filter(|at| sim.chunk_at(at.x).kind != ChunkKind::Span);
    let mut metres = floor.or(reaching(tug.y)).map_or(fog, |at| at.distance(ray.from));
    let (from, aside) = (flat(ray.from), flat(ray.way).perp().normalize_or_zero());
    let is_beside = |prefab: &Prefab, at: Vec3, scale: f32| {
        let reach = flat(prefab.bounds.min.abs().max(prefab.bounds.max.abs())).element_sum();
        (flat(at) - from).dot(aside).abs() < reach * scale
    };
    sim.for_each_where(
        |prefab, at| is_beside(&sim.catalog()[prefab], at, LARGEST_SCALE),
        |thing| {
            if is_beside(thing.prefab, thing.pose.at, thing.scale.max_element()) {
                for_each_piece(sim, thing, thing.pose, |piece| {
                    metres = ray.meet_parts(piece.prefab, piece.pose, piece.scale).map_or(metres, |it| it.min(metres));
                });
            }
        },
    );
    ray.from + ray.way * metres
}
