//! The collision shapes of one entity.

use crate::sim::structure::solid_of;
use crate::sim::types::*;

/// A collidable entity.
pub struct Obstacle<'a> {
    pub id: Id,
    pub prefab: &'a Prefab,
    pub pose: Pose,
    pub tower: Option<&'a Tower>,
    /// Of a tower or a section.
    pub cubes: &'a [StackedCube],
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

pub type ObstacleColumns<'a> =
    (&'a Id, &'a PrefabRef, &'a Pose, &'a Collidable, Option<&'a Tower>, Option<&'a Section>);

impl<'a> Obstacle<'a> {
    pub fn new(catalog: &'a Catalog, (id, kind, pose, _, tower, section): ObstacleColumns<'a>) -> Obstacle<'a> {
        Obstacle {
            id: *id,
            prefab: &catalog[kind.prefab],
            pose: *pose,
            tower,
            cubes: cubes_of(tower, section),
            kind,
            catalog,
        }
    }

    pub fn for_each_solid(&self, visit: impl FnMut(Solid)) {
        for_each_solid(self.catalog, self.kind, &self.pose, self.cubes, visit);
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

/// None for an entity that is neither.
pub fn cubes_of<'a>(tower: Option<&'a Tower>, section: Option<&'a Section>) -> &'a [StackedCube] {
    tower.map(|it| &it.cubes[..]).or(section.map(|it| &it.cubes[..])).unwrap_or_default()
}

pub fn for_each_solid(
    catalog: &Catalog,
    kind: &PrefabRef,
    pose: &Pose,
    cubes: &[StackedCube],
    visit: impl FnMut(Solid),
) {
    if cubes.is_empty() {
        solid_of(&catalog[kind.prefab], pose, kind.scale).into_iter().for_each(visit);
    } else {
        cubes.iter().filter_map(|cube| cube.solid(catalog, pose)).for_each(visit);
    }
}
