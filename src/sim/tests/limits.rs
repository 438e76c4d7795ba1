//! Work that would stall one tick is spread over several, and none of it is lost.

use super::*;

#[test]
fn a_great_chain_of_blasts_takes_several_ticks_and_scores_in_full() {
    let mut sim = arena(r#"(prefab: "gas-bottle", at: (80, 0), scatter: (count: 300, size: (12, 12)))"#, "");
    sim.damage(sim.all("gas-bottle", |it| it.id)[0], Damage::Destroy);
    assert!((100..300).contains(&sim.count("gas-bottle")));
    sim = sim.saved_and_loaded();
    sim.until(IDLE, 10, |sim| sim.count("gas-bottle") == 0);
    assert_eq!(sim.progress().score, 300 * 30);
}

#[test]
fn towers_that_burn_through_together_give_way_a_few_on_each_tick() {
    let place = r#"(prefab: "tower.kiosk", at: (-100, -100), grid: (count: (10, 8), step: (22, 30)))"#;
    let mut sim = arena(place, &tuned("fire: (base_fails: 0.05, spread_chance: 0)"));
    sim.all("tower", |it| it.id).into_iter().for_each(|id| sim.out.damage(id, Damage::Ignite));
    let woken = Vec::from_iter((0..120).map(|_| count_events(&sim.wait(1), Event::TowerWoken)));
    assert!(woken.iter().sum::<usize>() == 80 && woken.iter().all(|it| *it <= 32), "{woken:?}");
}

#[test]
fn fires_that_each_reach_everything_do_a_bounded_amount_of_work_on_a_tick() {
    let place = r#"(prefab: "tower.kiosk", at: (-1000, -1000), grid: (count: (60, 60), step: (30, 30)))"#;
    let mut sim = arena(place, &tuned("fire: (spreads: 4096, spread_chance: 1)"));
    let rules = sim.setup.at(sim.now);
    for id in sim.all("tower", |it| it.id).into_iter().take(1800) {
        actions::ignite::ignite(rules, &mut sim.scene, id, None, &mut sim.out);
    }
    systems::react::spread_fire(rules, &mut sim.scene, &sim.factory, &mut sim.out);
    assert!((1000..20_000).contains(&sim.out.damage_queue.len()), "{}", sim.out.damage_queue.len());
}
