//! The path length to a goal from each cell of the ground in sight.

use super::{obstacles::AvoidanceDisc, prelude::*};
use std::cmp::Reverse;

const CELL_METRES: f32 = 4.0;

/// Costs are whole tenths of a cell.
const STRAIGHT: u32 = 10;
const DIAGONAL: u32 = 14;

/// How many times longer a cell counts when it is inside an obstacle, and when it is close by one.
const BLOCKED: u32 = 14;
const TIGHT: u32 = 2;
const WALLED: u32 = 150;

#[derive(Clone, Serialize, Deserialize)]
pub struct DistanceField {
    origin: Origin,
    goal: Vec2,
    corner: Vec2,
    size: IVec2,
    costs: Vec<u32>,
}

impl DistanceField {
    /// A tug that `is_stuck` goes round a wall however far that is.
    pub fn towards(sim: &Sim, goal: Vec2, obstacles: &[AvoidanceDisc], is_stuck: bool) -> DistanceField {
        const MARGIN_METRES: f32 = 64.0;
        let ([low, high], tug) = (sim.limits(), sim.tug().at);
        let near_goal = (tug + (goal - tug).clamp_length_max(sim.fog())).clamp(low, high);
        let corner = Vec2::new((tug.x.min(near_goal.x) - MARGIN_METRES).max(low.x), low.y);
        let far_corner = Vec2::new((tug.x.max(near_goal.x) + MARGIN_METRES).min(high.x), high.y);
        let size = ((far_corner - corner) / CELL_METRES).as_ivec2().max(IVec2::ONE) + 1;
        let costs = vec![u32::MAX; (size.x * size.y) as usize];
        let mut field = DistanceField { origin: sim.origin(), goal, corner, size, costs };
        let weights =
            field.cell_weights(obstacles, sim.tuning().tug.hull_radius + 1.0, if is_stuck { WALLED } else { BLOCKED });
        field.flood(field.cell_at(near_goal), field.cell_at(tug), &weights);
        field
    }

    pub fn is_valid(&self) -> bool {
        self.size.min_element() >= 2 && self.size.as_i64vec2().element_product() == self.costs.len() as i64
    }

    pub fn is_for(&self, sim: &Sim, goal: Vec2) -> bool {
        self.origin == sim.origin() && self.goal.distance(goal) < CELL_METRES * 3.0
    }

    fn cell_at(&self, point: Vec2) -> IVec2 {
        ((point - self.corner) / CELL_METRES).round().as_ivec2().clamp(IVec2::ZERO, self.size - 1)
    }

    fn index(&self, cell: IVec2) -> usize {
        (cell.x * self.size.y + cell.y) as usize
    }

    fn cell_weights(&self, obstacles: &[AvoidanceDisc], clearance: f32, blocked: u32) -> Vec<u32> {
        let mut weights = vec![1; self.costs.len()];
        for obstacle in obstacles.iter().filter(|obstacle| obstacle.is_fixed()) {
            let reach = obstacle.reach() + clearance * 2.0;
            let (low, high) = (self.cell_at(obstacle.centre - reach), self.cell_at(obstacle.centre + reach));
            for cell in (low.x..=high.x).flat_map(|x| (low.y..=high.y).map(move |z| IVec2::new(x, z))) {
                let gap = obstacle.gap(self.corner + cell.as_vec2() * CELL_METRES, 0.0);
                let weight = match gap {
                    _ if gap < clearance => blocked,
                    _ if gap < clearance * 2.0 => TIGHT,
                    _ => continue,
                };
                weights[self.index(cell)] = weight.max(weights[self.index(cell)]);
            }
        }
        weights
    }

    /// Dijkstra's algorithm. It stops well past the tug, and gives all further cells one high cost.
    fn flood(&mut self, goal: IVec2, tug: IVec2, weights: &[u32]) {
        const BEYOND_TUG: u32 = 16 * STRAIGHT;
        let tug = self.index(tug);
        let mut open = BinaryHeap::from([Reverse((0, goal.x, goal.y))]);
        let start = self.index(goal);
        self.costs[start] = 0;
        while let Some(Reverse((cost, x, z))) = open.pop() {
            if cost > self.costs[tug].saturating_add(BEYOND_TUG) {
                return self.costs.iter_mut().filter(|it| **it == u32::MAX).for_each(|it| *it = cost + BEYOND_TUG);
            }
            if cost > self.costs[self.index(IVec2::new(x, z))] {
                continue;
            }
            for step in [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1)].map(IVec2::from) {
                let next = IVec2::new(x, z) + step;
                if next.min_element() < 0 || next.cmpge(self.size).any() {
                    continue;
                }
                let index = self.index(next);
                let cost = cost + weights[index] * if step.x * step.y == 0 { STRAIGHT } else { DIAGONAL };
                if cost < self.costs[index] {
                    self.costs[index] = cost;
                    open.push(Reverse((cost, next.x, next.y)));
                }
            }
        }
    }

    /// Metres still to go from a point, blended between the four cells round it.
    pub fn remaining(&self, point: Vec2) -> f32 {
        let place = ((point - self.corner) / CELL_METRES).clamp(Vec2::ZERO, (self.size - 1).as_vec2());
        let cell = place.as_ivec2().min(self.size - 2);
        let (share, cost) = (place - cell.as_vec2(), |x, z| self.costs[self.index(cell + IVec2::new(x, z))] as f32);
        let [near, far] = [0, 1].map(|x| cost(x, 0) * (1.0 - share.y) + cost(x, 1) * share.y);
        (near * (1.0 - share.x) + far * share.x) * CELL_METRES / STRAIGHT as f32
    }
}
