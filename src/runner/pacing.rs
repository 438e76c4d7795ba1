//! Turns real time into whole steps.

use crate::math::{TICKS_PER_SECOND, Ticks};
use std::time::{Duration, Instant, SystemTime};

/// The most steps in one frame. Past this the game slows down, rather than fall further behind with each frame.
const MAX_STEPS: u32 = 12;

/// Cameras and the interface take no longer a step than this, in seconds.
pub const LONGEST_FRAME: f32 = 0.25;

/// The most that the factory is caught up by.
pub const MAX_AWAY_STEPS: Ticks = 8 * 3600 * TICKS_PER_SECOND;

/// The wall clock is nudged by less than this. A longer leap is the machine waking from sleep.
const SHORTEST_SLEEP: Duration = Duration::from_secs(2);

/// The steps that the factory is owed for time with the game closed.
pub fn steps_away(away: Duration) -> Ticks {
    ((away.as_secs_f64() * f64::from(TICKS_PER_SECOND)).round() as Ticks).min(MAX_AWAY_STEPS)
}

#[derive(Default)]
pub struct Pacing {
    /// Real time that no step has used yet, in steps.
    owed: f64,
}

impl Pacing {
    /// For a frame.
    pub fn steps_due(&mut self, seconds: f32) -> u32 {
        self.all_steps_due(seconds).min(MAX_STEPS)
    }

    /// For the factory alone, which loses nothing to a late timer.
    pub fn all_steps_due(&mut self, seconds: f32) -> Ticks {
        self.owed += f64::from(seconds) * f64::from(TICKS_PER_SECOND);
        let due = self.owed as Ticks;
        self.owed = self.owed.fract();
        due.min(MAX_AWAY_STEPS)
    }

    /// How far the present is between the last two steps.
    pub fn blend(&self) -> f32 {
        self.owed as f32
    }
}

/// When the frame after one that was `due` and began `now` may begin, at `cap` frames a second; zero is no cap.
/// A late timer is made up for, but a slow frame earns no burst of quick ones.
pub fn next_frame_due(due: Instant, now: Instant, cap: u32) -> Instant {
    (due.min(now) + Duration::from_secs(1).checked_div(cap).unwrap_or_default()).max(now)
}

/// A moment on both of the system's clocks, since the steady one may stand still while the machine sleeps.
#[derive(Clone, Copy)]
pub struct Timestamp(Instant, SystemTime);

impl Timestamp {
    pub fn now() -> Timestamp {
        Timestamp(Instant::now(), SystemTime::now())
    }

    /// The seconds since `earlier` that the machine spent awake, and asleep.
    pub fn since(self, earlier: Timestamp) -> [f32; 2] {
        let awake = self.0 - earlier.0;
        let unexplained = self.1.duration_since(earlier.1).unwrap_or_default().saturating_sub(awake);
        [awake, if unexplained < SHORTEST_SLEEP { Duration::ZERO } else { unexplained }].map(|it| it.as_secs_f32())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_frame_rate_gives_sixty_steps_a_second() {
        for rate in [24, 60, 75, 144, 500] {
            let mut pacing = Pacing::default();
            let steps: u32 = (0..rate * 10).map(|_| pacing.steps_due(1.0 / rate as f32)).sum();
            assert!((599..=600).contains(&steps), "{steps} steps in ten seconds at {rate} Hz");
        }
    }

    #[test]
    fn a_frame_of_seconds_is_not_paid_for_later() {
        let mut pacing = Pacing::default();
        assert_eq!(pacing.steps_due(30.0), MAX_STEPS);
        assert!(pacing.steps_due(crate::math::TICK_SECONDS) <= 2);
    }

    #[test]
    fn a_frame_cap_gives_its_rate_even_with_a_late_timer() {
        let (start, late) = (Instant::now(), Duration::from_millis(2));
        let due = (0..600).fold(start, |due, _| next_frame_due(due, due + late, 60));
        assert!((9.99..10.01).contains(&(due - start).as_secs_f32()));
        let stalled = start + Duration::from_secs(5);
        assert_eq!([next_frame_due(start, stalled, 60), next_frame_due(start, stalled, 0)], [stalled; 2]);
    }

    #[test]
    fn sleep_is_told_from_a_clock_that_was_nudged_or_set_back() {
        let (before, second) = (Timestamp::now(), Duration::from_secs(1));
        let later = |wall| Timestamp(before.0 + second, wall).since(before);
        assert_eq!(later(before.1 + second * 601), [1.0, 600.0]);
        assert_eq!(later(before.1 + second * 2), [1.0, 0.0]);
        assert_eq!(later(before.1 - second * 3600), [1.0, 0.0]);
    }
}
