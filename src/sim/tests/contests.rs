use super::*;

const BACK: Controls = Controls { thrust: Vec2::NEG_X, ..IDLE };
const FELL: Damage = Damage::Topple { lean: Vec2::X, smashes: None };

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
    assert!(count_events(&sim.wait(400), Event::TowerWoken) >= 3);
    assert_eq!((sim.progress().score, sim.progress().towers_felled), (score, felled));
    assert!(score > 17_000, "each second under par scores");
}

#[test]
fn a_target_that_is_out_of_sight_is_not_destroyed() {
    let objective = r#"objectives: [(task: Destroy, prefab: "tower.dome", text: "Destroy")]"#;
    let mut sim = contest("", r#"(prefab: "tower.dome", at: (0, 50))"#, objective);
    sim.until(AHEAD, 3000, |sim| sim.count("tower.dome") == 1);
    assert_eq!(sim.progress().outcome, Outcome::Running);
    sim.damage(sim.all("tower.dome", |it| it.id)[0], FELL);
    sim.until(IDLE, 20, |sim| sim.progress().outcome == Outcome::Won);
}

#[test]
fn the_captive_is_still_there_after_a_long_trip() {
    let mut sim = contest(r#"(prefab: "tower.dome", at: (0, 50))"#, "", r#"captive: "cage""#);
    sim.until(AHEAD, 3000, |sim| sim.count("tower.dome") == 0);
    sim.until(BACK, 3000, |sim| sim.call_heard().is_some());
    sim.damage(sim.all("tower.dome", |it| it.id)[0], FELL);
    assert_eq!(sim.count("cage"), 1);
}

const HIDEOUT: &str = r#"(prefab: "tower.dome", at: (0, 50))"#;

fn cages(sim: &Sim) -> Vec<Vec2> {
    sim.all("cage", |it| flat(it.pose.at))
}

#[test]
fn a_crane_that_takes_the_hideout_down_uncovers_the_cage_whether_it_is_resident_or_not() {
    for chunk in [0, 4] {
        let fields = r#"captive: "cage", tier: 9, objectives: [
            (task: Destroy, prefab: "tower.dome", text: "Destroy"), (task: Uncover, text: "Find"), (task: Rescue, text: "Free")]"#;
        let mut sim = contest(&format!(r#"{HIDEOUT}, (prefab: "crane", at: (20, 50))"#), "", fields);
        sim.step(&[Command::Mark(sim.progress.cage_tower.unwrap(), true)]);
        sim.step(&[Command::Cheat(Cheat::Jump(chunk))]);
        sim.run_factory(300);
        sim = sim.saved_and_loaded();
        sim.step(&[Command::Cheat(Cheat::Jump(0))]);
        assert_eq!((sim.count("tower.dome"), cages(&sim)), (0, vec![Vec2::new(0.0, 50.0)]));
        sim.damage(sim.all("cage", |it| it.id)[0], Damage::Destroy);
        sim.until(IDLE, 60, |sim| sim.progress().outcome == Outcome::Won);
    }
}

#[test]
fn a_hideout_that_starts_ablaze_or_is_destroyed_whole_uncovers_the_cage() {
    assert_eq!(cages(&contest(HIDEOUT, "", r#"captive: "cage", ablaze: true"#)), [Vec2::new(0.0, 50.0)]);
    for damage in [Damage::Expire, Damage::Remove] {
        let mut sim = contest(HIDEOUT, "", r#"captive: "cage""#);
        sim.damage(sim.progress.cage_tower.unwrap(), damage);
        assert_eq!(cages(&sim), [Vec2::new(0.0, 50.0)]);
    }
}

#[test]
fn a_hideout_or_a_cage_that_vanishes_leaves_one_cage_by_the_tug() {
    let mut sim = contest(HIDEOUT, "", r#"captive: "cage""#);
    for _ in 0..2 {
        sim.scene.remove_permanently(sim.progress.cage_tower.or(sim.progress.cage).unwrap(), &mut sim.out);
        sim.wait(130);
        assert_eq!(cages(&sim), [Vec2::new(24.0, 0.0)]);
    }
}
