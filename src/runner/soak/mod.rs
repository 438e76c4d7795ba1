//! Plays at random, with saves and loads on the way. `scripts/soak` runs it for long, and a test here for a moment.

mod random_player;

use crate::content::{Catalog, ScenarioId};
use crate::math::{Rng, TICKS_PER_SECOND, Ticks};
use crate::runner::saves;
use crate::runner::session::Session;
use crate::sim::{Event, Sim, StepKind};
use crate::view::{CameraMode, DotMode, FrameTime, ViewSettings};
use random_player::RandomPlayer;
use std::collections::BTreeSet;
use std::sync::Arc;

const RECOUNT_TICKS: Ticks = 5 * TICKS_PER_SECOND;

/// A contest goes on for this long after its end, as it does behind the scores.
const AFTERMATH_TICKS: Ticks = 5 * TICKS_PER_SECOND;

#[derive(Debug, Default)]
struct SoakStats {
    commands: usize,
    kinds: BTreeSet<&'static str>,
    loads: u32,
    chunks_streamed: usize,
    towers_woken: usize,
}

/// `world` is a scenario, or else a save's file.
fn open(catalog: &Arc<Catalog>, world: &str, seed: u64) -> Sim {
    match ScenarioId::named(catalog, world) {
        Some(scenario) => Sim::new(catalog.clone(), scenario, seed),
        None => saves::load(catalog, world.as_ref()).unwrap().sim,
    }
}

fn random_session(sim: Sim, rng: &mut Rng) -> Session {
    let cameras = [None, None, Some(CameraMode::Cockpit), Some(CameraMode::Table)];
    let dots = [DotMode::All, DotMode::All, DotMode::Selected, DotMode::Lines, DotMode::Off];
    let (camera, dots) = (*rng.pick(&cameras).unwrap(), *rng.pick(&dots).unwrap());
    Session::new(sim, ViewSettings { camera, dots, ..ViewSettings::USUAL }, None, false)
}

/// Plays for so many full steps, and loads a save about once in `load_every`.
fn play(catalog: &Arc<Catalog>, world: &str, seed: u64, [ticks, load_every]: [Ticks; 2], stats: &mut SoakStats) {
    let (mut rng, folder) = (Rng::new(seed, 0, 0), tempfile::tempdir().unwrap());
    let (mut session, mut player) =
        (random_session(open(catalog, world, seed), &mut rng), RandomPlayer::new(rng.bits()));
    let (save, mut played) = (folder.path().join("soak.save"), 0);
    while played < ticks {
        let (kind, commands) = player.next_step(&session.sim);
        let seen = kind != StepKind::FactoryOnly;
        session.step(kind, &commands, seen);
        if seen {
            session.frame(FrameTime { paused: kind == StepKind::Paused, ..FrameTime::AFTER_TICK }, None, None);
        }
        played += Ticks::from(kind == StepKind::Full);

        let sim = &session.sim;
        let place = || format!("{world}, seed {seed}, after {played} ticks");
        let count = |wanted: Event| sim.events().iter().filter(|event| **event == wanted).count();
        assert_eq!(count(Event::PopIn), 0, "a pop-in in {}", place());
        if played.is_multiple_of(RECOUNT_TICKS) || played == ticks {
            assert_eq!(sim.ledger_error(), 0, "the ledger is unsound in {}", place());
        }
        stats.commands += commands.len();
        stats.kinds.extend(commands.iter().map(random_player::kind_of));
        stats.chunks_streamed += count(Event::ChunkStreamed);
        stats.towers_woken += count(Event::TowerWoken);

        if sim.progress().ended.is_some_and(|at| sim.now().since(at) > AFTERMATH_TICKS) {
            session = random_session(open(catalog, world, rng.bits()), &mut rng);
        } else if rng.chance(1.0 / load_every as f32) {
            saves::write_file(&save, sim, None, seed, None).unwrap();
            let loaded = saves::load(catalog, &save).unwrap_or_else(|error| panic!("{error:#} in {}", place())).sim;
            assert_eq!(loaded.state_hash(), sim.state_hash(), "a load changed {}", place());
            stats.loads += 1;
            session = random_session(loaded, &mut rng);
        }
    }
}

#[test]
fn random_commands_of_every_kind_keep_the_world_sound() {
    let (catalog, mut stats) = (crate::runner::packs::load_content(&[]).unwrap(), SoakStats::default());
    for world in ["campaign", "sandbox", "gauntlet"] {
        play(&catalog, world, 1, [1500, 400], &mut stats);
    }
    assert_eq!(stats.kinds.len(), random_player::KINDS, "{stats:?}");
    assert!(stats.loads > 3 && stats.chunks_streamed > 0 && stats.towers_woken > 0, "{stats:?}");
}

#[test]
#[ignore = "scripts/soak runs this"]
fn random_commands_for_long() {
    let setting = |name: &str| std::env::var(name).unwrap_or_else(|_| panic!("{name} is not set; use scripts/soak"));
    let (ticks, seed): (Ticks, u64) = (setting("SOAK_TICKS").parse().unwrap(), setting("SOAK_SEED").parse().unwrap());
    let (catalog, worlds, mut stats) =
        (crate::runner::packs::load_content(&[]).unwrap(), setting("SOAK_WORLDS"), SoakStats::default());
    let each = ticks.div_ceil(worlds.lines().count() as Ticks);
    for (nth, world) in worlds.lines().enumerate() {
        play(&catalog, world, Rng::new(seed, nth as u64, 0).bits(), [each, 30 * TICKS_PER_SECOND], &mut stats);
    }
    let SoakStats { commands, kinds, loads, chunks_streamed, towers_woken } = stats;
    println!(
        "played: {commands} commands of {} kinds, {loads} loads, {chunks_streamed} chunks streamed, {towers_woken} towers woken",
        kinds.len()
    );
}
