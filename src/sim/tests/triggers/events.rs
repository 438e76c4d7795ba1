use super::*;

type Cause = fn(&mut Sim);

const FELL: Cause = |sim| sim.step(&[Command::Cheat(Cheat::Topple(sim.first("tower"), Vec2::X))]);

#[test]
fn each_event_waits_for_its_cause() {
    let causes: [(&str, Cause); 10] = [
        (r#"enters: "gate""#, |sim| sim.put_tug(IN_GATE)),
        (r#"leaves: "gate""#, |sim| {
            sim.put_tug(IN_GATE);
            assert_eq!(sim.counted(), 0);
            sim.put_tug(Vec2::ZERO);
        }),
        (r#"damaged: (name: "a")"#, |sim| sim.damage(sim.first("dummy"), Damage::Amount(1.0))),
        (r#"damaged: (name: "flats")"#, |sim| sim.ignite(sim.first("tower"))),
        (r#"destroyed: (prefab: "dummy")"#, |sim| {
            sim.damage(sim.first("dummy"), Damage::Amount(1.0));
            assert_eq!(sim.counted(), 0);
            sim.damage(sim.first("dummy"), Damage::Amount(10.0));
        }),
        (r#"felled: (name: "flats")"#, FELL),
        (r#"destroyed: (name: "flats")"#, FELL),
        ("felled: ()", |sim| {
            sim.damage(sim.first("dummy"), Damage::Destroy);
            assert_eq!(sim.counted(), 0);
            FELL(sim);
        }),
        ("after: 2", |sim| _ = sim.wait(90)),
        (r#"destroyed: (name: "b")"#, |sim| {
            for (id, counted) in sim.all("dummy", |it| it.id).into_iter().zip([0, 1]) {
                sim.damage(id, Damage::Destroy);
                assert_eq!(sim.counted(), counted);
            }
        }),
    ];
    let place =
        format!(r#"{FLATS}, (prefab: "dummy", at: (0, 50), name: "a"), (prefab: "dummy", at: (0, -50), name: "b")"#);
    for (when, cause) in causes {
        let mut sim = scripted(&place, &counting(when, ""), "");
        assert_eq!(sim.counted(), 0, "{when}");
        cause(&mut sim);
        assert_eq!(sim.counted(), 1, "{when}");
    }
}

#[test]
fn it_fires_once_unless_it_repeats_and_a_state_must_end_before_it_counts_again() {
    for (fields, wanted) in
        [("", [1, 1, 1, 1]), ("repeats: true,", [1, 2, 3, 4]), ("repeats: true, count: 2,", [0, 1, 1, 2])]
    {
        let mut sim = scripted("", &counting(r#"enters: "gate""#, fields), "");
        let visits = wanted.map(|_| {
            sim.put_tug(IN_GATE);
            sim.wait(5);
            sim.put_tug(Vec2::ZERO);
            sim.counted()
        });
        assert_eq!(visits, wanted, "{fields}");
    }
    let mut sim = scripted("", &counting("every: 0.5", "repeats: true,"), "");
    sim.wait(110);
    assert_eq!(sim.counted(), 4);
}

#[test]
fn build_view_enters_no_area() {
    let mut sim = scripted("", &counting(r#"enters: "gate""#, ""), "");
    sim.step(&[Command::BuildView(true)]);
    sim.until(IDLE, 120, |sim| sim.tug().carried);
    sim.put_tug(IN_GATE);
    assert_eq!(sim.counted(), 0);
    sim.step(&[Command::BuildView(false)]);
    sim.until(IDLE, 240, |sim| sim.triggers.counter("n") == 1);
}

#[test]
fn each_condition_holds_a_trigger_back_until_it_is_true() {
    let opener = r#"(id: "open", when: (enters: "gate"), then: [(add: (counter: "k", value: 3)), (destroy: "a"), (give: {"scrap": 5}),
        (objective: (id: "o", text: "O", task: Topple))]),"#;
    let place = r#"(prefab: "dummy", at: (0, 50), name: "a"), (prefab: "dock", at: (40, 24))"#;
    let conditions = [
        r#"counter: "k""#,
        r#"counter: "k", at_least: 3, at_most: 3"#,
        r#"counter: "k", at_most: 2, not: true"#,
        r#"fired: "open""#,
        r#"gone: "a""#,
        r#"inside: "gate""#,
        r#"stock: {"scrap": 5}"#,
        r#"objective: "o""#,
    ];
    for condition in conditions {
        let mut sim = scripted(place, &(counting("after: 0", &format!("only_if: [({condition})],")) + opener), "");
        assert_eq!(sim.counted(), 0, "{condition}");
        let status = sim.trigger_status(Scope::Chunk(0), &sim.chunk(0).triggers[0]);
        assert!(status.contains("waits for after: 0 s; 0 s so far; needs "), "{status}");
        sim.put_tug(IN_GATE);
        assert_eq!(sim.counted(), 1, "{condition}");
    }
}

#[test]
fn events_of_one_tick_are_each_tested_after_the_actions_of_the_last_and_the_log_says_why() {
    let trigger = counting(r#"destroyed: (name: "a")"#, r#"repeats: true, only_if: [(counter: "n", at_most: 2)],"#);
    let place = r#"(prefab: "dummy", at: (0, 50), name: "a", row: (count: 5, step: (8, 0)))"#;
    let mut sim = scripted(place, &(trigger + &at_once(r#"(destroy: "a")"#)), "");
    assert_eq!(sim.counted(), 3);
    let log = Vec::from_iter(sim.triggers.log.iter().map(|it| (it.has_fired, it.why.as_str())));
    let blocked = "destroyed: a (dummy), but it needs counter: n, at most 2 (it is 3)";
    assert_eq!(log, [(false, blocked), (true, "destroyed: a (dummy)"), (true, "after: 0 s")]);
}

fn on_scenario(triggers: &str, fields: &str) -> String {
    format!(r#"{fields} triggers: [{triggers}],"#)
}

#[test]
fn a_building_that_is_finished_while_only_the_factory_runs_still_counts() {
    let fields = on_scenario(&counting(r#"built: (name: "site")"#, ""), r#"stock: {"plate": 500, "scrap": 500},"#);
    let mut sim = yard(&[on("dock", 0, 0, ""), on("smelter", 3, 0, r#"finished: false, name: "site""#)], &fields, "");
    sim.run_factory(30);
    assert_eq!((sim.triggers.counter("n"), sim.saved_and_loaded().counted()), (0, 1));
}

#[test]
fn stock_and_rate_are_reached_by_making_goods() {
    for when in [r#"stock: {"plate": 5}"#, r#"rate: {"plate": 5}"#] {
        let fields = on_scenario(&counting(when, ""), r#"stock: {"scrap": 500},"#);
        let mut sim = yard(&[on("dock", 0, 0, ""), on("smelter", 2, 0, "")], &fields, "");
        assert_eq!(sim.counted(), 0);
        sim.run_factory(90);
        assert_eq!(sim.counted(), 1, "{when}");
    }
}

#[test]
fn a_listed_objective_counts_when_it_is_met_or_skipped() {
    let list = r#"objectives: [(id: "a", text: "A", task: Counter, target: "n"), (id: "b", text: "B", task: Topple), (text: "C", task: Topple)],"#;
    let triggers = at_once(r#"(wait: 1), (add: (counter: "n"))"#)
        + &["a", "b"]
            .map(|id| format!(r#"(id: "{id}", when: (met: "{id}"), then: [(add: (counter: "n", value: 10))]),"#))
            .concat();
    let mut sim = yard(&[], &on_scenario(&triggers, list), "");
    assert_eq!(sim.counted(), 0);
    sim.wait(70);
    assert_eq!(sim.counted(), 11);
    sim.step(&[Command::SkipObjective]);
    assert_eq!(sim.counted(), 21);
}

#[test]
fn a_sector_follows_its_beacon() {
    let step = |(state, value)| {
        format!(
            r#"(id: "{state}", when: (beacon: {state}), only_if: [(beacon: {state})], then: [(add: (counter: "n", value: {value}))]),"#
        )
    };
    let triggers = [("Feeding", 1), ("Ready", 10), ("Siege", 100), ("Lit", 1000)].map(step).concat();
    let mut sim = campaign(FED, &[], &format!("triggers: [{triggers}],"));
    assert_eq!(sim.counted(), 0);
    sim.step(&[Command::UseBeacon]);
    assert_eq!(sim.counted(), 1);
    sim.run_factory(90);
    assert_eq!(sim.counted(), 11);
    sim.hold_out(IDLE);
    assert_eq!(sim.counted(), 1111);
}

#[test]
fn signals_go_both_ways_between_triggers_and_behaviours() {
    let boss = r#"Prefab(id: "it", extends: "gunship", behaviour: "it"),
        Behaviour(id: "it", states: [(name: "asleep", next: [(to: "awake", hears: "wake")]), (name: "awake", signal: "roar")]),"#;
    let wake =
        r#"(id: "w", when: (enters: "gate"), then: [(spawn: (prefab: "it", offset: (30, 0))), (signal: "wake")]),"#;
    let mut sim =
        scripted(r#"(prefab: "it", at: (-100, 0))"#, &(counting(r#"hears: "roar""#, "repeats: true,") + wake), boss);
    assert_eq!((sim.counted(), sim.states("it")), (0, vec!["asleep".into()]));
    sim.put_tug(IN_GATE);
    assert_eq!((sim.counted(), sim.states("it")), (2, vec!["awake".into(); 2]));
    let described = sim.all("it", |it| sim.describe_behaviour(it)).remove(0);
    assert_eq!(described.as_deref(), Some("it: awake, for 0.3 s"));
}

#[test]
fn a_counters_event_is_tested_against_the_value_that_it_changed_to() {
    let exactly_one =
        counting(r#"counter: "k""#, r#"repeats: true, only_if: [(counter: "k", at_least: 1, at_most: 1)],"#);
    assert_eq!(scripted("", &(exactly_one + &at_once(&r#"(add: (counter: "k")),"#.repeat(3))), "").counted(), 1);
}

#[test]
fn a_trigger_that_floods_the_queue_leaves_room_for_others() {
    let flood =
        String::from_iter((0..9).map(|nth| {
            format!(r#"(id: "f{nth}", when: (every: 0.02), repeats: true, then: [(wait: 99), (alarm: 0)]),"#)
        }));
    let mut sim = scripted("", &(flood + &counting(r#"leaves: "gate""#, "")), "");
    sim.put_tug(IN_GATE);
    sim.wait(200);
    sim.put_tug(Vec2::ZERO);
    assert_eq!((sim.counted(), sim.triggers.runs.len()), (1, 1024));
}

#[test]
fn what_leaves_the_world_is_gone_but_not_destroyed() {
    let leaver = r#"Prefab(id: "it", extends: "gunship", behaviour: "it"), Behaviour(id: "it", states: [(name: "a", ends: true)]),"#;
    let mut sim =
        scripted(r#"(prefab: "it", at: (50, 0), name: "it")"#, &counting(r#"destroyed: (name: "it")"#, ""), leaver);
    assert_eq!((sim.counted(), sim.count_gone(Scope::Scenario, "it")), (0, 1));
}
