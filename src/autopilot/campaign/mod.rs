//! Plays the campaign. The planner picks a job once a second, and this file carries it out.

mod amounts;
mod assessment;
mod construction;
mod defence;
mod edits;
mod explored_map;
mod job;
mod owned_buildings;
mod planner;
mod production_plan;
mod recipes;
mod salvage;
mod siege;
mod travel;
mod wrecking;

use super::objectives::{self, ObjectiveState};
use super::prelude::*;
use edits::Edit;
use job::{Job, PLAN_TICKS};
use planner::Planner;
use travel::{Navigator, distance};

const LOOK_TICKS: Ticks = TICKS_PER_SECOND / 3;

/// A quick player's time for one click in build view or on the map.
const CLICK_TICKS: Ticks = TICKS_PER_SECOND * 3 / 2;

/// It edits only this near the tug, which is in the middle of the screen.
const EDIT_METRES: f32 = 56.0;

/// It goes for repairs below this share of its hull, or below the second before a siege.
const LOW_HULL: f32 = 0.3;
const SIEGE_HULL: f32 = 0.75;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct CampaignPilot {
    planner: Planner,
    navigator: Navigator,
    job: Job,
    next_plan: Tick,
    next_click: Tick,
    /// The current edit as planned, and on the free tile that was found for it.
    located: Option<(Edit, Edit)>,
    /// The tower that it is trying to ram, and since when.
    ramming: Option<(Id, Tick)>,
    is_repairing: bool,
    /// The beacon that it is working on, and how many times it has started its siege.
    beacon: Option<Tile>,
    sieges: u32,
    /// The direction from the beacon of the last wave that it flew to meet.
    side: Option<Vec2>,
}

impl CampaignPilot {
    /// None if the scenario has no dark beacon.
    pub fn choose(&mut self, sim: &Sim, objective: &mut ObjectiveState) -> Option<(Maneuver, Activity)> {
        let beacon = sim.beacon()?;
        if self.beacon.replace(beacon.tile) != Some(beacon.tile) {
            (self.sieges, self.next_plan) = (0, sim.now());
            self.planner.failed_edits.clear();
        }
        if sim.tug().is_wrecked() {
            return Some((Maneuver::Send(Vec::new()), Activity::Repairing));
        }
        if beacon.stage == BeaconStage::Siege {
            self.job = Job::Wait;
            return Some(siege::fight(sim, beacon.tile, &mut self.side));
        }
        if sim.now().is_every(LOOK_TICKS, 0) || sim.now() >= self.next_plan {
            self.planner.map.look(sim);
        }
        if sim.now() >= self.next_plan {
            let job = self.planner.plan(sim, &beacon, self.sieges);
            if job != self.job {
                tracing::debug!("{} s: {}", sim.now().0 / TICKS_PER_SECOND, job.describe(sim));
            }
            (self.job, self.next_plan) = (job, sim.now() + PLAN_TICKS);
        }
        let (maneuver, activity) = self.repair(sim).unwrap_or_else(|| self.work(sim, beacon.tile, objective));
        Some((self.throttle_clicks(sim, maneuver), activity))
    }

    pub fn is_valid(&self, sim: &Sim) -> bool {
        self.planner.is_valid(sim)
            && self.job.is_valid(sim)
            && self.located.as_ref().is_none_or(|(_, edit)| edit.is_valid(sim))
            && self.navigator.escape.is_none_or(is_valid_tile)
            && self.sieges <= MAX_COUNT
    }

    pub fn sieges(&self) -> u32 {
        self.sieges
    }

    /// Delays commands to a player's rate of clicks.
    fn throttle_clicks(&mut self, sim: &Sim, maneuver: Maneuver) -> Maneuver {
        let Maneuver::Send(commands) = &maneuver else { return maneuver };
        if commands.iter().all(|it| matches!(it, Command::Pilot(..) | Command::BuildView(_))) {
            return maneuver;
        }
        if sim.now() < self.next_click {
            return Maneuver::Idle;
        }
        let clicks = commands.iter().filter(|it| !matches!(it, Command::Mark(..))).count().max(1) as u32;
        let is_ready = sim.beacon().is_some_and(|it| it.stage == BeaconStage::Ready);
        self.sieges += u32::from(is_ready && commands.contains(&Command::UseBeacon));
        (self.next_click, self.next_plan, self.located) = (sim.now() + CLICK_TICKS * clicks, sim.now(), None);
        maneuver
    }

    fn repair(&mut self, sim: &Sim) -> Option<(Maneuver, Activity)> {
        let (hull, here) = (sim.tug().hull / sim.tuning().tug.hull, sim.origin().tile_at(sim.tug().at));
        let least = if self.job == Job::Start { SIEGE_HULL } else { LOW_HULL };
        self.is_repairing = hull < if self.is_repairing { 1.0 } else { least };
        let docks = sim.jump_targets().map(|it| it.tile).filter(|_| self.is_repairing);
        let dock = docks.min_by_key(|it| it.distance_squared(here))?;
        let is_there = dock.is_within(sim.tuning().logistics.unload_reach / 2, here);
        let can_stay = is_there && !sim.is_fighting();
        Some(if can_stay { (Maneuver::Idle, Activity::Repairing) } else { self.navigator.towards(sim, dock) })
    }

    fn work(&mut self, sim: &Sim, beacon: Tile, objective: &mut ObjectiveState) -> (Maneuver, Activity) {
        match self.job.clone() {
            Job::Objective => (objectives::choose(sim, objective), Activity::Wrecking),
            Job::Visit(tile) => self.navigator.towards(sim, tile),
            Job::Wreck(chunk) => {
                let chosen = wrecking::wreck(sim, chunk, &mut self.planner.map, &mut self.navigator, &mut self.ramming);
                if chosen.is_none() {
                    self.next_plan = sim.now();
                }
                chosen.unwrap_or((Maneuver::Idle, Activity::Wrecking))
            }
            Job::Collect(resource) => wrecking::collect_rubble(sim, resource, &mut self.navigator),
            Job::Edit(edit, activity) => self.edit(sim, edit, activity),
            Job::Fit(upgrade) => (Maneuver::Send(vec![Command::Fit(upgrade)]), Activity::Building),
            Job::Start | Job::Wait if !is_at(sim, beacon) => self.navigator.towards(sim, beacon),
            Job::Start => (Maneuver::Send(vec![Command::UseBeacon]), Activity::Building),
            Job::Wait => (Maneuver::Idle, Activity::Waiting),
        }
    }

    /// Pans there, finds the tile, and clicks.
    fn edit(&mut self, sim: &Sim, edit: Edit, activity: Activity) -> (Maneuver, Activity) {
        let located = self.located.as_ref().filter(|(planned, _)| *planned == edit).map(|(_, located)| located.clone());
        let tile = located.as_ref().unwrap_or(&edit).tile();
        if !is_at(sim, tile) {
            let (maneuver, travelling) = self.navigator.towards(sim, tile);
            let is_close = matches!(maneuver, Maneuver::Pan(_)) && distance(sim, tile) < sim.fog();
            return (maneuver, if is_close { activity } else { travelling });
        }
        if located.is_some() && sim.now() < self.next_click {
            return (Maneuver::Idle, activity);
        }
        // A cube may have fallen on the tile since it was chosen.
        if let Some(located) = located.filter(|it| it.located(sim, &self.planner.map).as_ref() == Some(it)) {
            return (Maneuver::Send(located.commands()), activity);
        }
        self.located = edit.located(sim, &self.planner.map).map(|located| (edit.clone(), located));
        if self.located.as_ref().is_some_and(|(_, located)| located.tile() != edit.tile()) {
            self.planner.map.blocked.insert(edit.tile());
        }
        if self.located.is_none() {
            self.planner.failed_edits.push(edit);
            self.next_plan = sim.now();
        }
        (Maneuver::Idle, activity)
    }
}

/// The tile is on the screen, in build view.
fn is_at(sim: &Sim, tile: Tile) -> bool {
    distance(sim, tile) < EDIT_METRES && sim.tug().carried
}

#[cfg(test)]
impl CampaignPilot {
    pub fn replan(&mut self) {
        self.next_plan = Tick(0);
    }
}
