//! Renders a patch to mono samples: takes its file's or sums its layers, and finishes the whole.

use super::note::{Note, SAMPLE_RATE, pitch_ratio, samples_in};
use super::resample::resample;
use crate::content::{Echo, Sound, SoundLayer};
use crate::math::{Rng, smoothstep};
use std::f32::consts::TAU;

/// The gain into the saturator at a `drive` of 1.
const FULL_DRIVE: f32 = 8.0;
const ECHOES: i32 = 5;

/// Nothing below this is heard, but it would use up headroom.
const LOWEST_HERTZ: f32 = 24.0;

/// A synthesised sound that is played once fades over this time, whatever its notes are doing.
const END_FADE_SECONDS: f32 = 0.03;

/// How far a `scatter` of 1 moves a note's pitch.
const SCATTER_SEMITONES: f32 = 9.0;

/// The peak of the result is the patch's `volume`.
pub fn synthesise(sound: &Sound) -> Vec<f32> {
    let mut mix = sound.file.as_ref().map_or_else(|| sum_layers(sound), |file| resample(&file.decoded, sound.looped));
    if sound.drive > 0.0 {
        scale_to_peak(&mut mix, sound.drive * FULL_DRIVE);
        mix.iter_mut().for_each(|sample| *sample = sample.tanh());
    }
    if let Some(echo) = &sound.echo {
        add_echoes(&mut mix, echo, sound.looped);
    }
    remove_rumble(&mut mix, sound.looped);
    if !sound.looped && sound.file.is_none() {
        let fade = samples_in(END_FADE_SECONDS);
        for (from_end, sample) in mix.iter_mut().rev().take(fade).enumerate() {
            *sample *= smoothstep(0.0, fade as f32, from_end as f32);
        }
    }
    scale_to_peak(&mut mix, sound.volume);
    mix
}

fn sum_layers(sound: &Sound) -> Vec<f32> {
    let mut mix = vec![0.0; samples_in(sound.seconds).max(1)];
    let mut part = mix.clone();
    let seed = xxhash_rust::xxh3::xxh3_64(sound.id.as_bytes());
    for (nth, layer) in (0..).zip(&sound.layers) {
        part.fill(0.0);
        play_layer(sound, layer, Rng::new(seed, nth, 0), &mut part);
        scale_to_peak(&mut part, layer.level);
        mix.iter_mut().zip(&part).for_each(|(sum, sample)| *sum += sample);
    }
    mix
}

fn play_layer(sound: &Sound, layer: &SoundLayer, mut rng: Rng, out: &mut [f32]) {
    let cycled = |values: &[f32], nth: usize| values.get(nth % values.len().max(1)).copied();
    for nth in 0..layer.note_count() {
        let start = layer.start_of(nth) + layer.every * layer.scatter * rng.unit();
        let interval = cycled(&layer.notes, nth).unwrap_or(0.0) + SCATTER_SEMITONES * layer.scatter * rng.signed();
        let accent = cycled(&layer.accents, nth).unwrap_or(1.0);
        let level = accent * layer.keeps.powi(nth as i32) * (1.0 - 0.6 * layer.scatter * rng.unit());
        for above in layer.chord.iter().filter(|_| level > 0.0) {
            let note = Note { sound, layer, transpose: pitch_ratio(interval + above), seed: rng.bits() };
            add(out, samples_in(start), note.samples().map(|sample| sample * level), sound.looped);
        }
    }
}

/// What runs over the end wraps round in a loop, and is otherwise lost.
fn add(out: &mut [f32], start: usize, samples: impl Iterator<Item = f32>, wraps: bool) {
    let places = (0..out.len()).cycle().skip(start % out.len());
    let room = if wraps { usize::MAX } else { out.len().saturating_sub(start) };
    places.zip(samples).take(room).for_each(|(place, sample)| out[place] += sample);
}

fn add_echoes(mix: &mut [f32], echo: &Echo, looped: bool) {
    let dry = mix.to_vec();
    for nth in 1..=ECHOES {
        let level = echo.keeps.powi(nth);
        add(mix, samples_in(echo.after * nth as f32), dry.iter().map(|sample| sample * level), looped);
    }
}

fn remove_rumble(mix: &mut [f32], looped: bool) {
    let mut low = 0.0f64;
    let mut above_low = |sample: f32| {
        low += (f64::from(sample) - low) * f64::from(TAU * LOWEST_HERTZ / SAMPLE_RATE);
        sample - low as f32
    };
    if looped {
        // The filter must reach the start in the state in which it leaves the end.
        for sample in mix.iter() {
            above_low(*sample);
        }
    }
    mix.iter_mut().for_each(|sample| *sample = above_low(*sample));
}

fn scale_to_peak(samples: &mut [f32], wanted: f32) {
    const SILENCE: f32 = 1e-9;
    let peak = samples.iter().fold(SILENCE, |peak, sample| peak.max(sample.abs()));
    samples.iter_mut().for_each(|sample| *sample *= wanted / peak);
}
