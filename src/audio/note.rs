//! One note of a layer: oscillator, filter and envelope.
//!
//! A drone is exactly periodic, which is what makes a loop seamless: each of its frequencies is rounded to whole
//! cycles a loop, its noise depends only on the place in the loop, and its filter is warmed up before the start.

use crate::content::{Pass, Sound, SoundLayer, Waveform, Wobble};
use crate::math::{Rng, smoothstep};
use std::f32::consts::{PI, TAU};

/// Samples a second, whatever the device's rate.
pub const SAMPLE_RATE: f32 = 48_000.0;

/// Oscillators and filters stay below this, clear of half the sample rate.
const HIGHEST_HERTZ: f32 = 18_000.0;

/// Sweeps are worked out once in this many samples.
const CONTROL_SAMPLES: i64 = 8;

/// A quicker rise or fall than this is a click.
const SHORTEST_EDGE_SECONDS: f32 = 0.001;
const WARM_UP_SECONDS: f32 = 0.25;

/// How far a wah of depth 1 swings the cutoff each way.
const WAH_OCTAVES: f32 = 2.0;

pub fn samples_in(seconds: f32) -> usize {
    (seconds * SAMPLE_RATE).round() as usize
}

/// The ratio of frequencies that are this far apart.
pub fn pitch_ratio(semitones: f32) -> f32 {
    (semitones / 12.0).exp2()
}

#[derive(Clone, Copy)]
pub struct Note<'a> {
    pub sound: &'a Sound,
    pub layer: &'a SoundLayer,
    /// Multiplies the layer's pitch.
    pub transpose: f32,
    pub seed: u64,
}

impl Note<'_> {
    pub fn samples(self) -> impl Iterator<Item = f32> {
        let length = samples_in(self.layer.note_seconds(self.sound)) as i64;
        let warm_up = if self.is_drone() { samples_in(WARM_UP_SECONDS) } else { 0 };
        let (mut phase, mut step, mut filter) = (0.0f64, 0.0, StateVariableFilter::default());
        let all = (-(warm_up as i64)..length).map(move |nth| {
            let time = nth as f32 / SAMPLE_RATE;
            if nth % CONTROL_SAMPLES == 0 {
                step = self.pitch(time) / SAMPLE_RATE;
                self.tune(&mut filter, time);
            }
            let rng = || Rng::new(self.seed, nth.rem_euclid(length.max(1)) as u64, 0);
            let raw = oscillate(self.layer.wave, phase as f32, step, rng);
            phase += f64::from(step);
            phase -= if phase >= 1.0 { 1.0 } else { 0.0 };
            self.layer.filter.as_ref().map_or(raw, |it| filter.pass(it.pass, raw)) * self.level(time)
        });
        all.skip(warm_up)
    }

    fn is_drone(&self) -> bool {
        self.layer.is_drone(self.sound)
    }

    fn fitted(&self, hertz: f32) -> f32 {
        if self.is_drone() {
            let seconds = samples_in(self.sound.seconds) as f32 / SAMPLE_RATE;
            (hertz * seconds).round().max(1.0) / seconds
        } else {
            hertz
        }
    }

    /// From -depth to depth.
    fn swing(&self, wobble: &Wobble, time: f32) -> f32 {
        (TAU * self.fitted(wobble.rate) * time).sin() * wobble.depth
    }

    /// Sweeps by octaves, quickly at first, as a struck or braked thing does.
    fn swept(&self, from: f32, to: Option<f32>, time: f32) -> f32 {
        let Some(to) = to else { return from };
        let seconds = self.layer.sweep.unwrap_or_else(|| self.layer.note_seconds(self.sound));
        let left = 1.0 - (time / seconds).clamp(0.0, 1.0);
        to * (from / to).powf(left * left)
    }

    fn pitch(&self, time: f32) -> f32 {
        let centre = (self.swept(self.layer.pitch, self.layer.to, time) * self.transpose).min(HIGHEST_HERTZ / 2.0);
        self.fitted(centre) * (1.0 + self.layer.vibrato.as_ref().map_or(0.0, |vibrato| self.swing(vibrato, time)))
    }

    fn tune(&self, filter: &mut StateVariableFilter, time: f32) {
        let Some(wanted) = &self.layer.filter else { return };
        let wah = wanted.wah.as_ref().map_or(1.0, |wah| (self.swing(wah, time) * WAH_OCTAVES).exp2());
        // Noise has no pitch of its own, so its notes move the filter.
        let transpose = if self.layer.wave == Waveform::Noise { self.transpose } else { 1.0 };
        filter.tune(self.swept(wanted.cutoff, wanted.to, time) * wah * transpose, wanted.resonance);
    }

    fn level(&self, time: f32) -> f32 {
        let layer = self.layer;
        let tremolo = layer.tremolo.as_ref().map_or(1.0, |it| 1.0 - (it.depth - self.swing(it, time)) / 2.0);
        if self.is_drone() {
            return tremolo;
        }
        let end = layer.note_seconds(self.sound);
        let decay = (end - layer.attack - layer.hold).max(SHORTEST_EDGE_SECONDS);
        let left = ((end - time) / decay).clamp(0.0, 1.0);
        tremolo * smoothstep(0.0, layer.attack.max(SHORTEST_EDGE_SECONDS), time) * left.powi(3)
    }
}

/// `phase` is in cycles, and `step` in cycles a sample.
fn oscillate(wave: Waveform, phase: f32, step: f32, rng: impl Fn() -> Rng) -> f32 {
    let shifted = |by: f32| if phase + by < 1.0 { phase + by } else { phase + by - 1.0 };
    match wave {
        Waveform::Sine => (TAU * phase).sin(),
        Waveform::Triangle => 1.0 - 4.0 * (shifted(0.25) - 0.5).abs(),
        Waveform::Saw => saw(shifted(0.5), step),
        Waveform::Square => saw(shifted(0.5), step) - saw(phase, step),
        Waveform::Noise => rng().signed(),
        Waveform::Crackle => {
            let mut rng = rng();
            if rng.chance(step) { rng.signed() } else { 0.0 }
        }
    }
}

/// A ramp whose jump is rounded off (polyBLEP), so that it does not alias.
fn saw(phase: f32, step: f32) -> f32 {
    let rounding = if phase < step {
        (1.0 - phase / step).powi(2)
    } else if phase > 1.0 - step {
        -(1.0 - (1.0 - phase) / step).powi(2)
    } else {
        0.0
    };
    2.0 * phase - 1.0 + rounding
}

/// The trapezoidal form, which stays stable however fast it is swept.
#[derive(Default)]
struct StateVariableFilter {
    gain: f32,
    damping: f32,
    state: [f32; 2],
}

impl StateVariableFilter {
    fn tune(&mut self, hertz: f32, resonance: f32) {
        self.gain = (PI * hertz.min(HIGHEST_HERTZ) / SAMPLE_RATE).tan();
        self.damping = 1.4 - 1.35 * resonance;
    }

    fn pass(&mut self, pass: Pass, input: f32) -> f32 {
        /// Keeps the state from decaying into denormal numbers, which are slow.
        const BIAS: f32 = 1e-18;
        let [band_state, low_state] = self.state;
        let band =
            (band_state + self.gain * (input + BIAS - low_state)) / (1.0 + self.gain * (self.gain + self.damping));
        let low = low_state + self.gain * band;
        self.state = [2.0 * band - band_state, 2.0 * low - low_state];
        match pass {
            Pass::Low => low,
            Pass::Band => band,
            Pass::High => input - self.damping * band - low,
        }
    }
}
