//! Switches the running world to content that has just been edited.

use super::prelude::*;
use super::save_menus::title_menu;
use super::screens::ConfirmedAction;
use super::state::Game;
use super::transitions::{enter, title_world, world_from_args};
use super::{packs_page, renumber};

/// Call it between steps and frames.
pub fn poll(game: &mut Game) {
    let Game { world, content, settings, screens, .. } = game;
    if world.on_title && content.packs.take_left_out_edit() {
        packs_page::reload(content, &settings.file.packs, screens);
    }
    packs_page::poll(content, &settings.file.packs, screens);
    content.poll();
    if content.refusal.is_none() && !Arc::ptr_eq(&content.packs.catalog, world.catalog()) {
        switch_catalog(game);
    }
}

fn switch_catalog(game: &mut Game) {
    let Game { world, content, args, .. } = game;
    let catalog = content.packs.catalog.clone();
    let asked = (content.awaits_world && content.packs.faults.is_none()).then(|| world_from_args(args, &catalog));
    let open_error = match asked.transpose().map(Option::flatten) {
        Ok(Some(asked)) => {
            content.reloads += 1;
            return enter(game, asked, false);
        }
        other => other.err(),
    };
    let (sim, kept) = match world.session.sim.reloaded(catalog.clone()) {
        Ok(Reloaded { sim, kept }) => (sim, kept),
        Err(_) if world.on_title => {
            let sim = title_world(&catalog, world.session.sim.seed());
            world.session.reset_camera(&sim);
            (sim, Vec::new())
        }
        Err(why) => return content.refuse(why.to_string()),
    };
    let before = world.session.replace_world(sim);
    content.reloads += 1;
    open_error.into_iter().for_each(|error| content.refuse(format!("{error:#}")));
    fix_indices(game, &before);
    if game.world.on_title {
        return;
    }
    let (sim, ui) = (&game.world.session.sim, &mut game.screens.ui);
    ui.notify("Content reloaded".into());
    for chunk in kept {
        let id = &sim.chunk_at(sim.origin().centre_of(chunk).x).id;
        ui.notify(format!(
            "Chunk {chunk} ({id}) has been changed in play, so it keeps its old layout. \
            The developer tools (F2) can reset it"
        ));
    }
}

/// Updates everything outside the world that names a definition by its index in the catalog.
fn fix_indices(Game { world, screens, saver, blueprints, .. }: &mut Game, before: &Sim) {
    if matches!(screens.question, Some(ConfirmedAction::LeaveUnsaved(_) | ConfirmedAction::LoadIncomplete(_))) {
        screens.pop();
    }
    let (sim, catalog) = (&world.session.sim, world.session.sim.catalog());
    screens.menu = screens.menu.take().and_then(|menu| menu.reloaded(&|| title_menu(catalog, &saver.folder)));
    if renumber::has_same_indices(before.catalog(), catalog) {
        return;
    }
    if renumber::renumber_tools(&mut world.controller.tools, before, sim) {
        screens.ui.notify("Definitions have come or gone, so what was built before cannot be undone".into());
    }
    screens.ui.build_ui = Default::default();
    blueprints.library.clear();
    if let Some(catch_up) = &mut world.catch_up {
        let had = |id: &str| ResourceId::named(before.catalog(), id).map_or(0, |it| catch_up.stock_before[it.index()]);
        catch_up.stock_before = catalog.resources.iter().map(|resource| had(&resource.id)).collect();
    }
    if screens.menu.as_ref().is_some_and(Menu::lists_goods) {
        screens.menu = Some(Menu::pause(sim));
    }
}
