use super::*;
use proptest::prelude::*;

/// Six chunks: `own`, four plazas, and `own` again.
fn route(chunk_triggers: &str, scenario_triggers: &str) -> String {
    format!(
        r#"{DUMMY} Chunk(id: "own", extends: "plaza", areas: [{GATE}], triggers: [{chunk_triggers}],
            place: [{FLATS}, (prefab: "dummy", at: (0, 50), name: "a")]),
        Scenario(id: "test", name: "Test", tuning: "standard", outskirts: "plaza", triggers: [{scenario_triggers}],
            route: [(chunk: "own"), (chunk: "plaza", count: 4), (chunk: "own")]),"#
    )
}

fn jump(sim: &mut Sim, chunk: ChunkIndex) {
    sim.step(&[Command::Cheat(Cheat::Jump(chunk))]);
    sim.wait(2);
}

#[test]
fn each_place_of_a_chunk_fires_once_and_remembers_it_and_its_things() {
    let guard = r#"(spawn: (prefab: "dummy", at: "gate", name: "guard"))"#;
    let mut sim = with_pack(&route(&(at_once(guard) + &counting(r#"destroyed: (name: "guard")"#, "")), ""));
    for chunk in [0, 5, 0, 5] {
        jump(&mut sim, chunk);
        assert_eq!(sim.count("dummy"), 2, "in {chunk}");
    }
    jump(&mut sim, 0);
    sim.damage(sim.all("dummy", |it| it.id)[1], Damage::Destroy);
    assert_eq!(sim.counted(), 1);
    assert_eq!([0, 5].map(|chunk| sim.count_gone(Scope::Chunk(chunk), "guard")), [1, 0]);
}

#[test]
fn an_action_on_a_chunk_that_is_not_resident_is_done_when_it_comes_back() {
    let actions = r#"(wait: 1), (remove: "a"), (spawn: (prefab: "token", at: "gate")), (add: (counter: "n"))"#;
    let mut sim = with_pack(&route("", &at_once(actions)));
    jump(&mut sim, 2);
    sim.wait(60);
    assert_eq!((sim.counted(), sim.count("token")), (1, 0), "later actions do not wait");
    let mut sim = sim.saved_and_loaded();
    for (chunk, tokens) in [(5, 0), (0, 1), (5, 0), (0, 1)] {
        jump(&mut sim, chunk);
        assert_eq!((sim.count("dummy"), sim.count("token")), (0, tokens), "in {chunk}");
    }
}

#[test]
fn a_chunks_signal_reaches_its_movers_when_it_comes_back() {
    let sleeper = r#"Prefab(id: "it", extends: "gunship", behaviour: "it"),
        Behaviour(id: "it", states: [(name: "asleep", next: [(to: "awake", hears: "wake")]), (name: "awake")]),"#;
    let actions = r#"(spawn: (prefab: "it", at: "gate")), (wait: 1), (signal: "wake")"#;
    let mut sim = with_pack(&(route(&at_once(actions), "") + sleeper));
    sim.wait(2);
    jump(&mut sim, 3);
    sim.wait(70);
    jump(&mut sim, 0);
    assert_eq!(sim.states("it"), ["awake"]);
}

#[test]
fn an_edit_keeps_what_has_fired_by_its_id_and_a_reset_chunk_starts_again() {
    let said = r#"(id: "gone", when: (after: 0), then: [(say: (text: "A")), (objective: (id: "o", text: "O", task: Topple)), (wait: 9)]),"#;
    let mut sim = with_pack(&route(&(counting("after: 0", "") + said), ""));
    assert_eq!((sim.counted(), sim.side_objectives().count()), (1, 1));
    let edited = route(&(at_once(r#"(add: (counter: "n", value: 10))"#) + &counting("after: 0", "")), "");
    let mut sim = sim.reloaded(with_pack(&edited).catalog().clone()).unwrap().sim;
    assert_eq!((sim.counted(), sim.side_objectives().count(), sim.radio().is_some()), (11, 0, false));
    assert_eq!(sim.name_of(sim.first("dummy")), Some("a"));
    assert_eq!(sim.with_chunk_reset(0).unwrap().counted(), 22);
}

#[test]
fn a_sector_keeps_what_has_fired_when_a_leg_is_put_before_it_or_it_is_renamed() {
    let world = |id: &str, before: u32| {
        format!(
            r##"Sector(id: {id}, name: "A", colour: "#ffffff", order: {{"core": 1}}, siege: 5, objectives: [(task: Siege, text: "A")], triggers: [{}]),
            Scenario(id: "test", name: "Test", tuning: "standard", outskirts: "plaza", start_chunk: 2,
                route: [(chunk: "plaza", count: {before}), (chunk: "plaza", count: 3, sector: "b")]),"##,
            counting("after: 0", "")
        )
    };
    let mut sim = with_pack(&world(r#""b""#, 1));
    assert_eq!(sim.counted(), 1);
    let edited = with_pack(&world(r#""zz", was: ["b"]"#, 2)).catalog().clone();
    assert_eq!(Sim::restore(edited, sim.snapshot()).unwrap().counted(), 1);
}

#[test]
fn a_name_that_a_placement_gains_reaches_a_saved_chunk() {
    let mut sim = with_pack(&route("", "").replace(r#", name: "flats""#, ""));
    sim.damage(sim.first("dummy"), Damage::Destroy);
    let here = sim.snapshot();
    jump(&mut sim, 3);
    let edited = with_pack(&route("", "")).catalog().clone();
    for snapshot in [here, sim.snapshot()] {
        let mut sim = Sim::restore(edited.clone(), snapshot).unwrap();
        jump(&mut sim, 0);
        assert_eq!((sim.name_of(sim.first("tower")), sim.count("dummy")), (Some("flats"), 0));
    }
}

#[test]
fn an_action_finds_a_thing_that_is_stored_away_from_the_chunk_that_named_it() {
    let actions = r#"(spawn: (prefab: "dummy", offset: (256, 0), name: "stray")), (wait: 1), (remove: "stray")"#;
    let mut sim = with_pack(&route(&at_once(actions), ""));
    sim.wait(2);
    jump(&mut sim, 3);
    sim.wait(70);
    jump(&mut sim, 2);
    assert_eq!(sim.count("dummy"), 0);
}

#[test]
fn a_chunk_hears_only_of_its_own_objective() {
    let start =
        r#"(id: "s", when: (enters: "gate"), then: [(objective: (id: "o", text: "O", task: Counter, target: "k"))]),"#;
    let mut sim = with_pack(&route(
        &(counting(r#"met: "o""#, "") + start),
        r#"(id: "k", when: (after: 1), then: [(add: (counter: "k"))])"#,
    ));
    sim.put_tug(IN_GATE);
    sim.wait(2);
    jump(&mut sim, 5);
    sim.wait(70);
    assert_eq!((sim.counted(), sim.triggers.state(Scope::Chunk(0), "t").fired), (1, 1));
}

pub const TRIGGER_EVENTS: [&str; 10] = [
    r#"enters: "gate""#,
    r#"leaves: "gate""#,
    "damaged: ()",
    r#"destroyed: (name: "a")"#,
    "felled: ()",
    "after: 0.2",
    "every: 0.3",
    r#"counter: "n""#,
    r#"hears: "go""#,
    r#"met: "o""#,
];

pub const TRIGGER_ACTIONS: [&str; 20] = [
    r#"spawn: (prefab: "gunship", name: "a", from_fog: true, up_to: 3)"#,
    r#"spawn: (prefab: "dummy", at: "flats", offset: (30, 0), name: "a", count: 2)"#,
    r#"spawn: (prefab: "smelter", at: "gate", offset: (-4000, 4000), name: "a")"#,
    r#"remove: "a""#,
    r#"destroy: "a""#,
    r#"ignite: "flats""#,
    r#"fell: (name: "flats")"#,
    r#"give: {"plate": 9}"#,
    "alarm: 1",
    r#"say: (text: "A")"#,
    r#"look: (at: "gate")"#,
    r#"objective: (id: "o", text: "O", task: Destroy, target: "a")"#,
    r#"signal: "go""#,
    r#"add: (counter: "n")"#,
    r#"set: (counter: "n", value: 0)"#,
    "wait: 0.25",
    "light: 5",
    r#"play: (effect: "pop", at: "a")"#,
    r#"cancel: "o""#,
    "end: Won",
];

fn any_triggers() -> impl Strategy<Value = String> {
    let actions = prop::collection::vec(prop::sample::select(&TRIGGER_ACTIONS[..]), 1..5);
    prop::collection::vec((prop::sample::select(&TRIGGER_EVENTS[..]), any::<bool>(), actions), 3..9).prop_map(|all| {
        let write = |(nth, (when, repeats, then)): (usize, (&str, bool, Vec<&str>))| {
            format!(r#"(id: "t{nth}", when: ({when}), repeats: {repeats}, then: [({})]),"#, then.join("), ("))
        };
        all.into_iter().enumerate().map(write).collect()
    })
}

proptest! {
    #![proptest_config(crate::tests::proptest_config(8))]

    #[test]
    fn any_triggers_keep_the_ledger_and_go_on_the_same_from_a_save(
        of_chunk in any_triggers(),
        of_scenario in any_triggers(),
        visits in prop::collection::vec((prop::sample::select(&[0, 2, 5][..]), 5..40u32), 4),
    ) {
        let names = at_once(r#"(signal: "go"), (add: (counter: "n")), (objective: (id: "o", text: "O", task: Enter, target: "gate"))"#);
        let mut straight = with_pack(&route(&of_chunk, &(of_scenario + &names)));
        let mut saved = straight.saved_and_loaded();
        for (chunk, ticks) in visits {
            for sim in [&mut straight, &mut saved] {
                jump(sim, chunk);
                sim.put_tug(IN_GATE);
                sim.wait(ticks);
            }
            saved = saved.saved_and_loaded();
        }
        prop_assert_eq!((saved.state_hash(), saved.ledger_error()), (straight.state_hash(), 0));
    }
}
