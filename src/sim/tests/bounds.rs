//! Play that presses on each bound that a restore checks. The factory's are tested beside its state.

use super::*;

#[test]
fn a_score_and_a_count_of_tokens_in_the_billions_load() {
    let rich = r#"Prefab(id: "token", patch: true, score: 1000000, pickup: (tokens: 1000000)),"#;
    let mut sim = arena(r#"(prefab: "token", row: (count: 4400, step: (0, 0)))"#, rich);
    sim.wait(2);
    let progress = sim.saved_and_loaded().progress;
    assert_eq!((progress.score, progress.tokens), (4_400_000_000, u32::MAX));
}

#[test]
fn a_world_loads_at_the_end_of_its_clock_and_with_ids_in_the_billions() {
    let mut sim = arena("", "");
    (sim.now, sim.scene.next_id) = (Tick(u32::MAX - 5), Id(5_000_000_000));
    let (prefab, at) = (sim.prefab("tower.flats"), Vec3::X * 9.0);
    sim.step(&[Command::Cheat(Cheat::Spawn { prefab, at, heading: 0.0, inert: false })]);
    sim.wait(10);
    assert_eq!(sim.saved_and_loaded().state_hash(), sim.state_hash());
}

#[test]
fn what_flies_on_for_ever_is_removed_before_it_is_too_far_to_load() {
    let dart = r#"Prefab(id: "dart", height: 90, mover: (gait: Straight, speed: 500)),"#;
    let mut sim = arena(r#"(prefab: "dart", turn: 90)"#, dart);
    sim.until(IDLE, 6100, |sim| sim.count("dart") == 0);
}

#[test]
fn a_huge_storey_of_a_tiny_cube_loads() {
    let more = r#"Prefab(id: "speck", collider: (size: (0.01, 0.01, 0.01))),
        Prefab(id: "tower.huge", stack: [(cube: "speck", size: (1, 4000, 1))]),"#;
    let sim = arena(r#"(prefab: "tower.huge", at: (80, 0), scale: 20)"#, more);
    assert_eq!(sim.saved_and_loaded().count("tower.huge"), 1);
}

#[test]
fn a_crowd_of_tiny_cubes_crumbles_down_to_what_loads() {
    let stack = r#"(cube: "cube.homes", size: (0.1, 0.1, 0.1)),"#.repeat(16);
    let place = r#"(prefab: "tower.tiny", at: (40.5, 0.5), grid: (count: (9, 9), step: (0.3, 0.3)))"#;
    let mut sim = arena(place, &format!(r#"Prefab(id: "tower.tiny", stack: [{stack}]),"#));
    for id in sim.all("tower", |it| it.id) {
        sim.loosen(id);
    }
    sim.step(&[]);
    assert_eq!((sim.saved_and_loaded().entity_counts()[2], sim.rubble()), (64, (81 * 16 - 64) * 8));
}
