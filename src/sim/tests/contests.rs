use super::*;
use crate::sim::blows::Blow;

const BACK: Controls = Controls { thrust: Vec2::NEG_X, ..IDLE };
const FELL: Blow = Blow::Topple { lean: Vec2::X, smashes: None };

/// A timed contest with `first` and `last` at the two ends of five chunks.
fn contest(first: &str, last: &str, fields: &str) -> Sim {
    with_pack(&format!(
        r#"Chunk(id: "first", extends: "plaza", place: [{first}]), Chunk(id: "last", extends: "plaza", place: [{last}]),
        Scenario(id: "test", name: "Test", tuning: "standard", outskirts: "plaza", contest: Time,
            route: [(chunk: "first"), (chunk: "plaza", count: 3), (chunk: "last")], {fields})"#
    ))
}

#[test]
fn the_score_stands_still_once_the_contest_is_over() {
    let row = r#"(prefab: "tower.domino", at: (30, 0), row: (count: 5, step: (15, 0)))"#;
    let mut sim = contest(row, "", r#"objectives: [(task: Topple, text: "Topple")]"#);
    sim.until(RAM, 200, |sim| sim.progress().outcome == Outcome::Won);
    let (score, felled) = (sim.progress().score, sim.progress().towers_felled);
    assert!(tally(&sim.wait(400), Event::TowerWoken) >= 3);
    assert_eq!((sim.progress().score, sim.progress().towers_felled), (score, felled));
    assert!(score > 17_000, "each second under par scores");
}

#[test]
fn a_target_that_is_out_of_sight_is_not_destroyed() {
    let objective = r#"objectives: [(task: Destroy, prefab: "tower.dome", text: "Destroy")]"#;
    let mut sim = contest("", r#"(prefab: "tower.dome", at: (0, 50))"#, objective);
    sim.until(AHEAD, 3000, |sim| sim.count("tower.dome") == 1);
    assert_eq!(sim.progress().outcome, Outcome::Running);
    sim.strike(sim.all("tower.dome", |it| it.id)[0], FELL);
    sim.until(IDLE, 20, |sim| sim.progress().outcome == Outcome::Won);
}

#[test]
fn the_captive_is_still_there_after_a_long_trip() {
    let mut sim = contest(r#"(prefab: "tower.dome", at: (0, 50))"#, "", r#"captive: "cage""#);
    sim.until(AHEAD, 3000, |sim| sim.count("tower.dome") == 0);
    sim.until(BACK, 3000, |sim| sim.call_heard().is_some());
    sim.strike(sim.all("tower.dome", |it| it.id)[0], FELL);
    assert_eq!(sim.count("cage"), 1);
}
