//! What the game does each frame: input, steps and drawing; or only the factory, while nothing is drawn.

use super::build_input::report_failed_copy;
use super::prelude::*;
use super::screens::Background;
use super::state::Game;
use super::{actions, catch_up, hot_reload, input, travel};
use crate::platform::Picture;
use crate::runner::control_names::control_names;

/// The end of a contest plays out for this long before the score comes up.
const AFTERMATH_TICKS: Ticks = 3 * TICKS_PER_SECOND / 2;

/// Takes the input, and runs the steps that `seconds` of real time are owed.
pub fn advance(game: &mut Game, seconds: f32) {
    input::poll(game, seconds);
    let Game { world, screens, devices, settings, stereo, .. } = game;
    if screens.photo.is_none() {
        catch_up::run_in_frame(world, screens, seconds);
    }
    world.sound.open(&world.session, &settings.file);
    devices.gamepads.ignore_drift_under(devices.keyboard.state(&settings.bindings));
    let mode = world.mode(screens);
    let (pad, view) = (devices.gamepads.state(&settings.bindings, mode), &mut world.session.view.settings);
    let moves_head = stereo.move_head(view, (devices, &settings.bindings, mode), screens.pointer, seconds);
    let in_play = !moves_head && mode != Mode::Menu && !world.scored;
    // Photo mode runs no steps at all, since even a paused one takes commands and streams chunks.
    if let Some(photo) = &mut screens.photo {
        if mode == Mode::Photo && !moves_head {
            photo.steer(&world.session, (devices, &settings.bindings), screens.pointer, seconds.min(LONGEST_FRAME));
        }
        devices.keyboard.forget_taps();
    } else {
        input::gamepad_as_mouse(game, pad, seconds);
        run_steps(game, pad, in_play, seconds);
    }
    hot_reload::poll(game);
    let Game { world, screens, .. } = game;
    if let Some(why) = world.sound.update(&world.session, screens.step_kind() == StepKind::Paused, seconds) {
        screens.ui.notify(world.catalog().tr_with("notice.silence", &[("why", &why)]));
    }
    end_contest(game);
    update_files(game, seconds);
}

/// Unless `in_play`, the tug gets no input.
fn run_steps(game: &mut Game, pad: Option<InputState>, in_play: bool, seconds: f32) {
    let (is_building, Game { world, screens, devices, settings, pacing, .. }) = (game.mode() == Mode::Build, game);
    let has_pointer = !devices.gamepads.is_in_use() || is_building;
    let pointer = screens.pointer_on_world(&world.session.view).filter(|_| has_pointer);
    // In build view the right stick points, and does not turn the camera.
    let pad = pad.map(|pad| if is_building { InputState { turn: 0.0, ..pad } } else { pad });
    let held = |keys: InputState| if in_play { keys.with(pad) } else { InputState::default() };
    let input = held(devices.keyboard.state(&settings.bindings));
    world.controller.steer(&world.session.sim, &mut world.session.view, input, pointer);
    for _ in 0..pacing.steps_due(seconds) {
        // A siege keeps the factory in step with the action.
        if world.session.sim.is_besieged() {
            world.controller.tools.speed = 1;
        }
        if screens.step_kind() == StepKind::Full {
            (1..world.controller.tools.speed).for_each(|_| world.step(&mut screens.ui, StepKind::FactoryOnly, &[]));
        }
        let (input, kind) = (held(devices.keyboard.state(&settings.bindings)), screens.step_kind());
        let input = travel::steer(world, screens, input);
        let commands = world.controller.commands(&world.session.sim, &world.session.view, input, pointer);
        devices.keyboard.forget_taps();
        world.step(&mut screens.ui, kind, &commands);
    }
}

/// While nothing is drawn: only the factory runs, and no time is lost however late this is called.
pub fn advance_unseen(game: &mut Game, seconds: f32) {
    let Game { world, screens, devices, pacing, .. } = game;
    // What a pad does meanwhile is meant for another program, and must not pile up.
    devices.gamepads.poll();
    if devices.gamepads.take_touched() && screens.is_in_background() {
        screens.leave_background();
    }
    let (steps, sim) = (pacing.all_steps_due(seconds), &world.session.sim);
    if !screens.pauses_factory() && sim.scenario().building && !sim.is_besieged() {
        catch_up::add_owed(world, steps);
    }
    if screens.photo.is_none() {
        catch_up::run_unseen(world, screens);
    }
    hot_reload::poll(game);
    game.world.sound.update_unseen(&game.world.session, seconds);
    update_files(game, seconds);
}

/// Autosaves when due, and tells the player what has become of their files.
pub fn update_files(Game { world, screens, saver, settings, .. }: &mut Game, seconds: f32) {
    saver.update(world, screens, settings.file.autosave_seconds, seconds);
    settings.file.take_notice().into_iter().for_each(|notice| screens.warn(notice));
}

/// Records and shows the score of a contest that has ended, or starts the title screen's scene again.
fn end_contest(game: &mut Game) {
    let Game { world, screens, scores, .. } = game;
    let (sim, catalog) = (&world.session.sim, world.session.sim.catalog());
    let (progress, scenario) = (sim.progress(), &sim.scenario().id);
    let Some(ended) = progress.ended else { return };
    let won = progress.outcome == Outcome::Won;
    let best = BestScore { score: progress.score, won, ticks: ended.0, metres: progress.distance, seed: sim.seed() };
    let counts = sim.scenario().contest.is_some() && world.session.is_unassisted() && !game.saver.was_loaded;
    if !std::mem::replace(&mut world.scored, true) && counts {
        scores.add(scenario, best).unwrap_or_else(|error| screens.ui.notify(format!("{error:#}")));
    }
    if sim.now().since(ended) < AFTERMATH_TICKS {
        return;
    }
    if world.on_title {
        let showing = (screens.menu.take(), screens.question.take());
        actions::choose(game, Choice::Title);
        (game.screens.menu, game.screens.question) = showing;
    } else if screens.menu.is_none() {
        let line = |it: &BestScore| {
            let BestScore { score, won, ticks, metres, .. } = *it;
            ScoreLine { score, won, ticks, metres, is_new: *it == best }
        };
        let is_this = |id: &str| ScenarioId::named(catalog, id).is_some_and(|id| catalog[id].id == *scenario);
        screens.menu = Some(Menu::score(sim, scores.of(is_this).iter().map(line).collect()));
    }
}

/// Where the stereo reticle is.
fn reticle(game: &Game) -> Option<Pointer> {
    let (session, mode) = (&game.world.session, game.mode());
    match (game.devices.gamepads.is_in_use() && mode != Mode::Build, game.screens.pointer_on_world(&session.view)) {
        _ if !game.has_reticle() || game.stereo.looked_from.is_some() => None,
        (true, _) => (mode == Mode::Flight && !session.sim.tug().is_wrecked()).then_some(Pointer::Aim),
        (false, Some(at)) => Some(Pointer::OnWorld(at)),
        (false, None) => Some(Pointer::OnInterface(session.view.settings.pixel_to_ndc(game.screens.pointer?))),
    }
}

/// Without a screen, the view still keeps up, so that nothing piles up in it.
pub fn draw(game: &mut Game, mut screen: Option<Screen>, seconds: f32) {
    if let Some((shaders, screen)) = game.content.shaders.as_mut().zip(screen.as_mut()) {
        shaders.apply(screen.renderer);
    }
    game.settings.apply_to(&mut game.world.session.view.settings);
    game.stereo.refresh_profile(game.world.session.sim.catalog(), &mut game.world.session.view.settings);
    game.world.session.view.pointer = reticle(game);
    actions::refresh_options(game);
    let hud = game.has_hud();
    let Game { world, screens, settings, .. } = game;
    (screens.ui.errors, screens.ui.dev_state) = (game.content.error_panel(), game.dev_tools.update(world, screens));
    let time = FrameTime { blend: game.pacing.blend(), paused: screens.step_kind() == StepKind::Paused, seconds };
    let enters_background = screens.background == Background::Announcing && screen.is_some();
    let (captions, gamepad) = (world.sound.captions(&world.session), game.devices.gamepads.is_in_use());
    let profile = (screens.shows_profiler && screens.photo.is_none()).then(|| world.session.metrics.profile());
    let device = if gamepad { Device::Pad } else { Device::Keys };
    let controls = control_names(world.catalog(), &settings.file, &settings.bindings, device);
    let Session { sim, view, .. } = &mut world.session;
    view.settings.free_camera = screens.photo.as_ref().map(|photo| photo.camera);
    view.cursor = if view.settings.shows_aids() { world.controller.tools.cursor(sim) } else { Default::default() };
    if !view.settings.shows_aids() && view.settings.dots != DotMode::Off {
        view.settings.dots = DotMode::All;
    }
    let build = BuildContext { tools: &world.controller.tools, library: &game.blueprints.library };
    let params = UiParams {
        hud,
        photo_hint: screens.photo.as_ref().map_or(0.0, |photo| photo.hint_opacity()),
        paused: screens.paused,
        owed: world.owed_ticks(),
        gamepad,
        scale: settings.file.interface_scale,
        captions: captions.as_deref(),
        menu: screens.menu.as_mut(),
        profile: profile.as_ref(),
        ..UiParams::plain(build, &controls)
    };
    for request in world.session.frame(time, screen, Some((&mut screens.ui, params))) {
        actions::request(game, request);
    }
    if let Err(why) = game.clipboard.copy_from(&mut game.screens.ui.output) {
        report_failed_copy(why, game.world.catalog(), &mut game.screens);
    }
    if enters_background {
        game.screens.background = Background::On;
        input::release_all(game);
    }
}

/// Call it after a frame has been drawn. If the player has asked for a photo, `photograph` takes it.
pub fn save_photo(Game { world, screens, args, .. }: &mut Game, photograph: impl FnOnce(&View) -> Result<Picture>) {
    if !screens.photo.as_mut().is_some_and(|photo| std::mem::take(&mut photo.wants_picture)) {
        return;
    }
    let data = data_folder(args.world.data_dir.as_deref()).context("this system gives the user no folder");
    match data.and_then(|data| photograph(&world.session.view)?.save_numbered(&data.join("photos"))) {
        Ok(path) => screens.ui.notify(world.catalog().tr_with("notice.photo-saved", &[("path", &path.display())])),
        Err(why) => screens.warn(world.catalog().tr_with("notice.photo-not-saved", &[("why", &format!("{why:#}"))])),
    }
}
