//! Keeps the mix under full scale by turning it down just before each peak. kira's compressor lets peaks through.

use kira::Frame;
use kira::effect::Effect;
use kira::info::Info;

/// The highest sample that leaves: -1 dB.
pub const CEILING: f32 = 0.89;

/// The delay, over which the gain eases down: 2 ms at 48 kHz.
const AHEAD_FRAMES: usize = 96;

/// Slow enough not to ride the waves of a bass note.
const RECOVERY_SECONDS: f32 = 0.25;

/// Each array is a ring of the latest frames.
pub struct Limiter {
    delayed: [Frame; AHEAD_FRAMES],
    /// The most gain that each frame can take.
    allowed: [f32; AHEAD_FRAMES],
    /// The least of `allowed` at each frame. All of these cover the oldest frame, so their mean is safe for it.
    held: [f32; AHEAD_FRAMES],
    held_sum: f64,
    newest: usize,
}

impl Default for Limiter {
    fn default() -> Limiter {
        let (delayed, open) = ([Frame::ZERO; AHEAD_FRAMES], [1.0; AHEAD_FRAMES]);
        Limiter { delayed, allowed: open, held: open, held_sum: AHEAD_FRAMES as f64, newest: 0 }
    }
}

impl Effect for Limiter {
    fn process(&mut self, frames: &mut [Frame], frame_seconds: f64, _: &Info) {
        let recovery = frame_seconds as f32 / RECOVERY_SECONDS;
        for frame in frames {
            let last = self.allowed[self.newest];
            let peak = frame.left.abs().max(frame.right.abs()).max(CEILING);
            self.newest = (self.newest + 1) % AHEAD_FRAMES;
            self.delayed[self.newest] = *frame;
            self.allowed[self.newest] = (last + (1.0 - last) * recovery).min(CEILING / peak);

            let least = self.allowed.iter().copied().fold(1.0, f32::min);
            self.held_sum += f64::from(least) - f64::from(std::mem::replace(&mut self.held[self.newest], least));
            *frame = self.delayed[(self.newest + 1) % AHEAD_FRAMES] * (self.held_sum / AHEAD_FRAMES as f64) as f32;
        }
    }
}
