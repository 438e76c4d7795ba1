//! What happens at a panic: a report of what the game was doing, and a message that says where it is.

use super::fault_injection;
use super::logging;
use super::session::Session;
use crate::content::DECODER_THREAD;
use crate::platform::{WakeLock, write_crash_report};
use crate::render::Gpu;
use crate::sim::Command;
use anyhow::Result;
use std::cell::RefCell;
use std::collections::VecDeque;
use std::fmt::Write as _;
use std::io::Write as _;
use std::panic::{AssertUnwindSafe, PanicHookInfo, catch_unwind, resume_unwind};
use std::path::PathBuf;
use std::sync::{LazyLock, Mutex, MutexGuard, OnceLock, PoisonError};
use tracing_subscriber::fmt::format::Writer;
use tracing_subscriber::fmt::time::{FormatTime, SystemTime};

const COMMANDS_KEPT: usize = 50;

/// What the game was last doing.
#[derive(Default)]
struct CrashContext {
    adapter: Option<String>,
    /// A scenario and a seed.
    world: Option<(String, u64)>,
    /// The action's clock and the factory's, before the last step.
    ticks: [u32; 2],
    autopilot: bool,
    commands: VecDeque<(u32, Command)>,
    is_mid_step: bool,
}

static CONTEXT: LazyLock<Mutex<CrashContext>> = LazyLock::new(Mutex::default);

/// What the player is to be told of the first panic. Any others follow from it.
static MESSAGE: OnceLock<String> = OnceLock::new();

thread_local! {
    static DRAWING_WITH: RefCell<Option<Gpu>> = const { RefCell::new(None) };
}

fn context() -> MutexGuard<'static, CrashContext> {
    CONTEXT.lock().unwrap_or_else(PoisonError::into_inner)
}

/// `data` is the user's folder, if the command uses one.
pub fn install(data: Option<PathBuf>) {
    let print = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        let has_failed = |gpu: &RefCell<Option<Gpu>>| gpu.borrow().as_ref().is_some_and(|gpu| gpu.check().is_err());
        if DRAWING_WITH.try_with(has_failed) == Ok(true) {
            return tracing::info!("the frame was given up: {}", panic.payload_as_str().unwrap_or_default());
        }
        if let Some(name @ (WakeLock::THREAD | DECODER_THREAD)) = std::thread::current().name() {
            return tracing::info!("the {name} failed: {}", panic.payload_as_str().unwrap_or_default());
        }
        print(panic);
        tracing::error!(target: logging::PRINTED, "{panic}");
        MESSAGE.get_or_init(|| {
            let mut time = String::new();
            let _ = SystemTime.format_time(&mut Writer::new(&mut time));
            let stamp = time.split('.').next().unwrap_or_default().replace([':', 'T'], "-");
            let text = report(panic, &time);
            let message = match write_crash_report(data.as_deref(), &stamp, &text) {
                Ok(path) => {
                    let path = std::path::absolute(&path).unwrap_or(path);
                    format!("Ringbreaker has crashed. Your saves are whole. A report is in {}", path.display())
                }
                Err(error) => format!("Ringbreaker has crashed, and cannot write this report ({error}):\n{text}"),
            };
            // At once, since the process may not live to the end of `main`.
            let _ = writeln!(std::io::stderr(), "{message}");
            message
        });
    }));
}

/// `None` unless a thread has panicked.
pub fn message() -> Option<&'static str> {
    MESSAGE.get().map(String::as_str)
}

fn report(panic: &PanicHookInfo, time: &str) -> String {
    let arguments = Vec::from_iter(std::env::args_os().skip(1));
    let thread = std::thread::current();
    format!(
        "Ringbreaker crash report\n\nversion: {}\ntime: {time}\nsystem: {}\narguments: {arguments:?}\n{}\n\
        thread '{}' {panic}\n\nbacktrace:\n{}",
        env!("CARGO_PKG_VERSION"),
        logging::system(),
        // This thread may be the one that holds it.
        CONTEXT.try_lock().map(|context| context.describe()).unwrap_or_default(),
        thread.name().unwrap_or_default(),
        std::backtrace::Backtrace::force_capture(),
    )
}

pub fn note_adapter(gpu: &Gpu) {
    let info = gpu.adapter.get_info();
    let adapter = format!("{} on {} ({})", info.name, info.backend, [info.driver, info.driver_info].join(" ").trim());
    tracing::info!("drawing with {adapter}");
    context().adapter = Some(adapter);
}

/// All that steps a world goes through this.
pub fn stepping(session: &mut Session, commands: &[Command], step: impl FnOnce(&mut Session)) {
    let sim = &session.sim;
    let ticks = [sim.now().0, sim.factory().now().0];
    context().begin_step((&sim.scenario().id, sim.seed()), ticks, session.is_on_autopilot(), commands);
    fault_injection::panic_if_due("step");
    step(session);
    context().is_mid_step = false;
}

/// A step was cut short, so the world may be half changed.
pub fn is_mid_step() -> bool {
    context().is_mid_step
}

/// wgpu and egui panic at some calls to a device that has failed. That is the device's failure, and not a crash.
pub fn drawing<T>(gpu: &Gpu, draw: impl FnOnce() -> Result<T>) -> Result<T> {
    let outer = DRAWING_WITH.replace(Some(gpu.clone()));
    let outcome = catch_unwind(AssertUnwindSafe(draw));
    DRAWING_WITH.set(outer);
    outcome.unwrap_or_else(|panic| match gpu.check() {
        Err(failure) if !is_mid_step() => Err(failure),
        _ => resume_unwind(panic),
    })
}

impl CrashContext {
    fn begin_step(&mut self, (scenario, seed): (&str, u64), ticks: [u32; 2], autopilot: bool, commands: &[Command]) {
        if self.world.as_ref().is_none_or(|it| it.0 != scenario || it.1 != seed) || ticks[0] < self.ticks[0] {
            self.world = Some((scenario.into(), seed));
            self.commands.clear();
        }
        (self.ticks, self.autopilot, self.is_mid_step) = (ticks, autopilot, true);
        for command in &commands[commands.len().saturating_sub(COMMANDS_KEPT)..] {
            // The pointer alone sends one each tick, which would crowd out all others.
            if matches!((self.commands.back(), command), (Some((_, Command::Pilot(..))), Command::Pilot(..))) {
                self.commands.pop_back();
            } else if self.commands.len() == COMMANDS_KEPT {
                self.commands.pop_front();
            }
            self.commands.push_back((ticks[0], command.clone()));
        }
    }

    fn describe(&self) -> String {
        let mut text = format!("adapter: {}\n", self.adapter.as_deref().unwrap_or("none"));
        let CrashContext { world: Some((scenario, seed)), ticks: [tick, factory], autopilot, .. } = self else {
            return text;
        };
        let _ = writeln!(text, "scenario: {scenario}\nseed: {seed}\ntick: {tick}\nfactory tick: {factory}");
        let _ = writeln!(text, "autopilot: {autopilot}\nin a step: {}\n\nrecent commands:", self.is_mid_step);
        self.commands.iter().for_each(|(tick, command)| _ = writeln!(text, "{tick:>9}  {command:?}"));
        text
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn steering_crowds_out_no_other_command_and_another_world_starts_afresh() {
        let mut context = CrashContext::default();
        context.begin_step(("campaign", 4), [0, 0], false, &vec![Command::SkipObjective; 5000]);
        context.begin_step(("campaign", 4), [1, 1], false, &[Command::UseBeacon]);
        (2..900).for_each(|it| {
            context.begin_step(
                ("campaign", 4),
                [it; 2],
                false,
                &[Command::Pilot(crate::sim::Id::TUG, Default::default())],
            )
        });
        let text = context.describe();
        assert!(context.commands.len() == COMMANDS_KEPT && text.contains(" 1  UseBeacon\n      899  Pilot"), "{text}");
        context.begin_step(("campaign", 5), [900, 900], false, &[]);
        assert!(context.commands.is_empty() && context.describe().contains("seed: 5"));
    }
}
