//! One playing sound: a handle on the game's thread, and a kira sound on the device's.
//!
//! kira's own sounds have no filter short of a track each, and a filter is how behind is told from ahead.

use super::note::SAMPLE_RATE;
use super::spatial::SpatialMix;
use glam::Vec2;
use kira::Frame;
use kira::command::{CommandReader, CommandWriter, command_writer_and_reader};
use kira::info::Info;
use kira::sound::{Sound, SoundData};
use std::convert::Infallible;
use std::f32::consts::TAU;
use std::sync::Arc;

/// The cutoff of a clear sound, and of a muffled one.
const CLEAR_HERTZ: f32 = 20_000.0;
const MUFFLED_HERTZ: f32 = 650.0;

/// About how long a sound that plays once takes to follow the listener, or to fade out when its voice is stolen.
const QUICK_SECONDS: f32 = 0.04;
const LOOP_END_SECONDS: f32 = 0.25;

/// Even a looped patch, if it is played once, starts and ends without a click.
const EDGE_SAMPLES: f64 = 48.0;

/// A gain this close to its target has arrived: -80 dB.
const CLOSE_ENOUGH: f32 = 1e-4;

/// What a voice glides towards.
#[derive(Clone, Copy)]
pub struct VoiceParams {
    pub mix: SpatialMix,
    /// Multiplies its speed.
    pub pitch: f32,
}

#[derive(Clone, Copy, PartialEq)]
pub enum PlayMode {
    Once,
    /// Fades in, and takes about this many seconds over each change.
    Looped(f32),
}

/// Dropping it fades the sound out.
pub struct Voice {
    /// `None` asks for the end.
    commands: CommandWriter<Option<VoiceParams>>,
}

impl Voice {
    pub fn set_params(&mut self, params: VoiceParams) {
        self.commands.write(Some(params));
    }
}

impl Drop for Voice {
    fn drop(&mut self) {
        self.commands.write(None);
    }
}

pub struct Clip {
    pub samples: Arc<[f32]>,
    pub play: PlayMode,
    pub params: VoiceParams,
}

impl SoundData for Clip {
    type Error = Infallible;
    type Handle = Voice;

    fn into_sound(self) -> Result<(Box<dyn Sound>, Voice), Infallible> {
        let (writer, commands) = command_writer_and_reader();
        let mut now = self.params;
        if self.play != PlayMode::Once {
            now.mix.gains = Vec2::ZERO;
        }
        let player = Player { clip: self, commands, now, released: false, position: 0.0, filtered: [0.0; 2] };
        Ok((Box::new(player), Voice { commands: writer }))
    }
}

struct Player {
    clip: Clip,
    commands: CommandReader<Option<VoiceParams>>,
    now: VoiceParams,
    released: bool,
    /// In samples.
    position: f64,
    filtered: [f32; 2],
}

impl Player {
    fn glide(&mut self, elapsed: f32) {
        let (params, now) = (self.clip.params, &mut self.now);
        let seconds = match self.clip.play {
            PlayMode::Once => QUICK_SECONDS,
            PlayMode::Looped(_) if self.released => LOOP_END_SECONDS,
            PlayMode::Looped(seconds) => seconds,
        };
        // Three time constants are 95% of the way.
        let share = 1.0 - (-3.0 * elapsed / seconds).exp();
        let arrived = now.mix.gains.abs_diff_eq(params.mix.gains, CLOSE_ENOUGH);
        now.mix.gains = if arrived { params.mix.gains } else { now.mix.gains.lerp(params.mix.gains, share) };
        now.mix.muffling += (params.mix.muffling - now.mix.muffling) * share;
        now.pitch += (params.pitch - now.pitch) * share;
    }

    fn next_sample(&mut self, step: f64) -> f32 {
        let (samples, position) = (&self.clip.samples, self.position);
        let (index, length) = (position as usize, samples.len() as f64);
        let Some(&before) = samples.get(index) else { return 0.0 };
        let after = samples.get(index + 1).unwrap_or(&samples[0]);
        let sample = before + (after - before) * (position - index as f64) as f32;
        self.position += step;
        if self.clip.play == PlayMode::Once {
            return sample * (position.min(length - position) / EDGE_SAMPLES).min(1.0) as f32;
        }
        if self.position >= length {
            self.position %= length;
        }
        sample
    }
}

impl Sound for Player {
    fn on_start_processing(&mut self) {
        match self.commands.read() {
            Some(Some(params)) => self.clip.params = params,
            Some(None) => (self.released, self.clip.params.mix.gains) = (true, Vec2::ZERO),
            None => {}
        }
    }

    fn process(&mut self, out: &mut [Frame], frame_seconds: f64, _: &Info) {
        /// Keeps the filter from decaying into denormal numbers, which are slow.
        const BIAS: f32 = 1e-18;
        let (frames, mut gains) = (out.len() as f32, self.now.mix.gains);
        self.glide(frames * frame_seconds as f32);
        let ramp = (self.now.mix.gains - gains) / frames;
        let step = f64::from(self.now.pitch * SAMPLE_RATE) * frame_seconds;
        let cutoff = CLEAR_HERTZ * (MUFFLED_HERTZ / CLEAR_HERTZ).powf(self.now.mix.muffling);
        let openness = 1.0 - (-TAU * cutoff * frame_seconds as f32).exp();
        for frame in out {
            let mut sample = self.next_sample(step) + BIAS;
            for stage in &mut self.filtered {
                *stage += (sample - *stage) * openness;
                sample = *stage;
            }
            gains += ramp;
            *frame = Frame::new(sample * gains.x, sample * gains.y);
        }
    }

    fn finished(&self) -> bool {
        (self.released && self.now.mix.gains == Vec2::ZERO) || self.position >= self.clip.samples.len() as f64
    }
}
