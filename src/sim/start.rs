//! Sets a scenario up.

use super::actions::buildings::leave_ghost;
use super::actions::captive::reveal_cage;
use super::actions::ignite::ignite;
use super::actions::populate::populate_if_owned;
use super::actions::streaming::{queue_chunk, spawn_all_queued, target_fog};
use super::actions::upgrades::refresh_rules;
use super::actions::wake_tower::wake_tower;
use super::systems::economy::{survey_towers, sync_buildings};
use super::systems::react::limit_awake_cubes;
use crate::sim::prelude::*;
use std::sync::Arc;

impl Sim {
    pub fn new(catalog: Arc<Catalog>, scenario: ScenarioId, seed: u64) -> Sim {
        Sim::start(catalog, scenario, seed, None)
    }

    /// The same world from its start, noting all that is done to rapier.
    pub fn restarted_with_journal(&self) -> Sim {
        Sim::start(self.catalog().clone(), self.setup.scenario, self.seed(), Some(Vec::new()))
    }

    /// What has been noted so far.
    pub fn physics_journal(&self) -> &[PhysicsEdit] {
        self.scene.physics.journal.as_deref().unwrap_or_default()
    }

    fn start(catalog: Arc<Catalog>, scenario: ScenarioId, seed: u64, journal: Option<Vec<PhysicsEdit>>) -> Sim {
        let setup = RuleSet::new(catalog, scenario, seed);
        let rules = setup.at(Tick(0));
        let (mut out, mut factory) = (StepOutput::default(), Factory::new(rules));
        let build_view = rules.scenario.building && rules.scenario.opening == Opening::Build;
        let tug = Tug { build_view, ..Tug::new(rules.tuning, rules.scenario.start) };
        let mut scene = Scene::new(rules, Origin(rules.scenario.start_chunk as i32), tug, Hold::empty(rules.catalog));
        scene.physics.journal = journal;
        let mut ring = Ring::new(rules, &mut factory);

        for chunk in 0..ring.route.len() as ChunkIndex {
            populate_if_owned(rules, &mut ring, &mut scene, &mut factory, chunk);
        }
        for chunk in window(rules, scene.origin) {
            queue_chunk(rules, &mut ring, &mut scene, &mut factory, chunk);
        }
        spawn_all_queued(rules, &mut ring, &mut scene, &mut factory, &mut out);
        let start = scene.origin.spot(raised(rules.scenario.start, 0.0));
        factory::add_starting_goods(&mut factory, scene.tug_and_hold().1, start.tile(), &rules.scenario.stock);
        survey_towers(rules, &mut scene, &ring, &mut factory);
        for _ in 0..rules.scenario.head_start {
            factory::step(rules, &mut factory, (&mut Hold::empty(rules.catalog), start), false);
            factory.clear_events();
        }
        sync_buildings(rules, &mut scene, &mut ring, &mut factory, &mut Progress::default(), &mut out);
        ring.fog = target_fog(rules, &scene, &factory, &Campaign::default());
        let mut progress = Progress::default();
        progress.cage_tower = rules.scenario.captive.and_then(|_| choose_cage_tower(rules, &scene));
        if progress.cage_tower.is_some() {
            // An untouched chunk comes back with new ids.
            scene.changed.insert(scene.origin.0);
        }
        out.events.clear();
        let (alarm, campaign, triggers, uncounted) = Default::default();
        let mut sim =
            Sim { now: rules.now, scene, ring, factory, alarm, progress, campaign, triggers, out, uncounted, setup };
        if sim.scenario().ablaze {
            ignite_home_towers(sim.parts());
        }
        refresh_rules(&mut sim);
        sim
    }
}

/// The towers of the first chunk that can be felled, by id, since the order decides the choices made among them.
fn home_towers(scene: &Scene) -> Vec<Id> {
    let mut towers = scene.sorted_ids::<(&Tower, &Collidable)>();
    towers.retain(|id| scene.get::<PrefabRef>(*id).is_some_and(|kind| kind.home == scene.origin.0));
    towers
}

/// One of the farther half, so that it has to be looked for.
fn choose_cage_tower(rules: Rules, scene: &Scene) -> Option<Id> {
    let mut towers = home_towers(scene);
    towers.retain(|id| !scene.has::<BuildingBody>(*id));
    towers.sort_by_key(|id| scene.get::<Pose>(*id).map(|pose| flat(pose.at).distance(rules.scenario.start) as u32));
    rules.rng(Id(0)).pick(&towers[towers.len() / 2..]).copied()
}

fn ignite_home_towers(SimParts { rules, scene, factory, progress, out, .. }: SimParts) {
    /// Enough to bring down the slender towers, and to leave the stout ones burning where they stand.
    const LEAN: f32 = 0.5;
    for id in home_towers(scene) {
        let mut rng = rules.rng(id);
        let tower = wake_tower(rules, scene, id, direction(rng.angle()) * LEAN * rng.unit(), None, out);
        if let Some(tower) = tower {
            tower.body.iter().for_each(|_| leave_ghost(rules, scene, factory, &tower, out));
            reveal_cage(rules, progress, scene, &tower, out);
        }
    }
    limit_awake_cubes(rules, scene, factory, out);
    for id in scene.sorted_ids::<&Cube>() {
        ignite(rules, scene, id, None, out);
    }
    out.events.retain(|event| *event == Event::TowerWoken);
}
