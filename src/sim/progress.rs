//! Objectives, score and the outcome.

use super::event::{Event, Feat, Outbox};
use super::scene::{Body, Id, Kind, Scene, Tower};
use super::{Factory, Rules, Sim, Stage, Status};
use crate::content::{CHUNK_METRES, Contest, Objective, PrefabId, ResourceId, Task};
use crate::math::{Pose, TICKS_PER_SECOND, Tick, Ticks, flat};
use glam::Vec3;
use serde::{Deserialize, Serialize};

/// Objectives are looked at this often, since some take a count of all buildings.
const JUDGE_TICKS: Ticks = 10;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    #[default]
    Running,
    Won,
    Lost,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Progress {
    pub outcome: Outcome,
    /// When a contest ended. A campaign plays on.
    pub ended: Option<Tick>,
    /// The index of the objective in hand.
    pub objective: usize,
    /// In all, without those that were skipped or passed over.
    pub objectives_met: u32,
    pub score: u64,
    pub towers_felled: u32,
    pub towers_lit: u32,
    pub wardens: u32,
    pub gathered: u32,
    pub tokens: u32,
    pub hoops: u32,
    pub near_misses: u32,
    /// The furthest from the start along the ring, in metres.
    pub distance: u32,
    pub best_chain: u32,
    /// For each objective, how many of its prefab have been destroyed, before or after it came in hand.
    destroyed: Vec<u32>,
    /// The length of the latest chain, and when it last grew.
    chain: (u32, Tick),
    /// The tower that hides the cage; then the cage itself; then nothing.
    pub(super) hideout: Option<Id>,
    pub(super) cage: Option<Id>,
    pub(super) rescued: bool,
}

impl Progress {
    pub(super) fn hiding(hideout: Option<Id>) -> Progress {
        Progress { hideout, ..Progress::default() }
    }

    /// The world plays on after a contest ends, but what happens then goes into `spare`, and does not count.
    pub(super) fn while_running<'a>(&'a mut self, spare: &'a mut Option<Progress>) -> &'a mut Progress {
        if self.ended.is_none() { self } else { spare.insert(self.clone()) }
    }

    /// The counts that grow by one at a time.
    pub(super) fn event_counts(&self) -> impl Iterator<Item = u32> {
        let Progress { objectives_met, towers_felled, towers_lit, wardens, hoops, near_misses, chain, .. } = *self;
        let counts = [objectives_met, towers_felled, towers_lit, wardens, hoops, near_misses, chain.0];
        counts.into_iter().chain(self.destroyed.iter().copied())
    }

    /// For when another list comes in hand.
    pub(super) fn start_objectives(&mut self) {
        (self.objective, self.objectives_met) = (0, self.objectives_met + 1);
        self.destroyed.clear();
    }

    pub(super) fn note_destroyed(&mut self, rules: Rules, prefab: PrefabId) {
        self.destroyed.resize(rules.objectives.len(), 0);
        for (count, objective) in self.destroyed.iter_mut().zip(rules.objectives) {
            *count += u32::from(objective.prefab == Some(prefab));
        }
    }

    pub(super) fn fell_tower(&mut self, rules: Rules, worth: u32, at: Vec3, out: &mut Outbox) {
        let tuning = &rules.tuning.scoring;
        let length = if rules.now.since(self.chain.1) <= tuning.chain { self.chain.0 + 1 } else { 1 };
        let points = worth * length.min(tuning.max_chain);
        self.chain = (length, rules.now);
        self.best_chain = self.best_chain.max(length);
        self.towers_felled += 1;
        self.score += u64::from(points);
        out.tell(Event::Scored { feat: Feat::Tower(length), points, at });
    }
}

/// How much of the objective in hand is done, and how much there is to do.
pub(super) fn measure(sim: &Sim, objective: &Objective) -> [u32; 2] {
    let (progress, factory, prefab) = (&sim.progress, &sim.factory, objective.prefab.unwrap_or_default());
    let of_resource = |count: fn(&Factory, ResourceId) -> u64| {
        objective.resource.map(|resource| count(factory, resource).min(u32::MAX.into()) as u32)
    };
    let of_prefab = || factory.buildings().filter(|it| it.prefab == prefab);
    let done = match objective.task {
        Task::Topple => progress.towers_felled,
        Task::Burn => progress.towers_lit,
        Task::Gather => of_resource(Factory::gathered).unwrap_or(progress.gathered),
        Task::Travel => progress.distance,
        Task::Build => of_prefab().filter(|it| it.status != Status::Ghost).count() as u32,
        Task::Stock => of_resource(Factory::stock).unwrap_or(0),
        Task::Make => of_resource(Factory::made).unwrap_or(0),
        Task::Light => factory.lit_beacons(sim.catalog()).count() as u32,
        Task::Uncover => u32::from(progress.hideout.is_none()),
        Task::Rescue => u32::from(progress.rescued),
        Task::Thread => progress.hoops,
        Task::Destroy => progress.destroyed.get(progress.objective).copied().unwrap_or(0),
        Task::Fit => sim.campaign.fitted.len() as u32,
        Task::Reach => u32::from(sim.campaign.reached),
        Task::Feed => u32::from(sim.campaign.attempt.stage >= Stage::Ready),
        Task::Siege => 0,
        Task::Arm => {
            of_prefab().filter(|it| it.tile.chunk() == sim.ring.last_chunk() && factory.is_active(it.id)).count() as u32
        }
        Task::Link => {
            let (rules, last) = (sim.rules(), sim.ring.last_chunk());
            let is_own = |chunk| rules.scenario.sector_at(chunk) == sim.setup.goal;
            let spans = (0..=last).filter(|chunk| is_own(*chunk) && sim.ring.is_span(rules, *chunk));
            return spans.fold([0, 0], |[lit, all], span| [lit + u32::from(sim.ring.lit.contains(&span)), all + 1]);
        }
    };
    [done.min(objective.count), objective.count]
}

/// How many of a prefab are whole: buildings anywhere, and other things in the resident chunks.
pub(super) fn standing(scene: &Scene, factory: &Factory, prefab: PrefabId) -> u32 {
    let mut things = scene.world.query::<(&Kind, Option<&Tower>)>().without::<&Body>();
    let whole = things.iter().filter(|(kind, tower)| kind.prefab == prefab && tower.is_none_or(|tower| tower.whole));
    (whole.count() + factory.buildings().filter(|building| building.prefab == prefab).count()) as u32
}

/// Where the captive's call comes from.
pub(super) fn caller(progress: &Progress, scene: &Scene) -> Option<Vec3> {
    Some(scene.get::<Pose>(progress.hideout.or(progress.cage)?)?.at.with_y(4.0))
}

pub(super) fn call_for_help(rules: Rules, progress: &Progress, scene: &Scene, out: &mut Outbox) {
    let cage = rules.scenario.cage(rules.catalog);
    if let Some((cage, at)) = cage.filter(|cage| rules.now.is_every(cage.every, 0)).zip(caller(progress, scene)) {
        out.cue(cage.call, at);
    }
}

pub(super) fn judge(sim: &mut Sim) {
    if sim.progress.ended.is_some() {
        return;
    }
    let is_due = sim.now.is_every(JUDGE_TICKS, 0);
    let met = is_due && sim.objective().is_some_and(|(_, [done, all])| done >= all);
    let Sim { setup, now, tug, scene, progress, campaign, out, .. } = sim;
    let rules = setup.at(*now);
    let (scenario, scoring, cues) = (rules.scenario, &rules.tuning.scoring, &rules.tuning.cues);
    let start = flat(scene.origin.centre_of(scenario.start_chunk as i32)) + scenario.start;
    let distance = progress.distance.max((tug.at.x - start.x).max(0.0) as u32);
    if scenario.contest == Some(Contest::Distance) {
        let worth = |metres: u32| u64::from(metres) * u64::from(scoring.per_chunk) / CHUNK_METRES as u64;
        progress.score += worth(distance) - worth(progress.distance);
    }
    progress.distance = distance;

    let at = tug.position(rules.tuning);
    progress.objective += usize::from(met);
    progress.objectives_met += u32::from(met);
    if campaign.attempt.stage >= Stage::Ready {
        // A player who has got there by their own way needs no more showing.
        let feed = rules.objectives.iter().position(|objective| objective.task == Task::Feed);
        let passed = if campaign.is_besieged() { rules.objectives.len().checked_sub(1) } else { feed };
        progress.objective = progress.objective.max(passed.unwrap_or(0));
    }
    let all_met = met && progress.objective == rules.objectives.len();
    if scenario.contest.is_some() && all_met && scenario.endless.is_none() {
        let spare_seconds = scoring.par.saturating_sub(rules.now.0) / TICKS_PER_SECOND;
        progress.score += u64::from(spare_seconds) * u64::from(scoring.per_second);
        (progress.outcome, progress.ended) = (Outcome::Won, Some(rules.now));
        out.cue(cues.won, at);
    } else if scenario.contest.is_some() && tug.is_wrecked() {
        (progress.outcome, progress.ended) = (Outcome::Lost, Some(rules.now));
        out.cue(cues.lost, at);
    } else if met {
        out.tell(Event::ObjectiveMet);
        out.cue(cues.objective, at);
    }
}
