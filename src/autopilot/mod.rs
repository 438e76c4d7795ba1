//! Plays through the same commands as a player, from what a player could see and hear.
#![deny(clippy::disallowed_methods)]

mod campaign;
mod errands;
mod field;
mod obstacles;
mod steering;
mod timeline;
mod torch;

#[cfg(test)]
mod setbacks;
#[cfg(test)]
mod tests;

pub use timeline::Timeline;

use crate::math::{TICKS_PER_SECOND, Tick, Ticks, seconds};
use crate::sim::{Command, Controls, Event, Id, Sim};
use campaign::Campaign;
use errands::{Errand, Memory};
use field::Field;
use glam::Vec2;
use timeline::Activity;

/// It changes its hands this often, about as quickly as a player can.
const REACTION_TICKS: Ticks = 4;

/// It works out a new path this often.
const PLAN_TICKS: Ticks = 16;

/// It pans at full speed until it is this near.
const PAN_EASES_METRES: f32 = 20.0;

#[derive(Default)]
pub struct Autopilot {
    memory: Memory,
    campaign: Campaign,
    field: Option<Field>,
    thrust: Vec2,
    /// Where it last made headway, and when.
    anchor: (Vec2, Tick),
    boxed_in_until: Tick,
    timeline: Timeline,
    /// What it is doing towards a beacon, if anything.
    activity: Option<Activity>,
}

impl Autopilot {
    /// Call it before each full step.
    pub fn decide(&mut self, sim: &Sim) -> Vec<Command> {
        self.memory.observe(sim);
        let commands = if sim.now().is_every(REACTION_TICKS, 0) { self.react(sim) } else { Vec::new() };
        if let Some(activity) = self.activity {
            self.record(sim, activity, &commands);
        }
        commands
    }

    /// It is empty outside the campaign.
    pub fn timeline(&self) -> &Timeline {
        &self.timeline
    }

    fn react(&mut self, sim: &Sim) -> Vec<Command> {
        let chosen = self.campaign.choose(sim, &mut self.memory);
        self.activity = chosen.as_ref().map(|(_, activity)| *activity);
        let (tug, stick) = (sim.tug(), |thrust| Command::Pilot(Controls { thrust, ..Controls::default() }));
        let view = |wanted: bool| (tug.build_view != wanted).then_some(Command::BuildView(wanted));
        let (goal, rams, torches) = match chosen.map_or_else(|| errands::choose(sim, &mut self.memory), |it| it.0) {
            Errand::Give(commands) => return [stick(Vec2::ZERO)].into_iter().chain(commands).collect(),
            Errand::Hold => return vec![stick(Vec2::ZERO)],
            Errand::Pan(goal) => {
                let thrust = ((goal - tug.at) / PAN_EASES_METRES).clamp_length_max(1.0);
                return view(true).into_iter().chain([stick(thrust)]).collect();
            }
            Errand::Go(goal) => (goal, None, None),
            Errand::Ram(id, at) => (at, Some(id), None),
            Errand::Torch { at, from } => (from, None, Some(at)),
        };
        view(false).into_iter().chain([Command::Pilot(self.fly(sim, goal, rams, torches))]).collect()
    }

    fn fly(&mut self, sim: &Sim, goal: Vec2, rams: Option<Id>, torches: Option<Vec2>) -> Controls {
        let obstacles = obstacles::in_sight(sim, rams);
        self.field.take_if(|field| sim.now().is_every(PLAN_TICKS, 0) || !field.is_for(sim, goal));
        let is_boxed_in = self.is_boxed_in(sim, goal);
        let field = self.field.get_or_insert_with(|| Field::towards(sim, goal, &obstacles, is_boxed_in));
        let course = steering::steer(sim, field, &obstacles, self.thrust, rams.map(|_| goal));
        self.thrust = course.thrust;
        let aim = torch::aim(sim, torches);
        Controls {
            thrust: course.thrust,
            aim: aim.unwrap_or_default(),
            boost: course.boost,
            torch: aim.is_some(),
            tether: false,
        }
    }

    /// It has lately failed to get anywhere.
    fn is_boxed_in(&mut self, sim: &Sim, goal: Vec2) -> bool {
        const STUCK_METRES: f32 = 12.0;
        const STUCK_TICKS: Ticks = 4 * TICKS_PER_SECOND;
        let (tug, now, (anchor, since)) = (sim.tug().at, sim.now(), self.anchor);
        if tug.distance(anchor) > STUCK_METRES || tug.distance(goal) < STUCK_METRES {
            self.anchor = (tug, now);
        } else if now.since(since) > STUCK_TICKS {
            self.boxed_in_until = now + STUCK_TICKS * 3;
        }
        now < self.boxed_in_until
    }

    fn record(&mut self, sim: &Sim, activity: Activity, commands: &[Command]) {
        let sector = sim.lit_at().len();
        for event in sim.events().iter().filter(|it| matches!(it, Event::Beacon(_) | Event::Refused(_))) {
            let (reserve, lost) =
                (sim.beacon().map_or(0.0, |it| it.reserve), self.timeline.stint(sector).buildings_lost);
            tracing::debug!(
                "{:.0} s: {event:?}; hull {:.0}, reserve {reserve:.2}, {lost} buildings lost",
                seconds(sim.now().0),
                sim.tug().hull
            );
        }
        self.timeline.note(sector, activity);
        let stint = self.timeline.stint(sector);
        let has = |wanted: fn(&Command) -> bool| u32::from(commands.iter().any(wanted));
        stint.edits +=
            has(|it| matches!(it, Command::Place(..) | Command::Revise(..) | Command::Demolish(_) | Command::Mark(..)));
        stint.jumps += has(|it| matches!(it, Command::Jump(_)));
        stint.sieges = self.campaign.sieges().max(stint.sieges);
        stint.wrecks += u32::from(sim.tug().wrecked == Some(sim.now()));
        stint.buildings_lost += sim.events().iter().filter(|it| **it == Event::BuildingLost).count() as u32;
    }
}
