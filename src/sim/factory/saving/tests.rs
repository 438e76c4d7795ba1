//! The factory at each bound that a restore checks.

use super::restore::{LARGEST_ACCOUNT, LAST_TICK};
use super::*;
use crate::math::Tick;
use crate::sim::tests::{on, tile, yard};
use crate::sim::{Command, Sim};

fn restore_changed(sim: &mut Sim, change: impl FnOnce(&mut FactoryState)) {
    let mut state = FactoryCopy::new(&sim.factory, &sim.hold()).into_state(sim.catalog());
    change(&mut state);
    sim.factory = restore(sim.rules(), state).unwrap().0;
}

#[test]
fn billions_of_one_resource_save_and_load_even_when_all_are_refunded_at_once() {
    let spring = r#"Prefab(id: "spring", extends: "pit", building: (recipe: (takes: {}, makes: {"ore": 100000}, seconds: 0.02))),"#;
    let springs = on("spring", -15, -15, "level: 9, grid: (count: (30, 20), step: (8, 8))");
    let mut sim = yard(&[springs, on("shed", 0, 12, "")], "", spring);
    sim.run_factory(2);
    assert!(sim.factory.made(sim.resource("ore")) > 2 * u64::from(u32::MAX));
    assert_eq!(sim.saved_and_loaded().state_hash(), sim.state_hash());

    let springs = sim.factory.buildings().filter(|it| it.tile != tile(0, 12));
    sim.step(&Vec::from_iter(springs.map(|it| Command::Demolish(it.tile))));
    sim = sim.saved_and_loaded();
    sim.run_factory(15);
    let ore = sim.resource("ore");
    assert!(sim.stock("ore") > 2_000_000_000);
    assert_eq!((sim.factory.ledger.0[ore.index()].lost, sim.saved_and_loaded().ledger_error()), (0, 0));
}

#[test]
fn what_a_full_heap_cannot_take_is_lost() {
    let mut sim = yard(&[], "", "");
    let scrap = sim.resource("scrap");
    (0..2).for_each(|_| sim.add_rubble(tile(9, 9), scrap, 3_000_000_000));
    let sim = sim.saved_and_loaded();
    assert_eq!((sim.factory.rubble_on(tile(9, 9)), sim.ledger_error()), (u32::MAX, 0));
}

#[test]
fn the_factory_works_at_the_same_rate_and_loads_past_the_end_of_its_clock() {
    let mut sim = yard(&[on("mine-head", 0, 0, ""), on("mill", 4, 0, ""), on("shed", 8, 0, "")], "", "");
    restore_changed(&mut sim, |state| state.now = Tick(LAST_TICK.0 - 6000));
    assert_eq!(sim.made_a_minute("ingot"), 120);
    assert!(sim.factory.now() < LAST_TICK);
    assert_eq!(sim.saved_and_loaded().ledger_error(), 0);
}

#[test]
fn running_totals_start_again_before_they_pass_what_loads() {
    let mut sim = yard(&[on("mine-head", 0, 0, ""), on("pit", 4, 0, "")], "", "");
    let ore = sim.resource("ore");
    let account = sim.factory.ledger.of(ore);
    (account.made, account.used) = (LARGEST_ACCOUNT - 5, LARGEST_ACCOUNT - 5);
    (sim.factory.pools[0].asked, sim.factory.pools[1].fed) = (1 << 62, 1 << 62);
    sim.run_factory(10);
    assert_eq!(sim.saved_and_loaded().ledger_error(), 0);
}
