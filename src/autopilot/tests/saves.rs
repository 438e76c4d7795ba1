//! The autopilot's memory across a save.

use super::Autopilot;
use crate::sim::tests::{shipped, with_pack};
use crate::sim::{Event, Sim};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::TestRunner;

fn play(sim: &mut Sim, pilot: &mut Autopilot, ticks: u32) {
    (0..ticks).for_each(|_| sim.step(&pilot.decide(sim)));
}

/// Plays twice, once with a save and load after each step that `is_due` picks. Returns how many that was.
fn assert_saves_change_nothing(scenario: &str, ticks: u32, is_due: impl Fn(&Sim) -> bool) -> u32 {
    let (mut sim, mut pilot, mut loads) = (shipped(scenario, 1), Autopilot::default(), 0);
    let (mut resumed_sim, mut resumed) = (shipped(scenario, 1), Autopilot::default());
    for _ in 0..ticks {
        play(&mut sim, &mut pilot, 1);
        play(&mut resumed_sim, &mut resumed, 1);
        if is_due(&sim) {
            let memory = resumed.save(&resumed_sim);
            resumed_sim = resumed_sim.saved_and_loaded();
            resumed = Autopilot::load(&resumed_sim, &memory).unwrap();
            assert!(resumed.save(&resumed_sim) == pilot.save(&sim), "{scenario}, tick {}", sim.now().0);
            loads += 1;
        }
    }
    assert_eq!((resumed_sim.state_hash(), resumed.report()), (sim.state_hash(), pilot.report()), "{scenario}");
    loads
}

#[test]
fn a_resumed_run_matches_the_uninterrupted_one() {
    for scenario in ["campaign", "gauntlet", "rampage"] {
        // The period is odd, so that saves fall between decisions too.
        let loads = assert_saves_change_nothing(scenario, 900, |sim| sim.now().is_every(61, 0));
        assert!(loads > 0, "{scenario}");
    }
}

#[test]
fn a_call_heard_in_the_step_before_a_save_is_remembered() {
    let mut sim = shipped("rampage", 1);
    let call = sim.scenario().cage(sim.catalog()).unwrap().call;
    let is_call = |event: &Event| match event {
        Event::Cue { effect, at, .. } if *effect == call => Some(crate::math::flat(*at)),
        _ => None,
    };
    let next_call = |sim: &mut Sim| (0..1200).find_map(|_| sim.wait(1).iter().find_map(is_call)).unwrap();
    let caller = next_call(&mut sim);
    sim.put_tug(caller + 16.0);
    next_call(&mut sim);

    let loaded = sim.saved_and_loaded();
    let memory = Autopilot::default().save(&sim);
    assert_ne!(memory, Autopilot::default().save(&loaded), "the loaded world has no events");
    assert_eq!(Autopilot::load(&loaded, &memory).unwrap().save(&loaded), memory);
}

#[test]
fn memory_from_other_content_is_discarded() {
    let sim = shipped("campaign", 1);
    let other =
        with_pack(r##"Resource(id: "aaa", name: "A", colour: "#ffffff"), Scenario(id: "test", extends: "campaign"),"##);
    let memory = Autopilot::default().save(&sim);
    assert!(Autopilot::load(&sim, &memory).is_some() && Autopilot::load(&other, &memory).is_none());
}

#[test]
fn damaged_memory_is_discarded_or_plays_without_a_panic() {
    let (mut sim, mut pilot) = (shipped("campaign", 1), Autopilot::default());
    play(&mut sim, &mut pilot, 900);
    // The distance field is most of the bytes, and any costs are valid.
    pilot.field = None;
    let memory = pilot.save(&sim);
    assert!((0..memory.len()).all(|length| Autopilot::load(&sim, &memory[..length]).is_none()));

    // One byte becomes a number of up to five, so that what follows it still decodes.
    let numbers = prop_oneof![0..200u32, any::<u32>(), Just(u32::MAX)];
    let played = std::cell::Cell::new(0);
    let outcome =
        TestRunner::new(crate::tests::proptest_config(256)).run(&(any::<Index>(), numbers), |(at, number)| {
            let at = at.index(memory.len());
            let damaged = [&memory[..at], &postcard::to_stdvec(&number).unwrap(), &memory[at + 1..]].concat();
            if let Some(mut pilot) = Autopilot::load(&sim, &damaged) {
                // The first decision does the saved job. The second plans from the saved map.
                pilot.decide(&sim);
                pilot.campaign.replan();
                pilot.decide(&sim);
                pilot.report();
                played.set(played.get() + 1);
            }
            Ok(())
        });
    assert!(outcome.is_ok() && (1..256).contains(&played.get()), "{outcome:?}, after {played:?} loads");
}
