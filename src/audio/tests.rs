//! Sound, tested on the samples that leave the real mixer. This file has the shared helpers.

mod captions;
mod device;
mod files;
mod mixing;
mod patches;

use super::bank::Bank;
use super::mixer::Mixer;
use super::note::SAMPLE_RATE;
use super::{Audio, Listener, Voices, Volumes};
use crate::content::SoundId;
use crate::math::TICKS_PER_SECOND;
use crate::sim::Sim;
use glam::Vec3;

const FRAMES_PER_TICK: usize = SAMPLE_RATE as usize / TICKS_PER_SECOND as usize;

/// Stereo frames, as a device would get them.
#[derive(Default)]
struct Capture(Vec<[f32; 2]>);

impl Capture {
    fn channel(&self, side: usize) -> Vec<f32> {
        self.0.iter().map(|frame| frame[side]).collect()
    }

    fn mono(&self) -> Vec<f32> {
        self.0.iter().map(|[left, right]| (left + right) / 2.0).collect()
    }

    fn loudness(&self) -> f32 {
        rms(self.0.as_flattened())
    }

    fn peak(&self) -> f32 {
        peak(self.0.as_flattened())
    }
}

fn rms(samples: &[f32]) -> f32 {
    (samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32).sqrt()
}

fn peak(samples: &[f32]) -> f32 {
    assert!(samples.iter().all(|sample| sample.is_finite()));
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

/// From each sample to the next.
fn steps(samples: &[f32]) -> Vec<f32> {
    samples.windows(2).map(|pair| pair[1] - pair[0]).collect()
}

/// Rises with the share of high frequencies.
fn brightness(samples: &[f32]) -> f32 {
    rms(&steps(samples)) / rms(samples)
}

/// At the tug, looking along the ring.
fn listener_at_tug(sim: &Sim) -> Listener {
    Listener { at: sim.tug().position(sim.tuning()), right: Vec3::Z }
}

impl Audio {
    /// With no device yet. Only the patches that `wanted` picks by id are synthesised, so the rest stay silent.
    fn unplugged(sim: &Sim, wanted: impl Fn(&str) -> bool) -> Audio {
        let bank = Bank::empty(sim.catalog().clone());
        SoundId::all(sim.catalog()).filter(|id| wanted(&sim.catalog()[*id].id)).for_each(|id| bank.fill(id));
        Audio { mixer: Mixer::new(bank), voices: Voices::default(), _supervisor: None }
    }

    fn plugged(sim: &Sim, wanted: impl Fn(&str) -> bool) -> Audio {
        let audio = Audio::unplugged(sim, wanted);
        audio.mixer.output.set_open(true);
        audio
    }

    /// Pulls a tick's worth of sound.
    fn capture(&self, captured: &mut Capture) {
        let mut frames = [[0.0; 2]; FRAMES_PER_TICK];
        self.mixer.output.pull(frames.as_flattened_mut(), 2, SAMPLE_RATE as u32);
        captured.0.extend(frames);
    }

    /// Steps and listens, as the game does.
    fn play(&mut self, sim: &mut Sim, ticks: u32) -> Capture {
        let mut captured = Capture::default();
        for _ in 0..ticks {
            sim.step(&[]);
            self.play_events(sim, listener_at_tug(sim));
            self.update(sim, listener_at_tug(sim), false);
            self.capture(&mut captured);
        }
        captured
    }

    /// Listens to a simulation that stands still.
    fn listen(&mut self, sim: &Sim, listener: Listener, paused: bool, ticks: u32) -> Capture {
        let mut captured = Capture::default();
        for _ in 0..ticks {
            self.update(sim, listener, paused);
            self.capture(&mut captured);
        }
        captured
    }
}
