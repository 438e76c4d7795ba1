//! Starting the game from its flags, and ending it.

use super::args::PlayArgs;
use super::blueprints::Blueprints;
use super::devices::Devices;
use super::live_content::LiveContent;
use super::loaded_packs::LeftOut;
use super::prelude::*;
use super::saver::{Saver, WorldSource};
use super::screens::Screens;
use super::settings::UserSettings;
use super::state::Game;
use super::transitions::{after_entering, new_session, title_world, world_from_args};
use super::world::ActiveWorld;
use crate::draw::Quality;

pub fn start(args: PlayArgs) -> Result<Game> {
    let data = data_folder(args.world.data_dir.as_deref());
    let settings = UserSettings::open(data.clone(), &args.view);
    let mut content = LiveContent::open(&args, &settings.file.packs)?;
    // The flags may name a scenario or a headset in a pack that is yet to be fixed.
    let (catalog, is_broken) = (content.packs.catalog.clone(), content.packs.faults.is_some());
    let asked = world_from_args(&args, &catalog);
    content.awaits_world = asked.is_err() && is_broken;
    let asked = if content.awaits_world { None } else { asked? };
    let on_title = asked.is_none();
    let title = || (title_world(&catalog, args.world.seed.unwrap_or(DEFAULT_SEED)), WorldSource::New);
    let (sim, source) = asked.unwrap_or_else(title);
    let mut session = new_session(sim, args.view.settings(Quality::High), &args, on_title);
    if let Some(name) = args.world.difficulty.as_ref().filter(|_| !on_title) {
        session.set_difficulty(name)?;
    }
    settings.apply_to(&mut session.view.settings);
    let optics = args.view.optics(&catalog);
    session.view.settings.stereo.headset = if is_broken { optics.unwrap_or(None) } else { optics? };

    let (mut screens, (scores, notice)) = (Screens::new(args.background), Scores::open(data.clone()));
    notice.into_iter().for_each(|notice| screens.warn(notice));
    for (name, why) in &content.packs.left_out {
        let key = if matches!(why, LeftOut::Missing) { "notice.pack-missing" } else { "notice.pack-broken" };
        screens.warn(catalog.tr_with(key, &[("name", name)]));
    }
    if let Some(report) = data.as_deref().and_then(take_unseen_crash) {
        let path = std::path::absolute(&report).unwrap_or(report);
        screens.ui.notify(catalog.tr_with("notice.crashed", &[("path", &path.display())]));
    }
    let mut game = Game {
        world: ActiveWorld::new(session, on_title),
        screens,
        devices: Devices::open(),
        clipboard: Default::default(),
        settings,
        settings_page: Default::default(),
        stereo: Default::default(),
        content,
        dev_tools: Default::default(),
        saver: Saver::new(saves::folder(args.world.data_dir.as_deref())),
        scores,
        blueprints: Blueprints { store: BlueprintStore::open(data), library: Vec::new(), copied_text: None },
        pacing: Default::default(),
        wants_quit: false,
        args,
    };
    game.stereo.headset = game.args.view.headset.clone();
    after_entering(&mut game, source);
    Ok(game)
}

/// Saves, and writes the recording and the report. A failure of one does not cost the others.
pub fn finish(Game { world, screens, saver, content, settings, args, wants_quit, .. }: &mut Game) -> Result<()> {
    // A player who chose to quit has been saved already.
    let saved = match (!*wants_quit).then(|| saver.save_and_wait(world, screens)) {
        Some(Err(error)) if !settings.file.is_unwritable() => Err(error.context("the game was not saved")),
        // With a folder that cannot be written, the player has known from the start that nothing is kept.
        outcome => {
            outcome.into_iter().for_each(|outcome| saver.report(Slot::Leaving, outcome, world.catalog(), screens));
            Ok(())
        }
    };
    let session = world.before_title.as_mut().unwrap_or(&mut world.session);
    session.metrics.count_content(content.reloads, content.errors);
    saved.and(session.finish(&args.output)).and(content.check_was_used(args))
}

/// In place of `finish`, for a world that may be half changed. The recording holds the step that failed.
pub fn abandon(Game { world, screens, saver, args, .. }: &mut Game) -> Result<()> {
    saver.wait(world.catalog(), screens);
    world.before_title.as_mut().unwrap_or(&mut world.session).finish(&args.output)
}
