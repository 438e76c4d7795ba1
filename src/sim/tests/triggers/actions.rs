use super::*;

#[test]
fn things_are_spawned_at_an_area_a_thing_or_the_event() {
    let spawn = |fields: &str| format!(r#"(spawn: (prefab: "token", {fields})),"#);
    let triggers = at_once(
        &(spawn(r#"at: "gate", count: 2, radius: 5"#) + &spawn(r#"at: "a", offset: (0, 9)"#) + r#"(destroy: "a")"#),
    ) + &format!(r#"(id: "drop", when: (destroyed: (name: "a")), then: [{}])"#, spawn(""));
    let mut sim = scripted(r#"(prefab: "dummy", at: (-30, 50), name: "a")"#, &triggers, "");
    sim.wait(3);
    let places = Vec::from_iter(sim.places("token").into_iter().map(|at| at.round().to_array()));
    assert_eq!(places, [[45.0, 0.0], [35.0, 0.0], [-30.0, 59.0], [-30.0, 50.0]]);
}

#[test]
fn what_comes_from_the_fog_starts_out_of_sight() {
    let mut sim = scripted("", &at_once(r#"(spawn: (prefab: "gunship", at: "gate", count: 3, from_fog: true))"#), "");
    sim.wait(1);
    assert!(sim.count("gunship") == 3 && sim.places("gunship").iter().all(|at| at.length() > sim.fog()));
    sim.until(IDLE, 900, |sim| sim.places("gunship").iter().all(|at| at.length() < sim.fog()));
}

#[test]
fn things_are_removed_destroyed_lit_and_felled_by_name() {
    let place = format!(
        r#"{FLATS}, (prefab: "tower.flats", at: (60, 60), name: "other"), (prefab: "dock", at: (0, -40), name: "a"),
        (prefab: "smelter", at: (0, -60), name: "a"), (prefab: "dummy", at: (0, 50), name: "a")"#
    );
    let actions = r#"(remove: "a"), (ignite: "other"), (fell: (name: "flats", towards: 90))"#;
    let mut sim = scripted(&place, &(at_once(actions) + &counting(r#"destroyed: (name: "a")"#, "")), "");
    sim.wait(120);
    assert_eq!(
        (sim.count("dummy"), sim.count("smelter"), sim.count("dock"), sim.factory.buildings().count()),
        (0, 0, 1, 1)
    );
    assert_eq!(
        sim.all("tower", |it| it.whole.then_some(it.fire.is_some())).into_iter().flatten().collect::<Vec<_>>(),
        [true]
    );
    let fallen = sim.all("", |it| it.loose.then_some(it.pose.at.z)).into_iter().flatten();
    assert!(fallen.fold(60.0, f32::min) < 52.0, "a heading of 90 is towards -z");
    assert_eq!((sim.counted(), sim.ledger_error()), (0, 0));
}

#[test]
fn gifts_keep_the_ledger_with_a_store_or_without() {
    for (place, stock, rubble) in [(r#"(prefab: "dock", at: (20, 0))"#, 40, 0), ("", 0, 40)] {
        let mut sim = scripted(place, &at_once(r#"(give: {"plate": 40}), (light: 7), (alarm: 0.5)"#), "");
        sim.step(&[]);
        assert_eq!((sim.light(), sim.alarm()), (7, 0.5));
        sim.run_factory(10);
        assert_eq!((sim.stock("plate"), sim.rubble() + sim.hold().total(), sim.ledger_error()), (stock, rubble, 0));
    }
}

#[test]
fn lines_are_read_one_at_a_time_and_a_wait_holds_back_what_follows() {
    let actions = r#"(say: (text: "One")), (say: (by: "B", text: "Two")), (wait: 1), (add: (counter: "n"))"#;
    let mut sim = scripted("", &at_once(actions), "");
    let line = |sim: &Sim| sim.radio().map(|(line, _)| line.text.clone());
    assert_eq!(sim.until(IDLE, 99, |sim| sim.triggers.counter("n") == 1), 61);
    assert_eq!(line(&sim.saved_and_loaded()).as_deref(), Some("One"));
    sim.until(IDLE, 200, |sim| line(sim).as_deref() == Some("Two"));
    assert!(sim.until(IDLE, 200, |sim| line(sim).is_none()) > 120);
}

#[test]
fn a_side_objective_counts_from_its_start_marks_its_target_and_tells_when_it_is_met() {
    let place = r#"(prefab: "tower.flats", at: (-60, 60), row: (count: 2, step: (0, -120)))"#;
    let start = r#"(id: "s", when: (felled: ()), then: [(objective: (id: "o", text: "O", task: Topple)),
        (objective: (id: "go", text: "Go", task: Enter, target: "gate"))]),"#;
    let mut sim = scripted(place, &(counting(r#"met: "o""#, "") + start), "");
    let (towers, shown) =
        (sim.all("tower", |it| it.id), |sim: &Sim| Vec::from_iter(sim.side_objectives().map(|it| it.progress)));
    sim.step(&[Command::Cheat(Cheat::Topple(towers[0], Vec2::NEG_X))]);
    assert_eq!((sim.counted(), shown(&sim)), (0, vec![[0, 1]; 2]));
    assert_eq!(sim.marker_of(&sim.side_objectives().next().unwrap()).map(flat), Some(IN_GATE));
    sim.step(&[Command::Cheat(Cheat::Topple(towers[1], Vec2::NEG_X))]);
    sim.put_tug(IN_GATE);
    assert_eq!((sim.counted(), shown(&sim)), (1, vec![]));
}

#[test]
fn a_named_mover_that_is_to_be_destroyed_is_a_boss_until_that_is_cancelled() {
    let actions = r#"(spawn: (prefab: "gunship", at: "gate", name: "it")),
        (objective: (id: "o", text: "O", task: Destroy, target: "it")), (wait: 1), (cancel: "o")"#;
    let mut sim = scripted("", &at_once(actions), "");
    sim.step(&[]);
    sim.damage(sim.first("gunship"), Damage::Amount(sim.catalog()[sim.prefab("gunship")].health.unwrap() / 2.0));
    assert_eq!(sim.boss().map(|(it, health)| (&*it.id, health)), Some(("gunship", 0.5)));
    assert_eq!(sim.name_of(sim.first("gunship")), Some("it"));
    sim.until(IDLE, 70, |sim| sim.boss().is_none());
}

#[test]
fn the_first_ending_stands_and_only_a_lost_game_or_a_contest_is_over() {
    for (contest, ending, outcome, is_over) in [
        ("", "Won", Outcome::Won, false),
        ("", "Lost", Outcome::Lost, true),
        ("contest: Time,", "Won", Outcome::Won, true),
        ("contest: Time,", "Lost", Outcome::Lost, true),
    ] {
        let late = r#"(id: "late", when: (after: 0.1), then: [(add: (counter: "n")), (end: Lost)])"#;
        let triggers = at_once(&format!(r#"(say: (text: "Why")), (end: {ending}), (end: Lost), (end: Won)"#)) + late;
        let mut sim = yard(&[], &format!("{contest} triggers: [{triggers}],"), "");
        assert_eq!((sim.counted(), sim.last_line().map(|it| it.text.len())), (0, Some(3)));
        assert_eq!(
            (sim.progress.outcome, sim.progress.ended.is_some(), sim.can_be_saved()),
            (outcome, is_over, !is_over)
        );
    }
}

#[test]
fn triggers_that_feed_each_other_do_bounded_work_on_each_tick() {
    let add = r#"(add: (counter: "n")),"#.repeat(8) + r#"(spawn: (prefab: "token", at: "gate", count: 3, up_to: 20))"#;
    let loops = String::from_iter(
        (0..100).map(|nth| format!(r#"(id: "l{nth}", when: (counter: "n"), repeats: true, then: [{add}]),"#)),
    );
    let mut sim = scripted("", &(loops + &at_once(&add)), "");
    for _ in 0..60 {
        let before = sim.triggers.counter("n");
        sim.step(&[]);
        assert!((1..=32).contains(&(sim.triggers.counter("n") - before)) && sim.triggers.runs.len() <= 1024);
    }
    assert_eq!((sim.count("token"), sim.saved_and_loaded().state_hash()), (20, sim.state_hash()));
}
