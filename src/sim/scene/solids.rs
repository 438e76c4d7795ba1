//! Questions about space: what is near a point, and what a line hits first.

use super::{Collidable, Id, Kind, Moving, Scene, Tower};
use crate::content::{Catalog, ColliderShape, Prefab};
use crate::math::{Pose, Solid, flat};
use glam::{Vec2, Vec3};
use hecs::Entity;

/// A collidable thing.
pub struct Obstacle<'a> {
    pub id: Id,
    pub prefab: &'a Prefab,
    pub pose: Pose,
    pub tower: Option<&'a Tower>,
    kind: &'a Kind,
    catalog: &'a Catalog,
}

impl Obstacle<'_> {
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
}

#[derive(Clone, Copy, Debug)]
pub struct Hit {
    pub id: Id,
    /// The share of the way along the line.
    pub share: f32,
}

pub fn for_each_solid(
    catalog: &Catalog,
    kind: &Kind,
    pose: &Pose,
    tower: Option<&Tower>,
    mut visit: impl FnMut(Solid),
) {
    let mut visit_collider = |prefab: &Prefab, pose: &Pose, scale: Vec3| {
        let Some(collider) = &prefab.collider else { return };
        let (at, half) = (pose.outward(collider.at * scale), collider.size * scale * 0.5);
        visit(match collider.shape {
            ColliderShape::Box => Solid::Box { pose: Pose { at, turn: pose.turn }, half },
            ColliderShape::Ball => Solid::Ball { centre: at, radius: half.x },
        });
    };
    match tower {
        None => visit_collider(&catalog[kind.prefab], pose, kind.scale),
        Some(tower) => {
            tower
                .cubes
                .iter()
                .for_each(|cube| visit_collider(&catalog[cube.prefab], &pose.then(&cube.pose), cube.scale));
        }
    }
}

type Solidity<'a> = (&'a Id, &'a Kind, &'a Pose, &'a Collidable, Option<&'a Tower>);

impl<'a> Obstacle<'a> {
    fn new(catalog: &'a Catalog, (id, kind, pose, _, tower): Solidity<'a>) -> Obstacle<'a> {
        Obstacle { id: *id, prefab: &catalog[kind.prefab], pose: *pose, tower, kind, catalog }
    }

    /// Makes this the first hit, if it `blocks` and a ball of `padding` radius touches it sooner.
    fn sweep(&self, [from, to]: [Vec3; 2], padding: f32, blocks: impl Fn(&Obstacle) -> bool, first: &mut Option<Hit>) {
        if !blocks(self) {
            return;
        }
        self.for_each_solid(|solid| {
            let Some(share) = solid.sweep(from, to, padding) else { return };
            if first.is_none_or(|first| (share, self.id) < (first.share, first.id)) {
                *first = Some(Hit { id: self.id, share });
            }
        });
    }
}

impl Scene {
    /// Visits, in no set order, each collidable thing that may reach within `radius` of `centre` over the ground.
    pub fn for_each_near(&self, catalog: &Catalog, centre: Vec2, radius: f32, mut visit: impl FnMut(&Obstacle)) {
        self.grid.near(centre, radius).for_each(|entity| self.visit_obstacle(catalog, entity, &mut visit));
        for columns @ (_, _, pose, collidable, _) in self.world.query::<Solidity>().with::<&Moving>().iter() {
            if flat(pose.at).distance_squared(centre) <= (radius + collidable.reach).powi(2) {
                visit(&Obstacle::new(catalog, columns));
            }
        }
    }

    fn visit_obstacle(&self, catalog: &Catalog, entity: Entity, visit: impl FnOnce(&Obstacle)) {
        if let Ok(columns) = self.world.query_one::<Solidity>(entity).get() {
            visit(&Obstacle::new(catalog, columns));
        }
    }

    /// What `find` makes of each thing near, sorted by id.
    pub fn gather_near<T>(
        &self,
        catalog: &Catalog,
        centre: Vec2,
        radius: f32,
        mut find: impl FnMut(&Obstacle) -> Option<T>,
    ) -> Vec<(Id, T)> {
        let mut found = Vec::new();
        self.for_each_near(catalog, centre, radius, |obstacle| {
            found.extend(find(obstacle).map(|it| (obstacle.id, it)))
        });
        found.sort_unstable_by_key(|(id, _)| *id);
        found
    }

    /// The first thing that `blocks`, and that a ball of `padding` radius touches on its way.
    pub fn sweep(
        &self,
        catalog: &Catalog,
        line: [Vec3; 2],
        padding: f32,
        blocks: impl Fn(&Obstacle) -> bool,
    ) -> Option<Hit> {
        let (mut first, [from, to]) = (None, line.map(flat));
        self.for_each_near(catalog, from.midpoint(to), (to - from).length() * 0.5 + padding * 2.0, |it| {
            it.sweep(line, padding, &blocks, &mut first)
        });
        first
    }

    /// As `sweep`, among the things that stand still.
    pub fn sweep_still(
        &self,
        catalog: &Catalog,
        line: [Vec3; 2],
        padding: f32,
        blocks: impl Fn(&Obstacle) -> bool,
    ) -> Option<Hit> {
        let mut first = None;
        for entity in self.grid.along(line.map(flat), padding * 2.0) {
            self.visit_obstacle(catalog, entity, |it| it.sweep(line, padding, &blocks, &mut first));
        }
        first
    }
}
