//! Each rule of the game, tested through commands and queries. This file has the helpers that they share.

mod behaviours;
mod bounds;
mod buildings;
mod campaign;
mod cheats;
mod contests;
mod control;
mod determinism;
mod distance;
mod economy;
mod fire;
mod footprints;
mod heat;
mod lanes;
mod limits;
mod logistics;
mod orders;
mod power;
mod pressure;
mod routes;
mod scene;
mod sieges;
mod spans;
mod streaming;
mod structures;
mod towers;
mod triggers;
mod tug;
mod wardens;
mod wrecking;
mod yard;

pub use campaign::{FED, campaign};
pub use spans::crossing;
pub use triggers::{TRIGGER_ACTIONS, TRIGGER_EVENTS};
pub use yard::{on, parted, stocked, tile, yard};

use super::damage::Damage;
use super::rules::RuleSet;
use super::*;
use crate::content::{Catalog, Pack, PrefabId, ResourceId, ScenarioId};
use crate::math::{Pose, Tick, flat};
use glam::{Vec2, Vec3};
use std::sync::{Arc, LazyLock};

static BUILT_IN: LazyLock<Arc<Catalog>> =
    LazyLock::new(|| Arc::new(Catalog::load(&[Pack::BuiltIn]).unwrap_or_else(|faults| panic!("{faults}"))));

pub const AHEAD: Controls = Controls { thrust: Vec2::X, aim: Vec2::ZERO, boost: false, torch: false, tether: false };
pub const RAM: Controls = Controls { boost: true, ..AHEAD };
pub const IDLE: Controls = Controls { thrust: Vec2::ZERO, ..AHEAD };
pub const TORCH: Controls = Controls { torch: true, aim: Vec2::X, ..IDLE };

/// Patches the standard tuning, as a further definition for `arena`.
pub fn tuned(fields: &str) -> String {
    format!(r#"Tuning(id: "standard", patch: true, {fields}),"#)
}

fn count_events(events: &[Event], wanted: Event) -> usize {
    events.iter().filter(|event| **event == wanted).count()
}

/// A shipped scenario.
pub fn shipped(scenario: &str, seed: u64) -> Sim {
    Sim::new(BUILT_IN.clone(), ScenarioId::named(&BUILT_IN, scenario).unwrap(), seed)
}

/// The scenario `test` of a pack that is laid over the built-in content.
pub fn with_pack(definitions: &str) -> Sim {
    let packs = [Pack::BuiltIn, Pack::Text(format!("[{definitions}]"))];
    let catalog = Arc::new(Catalog::load(&packs).unwrap_or_else(|faults| panic!("{faults}")));
    Sim::new(catalog.clone(), ScenarioId::named(&catalog, "test").unwrap(), 1)
}

/// An open plaza with only `place` on it, and the tug at its centre. `more` is further definitions.
pub fn arena(place: &str, more: &str) -> Sim {
    with_pack(&format!(
        r#"Chunk(id: "test", extends: "plaza", place: [{place}]),
        Scenario(id: "test", name: "Test", tuning: "standard", outskirts: "plaza", route: [(chunk: "test")]), {more}"#
    ))
}

impl Sim {
    pub fn with_fires_out(mut self) -> Sim {
        self.scene.sorted_ids::<&Burning>().into_iter().for_each(|id| self.scene.unset::<Burning>(id));
        self
    }

    pub fn step(&mut self, commands: &[Command]) {
        crate::schedule::tick(self, StepKind::Full, commands, &mut Default::default());
    }

    /// Holds the controls for some ticks, and returns all that happened.
    pub fn fly(&mut self, controls: Controls, ticks: u32) -> Vec<Event> {
        let mut events = Vec::new();
        for _ in 0..ticks {
            self.step(&[Command::Pilot(Id::TUG, controls)]);
            events.extend_from_slice(self.events());
        }
        events
    }

    pub fn wait(&mut self, ticks: u32) -> Vec<Event> {
        self.fly(Controls::default(), ticks)
    }

    /// Steps until `done`, and says how many ticks that took. Fails after `limit`.
    #[track_caller]
    pub fn until(&mut self, controls: Controls, limit: u32, done: impl Fn(&Sim) -> bool) -> u32 {
        for tick in 1..=limit {
            self.step(&[Command::Pilot(Id::TUG, controls)]);
            if done(self) {
                return tick;
            }
        }
        panic!("it did not happen within {limit} ticks");
    }

    /// What `read` makes of each resident entity whose prefab's id starts with `prefix`, by id.
    pub fn all<T>(&self, prefix: &str, read: impl Fn(&EntityView) -> T) -> Vec<T> {
        let mut found = Vec::new();
        self.for_each(|entity| found.extend(entity.prefab.id.starts_with(prefix).then(|| (entity.id, read(entity)))));
        found.sort_by_key(|(id, _)| *id);
        found.into_iter().map(|(_, read)| read).collect()
    }

    pub fn count(&self, prefix: &str) -> usize {
        self.all(prefix, |_| ()).len()
    }

    pub fn whole_towers(&self) -> usize {
        self.all("tower", |tower| tower.whole).into_iter().filter(|whole| *whole).count()
    }

    pub fn rubble(&self) -> u32 {
        self.factory.rubble_near(Tile { x: 0, z: 0 }, 10_000).map(|(.., amount)| amount).sum()
    }

    /// Sets a scene up; play cannot do this.
    pub fn put_tug(&mut self, at: Vec2) {
        let tug = self.scene.tug_mut();
        (tug.at, tug.before.0, tug.velocity) = (at, at, Vec2::ZERO);
    }

    pub fn saved_and_loaded(&self) -> Sim {
        Sim::from_payload(self.catalog().clone(), Snapshot::VERSION, &self.copy_for_save().into_payload()).unwrap().sim
    }

    /// As if by the torch.
    pub fn ignite(&mut self, id: Id) {
        self.damage(id, Damage::Ignite);
    }

    fn damage(&mut self, id: Id, damage: Damage) {
        self.out.damage(id, damage);
        self.step(&[]);
    }

    /// Takes a tower apart into loose cubes where it stands, and returns them.
    pub fn loosen(&mut self, tower: Id) -> Vec<Id> {
        let first = self.scene.next_id;
        actions::wake_tower::wake_tower(
            self.setup.at(self.now),
            &mut self.scene,
            tower,
            Vec2::ZERO,
            None,
            &mut self.out,
        );
        (first.0..self.scene.next_id.0).map(Id).collect()
    }

    pub fn prefab(&self, id: &str) -> PrefabId {
        PrefabId::named(self.catalog(), id).unwrap()
    }

    pub fn resource(&self, id: &str) -> ResourceId {
        ResourceId::named(self.catalog(), id).unwrap()
    }
}

#[test]
fn every_shipped_scenario_runs_with_a_sound_ledger() {
    for scenario in &BUILT_IN.scenarios {
        let mut sim = shipped(&scenario.id, 1);
        sim.wait(60);
        assert_eq!(sim.ledger_error(), 0, "{}", scenario.id);
    }
}
