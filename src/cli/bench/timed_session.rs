//! Runs a session as the window would, and times what the session's own metrics does not.

use crate::cli::prelude::*;
use crate::platform::Writer;
use crate::runner::metrics::{Metrics, Samples};
use crate::runner::offscreen::OffscreenRenderer;
use crate::runner::saves;
use crate::view::{FrameTime, ViewSettings};
use std::time::{Duration, Instant};

const AUTOSAVES: usize = 5;
const LONGEST_RENDERING: Duration = Duration::from_secs(10);

/// The first frames compile pipelines and upload everything.
const UNTIMED_FRAMES: u32 = 3;

pub struct TimedSession {
    pub session: Session,
    /// Stands in for the GPU's staging memory.
    staging: Vec<u8>,
    /// Filling it, and all of a step with its frame.
    upload: Samples,
    whole: Samples,
    upload_bytes: Samples,
}

fn microseconds_since(start: Instant) -> f32 {
    start.elapsed().as_secs_f32() * 1e6
}

impl TimedSession {
    pub fn new(sim: Sim, settings: ViewSettings, autopilot: bool) -> TimedSession {
        let mut session = Session::new(sim, settings, autopilot.then(Default::default), false);
        session.frame(FrameTime::AFTER_TICK, None, None);
        let [upload, whole, upload_bytes] = Default::default();
        TimedSession { session, staging: Vec::new(), upload, whole, upload_bytes }
    }

    /// A tick, cull and emit, with no interface and no render call.
    pub fn step(&mut self, commands: &[Command]) {
        let start = Instant::now();
        self.session.step(StepKind::Full, commands, true);
        self.session.frame(FrameTime::AFTER_TICK, None, None);
        let filling = Instant::now();
        self.staging.clear();
        self.session.view.list().uploads().for_each(|bytes| self.staging.extend_from_slice(bytes));
        std::hint::black_box(&self.staging);
        self.upload.add(microseconds_since(filling));
        self.whole.add(microseconds_since(start));
        self.upload_bytes.add(self.staging.len() as f32);
    }

    pub fn reset_metrics(&mut self) {
        self.session.metrics = Metrics::default();
        [self.upload, self.whole, self.upload_bytes] = Default::default();
    }

    pub fn report(&self) -> Value {
        let mut report = self.session.metrics.counts_and_times();
        report["ticks"] = json!(self.whole.count());
        report["stage_us"]["upload"] = self.upload.to_json();
        report["stage_us"]["whole"] = self.whole.to_json();
        report["upload_bytes"] = self.upload_bytes.to_json();
        report
    }

    /// Times ticks that start a save, and those that run while another thread packs it. Nothing is written to disk.
    pub fn autosave(&mut self) -> Result<Value> {
        const TICKS_MEANWHILE: usize = 60;
        let (mut starting, mut meanwhile, mut writer) = (Samples::default(), Samples::default(), Writer::default());
        for _ in 0..AUTOSAVES {
            let start = Instant::now();
            self.session.step(StepKind::Full, &[], false);
            let frozen = self.session.sim.copy_for_save();
            writer.start((), move || saves::pack(frozen).map(drop));
            starting.add(microseconds_since(start));
            for _ in 0..TICKS_MEANWHILE {
                let start = Instant::now();
                self.session.step(StepKind::Full, &[], false);
                meanwhile.add(microseconds_since(start));
            }
            writer.wait().map_or(Ok(()), |((), outcome)| outcome)?;
        }
        Ok(json!({ "autosave": starting.to_json(), "meanwhile": meanwhile.to_json() }))
    }

    /// Each `whole` is from the start of a tick until the GPU has finished its frame.
    pub fn render(&mut self, view: &ViewArgs, frames: u32) -> Result<Value> {
        let mut renderer = OffscreenRenderer::new(view, &self.session)?;
        let mut began = Instant::now();
        for nth in 0..frames.saturating_add(UNTIMED_FRAMES) {
            if nth == UNTIMED_FRAMES {
                self.reset_metrics();
                began = Instant::now();
            } else if nth > UNTIMED_FRAMES && began.elapsed() > LONGEST_RENDERING {
                break;
            }
            let start = Instant::now();
            self.session.step(StepKind::Full, &[], true);
            renderer.render(&mut self.session, FrameTime::AFTER_TICK)?;
            self.whole.add(microseconds_since(start));
        }
        let mut report = self.session.metrics.counts_and_times();
        report["stage_us"]["whole"] = self.whole.to_json();
        report["adapter"] = json!(renderer.adapter());
        Ok(report)
    }
}

/// What the process holds now, and the most that it has held. Only Linux says.
pub fn memory_bytes() -> (Option<u64>, Option<u64>) {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let field = |name| {
        let kibibytes = status.lines().find_map(|line| line.strip_prefix(name))?.split_whitespace().next()?;
        Some(kibibytes.parse::<u64>().ok()? * 1024)
    };
    (field("VmRSS:"), field("VmHWM:"))
}
