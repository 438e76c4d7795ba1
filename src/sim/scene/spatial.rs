//! Spatial queries: what is near a point, and what a line hits first.

use super::obstacle::{Obstacle, ObstacleColumns, SweepHit};
use super::store::{INDEX_SLACK_METRES, Scene};
use crate::sim::types::*;

impl Scene {
    /// The entities that may reach within `radius` of `centre` over the ground. Of those that move, only collidable ones.
    pub fn near(&self, centre: Vec2, radius: f32) -> impl Iterator<Item = Entity> {
        self.static_grid.near(centre, radius).chain(self.moving_grid.near(centre, radius + INDEX_SLACK_METRES))
    }

    /// Visits, in no set order, each collidable entity that may reach within `radius` of `centre` over the ground.
    pub fn for_each_near(&self, catalog: &Catalog, centre: Vec2, radius: f32, mut visit: impl FnMut(&Obstacle)) {
        self.static_grid.near(centre, radius).for_each(|entity| self.visit_obstacle(catalog, entity, &mut visit));
        self.for_each_moving_near(catalog, centre, radius, visit);
    }

    /// As `for_each_near`, among the entities that move.
    pub fn for_each_moving_near(&self, catalog: &Catalog, centre: Vec2, radius: f32, mut visit: impl FnMut(&Obstacle)) {
        for entity in self.moving_grid.near(centre, radius + INDEX_SLACK_METRES) {
            if let Ok(columns @ (_, _, pose, collidable, ..)) = self.world.query_one::<ObstacleColumns>(entity).get()
                && flat(pose.at).distance_squared(centre) <= (radius + collidable.reach).powi(2)
            {
                visit(&Obstacle::new(catalog, columns));
            }
        }
    }

    fn visit_obstacle(&self, catalog: &Catalog, entity: Entity, visit: impl FnOnce(&Obstacle)) {
        if let Ok(columns) = self.world.query_one::<ObstacleColumns>(entity).get() {
            visit(&Obstacle::new(catalog, columns));
        }
    }

    /// What `find` makes of each entity near, sorted by id.
    pub fn gather_near<T>(
        &self,
        catalog: &Catalog,
        centre: Vec2,
        radius: f32,
        mut find: impl FnMut(&Obstacle) -> Option<T>,
    ) -> Vec<(Id, T)> {
        let mut found = Vec::new();
        self.for_each_near(catalog, centre, radius, |it| found.extend(find(it).map(|value| (it.id, value))));
        found.sort_unstable_by_key(|(id, _)| *id);
        found
    }

    /// The first entity that `blocks`, and that a ball of `padding` radius touches on its way.
    pub fn sweep(
        &self,
        catalog: &Catalog,
        line: [Vec3; 2],
        padding: f32,
        blocks: impl Fn(&Obstacle) -> bool,
    ) -> Option<SweepHit> {
        let (mut first, [from, to]) = (None, line.map(flat));
        self.for_each_near(catalog, from.midpoint(to), (to - from).length() * 0.5 + padding * 2.0, |it| {
            if blocks(it) {
                it.sweep(line, padding, &mut first);
            }
        });
        first
    }

    /// As `sweep`, among the entities that stand still.
    pub fn sweep_still(
        &self,
        catalog: &Catalog,
        line: [Vec3; 2],
        padding: f32,
        blocks: impl Fn(&Obstacle) -> bool,
    ) -> Option<SweepHit> {
        let mut first = None;
        for entity in self.static_grid.along(line.map(flat), padding * 2.0) {
            self.visit_obstacle(catalog, entity, |it| {
                if blocks(it) {
                    it.sweep(line, padding, &mut first);
                }
            });
        }
        first
    }
}
