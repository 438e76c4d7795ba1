//! Chooses the next job, from the beacon's order and from what it can see of the factory.

use super::amounts::Amounts;
use super::assessment::Assessment;
use super::demand::LinePlanner;
use super::explored_map::{ExploredMap, middle};
use super::job::{Job, PLAN_TICKS};
use super::layout::{Layout, Module};
use super::recipes::{RecipeIndex, simplest};
use super::{arrangement, guidance, opening, salvage, stock_limits, trunk};
use super::{defence::Defence, edits::Edit, owned_buildings::OwnedBuilding, owned_buildings::OwnedBuildings};
use crate::autopilot::prelude::*;

/// An order's lines are built for this many times its rate, and for this much more each time that they fall short.
const ORDER_SPARE: f32 = 1.15;
const MORE_SPARE: f32 = 0.2;
const MAX_SHORTFALLS: u32 = 3;
/// Lines count as falling short once the panel has said so for this long with nothing left to build.
const PATIENCE_TICKS: Ticks = 60 * TICKS_PER_SECOND;
/// The stockpiler tries the beacon this often, whatever the panel says.
const STOCKPILE_TICKS: Ticks = 20 * 60 * TICKS_PER_SECOND;
/// How often the assessment is logged.
const REPORT_TICKS: Ticks = 60 * TICKS_PER_SECOND;

/// The district that it is salvaging.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct District {
    chunk: ChunkIndex,
    is_ramming: bool,
}

/// What it has learnt about the beacon that it is working on.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Attempts {
    /// Edits that there was no free tile for.
    pub failed_edits: Vec<Edit>,
    pub sieges: u32,
    /// Feedings that failed, and times that the panel showed too few machines.
    pub shortfalls: u32,
    /// When it last had something left to build, or started the beacon.
    pub last_busy: Tick,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Planner {
    pub map: ExploredMap,
    pub layout: Layout,
    pub attempts: Attempts,
    district: Option<District>,
    /// It is building again what another style built.
    pub is_rebuilding: bool,
}

impl Planner {
    pub fn is_valid(&self, sim: &Sim) -> bool {
        let counts = self.attempts.sieges.max(self.attempts.shortfalls) <= MAX_COUNT;
        counts
            && self.map.is_valid(sim)
            && self.layout.is_valid(sim)
            && self.district.is_none_or(|it| is_valid_chunk(it.chunk))
    }

    /// After the last beacon it only builds again what another style built.
    pub fn plan(&mut self, sim: &Sim, style: Style) -> Option<Job> {
        let (recipes, mut ammunition) = (RecipeIndex::new(sim), Amounts::none(sim));
        if let Some(job) = self.rebuild(sim, style, &recipes) {
            return Some(job);
        }
        let (beacon, makers) = (sim.beacon()?, sim.makers());
        let (owned, supply) = (OwnedBuildings::new(sim, beacon.tile.chunk()), sim.order_supply(&makers)?);
        let mut waves = sim.forecast();
        waves.retain(|wave| !sim.catalog()[wave.prefab].defies_turrets());
        let (lost, times) = (self.attempts.sieges, style.turrets());
        let defence = Defence { sim, owned: &owned, beacon: beacon.tile, waves, lost, times };
        defence.supplies(&mut ammunition);
        let mut assessment =
            Assessment { sim, beacon: &beacon, recipes: &recipes, owned: &owned, supply: &supply, salvage: Vec::new() };
        if has_masts(sim) {
            self.plan_lines(&assessment, style, &ammunition);
        }
        assessment.count_salvage(&self.map, &self.layout, &ammunition);
        if sim.now().0 % REPORT_TICKS < PLAN_TICKS {
            tracing::debug!("{}", assessment.describe());
        }
        Some(self.next_job(&assessment, style, &defence, &ammunition))
    }

    fn rebuild(&mut self, sim: &Sim, style: Style, recipes: &RecipeIndex) -> Option<Job> {
        let clearing = arrangement::clear_foreign(&self.layout, style);
        if clearing.is_none() && !self.is_rebuilding {
            return None;
        }
        let (module, owed) = (self.next_module(sim, style), OwnedBuildings::new(sim, 0).owed);
        let is_paid = ResourceId::all(sim.catalog()).all(|it| owed[it] < 1.0 || sim.factory().stock(it) == 0);
        let has_more = module.is_some() || clearing.is_some() || !is_paid;
        let limit = stock_limits::next_limit(sim, style, recipes, &Amounts::none(sim), has_more);
        self.is_rebuilding = has_more || limit.is_some();
        let job = limit.map(|(resource, limits)| Job::Limit(resource, limits)).or(module);
        job.or(clearing.map(|edit| Job::Edit(edit, Activity::Building))).or(has_more.then_some(Job::Wait))
    }

    /// Notes an edit that has been made, or that there was no tile for.
    pub fn note_edit(&mut self, style: Style, job: &Job, made: Option<&Edit>) {
        match (job, made) {
            (Job::Module(nth, _), _) => {
                self.layout.modules.get_mut(*nth).into_iter().for_each(|it| arrangement::note_placed(it, style, made))
            }
            (_, Some(Edit::Clear(hub, _))) => {
                let cleared = self
                    .layout
                    .modules
                    .iter_mut()
                    .filter(|it| it.site() == hub.chunk() && arrangement::is_foreign(it, style));
                cleared.for_each(|it| *it = Module { rank: it.rank, ..Module::new(std::mem::take(&mut it.parts)) });
            }
            (Job::Edit(edit, _), None) => self.attempts.failed_edits.push(edit.clone()),
            _ => {}
        }
    }

    fn plan_lines(
        &mut self,
        &Assessment { sim, beacon, recipes, owned, supply, .. }: &Assessment,
        style: Style,
        ammunition: &Amounts,
    ) {
        let (site, attempts) = (owned.site, &mut self.attempts);
        let is_seen = self.map.unseen(site, beacon.tile).is_none();
        let is_busy = !is_seen || self.layout.next_module().is_some() || owned.all.iter().any(|it| it.is_unfinished());
        if style != Style::Stockpile {
            let lacks_machines = supply.links.iter().any(|it| it.link.maker.is_some() && it.share < 1.0);
            let has_waited = sim.now().since(attempts.last_busy) > PATIENCE_TICKS;
            attempts.shortfalls += u32::from(has_waited);
            if is_busy || has_waited || !lacks_machines {
                attempts.last_busy = sim.now();
            }
        }
        let mut lines = LinePlanner { sim, style, map: &self.map, recipes, layout: &mut self.layout };
        let asked =
            sim.objective().filter(|(it, _)| it.task == Task::Upkeep).map(|(it, _)| it.count as f32 * ORDER_SPARE);
        match style {
            Style::Stockpile => {}
            // The first objectives of a sector lead up to its upkeep.
            Style::Novice => {
                let level = asked.or((sim.lit_at().len() == 1).then_some(ORDER_SPARE));
                sim.upkeeps()
                    .next()
                    .zip(level)
                    .into_iter()
                    .for_each(|(beacon, level)| lines.plan_upkeep(&beacon, level));
            }
            _ => sim.upkeeps().for_each(|beacon| lines.plan_upkeep(&beacon, beacon.top)),
        }
        if is_seen {
            let spare = if style == Style::Novice { 1.0 } else { ORDER_SPARE };
            lines.plan_order(beacon, spare + MORE_SPARE * attempts.shortfalls.min(MAX_SHORTFALLS) as f32);
            lines.plan_ammunition(site, ammunition);
        }
        // Each of these may call for more of the other, and all are to be planned before any is placed.
        for _ in 0..super::recipes::LONGEST_CHAIN {
            let before = lines.layout.lines.len();
            lines.plan_supplies(site, &owned.owed);
            lines.plan_pools(site);
            if lines.layout.lines.len() == before {
                break;
            }
        }
    }

    fn next_module(&mut self, sim: &Sim, style: Style) -> Option<Job> {
        loop {
            let nth = self.layout.next_module()?;
            match arrangement::next_edit(sim, style, &self.layout, nth) {
                Some(edit) => return Some(Job::Module(nth, edit)),
                None => arrangement::note_placed(&mut self.layout.modules[nth], style, None),
            }
        }
    }

    /// In order: objectives and the current district; what is planned; the salvage that it needs; the beacon and its
    /// defence; and then any district that is left.
    fn next_job(&mut self, assessment: &Assessment, style: Style, defence: &Defence, ammunition: &Amounts) -> Job {
        let &Assessment { sim, beacon, recipes, owned, .. } = assessment;
        let (site, is_opening) = (owned.site, !has_masts(sim));
        let is_guided = style == Style::Novice || sim.lit_at().is_empty();
        if let Some(upgrade) = UpgradeId::all(sim.catalog()).find(|id| sim.can_fit(*id).is_ok()) {
            return Job::Fit(upgrade);
        }
        if let Some(edit) = defence.sell_first_turrets() {
            return Job::Edit(edit, Activity::Building);
        }
        if self.district.is_none()
            && let Some(job) = self.next_module(sim, style)
        {
            return job;
        }
        let guided = is_guided.then(|| guidance::follow_objective(assessment, &self.map)).flatten();
        let is_possible = |job: &Job| !matches!(job, Job::Edit(it, _) if self.district.is_some() || self.attempts.failed_edits.contains(it));
        if let Some(job) = guided.filter(is_possible).or_else(|| self.work_district(assessment)) {
            return job;
        }
        if let Some((resource, limits)) =
            stock_limits::next_limit(sim, style, recipes, ammunition, false).filter(|_| !is_opening)
        {
            return Job::Limit(resource, limits);
        }

        let tug = sim.origin().tile_at(sim.tug().at);
        let untried = |edit: &Edit| !self.attempts.failed_edits.contains(edit);
        let building = |edit: Edit| Job::Edit(edit, Activity::Building);
        // The novice builds only what it is told to, until the objectives leave it to itself.
        let is_told = style == Style::Novice && sim.lit_at().is_empty();
        let urgent = opening::next_floor(assessment)
            .or_else(|| (0..site).find_map(|chunk| salvage::producer_for_store(sim, recipes, owned, chunk)))
            .or_else(|| (is_opening && !is_told).then(|| opening::next_machine(assessment, ammunition))?);
        let visit = self.map.unseen(site, tug).map(Job::Visit);
        let trunk = || trunk::next_edit(sim, &self.layout).filter(|it| style.follows_layout() && untried(it));
        let first = urgent.filter(untried).map(building).or(visit.clone().filter(|_| !is_opening));
        let first = first.or_else(|| trunk().map(building));
        let later =
            || visit.or_else(|| defence.edits(&self.map).into_iter().filter(|_| !is_told).find(untried).map(building));
        let later = if first.is_none() { later() } else { None };
        if let Some(job) = first.or_else(|| self.start_district(assessment)) {
            return job;
        }
        let is_armed = later.is_none() && defence.is_armed();
        if self.should_start(assessment, style, is_armed) {
            return Job::Start;
        }
        let tidying = || {
            (0..site).find_map(|chunk| salvage::idle_crane(owned, chunk)).map(|it| Job::Edit(it, Activity::Gathering))
        };
        let is_idle = beacon.stage < BeaconStage::Ready && !is_opening && style != Style::Novice;
        later.or_else(tidying).or_else(|| is_idle.then(|| self.spare_district(sim, site))?).unwrap_or(Job::Wait)
    }

    fn should_start(
        &self,
        &Assessment { sim, beacon, owned, supply, .. }: &Assessment,
        style: Style,
        is_armed: bool,
    ) -> bool {
        let task = sim.objective().map(|(objective, _)| objective.task);
        let is_built = || {
            let is_needed = |it: &OwnedBuilding| it.info.tile.chunk() == owned.site || it.design.relay.is_some();
            !owned.all.iter().any(|it| it.is_unfinished() && it.design.guard.is_none() && is_needed(it))
        };
        let has_salvage = supply.links.iter().all(|it| it.link.maker.is_some() || it.share >= 1.0);
        match (beacon.stage, style) {
            (BeaconStage::Feeding | BeaconStage::Siege, _) => false,
            (BeaconStage::Dark, Style::Stockpile) if !supply.is_enough() => {
                has_salvage && is_built() && sim.now().since(self.attempts.last_busy) > STOCKPILE_TICKS
            }
            (BeaconStage::Ready, Style::Stockpile) => has_salvage && is_armed,
            (BeaconStage::Dark, Style::Novice) => supply.is_enough() && beacon.lacking.is_none(),
            (BeaconStage::Ready, Style::Novice) => task == Some(Task::Siege) && is_armed && supply.is_enough(),
            (BeaconStage::Dark, _) => supply.is_enough() && is_built() && beacon.lacking.is_none(),
            (BeaconStage::Ready, _) => supply.is_enough() && is_armed,
        }
    }

    fn has_towers(&self, chunk: ChunkIndex) -> bool {
        self.map.unseen(chunk, middle(chunk)).is_some() || self.map.towers(chunk).any(|it| self.map.would_ram(&it))
    }

    /// The districts before the site that still have towers.
    fn districts(&self, sim: &Sim, site: ChunkIndex) -> impl Iterator<Item = ChunkIndex> {
        (0..site).filter(|it| sim.chunk(*it).kind == ChunkKind::District && self.has_towers(*it))
    }

    /// Later machines cost the salvage of earlier sectors, so time that is spare goes to gathering more.
    fn spare_district(&mut self, sim: &Sim, site: ChunkIndex) -> Option<Job> {
        let chunk = self.districts(sim, site).last()?;
        self.district = Some(District { chunk, is_ramming: true });
        Some(Job::Wreck(chunk))
    }

    fn start_district(&mut self, assessment: &Assessment) -> Option<Job> {
        let (sim, site, drift) = (assessment.sim, assessment.owned.site, assessment.sim.tuning().factory.drift);
        // The nearer to the beacon, the faster its stores can haul.
        let chosen = assessment.salvage.iter().find_map(|(resource, _)| {
            self.districts(sim, site).filter(|it| *resource == drift || sim.material_in(*it) == Some(*resource)).last()
        });
        let Some(chunk) = chosen else {
            // No district is left, so only the magnet can bring more.
            let is_gone = |it: &ResourceId| self.map.gathering(sim.now(), *it) < 1.0;
            return assessment
                .salvage
                .iter()
                .map(|(it, _)| *it)
                .filter(|it| assessment.is_held_up_by(*it))
                .find(is_gone)
                .map(Job::Collect);
        };
        self.district = Some(District { chunk, is_ramming: true });
        Some(Job::Wreck(chunk))
    }

    /// It topples the whole district before it builds there, or towers would fall on its buildings.
    fn work_district(&mut self, assessment: &Assessment) -> Option<Job> {
        let &Assessment { sim, owned, .. } = assessment;
        let District { chunk, is_ramming } = self.district?;
        let is_ramming = is_ramming && self.has_towers(chunk);
        self.district = Some(District { chunk, is_ramming });
        if is_ramming {
            return Some(Job::Wreck(chunk));
        }
        let edit =
            salvage::next_edit(assessment, &self.map, chunk).filter(|it| !self.attempts.failed_edits.contains(it));
        let Some(edit) = edit else {
            self.district = None;
            return None;
        };
        // Only the magnet can pay for the first reclaimer.
        let (_, reclaimer) = simplest(sim, |it| it.reclaims.is_some())?;
        let lacking = reclaimer.cost.iter().find(|(it, cost)| sim.owned(*it) < u64::from(*cost));
        let has_one = owned.within(chunk).any(|it| it.design.reclaims.is_some());
        Some(match lacking.filter(|_| !has_one) {
            Some((resource, _)) => Job::Collect(*resource),
            None => Job::Edit(edit, Activity::Gathering),
        })
    }
}

fn has_masts(sim: &Sim) -> bool {
    simplest(sim, |it| it.relay.is_some()).is_some()
}
