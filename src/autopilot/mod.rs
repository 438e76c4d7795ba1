//! Plays through the same commands as a player, from what a player could see and hear.
#![deny(clippy::disallowed_methods)]

mod campaign;
mod demolition;
mod distance_field;
mod limits;
mod maneuver;
mod objectives;
mod obstacles;
mod prelude;
mod steering;
mod style;
mod timeline;
mod torch;

#[cfg(test)]
mod tests;

use crate::math::{Rng, TICKS_PER_SECOND, Tick, Ticks, direction, seconds};
use crate::sim::{BeaconStage, BuildingInfo, Command, Controls, Event, Id, Sim};
use campaign::CampaignPilot;
use distance_field::DistanceField;
use glam::Vec2;
use maneuver::Maneuver;
use objectives::ObjectiveState;
use serde::{Deserialize, Serialize};
use steering::Course;
pub use style::Style;
use timeline::{Activity, Timeline};

/// It works out a new path this often.
const PLAN_TICKS: Ticks = 16;

/// How often it counts its working machines, for the report.
const SAMPLE_TICKS: Ticks = 20 * TICKS_PER_SECOND;
/// It pans at full speed until it is this near.
const PAN_EASES_METRES: f32 = 20.0;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Autopilot {
    pub style: Style,
    objective: ObjectiveState,
    campaign: CampaignPilot,
    field: Option<DistanceField>,
    thrust: Vec2,
    /// Where and when it last made progress.
    last_progress: (Vec2, Tick),
    stuck_until: Tick,
    timeline: Timeline,
    /// What it is doing towards a beacon, if anything.
    activity: Option<Activity>,
    /// Buildings lost in the last step, until the timeline has them.
    buildings_lost: u16,
}

impl Autopilot {
    pub fn new(style: Style) -> Autopilot {
        Autopilot { style, ..Autopilot::default() }
    }

    /// With the same memory.
    pub fn in_style(self, style: Style) -> Autopilot {
        Autopilot { style, ..self }
    }

    /// Call it before each full step.
    pub fn decide(&mut self, sim: &Sim) -> Vec<Command> {
        self.observe(sim);
        let commands = if sim.now().is_every(self.style.reaction_ticks(), 0) { self.react(sim) } else { Vec::new() };
        if let Some(activity) = self.activity {
            self.record(sim, activity, &commands);
        }
        self.buildings_lost = 0;
        commands
    }

    /// How it has spent its time in a campaign, for `--report`.
    pub fn report(&self) -> serde_json::Value {
        self.timeline.report()
    }

    /// Its memory, to store beside a save of `sim`.
    pub fn save(&self, sim: &Sim) -> Vec<u8> {
        // A loaded world has no events, so those of the last step are read now.
        let mut copy = self.clone();
        copy.observe(sim);
        // Serialising plain data into memory cannot fail.
        postcard::to_stdvec(&(fingerprint(sim), copy)).unwrap_or_default()
    }

    /// Safe on any bytes. `None` if they are damaged, or from another version or other content.
    pub fn load(sim: &Sim, bytes: &[u8]) -> Option<Autopilot> {
        let (saved_with, it): (u64, Autopilot) = postcard::from_bytes(bytes).ok()?;
        let fits = saved_with == fingerprint(sim) && it.field.as_ref().is_none_or(DistanceField::is_valid);
        (fits && it.objective.is_valid() && it.campaign.is_valid(sim) && it.timeline.is_valid()).then_some(it)
    }

    /// Reads the last step's events.
    fn observe(&mut self, sim: &Sim) {
        self.objective.observe(sim);
        self.campaign.observe(sim);
        let lost = sim.events().iter().filter(|it| **it == Event::BuildingLost);
        self.buildings_lost = lost.fold(self.buildings_lost, |count, _| count.saturating_add(1));
    }

    fn react(&mut self, sim: &Sim) -> Vec<Command> {
        let chosen = self.campaign.choose(sim, self.style, &mut self.objective);
        self.activity = chosen.as_ref().map(|(_, activity)| *activity);
        if self.style == Style::Passive && sim.is_besieged() {
            return Vec::new();
        }
        let (tug, stick) = (sim.tug(), |thrust| Command::Pilot(Id::TUG, Controls { thrust, ..Controls::default() }));
        let view = |wanted: bool| (tug.build_view != wanted).then_some(Command::BuildView(wanted));
        let maneuver = chosen.map_or_else(|| objectives::choose(sim, &mut self.objective), |it| it.0);
        let (goal, rams, torches) = match maneuver {
            Maneuver::Send(commands) => return [stick(Vec2::ZERO)].into_iter().chain(commands).collect(),
            Maneuver::Idle => return vec![stick(Vec2::ZERO)],
            Maneuver::Pan(goal) => {
                let thrust = ((goal - tug.at) / PAN_EASES_METRES).clamp_length_max(1.0);
                return view(true).into_iter().chain([stick(thrust)]).collect();
            }
            Maneuver::Tether { goal, aim, holds } => {
                let (flight, aim) = (self.fly(sim, goal, None, None), self.waver(sim, aim - tug.at));
                let controls = Controls { aim, torch: false, tether: holds, ..flight };
                return view(false).into_iter().chain([Command::Pilot(Id::TUG, controls)]).collect();
            }
            Maneuver::FlyTo(goal) => (goal, None, None),
            Maneuver::Ram(id, at) => (demolition::where_to_ram(sim, id, at), Some(id), None),
            Maneuver::Torch(at, from) => (from, None, Some(at)),
        };
        view(false).into_iter().chain([Command::Pilot(Id::TUG, self.fly(sim, goal, rams, torches))]).collect()
    }

    fn fly(&mut self, sim: &Sim, goal: Vec2, rams: Option<Id>, torches: Option<Vec2>) -> Controls {
        let obstacles = obstacles::in_sight(sim, rams);
        self.field.take_if(|field| sim.now().0 % PLAN_TICKS < self.style.reaction_ticks() || !field.is_for(sim, goal));
        let is_stuck = self.is_stuck(sim, goal);
        let field = self.field.get_or_insert_with(|| DistanceField::towards(sim, goal, &obstacles, is_stuck));
        let Course { thrust, boost } = (self.style == Style::Straight)
            .then(|| steering::straight_through_span(sim, self.thrust))
            .flatten()
            .unwrap_or_else(|| steering::steer(sim, field, &obstacles, self.thrust, rams.map(|_| goal)));
        self.thrust = thrust;
        let aim = torch::aim(sim, torches).map(|aim| self.waver(sim, aim));
        Controls { thrust, aim: aim.unwrap_or_default(), boost, torch: aim.is_some(), tether: false }
    }

    /// An aim, as its style would manage it.
    fn waver(&self, sim: &Sim, aim: Vec2) -> Vec2 {
        let error = (Rng::new(sim.seed(), sim.now().0.into(), 0).unit() * 2.0 - 1.0) * self.style.aim_error();
        aim.rotate(direction(error))
    }

    /// It has stayed in one place for some seconds, recently.
    fn is_stuck(&mut self, sim: &Sim, goal: Vec2) -> bool {
        const STUCK_METRES: f32 = 12.0;
        const STUCK_TICKS: Ticks = 4 * TICKS_PER_SECOND;
        let (tug, now, (last_at, since)) = (sim.tug().at, sim.now(), self.last_progress);
        if tug.distance(last_at) > STUCK_METRES || tug.distance(goal) < STUCK_METRES {
            self.last_progress = (tug, now);
        } else if now.since(since) > STUCK_TICKS {
            self.stuck_until = now + STUCK_TICKS * 3;
        }
        now < self.stuck_until
    }

    fn record(&mut self, sim: &Sim, activity: Activity, commands: &[Command]) {
        let sector = sim.lit_at().len();
        self.timeline.note(sector, activity);
        let stats = self.timeline.sector_stats(sector);
        if sim.now().is_every(SAMPLE_TICKS, 0) {
            let has_recipe = |it: &BuildingInfo| {
                let prefab = &sim.catalog()[it.prefab];
                it.level > 0 && prefab.is_players() && prefab.building.as_ref().is_some_and(|it| it.recipe.is_some())
            };
            for building in sim.factory().buildings().filter(has_recipe) {
                stats.machines_working =
                    stats.machines_working.saturating_add(sim.factory().is_active(building.id).into());
                stats.machines_seen = stats.machines_seen.saturating_add(1);
            }
        }
        for event in sim.events().iter().filter(|it| matches!(it, Event::Beacon(_) | Event::Refused(_))) {
            let (reserve, lost) = (sim.beacon().map_or(0.0, |it| it.reserve), stats.buildings_lost);
            let (now, hull) = (seconds(sim.now().0), sim.tug().hull);
            tracing::debug!("{now:.0} s: {event:?}; hull {hull:.0}, reserve {reserve:.2}, {lost} buildings lost");
        }
        let has = |wanted: fn(&Command) -> bool| u32::from(commands.iter().any(wanted));
        stats.edits +=
            has(|it| matches!(it, Command::Place(..) | Command::Revise(..) | Command::Demolish(_) | Command::Mark(..)));
        stats.jumps += has(|it| matches!(it, Command::Jump(_)));
        if has(|it| *it == Command::UseBeacon) > 0 && sim.beacon().is_some_and(|it| it.stage == BeaconStage::Dark) {
            stats.feedings += 1;
        }
        stats.sieges = self.campaign.sieges().max(stats.sieges);
        stats.wrecks += u32::from(sim.tug().wrecked == Some(sim.now()));
        stats.buildings_lost += u32::from(self.buildings_lost);
    }
}

/// Saved memory is unversioned and holds catalog indices, so it needs the same game and the same ids.
fn fingerprint(sim: &Sim) -> u64 {
    let catalog = sim.catalog();
    let ids = catalog.prefabs.iter().map(|it| &*it.id).chain(catalog.resources.iter().map(|it| &*it.id));
    let ids = ids.chain(catalog.upgrades.iter().map(|it| &*it.id)).chain([env!("CARGO_PKG_VERSION")]);
    xxhash_rust::xxh3::xxh3_64(Vec::from_iter(ids).join("\n").as_bytes())
}
