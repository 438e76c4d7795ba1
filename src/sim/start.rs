//! Sets a scenario up, and sets the tug down.

use super::event::Outbox;
use super::ring::{self, Ring};
use super::scene::{Body, Collidable, Cube, Id, Kind, Scene, Tower};
use super::{ChunkIndex, Factory, Origin, Progress, Rules, Setup, Sim, Tug, campaign, captive, towers, wardens, works};
use crate::content::{Catalog, Opening, ScenarioId};
use crate::math::{Pose, Tick, direction, flat};
use glam::Vec2;
use std::sync::Arc;

impl Sim {
    pub fn new(catalog: Arc<Catalog>, scenario: ScenarioId, seed: u64) -> Sim {
        let setup = Setup::new(catalog, scenario, seed);
        let rules = setup.at(Tick(0));
        let (mut out, mut factory) = (Outbox::default(), Factory::new(rules.catalog));
        let mut scene = Scene::new(rules, Origin(rules.scenario.start_chunk as i32));
        let mut ring = Ring::new(rules, &mut factory);
        let mut tug = Tug::new(rules.tuning, rules.scenario.start);
        tug.build_view = rules.scenario.building && rules.scenario.opening == Opening::Build;

        ring::settle_in(rules, &mut ring, &mut scene, &mut factory);
        for chunk in ring::window(rules, scene.origin) {
            ring::queue_chunk(rules, &mut ring, &mut scene, &mut factory, chunk);
        }
        ring::fill_at_once(rules, &mut ring, &mut scene, &mut factory, &mut out);
        factory.endow(scene.origin.tile_at(tug.at), &rules.scenario.stock);
        for _ in 0..rules.scenario.head_start {
            factory.step(rules, None);
            factory.forget_news();
        }
        works::follow_factory(rules, &mut scene, &mut ring, &mut factory, &mut Progress::default(), &mut out);
        ring::follow_fog(rules, &mut ring, &factory, scene.origin, tug.at, true);
        let mut progress = Progress::hiding(rules.scenario.captive.and_then(|_| choose_hideout(rules, &scene, &tug)));
        if progress.hideout.is_some() {
            // An untouched chunk comes back with new ids.
            scene.changed.insert(scene.origin.0);
        }
        out.events.clear();
        if rules.scenario.ablaze {
            set_ablaze(rules, &mut scene, &mut factory, &mut progress, &mut out);
        }
        let mut sim = Sim {
            now: rules.now,
            tug,
            scene,
            ring,
            factory,
            alarm: wardens::Alarm::default(),
            hunter: None,
            progress,
            campaign: Default::default(),
            out,
            setup,
        };
        campaign::retune(&mut sim);
        sim
    }

    /// Puts the tug at a point of a chunk, and fills the window round it at once.
    pub(super) fn relocate(&mut self, chunk: ChunkIndex, at: Vec2) {
        let Sim { setup, now, scene, ring, factory, out, .. } = self;
        if chunk != scene.origin.0 {
            let shift = ring::move_window(setup.at(*now), ring, scene, factory, chunk, out);
            out.shift(shift);
        }
        campaign::follow_sector(self);
        let Sim { setup, now, tug, scene, ring, factory, hunter, out, .. } = self;
        let rules = setup.at(*now);
        if tug.wrecked.take().is_some() {
            tug.hull = rules.tuning.tug.hull;
        }
        (tug.at, tug.before.0, tug.velocity, tug.load, *hunter) = (at, at, Vec2::ZERO, None, None);
        ring::follow_fog(rules, ring, factory, scene.origin, tug.at, true);
        ring::fill_at_once(rules, ring, scene, factory, out);
    }
}

/// The towers of the first chunk that can be felled.
fn home_towers(scene: &Scene) -> Vec<Id> {
    let mut towers = scene.ids::<(&Tower, &Collidable)>();
    towers.retain(|id| scene.get::<Kind>(*id).is_some_and(|kind| kind.home == scene.origin.0));
    towers
}

/// One of the farther half, so that it has to be looked for.
fn choose_hideout(rules: Rules, scene: &Scene, tug: &Tug) -> Option<Id> {
    let mut towers = home_towers(scene);
    towers.retain(|id| !scene.has::<Body>(*id));
    towers.sort_by_key(|id| scene.get::<Pose>(*id).map(|pose| flat(pose.at).distance(tug.at) as u32));
    rules.rng(Id(0)).pick(&towers[towers.len() / 2..]).copied()
}

fn set_ablaze(rules: Rules, scene: &mut Scene, factory: &mut Factory, progress: &mut Progress, out: &mut Outbox) {
    /// Enough to bring down the slender towers, and to leave the stout ones burning where they stand.
    const LEAN: f32 = 0.5;
    for id in home_towers(scene) {
        let mut rng = rules.rng(id);
        let tower = towers::wake(rules, scene, id, direction(rng.angle()) * LEAN * rng.unit(), None, out);
        if let Some(tower) = tower {
            works::leave_ghost(rules, scene, factory, &tower, out);
            captive::uncover_here(rules, progress, scene, &tower, out);
        }
    }
    towers::limit_awake(rules, scene, factory, out);
    for id in scene.ids::<&Cube>() {
        towers::ignite(rules, scene, id, out);
    }
    out.events.retain(|event| *event == super::Event::TowerWoken);
}
