//! Simulates each candidate thrust for a second, and takes the cheapest.

use super::{distance_field::DistanceField, obstacles::AvoidanceDisc, prelude::*};
use std::f32::consts::TAU;

const DIRECTIONS: u32 = 24;
const STEPS: u32 = 14;
const STEP_SECONDS: f32 = 1.0 / 15.0;

/// It starts a ram from this near, in metres.
const RUN_UP_METRES: f32 = 24.0;

/// It boosts to save time only with this much charge, so that some is left for a ram or a dodge.
const SPARE_CHARGE: f32 = 0.55;

#[derive(Clone, Copy)]
pub struct Course {
    pub thrust: Vec2,
    pub boost: bool,
}

pub fn steer(
    sim: &Sim,
    field: &DistanceField,
    obstacles: &[AvoidanceDisc],
    last_thrust: Vec2,
    ram: Option<Vec2>,
) -> Course {
    let (tug, tuning) = (sim.tug(), &sim.tuning().tug);
    let can_boost = tug.charge > if tug.boosting { 0.05 } else { tuning.boost_minimum + 0.05 };
    if let Some(target) = ram.filter(|target| target.distance(tug.at) < RUN_UP_METRES && can_boost) {
        // Cancelling sideways velocity makes the hit square.
        let way = (target - tug.at).normalize_or_zero();
        let thrust = (way * tuning.boost_speed - tug.velocity.reject_from_normalized(way)).normalize_or_zero();
        return Course { thrust, boost: true };
    }
    let horizon = STEPS as f32 * STEP_SECONDS;
    let near = |it: &&AvoidanceDisc| it.gap(tug.at, 0.0) < (tuning.boost_speed + it.velocity.length()) * horizon + 6.0;
    let near: Vec<&AvoidanceDisc> = obstacles.iter().filter(near).collect();
    let spare = tug.charge > if tug.boosting { SPARE_CHARGE / 2.0 } else { SPARE_CHARGE } && ram.is_none();

    let ways = (0..DIRECTIONS).map(|nth| direction(nth as f32 / DIRECTIONS as f32 * TAU));
    let courses =
        ways.flat_map(|way| [(way, false), (way * 0.5, false), (way, can_boost)]).chain([(Vec2::ZERO, false)]);
    let scored = courses.map(|(thrust, boost)| {
        let change_cost = thrust.distance(last_thrust) * 1.5;
        let waste = if boost { if spare { 4.0 } else { 24.0 } } else { 0.0 };
        (Course { thrust, boost }, course_cost(sim, &tug, field, &near, Course { thrust, boost }) + change_cost + waste)
    });
    scored.min_by(|a, b| a.1.total_cmp(&b.1)).map_or(Course { thrust: Vec2::ZERO, boost: false }, |(course, _)| course)
}

/// In a span: along the ring under boost, whichever way it was going.
pub fn straight_through_span(sim: &Sim, last_thrust: Vec2) -> Option<Course> {
    let is_in_span = sim.chunk_at(sim.tug().at.x).kind == ChunkKind::Span;
    is_in_span.then(|| Course { thrust: Vec2::X * last_thrust.x.signum(), boost: true })
}

/// In metres: the distance left to the goal, plus the cost of contacts on the way.
fn course_cost(
    sim: &Sim,
    tug: &crate::sim::Tug,
    field: &DistanceField,
    obstacles: &[&AvoidanceDisc],
    course: Course,
) -> f32 {
    let (tuning, [low, high]) = (&sim.tuning().tug, sim.limits());
    let wanted = course.thrust * if course.boost { tuning.boost_speed } else { tuning.speed };
    let clearance = tuning.hull_radius + tuning.hull_spacing * 0.7;
    let (mut at, mut velocity, mut cost) = (tug.at, tug.velocity, 0.0);
    for step in 1..=STEPS {
        let (seconds, nearness) = (step as f32 * STEP_SECONDS, 1.0 - step as f32 / (STEPS + 3) as f32);
        velocity = velocity.lerp(wanted, (tuning.response * STEP_SECONDS * 0.9).min(1.0));
        at = (at + velocity * STEP_SECONDS).clamp(low, high);
        for obstacle in obstacles.iter().filter(|obstacle| obstacle.lasts.contains(&seconds)) {
            let closeness = (clearance + 1.5 - obstacle.gap(at, seconds)).clamp(0.0, 3.0) / 1.5;
            cost += obstacle.cost * closeness * closeness * nearness * 0.2;
        }
        // Weighing every step, not just the last, lets it arrive at a goal instead of overshooting it.
        cost += field.remaining(at) * 2.0 / STEPS as f32;
    }
    cost
}
