use super::*;
use crate::content::When;

const FLATS: &str = r#"(prefab: "tower.flats", at: (20, 0))"#;

fn fires(sim: &Sim) -> usize {
    sim.entity_counts()[3]
}

/// A kiosk's two cubes, awake and standing.
fn woken_kiosk(more: &str) -> (Sim, Vec<Id>) {
    let mut sim = arena(r#"(prefab: "tower.kiosk", at: (60, 0))"#, more);
    let cubes = sim.loosen(sim.first_tower());
    (sim, cubes)
}

#[test]
fn flame_does_not_wake_a_shell_until_its_base_fails() {
    let mut sim = arena(FLATS, "");
    let events = sim.fly(TORCH, sim.tuning().fire.base_fails - 5);
    assert_eq!((count_events(&events, Event::TowerWoken), sim.entity_counts()[1], fires(&sim)), (0, 1, 1));
    sim.until(IDLE, 100, |sim| sim.events().contains(&Event::TowerWoken));
    let burning = sim.all("cube", |it| (it.ruin.is_some(), it.fire.is_some()));
    assert_eq!(burning, [(false, true), (true, true)], "what falls is alight, and so is the ruin");
    assert!(sim.rubble_offset(Vec2::X * 20.0).x < -8.0, "it falls towards the side that was lit");
}

#[test]
fn the_torch_is_a_cone_of_limited_reach() {
    let lit = |at: &str| {
        let mut sim = arena(&format!(r#"(prefab: "tower.flats", at: {at})"#), "");
        sim.fly(TORCH, 5);
        fires(&sim) == 1
    };
    assert!(lit("(29, 0)") && lit("(24, 8)"));
    assert!(!lit("(32, 0)") && !lit("(12, 10)") && !lit("(-15, 0)"));
}

#[test]
fn a_tower_screens_what_is_behind_it_from_the_torch() {
    let mut sim = arena(
        r#"(prefab: "tower.flats", at: (12, 0), row: (count: 2, step: (14, 0)))"#,
        &tuned("fire: (spread_chance: 0)"),
    );
    sim.fly(TORCH, 30);
    assert_eq!(sim.all("tower", |it| it.fire.is_some()), [true, false]);
}

#[test]
fn every_cube_has_a_dormant_emitter_of_at_most_200_particles() {
    let sim = arena("", "");
    let catalog = sim.catalog();
    for cube in catalog.prefabs.iter().flat_map(|prefab| &prefab.stack).map(|storey| &catalog[storey.cube]) {
        let sprays =
            cube.emitters.iter().filter(|it| it.when == When::Burning).flat_map(|it| &catalog[it.effect].sprays);
        let particles: f32 = sprays.map(|spray| spray.rate * spray.life).sum();
        assert!((1.0..=200.0).contains(&particles), "{} has {particles}", cube.id);
    }
}

#[test]
fn a_fire_dies_after_about_twenty_seconds_and_weakens_what_it_burns() {
    let (mut sim, cubes) = woken_kiosk(&tuned("fire: (spread_chance: 0), collapse: (settles: 100)"));
    sim.damage(cubes[1], Damage::Ignite);
    let ticks = sim.until(IDLE, 2000, |sim| fires(sim) == 0);
    assert!((1080..=1320).contains(&ticks), "it burnt for {ticks} ticks");
    let health = sim.all("cube", |it| it.health);
    assert!(health[0] == 1.0 && health[1] < 0.35, "{health:?}");
}

#[test]
fn fire_spreads_to_what_is_close_and_no_further() {
    let mut sim = arena(
        r#"(prefab: "tower.kiosk", at: (20, 0), row: (count: 2, step: (12, 0))), (prefab: "tower.kiosk", at: (20, 70))"#,
        &tuned("fire: (spread_chance: 0.5)"),
    );
    sim.damage(sim.all("tower", |it| it.id)[0], Damage::Ignite);
    sim.until(IDLE, 6000, |sim| fires(sim) == 0);
    let untouched = sim.all("tower", |tower| tower.whole.then_some(tower.pose.at.z));
    assert_eq!((untouched.into_iter().flatten().collect::<Vec<_>>(), sim.progress().towers_lit), (vec![70.0], 2));
}

#[test]
fn a_burnt_cube_yields_half() {
    let (mut sim, cubes) = woken_kiosk("");
    sim.damage(cubes[1], Damage::Destroy);
    assert_eq!(sim.rubble(), 8);
    sim.damage(cubes[0], Damage::Ignite);
    sim.damage(cubes[0], Damage::Destroy);
    assert_eq!(sim.rubble(), 12);
}
