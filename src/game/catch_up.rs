//! Runs the factory for the time that the player was away: behind a progress page, or a little each frame of play.

use super::prelude::*;
use super::screens::{Background, Screens};
use super::world::{ActiveWorld, CatchUp};

/// No more than this is run at once, with no progress page and no summary.
const MAX_INSTANT_TICKS: Ticks = 5 * TICKS_PER_SECOND;

/// What several absences can add up to, if the player quits each time before it has been caught up.
const MAX_OWED_TICKS: Ticks = 9 * MAX_AWAY_STEPS;

/// Behind the page, it works for this many times as long as the last frame took, within these limits.
const WORK_PER_FRAME: u32 = 3;
const SHORTEST_SLICE: Duration = Duration::from_millis(50);
const LONGEST_SLICE: Duration = Duration::from_secs(1);

/// The time spent is checked after each batch.
const BATCH_TICKS: Ticks = 120;

/// In play, it takes this share of each frame, up to this many seconds.
const SHARE_IN_PLAY: f32 = 0.2;
const MAX_SECONDS_IN_PLAY: f32 = 0.05;

fn stock(sim: &Sim) -> impl Iterator<Item = u64> {
    ResourceId::all(sim.catalog()).map(|resource| sim.factory().stock(resource))
}

fn page(catch_up: &CatchUp, changes: Option<Vec<(ResourceId, i64)>>) -> Option<Menu> {
    Some(Menu::catch_up(CatchUpProgress { done: catch_up.done, owed: catch_up.owed, changes }))
}

/// False while a pause or a question holds it up, and in a siege, where the steps would do nothing.
pub fn is_running(world: &ActiveWorld, screens: &Screens) -> bool {
    let is_held = screens.background == Background::Announcing
        || screens.menu.as_ref().is_some_and(Menu::pauses_factory)
        || world.session.sim.is_besieged();
    !is_held && world.catch_up.as_ref().is_some_and(|catch_up| catch_up.has_page || !screens.pauses_factory())
}

/// For a world that has just been loaded. Going back within the world being played, a retry, is not time away.
pub fn start_after_load(world: &mut ActiveWorld, screens: &mut Screens, header: &Header, is_retry: bool) {
    let away = if is_retry { 0 } else { saves::steps_since(&world.session.sim, header) };
    add_owed(world, header.owed_ticks.saturating_add(away));
    let Some(catch_up) = &mut world.catch_up else { return };
    catch_up.has_page &= !is_retry;
    if away > MAX_INSTANT_TICKS && world.session.sim.is_besieged() {
        screens.menu = Some(Menu::pause(&world.session.sim));
        screens.notify(world.catalog(), "notice.away-after-siege");
    }
}

pub fn add_owed(world: &mut ActiveWorld, steps: Ticks) {
    let (owed, sim) = (steps.min(MAX_OWED_TICKS - world.owed_ticks()), &world.session.sim);
    match &mut world.catch_up {
        Some(catch_up) => catch_up.owed = catch_up.owed.saturating_add(owed),
        None if owed <= MAX_INSTANT_TICKS => crash::stepping(&mut world.session, &[], |it| it.run_factory(owed)),
        None => {
            let (stock_before, has_page) = (stock(sim).collect(), !sim.is_besieged());
            world.catch_up = Some(CatchUp { done: 0, owed, stock_before, last_worked: Instant::now(), has_page });
        }
    }
}

/// For a frame that is drawn, and that took `seconds`.
pub fn run_in_frame(world: &mut ActiveWorld, screens: &mut Screens, seconds: f32) {
    if !is_running(world, screens) || world.catch_up.as_ref().is_some_and(|catch_up| catch_up.has_page) {
        return run_unseen(world, screens);
    }
    let (started, slice) = (Instant::now(), (seconds * SHARE_IN_PLAY).min(MAX_SECONDS_IN_PLAY));
    world.session.view.reset_dots();
    while let Some(catch_up) = world.catch_up.as_mut().filter(|catch_up| catch_up.left() > 0) {
        catch_up.done += 1;
        world.step(&mut screens.ui, StepKind::FactoryOnly, &[]);
        if started.elapsed().as_secs_f32() >= slice {
            break;
        }
    }
    finish_if_done(world, screens);
}

/// At full speed, while the world is hidden or behind the page.
pub fn run_unseen(world: &mut ActiveWorld, screens: &mut Screens) {
    let running = is_running(world, screens);
    let Some(catch_up) = world.catch_up.as_mut().filter(|_| running) else { return };
    let slice = (catch_up.last_worked.elapsed() * WORK_PER_FRAME).clamp(SHORTEST_SLICE, LONGEST_SLICE);
    let started = Instant::now();
    while catch_up.left() > 0 && started.elapsed() < slice {
        let steps = catch_up.left().min(BATCH_TICKS);
        crash::stepping(&mut world.session, &[], |it| it.run_factory(steps));
        catch_up.done += steps;
    }
    catch_up.last_worked = Instant::now();
    if catch_up.has_page {
        screens.menu = page(catch_up, None);
    }
    finish_if_done(world, screens);
}

/// Closes the page. What is still owed is run during play.
pub fn continue_in_play(world: &mut ActiveWorld, screens: &mut Screens) {
    screens.menu = None;
    let (Some(catch_up), catalog) = (&mut world.catch_up, world.session.sim.catalog()) else { return };
    catch_up.has_page = false;
    let [done, owed] = [catch_up.done, catch_up.owed].map(|ticks| duration(catalog, ticks));
    screens.ui.notify(catalog.tr_with("menu.away.stopped", &[("done", &done), ("owed", &owed)]));
}

fn finish_if_done(world: &mut ActiveWorld, screens: &mut Screens) {
    let Some(catch_up) = world.catch_up.take_if(|catch_up| catch_up.left() == 0) else { return };
    let (sim, catalog) = (&world.session.sim, world.catalog());
    if !catch_up.has_page {
        return screens.ui.notify(catalog.tr_with("notice.caught-up", &[("owed", &duration(catalog, catch_up.owed))]));
    }
    let changes = stock(sim).zip(&catch_up.stock_before).map(|(now, before)| now as i64 - *before as i64);
    let mut changes: Vec<_> = ResourceId::all(catalog).zip(changes).filter(|(_, by)| *by != 0).collect();
    changes.sort_by_key(|(_, by)| std::cmp::Reverse(by.abs()));
    screens.menu = page(&catch_up, Some(changes));
}
