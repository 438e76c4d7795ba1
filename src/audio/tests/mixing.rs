//! What reaches each ear.

use super::*;
use crate::audio::ambience::MAX_LOOPS;
use crate::audio::limiter::CEILING;
use crate::audio::one_shots::MAX_ONE_SHOTS;
use crate::content::EffectId;
use crate::sim::tests::{arena, shipped, with_pack};
use crate::sim::{Command, Controls, Event, Id};
use glam::Vec2;

/// Steps until the pilot calls, and returns where from.
pub(super) fn await_call(sim: &mut Sim) -> Vec3 {
    let call = EffectId::named(sim.catalog(), "pilot-call").unwrap();
    let called = |_| {
        sim.step(&[]);
        sim.events().iter().find_map(|event| match *event {
            Event::Cue { effect, at, .. } if effect == call => Some(at),
            _ => None,
        })
    };
    (0..200).find_map(called).unwrap()
}

/// The pilot's call alone, from `offset`: +x is ahead, and +z to the right.
fn call_from(offset: Vec3) -> Capture {
    let mut sim = shipped("rampage", 1);
    let listener = Listener { at: await_call(&mut sim) - offset, right: Vec3::Z };
    let mut audio = Audio::plugged(&sim, |id| id == "pilot-call");
    audio.play_events(&sim, listener);
    audio.listen(&sim, listener, false, 60)
}

fn right_over_left(captured: &Capture) -> f32 {
    rms(&captured.channel(1)) / rms(&captured.channel(0))
}

#[test]
fn a_sound_is_louder_on_its_own_side() {
    assert!(right_over_left(&call_from(Vec3::Z * 60.0)) > 3.0);
    assert!(right_over_left(&call_from(Vec3::Z * -60.0)) < 1.0 / 3.0);
    assert!(right_over_left(&call_from(Vec3::new(60.0, 0.0, 25.0))) > 1.4);
    assert!((0.85..1.18).contains(&right_over_left(&call_from(Vec3::X * 60.0))));
}

#[test]
fn the_call_is_clearly_louder_when_nearer_over_all_that_its_cage_carries() {
    let sim = shipped("rampage", 1);
    let carries = sim.catalog()[sim.prefab("cage")].cage.as_ref().unwrap().carries;
    let levels = [0.05, 0.21, 0.42, 0.68, 0.92].map(|share| call_from(Vec3::X * carries * share).loudness());
    assert!(levels.windows(2).all(|pair| pair[0] > pair[1] * 1.4), "{levels:?}");
    assert!(levels[4] > 0.003, "{levels:?}");
    assert_eq!(call_from(Vec3::X * carries * 1.03).peak(), 0.0);
}

#[test]
fn the_call_is_duller_from_behind() {
    let [ahead, behind] = [60.0, -60.0].map(|metres| brightness(&call_from(Vec3::X * metres).mono()));
    assert!(behind < ahead * 0.8, "{behind} {ahead}");
}

#[test]
fn a_playing_sound_stays_put_when_the_camera_turns() {
    let mut sim = shipped("rampage", 1);
    let listener = Listener { at: await_call(&mut sim) - Vec3::Z * 40.0, right: Vec3::Z };
    let mut audio = Audio::plugged(&sim, |id| id == "pilot-call");
    audio.play_events(&sim, listener);
    assert!(right_over_left(&audio.listen(&sim, listener, false, 12)) > 2.0);
    assert!(right_over_left(&audio.listen(&sim, Listener { right: -Vec3::Z, ..listener }, false, 24)) < 0.5);
}

#[test]
fn inferno_is_loud_and_does_not_clip_even_with_every_patch_at_full_volume() {
    let catalog = shipped("inferno", 1).catalog().clone();
    let loud = catalog.sounds.iter().map(|it| format!(r#"Sound(id: "{}", patch: true, volume: 1, drive: 1),"#, it.id));
    let loud = with_pack(&(loud.collect::<String>() + r#"Scenario(id: "test", extends: "inferno")"#));
    for (mut sim, least_peak) in [(shipped("inferno", 1), 0.15), (loud, CEILING * 0.98)] {
        let captured = Audio::plugged(&sim, |_| true).play(&mut sim, 360);
        assert!(captured.loudness() > 0.03, "{}", captured.loudness());
        // kira clamps at 1, so a peak under that is the limiter's doing; and a clamp would leave flat tops.
        assert!((least_peak..CEILING + 1e-3).contains(&captured.peak()), "{}", captured.peak());
        let flat_tops = captured.channel(0).windows(3).filter(|run| run[0].abs() > 0.8 && run == &[run[0]; 3]).count();
        assert_eq!(flat_tops, 0);
    }
}

#[test]
fn ramming_through_a_district_keeps_to_the_voice_limit_and_does_not_clip() {
    let mut sim = shipped("rampage", 1);
    let mut audio = Audio::plugged(&sim, |_| true);
    let (mut loudest, mut most_voices) = (0.0f32, 0);
    for tick in 0..900 {
        let thrust = Vec2::new(if tick < 600 { 1.0 } else { -1.0 }, 0.12);
        let mut captured = Capture::default();
        sim.step(&[Command::Pilot(Id::TUG, Controls { thrust, boost: tick % 300 < 120, ..Controls::default() })]);
        audio.play_events(&sim, listener_at_tug(&sim));
        audio.update(&sim, listener_at_tug(&sim), false);
        audio.capture(&mut captured);
        (loudest, most_voices) = (loudest.max(captured.peak()), most_voices.max(audio.mixer.voices()));
    }
    assert!((0.5..CEILING + 1e-3).contains(&loudest), "{loudest}");
    assert!((12..=MAX_ONE_SHOTS + MAX_LOOPS + 3).contains(&most_voices), "{most_voices}");
}

#[test]
fn voices_stay_within_the_limit_and_the_pilot_is_heard_through_a_flood() {
    // Long hums of the highest priority, far below the call in pitch; the call itself has the lowest.
    let mut sim = with_pack(
        r#"Scenario(id: "test", extends: "rampage"), Sound(id: "pilot-call", patch: true, priority: 1),
        Sound(id: "click", seconds: 20, priority: 9, voices: 64, gap: 0.02, volume: 0.02, layers: [(pitch: 50)])"#,
    );
    let listener = Listener { at: await_call(&mut sim) - Vec3::X * 100.0, right: Vec3::Z };
    let mut audio = Audio::plugged(&sim, |id| ["click", "pilot-call"].contains(&id));
    let flood = |audio: &mut Audio, ticks| {
        let mut captured = Capture::default();
        for _ in 0..ticks {
            audio.click();
            audio.capture(&mut captured);
            // A few more are fading out, having given way.
            assert!(audio.mixer.voices() <= MAX_ONE_SHOTS + 6);
        }
        rms(&steps(&captured.mono()))
    };
    let without = flood(&mut audio, 120);
    assert!(audio.mixer.voices() >= MAX_ONE_SHOTS);
    audio.play_events(&sim, listener);
    flood(&mut audio, 15);
    let with = flood(&mut audio, 15);
    assert!(with > without * 5.0, "{with} {without}");
}

#[test]
fn a_crowd_shares_one_voice_which_a_pause_fades_out() {
    for (scenario, patch) in [("foundry", "factory-hum"), ("inferno", "fire")] {
        let mut sim = shipped(scenario, 1);
        let mut audio = Audio::plugged(&sim, |id| id == patch);
        let running = audio.play(&mut sim, 60).loudness();
        assert!((0.008..0.15).contains(&running), "{scenario}: {running}");
        assert_eq!(audio.mixer.voices(), 1);
        audio.listen(&sim, listener_at_tug(&sim), true, 90);
        assert!(audio.listen(&sim, listener_at_tug(&sim), true, 10).loudness() < running / 100.0);
        assert!(audio.listen(&sim, listener_at_tug(&sim), false, 60).loudness() > running / 2.0);
    }
}

#[test]
fn loops_come_from_their_side_and_keep_to_their_limit() {
    let (mut definitions, mut emitters) = (String::new(), String::new());
    for nth in 0..2 * MAX_LOOPS {
        definitions +=
            &format!(r#"Sound(id: "hum{nth}", extends: "missile"), Effect(id: "hum{nth}", sound: "hum{nth}"),"#);
        emitters += &format!(r#"(effect: "hum{nth}"),"#);
    }
    let mut sim =
        arena(r#"(prefab: "choir")"#, &format!(r#"{definitions} Prefab(id: "choir", emitters: [{emitters}])"#));
    let mut audio = Audio::plugged(&sim, |id| id.starts_with("hum"));
    sim.step(&[]);
    let captured = audio.listen(&sim, Listener { at: Vec3::Z * 40.0, right: Vec3::Z }, false, 30);
    assert!(right_over_left(&captured) < 0.4);
    // The engine holds one of the places.
    assert_eq!(audio.mixer.voices(), MAX_LOOPS - 1);
}

#[test]
fn the_engine_follows_speed_and_the_torch_its_trigger() {
    let flown = |patches: &[&str], controls| {
        let mut sim = arena("", "");
        sim.step(&[Command::Pilot(Id::TUG, controls)]);
        let mut audio = Audio::plugged(&sim, |id| patches.contains(&id));
        audio.play(&mut sim, 40);
        audio.play(&mut sim, 40).mono()
    };
    let (idle, cruising) = (Controls::default(), Controls { thrust: Vec2::X, ..Controls::default() });
    let boosting = Controls { boost: true, ..cruising };
    let engine = [idle, cruising, boosting].map(|controls| flown(&["engine", "afterburner"], controls));
    for pair in engine.windows(2) {
        assert!(rms(&pair[1]) > rms(&pair[0]) * 1.3 && brightness(&pair[1]) > brightness(&pair[0]) * 1.3);
    }
    assert_eq!(peak(&flown(&["torch"], idle)), 0.0);
    assert!(rms(&flown(&["torch"], Controls { torch: true, ..idle })) > 0.02);
}

#[test]
fn music_gets_busier_with_the_alarm_and_the_hunter_and_plays_through_a_pause() {
    let mut sim = with_pack(
        r#"Scenario(id: "test", name: "Test", tuning: "standard", outskirts: "plaza", route: [(chunk: "plaza")],
            alarm_rises: 1)"#,
    );
    // Each onset adds a burst of high frequencies.
    let busyness = |sim: &Sim| {
        let mut audio = Audio::plugged(sim, |id| id.starts_with("music"));
        rms(&steps(&audio.listen(sim, listener_at_tug(sim), true, 360).mono()))
    };
    let [calm, wary, urgent] = [0, 21, 39].map(|ticks| {
        sim.wait(ticks);
        busyness(&sim)
    });
    assert!(calm > 0.0 && wary > calm * 1.15 && urgent > wary * 1.5, "{calm} {wary} {urgent}");

    let mut sim = shipped("gauntlet", 1);
    sim.until(Controls { thrust: Vec2::X, ..Controls::default() }, 400, |sim| sim.leviathan().is_some());
    assert!(sim.alarm() < 0.05);
    assert!(busyness(&sim) > wary * 1.2);
    assert!(Audio::plugged(&sim, |id| id == "leviathan").play(&mut sim, 120).loudness() > 0.003);
}

#[test]
fn music_is_at_its_fullest_in_a_siege_even_with_no_alarm() {
    let mut sim = with_pack(
        r##"Tuning(id: "standard", patch: true, beacon: (trial: 1)),
        Sector(id: "only", name: "Only", colour: "#ffffff", order: {"plate": 60}, siege: 60, objectives: [(task: Siege, text: "Hold")]),
        Chunk(id: "last", extends: "plaza", place: [(prefab: "dock", at: (-4, 52)), (prefab: "beacon", at: (28, 52))]),
        Scenario(id: "test", name: "Test", tuning: "standard", outskirts: "plaza", route: [(chunk: "last", sector: "only")],
            stock: {"plate": 100}, difficulty: "peaceful")"##,
    );
    let [feeding, besieged] = [600, 1].map(|ticks| {
        sim.step(&[Command::UseBeacon]);
        sim.wait(ticks);
        let mut audio = Audio::plugged(&sim, |id| id.starts_with("music"));
        rms(&steps(&audio.listen(&sim, listener_at_tug(&sim), true, 180).mono()))
    });
    assert!(sim.is_besieged() && sim.alarm() == 0.0 && besieged > feeding * 1.7, "{feeding} {besieged}");
}

#[test]
fn each_volume_turns_down_its_own_sounds_until_it_is_turned_up() {
    let mut sim = arena("", "");
    let full = Volumes { master: 1.0, effects: 1.0, music: 1.0 };
    let settings = [Volumes { master: 0.0, ..full }, Volumes { effects: 0.0, ..full }, Volumes { music: 0.0, ..full }];
    for (patch, wanted) in [("engine", [false, false, true]), ("music.calm", [false, true, false])] {
        let mix = settings.map(|volumes| {
            let mut audio = Audio::plugged(&sim, |id| id == patch || patch != "engine" && id.starts_with("music"));
            audio.set_volumes(volumes);
            audio.play(&mut sim, 40);
            let mix = audio.play(&mut sim, 10).peak() > 0.001;
            audio.set_volumes(full);
            assert!(audio.play(&mut sim, 20).peak() > 0.005);
            mix
        });
        assert_eq!(mix, wanted, "{patch}");
    }
}

#[test]
fn reloaded_content_gets_a_bank_of_its_own() {
    let mut before = arena("", "");
    let mut audio = Audio::plugged(&before, |id| id == "engine");
    assert!(audio.play(&mut before, 30).peak() > 0.01);
    let mut after = arena("", r#"Sound(id: "a-new-first-id", extends: "engine")"#);
    audio.play(&mut after, 1);
    assert!(std::sync::Arc::ptr_eq(&audio.mixer.bank.catalog, after.catalog()));
}

#[test]
fn a_reload_keeps_the_samples_of_all_but_the_edited_patches() {
    let bank = crate::audio::bank::Bank::empty(arena("", "").catalog().clone());
    let id = |bank: &crate::audio::bank::Bank, name| crate::content::SoundId::named(&bank.catalog, name).unwrap();
    ["click", "engine"].into_iter().for_each(|name| bank.fill(id(&bank, name)));
    let edits = r#"Sound(id: "aaa", extends: "click"), Sound(id: "click", patch: true, seconds: 0.2)"#;
    let reloaded = bank.reloaded(arena("", edits).catalog().clone());
    reloaded.fill(id(&reloaded, "click"));
    let both = |name| [&bank, &reloaded].map(|bank| bank.samples(id(bank, name)).unwrap().clone());
    let ([engine, same], [click, longer]) = (both("engine"), both("click"));
    assert!(std::sync::Arc::ptr_eq(&engine, &same) && longer.len() > click.len() * 2);
}
