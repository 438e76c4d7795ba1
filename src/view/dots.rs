//! The dots that are being drawn. Each leg of a dot that is near the resident chunks is written once, when it starts.

use super::path::{LONGEST_MERGED_TICKS, Leg};
use super::{DotMode, Palette, live_count::LiveCount, ring_buffer::RingBuffer, spacing::Spacing};
use crate::content::{CHUNK_METRES, CHUNK_TILES};
use crate::draw::{DirtyBuffer, Dot, Streak};
use crate::math::{Tick, Ticks};
use crate::sim::{Flight, Origin, Sim, Tile};
use glam::Vec3;
use std::cmp::Reverse;
use std::collections::binary_heap::{BinaryHeap, PeekMut};

/// In each buffer.
const MAX_DOTS: usize = 1 << 22;

/// The longest leg of each buffer but the last. A leg that has ended is still drawn, as nothing, until all before it in
/// its buffer have ended too, so each takes legs of about one length.
const BUFFER_TICKS: [Ticks; Dot::BUFFERS - 1] = [60, 120, 190, 280, 410, LONGEST_MERGED_TICKS];

#[derive(Default)]
pub struct Dots {
    pub rings: [RingBuffer<MAX_DOTS>; Dot::BUFFERS],
    /// `None` until the buffers have been filled.
    pub filled_for: Option<DotChoice>,
    /// Of each resource.
    pub colours: Vec<Vec3>,
    /// Since the last frame.
    pub launched: Vec<Flight>,
    /// The dots of the shipments that are shown, from their launch until they land.
    pub shown: LiveCount,
    /// For `DotMode::Lines`, with when they were found.
    pub routes: Option<(Tick, Vec<Streak>)>,
    /// Reused for each flight.
    pub path: Vec<Leg>,
    /// Soonest first.
    waiting: BinaryHeap<Reverse<Stream>>,
}

/// What the dots depend on, apart from the shipments.
#[derive(Clone, Copy, PartialEq)]
pub struct DotChoice {
    pub mode: DotMode,
    /// The tile under the top of the selected building.
    pub selected: Option<Tile>,
    pub palette: Palette,
    pub lanes_version: u32,
}

/// The dots of one shipment that have yet to start one leg.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Stream {
    /// When the next starts it. This and `next` come first, so that equal dots leave the queue together.
    due: u32,
    next: Dot,
    nth: u8,
    /// When a dot with no delay would start it.
    starts: u32,
    spacing: Spacing,
}

impl Stream {
    /// Moves to the nth dot. False past the last.
    fn seek(&mut self, nth: u8) -> bool {
        let Some(delay) = self.spacing.delay(nth) else { return false };
        (self.nth, self.due, self.next.launched) = (nth, self.starts + delay, self.starts + delay);
        true
    }
}

impl Dots {
    pub fn queue_launches(&mut self, sim: &Sim) {
        if self.filled_for.is_some() {
            self.launched.extend(sim.factory().launched().iter().copied().filter(may_touch_resident_chunks(sim)));
        }
    }

    /// Queues a shipment's dots for one leg.
    pub fn queue(&mut self, dot: Dot, spacing: Spacing) {
        let mut stream = Stream { due: 0, next: dot, nth: 0, starts: dot.launched, spacing };
        if stream.seek(0) {
            self.waiting.push(Reverse(stream));
        }
    }

    /// Writes the dots that have started a leg by `now`. Of those that share a place on a busy lane, one is enough.
    pub fn write_due(&mut self, now: Tick, buffers: &mut [DirtyBuffer<Dot>; Dot::BUFFERS]) {
        let mut last = None;
        while let Some(mut first) = self.waiting.peek_mut().filter(|first| first.0.due <= now.0) {
            let Stream { next: dot, nth, .. } = first.0;
            if last.replace(dot) != Some(dot) {
                let ticks = Ticks::from(dot.ticks);
                let buffer = BUFFER_TICKS.partition_point(|longest| *longest < ticks);
                self.rings[buffer].push(&mut buffers[buffer], dot, dot.launched + ticks);
            }
            if !first.0.seek(nth + 1) {
                PeekMut::pop(first);
            }
        }
    }
}

/// A quick test, which passes some flights on lanes that `crosses_resident_chunks` fails on every leg.
pub fn may_touch_resident_chunks(sim: &Sim) -> impl Fn(&Flight) -> bool + Copy {
    let (first, last) = sim.resident().into_inner();
    move |flight| {
        let [low, high] = sim.factory().flight_extent(flight).map(|x| x.div_euclid(CHUNK_TILES));
        low <= last && high >= first
    }
}

pub fn crosses_resident_chunks(sim: &Sim) -> impl Fn(Vec3, Vec3) -> bool + Copy {
    let [behind, beyond] = [(*sim.resident().start(), -0.5), (*sim.resident().end(), 0.5)]
        .map(|(chunk, side)| sim.origin().centre_of(chunk).x + CHUNK_METRES * side);
    move |from, to| from.x.min(to.x) < beyond && from.x.max(to.x) >= behind
}

/// Where the origin is along the ring, in a dot's units. It wraps, which the shader's subtraction undoes.
pub fn dot_origin(origin: Origin) -> i32 {
    origin.0.wrapping_mul((CHUNK_METRES * Dot::PER_METRE) as i32)
}
