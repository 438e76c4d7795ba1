//! Triggers: their events, conditions and actions, and that they last through streaming, saves and edits.

mod actions;
mod events;
mod lasting;

pub use lasting::{TRIGGER_ACTIONS, TRIGGER_EVENTS};

use super::*;

const GATE: &str = r#"(name: "gate", at: (40, 0), size: (20, 20))"#;
const IN_GATE: Vec2 = Vec2::new(40.0, 0.0);
const FLATS: &str = r#"(prefab: "tower.flats", at: (-60, 60), name: "flats")"#;

/// It has health, and does nothing.
const DUMMY: &str = r#"Prefab(id: "dummy", health: 10, height: 2, collider: (size: (2, 2, 2))),"#;

/// A plaza with an area `gate`, these things and these triggers.
fn scripted(place: &str, triggers: &str, more: &str) -> Sim {
    let patch =
        format!(r#"Chunk(id: "own", extends: "plaza", place: [{place}], areas: [{GATE}], triggers: [{triggers}]),"#);
    with_pack(&format!(
        r#"{patch} {DUMMY} {more}
        Scenario(id: "test", name: "Test", tuning: "standard", outskirts: "plaza", route: [(chunk: "own")]),"#
    ))
}

/// A trigger that counts its events in the counter `n`.
fn counting(when: &str, fields: &str) -> String {
    format!(r#"(id: "t", when: ({when}), {fields} then: [(add: (counter: "n"))]),"#)
}

fn at_once(actions: &str) -> String {
    format!(r#"(id: "start", when: (after: 0), then: [{actions}]),"#)
}

impl Sim {
    /// The counter `n`, once triggers have had time to run.
    fn counted(&mut self) -> i32 {
        self.wait(22);
        self.triggers.counter("n")
    }

    fn first(&self, prefix: &str) -> Id {
        self.all(prefix, |it| it.id)[0]
    }
}
