//! Saves that are loaded after a pack has edited their objectives or their route.

use super::*;
use crate::content::{Catalog, Pack};
use crate::sim::tests::shipped;
use std::sync::Arc;

fn load_with(sim: &Sim, patch: &str) -> Sim {
    let catalog = Catalog::load(&[Pack::BuiltIn, Pack::Text(format!("[{patch}]"))]).unwrap();
    let loaded = Sim::from_payload(Arc::new(catalog), Snapshot::VERSION, &sim.copy_for_save().into_payload()).unwrap();
    assert!(loaded.losses.is_empty());
    loaded.sim
}

#[test]
fn the_current_objective_stays_current_whatever_is_inserted_or_removed_round_it() {
    let mut sim = shipped("campaign", 1);
    sim.progress.objective = 4;
    sim.progress.destroyed = vec![0, 0, 0, 0, 3];
    let new = r#"(id: "new", task: Topple, text: "New")"#;
    for (edits, current, destroyed) in [
        (format!("InsertBefore(0, {new}, {new})"), "burn", 3),
        ("Remove(0)".into(), "burn", 3),
        (format!(r#"InsertAfter("burn", {new}), Remove(1), Remove("burn")"#), "new", 0),
    ] {
        let loaded = load_with(&sim, &format!(r#"Sector(id: "landing", patch: true, edit_objectives: [{edits}])"#));
        let found = (&*loaded.objective().unwrap().0.id, loaded.progress.destroyed[loaded.progress.objective]);
        assert_eq!(found, (current, destroyed), "{edits}");
    }
}

#[test]
fn a_leg_inserted_ahead_joins_a_saved_route_and_leaves_with_its_pack() {
    let patch = r#"Scenario(id: "campaign", patch: true, edit_route: [
        InsertBefore("plaza.wireworks", (chunk: "district.quarry", count: 2, sector: "wireworks"))])"#;
    let sim = shipped("campaign", 1);
    let beacons = |sim: &Sim| Vec::from_iter(sim.sectors().iter().map(|it| it.beacon.unwrap().chunk()));
    let longer = load_with(&sim, patch);
    let expected = beacons(&sim).into_iter().enumerate().map(|(nth, chunk)| if nth == 0 { chunk } else { chunk + 2 });
    assert_eq!(beacons(&longer), Vec::from_iter(expected));
    let shorter = load_with(&longer, "");
    assert_eq!(beacons(&shorter), beacons(&sim));
    assert!(shorter.route().starts_with(sim.route()));
}
