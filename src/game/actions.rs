//! Sends each press, menu choice and request of the interface to the part that it is for.

use super::photo::PhotoMode;
use super::prelude::*;
use super::save_menus::save_to_continue;
use super::screens::{Background, ConfirmedAction, Destination, Screens};
use super::settings_page::SettingsPage;
use super::state::Game;
use super::transitions::{TITLE_SCENARIO, leave, load, load_with_current_packs, save_and_leave};
use super::world::ActiveWorld;
use super::{catch_up, hot_reload, loading, packs_page, save_packs, stereo};

pub fn press(game: &mut Game, press: Press) {
    let (mode, allows_dev_tools) = (game.mode(), game.allows_dev_tools());
    let Game { world, screens, settings, .. } = game;
    if screens.menu.is_none() && press_in_campaign(world, screens, press) {
        return;
    }
    let shows_stereo_panel = screens.shows_stereo_panel();
    let in_contest = !world.on_title && world.session.sim.scenario().contest.is_some();
    match (press, &mut screens.menu) {
        (Press::Profiler, _) => screens.shows_profiler ^= true,
        (Press::DeveloperTools, _) if !allows_dev_tools => {
            screens.ui.notify("The developer tools need --content, or developer_tools: true in settings.ron".into())
        }
        (Press::DeveloperTools, None) => game.dev_tools.toggle(&mut world.session),
        (Press::OneTick, _) => dev_request(game, DevRequest::Step),
        (Press::Fullscreen, _) => settings.toggle(|it| &mut it.fullscreen),
        (Press::Mute, _) => settings.toggle(|it| &mut it.muted),
        (Press::DotMode, _) => {
            let (dots, key) = match settings.file.dots {
                Dots::All => (Dots::Selected, "notice.dots.selected"),
                Dots::Selected => (Dots::Lines, "notice.dots.lines"),
                Dots::Lines => (Dots::Off, "notice.dots.off"),
                Dots::Off => (Dots::All, "notice.dots.all"),
            };
            settings.change(|it| it.dots = dots);
            screens.notify(world.catalog(), key);
        }
        (Press::Stereo, _) if shows_stereo_panel => screens.pop(),
        (Press::Stereo, None) => choose(game, Choice::OpenStereo),
        (Press::Recentre, _) => stereo::recentre_head(&mut world.session.view.settings.stereo),
        (Press::QuickSave, _) => choose(game, Choice::QuickSave),
        (Press::QuickLoad, _) => choose(game, Choice::QuickLoad),
        (Press::Background, _) => choose(game, Choice::Background),
        (Press::Retry, _) if in_contest => choose(game, Choice::Retry),
        (Press::Step(rows), Some(menu)) => {
            menu.step(rows);
            world.sound.click();
        }
        (_, Some(menu)) => {
            let choice = match press {
                Press::Menu | Press::Cancel => menu.cancel_choice(),
                Press::Confirm => menu.chosen(),
                Press::Demolish => menu.delete_choice(),
                Press::Side(by) => menu.adjust(by),
                Press::Page(by) => menu.switch_tab(by),
                _ => None,
            };
            choice.into_iter().for_each(|choice| request(game, UiRequest::Choose(choice)));
        }
        (Press::Photo | Press::Menu | Press::Cancel, None) if mode == Mode::Photo => {
            screens.leave_photo_mode(&world.session.sim)
        }
        (Press::Photo, None) => choose(game, Choice::Photo),
        (Press::Shutter, None) => screens.photo.iter_mut().for_each(|photo| photo.wants_picture = true),
        (Press::Menu, None) => {
            if !game.dev_tools.cancel_spawn() && !game.build_input().cancel() {
                game.screens.open_pause_menu(&game.world.session.sim);
            }
        }
        _ if matches!(mode, Mode::Menu | Mode::Photo) => {}
        (Press::StickCharge, _) if !screens.paused => world.controller.queue(Command::StickCharge),
        (Press::FireCharges, _) if !screens.paused => world.controller.queue(Command::FireCharges),
        (Press::Pause, _) => screens.paused ^= true,
        (Press::BuildView, _) => world.controller.switch_view(&world.session.sim),
        (Press::Confirm, _) if mode == Mode::Build => {
            game.devices.is_confirming = true;
            game.build_input().click(true);
        }
        _ => game.build_input().press(press),
    }
}

/// For the beacon, the objectives and the map. True if the press is used up.
fn press_in_campaign(world: &mut ActiveWorld, screens: &mut Screens, press: Press) -> bool {
    let sim = &world.session.sim;
    if screens.ui.campaign.is_open() {
        let input = match press {
            Press::Step(by) => NavInput::Down(by),
            Press::Side(by) => NavInput::Right(by),
            Press::Page(_) => NavInput::NextTab,
            Press::Confirm => NavInput::Confirm,
            Press::Cancel | Press::Menu | Press::Map => NavInput::Close,
            _ => return false,
        };
        screens.ui.campaign.navigate(sim, input).into_iter().for_each(|command| world.controller.queue(command));
        world.sound.click();
        return true;
    }
    match press {
        Press::Map => open_map(world, screens),
        Press::Use if sim.beacon().is_some() => world.controller.queue(Command::UseBeacon),
        Press::Skip if sim.can_skip() => world.controller.queue(Command::SkipObjective),
        _ => return matches!(press, Press::Use | Press::Skip),
    }
    true
}

fn open_map(world: &mut ActiveWorld, screens: &mut Screens) {
    world.controller.tools.drop_drag();
    screens.ui.campaign.open(&world.session.sim);
}

pub fn request(game: &mut Game, request: UiRequest) {
    game.world.sound.click();
    match request {
        UiRequest::Choose(choice) => choose(game, choice),
        UiRequest::Command(command) => game.world.controller.queue(command),
        UiRequest::Build(request) => build_request(game, request),
        UiRequest::Dev(request) => dev_request(game, request),
    }
}

pub fn dev_request(game: &mut Game, request: DevRequest) {
    if game.allows_dev_tools() && game.screens.menu.is_none() {
        game.dev_tools.request(request, &mut game.world, &mut game.screens);
    }
}

fn build_request(game: &mut Game, request: BuildRequest) {
    let (catalog, store) = (game.world.session.sim.catalog(), &mut game.blueprints.store);
    let done = match request {
        BuildRequest::Act(action) => return game.build_input().act(action),
        BuildRequest::Pause(paused) => return game.screens.paused = paused,
        BuildRequest::NextDotMode => return press(game, Press::DotMode),
        BuildRequest::LeaveBuildView => return press(game, Press::BuildView),
        BuildRequest::UseBeacon => return game.world.controller.queue(Command::UseBeacon),
        BuildRequest::OpenMap => return open_map(&mut game.world, &mut game.screens),
        BuildRequest::GoTo(tile) => return super::travel::start(&mut game.world, tile),
        BuildRequest::Select(tile) => return game.world.controller.tools.select(&game.world.session.sim, [tile]),
        BuildRequest::ListBlueprints => Ok(()),
        BuildRequest::SaveBlueprint(blueprint, replaces) => store
            .add(&blueprint.to_text(catalog))
            .and_then(|key| replaces.filter(|old| *old != key).map_or(Ok(()), |old| store.remove(&old))),
        BuildRequest::DeleteBlueprint(key) => store.remove(&key),
        BuildRequest::ImportBlueprint => game.blueprints.import(catalog, &mut game.clipboard),
    };
    done.and(game.blueprints.relist(catalog)).unwrap_or_else(|error| game.screens.warn(format!("{error:#}")));
}

pub fn choose(game: &mut Game, choice: Choice) {
    let Game { world, screens, settings, settings_page, content, .. } = game;
    let (sim, catalog) = (&world.session.sim, &world.catalog().clone());
    let named = |id: &str| ScenarioId::named(catalog, id).unwrap_or_default();
    let (current, seed, difficulty) = (named(&sim.scenario().id), sim.seed(), sim.difficulty().map(|(id, _)| id));
    // Short enough to read out, and to pass to --seed.
    let fresh_seed = saves::new_world() % 1_000_000;
    let first_seed = game.args.world.seed.unwrap_or(fresh_seed);
    match choice {
        Choice::Play(scenario) => save_and_leave(game, Destination::NewWorld(scenario, first_seed, None)),
        Choice::PlayAt(scenario, id) => save_and_leave(game, Destination::NewWorld(scenario, first_seed, Some(id))),
        Choice::Retry => save_and_leave(game, Destination::NewWorld(current, seed, difficulty)),
        Choice::Reroll => save_and_leave(game, Destination::NewWorld(current, fresh_seed, difficulty)),
        Choice::Title => save_and_leave(game, Destination::Title(named(TITLE_SCENARIO), fresh_seed)),
        Choice::Quit => save_and_leave(game, Destination::Quit),
        Choice::New(scenario) => {
            let ask = |usual| Menu::difficulty(catalog, usual, |id| Choice::PlayAt(scenario, id));
            match catalog[scenario].difficulty.and_then(ask) {
                Some(page) => screens.push(page),
                None => choose(game, Choice::Play(scenario)),
            }
        }
        Choice::OpenDifficulty => {
            let page = difficulty.and_then(|id| Menu::difficulty(catalog, id, Choice::SetDifficulty));
            page.into_iter().for_each(|page| screens.push(page));
        }
        Choice::SetDifficulty(difficulty) => world.controller.queue(Command::SetDifficulty(difficulty)),
        Choice::OpenScenarios => screens.push(Menu::scenarios(catalog)),
        Choice::OpenSettings => {
            *settings_page = SettingsPage::default();
            screens.push(Menu::options(settings_page.options(catalog, settings), false));
        }
        Choice::OpenStereo => screens.push(Menu::options(game.stereo.options(catalog, &world.session.view), true)),
        Choice::Photo => {
            world.controller.tools.drop_drag();
            world.session.view.camera.steering = 0.0;
            screens.photo = Some(PhotoMode::new(&world.session, screens.menu.take().is_some()));
        }
        Choice::Setting(change) => {
            match screens.shows_stereo_panel() {
                true => game.stereo.change(change, catalog, &mut world.session.view),
                false => settings_page.change(change, catalog, settings, screens),
            }
            refresh_options(game);
        }
        Choice::OpenMap => {
            screens.menu = None;
            if !screens.ui.is_modal() {
                open_map(world, screens);
            }
        }
        Choice::Resume => (screens.menu, screens.paused) = (None, false),
        Choice::Background if !sim.scenario().building => screens.notify(catalog, "notice.no-factory"),
        Choice::Background => {
            (screens.background, screens.menu) = (Background::Announcing, Some(Menu::background()));
            (screens.paused, screens.question, screens.photo) = (false, None, None);
            game.devices.gamepads.take_touched();
        }
        Choice::PlayNow => catch_up::continue_in_play(world, screens),
        Choice::OpenPacks => packs_page::open(content, &settings.file.packs, screens),
        Choice::SwitchPack(row) => packs_page::change(row, None, content, &mut settings.file, screens),
        Choice::MovePack(row, by) => packs_page::change(row, Some(by), content, &mut settings.file, screens),
        Choice::QuickSave => game.saver.save(Slot::Quick, world, screens),
        Choice::QuickLoad => {
            let Some(entry) = loading::find_quick_save(&mut game.save_menus()) else { return };
            load(game, &entry);
            if game.screens.menu.is_none() {
                game.screens.notify(catalog, "notice.quick-loaded");
            }
        }
        Choice::Continue => match save_to_continue(game.save_menus().entries()) {
            Some(entry) => load(game, &entry),
            None => game.screens.menu = Some(game.save_menus().root_menu()),
        },
        Choice::Load(row) => {
            let listed = std::mem::take(&mut screens.listed_saves);
            listed.get(row).into_iter().flatten().for_each(|entry| load(game, entry));
            game.screens.listed_saves = listed;
        }
        Choice::OpenSave => game.save_menus().open_list(SaveListKind::Named),
        Choice::OpenLoad => game.save_menus().open_list(SaveListKind::Worlds),
        Choice::OpenWorld(row) => game.save_menus().open_world(row),
        Choice::NewSave => game.save_menus().ask_name(),
        Choice::SaveNamed => game.save_menus().save_as(None),
        Choice::SaveOver(row) => game.save_menus().save_as(Some(row)),
        Choice::Delete(row) => game.save_menus().ask_to_delete(row),
        Choice::Back => game.save_menus().back(),
        Choice::Agree => agree(game),
        Choice::LoadWithoutPacks => {
            let Some(ConfirmedAction::SwitchOnPacks(_, entry)) = screens.question.take() else { return };
            screens.pop();
            load_with_current_packs(game, &entry);
        }
    }
}

fn agree(game: &mut Game) {
    let question = game.screens.question.take();
    game.screens.pop();
    match question {
        None => {}
        Some(ConfirmedAction::Overwrite(name)) => game.save_menus().save_named(name),
        Some(ConfirmedAction::Delete(paths)) => game.save_menus().delete(&paths),
        Some(ConfirmedAction::Load(entry)) => load(game, &entry),
        Some(ConfirmedAction::SwitchOnPacks(files, entry)) => switch_on_and_load(game, &files, &entry),
        Some(ConfirmedAction::LoadIncomplete(save)) => save_and_leave(game, Destination::Load(save)),
        Some(ConfirmedAction::LeaveUnsaved(to)) => leave(game, to),
        Some(ConfirmedAction::ResetSettingsTab) => {
            game.settings_page.reset_tab(game.world.catalog(), &mut game.settings);
            refresh_options(game);
        }
    }
}

fn switch_on_and_load(game: &mut Game, files: &[String], entry: &SaveEntry) {
    // The world being played is saved and left first, so that it does not take up the packs.
    if !game.world.on_title {
        choose(game, Choice::Title);
    }
    if game.world.on_title {
        save_packs::switch_on(files, &mut game.content, &mut game.settings.file, &mut game.screens);
        hot_reload::poll(game);
        load_with_current_packs(game, entry);
    }
}

/// Brings the settings page or the stereo panel up to date, if one is showing.
pub fn refresh_options(Game { world, screens, settings, settings_page, stereo, .. }: &mut Game) {
    let Some(menu) = &mut screens.menu else { return };
    match menu.is_side_panel() {
        true => menu.refresh_options(|| stereo.options(world.catalog(), &world.session.view)),
        false => menu.refresh_options(|| settings_page.options(world.catalog(), settings)),
    }
}
