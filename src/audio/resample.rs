//! Brings a file's samples to the mixer's rate, through a windowed sinc filter.

use super::note::SAMPLE_RATE;
use crate::content::DecodedSound;
use std::f32::consts::PI;
use std::sync::LazyLock;

/// How far the filter reaches each way, in samples at the lower of the two rates.
const REACH_SAMPLES: usize = 12;
const STEPS_PER_SAMPLE: usize = 2048;

/// One side of the filter.
static KERNEL: LazyLock<Vec<f32>> = LazyLock::new(|| {
    let weight = |step: usize| {
        let angle = PI * step as f32 / STEPS_PER_SAMPLE as f32;
        let window = 0.5 + 0.5 * (angle / REACH_SAMPLES as f32).cos();
        if step == 0 { 1.0 } else { window * angle.sin() / angle }
    };
    (0..=REACH_SAMPLES * STEPS_PER_SAMPLE).map(weight).collect()
});

/// The filter wraps round the ends of a loop, which keeps it seamless.
pub fn resample(sound: &DecodedSound, looped: bool) -> Vec<f32> {
    let (samples, kernel) = (&sound.samples, &*KERNEL);
    if sound.rate as f32 == SAMPLE_RATE {
        return samples.clone();
    }
    let length = (samples.len() as f64 * f64::from(SAMPLE_RATE) / f64::from(sound.rate)).round().max(1.0);
    let stride = samples.len() as f64 / length;
    // Going down in rate, a wider filter takes out what the new rate cannot hold.
    let width = stride.max(1.0);
    let (reach, steps_per_input) = (REACH_SAMPLES as f64 * width, STEPS_PER_SAMPLE as f64 / width);
    let input = |index: i64| match samples.get(index as usize) {
        Some(sample) => *sample,
        None if looped => samples[index.rem_euclid(samples.len() as i64) as usize],
        None => 0.0,
    };
    let output = |nth: usize| {
        let centre = nth as f64 * stride;
        let weight = |index: i64| kernel[((index as f64 - centre).abs() * steps_per_input + 0.5) as usize];
        let near = (centre - reach).ceil() as i64..=(centre + reach).floor() as i64;
        near.map(|index| input(index) * weight(index)).sum::<f32>() / width as f32
    };
    (0..length as usize).map(output).collect()
}
