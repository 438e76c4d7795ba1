use super::*;
use crate::math::Rng;
use std::collections::BTreeMap;

const BACK: Controls = Controls { thrust: Vec2::NEG_X, ..IDLE };

/// Seven chunks with `place` in each, and a clear lane down the middle.
fn strip(place: &str, more: &str) -> Sim {
    with_pack(&format!(
        r#"Chunk(id: "test", extends: "plaza", place: [{place}]),
        Scenario(id: "test", name: "Test", tuning: "standard", outskirts: "plaza", route: [(chunk: "test", count: 7)],
            start_chunk: 1, stock: {{"scrap": 100}}), {more}"#
    ))
}

const TOWERS: &str = r#"(prefab: "tower.flats", at: (-112, 30), grid: (count: (8, 4), step: (32, 28)), mirror: true)"#;

fn along(sim: &Sim) -> f32 {
    sim.origin().0 as f32 * 256.0 + sim.tug().at.x
}

/// Each resident entity's distance from the tug, by id.
fn distances(sim: &Sim) -> BTreeMap<Id, f32> {
    sim.all("", |it| (it.id, it.prefab.bounds.placed(&it.pose, it.scale).ground_distance(sim.tug().at)))
        .into_iter()
        .collect()
}

#[test]
fn the_window_moves_once_the_tug_is_sixteen_metres_in_either_way() {
    let mut sim = strip(TOWERS, "");
    assert_eq!(sim.resident(), 0..=2);
    sim.until(AHEAD, 600, |sim| sim.resident() == (1..=3));
    assert!((400.0..401.0).contains(&along(&sim)));
    sim.until(BACK, 600, |sim| sim.resident() == (0..=2));
    assert!((367.0..368.0).contains(&along(&sim)));
    sim.wait(60);
    let xs = sim.all("tower", |it| it.pose.at.x);
    assert!(xs.len() == 3 * 64 && xs.iter().all(|x| x.abs() < 384.0));
}

#[test]
fn the_queue_spawns_four_a_tick_nearest_first_and_removal_is_spread() {
    let mut sim = strip(TOWERS, "");
    let (mut spawned, mut ticks_removing) = (Vec::new(), 0);
    sim.until(AHEAD, 600, |sim| along(sim) > 399.4);
    for _ in 0..60 {
        let before = distances(&sim);
        sim.fly(AHEAD, 1);
        let after = distances(&sim);
        let new: Vec<f32> =
            after.iter().filter(|(id, _)| !before.contains_key(id)).map(|(_, distance)| *distance).collect();
        let gone = before.keys().filter(|id| !after.contains_key(id)).count();
        let waiting = sim.ring.queue.iter().map(|entity| entity.bounds(sim.catalog()).ground_distance(sim.tug().at));
        assert!(waiting.fold(f32::MAX, f32::min) + 1.0 >= new.iter().copied().fold(0.0, f32::max));
        assert!(gone <= 8);
        ticks_removing += usize::from(gone > 0);
        spawned.extend((!new.is_empty()).then_some(new.len()));
    }
    assert!(spawned.len() > 16 && spawned[..spawned.len() - 1].iter().all(|count| *count == 4), "{spawned:?}");
    assert!(ticks_removing > 8);
}

#[test]
fn nothing_pops_in_or_out_however_the_tug_doubles_back() {
    let crowded = r#"(prefab: "lamp", at: (0, 0), scatter: (count: 900, size: (250, 250))), (prefab: "beacon", at: (4, 100), finished: true)"#;
    for (seed, place) in [TOWERS, crowded].into_iter().enumerate() {
        let (mut sim, mut rng) = (strip(place, ""), Rng::new(seed as u64, 0, 0));
        sim.step(&[Command::BuildView(true)]);
        let (mut most, mut moves, mut before) = (0, 0, distances(&sim));
        for _ in 0..24 {
            let controls = if rng.chance(if along(&sim) < 400.0 { 0.85 } else { 0.45 }) { AHEAD } else { BACK };
            for _ in 0..rng.between(20.0, 90.0) as u32 {
                let events = sim.fly(controls, 1);
                let after = distances(&sim);
                let new = after.iter().filter(|(id, _)| !before.contains_key(id));
                let gone = before.iter().filter(|(id, _)| !after.contains_key(id));
                assert!(new.clone().chain(gone).all(|(_, distance)| *distance > sim.fog()));
                assert_eq!(count_events(&events, Event::PopIn), 0);
                (most, moves, before) =
                    (most.max(new.count()), moves + count_events(&events, Event::ChunkStreamed), after);
            }
        }
        assert!(moves >= 3, "the window moved {moves} times");
        assert_eq!(most > 4, place == crowded, "only the fog's approach breaks the budget");
    }
}

#[test]
fn a_respawn_far_away_fills_the_window_at_once_and_keeps_what_it_left() {
    let mut sim = strip(TOWERS, "");
    sim.step(&[Command::BuildView(true)]);
    sim.until(AHEAD, 1500, |sim| sim.resident() == (4..=6));
    sim.step(&[Command::BuildView(false), Command::Pilot(Id::TUG, IDLE)]);
    sim.wait(60);
    let edge = sim.all("tower", |it| (it.pose.at.z > 110.0).then_some(it.id)).into_iter().flatten().next();
    sim.damage(edge.unwrap(), Damage::Topple { lean: Vec2::Y * 0.5, smashes: None });
    sim.scene.tug_mut().hull = 0.0;
    sim.until(IDLE, 200, |sim| sim.events().contains(&Event::Jumped));
    assert_eq!((sim.resident(), along(&sim), sim.whole_towers(), sim.count("cube")), (0..=2, 256.0, 3 * 64, 0));
    assert!(!sim.events().iter().any(|event| matches!(event, Event::PopIn | Event::Streamed(_))));
    assert_eq!(sim.ring.stored.values().flat_map(|it| it.iter()).filter(|entity| entity.tower.is_some()).count(), 63);
    assert_eq!((sim.rubble(), sim.ledger_error()), (40, 0));
}

#[test]
fn a_pop_in_is_counted_when_there_is_one() {
    let mut sim = strip(TOWERS, "");
    sim.put_tug(Vec2::new(300.0, 0.0));
    assert!(count_events(&sim.wait(1), Event::PopIn) > 0);
}

#[test]
fn what_was_broken_stays_broken_and_what_was_built_keeps_working() {
    let base = r#", (prefab: "deposit.ore", at: (-4, -12)), (prefab: "dock", at: (-28, -12))"#;
    let mut sim = strip(
        &format!("{TOWERS}{base}"),
        &format!(
            r#"Prefab(id: "ore-drill", patch: true, building: (tier: 1, cost: {{}})), {}"#,
            tuned("factory: (yields: [1])")
        ),
    );
    let tower = sim
        .all("tower", |it| (it.pose.at.distance(Vec3::new(16.0, 0.0, 114.0)) < 1.0).then_some(it.id))
        .into_iter()
        .flatten()
        .next();
    sim.damage(tower.unwrap(), Damage::Topple { lean: Vec2::Y * 0.5, smashes: Some(Vec3::ZERO) });
    sim.step(&[
        Command::BuildView(true),
        Command::Place(sim.prefab("ore-drill"), sim.origin().tile_at(Vec2::new(-4.0, -12.0)), 0),
    ]);
    sim.wait(900);
    let here = |sim: &Sim| {
        sim.all("", |it| {
            (it.pose.at.x.abs() < 128.0).then_some((it.id, it.kind, it.pose.at.round().to_array(), it.cubes.len()))
        })
    };
    let (before, rubble) = (here(&sim).into_iter().flatten().collect::<Vec<_>>(), sim.rubble());
    assert!(rubble > 0 && sim.entity_counts()[2] == 0);

    sim.until(AHEAD, 900, |sim| sim.resident() == (3..=5));
    let ore = |sim: &Sim| sim.factory().stock(sim.resource("ore"));
    let ore_before = ore(&sim);
    sim.wait(600);
    assert!(sim.count("ore-drill") == 0 && (15..=20).contains(&(ore(&sim) - ore_before)));
    sim.until(BACK, 900, |sim| along(sim) < 270.0);
    assert_eq!((here(&sim).into_iter().flatten().collect::<Vec<_>>(), sim.rubble()), (before, rubble));
}

#[test]
fn an_untouched_chunk_stores_nothing_and_comes_back_the_same() {
    let mut sim = strip(
        r#"(one_of: ["tower.flats", "tower.dome"], at: (0, 70), vary: 0.2, scatter: (count: 20, size: (240, 90), gap: 16))"#,
        "",
    );
    let layout = |sim: &Sim| {
        sim.all("tower", |it| {
            (it.pose.at.x.abs() < 128.0).then_some((it.kind, (it.pose.at * 8.0).round().to_array(), it.scale))
        })
    };
    let before: Vec<_> = layout(&sim).into_iter().flatten().collect();
    sim.step(&[Command::BuildView(true)]);
    sim.until(AHEAD, 900, |sim| sim.resident() == (3..=5));
    sim.wait(60);
    assert!(sim.ring.stored.is_empty());
    sim.until(BACK, 900, |sim| along(sim) < 270.0);
    assert_eq!(layout(&sim).into_iter().flatten().collect::<Vec<_>>(), before);
}

#[test]
fn a_warden_that_strays_into_the_next_chunk_is_neither_lost_nor_doubled() {
    let mut sim = with_pack(
        r#"Chunk(id: "test", extends: "plaza", place: [(prefab: "patrol-car", at: (120, 64))]),
        Scenario(id: "test", name: "Test", tuning: "standard", outskirts: "plaza", route: [(chunk: "test"), (chunk: "plaza", count: 6)]),"#,
    );
    sim.step(&[Command::BuildView(true)]);
    sim.until(AHEAD, 1500, |sim| sim.resident() == (4..=6));
    sim.until(BACK, 1500, |sim| along(sim) < 0.0);
    sim.wait(60);
    let car = sim.prefab("patrol-car");
    assert_eq!(
        sim.count("patrol-car")
            + sim.ring.stored.values().flat_map(|it| it.iter()).filter(|entity| entity.kind.prefab == car).count(),
        1
    );
}

#[test]
fn the_fog_draws_back_near_a_lit_beacon() {
    let fog = |finished: bool| arena(&format!(r#"(prefab: "beacon", at: (60, 4), finished: {finished})"#), "").fog();
    assert_eq!((fog(false), fog(true)), (160.0, 224.0));
}

/// A chunk comes and goes while its nearer edge is just beyond the widest fog.
#[test]
fn nothing_in_the_campaign_hangs_so_far_over_its_chunk_s_end_as_to_pop_in() {
    use crate::content::{CHUNK_METRES, expand};
    let sim = shipped("campaign", 1);
    let catalog = sim.catalog();
    let tunings = catalog.sectors.iter().map(|it| &catalog[it.tuning.unwrap_or(sim.scenario().tuning)].streaming);
    let widest = tunings.map(|it| it.margin + it.fog.max(it.beacon_fog)).fold(0.0, f32::max);
    // The tug may be a tick past the margin.
    let room = CHUNK_METRES * 1.5 - widest - sim.tuning().tug.pan_speed * crate::math::TICK_SECONDS;
    for (chunk, seed) in sim.scenario().chunks(catalog).into_iter().flat_map(|id| (0..4).map(move |it| (id, it))) {
        for placed in expand(catalog, &catalog[chunk], seed) {
            let bounds = catalog[placed.prefab].bounds.placed(&placed.pose, Vec3::splat(placed.scale));
            let swing = placed.placement.sway.as_ref().map_or(0.0, |it| it.by.length());
            let reach = bounds.max.x.max(-bounds.min.x) + swing;
            assert!(reach < room, "{} in {} reaches {reach}", catalog[placed.prefab].id, catalog[chunk].id);
        }
    }
}

#[test]
fn what_chance_puts_at_a_chunk_s_end_does_not_pop_in_under_the_widest_fog() {
    let wide = r#"(prefab: "debris.deck", height: -44, scale: 2, vary: 0.5, scatter: (count: 40, size: (256, 170)))"#;
    let mut sim = strip(wide, &tuned("streaming: (fog: 224)"));
    sim.step(&[Command::BuildView(true)]);
    let events = [AHEAD, BACK].map(|way| sim.fly(way, 700)).concat();
    assert!(count_events(&events, Event::ChunkStreamed) >= 6);
    assert_eq!((count_events(&events, Event::PopIn), sim.count("debris.deck")), (0, 3 * 40));
}

#[test]
fn a_warden_that_strays_past_the_window_is_kept_inside_its_chunk() {
    let fields = r#"start_chunk: 2, route: [(chunk: "plaza", count: 3), (chunk: "test"), (chunk: "plaza", count: 3)]"#;
    let mut sim = yard(&[r#"(prefab: "gunship", at: (0, 0)),"#.into()], fields, "");
    let gunship = sim.all("gunship", |it| it.id)[0];
    sim.scene.get_mut::<Pose>(gunship).unwrap().at.x = 500.0;
    sim.scene.changed.insert(3);
    actions::teleport::teleport(&mut sim, 0, Vec2::ZERO);
    let kept = sim.ring.stored[&3].iter().find(|it| it.id == gunship).unwrap();
    assert!((100.0..128.0).contains(&kept.pose.at.x), "{}", kept.pose.at);
}

#[test]
fn what_swings_over_its_chunk_s_end_stays_with_its_chunk() {
    let swinging = r#"(prefab: "asteroid", at: (104, 30), row: (count: 6, step: (0, 12)), sway: (by: (30, 0), seconds: 4, stagger: 0.17))"#;
    let mut sim = strip(swinging, &tuned("streaming: (fog: 224)"));
    sim.step(&[Command::BuildView(true)]);
    let mut events = sim.fly(AHEAD, 700);
    assert!(sim.origin().0 >= 4);
    events.extend([BACK, AHEAD, BACK].into_iter().flat_map(|way| sim.fly(way, 700)));
    assert_eq!((count_events(&events, Event::PopIn), sim.count("asteroid"), sim.ring.stored.len()), (0, 3 * 6, 0));
}

#[test]
fn a_race_closes_the_ring_far_behind_and_forgets_it() {
    let mut sim = with_pack(
        r#"Chunk(id: "test", extends: "plaza", place: [(prefab: "token", at: (0, 0))]),
        Tuning(id: "quick", extends: "standard", tug: (speed: 200, boost_speed: 240)),
        Scenario(id: "test", name: "Test", tuning: "quick", outskirts: "plaza", building: false, contest: Distance,
            route: [(chunk: "test")], endless: 0),"#,
    );
    sim.until(AHEAD, 3000, |sim| sim.origin().0 == 30);
    assert_eq!(sim.ring.stored.keys().copied().collect::<Vec<_>>(), Vec::from_iter(12..=28));
    let mut sim = sim.saved_and_loaded();
    let tokens = sim.progress().tokens;
    sim.fly(BACK, 1600);
    assert_eq!((sim.resident(), sim.count("token"), sim.progress().tokens), (12..=14, 0, tokens));
}
