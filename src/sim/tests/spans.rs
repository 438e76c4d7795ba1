use super::*;
use crate::content::{ChunkKind, is_passable};

/// Starts at the near edge of one span, between two plazas.
pub fn crossing(span: &str, scenario_fields: &str, more: &str) -> Sim {
    with_pack(&format!(
        r#"Scenario(id: "test", name: "Test", tuning: "standard", outskirts: "plaza", start_chunk: 1, start: (-127, 0),
            route: [(chunk: "plaza"), (chunk: "{span}"), (chunk: "plaza")], {scenario_fields}), {more}"#
    ))
}

fn span_with(place: &str, scenario_fields: &str) -> Sim {
    crossing("test", scenario_fields, &format!(r#"Chunk(id: "test", extends: "span", place: [{place}]),"#))
}

#[test]
fn every_span_is_passable() {
    let sim = shipped("gauntlet", 1);
    for span in sim.catalog().chunks.iter().filter(|chunk| chunk.kind == ChunkKind::Span) {
        for seed in 1..=24 {
            assert!(is_passable(sim.catalog(), span, seed, &sim.tuning().tug), "{} with seed {seed}", span.id);
        }
    }
}

#[test]
fn no_span_can_be_flown_straight() {
    let catalog = shipped("gauntlet", 1).catalog().clone();
    for span in catalog.chunks.iter().filter(|chunk| chunk.kind == ChunkKind::Span && chunk.is_drawn()) {
        let start = crossing(&span.id, "", "");
        let is_free = |(lane, controls): &(i32, Controls)| {
            let mut sim = Sim::new(start.catalog().clone(), start.setup.scenario, 1);
            sim.put_tug(Vec2::new(-127.0, *lane as f32 * 15.5));
            let has_ended = (0..900).any(|_| {
                sim.fly(*controls, 1);
                sim.tug().hurt.is_some() || sim.tug().at.x > 120.0
            });
            has_ended && sim.tug().hurt.is_none()
        };
        let flights = (-8..=8).flat_map(|lane| [(lane, AHEAD), (lane, RAM)]);
        let free = Vec::from_iter(flights.filter(is_free).map(|(lane, _)| lane));
        // What moves lets a lucky flight or two by, but never down the middle or along a rim.
        assert!(free.len() <= 2 && free.iter().all(|lane| lane % 8 != 0), "{} is free in lanes {free:?}", span.id);
    }
}

#[test]
fn the_search_for_a_way_agrees_with_the_tug() {
    for (gap, passable) in [(1, false), (10, true)] {
        let sim = &mut span_with(
            &format!(r#"(prefab: "wreckage.girder", at: (-60, {}), scale: 4, mirror: true)"#, 64 + gap / 2),
            "",
        );
        assert_eq!(is_passable(sim.catalog(), sim.chunk_at(0.0), 1, &sim.tuning().tug), passable);
        sim.fly(AHEAD, 240);
        assert_eq!(sim.tug().at.x > -50.0, passable);
    }
}

#[test]
fn a_tagged_chunk_comes_in_the_legs_that_ask_for_it_and_in_no_other() {
    let sim = with_pack(
        r#"Chunk(id: "mine", extends: "district", tags: ["east"]),
        Scenario(id: "test", name: "Test", tuning: "standard", outskirts: "plaza",
            route: [(count: 8), (count: 2, difficulty: 5, tags: ["west", "east"]), (count: 8, tags: ["west"])]),"#,
    );
    for seed in 1..=8 {
        let sim = Sim::new(sim.catalog().clone(), sim.setup.scenario, seed);
        let route = sim.ring.route.iter().enumerate();
        let tagged: Vec<usize> = route.filter(|(_, id)| sim.catalog()[**id].id == "mine").map(|it| it.0).collect();
        assert_eq!(tagged, [8]);
    }
}

#[test]
fn there_are_enough_graded_chunks_and_towers() {
    let catalog = shipped("gauntlet", 1).catalog().clone();
    let graded = |kind| catalog.chunks.iter().filter(|chunk| chunk.kind == kind && chunk.difficulty.is_some()).count();
    assert!(graded(ChunkKind::Span) >= 16 && graded(ChunkKind::District) >= 6);
    assert!(
        catalog
            .prefabs
            .iter()
            .filter(|it| it.id.starts_with("tower.") && (2..=9).contains(&it.cubes().count()))
            .count()
            >= 12
    );
}

#[test]
fn an_endless_route_gets_harder() {
    let mut sim = shipped("gauntlet", 1);
    let rules = sim.setup.at(sim.now);
    actions::streaming::queue_chunk(rules, &mut sim.ring, &mut sim.scene, &mut sim.factory, 30);
    let grades =
        |from: usize| sim.ring.route[from..from + 6].iter().filter_map(|id| rules.catalog[*id].difficulty).sum::<u8>();
    assert!(grades(1) < grades(10) && grades(10) < grades(24));
}

#[test]
fn a_hoop_lights_and_clears_its_span_only_when_it_is_threaded() {
    let hazards_left = |z: f32| {
        let place = format!(
            r#"(prefab: "hoop", at: (-60, {z})), (prefab: "asteroid", at: (0, 60)), (prefab: "mine", at: (50, 60)), (prefab: "token", at: (0, 90))"#
        );
        let mut sim = span_with(&place, "");
        sim.fly(AHEAD, 200);
        assert_eq!(sim.count("token"), 1);
        (sim.count("asteroid") + sim.count("mine"), sim.all("hoop", |hoop| sim.is_active(hoop))[0])
    };
    assert_eq!((hazards_left(12.0), hazards_left(16.0)), ((0, true), (2, false)));
}

#[test]
fn a_mushroom_bounces_without_harm_and_a_token_scores() {
    let mut sim = span_with(r#"(prefab: "token", at: (-100, 0)), (prefab: "mushroom", at: (-60, 0))"#, "");
    sim.until(AHEAD, 300, |sim| sim.tug().velocity.x < -40.0);
    assert_eq!((sim.tug().hull, sim.progress().tokens, sim.count("token")), (100.0, 1, 0));
}

#[test]
fn the_leviathan_bites_where_it_signalled_and_can_be_dodged() {
    let signalled = || {
        let mut sim = span_with("", r#"hunter: "leviathan""#);
        sim.put_tug(Vec2::new(-60.0, 0.0));
        sim.until(IDLE, 900, |sim| sim.leviathan().is_some_and(|leviathan| leviathan.breach().is_some()));
        sim
    };
    assert!(signalled().until(IDLE, 120, |sim| sim.tug().hull < 100.0) > 60);
    let mut sim = signalled();
    sim.wait(30);
    sim.fly(Controls { thrust: Vec2::Y, ..IDLE }, 90);
    assert!(sim.leviathan().unwrap().spine[0].y > 4.0 && sim.tug().hull == 100.0);
}

#[test]
fn a_bite_wider_than_the_ring_still_lands() {
    let huge = r#"Prefab(id: "leviathan", patch: true, serpent: (bite_radius: 200)),"#;
    let mut sim = crossing("span", r#"hunter: "leviathan""#, huge);
    sim.put_tug(Vec2::ZERO);
    sim.until(IDLE, 900, |sim| sim.tug().hull < 100.0);
}

#[test]
fn the_leviathan_leaves_once_the_tug_is_over_ground() {
    let mut sim = span_with("", r#"hunter: "leviathan""#);
    sim.wait(240);
    assert!(sim.leviathan().is_some());
    sim.fly(Controls { thrust: Vec2::NEG_X, ..IDLE }, 100);
    sim.until(IDLE, 1200, |sim| sim.leviathan().is_none());
}

#[test]
fn a_tug_that_stops_in_the_gauntlet_is_lost() {
    let mut sim = shipped("gauntlet", 1);
    sim.until(AHEAD, 300, |sim| sim.leviathan().is_some());
    // Far enough in that a bite cannot throw it back onto the plaza.
    sim.fly(AHEAD, 50);
    sim.until(IDLE, 3600, |sim| sim.progress().outcome == Outcome::Lost);
}
