//! Turns real time into whole steps.

use crate::math::TICK_SECONDS;

/// The most steps in one frame. Past this the game slows down, rather than fall further behind with each frame.
const MAX_STEPS: u32 = 12;

#[derive(Default)]
pub struct Pacing {
    /// Real time that no step has used yet, in steps.
    owed: f32,
}

impl Pacing {
    pub fn steps_due(&mut self, seconds: f32) -> u32 {
        self.owed += seconds / TICK_SECONDS;
        let due = self.owed as u32;
        self.owed = self.owed.fract();
        due.min(MAX_STEPS)
    }

    /// How far the present is between the last two steps.
    pub fn blend(&self) -> f32 {
        self.owed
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
        assert!(pacing.steps_due(TICK_SECONDS) <= 2);
    }
}
