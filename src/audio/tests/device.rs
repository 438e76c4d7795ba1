//! A device that is missing, goes away, or hangs.

use super::*;
use crate::audio::device::{AudioDevice, DeviceSupervisor, RETRY_CHECKS, STALL_CHECKS};
use crate::audio::output::Output;
use crate::sim::tests::shipped;
use std::cell::Cell;
use std::sync::Arc;

#[derive(Default)]
struct FakeDevice {
    plugged: Cell<bool>,
    attempts: Cell<u32>,
}

impl AudioDevice for &FakeDevice {
    type Stream = ();

    fn open(&mut self, _: &Arc<Output>) -> Result<(), String> {
        self.attempts.set(self.attempts.get() + 1);
        if self.plugged.get() { Ok(()) } else { Err("unplugged".into()) }
    }
}

/// Plays through some checks with nothing pulled, and returns the notices.
fn starve(
    supervisor: &mut DeviceSupervisor<&FakeDevice>,
    audio: &mut Audio,
    sim: &mut Sim,
    checks: u32,
) -> Vec<String> {
    let check = |_| {
        supervisor.check();
        sim.step(&[]);
        audio.play_events(sim, listener_at_tug(sim));
        audio.update(sim, listener_at_tug(sim), false);
        audio.click();
        audio.take_notice()
    };
    (0..checks).filter_map(check).collect()
}

#[test]
fn no_device_means_silent_play_and_one_notice_until_it_returns() {
    let (mut sim, fake) = (shipped("rampage", 1), FakeDevice::default());
    let mut audio = Audio::unplugged(&sim, |id| ["engine", "click"].contains(&id));
    let mut supervisor = DeviceSupervisor::new(&fake, audio.mixer.output.clone());

    for outage in 0..2 {
        fake.plugged.set(false);
        fake.attempts.set(0);
        let notices = starve(&mut supervisor, &mut audio, &mut sim, 10 * RETRY_CHECKS);
        assert!(matches!(&notices[..], [notice] if notice.contains("unplugged")), "{notices:?}");
        assert_eq!(fake.attempts.get(), 10);
        assert!(!audio.mixer.output.is_open());
        assert!(outage > 0 || audio.mixer.voices() == 0, "sounds are piling up for the device's return");

        fake.plugged.set(true);
        assert!(starve(&mut supervisor, &mut audio, &mut sim, STALL_CHECKS).is_empty());
        let opened_after = fake.attempts.get();
        for _ in 0..3 * STALL_CHECKS {
            assert!(audio.play(&mut sim, 30).loudness() > 0.003);
            supervisor.check();
        }
        assert_eq!((fake.attempts.get(), audio.take_notice()), (opened_after, None), "a working device is let be");
    }
}

#[test]
fn a_device_that_opens_but_never_plays_is_retried_with_one_notice() {
    let (mut sim, fake) = (shipped("rampage", 1), FakeDevice { plugged: true.into(), ..FakeDevice::default() });
    let mut audio = Audio::unplugged(&sim, |id| id == "click");
    let mut supervisor = DeviceSupervisor::new(&fake, audio.mixer.output.clone());
    assert_eq!(starve(&mut supervisor, &mut audio, &mut sim, 10 * STALL_CHECKS).len(), 1);
    assert_eq!(fake.attempts.get(), 10);
    assert!(audio.mixer.voices() <= 1);
}

#[test]
fn a_sound_keeps_its_pitch_on_a_mono_device_of_another_rate() {
    let crossings_in_a_second = |sample_rate: u32| {
        let sim = crate::sim::tests::arena("", r#"Sound(id: "click", seconds: 1, layers: [(pitch: 500, hold: 0.9)])"#);
        let mut audio = Audio::plugged(&sim, |id| id == "click");
        let mut second = vec![0.0; sample_rate as usize];
        audio.click();
        audio.mixer.output.pull(&mut second, 1, sample_rate);
        second.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count()
    };
    for sample_rate in [22_050, 44_100, 96_000] {
        assert!(crossings_in_a_second(sample_rate).abs_diff(500) <= 5, "{sample_rate}");
    }
}
