use super::*;

const FLATS: &str = r#"(prefab: "tower.flats", at: (40, 0))"#;
const FLATS_CUBES: usize = 5;
const CUBE_SCRAP: u32 = 8;

fn has_woken(sim: &Sim) -> bool {
    sim.events().contains(&Event::TowerWoken)
}

#[test]
fn an_untouched_tower_is_one_entity_with_one_static_collider() {
    let (mut bare, mut sim) = (arena("", ""), arena(FLATS, ""));
    bare.wait(30);
    sim.wait(30);
    assert_eq!(sim.entity_counts(), [bare.entity_counts()[0] + 1, 1, 0, 0]);
    let ([bodies, colliders, _], [_, bare_colliders, _]) =
        (sim.scene.physics.entity_counts(), bare.scene.physics.entity_counts());
    assert_eq!((bodies, colliders), (0, bare_colliders + 1));
}

#[test]
fn static_colliders_never_test_against_each_other() {
    let mut sim = arena(r#"(prefab: "tower.flats", at: (40, 0), row: (count: 5, step: (2, 0)))"#, "");
    sim.wait(30);
    assert_eq!((sim.whole_towers(), sim.scene.physics.entity_counts()[2]), (5, 0));
}

#[test]
fn a_ram_swaps_the_shell_for_one_compound_body_and_a_bump_does_not() {
    let mut sim = arena(FLATS, "");
    assert_eq!(count_events(&sim.fly(AHEAD, 200), Event::TowerWoken), 0);
    assert!(sim.tug().at.x < 36.5 && sim.tug().hull == 100.0 && sim.piece_count() == 0);
    // It needs no run-up.
    sim.until(RAM, 30, has_woken);

    let mut sim = arena(FLATS, "");
    sim.until(RAM, 120, has_woken);
    assert_eq!((sim.entity_counts()[1], sim.scene.physics.entity_counts()[0], sim.awake_cubes()), (0, 1, FLATS_CUBES));
    sim.put_tug(Vec2::new(-60.0, 0.0));
    let ticks = sim.until(IDLE, 200, |sim| sim.entity_counts()[2] > 1);
    assert!(ticks > 50, "it splits as it lands, and not after {ticks} ticks");
}

#[test]
fn a_ram_that_clips_a_corner_leaves_a_hole_there() {
    let mut sim = arena(r#"(prefab: "tower.dome", at: (40, 8), turn: 45)"#, "");
    sim.until(RAM, 120, |sim| sim.piece_count() > 0);
    sim.put_tug(Vec2::ZERO);
    sim.wait(120);
    let shares = sim.all("tower", |it| (it.whole, it.cubes[0].present_share(), it.cubes[1].present_share()));
    assert!(matches!(shares[..], [(true, 0.5..1.0, 0.8..)]), "{shares:?}");
}

#[test]
fn fallen_cubes_crumble_into_whole_rubble_where_they_lie() {
    let mut sim = arena(FLATS, "");
    sim.until(RAM, 120, has_woken);
    sim.put_tug(Vec2::new(-60.0, 0.0));
    sim.until(IDLE, 1200, |sim| sim.entity_counts()[2] == 0);
    assert_eq!(sim.rubble() + sim.hold().total(), FLATS_CUBES as u32 * CUBE_SCRAP);
    let farthest =
        sim.factory().rubble_near(Tile { x: 16, z: 16 }, 16).map(|(tile, ..)| sim.origin().tile_centre(tile).x);
    assert!(farthest.fold(0.0, f32::max) > 55.0);
    assert_eq!((sim.scene.physics.entity_counts()[0], sim.ledger_error()), (0, 0));
}

#[test]
fn one_ram_fells_five_or_more_towers_in_a_shipped_district() {
    for seed in 1..=5 {
        let mut sim = shipped("campaign", seed);
        sim.until(RAM, 200, has_woken);
        sim.wait(600);
        assert!(sim.progress().towers_felled >= 5, "seed {seed} felled {}", sim.progress().towers_felled);
        assert!(sim.alarm() > 0.0, "toppling raises the alarm");
    }
}

#[test]
fn towers_far_apart_fall_alone() {
    let mut sim = arena(r#"(prefab: "tower.flats", at: (30, 0), row: (count: 3, step: (36, 0)))"#, "");
    sim.until(RAM, 120, has_woken);
    sim.wait(600);
    assert_eq!(sim.whole_towers(), 2);
}

#[test]
fn a_section_that_lands_gently_lies_and_one_that_lands_hard_shatters() {
    let pieces_left = |height: f32| {
        let place = format!(r#"(prefab: "tower.kiosk", at: (40, 0), height: {height})"#);
        let mut sim = arena(&place, &tuned("collapse: (settles: 100)"));
        sim.loosen(sim.first_tower());
        let before = sim.piece_count();
        sim.wait(300);
        sim.piece_count() as f32 / before as f32
    };
    assert_eq!((pieces_left(0.5), pieces_left(90.0)), (1.0, 0.0));
}

#[test]
fn past_two_thousand_awake_cubes_the_oldest_crumble() {
    let mut sim = arena(r#"(prefab: "tower.flats", at: (-115, -115), grid: (count: (21, 20), step: (11.5, 12)))"#, "");
    let towers = sim.all("tower", |it| it.id);
    let topple = |sim: &mut Sim, towers: &[Id]| {
        towers.iter().for_each(|id| drop(sim.loosen(*id)));
        sim.step(&[]);
    };
    topple(&mut sim, &towers[400..]);
    let oldest = sim.all("cube", |it| it.id);
    topple(&mut sim, &towers[..380]);
    assert_eq!((sim.entity_counts()[2], sim.rubble()), (2000, 0));
    topple(&mut sim, &towers[380..400]);
    assert_eq!((sim.entity_counts()[2], sim.rubble() + sim.hold().total()), (2000, 100 * CUBE_SCRAP));
    assert!(oldest.iter().all(|id| !sim.scene.contains(*id)));
}

#[test]
fn fast_things_do_not_tunnel() {
    let pane = r#"Prefab(id: "tower.pane", stack: [(cube: "cube", size: (0.3, 12, 30))]),"#;
    let place = r#"(prefab: "tower.pane", at: (60, 0)), (prefab: "tower.kiosk", at: (0, -40))"#;

    let mut sim = arena(place, &format!("{pane} {}", tuned("tug: (boost_speed: 200, ram_speed: 500, ram_grinds: 99)")));
    sim.fly(RAM, 100);
    assert!(sim.tug().at.x < 60.0, "the tug went through");

    let mut sim = arena(place, pane);
    let cube = sim.loosen(sim.all("tower.kiosk", |it| it.id)[0])[1];
    let mut entity = sim.scene.despawn(cube, &mut sim.out).unwrap();
    entity.pose = Pose::upright(Vec3::new(20.3, 6.0, 8.0), 0.0);
    entity.section.as_mut().unwrap().cubes[0].scale = Vec3::splat(0.1);
    entity.set_moving(Vec3::X * 240.0, Vec3::ZERO);
    sim.scene.insert(sim.setup.at(sim.now), entity);
    sim.until(IDLE, 30, |sim| sim.all("tower.pane", |it| it.whole && it.cubes[0].missing == 0) != [true]);

    let quick = r#"Prefab(id: "missile", patch: true, mover: (speed: 500, climbs: 0)),"#;
    let mut sim = arena(
        r#"(prefab: "tower.pane", at: (60, 0)), (prefab: "missile", at: (101, 0), height: 4, turn: 180)"#,
        &format!("{pane} {quick}"),
    );
    sim.wait(30);
    assert_eq!((sim.piece_count() > 0, sim.count("missile"), sim.tug().hull), (true, 0, 100.0));
}

#[test]
fn a_cube_that_has_lain_still_for_long_falls_when_its_support_goes() {
    let place = r#"(prefab: "tower.kiosk", at: (60, 0), height: 6.1), (prefab: "crate", at: (60, 0))"#;
    let more = r#"Prefab(id: "crate", height: 3, collider: (size: (20, 6, 20)), health: 9),"#;
    let mut sim = arena(place, &format!("{more} {}", tuned("collapse: (settles: 100)")));
    let cubes = sim.loosen(sim.first_tower());
    sim.wait(600);
    let height = |sim: &Sim| sim.scene.get::<Pose>(cubes[0]).unwrap().at.y;
    let before = height(&sim);
    sim.damage(sim.all("crate", |it| it.id)[0], Damage::Destroy);
    sim.until(IDLE, 60, |sim| height(sim) < before - 4.0);
}
