//! Catching up after time away.

use super::*;
use crate::math::{TICKS_PER_SECOND, Ticks};
use crate::runner::pacing::MAX_AWAY_STEPS;

/// Continues a foundry that was left this long ago, up to the first frame of the progress page.
fn come_back(data: &Path, seconds: i64) -> Game {
    write_old_save(data, "foundry", seconds);
    let mut game = open(data, "");
    game.pick(Choice::Continue);
    game.frames(1);
    game
}

impl Game {
    /// What the factory's clock will read once it has caught up, less its head start and the ticks that were played.
    fn time_away(&self) -> Ticks {
        let sim = &self.world.session.sim;
        let head_start = crate::sim::tests::shipped(&sim.scenario().id, 1).factory().now().0;
        self.factory_tick() + self.world.owed_ticks() - head_start - sim.now().0
    }
}

#[test]
fn time_away_is_capped_at_eight_hours_and_a_clock_set_back_gives_none() {
    for (seconds, owed) in [(5 * 365 * 86_400, Some(MAX_AWAY_STEPS)), (-3600, None)] {
        let data = tempfile::tempdir().unwrap();
        write_old_save(data.path(), "campaign", seconds);
        let mut game = open(data.path(), "");
        game.pick(Choice::Continue);
        assert_eq!((game.world.catch_up.as_ref().map(|it| it.left()), game.factory_tick()), (owed, 0));
    }
}

#[test]
fn a_second_press_after_continue_starts_play_and_keeps_the_time_away() {
    for press in [Press::Confirm, Press::Menu] {
        let data = tempfile::tempdir().unwrap();
        let mut game = come_back(data.path(), 100_000);
        game.press(press);
        let owed = game.world.owed_ticks();
        game.frames(10);
        assert!(game.screens.menu.is_none() && game.world.session.sim.now().0 >= 9 && game.world.owed_ticks() < owed);
        assert_eq!(game.time_away(), MAX_AWAY_STEPS);
        assert!(game.screens.ui.find("CATCHING UP").is_some() && game.world.session.sim.ledger_error() == 0);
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
        let since = saves::steps_since(&next.world.session.sim, &header);
        assert!((MAX_AWAY_STEPS..=MAX_AWAY_STEPS + since).contains(&next.time_away()), "{}", next.time_away());
    }
}

#[test]
fn catching_up_in_play_waits_out_a_pause_and_ends_with_a_notice() {
    let data = tempfile::tempdir().unwrap();
    let mut game = open(data.path(), "--scenario campaign");
    catch_up::add_owed(&mut game.world, 10 * TICKS_PER_SECOND);
    game.choose(Choice::PlayNow);
    game.press(Press::Pause);
    game.frames(3);
    assert_eq!(game.factory_tick(), 0);
    game.press(Press::Pause);
    while catch_up::is_running(&game.world, &game.screens) {
        game.advance(0.1);
    }
    assert!(
        game.time_away() == 10 * TICKS_PER_SECOND && game.screens.menu.is_none() && game.has_notice("caught up all")
    );
}

#[test]
fn catching_up_and_background_mode_with_a_late_timer_match_single_steps() {
    let data = tempfile::tempdir().unwrap();
    let [mut single, mut background, mut away] = [(); 3].map(|()| open(data.path(), "--scenario foundry --background"));
    (0..1200).for_each(|_| single.world.session.step(StepKind::FactoryOnly, &[], false));
    [0.125, 0.125, 3.75, 15.0, 1.0].into_iter().for_each(|seconds| background.advance_unseen(seconds));
    catch_up::add_owed(&mut away.world, 1200);
    let counts = |game: &mut Game| {
        while catch_up::is_running(&game.world, &game.screens) {
            catch_up::run_unseen(&mut game.world, &mut game.screens);
        }
        let mut report = game.world.session.metrics.report(&game.world.session.sim);
        report["stage_us"].take();
        report
    };
    let wanted = counts(&mut single);
    assert!(wanted["total"]["dots_delivered"].as_u64() > Some(0));
    assert_eq!([counts(&mut background), counts(&mut away)], [wanted.clone(), wanted]);
}
