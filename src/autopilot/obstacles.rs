//! What is in the way, as rounded boxes on the ground plane.

use super::{demolition::low_cubes, prelude::*};
use std::ops::Range;

/// The cost of a contact, in metres of detour. A pickup is worth a short detour.
const SCRAPE_COST: f32 = 25.0;
const DAMAGE_COST: f32 = 150.0;
const PICKUP_COST: f32 = -3.0;

pub struct AvoidanceDisc {
    pub centre: Vec2,
    pub axis: Vec2,
    pub half: Vec2,
    pub rounding: f32,
    pub velocity: Vec2,
    pub cost: f32,
    /// The seconds from now during which it matters.
    pub lasts: Range<f32>,
}

impl AvoidanceDisc {
    fn disc(centre: Vec2, rounding: f32, velocity: Vec2, cost: f32) -> AvoidanceDisc {
        AvoidanceDisc { centre, axis: Vec2::X, half: Vec2::ZERO, rounding, velocity, cost, lasts: 0.0..f32::MAX }
    }

    /// From a point to where it will be in `seconds`.
    pub fn gap(&self, point: Vec2, seconds: f32) -> f32 {
        let offset = point - self.centre - self.velocity * seconds;
        let local = Vec2::new(offset.dot(self.axis), offset.perp_dot(self.axis)).abs();
        (local - self.half).max(Vec2::ZERO).length() - self.rounding
    }

    pub fn reach(&self) -> f32 {
        self.half.length() + self.rounding
    }

    pub fn is_fixed(&self) -> bool {
        self.velocity == Vec2::ZERO && self.lasts.end == f32::MAX && self.cost > 0.0
    }
}

/// All but `target`, sorted by id so that query order cannot matter.
pub fn in_sight(sim: &Sim, target: Option<Id>) -> Vec<AvoidanceDisc> {
    let (tug, mut found) = (sim.tug().at, Vec::new());
    let in_sight = |_, at| flat(at).distance(tug) < sim.fog();
    sim.for_each_where(in_sight, |entity| {
        let cubes = low_cubes(sim, entity).map(Some).chain(entity.cubes.is_empty().then_some(None));
        let bodies = cubes.filter(|_| Some(entity.id) != target).filter_map(|cube| body_of(sim, entity, cube));
        found.extend(bodies.map(|it| (entity.id, it)));
        let aiming = entity.aiming.filter(|_| entity.motion.is_some());
        if let Some((aim, weapon)) = aiming.zip(entity.weapon) {
            let at = flat(entity.pose.transform_point(weapon.muzzle) + aim);
            let marked = AvoidanceDisc::disc(at, 3.0, Vec2::ZERO, SCRAPE_COST);
            found.push((entity.id, AvoidanceDisc { lasts: 0.3..1.2, ..marked }));
        }
    });
    found.sort_by_key(|(id, _)| *id);
    found.into_iter().map(|(_, obstacle)| obstacle).chain(leviathan_obstacles(sim)).collect()
}

/// Of one cube of a tower, or else of the whole entity.
fn body_of(sim: &Sim, entity: &EntityView, cube: Option<&StackedCube>) -> Option<AvoidanceDisc> {
    let (prefab, at) = (entity.prefab, entity.pose.at);
    let velocity = entity.velocity();
    if let Some(charge) = &prefab.charge {
        let (radius, cost) =
            if charge.heavy { (charge.radius * 0.8, DAMAGE_COST) } else { (charge.radius + 1.0, SCRAPE_COST) };
        return Some(AvoidanceDisc::disc(flat(at), radius, flat(velocity), cost));
    }
    entity.reach?;
    if prefab.building.as_ref().is_some_and(Building::is_flown_over) {
        return None;
    }
    let (collider, pose, scale): (_, Pose, _) = match cube {
        Some(base) => (sim.catalog()[base.prefab].collider.as_ref()?, entity.pose.then(&base.pose), base.scale),
        None => (prefab.collider.as_ref()?, entity.pose, entity.scale),
    };
    let (centre, half) = (pose.transform_point(collider.at * scale), collider.extent() * scale * 0.5);
    if centre.y + half.y <= 0.5 || centre.y - half.y >= sim.tuning().tug.reach_up {
        return None;
    }
    let cost = match (&prefab.pickup, &prefab.hazard) {
        (Some(pickup), _) => PICKUP_COST - pickup.hull.min(sim.tuning().tug.hull - sim.tug().hull),
        (_, Some(_)) => DAMAGE_COST,
        _ if entity.loose => SCRAPE_COST / 4.0,
        _ => SCRAPE_COST,
    };
    let is_round = collider.shape == ColliderShape::Ball || entity.loose;
    let disc = AvoidanceDisc::disc(flat(centre), half.x, flat(velocity), cost);
    Some(if is_round {
        disc
    } else {
        AvoidanceDisc { axis: flat(pose.forward()), half: flat(half), rounding: 0.0, ..disc }
    })
}

/// The leviathan's breach point, and its segments that are at the tug's height or about to be.
fn leviathan_obstacles(sim: &Sim) -> Vec<AvoidanceDisc> {
    let serpent = sim.scenario().serpent(sim.catalog());
    let Some((leviathan, serpent)) = sim.leviathan().zip(serpent) else { return Vec::new() };
    let danger =
        |at, radius, lasts| AvoidanceDisc { lasts, ..AvoidanceDisc::disc(at, radius, Vec2::ZERO, DAMAGE_COST * 2.0) };
    let hover = sim.tuning().tug.hover;
    let in_plane = leviathan.spine.iter().filter(|point| (point.y - hover).abs() < serpent.bite_radius);
    let mut found = Vec::from_iter(in_plane.map(|point| danger(flat(*point), serpent.bite_radius * 0.7, 0.0..3.0)));
    if let Some((target, breaches)) = leviathan.breach() {
        found.push(danger(target, serpent.bite_radius + 4.0, seconds(breaches.since(sim.now())) - 0.5..4.0));
    }
    let (head, velocity) = (leviathan.spine[0], (leviathan.spine[0] - leviathan.before[0]) / TICK_SECONDS);
    if head.y > hover && velocity.y < 0.0 {
        let falls_in = ((head.y - hover) / -velocity.y).min(0.8);
        found.push(danger(flat(head + velocity * falls_in), serpent.bite_radius + 3.0, 0.0..3.0));
    }
    found
}
