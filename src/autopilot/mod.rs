//! Plays through the same commands as a player, from what a player could see and hear.
#![deny(clippy::disallowed_methods)]

mod errands;
mod field;
mod obstacles;
mod steering;

#[cfg(test)]
mod tests;

use crate::math::{Ticks, flat};
use crate::sim::{Command, Controls, Sim};
use errands::{Errand, Memory};
use field::Field;
use glam::Vec2;

/// It changes its hands this often, about as quickly as a player can.
const REACTION_TICKS: Ticks = 4;

/// It works out a new path this often.
const PLAN_TICKS: Ticks = 16;

#[derive(Default)]
pub struct Autopilot {
    memory: Memory,
    field: Option<Field>,
    thrust: Vec2,
}

impl Autopilot {
    /// Call it before each full step.
    pub fn decide(&mut self, sim: &Sim) -> Vec<Command> {
        self.memory.observe(sim);
        if !sim.now().is_every(REACTION_TICKS, 0) {
            return Vec::new();
        }
        let (goal, rams, torches) = match errands::choose(sim, &mut self.memory) {
            Errand::Give(commands) => return commands,
            Errand::Go(goal) => (goal, None, None),
            Errand::Ram(id, at) => (at, Some(id), None),
            Errand::Torch { at, from } => (from, None, Some(at)),
        };
        let obstacles = obstacles::in_sight(sim, rams);
        self.field.take_if(|field| sim.now().is_every(PLAN_TICKS, 0) || !field.is_for(sim, goal));
        let field = self.field.get_or_insert_with(|| Field::towards(sim, goal, &obstacles));
        let course = steering::steer(sim, field, &obstacles, self.thrust, rams.map(|_| goal));
        self.thrust = course.thrust;

        let tug = sim.tug();
        let in_range = |at: &Vec2| at.distance(tug.at) < sim.tuning().torch.range;
        let target = nearest_threat(sim).filter(in_range).or(torches.filter(in_range));
        let aim = target.map_or(Vec2::ZERO, |at| at - tug.at);
        vec![Command::Pilot(Controls {
            thrust: course.thrust,
            aim,
            boost: course.boost,
            torch: target.is_some(),
            tether: false,
        })]
    }
}

/// The nearest thing worth burning out of the air, unless it is so near that its blast would do the harm anyway.
fn nearest_threat(sim: &Sim) -> Option<Vec2> {
    let (tug, mut nearest) = (sim.tug().at, None);
    sim.for_each_moving(|thing| {
        let at = flat(thing.pose.at);
        let safe = thing.prefab.charge.as_ref().is_none_or(|charge| at.distance(tug) > charge.radius);
        if thing.prefab.mover.is_some() && thing.prefab.health.is_some() && safe {
            let rank = (at.distance(tug) as u32, thing.id);
            nearest = nearest.filter(|(best, _)| *best < rank).or(Some((rank, at)));
        }
    });
    nearest.map(|(_, at)| at)
}
