//! Plays the campaign. Once a second it works out what the next beacon needs and picks a job; in between, it does it.

mod atlas;
mod bill;
mod book;
mod defence;
mod edits;
mod estate;
mod harvest;
mod journey;
mod outlook;
mod plan;
mod siege;
mod works;
mod wrecking;

use super::errands::{self, Errand, Memory};
use super::timeline::Activity;
use crate::content::ResourceId;
use crate::math::{TICKS_PER_SECOND, Tick, Ticks};
use crate::sim::{ChunkIndex, Command, Id, Sim, Stage, Tile};
use atlas::Atlas;
use edits::Edit;
use glam::Vec2;
use journey::{Journey, distance};

const PLAN_TICKS: Ticks = TICKS_PER_SECOND;
const LOOK_TICKS: Ticks = TICKS_PER_SECOND / 3;

/// A brisk player's time for one thing in build view or on the map.
const CLICK_TICKS: Ticks = TICKS_PER_SECOND * 3 / 2;

/// It edits only this near the tug, which is in the middle of the screen.
const EDIT_METRES: f32 = 56.0;

/// It goes to mend below this share of its hull, and before a siege below the second.
const LOW_HULL: f32 = 0.3;
const SIEGE_HULL: f32 = 0.75;

#[derive(Clone, Debug, Default, PartialEq)]
enum Job {
    /// One of the first, which are done with the tug alone.
    Objective,
    Visit(Tile),
    Wreck(ChunkIndex),
    /// With the magnet.
    Glean(ResourceId),
    Edit(Edit, Activity),
    Give(Command),
    /// The feeding, or the siege.
    Start,
    #[default]
    Wait,
}

#[derive(Default)]
pub struct Campaign {
    atlas: Atlas,
    journey: Journey,
    job: Job,
    district: Option<plan::District>,
    /// When it next plans, and may next click.
    plans: Tick,
    clicks: Tick,
    /// The edit in hand, once it has found its tile.
    sited: Option<(Edit, Edit)>,
    /// Edits that there was no room for, and towers that it could not reach.
    hopeless: Vec<Edit>,
    shunned: Vec<Id>,
    ramming: Option<(Id, Tick)>,
    is_mending: bool,
    /// The beacon that it is working on, and how many times it has started its siege.
    beacon: Option<Tile>,
    sieges: u32,
    /// The way from the beacon to the last wave that it set out to meet.
    side: Option<Vec2>,
}

impl Campaign {
    /// None if the scenario has no dark beacon.
    pub fn choose(&mut self, sim: &Sim, memory: &mut Memory) -> Option<(Errand, Activity)> {
        let beacon = sim.beacon()?;
        if self.beacon.replace(beacon.tile) != Some(beacon.tile) {
            (self.sieges, self.plans) = (0, sim.now());
            self.hopeless.clear();
        }
        if sim.tug().is_wrecked() {
            return Some((Errand::Give(Vec::new()), Activity::Mending));
        }
        if beacon.stage == Stage::Siege {
            self.job = Job::Wait;
            return Some(siege::fight(sim, beacon.tile, &mut self.side));
        }
        if sim.now().is_every(LOOK_TICKS, 0) || sim.now() >= self.plans {
            self.atlas.look(sim);
        }
        if sim.now() >= self.plans {
            let job = self.plan(sim, &beacon);
            if job != self.job {
                tracing::debug!("{} s: {}", sim.now().0 / TICKS_PER_SECOND, job.describe(sim));
            }
            (self.job, self.plans) = (job, sim.now() + PLAN_TICKS);
        }
        let (errand, activity) = self.mend(sim).unwrap_or_else(|| self.work(sim, beacon.tile, memory));
        Some((self.paced(sim, errand), activity))
    }

    pub fn sieges(&self) -> u32 {
        self.sieges
    }

    /// Holds back a command until its hands are free.
    fn paced(&mut self, sim: &Sim, errand: Errand) -> Errand {
        let Errand::Give(commands) = &errand else { return errand };
        if commands.iter().all(|it| matches!(it, Command::Pilot(_) | Command::BuildView(_))) {
            return errand;
        }
        if sim.now() < self.clicks {
            return Errand::Hold;
        }
        let clicks = commands.iter().filter(|it| !matches!(it, Command::Mark(..))).count().max(1) as u32;
        self.sieges += u32::from(
            commands.contains(&Command::UseBeacon) && sim.beacon().is_some_and(|it| it.stage == Stage::Ready),
        );
        (self.clicks, self.plans, self.sited) = (sim.now() + CLICK_TICKS * clicks, sim.now(), None);
        errand
    }

    fn mend(&mut self, sim: &Sim) -> Option<(Errand, Activity)> {
        let (hull, here) = (sim.tug().hull / sim.tuning().tug.hull, sim.origin().tile_at(sim.tug().at));
        let least = if self.job == Job::Start { SIEGE_HULL } else { LOW_HULL };
        self.is_mending = hull < if self.is_mending { 1.0 } else { least };
        let docks = sim.havens().map(|it| it.tile).filter(|_| self.is_mending);
        let dock = docks.min_by_key(|it| it.distance_squared(here))?;
        let is_there = dock.is_within(sim.tuning().logistics.unload_reach / 2, here);
        Some(if is_there && !sim.is_fighting() {
            (Errand::Hold, Activity::Mending)
        } else {
            self.journey.towards(sim, dock)
        })
    }

    fn work(&mut self, sim: &Sim, beacon: Tile, memory: &mut Memory) -> (Errand, Activity) {
        match self.job.clone() {
            Job::Objective => (errands::choose(sim, memory), Activity::Wrecking),
            Job::Visit(tile) => self.journey.towards(sim, tile),
            Job::Wreck(chunk) => self.wreck(sim, chunk),
            Job::Glean(resource) => self.glean(sim, resource),
            Job::Edit(edit, activity) => self.edit(sim, edit, activity),
            Job::Give(command) => (Errand::Give(vec![command]), Activity::Building),
            Job::Start | Job::Wait if !is_at(sim, beacon) => self.journey.towards(sim, beacon),
            Job::Start => (Errand::Give(vec![Command::UseBeacon]), Activity::Building),
            Job::Wait => (Errand::Hold, Activity::Waiting),
        }
    }

    /// Pans there, finds the tile, and clicks.
    fn edit(&mut self, sim: &Sim, edit: Edit, activity: Activity) -> (Errand, Activity) {
        let sited = self.sited.as_ref().filter(|(wish, _)| *wish == edit).map(|(_, sited)| sited.clone());
        let tile = sited.as_ref().unwrap_or(&edit).tile();
        if !is_at(sim, tile) {
            let (errand, travelling) = self.journey.towards(sim, tile);
            let is_close = matches!(errand, Errand::Pan(_)) && distance(sim, tile) < sim.fog();
            return (errand, if is_close { activity } else { travelling });
        }
        if sited.is_some() && sim.now() < self.clicks {
            return (Errand::Hold, activity);
        }
        // A cube may have fallen on the tile since it was chosen.
        if let Some(sited) = sited.filter(|it| it.sited(sim, &self.atlas).as_ref() == Some(it)) {
            return (Errand::Give(sited.commands()), activity);
        }
        self.sited = edit.sited(sim, &self.atlas).map(|sited| (edit.clone(), sited));
        if self.sited.as_ref().is_some_and(|(_, sited)| sited.tile() != edit.tile()) {
            self.atlas.unfit.insert(edit.tile());
        }
        if self.sited.is_none() {
            self.hopeless.push(edit);
            self.plans = sim.now();
        }
        (Errand::Hold, activity)
    }
}

/// The tile is on the screen, in build view.
fn is_at(sim: &Sim, tile: Tile) -> bool {
    distance(sim, tile) < EDIT_METRES && sim.tug().carried
}

impl Job {
    fn describe(&self, sim: &Sim) -> String {
        match self {
            Job::Edit(Edit::Place(plan, tile) | Edit::Revise(tile, plan), _) => {
                format!("{} of {} floors at {}, {}", sim.catalog()[plan.prefab].id, plan.level, tile.x, tile.z)
            }
            Job::Glean(resource) => format!("Glean({})", sim.catalog()[*resource].id),
            other => format!("{other:?}"),
        }
    }
}
