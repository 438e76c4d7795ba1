//! When a surface that has failed is opened again, and when it is given up on.

use std::time::{Duration, Instant};

/// After each failure in a row. A driver can take seconds to reset.
const PAUSES_MS: [u64; 5] = [0, 250, 1000, 2000, 3000];

/// Failures are in a row unless this many frames were shown between them.
const PROBATION_FRAMES: u32 = 120;

#[derive(Default)]
pub struct Recovery {
    failures: usize,
    frames_since: u32,
    retry_at: Option<Instant>,
}

impl Recovery {
    pub fn note_failure(&mut self, now: Instant) {
        let before = if self.frames_since < PROBATION_FRAMES { self.failures } else { 0 };
        let pause = Duration::from_millis(PAUSES_MS[before.min(PAUSES_MS.len() - 1)]);
        *self = Recovery { failures: before + 1, frames_since: 0, retry_at: Some(now + pause) };
    }

    /// True for the first after a failure.
    pub fn note_frame(&mut self) -> bool {
        self.frames_since = self.frames_since.saturating_add(1);
        self.retry_at.take().is_some()
    }

    /// `None` if there is no need to wait.
    pub fn waits_until(&self, now: Instant) -> Option<Instant> {
        self.retry_at.filter(|at| *at > now)
    }

    pub fn has_given_up(&self) -> bool {
        self.failures > PAUSES_MS.len()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_driver_is_given_seconds_to_return_and_one_good_frame_does_not_start_the_count_again() {
        let (mut recovery, start) = (Recovery::default(), Instant::now());
        let (mut now, mut tries) = (start, 0);
        recovery.note_failure(now);
        while !recovery.has_given_up() && tries < 100 {
            (now, tries) = (recovery.waits_until(now).unwrap_or(now), tries + 1);
            assert!(recovery.note_frame() && !recovery.note_frame());
            recovery.note_failure(now);
        }
        assert_eq!((tries, (now - start).as_secs()), (5, 6));
        // The editor goes on trying, and must not spin.
        assert!(recovery.waits_until(now).is_some());
    }

    #[test]
    fn failures_that_are_far_apart_are_each_recovered_from_at_once() {
        let (mut recovery, now) = (Recovery::default(), Instant::now());
        for _ in 0..20 {
            recovery.note_failure(now);
            assert!(!recovery.has_given_up() && recovery.waits_until(now).is_none());
            (0..PROBATION_FRAMES).for_each(|_| _ = recovery.note_frame());
        }
    }
}
