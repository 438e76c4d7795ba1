//! The factory running alone: in background mode, and to catch up after time away.

use super::Game;
use crate::app::crash;
use crate::app::pacing::MAX_AWAY_STEPS;
use crate::content::{Catalog, ResourceId};
use crate::math::{TICKS_PER_SECOND, Ticks};
use crate::sim::Sim;
use crate::ui::menus::{Away, Menu};
use std::time::{Duration, Instant};

/// A debt of no more than this is paid at once, with no progress bar and no summary.
const SMALL_DEBT: Ticks = 5 * TICKS_PER_SECOND;

/// Between frames, catching up works for this many times as long as the last frame took, within these limits.
const WORK_PER_FRAME: u32 = 3;
const SHORTEST_SLICE: Duration = Duration::from_millis(50);
const LONGEST_SLICE: Duration = Duration::from_secs(1);

/// It looks at the clock after each batch.
const BATCH: Ticks = 120;

/// Background mode by hand. A hidden window behaves the same way without it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Background {
    Off,
    /// One last frame is to say so.
    Announcing,
    On,
}

pub(super) struct CatchUp {
    done: Ticks,
    owed: Ticks,
    stock_before: Vec<u64>,
    last_worked: Instant,
}

impl CatchUp {
    fn new(sim: &Sim, owed: Ticks) -> CatchUp {
        CatchUp { done: 0, owed, stock_before: stock(sim).collect(), last_worked: Instant::now() }
    }

    pub fn renumber(&mut self, before: &Catalog, after: &Catalog) {
        let had = |id: &str| ResourceId::named(before, id).map_or(0, |old| self.stock_before[old.index()]);
        self.stock_before = after.resources.iter().map(|resource| had(&resource.id)).collect();
    }

    pub fn left(&self) -> Ticks {
        self.owed - self.done
    }
}

fn stock(sim: &Sim) -> impl Iterator<Item = u64> {
    ResourceId::all(sim.catalog()).map(|resource| sim.factory().stock(resource))
}

impl Game {
    pub fn is_in_background(&self) -> bool {
        self.background == Background::On
    }

    /// False while a question holds it up.
    pub fn is_catching_up(&self) -> bool {
        let held = self.background == Background::Announcing || self.menu.as_ref().is_some_and(Menu::pauses_factory);
        self.catch_up.is_some() && !held
    }

    /// For the window.
    pub fn title(&self) -> &str {
        self.session.sim.catalog().say(match (self.is_in_background(), self.saving.is_failing) {
            (false, _) => "window.title",
            (true, false) => "window.background",
            (true, true) => "window.failing",
        })
    }

    pub(super) fn enter_background(&mut self) {
        if !self.session.sim.scenario().building {
            return self.tell("notice.no-factory");
        }
        (self.background, self.menu, self.paused) = (Background::Announcing, Some(Menu::background()), false);
        self.saving.question = None;
        self.gamepads.take_touched();
    }

    pub fn leave_background(&mut self) {
        self.background = Background::Off;
        // Only its own page has nothing to choose.
        self.menu.take_if(|menu| menu.chosen().is_none());
    }

    /// While nothing is drawn: only the factory runs, and no time is lost however late this is called.
    pub fn advance_unseen(&mut self, seconds: f32) {
        // What a pad does meanwhile is meant for another program, and must not pile up.
        self.gamepads.poll();
        if self.gamepads.take_touched() && self.is_in_background() {
            self.leave_background();
        }
        let steps = self.pacing.all_steps_due(seconds);
        let paused = self.paused || self.ui.is_modal() || self.menu.as_ref().is_some_and(Menu::pauses_factory);
        let runs = !paused && self.session.sim.scenario().building;
        if runs {
            self.owe_factory(steps);
        }
        self.catch_up_some();
        self.follow_content();
        self.sound.rest(&self.session, seconds);
        self.tend_files(if runs { seconds } else { 0.0 });
    }

    pub(super) fn owe_factory(&mut self, steps: Ticks) {
        match &mut self.catch_up {
            Some(catch_up) => catch_up.owed = catch_up.owed.saturating_add(steps.min(MAX_AWAY_STEPS - catch_up.left())),
            None if steps <= SMALL_DEBT => crash::stepping(&mut self.session, &[], |it| it.run_factory(steps)),
            None => self.catch_up = Some(CatchUp::new(&self.session.sim, steps)),
        }
    }

    pub(super) fn catch_up_some(&mut self) {
        let running = self.is_catching_up();
        let Some(catch_up) = self.catch_up.as_mut().filter(|_| running) else { return };
        let slice = (catch_up.last_worked.elapsed() * WORK_PER_FRAME).clamp(SHORTEST_SLICE, LONGEST_SLICE);
        let started = Instant::now();
        while catch_up.left() > 0 && started.elapsed() < slice {
            let steps = catch_up.left().min(BATCH);
            crash::stepping(&mut self.session, &[], |it| it.run_factory(steps));
            catch_up.done += steps;
        }
        catch_up.last_worked = Instant::now();
        self.menu = Some(Menu::away(Away { done: catch_up.done, owed: catch_up.owed, changes: None }));
        if catch_up.left() == 0 {
            self.end_catch_up();
        }
    }

    /// Whatever is still owed is forfeited.
    pub(super) fn end_catch_up(&mut self) {
        let Some(CatchUp { done, owed, stock_before, .. }) = self.catch_up.take() else { return };
        let sim = &self.session.sim;
        let changes = stock(sim).zip(stock_before).map(|(now, before)| now as i64 - before as i64);
        let mut changes: Vec<_> = ResourceId::all(sim.catalog()).zip(changes).filter(|(_, by)| *by != 0).collect();
        changes.sort_by_key(|(_, by)| std::cmp::Reverse(by.abs()));
        self.menu = Some(Menu::away(Away { done, owed, changes: Some(changes) }));
    }
}
