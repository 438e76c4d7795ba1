//! Runs the factory for the time that the player was away: behind a progress page, or a little each frame of play.

use super::Game;
use super::background::Background;
use crate::content::{Catalog, ResourceId};
use crate::math::{TICKS_PER_SECOND, Ticks};
use crate::platform::Header;
use crate::runner::crash;
use crate::runner::pacing::MAX_AWAY_STEPS;
use crate::runner::saves;
use crate::sim::{Sim, StepKind};
use crate::ui::menus::{CatchUpProgress, Menu, duration};
use std::time::{Duration, Instant};

/// No more than this is run at once, with no progress page and no summary.
const SMALL_DEBT: Ticks = 5 * TICKS_PER_SECOND;

/// What several absences can add up to, if the player quits each time before it has been caught up.
const MAX_OWED: Ticks = 9 * MAX_AWAY_STEPS;

/// Behind the page, it works for this many times as long as the last frame took, within these limits.
const WORK_PER_FRAME: u32 = 3;
const SHORTEST_SLICE: Duration = Duration::from_millis(50);
const LONGEST_SLICE: Duration = Duration::from_secs(1);

/// It looks at the clock after each batch.
const BATCH: Ticks = 120;

/// In play, it takes this share of each frame, up to this many seconds.
const SHARE_IN_PLAY: f32 = 0.2;
const MAX_SECONDS_IN_PLAY: f32 = 0.05;

pub(super) struct CatchUp {
    done: Ticks,
    owed: Ticks,
    stock_before: Vec<u64>,
    last_worked: Instant,
    /// The player has not chosen to play meanwhile.
    has_page: bool,
}

impl CatchUp {
    fn new(sim: &Sim, owed: Ticks) -> CatchUp {
        let (stock_before, has_page) = (stock(sim).collect(), !sim.is_besieged());
        CatchUp { done: 0, owed, stock_before, last_worked: Instant::now(), has_page }
    }

    pub fn renumber(&mut self, before: &Catalog, after: &Catalog) {
        let had = |id: &str| ResourceId::named(before, id).map_or(0, |old| self.stock_before[old.index()]);
        self.stock_before = after.resources.iter().map(|resource| had(&resource.id)).collect();
    }

    pub fn left(&self) -> Ticks {
        self.owed - self.done
    }

    fn page(&self, changes: Option<Vec<(ResourceId, i64)>>) -> Menu {
        Menu::catch_up(CatchUpProgress { done: self.done, owed: self.owed, changes })
    }
}

fn stock(sim: &Sim) -> impl Iterator<Item = u64> {
    ResourceId::all(sim.catalog()).map(|resource| sim.factory().stock(resource))
}

impl Game {
    /// False while a pause or a question holds it up, and in a siege, where the steps would do nothing.
    pub fn is_catching_up(&self) -> bool {
        let is_held = self.background == Background::Announcing
            || self.menu.as_ref().is_some_and(Menu::pauses_factory)
            || self.session.sim.is_besieged();
        !is_held && self.catch_up.as_ref().is_some_and(|catch_up| catch_up.has_page || !self.is_factory_paused())
    }

    pub(super) fn owed_ticks(&self) -> Ticks {
        self.catch_up.as_ref().map_or(0, CatchUp::left)
    }

    /// For a world that has just been loaded from the save with this header.
    pub(super) fn resume_factory(&mut self, header: &Header) {
        // Going back within the world being played is not time away.
        let away = if self.saving.is_retry { 0 } else { saves::steps_since(&self.session.sim, header) };
        self.owe_factory(header.owed_ticks.saturating_add(away));
        let Some(catch_up) = &mut self.catch_up else { return };
        catch_up.has_page &= !self.saving.is_retry;
        if away > SMALL_DEBT && self.session.sim.is_besieged() {
            self.menu = Some(Menu::pause(&self.session.sim));
            self.tell("notice.away-after-siege");
        }
    }

    pub(super) fn owe_factory(&mut self, steps: Ticks) {
        let steps = steps.min(MAX_OWED - self.owed_ticks());
        match &mut self.catch_up {
            Some(catch_up) => catch_up.owed = catch_up.owed.saturating_add(steps),
            None if steps <= SMALL_DEBT => crash::stepping(&mut self.session, &[], |it| it.run_factory(steps)),
            None => self.catch_up = Some(CatchUp::new(&self.session.sim, steps)),
        }
    }

    /// For a frame that is drawn, and that took `seconds`.
    pub(super) fn catch_up_in_frame(&mut self, seconds: f32) {
        if self.catch_up.as_ref().is_none_or(|catch_up| catch_up.has_page) {
            return self.catch_up_unseen();
        }
        if !self.is_catching_up() {
            return;
        }
        let (started, slice) = (Instant::now(), (seconds * SHARE_IN_PLAY).min(MAX_SECONDS_IN_PLAY));
        self.session.view.reset_dots();
        while let Some(catch_up) = self.catch_up.as_mut().filter(|catch_up| catch_up.left() > 0) {
            catch_up.done += 1;
            self.step(StepKind::FactoryOnly, &[]);
            if started.elapsed().as_secs_f32() >= slice {
                break;
            }
        }
        self.finish_catching_up();
    }

    /// At full speed, while the world is hidden or behind the page.
    pub(super) fn catch_up_unseen(&mut self) {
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
        if catch_up.has_page {
            self.menu = Some(catch_up.page(None));
        }
        self.finish_catching_up();
    }

    /// Closes the page. What is still owed is run during play.
    pub(super) fn play_while_catching_up(&mut self) {
        self.menu = None;
        let Some(catch_up) = &mut self.catch_up else { return };
        catch_up.has_page = false;
        let [done, owed] = [catch_up.done, catch_up.owed].map(|ticks| duration(self.session.sim.catalog(), ticks));
        self.ui.notify(self.tr("menu.away.stopped", &[("done", &done), ("owed", &owed)]));
    }

    fn finish_catching_up(&mut self) {
        let Some(catch_up) = self.catch_up.take_if(|catch_up| catch_up.left() == 0) else { return };
        let sim = &self.session.sim;
        if !catch_up.has_page {
            return self.ui.notify(self.tr("notice.caught-up", &[("owed", &duration(sim.catalog(), catch_up.owed))]));
        }
        let changes = stock(sim).zip(&catch_up.stock_before).map(|(now, before)| now as i64 - *before as i64);
        let mut changes: Vec<_> = ResourceId::all(sim.catalog()).zip(changes).filter(|(_, by)| *by != 0).collect();
        changes.sort_by_key(|(_, by)| std::cmp::Reverse(by.abs()));
        self.menu = Some(catch_up.page(Some(changes)));
    }
}
