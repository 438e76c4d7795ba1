//! How far each objective has come.

use super::order::{made_rate, slowest_link};
use crate::content::Objective;
use crate::sim::factory::{Factory, Status};
use crate::sim::scene::Scene;
use crate::sim::state::{BeaconStage, Progress, Scope, Sim};
use crate::sim::types::*;

/// Objectives are looked at this often, since some take a count of all buildings.
const CHECK_TICKS: Ticks = 20;

/// The tug can cross an area between two of the usual checks.
pub fn is_checked_now(now: Tick, objective: &Objective) -> bool {
    now.is_every(CHECK_TICKS, 0) || objective.task == Task::Enter
}

/// How much of the objective is done, and how much there is to do.
pub(super) fn objective_progress(sim: &Sim, objective: &Objective, scope: Scope) -> [u32; 2] {
    let [done, all] = count_task(sim, objective, scope);
    [done.min(all), all]
}

/// The same, where what is done can be more than there is to do.
pub(super) fn count_task(sim: &Sim, objective: &Objective, scope: Scope) -> [u32; 2] {
    let target = objective.target.as_deref().unwrap_or_default();
    let (progress, factory, prefab) = (&sim.progress, &sim.factory, objective.prefab.unwrap_or_default());
    let of_resource = |count: fn(&Factory, ResourceId) -> u64| {
        objective.resource.map(|resource| count(factory, resource).min(u32::MAX.into()) as u32)
    };
    let of_prefab = || factory.buildings().filter(|it| it.prefab == prefab);
    let done = match objective.task {
        Task::Topple => progress.towers_felled,
        Task::Burn => progress.towers_lit,
        Task::Tear => progress.pieces_torn,
        Task::Blast => progress.towers_blasted,
        Task::Gather => of_resource(Factory::gathered).unwrap_or(progress.gathered),
        Task::Travel => progress.distance,
        Task::Build => of_prefab().filter(|it| it.status != Status::Ghost).count() as u32,
        Task::Stock => of_resource(Factory::stock).unwrap_or(0),
        Task::Make => of_resource(Factory::made).unwrap_or(0),
        Task::Light => factory.lit_beacons(sim.catalog()).count() as u32,
        Task::Uncover => u32::from(progress.cage_tower.is_none()),
        Task::Rescue => u32::from(progress.rescued),
        Task::Thread => progress.hoops,
        Task::Enter => sim.is_inside(scope, target).into(),
        Task::Counter => sim.triggers.counter(target).max(0) as u32,
        Task::Destroy if objective.target.is_some() => sim.count_gone(scope, target),
        Task::Destroy => progress.destroyed.get(progress.objective).copied().unwrap_or(0),
        Task::Fit => sim.campaign.fitted.len() as u32,
        Task::Reach => u32::from(sim.campaign.reached),
        Task::Feed => u32::from(sim.campaign.attempt.stage >= BeaconStage::Ready),
        Task::Siege => 0,
        Task::Rate => objective.resource.map_or(0, |resource| sustained_rate(sim, resource, objective.count)),
        Task::Limit => objective.resource.map_or(0, |it| (factory.limits(it) != factory.default_limits(it)).into()),
        Task::Carry => factory.carried().min(u32::MAX.into()) as u32,
        Task::Control => factory.conditions() as u32,
        Task::Upkeep => sim.upkeeps().map(|it| it.best as u32).max().unwrap_or(0),
        Task::Supply => {
            let links = sim.order_supply(&sim.makers()).map(|supply| supply.links).unwrap_or_default();
            return [links.iter().filter(|link| link.share >= 1.0).count() as u32, links.len() as u32];
        }
        Task::Arm => {
            of_prefab().filter(|it| it.tile.chunk() == sim.ring.last_chunk() && factory.is_active(it.id)).count() as u32
        }
        Task::Link => {
            let (rules, last) = (sim.rules(), sim.ring.last_chunk());
            let is_own = |chunk| rules.scenario.sector_at(chunk) == sim.setup.beacon_sector;
            let spans = (0..=last).filter(|chunk| is_own(*chunk) && sim.ring.is_span(rules, *chunk));
            return spans.fold([0, 0], |[lit, all], span| [lit + u32::from(sim.ring.lit.contains(&span)), all + 1]);
        }
    };
    [done, objective.count]
}

/// What was made in the last minute. From the `goal` up, it counts only as far as every earlier step kept pace,
/// which takes a look at all buildings.
fn sustained_rate(sim: &Sim, resource: ResourceId, goal: u32) -> u32 {
    let made = made_rate(&sim.factory, resource, 60);
    if made < goal as f32 {
        return made as u32;
    }
    let chain = sim.makers().chain([(resource, made)]);
    (made * slowest_link(sim.rules(), &sim.factory, chain.iter(), 60).map_or(1.0, |(_, share)| share.min(1.0))) as u32
}

/// How many of a prefab are whole: buildings anywhere, and other entities in the resident chunks.
fn count_intact(scene: &Scene, factory: &Factory, prefab: PrefabId) -> u32 {
    let mut entities = scene.world.query::<(&PrefabRef, Option<&Tower>)>().without::<Or<&BuildingBody, &Ruin>>();
    let whole = entities.iter().filter(|(kind, tower)| kind.prefab == prefab && tower.is_none_or(|tower| tower.whole));
    (whole.count() + factory.buildings().filter(|building| building.prefab == prefab).count()) as u32
}

/// True for a cage that is locked by a prefab of which one is still intact.
pub fn is_locked(rules: Rules, scene: &Scene, factory: &Factory, id: Id) -> bool {
    let lock = scene.prefab(rules.catalog, id).and_then(|prefab| prefab.cage.as_ref()?.locked_by);
    lock.is_some_and(|lock| count_intact(scene, factory, lock) > 0)
}

/// Where the captive's call comes from.
pub fn captive_position(progress: &Progress, scene: &Scene) -> Option<Vec3> {
    Some(scene.get::<Pose>(progress.cage_tower.or(progress.cage)?)?.at.with_y(4.0))
}

impl Sim {
    /// The current objective, with how much of it is done and how much there is.
    pub fn objective(&self) -> Option<(&Objective, [u32; 2])> {
        self.listed_objective().map(|it| (it.objective, it.progress))
    }

    /// The captive's call as it is heard: its direction, to the nearest eighth of a turn, and its loudness from 1 to 5.
    pub fn call_heard(&self) -> Option<(Vec2, u32)> {
        use std::f32::consts::FRAC_PI_4;
        let carries = self.scenario().cage(self.catalog())?.carries;
        let offset = flat(captive_position(&self.progress, &self.scene)?) - self.tug().at;
        let way = direction((heading_of(offset) / FRAC_PI_4).round() * FRAC_PI_4);
        (offset.length() < carries).then(|| (way, 5 - (offset.length() / carries * 5.0) as u32))
    }

    /// Neither a contest's objectives can be skipped, nor one with a medal, nor the siege that ends a sector.
    pub fn can_skip(&self) -> bool {
        let fixed = usize::from(self.setup.beacon_sector.is_some());
        let objectives = self.rules().objectives;
        let is_optional = objectives.get(self.progress.objective).is_some_and(|it| it.medal.is_none());
        self.scenario().contest.is_none() && is_optional && self.progress.objective + fixed < objectives.len()
    }

    /// The objectives in force that have a medal, each with whether it has been earned.
    pub fn medals(&self) -> impl Iterator<Item = (&Objective, bool)> {
        let all = self.rules().objectives.iter().enumerate();
        all.filter(|(_, it)| it.medal.is_some()).map(|(nth, it)| (it, nth < self.progress.objective))
    }
}
