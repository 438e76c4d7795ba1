//! Plays the campaign. The planner picks a job once a second, and this file carries it out.

mod amounts;
mod arrangement;
mod assessment;
mod cooling;
mod defence;
mod demand;
mod edits;
mod explored_map;
mod ground;
mod guidance;
mod job;
mod layout;
mod line_builder;
mod opening;
mod owned_buildings;
mod pilot_work;
mod planner;
mod recipes;
mod salvage;
mod siege;
mod stock_limits;
mod travel;
mod trunk;
mod wrecking;

use super::objectives::{self, ObjectiveState};
use super::prelude::*;
use edits::Edit;
use job::{Job, PLAN_TICKS};
use planner::{Attempts, Planner};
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
    /// The beacon that it is working on.
    beacon: Option<Tile>,
    /// The direction from the beacon of the last wave that it flew to meet.
    side: Option<Vec2>,
}

impl CampaignPilot {
    /// None if the scenario has no dark beacon, and it has nothing to build.
    pub fn choose(&mut self, sim: &Sim, style: Style, objective: &mut ObjectiveState) -> Option<(Maneuver, Activity)> {
        let beacon = sim.beacon();
        let tile = beacon.as_ref().map(|it| it.tile).or(self.beacon)?;
        if self.beacon.replace(tile) != Some(tile) {
            (self.planner.attempts, self.next_plan) =
                (Attempts { last_busy: sim.now(), ..Attempts::default() }, sim.now());
        }
        if sim.tug().is_wrecked() {
            return Some((Maneuver::Send(Vec::new()), Activity::Repairing));
        }
        if sim.is_besieged() {
            self.job = Job::Wait;
            return Some(siege::fight(sim, tile, &mut self.side));
        }
        if sim.now().is_every(LOOK_TICKS, 0) || sim.now() >= self.next_plan {
            self.planner.map.look(sim);
        }
        if sim.now() >= self.next_plan {
            let Some(job) = self.planner.plan(sim, style) else {
                self.beacon = None;
                return None;
            };
            if job != self.job {
                tracing::trace!("{} s: {}", sim.now().0 / TICKS_PER_SECOND, job.describe(sim));
            }
            (self.job, self.next_plan) = (job, sim.now() + PLAN_TICKS);
        }
        let spark = pilot_work::chase_spark(sim).map(|it| (it, Activity::Gathering));
        Some(self.repair(sim).or(spark).unwrap_or_else(|| self.work(sim, style, tile, objective)))
    }

    /// Reads the last step's events.
    pub fn observe(&mut self, sim: &Sim) {
        let ran_short =
            |it: &Event| matches!(it, Event::Beacon(BeaconEvent::RanShort(_) | BeaconEvent::Lost(Defeat::Starved(_))));
        self.planner.attempts.shortfalls += u32::from(sim.events().iter().any(ran_short));
    }

    pub fn is_valid(&self, sim: &Sim) -> bool {
        self.planner.is_valid(sim)
            && self.job.is_valid(sim)
            && self.located.as_ref().is_none_or(|(_, edit)| edit.is_valid(sim))
            && self.navigator.escape.into_iter().chain(self.beacon).all(is_valid_tile)
    }

    pub fn sieges(&self) -> u32 {
        self.planner.attempts.sieges
    }

    /// Sends commands, unless it is too soon after the last click. It plans again once its own clicks are over.
    fn click(&mut self, sim: &Sim, clicks: u32, commands: Vec<Command>) -> Maneuver {
        if sim.now() < self.next_click {
            return Maneuver::Idle;
        }
        (self.next_click, self.next_plan, self.located) = (sim.now() + CLICK_TICKS * clicks, sim.now(), None);
        Maneuver::Send(commands)
    }

    /// The next move towards a tile. A jump takes a click.
    fn go_to(&mut self, sim: &Sim, tile: Tile) -> (Maneuver, Activity) {
        let chosen = self.navigator.towards(sim, tile);
        self.at_a_player_s_pace(sim, chosen)
    }

    fn at_a_player_s_pace(&mut self, sim: &Sim, (maneuver, activity): (Maneuver, Activity)) -> (Maneuver, Activity) {
        let is_click = |it: &Command| !matches!(it, Command::Pilot(..) | Command::BuildView(_));
        match maneuver {
            Maneuver::Send(commands) if commands.iter().any(is_click) => (self.click(sim, 1, commands), activity),
            other => (other, activity),
        }
    }

    fn repair(&mut self, sim: &Sim) -> Option<(Maneuver, Activity)> {
        let (hull, here) = (sim.tug().hull / sim.tuning().tug.hull, sim.origin().tile_at(sim.tug().at));
        let least = if self.job == Job::Start { SIEGE_HULL } else { LOW_HULL };
        self.is_repairing = hull < if self.is_repairing { 1.0 } else { least };
        let docks = sim.jump_targets().map(|it| it.tile).filter(|_| self.is_repairing);
        let dock = docks.min_by_key(|it| it.distance_squared(here))?;
        let is_there = dock.is_within(sim.tuning().logistics.unload_reach / 2, here);
        let can_stay = is_there && !sim.is_fighting();
        Some(if can_stay { (Maneuver::Idle, Activity::Repairing) } else { self.go_to(sim, dock) })
    }

    fn work(&mut self, sim: &Sim, style: Style, beacon: Tile, objective: &mut ObjectiveState) -> (Maneuver, Activity) {
        let send = |command| (Maneuver::Send(vec![command]), Activity::Building);
        let chosen = match self.job.clone() {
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
            Job::Edit(edit, activity) => return self.edit(sim, style, edit, activity),
            Job::Module(_, edit) => return self.edit(sim, style, edit, Activity::Building),
            Job::Limit(resource, limits) => send(Command::SetLimits(resource, limits)),
            Job::Fit(upgrade) => send(Command::Fit(upgrade)),
            Job::Start | Job::Wait if !is_at(sim, beacon) => self.navigator.towards(sim, beacon),
            Job::Start => {
                if sim.now() >= self.next_click {
                    self.planner.attempts.sieges +=
                        u32::from(sim.beacon().is_some_and(|it| it.stage == BeaconStage::Ready));
                    self.planner.attempts.last_busy = sim.now();
                }
                send(Command::UseBeacon)
            }
            Job::Wait => (Maneuver::Idle, Activity::Waiting),
        };
        self.at_a_player_s_pace(sim, chosen)
    }

    /// Pans there, finds the tile, and clicks.
    fn edit(&mut self, sim: &Sim, style: Style, edit: Edit, activity: Activity) -> (Maneuver, Activity) {
        if sim.now() < self.next_click {
            return (Maneuver::Idle, activity);
        }
        let located = self.located.as_ref().filter(|(planned, _)| *planned == edit).map(|(_, located)| located.clone());
        let tile = located.as_ref().unwrap_or(&edit).tile();
        if !is_at(sim, tile) {
            let (maneuver, travelling) = self.go_to(sim, tile);
            let is_close = matches!(maneuver, Maneuver::Pan(_)) && distance(sim, tile) < sim.fog();
            return (maneuver, if is_close { activity } else { travelling });
        }
        // A cube may have fallen on the tile since it was chosen.
        if let Some(located) = located.filter(|it| it.located(sim, &self.planner.map).as_ref() == Some(it)) {
            self.planner.note_edit(style, &self.job, Some(&located));
            return (self.click(sim, located.clicks(), located.commands(sim)), activity);
        }
        self.located = edit.located(sim, &self.planner.map).map(|located| (edit.clone(), located));
        if self.located.as_ref().is_some_and(|(_, located)| located.tile() != edit.tile()) {
            self.planner.map.blocked.insert(edit.tile());
        }
        if self.located.is_none() {
            self.planner.note_edit(style, &self.job, None);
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
    pub fn is_rebuilding(&self) -> bool {
        self.planner.is_rebuilding
    }

    pub fn replan(&mut self) {
        self.next_plan = Tick(0);
    }
}
