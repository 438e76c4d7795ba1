//! The collision shapes of one entity.

use crate::content::ColliderShape;
use crate::sim::types::*;

/// A collidable entity.
pub struct Obstacle<'a> {
    pub id: Id,
    pub prefab: &'a Prefab,
    pub pose: Pose,
    pub tower: Option<&'a Tower>,
    pub kind: &'a PrefabRef,
    catalog: &'a Catalog,
}

/// What a sweep touched first.
#[derive(Clone, Copy, Debug)]
pub struct SweepHit {
    pub id: Id,
    /// The share of the way along the line.
    pub share: f32,
}

pub type ObstacleColumns<'a> = (&'a Id, &'a PrefabRef, &'a Pose, &'a Collidable, Option<&'a Tower>);

impl<'a> Obstacle<'a> {
    pub fn new(catalog: &'a Catalog, (id, kind, pose, _, tower): ObstacleColumns<'a>) -> Obstacle<'a> {
        Obstacle { id: *id, prefab: &catalog[kind.prefab], pose: *pose, tower, kind, catalog }
    }

    pub fn for_each_solid(&self, visit: impl FnMut(Solid)) {
        for_each_solid(self.catalog, self.kind, &self.pose, self.tower, visit);
    }

    pub fn nearest(&self, point: Vec3) -> Vec3 {
        let mut best = Vec3::INFINITY;
        self.for_each_solid(|solid| {
            let nearest = solid.nearest(point);
            if nearest.distance_squared(point) < best.distance_squared(point) {
                best = nearest;
            }
        });
        best
    }

    /// The height of its highest point.
    pub fn top(&self) -> f32 {
        self.nearest(self.pose.at + Vec3::Y * 4096.0).y
    }

    /// Makes this the first hit, if a ball of `padding` radius touches it sooner.
    pub fn sweep(&self, [from, to]: [Vec3; 2], padding: f32, first: &mut Option<SweepHit>) {
        self.for_each_solid(|solid| {
            let Some(share) = solid.sweep(from, to, padding) else { return };
            if first.is_none_or(|first| (share, self.id) < (first.share, first.id)) {
                *first = Some(SweepHit { id: self.id, share });
            }
        });
    }
}

pub fn for_each_solid(
    catalog: &Catalog,
    kind: &PrefabRef,
    pose: &Pose,
    tower: Option<&Tower>,
    mut visit: impl FnMut(Solid),
) {
    let mut visit_collider = |prefab: &Prefab, pose: &Pose, scale: Vec3| {
        let Some(collider) = &prefab.collider else { return };
        let (at, half) = (pose.transform_point(collider.at * scale), collider.size * scale * 0.5);
        visit(match collider.shape {
            ColliderShape::Box => Solid::Box { pose: Pose { at, turn: pose.turn }, half },
            ColliderShape::Ball => Solid::Ball { centre: at, radius: half.x },
        });
    };
    let Some(tower) = tower else { return visit_collider(&catalog[kind.prefab], pose, kind.scale) };
    for cube in &tower.cubes {
        visit_collider(&catalog[cube.prefab], &pose.then(&cube.pose), cube.scale);
    }
}
