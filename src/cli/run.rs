//! `run`: the same tick and the same renderer as the window, with no window and no clock.

use super::prelude::*;
use super::run_args::{Draw, RunArgs};
use super::{output_checks, progress};
use crate::draw::Quality;
use crate::math::TICKS_PER_SECOND;
use crate::platform::{Header, catch_stops, is_asked_to_stop};
use crate::runner::args::DEFAULT_SEED;
use crate::runner::offscreen::OffscreenRenderer;
use crate::runner::pacing::steps_away;
use crate::runner::replay::Replay;
use crate::runner::{crash, packs, saves};
use crate::sim::{Controls, Id, Outcome};
use crate::view::{FrameTime, FreeCamera};
use std::io::Write;
use std::sync::Arc;
use std::time::Duration;

/// `--away` looks for a signal after each batch of this many steps.
const AWAY_BATCH: Ticks = 600 * TICKS_PER_SECOND;

pub fn run(args: &RunArgs) -> Result<()> {
    output_checks::check_run(args)?;
    catch_stops(|| ());
    let catalog = packs::load_content(&args.world.content)?;
    let replay = args.replay.as_deref().map(|path| Replay::read(path, &catalog)).transpose()?;
    let (mut session, loaded) = open(args, &catalog, replay.as_ref())?;
    let world = loaded.as_ref().map_or_else(saves::new_world, |header| header.world);
    args.world.difficulty.as_ref().map_or(Ok(()), |name| session.set_difficulty(name))?;
    let save = |Session { sim, autopilot, .. }: &Session| {
        let Some(path) = &args.save else { return Ok(()) };
        saves::write_file(path, sim, autopilot.as_ref(), world, loaded.as_ref())
    };
    let needs_gpu = args.draw == Draw::Gpu || args.screenshot.is_some() || args.film.is_some();
    let mut renderer = needs_gpu.then(|| OffscreenRenderer::new(&args.view, &session)).transpose()?;
    args.film.as_deref().map_or(Ok(()), create_folder)?;

    catch_up(&mut session, args.away.unwrap_or(0.0));
    // No one holds the controls that were held when the world was saved. The autopilot ignores this command.
    let release = [Command::Pilot(Id::TUG, Controls::default())];
    let mut steps: Box<dyn Iterator<Item = (StepKind, &[Command])>> = match &replay {
        Some(replay) => Box::new(replay.steps()),
        None => Box::new([&release[..]].into_iter().chain(std::iter::repeat(&[][..])).map(|it| (StepKind::Full, it))),
    };
    let started = session.sim.now();
    let plays_on = session.sim.progress().outcome == Outcome::Won && session.sim.progress().ended.is_none();
    let is_over = |sim: &Sim| {
        let is_decided = sim.progress().outcome != Outcome::Running && !plays_on;
        Some(sim.now().since(started)) == args.ticks || (replay.is_none() && is_decided)
    };
    let length = args.ticks.map(u64::from).into_iter().chain(replay.as_ref().map(Replay::full_steps)).min();
    let (bar, mut is_cut_short) = (progress::bar(length.unwrap_or(0), "Running"), false);
    let reached_end = loop {
        if is_asked_to_stop() {
            is_cut_short = true;
            break false;
        }
        let Some((kind, commands)) = steps.next() else { break true };
        if kind == StepKind::Full && is_over(&session.sim) {
            break false;
        }
        // A picture needs the camera, the dust and the scorch marks that earlier frames leave.
        let seen = kind != StepKind::FactoryOnly && (args.draw != Draw::None || renderer.is_some());
        crash::stepping(&mut session, commands, |session| session.step(kind, commands, seen));
        bar.set_position(session.sim.now().since(started).into());
        if args.restore_at == Some(session.sim.now().0) {
            session.restore()?;
        }
        if kind == StepKind::Full && args.save_every.is_some_and(|ticks| session.sim.now().is_every(ticks, 0)) {
            save(&session)?;
        }
        if seen {
            draw(args, &mut session, &mut renderer, kind)?;
        }
    };
    drop(bar);

    if session.view.settings.free_camera.is_some_and(|camera| camera.is_held_back(&session.sim)) {
        let fog = session.sim.fog();
        tracing::warn!("--eye was moved, to stay above the floor and within the fog, {fog:.0} m round the tug");
    }
    let saved = save(&session);
    if let Some((renderer, path)) = renderer.as_mut().zip(args.screenshot.as_ref()) {
        // The budget overlay shows earlier frames, and the GPU's time comes a frame late.
        for _ in 0..if args.view.budget { 3 } else { 1 } {
            renderer.render(&mut session, FrameTime { seconds: 0.0, ..FrameTime::AFTER_TICK })?;
        }
        renderer.save(path)?;
    }
    saved.and(session.finish(&args.output))?;
    let (tick, outcome) = (session.sim.now().0, &session.sim.progress().outcome);
    ensure!(!is_cut_short, "stopped by a signal, at tick {tick}");
    let hash = session.sim.state_hash();
    if let Some(recorded) = replay.as_ref().filter(|_| reached_end).map(|replay| &replay.state_hash) {
        let cause = "it was made with other content or another version";
        ensure!(hash == *recorded, "the replay ended on {hash}, not on the recorded {recorded}; {cause}");
    }
    if args.output.report.is_none() {
        writeln!(std::io::stdout(), "tick {tick}, {outcome:?}, state {hash}")?;
    }
    Ok(())
}

/// For `--away`.
fn catch_up(session: &mut Session, seconds: f32) {
    let owed = steps_away(Duration::try_from_secs_f32(seconds).unwrap_or(Duration::MAX));
    let bar = progress::bar(owed.into(), "Catching up");
    for done in (0..owed).step_by(AWAY_BATCH as usize).take_while(|_| !is_asked_to_stop()) {
        bar.set_position(done.into());
        crash::stepping(session, &[], |session| session.run_factory((owed - done).min(AWAY_BATCH)));
    }
}

/// Also returns the header of the save, if one was loaded.
fn open(args: &RunArgs, catalog: &Arc<Catalog>, replay: Option<&Replay>) -> Result<(Session, Option<Header>)> {
    let (mut settings, record) = (args.view.settings(Quality::Medium), args.output.record.is_some());
    ensure!(args.eye.is_none() || args.eye != args.look_at, "--eye and --look-at must be different points");
    settings.free_camera = args.eye.zip(args.look_at).map(|(eye, target)| FreeCamera::looking(eye, target));
    settings.stereo.headset = args.view.optics(catalog)?;
    // Without a size, each eye gets as many pixels as the headset asks for.
    if let Some(optics) = settings.stereo.optics().filter(|_| args.view.size.is_none()) {
        settings.size = settings.stereo.size_for(optics.pixels);
    }
    let session = |sim| Session::new(sim, settings, args.world.style(), record);
    let resume = |sim| {
        let mut session = session(sim);
        session.note_loaded();
        session
    };
    if let Some(save) = saves::load_asked(catalog, &args.world)? {
        let mut session = resume(save.sim);
        session.autopilot = session.autopilot.map(|fresh| save.autopilot.unwrap_or_default().in_style(fresh.style));
        return Ok((session, Some(save.header)));
    }
    let (scenario, seed) = world_of(args, replay)?;
    let session = match replay.map(|replay| replay.saved_world(catalog)).transpose()?.flatten() {
        Some(sim) => resume(sim),
        None => session(Sim::new(catalog.clone(), packs::find_scenario(catalog, scenario)?, seed)),
    };
    Ok((session, None))
}

fn world_of<'a>(args: &'a RunArgs, replay: Option<&'a Replay>) -> Result<(&'a str, u64)> {
    let Some(Replay { scenario, seed, .. }) = replay else {
        let scenario = args.world.scenario.as_deref().context("`run` needs --scenario or --load")?;
        return Ok((scenario, args.world.seed.unwrap_or(DEFAULT_SEED)));
    };
    let agrees = args.world.scenario.as_ref().is_none_or(|asked| asked == scenario)
        && args.world.seed.is_none_or(|asked| asked == *seed);
    ensure!(agrees, "the recording is of `{scenario}` with seed {seed}");
    Ok((scenario, *seed))
}

fn draw(args: &RunArgs, session: &mut Session, renderer: &mut Option<OffscreenRenderer>, kind: StepKind) -> Result<()> {
    let (tick, moment) = (session.sim.now().0, FrameTime { paused: kind == StepKind::Paused, ..FrameTime::AFTER_TICK });
    let is_due = tick.checked_sub(args.film_from).is_some_and(|since| since.is_multiple_of(args.film_every));
    let film = args.film.as_ref().filter(|_| is_due);
    renderer.iter_mut().flat_map(|it| &mut it.ui).for_each(|ui| ui.handle_events(&session.sim));
    let Some(renderer) = renderer.as_mut().filter(|_| args.draw == Draw::Gpu || film.is_some()) else {
        session.frame(moment, None, None);
        return Ok(());
    };
    renderer.render(session, moment)?;
    film.map_or(Ok(()), |folder| renderer.save(&folder.join(output_checks::frame_name(tick))))
}
