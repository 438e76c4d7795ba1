//! Each rule of the game, tested through commands and queries. This file is the bench that they share.

use super::*;
use crate::content::{Pack, PrefabId, ResourceId};
use std::sync::LazyLock;

static BUILT_IN: LazyLock<Arc<Catalog>> =
    LazyLock::new(|| Arc::new(Catalog::load(&[Pack::BuiltIn]).unwrap_or_else(|faults| panic!("{faults}"))));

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
    pub fn step(&mut self, commands: &[Command]) {
        crate::schedule::tick(self, StepKind::Full, commands, &mut Default::default());
    }

    /// Holds the controls for some ticks, and returns all that happened.
    pub fn fly(&mut self, controls: Controls, ticks: u32) -> Vec<Event> {
        let mut events = Vec::new();
        for _ in 0..ticks {
            self.step(&[Command::Pilot(controls)]);
            events.extend_from_slice(self.events());
        }
        events
    }

    pub fn wait(&mut self, ticks: u32) -> Vec<Event> {
        self.fly(Controls::default(), ticks)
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
        assert_eq!(sim.factory().ledger_error(), 0, "{}", scenario.id);
    }
}
