//! Gathers the counts and timings of the report and the profiler.

use crate::draw::{BUDGET_DRAWS, BUDGET_TRIANGLES};
use crate::render::RenderStats;
use crate::schedule::{Phase, Timings};
use crate::sim::{BeaconEvent, Event, Sim};
use crate::ui::{Budget, Profile, Usage};
use crate::view::{Optics, View};
use serde_json::{Map, Value, json};
use std::collections::{BTreeMap, VecDeque};

/// How many samples each of the profiler's graphs shows.
const GRAPH_SAMPLES: usize = 180;

/// Dropping these low bits of a time leaves buckets under 1% wide, so that percentiles take bounded memory.
const BUCKET_SHIFT: u32 = 16;

/// The refresh rate to budget for, without a headset's profile.
const DEFAULT_HERTZ: f32 = 90.0;

/// The budget overlay shows the median time of this many frames.
const BUDGET_SAMPLES: usize = 30;

macro_rules! counters {
    ($kind:ident: $($name:ident),*) => {
        #[derive(Clone, Copy, Default)]
        struct $kind {
            $($name: u64,)*
        }

        impl $kind {
            fn named(&mut self) -> impl Iterator<Item = (&'static str, &mut u64)> {
                [$((stringify!($name), &mut self.$name)),*].into_iter()
            }

            fn to_json(mut self) -> Value {
                self.named().map(|(name, count)| (name, *count)).collect()
            }
        }
    };
}

counters!(Counts: entities, chunks_resident, towers_asleep, bodies_awake, pieces, fires, particles, debris, buildings,
    buildings_working, dots, dots_drawn, beacons_lit, placements_per_tick, world_draws, triangles, upload_bytes);
counters!(Totals: frames, towers_woken, chunks_streamed, pop_ins, dots_delivered, hits_taken, sieges_won, sieges_lost,
    content_reloads, content_errors);

#[derive(Default)]
pub struct Samples {
    count: u64,
    sum: f64,
    max: f32,
    buckets: BTreeMap<u32, u64>,
    latest: VecDeque<f32>,
}

impl Samples {
    pub fn count(&self) -> u64 {
        self.count
    }

    pub fn add(&mut self, microseconds: f32) {
        (self.count, self.sum, self.max) =
            (self.count + 1, self.sum + f64::from(microseconds), self.max.max(microseconds));
        *self.buckets.entry(microseconds.to_bits() >> BUCKET_SHIFT).or_default() += 1;
        if self.latest.len() == GRAPH_SAMPLES {
            self.latest.pop_front();
        }
        self.latest.push_back(microseconds);
    }

    fn percentile(&self, share: f64) -> f32 {
        let mut left = (self.count as f64 * share).ceil() as u64;
        let bucket = self.buckets.iter().find(|(_, count)| {
            left = left.saturating_sub(**count);
            left == 0
        });
        bucket.map_or(0.0, |(bits, _)| f32::from_bits(bits << BUCKET_SHIFT))
    }

    fn recent_median(&self) -> Option<f32> {
        let mut times = Vec::from_iter(self.latest.iter().rev().take(BUDGET_SAMPLES).copied());
        times.sort_by(f32::total_cmp);
        times.get(times.len().checked_sub(1)? / 2).copied()
    }

    pub fn to_json(&self) -> Value {
        let rounded = |microseconds: f64| (microseconds * 100.0).round() / 100.0;
        let [p50, p99, max] = [self.percentile(0.5), self.percentile(0.99), self.max].map(|it| rounded(it.into()));
        json!({ "mean": rounded(self.sum / self.count.max(1) as f64), "p50": p50, "p99": p99, "max": max })
    }
}

#[derive(Default)]
pub struct Metrics {
    pub timings: Timings,
    now: Counts,
    peak: Counts,
    total: Totals,
    phases: BTreeMap<Phase, Samples>,
    /// The latest tick and all of a rendered frame, together.
    cpu: Samples,
    /// Of the world in one eye, in the last rendered frame.
    pixels: u32,
    /// Steps since the last frame, and what frames have uploaded since the last step.
    steps_since_frame: u64,
    bytes_since_step: u64,
}

impl Metrics {
    pub fn after_step(&mut self, sim: &Sim) {
        let (now, factory) = (&mut self.now, sim.factory());
        now.pieces = sim.piece_count().into();
        [now.entities, now.towers_asleep, now.bodies_awake, now.fires] = sim.entity_counts().map(|count| count as u64);
        [now.buildings, now.buildings_working] = factory.counts().map(u64::from);
        now.chunks_resident = sim.resident().count() as u64;
        now.dots = factory.dots() as u64;
        now.beacons_lit = factory.lit_beacons(sim.catalog()).count() as u64;
        now.placements_per_tick = 0;
        self.total.dots_delivered += u64::from(factory.dots_delivered());
        for event in sim.events() {
            match event {
                Event::Streamed(placements) => now.placements_per_tick += u64::from(*placements),
                Event::TowerWoken => self.total.towers_woken += 1,
                Event::ChunkStreamed => self.total.chunks_streamed += 1,
                Event::Hurt { .. } => self.total.hits_taken += 1,
                Event::Beacon(BeaconEvent::Lit(_)) => self.total.sieges_won += 1,
                Event::Beacon(BeaconEvent::Lost(_)) => self.total.sieges_lost += 1,
                Event::PopIn => self.total.pop_ins += 1,
                _ => {}
            }
        }
        self.steps_since_frame += 1;
        self.flush();
    }

    /// Keeps the totals and peaks true through a step that moved only the factory, at next to no cost.
    pub fn after_factory_step(&mut self, sim: &Sim) {
        let factory = sim.factory();
        self.total.dots_delivered += u64::from(factory.dots_delivered());
        self.peak.dots = self.peak.dots.max(factory.dots() as u64);
        self.peak.buildings_working = self.peak.buildings_working.max(factory.counts()[1].into());
    }

    pub fn after_frame(&mut self, view: &View, drawn: Option<RenderStats>) {
        [self.now.particles, self.now.dots_drawn, self.now.debris] = view.counts().map(|count| count as u64);
        self.bytes_since_step += view.list().upload_bytes() as u64;
        if let Some(per_step) = self.bytes_since_step.checked_div(std::mem::take(&mut self.steps_since_frame)) {
            (self.now.upload_bytes, self.bytes_since_step) = (per_step, 0);
        }
        if let Some(drawn) = drawn {
            (self.now.world_draws, self.now.triangles) = (drawn.draws.into(), drawn.triangles);
            self.total.frames += 1;
            self.timings.0.extend(drawn.gpu_microseconds.map(|microseconds| (Phase::Gpu, microseconds)));
        }
        self.flush();
        if let Some(drawn) = drawn {
            let phases = [Phase::Tick, Phase::Cull, Phase::Emit, Phase::Interface, Phase::Render];
            self.cpu.add(phases.iter().filter_map(|phase| self.phases.get(phase)?.latest.back()).sum());
            self.pixels = drawn.pixels;
        }
    }

    /// Of the last few frames.
    pub fn budget(&self, headset: Option<Optics>) -> Budget {
        self.budget_of(headset, self.now, Samples::recent_median)
    }

    fn budget_of(&self, headset: Option<Optics>, counts: Counts, time: fn(&Samples) -> Option<f32>) -> Budget {
        let hertz = headset.map_or(DEFAULT_HERTZ, |it| it.hertz);
        let timed = |samples: Option<&Samples>| Usage { used: samples.and_then(time), limit: 1e6 / hertz };
        let rendered = |count: f32| (self.total.frames > 0).then_some(count);
        let counted = |count: u64, limit: usize| Usage { used: rendered(count as f32), limit: limit as f32 };
        Budget {
            hertz,
            cpu: timed(Some(&self.cpu)),
            gpu: timed(self.phases.get(&Phase::Gpu)),
            draws: counted(counts.world_draws, BUDGET_DRAWS),
            triangles: counted(counts.triangles, BUDGET_TRIANGLES),
            pixel_share: headset.and_then(|it| rendered(self.pixels as f32 / (it.pixels[0] * it.pixels[1]) as f32)),
        }
    }

    /// Of the whole run: the times that 99 frames in 100 kept within, and the highest counts.
    pub fn budget_report(&self, headset: Option<Optics>) -> Value {
        let budget =
            self.budget_of(headset, self.peak, |samples| (samples.count > 0).then(|| samples.percentile(0.99)));
        let entry = |Usage { used, limit }| {
            let whole = |value: f32| value.round() as u64;
            json!({ "used": used.map(whole), "limit": whole(limit), "met": used.map(|used| used <= limit) })
        };
        json!({
            "refresh_hz": budget.hertz,
            "pixel_share": budget.pixel_share,
            "cpu_us": entry(budget.cpu),
            "gpu_us": entry(budget.gpu),
            "draws": entry(budget.draws),
            "triangles": entry(budget.triangles),
        })
    }

    pub fn count_content(&mut self, reloads: u64, errors: u64) {
        (self.total.content_reloads, self.total.content_errors) = (reloads, errors);
    }

    /// Steps that no frame will show.
    pub fn skip_steps(&mut self) {
        self.steps_since_frame = 0;
    }

    fn flush(&mut self) {
        self.peak.named().zip(self.now.named()).for_each(|((_, peak), (_, now))| *peak = (*peak).max(*now));
        for (phase, microseconds) in self.timings.0.drain(..) {
            self.phases.entry(phase).or_default().add(microseconds);
        }
    }

    pub fn profile(&self) -> Profile {
        let phases = self.phases.iter().map(|(phase, it)| (name_of(*phase), it.latest.iter().copied().collect()));
        let counts = { self.now }.named().map(|(name, count)| (name, *count)).collect();
        Profile { phases: phases.collect(), counts }
    }

    pub fn report(&self, sim: &Sim) -> Value {
        let along = f64::from(sim.origin().0) * f64::from(crate::content::CHUNK_METRES) + f64::from(sim.tug().at.x);
        let mut report = json!({
            "tick": sim.now().0,
            "factory_tick": sim.factory().now().0,
            "outcome": sim.progress().outcome,
            "score": sim.progress().score,
            "objectives_met": sim.progress().objectives_met,
            "beacons_lit_at": sim.lit_at(),
            "route": sim.route().iter().map(|chunk| &sim.catalog()[*chunk].id).collect::<Vec<_>>(),
            "tug": { "x": along, "z": sim.tug().at.y, "hull": sim.tug().hull },
            "triggers": triggers(sim),
            "state_hash": sim.state_hash(),
            "factory": super::factory_report::factory(sim),
            "ledger_error": sim.ledger_error(),
        });
        if let (Value::Object(report), Value::Object(counts)) = (&mut report, self.counts_and_times()) {
            report.extend(counts);
        }
        report
    }

    pub fn counts_and_times(&self) -> Value {
        json!({
            "now": self.now.to_json(),
            "peak": self.peak.to_json(),
            "total": self.total.to_json(),
            "stage_us": self.phases.iter().map(|(phase, samples)| (name_of(*phase), samples.to_json())).collect::<Map<_, _>>(),
        })
    }
}

/// How often each trigger has fired, by `OWNER/ID`, and the counters.
fn triggers(sim: &Sim) -> Value {
    let mut fired = BTreeMap::<String, u64>::new();
    for (scope, state) in &sim.triggers().scopes {
        for (id, it) in state.triggers.iter().filter(|(_, it)| it.fired > 0) {
            *fired.entry(format!("{}/{id}", sim.triggers_of(sim.catalog(), *scope).0)).or_default() +=
                u64::from(it.fired);
        }
    }
    json!({ "fired": fired, "counters": sim.triggers().counters })
}

fn name_of(phase: Phase) -> String {
    format!("{phase:?}").to_lowercase()
}

#[cfg(test)]
mod tests {
    use super::Samples;

    #[test]
    fn percentiles_are_within_a_hundredth() {
        let mut samples = Samples::default();
        (1..=1000).rev().for_each(|time| samples.add(time as f32));
        assert!((495.0..=500.0).contains(&samples.percentile(0.5)));
        assert!((980.0..=990.0).contains(&samples.percentile(0.99)));
        assert_eq!((samples.to_json()["mean"].as_f64(), samples.max), (Some(500.5), 1000.0));
    }
}
