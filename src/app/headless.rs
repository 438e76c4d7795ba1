//! `run`: the same tick and the same renderer as the window, with no window and no clock.

use super::cli::{DEFAULT_SEED, Draw, Run};
use super::pacing::steps_away;
use super::replay::Replay;
use super::session::Session;
use super::{crash, inject, outputs, saves};
use crate::build_tools::Tools;
use crate::content::Catalog;
use crate::draw::Quality;
use crate::math::{TICKS_PER_SECOND, Ticks};
use crate::platform::{Header, catch_stops, is_asked_to_stop, write_whole};
use crate::render::{Gpu, Offscreen, Renderer};
use crate::schedule::Screen;
use crate::sim::{Command, Controls, Outcome, Sim, StepKind};
use crate::ui::{Bench, Showing, Ui};
use crate::view::Moment;
use anyhow::{Context, Result, ensure};
use std::io::Write;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

/// `--away` looks for a signal after each batch of this many steps.
const AWAY_BATCH: Ticks = 600 * TICKS_PER_SECOND;

pub struct Studio {
    gpu: Gpu,
    renderer: Renderer,
    picture: Offscreen,
    ui: Option<Ui>,
}

pub fn run(args: &Run) -> Result<()> {
    outputs::check_run(args)?;
    catch_stops(|| ());
    let catalog = super::load_content(&args.world.content)?;
    let replay = args.replay.as_deref().map(|path| Replay::read(path, &catalog)).transpose()?;
    let (mut session, loaded) = open(args, &catalog, replay.as_ref())?;
    let world = loaded.as_ref().map_or_else(saves::new_world, |header| header.world);
    args.world.difficulty.as_ref().map_or(Ok(()), |name| session.set_difficulty(name))?;
    let save =
        |sim: &Sim| args.save.as_ref().map_or(Ok(()), |path| saves::write_file(path, sim, world, loaded.as_ref()));
    let mut studio = (args.draw == Draw::Gpu || args.screenshot.is_some() || args.film.is_some())
        .then(|| Studio::new(&args.view, &session))
        .transpose()?;
    if let Some(folder) = &args.film {
        std::fs::create_dir_all(folder).with_context(|| format!("cannot make the folder {}", folder.display()))?;
    }

    let mut owed = steps_away(Duration::try_from_secs_f32(args.away.unwrap_or(0.0)).unwrap_or(Duration::MAX));
    while owed > 0 && !is_asked_to_stop() {
        let steps = owed.min(AWAY_BATCH);
        crash::stepping(&mut session, &[], |session| session.run_factory(steps));
        owed -= steps;
    }
    // No one holds the controls that were held when the world was saved.
    let release = [Command::Pilot(Controls::default())];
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
    let mut is_cut_short = false;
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
        let seen = kind != StepKind::FactoryOnly && (args.draw != Draw::None || studio.is_some());
        crash::stepping(&mut session, commands, |session| session.step(kind, commands, seen));
        if args.restore_at == Some(session.sim.now().0) {
            session.restore()?;
        }
        if kind == StepKind::Full && args.save_every.is_some_and(|ticks| session.sim.now().is_every(ticks, 0)) {
            save(&session.sim)?;
        }
        if seen {
            draw_step(args, &mut session, studio.as_mut(), kind)?;
        }
    };

    let saved = save(&session.sim);
    if let Some((studio, path)) = studio.as_mut().zip(args.screenshot.as_ref()) {
        // The budget overlay shows earlier frames, and the GPU's time comes a frame late.
        for _ in 0..if args.view.budget { 3 } else { 1 } {
            studio.render(&mut session, Moment { seconds: 0.0, ..Moment::AFTER_TICK })?;
        }
        studio.save(path)?;
    }
    saved.and(session.finish(&args.output))?;
    ensure!(!is_cut_short, "stopped by a signal, at tick {}", session.sim.now().0);
    let hash = session.sim.state_hash();
    if let Some(replay) = replay.as_ref().filter(|replay| reached_end && replay.state_hash != hash) {
        anyhow::bail!(
            "the replay ended on {hash}, not on the recorded {}; it was made with other content or another version",
            replay.state_hash
        );
    }
    if args.output.report.is_none() {
        writeln!(
            std::io::stdout(),
            "tick {}, {:?}, state {hash}",
            session.sim.now().0,
            session.sim.progress().outcome
        )?;
    }
    Ok(())
}

/// Also returns the header of the save, if one was loaded.
fn open(args: &Run, catalog: &Arc<Catalog>, replay: Option<&Replay>) -> Result<(Session, Option<Header>)> {
    let (mut settings, record) = (args.view.settings(Quality::Medium), args.output.record.is_some());
    settings.stereo.headset = args.view.optics(catalog)?;
    // Without a size, each eye gets as many pixels as the headset asks for.
    if let Some(optics) = settings.stereo.optics().filter(|_| args.view.size.is_none()) {
        settings.size = settings.stereo.size_for(optics.pixels);
    }
    let session = |sim| Session::new(sim, settings, args.world.autopilot, record);
    let resume = |sim| {
        let mut session = session(sim);
        session.note_loaded();
        session
    };
    if let Some(save) = saves::load_asked(catalog, &args.world)? {
        return Ok((resume(save.sim), Some(save.header)));
    }
    let (scenario, seed) = world_of(args, replay)?;
    let session = match replay.map(|replay| replay.saved_world(catalog)).transpose()?.flatten() {
        Some(sim) => resume(sim),
        None => session(Sim::new(catalog.clone(), super::find_scenario(catalog, scenario)?, seed)),
    };
    Ok((session, None))
}

fn world_of<'a>(args: &'a Run, replay: Option<&'a Replay>) -> Result<(&'a str, u64)> {
    let Some(Replay { scenario, seed, .. }) = replay else {
        return Ok((
            args.world.scenario.as_deref().context("`run` needs --scenario or --load")?,
            args.world.seed.unwrap_or(DEFAULT_SEED),
        ));
    };
    let agrees = args.world.scenario.as_ref().is_none_or(|asked| asked == scenario)
        && args.world.seed.is_none_or(|asked| asked == *seed);
    ensure!(agrees, "the recording is of `{scenario}` with seed {seed}");
    Ok((scenario, *seed))
}

fn draw_step(args: &Run, session: &mut Session, studio: Option<&mut Studio>, kind: StepKind) -> Result<()> {
    let (tick, moment) = (session.sim.now().0, Moment { paused: kind == StepKind::Paused, ..Moment::AFTER_TICK });
    let is_due = tick.checked_sub(args.film_from).is_some_and(|since| since.is_multiple_of(args.film_every));
    let film = args.film.as_ref().filter(|_| is_due);
    let Some(studio) = studio else {
        session.frame(moment, None, None);
        return Ok(());
    };
    studio.ui.iter_mut().for_each(|ui| ui.absorb(&session.sim));
    if args.draw == Draw::Gpu || film.is_some() {
        studio.render(session, moment)?;
    } else {
        session.frame(moment, None, None);
    }
    film.map_or(Ok(()), |folder| studio.save(&folder.join(outputs::frame_name(tick))))
}

impl Studio {
    pub fn new(view: &super::cli::View, session: &Session) -> Result<Studio> {
        let (gpu, settings) = (Gpu::without_window(view.backend)?, session.view.settings);
        crash::note_adapter(&gpu);
        let picture = Offscreen::new(&gpu, settings.size, Offscreen::FORMAT)?;
        Ok(Studio {
            renderer: Renderer::new(&gpu, Offscreen::FORMAT, settings.quality),
            picture,
            ui: (!view.no_hud).then(Ui::new),
            gpu,
        })
    }

    pub fn render(&mut self, session: &mut Session, moment: Moment) -> Result<()> {
        let bench = Bench { tools: &Tools::default(), library: &[] };
        let controls = super::names::usual_names(session.sim.catalog(), false);
        let showing = Showing::plain(bench, &controls);
        let screen = Screen { renderer: &mut self.renderer, picture: &self.picture.view, panel: None };
        crash::drawing(&self.gpu, || {
            inject::upset(&self.gpu);
            session.frame(moment, Some(screen), self.ui.as_mut().map(|ui| (ui, showing)));
            self.picture.finish()
        })
    }

    pub fn adapter(&self) -> String {
        let adapter = self.gpu.adapter.get_info();
        format!("{} ({})", adapter.name, adapter.backend)
    }

    fn save(&self, path: &Path) -> Result<()> {
        let (texture, mut file) = (self.picture.view.texture(), Vec::new());
        let mut encoder = png::Encoder::new(&mut file, texture.width(), texture.height());
        encoder.set_color(png::ColorType::Rgb);
        encoder.set_compression(png::Compression::Fast);
        encoder.write_header()?.write_image_data(&self.picture.read()?)?;
        write_whole(path, &file)
    }
}
