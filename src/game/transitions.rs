//! Leaving one world and entering another.

use super::args::PlayArgs;
use super::prelude::*;
use super::save_menus::title_menu;
use super::saver::WorldSource;
use super::screens::{ConfirmedAction, Destination};
use super::state::Game;
use super::{catch_up, loading, save_packs};
use crate::runner::packs::find_scenario;

/// The autopilot plays this behind the title screen.
pub const TITLE_SCENARIO: &str = "title";

/// A retry that is shorter than this, and only flown, is not worth a branch when the player loads again.
const BRIEF_RETRY_TICKS: u64 = 30 * TICKS_PER_SECOND as u64;

/// The world that the command line asks for, if it asks for one.
pub fn world_from_args(args: &PlayArgs, catalog: &Arc<Catalog>) -> Result<Option<(Sim, WorldSource)>> {
    if let Some(save) = saves::load_asked(catalog, &args.world)? {
        return Ok(Some(world_from_save(save, true)));
    }
    let scenario = args.world.scenario.as_deref().map(|id| find_scenario(catalog, id)).transpose()?;
    let seed = args.world.seed.unwrap_or(DEFAULT_SEED);
    Ok(scenario.map(|it| (Sim::new(catalog.clone(), it, seed), WorldSource::ScenarioFlag)))
}

fn world_from_save(Save { sim, header, losses, .. }: Save, by_flag: bool) -> (Sim, WorldSource) {
    (sim, WorldSource::Save { header, by_flag, has_losses: !losses.is_empty() })
}

pub fn title_world(catalog: &Arc<Catalog>, seed: u64) -> Sim {
    Sim::new(catalog.clone(), ScenarioId::named(catalog, TITLE_SCENARIO).unwrap_or_default(), seed)
}

pub fn new_session(sim: Sim, view: ViewSettings, args: &PlayArgs, on_title: bool) -> Session {
    Session::new(
        sim,
        view,
        if on_title { Some(Default::default()) } else { args.world.style() },
        args.output.record.is_some(),
    )
}

/// A new world takes the newest content, even if the last one could not.
fn start_world(game: &mut Game, scenario: ScenarioId, seed: u64, difficulty: Option<DifficultyId>, on_title: bool) {
    let (in_use, newest) = (game.world.catalog(), &game.content.packs.catalog);
    let sim = match ScenarioId::named(newest, &in_use[scenario].id) {
        Some(scenario) => Sim::new(newest.clone(), scenario, seed),
        None => Sim::new(in_use.clone(), scenario, seed),
    };
    let difficulty = difficulty.and_then(|id| DifficultyId::named(sim.catalog(), &in_use[id].id));
    // Starting over does not make a world the one that Continue loads.
    let source = if !on_title && game.saver.from_command_line { WorldSource::ScenarioFlag } else { WorldSource::New };
    enter(game, (sim, source), on_title);
    difficulty.into_iter().for_each(|id| game.world.controller.queue(Command::SetDifficulty(id)));
}

pub fn enter(game: &mut Game, (sim, source): (Sim, WorldSource), on_title: bool) {
    let view = ViewSettings { free_camera: None, ..game.world.session.view.settings };
    game.world.replace(new_session(sim, view, &game.args, on_title), on_title);
    game.screens.ui.reset();
    (game.screens.paused, game.screens.photo) = (false, None);
    game.content.awaits_world &= on_title;
    game.content.refusal.take_if(|_| !game.content.awaits_world);
    after_entering(game, source);
}

pub fn after_entering(Game { world, screens, saver, .. }: &mut Game, source: WorldSource) {
    world.session.view.camera.fade_in();
    (screens.menu, screens.question) = (world.on_title.then(|| title_menu(world.catalog(), &saver.folder)), None);
    saver.switch_world(&source);
    let WorldSource::Save { header, has_losses, .. } = source else { return };
    world.session.note_loaded();
    saves::pack_notices(world.catalog(), &header).into_iter().for_each(|notice| screens.warn(notice));
    screens.ui.campaign.await_ending(&world.session.sim);
    catch_up::start_after_load(world, screens, &header, saver.is_retry);
    if has_losses {
        saver.save(Slot::Leaving, world, screens);
        screens.notify(world.catalog(), "notice.dropped");
    }
}

pub fn load(game: &mut Game, entry: &SaveEntry) {
    if !save_packs::offer(entry, &game.content, &game.settings.file.packs, &mut game.screens) {
        load_with_current_packs(game, entry);
    }
}

pub fn load_with_current_packs(game: &mut Game, entry: &SaveEntry) {
    let save = loading::read_save(&mut game.save_menus(), entry);
    save.into_iter().for_each(|save| save_and_leave(game, Destination::Load(save.into())));
}

/// If the world cannot be saved, the player decides.
pub fn save_and_leave(game: &mut Game, to: Destination) {
    let Game { world, screens, saver, .. } = game;
    let is_brief = saver.is_retry && world.session.changes() < BRIEF_RETRY_TICKS && !world.session.has_orders();
    if is_brief && matches!(&to, Destination::Load(save) if save.header.world == saver.world_id) {
        return leave(game, to);
    }
    let Err(error) = saver.save_and_wait(world, screens) else { return leave(game, to) };
    let words = world.catalog().tr_with("menu.not-saved.ask", &[("why", &format!("{error:#}"))]);
    screens.leave_background();
    let dialog = Menu::warning("menu.not-saved.heading", words, "menu.not-saved.yes");
    screens.ask(dialog, ConfirmedAction::LeaveUnsaved(to));
}

pub fn leave(game: &mut Game, to: Destination) {
    match to {
        Destination::NewWorld(scenario, seed, difficulty) => start_world(game, scenario, seed, difficulty, false),
        Destination::Title(scenario, seed) => start_world(game, scenario, seed, None, true),
        Destination::Load(save) => enter(game, world_from_save(*save, false), false),
        Destination::Quit => game.wants_quit = true,
    }
}

/// The window's close button. Closing it again, when asked about a failed save, leaves without one.
pub fn close(game: &mut Game) {
    match game.screens.question {
        Some(ConfirmedAction::LeaveUnsaved(Destination::Quit)) => leave(game, Destination::Quit),
        _ => save_and_leave(game, Destination::Quit),
    }
}
