//! The state machines of movers.

use super::*;

/// A flier called `name`, with a behaviour of its own. `fields` are further fields of the behaviour.
fn flier(name: &str, fields: &str, states: &str) -> String {
    format!(
        r#"Prefab(id: "{name}", extends: "gunship", behaviour: "{name}", lookout: (alarm: 0), weapon: (alarm: 1)),
        Behaviour(id: "{name}", {fields} states: [{states}]),"#
    )
}

fn alone(states: &str) -> Sim {
    arena(r#"(prefab: "it", at: (100, 0))"#, &flier("it", "", states))
}

impl Sim {
    /// The state of each entity whose prefab's id starts with `prefix`.
    pub fn states(&self, prefix: &str) -> Vec<String> {
        self.all(prefix, |it| it.state.map(|state| state.name.clone()).unwrap_or_default())
    }

    pub fn places(&self, prefix: &str) -> Vec<Vec2> {
        self.all(prefix, |it| flat(it.pose.at))
    }
}

#[test]
fn each_condition_waits_for_its_cause() {
    type Cause = fn(&mut Sim);
    let causes: [(&str, Cause); 6] = [
        ("after: 1", |sim| _ = sim.wait(30)),
        ("sees: true", |sim| sim.put_tug(Vec2::new(40.0, 0.0))),
        ("alert: true", |sim| _ = sim.alarm.levels.insert(0, (1.0, sim.now))),
        ("within: 30", |sim| sim.put_tug(Vec2::new(75.0, 0.0))),
        ("beyond: 120, of: Tug", |sim| sim.put_tug(Vec2::new(-25.0, 0.0))),
        ("health_below: 0.5", |sim| sim.damage(sim.all("it", |it| it.id)[0], Damage::Amount(26.0))),
    ];
    for (condition, cause) in causes {
        let mut sim = alone(&format!(r#"(name: "a", next: [(to: "b", {condition})]), (name: "b")"#));
        sim.wait(40);
        assert_eq!(sim.states("it"), ["a"], "{condition}");
        cause(&mut sim);
        sim.wait(8);
        assert_eq!(sim.states("it"), ["b"], "{condition}");
    }
}

#[test]
fn it_approaches_orbits_and_flees_at_its_distance_and_stays_in_reach() {
    for (state, metres) in [
        ("moves: Approach, distance: 30", 27.0..31.0),
        ("moves: Orbit, distance: 60", 55.0..70.0),
        ("moves: Flee, stays: true", 128.0..140.0),
        ("moves: Flee", 250.0..400.0),
    ] {
        let mut sim = alone(&format!(r#"(name: "a", {state})"#));
        sim.wait(600);
        let distance = sim.places("it")[0].length();
        assert!(metres.contains(&distance), "{state}: {distance}");
    }
}

#[test]
fn a_signal_is_heard_by_others_as_far_as_it_carries() {
    let listens = r#"next: [(to: "heard", hears: "help")]), (name: "heard")"#;
    let calls =
        format!(r#"(name: "a", next: [(to: "b", after: 1)]), (name: "b", signal: "help", carries: 50, {listens}"#);
    let place = r#"(prefab: "caller", at: (100, 0)), (prefab: "ear", at: (100, 40)), (prefab: "ear", at: (100, 60))"#;
    let mut sim =
        arena(place, &(flier("caller", "", &calls) + &flier("ear", "", &format!(r#"(name: "a", {listens}"#))));
    sim.until(IDLE, 70, |sim| sim.states("caller") == ["b"]);
    let mut sim = sim.saved_and_loaded();
    sim.wait(5);
    assert_eq!([sim.states("caller"), sim.states("ear")].concat(), ["b", "heard", "a"]);
}

#[test]
fn escorts_follow_in_file() {
    let leads = r#"(name: "a", moves: Approach, pace: 0.3, spawns: (prefab: "escort", count: 3, up_to: 3))"#;
    let follows = r#"(name: "a", moves: Escort, goal: Ally, distance: 10)"#;
    let both = flier("leader", "", leads) + &flier("escort", r#"ally: "leader","#, follows);
    let mut sim = arena(r#"(prefab: "leader", at: (100, 0))"#, &both);
    sim.wait(600);
    let mut behind =
        Vec::from_iter(sim.places("escort").iter().map(|at| ((at.x - sim.places("leader")[0].x) / 10.0) as i32));
    behind.sort_unstable();
    assert_eq!(behind, [1, 2, 3]);
}

#[test]
fn what_spawns_itself_on_every_tick_stops_at_its_cap_and_can_end() {
    let breeds =
        r#"(name: "a", spawns: (prefab: "it", count: 3, up_to: 20), next: [(to: "gone", within: 30), (to: "a")])"#;
    let mut sim = alone(&format!(r#"{breeds}, (name: "gone", ends: true)"#));
    sim.wait(30);
    assert_eq!(sim.count("it"), 20);
    sim.put_tug(Vec2::new(80.0, 0.0));
    sim.wait(10);
    assert_eq!((sim.count("it"), sim.progress().score), (0, 0));
}

#[test]
fn a_state_can_hold_fire_or_use_another_weapon() {
    let fired = |state: &str| {
        let eager = r#"Prefab(id: "eager", extends: "it", weapon: (alarm: 0)),"#;
        let it = flier("it", "", &format!(r#"(name: "a", {state})"#));
        let mut sim = arena(r#"(prefab: "eager", at: (60, 0))"#, &(it + eager));
        sim.wait(90);
        ["bullet", "shell"].map(|shot| sim.count(shot) > 0)
    };
    assert_eq!(fired(""), [true, false]);
    assert_eq!(fired("fires: false"), [false, false]);
    assert_eq!(fired(r#"weapon: (fires: "shell", range: 70, warning: 1, reload: 5)"#), [false, true]);
}

#[test]
fn a_state_that_an_edit_took_away_becomes_the_first() {
    let mut sim = alone(r#"(name: "a", next: [(to: "b")]), (name: "b")"#);
    sim.wait(5);
    assert_eq!(sim.states("it"), ["b"]);
    let catalog = alone(r#"(name: "only", spawns: (prefab: "mine", up_to: 5))"#).catalog().clone();
    let mut sim = Sim::from_payload(catalog, Snapshot::VERSION, &sim.copy_for_save().into_payload()).unwrap().sim;
    sim.wait(5);
    assert_eq!((sim.states("it"), sim.count("mine")), (vec!["only".into()], 1));
}

#[test]
fn a_pack_s_gait_wins_over_a_behaviour_that_it_inherits() {
    let mut sim =
        arena(r#"(prefab: "it", at: (100, 0))"#, r#"Prefab(id: "it", extends: "wasp", mover: (gait: Pounce)),"#);
    sim.wait(5);
    assert_eq!(sim.states("it"), ["wait"]);
}

#[test]
fn a_wasp_that_sees_the_tug_calls_the_swarm() {
    let mut sim = arena(r#"(prefab: "wasp", at: (40, 0)), (prefab: "wasp", at: (115, 0))"#, "");
    sim.wait(12);
    assert_eq!(sim.states("wasp"), ["attack", "answer"]);
}

/// A boss of 2,000 health that stays 40 m ahead, in one state. `fields` are the prefab's.
fn boss(fields: &str, state: &str, place: &str) -> Sim {
    let definitions = format!(
        r#"Prefab(id: "it", height: 3, collider: (size: (12, 8, 12)), health: 2000, mover: (gait: Drive, speed: 1), behaviour: "it", {fields}),
        Behaviour(id: "it", states: [(name: "a", {state})]),"#
    );
    arena(&format!(r#"(prefab: "it", at: (40, 0)), {place}"#), &definitions)
}

fn damage_taken(sim: &Sim) -> f32 {
    ((1.0 - sim.all("it", |it| it.health)[0]) * 2000.0).round()
}

#[test]
fn a_ram_hits_once_and_a_state_scales_it_or_lets_it_past_a_hazard() {
    let hazard = "hazard: (bounce: 20),";
    for (fields, state, rams) in [
        ("", "", 1.0),
        ("", "takes: 3", 3.0),
        ("", "takes: 0", 0.0),
        (hazard, "", 0.0),
        (hazard, "harmless: true", 1.0),
    ] {
        let mut sim = boss(fields, state, "");
        sim.until(RAM, 200, |sim| sim.tug().at.x > 10.0 && sim.tug().velocity.x < 0.0);
        sim.wait(60);
        assert_eq!(damage_taken(&sim), sim.tuning().tug.ram_damage * rams, "{fields} {state}");
    }
}

#[test]
fn a_falling_tower_does_its_crush_damage_once_whatever_the_state() {
    let mut sim =
        boss("crush_damage: 500, lookout: (range: 1),", "takes: 0", r#"(prefab: "tower.flats", at: (22, 0))"#);
    sim.step(&[Command::Cheat(Cheat::Topple(sim.all("tower", |it| it.id)[0], Vec2::X))]);
    sim.wait(360);
    assert_eq!(damage_taken(&sim), 500.0);
}
