//! Catching up after time away.

use super::*;
use crate::math::{TICKS_PER_SECOND, Ticks};
use crate::runner::pacing::MAX_AWAY_STEPS;

/// Continues a foundry that was left this long ago, up to the first frame of the progress page.
fn come_back(data: &Path, seconds: i64) -> Game {
    plant(data, "foundry", seconds);
    let mut game = open(data, "");
    game.pick(Choice::Continue);
    game.frames(1);
    game
}

impl Game {
    /// What the factory's clock will read once it has caught up, less its head start and the ticks that were played.
    fn time_away(&self) -> Ticks {
        let sim = &self.session.sim;
        let head_start = crate::sim::tests::shipped(&sim.scenario().id, 1).factory().now().0;
        self.factory_tick() + self.owed_ticks() - head_start - sim.now().0
    }
}

#[test]
fn time_away_is_capped_at_eight_hours_and_a_clock_set_back_gives_none() {
    for (seconds, owed) in [(5 * 365 * 86_400, Some(MAX_AWAY_STEPS)), (-3600, None)] {
        let data = tempfile::tempdir().unwrap();
        plant(data.path(), "campaign", seconds);
        let mut game = open(data.path(), "");
        game.pick(Choice::Continue);
        assert_eq!((game.catch_up.as_ref().map(CatchUp::left), game.factory_tick()), (owed, 0));
    }
}

#[test]
fn a_second_press_after_continue_starts_play_and_keeps_the_time_away() {
    for press in [Press::Confirm, Press::Menu] {
        let data = tempfile::tempdir().unwrap();
        let mut game = come_back(data.path(), 100_000);
        game.press(press);
        let owed = game.owed_ticks();
        game.frames(10);
        assert!(game.menu.is_none() && game.session.sim.now().0 >= 9 && game.owed_ticks() < owed);
        assert_eq!(game.time_away(), MAX_AWAY_STEPS);
        assert!(game.ui.find("CATCHING UP").is_some() && game.session.sim.factory().ledger_error() == 0);
    }
}

#[test]
fn what_is_not_yet_caught_up_is_kept_in_a_save_and_added_to_the_next_absence() {
    for plays in [true, false] {
        let data = tempfile::tempdir().unwrap();
        let mut game = come_back(data.path(), 100_000);
        if plays {
            game.pick(Choice::PlayNow);
            game.frames(2);
        }
        game.close();
        let mut next = open(data.path(), "");
        next.pick(Choice::Continue);
        let header = next.entries().remove(0).header.unwrap();
        let since = saves::steps_since(&next.session.sim, &header);
        assert!((MAX_AWAY_STEPS..=MAX_AWAY_STEPS + since).contains(&next.time_away()), "{}", next.time_away());
    }
}

#[test]
fn catching_up_in_play_waits_out_a_pause_and_ends_with_a_notice() {
    let data = tempfile::tempdir().unwrap();
    let mut game = open(data.path(), "--scenario campaign");
    game.owe_factory(10 * TICKS_PER_SECOND);
    game.choose(Choice::PlayNow);
    game.press(Press::Pause);
    game.frames(3);
    assert_eq!(game.factory_tick(), 0);
    game.press(Press::Pause);
    while game.is_catching_up() {
        game.advance(0.1);
    }
    assert!(game.time_away() == 10 * TICKS_PER_SECOND && game.menu.is_none() && game.was_told("caught up all"));
}

#[test]
fn catching_up_and_background_mode_with_a_late_timer_match_single_steps() {
    let data = tempfile::tempdir().unwrap();
    let [mut single, mut background, mut away] = [(); 3].map(|()| open(data.path(), "--scenario foundry --background"));
    (0..1200).for_each(|_| single.session.step(StepKind::FactoryOnly, &[], false));
    [0.125, 0.125, 3.75, 15.0, 1.0].into_iter().for_each(|seconds| background.advance_unseen(seconds));
    away.owe_factory(1200);
    let counts = |game: &mut Game| {
        while game.is_catching_up() {
            game.catch_up_unseen();
        }
        let mut report = game.session.metrics.report(&game.session.sim);
        report["stage_us"].take();
        report
    };
    let wanted = counts(&mut single);
    assert!(wanted["total"]["dots_delivered"].as_u64() > Some(0));
    assert_eq!([counts(&mut background), counts(&mut away)], [wanted.clone(), wanted]);
}
