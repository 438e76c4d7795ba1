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
fn a_ram_swaps_the_shell_for_bodies_and_a_bump_does_not() {
    let mut sim = arena(FLATS, "");
    assert_eq!(count_events(&sim.fly(AHEAD, 200), Event::TowerWoken), 0);
    assert!(sim.tug().at.x < 36.5 && sim.tug().hull == 100.0);
    // It needs no run-up.
    sim.until(RAM, 30, has_woken);

    let mut sim = arena(FLATS, "");
    sim.until(RAM, 120, has_woken);
    // The ram smashes the cube that it hits.
    assert_eq!(
        (sim.entity_counts()[1], sim.entity_counts()[2], sim.scene.physics.entity_counts()[0]),
        (0, FLATS_CUBES - 1, FLATS_CUBES - 1)
    );
    let top_speed = sim.all("cube", |cube| cube.motion.unwrap().1.x).into_iter().fold(0.0, f32::max);
    assert!(top_speed > 15.0, "it leans away from the damage, but its top moves at {top_speed}");
}

#[test]
fn fallen_cubes_crumble_into_whole_rubble_where_they_lie() {
    let mut sim = arena(FLATS, "");
    sim.until(RAM, 120, has_woken);
    sim.put_tug(Vec2::new(-60.0, 0.0));
    sim.until(IDLE, 1200, |sim| sim.entity_counts()[2] == 0);
    let standing: usize = sim.all("tower", |stump| stump.cubes.len()).iter().sum();
    assert_eq!(sim.rubble() + sim.hold().total(), (FLATS_CUBES - standing) as u32 * CUBE_SCRAP);
    let farthest =
        sim.factory().rubble_near(Tile { x: 16, z: 16 }, 16).map(|(tile, ..)| sim.origin().tile_centre(tile).x);
    assert!(farthest.fold(0.0, f32::max) > 55.0);
    assert_eq!((sim.scene.physics.entity_counts()[0], sim.ledger_error()), (0, 0));
}

#[test]
fn what_still_stands_goes_back_to_sleep_and_can_be_felled_again() {
    let mut sim = arena(FLATS, "");
    sim.damage(sim.all("tower", |it| it.id)[0], Damage::Topple { lean: Vec2::ZERO, smashes: None });
    assert_eq!(sim.entity_counts()[1..3], [0, FLATS_CUBES]);
    sim.until(IDLE, 600, |sim| sim.entity_counts()[2] == 0);
    assert_eq!(
        (sim.all("tower", |it| it.cubes.len()), sim.rubble(), sim.scene.physics.entity_counts()[0]),
        (vec![FLATS_CUBES], 0, 0)
    );
    let score = sim.progress().score;
    sim.until(RAM, 120, has_woken);
    assert_eq!(sim.progress().score, score, "a tower scores once");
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
fn a_hard_landing_breaks_a_cube_at_once() {
    let cubes_left = |height: u32| {
        let place = format!(r#"(prefab: "tower.kiosk", at: (40, 0), height: {height})"#);
        let mut sim = arena(&place, &tuned("collapse: (settles: 100)"));
        sim.damage(sim.all("tower", |it| it.id)[0], Damage::Topple { lean: Vec2::ZERO, smashes: None });
        sim.wait(240);
        sim.entity_counts()[2]
    };
    assert_eq!(cubes_left(8), 2);
    assert!(cubes_left(90) < 2);
}

#[test]
fn past_two_thousand_awake_cubes_the_oldest_crumble() {
    let mut sim = arena(r#"(prefab: "tower.flats", at: (-115, -115), grid: (count: (21, 20), step: (11.5, 12)))"#, "");
    let towers = sim.all("tower", |it| it.id);
    let topple = |sim: &mut Sim, towers: &[Id]| {
        towers.iter().for_each(|id| sim.out.damage(*id, Damage::Topple { lean: Vec2::ZERO, smashes: None }));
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
    sim.damage(sim.all("tower.kiosk", |it| it.id)[0], Damage::Topple { lean: Vec2::ZERO, smashes: None });
    let cube = sim.all("cube", |it| it.id)[1];
    let mut entity = sim.scene.despawn(cube, &mut sim.out).unwrap();
    (entity.pose, entity.kind.scale) = (Pose::upright(Vec3::new(20.3, 6.0, 8.0), 0.0), Vec3::splat(0.1));
    entity.set_moving(Vec3::X * 240.0, Vec3::ZERO);
    sim.scene.insert(sim.setup.at(sim.now), entity);
    sim.until(IDLE, 30, |sim| sim.count("tower.pane") == 0);

    let quick = r#"Prefab(id: "missile", patch: true, mover: (speed: 500, climbs: 0)),"#;
    let mut sim = arena(
        r#"(prefab: "tower.pane", at: (60, 0)), (prefab: "missile", at: (101, 0), height: 4, turn: 180)"#,
        &format!("{pane} {quick}"),
    );
    sim.wait(30);
    assert_eq!((sim.whole_towers(), sim.count("missile"), sim.tug().hull), (0, 0, 100.0));
}

/// A kiosk that is woken where it stands, in the air over `below`.
fn kiosk_over(below: &str, height: f32, more: &str) -> Sim {
    let place = format!(r#"(prefab: "tower.kiosk", at: (60, 0), height: {height}), (prefab: "{below}", at: (60, 0))"#);
    let mut sim = arena(&place, &format!("{more} {}", tuned("fire: (spread_chance: 0)")));
    sim.damage(sim.all("tower.kiosk", |it| it.id)[0], Damage::Topple { lean: Vec2::ZERO, smashes: None });
    sim
}

fn stump_heights(sim: &Sim) -> Vec<usize> {
    sim.all("tower.kiosk", |stump| stump.cubes.len())
}

const SLAB: &str = r#"Prefab(id: "tower.slab", stack: [(cube: "cube.homes", size: (20, 6, 20))]),"#;

#[test]
fn cubes_that_rest_on_a_burning_cube_are_not_left_in_the_air_when_it_goes() {
    let mut sim = kiosk_over("tower.slab", 6.1, SLAB);
    sim.damage(sim.all("tower.slab", |it| it.id)[0], Damage::Topple { lean: Vec2::ZERO, smashes: None });
    let slab = *sim.all("cube", |it| it.id).last().unwrap();
    sim.ignite(slab);
    sim.wait(400);
    sim.damage(slab, Damage::Destroy);
    sim.wait(400);
    assert_eq!(
        (stump_heights(&sim), sim.entity_counts()[2], sim.rubble()),
        (vec![], 0, 2 * CUBE_SCRAP + CUBE_SCRAP / 2)
    );
}

#[test]
fn a_stump_forms_only_on_what_cannot_go() {
    let more = format!(
        r#"{SLAB} Prefab(id: "plinth", height: 3, collider: (size: (20, 6, 20))), Prefab(id: "crate", extends: "plinth", health: 9),"#
    );
    for (below, stumps) in [("plinth", vec![2]), ("crate", vec![]), ("tower.slab", vec![])] {
        let mut sim = kiosk_over(below, 6.1, &more);
        sim.until(IDLE, 600, |sim| sim.entity_counts()[2] == 0);
        assert_eq!(stump_heights(&sim), stumps, "on a {below}");
    }
}

#[test]
fn a_cube_that_has_lain_still_for_long_falls_when_its_support_goes() {
    let mut sim =
        kiosk_over("crate", 6.1, r#"Prefab(id: "crate", height: 3, collider: (size: (20, 6, 20)), health: 9),"#);
    let cubes = sim.all("cube", |it| it.id);
    cubes.iter().for_each(|cube| sim.ignite(*cube));
    sim.wait(600);
    let height = |sim: &Sim| sim.scene.get::<Pose>(cubes[0]).unwrap().at.y;
    let before = height(&sim);
    sim.damage(sim.all("crate", |it| it.id)[0], Damage::Destroy);
    sim.until(IDLE, 60, |sim| height(sim) < before - 5.0);
}
