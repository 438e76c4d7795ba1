//! The shards that destroyed pieces leave. Each is written once; after that, only the vertex shader moves it.

use super::ring_buffer::RingBuffer;
use crate::draw::{DirtyBuffer, Quality, Shard};
use crate::math::{TICKS_PER_SECOND, Tick};
use crate::sim::StackedCube;
use glam::Vec3;

/// Past these, the oldest are evicted.
const MAX_SHARDS: usize = 1 << 15;
const MAX_SHARDS_AT_LOW: usize = 600;

/// Of storeys that break between two frames.
const MAX_QUEUED: usize = 400;

/// A cube whose pieces have just been destroyed.
pub struct Breakage {
    /// Its pose is in world space.
    pub cube: StackedCube,
    pub velocity: Vec3,
    pub when: Tick,
}

#[derive(Default)]
pub struct Debris {
    /// Since the last frame.
    pub queued: Vec<Breakage>,
    /// The tick up to which falling storeys have shed their panels.
    pub shed_until: Option<Tick>,
    ring: RingBuffer<MAX_SHARDS>,
}

impl Debris {
    pub fn live(&self) -> usize {
        self.ring.live()
    }

    pub fn queue(&mut self, breakage: Breakage) {
        if self.queued.len() < MAX_QUEUED {
            self.queued.push(breakage);
        }
    }

    /// For when the origin moves.
    pub fn shift(&mut self, by: Vec3) {
        self.queued.iter_mut().for_each(|breakage| breakage.cube.pose.at += by);
    }

    pub fn expire(&mut self, now: Tick, buffer: &DirtyBuffer<Shard>) {
        self.ring.expire(now.0, buffer.records().len());
    }

    pub fn push(&mut self, buffer: &mut DirtyBuffer<Shard>, shard: Shard) {
        let ticks = (shard.life * TICKS_PER_SECOND as f32).ceil() as u32;
        self.ring.push(buffer, shard, shard.born.saturating_add(ticks).saturating_add(1));
    }

    pub fn set_drawn(&mut self, buffer: &mut DirtyBuffer<Shard>, quality: Quality) {
        if quality == Quality::Low {
            self.ring.keep_newest(MAX_SHARDS_AT_LOW, buffer.records().len());
        }
        self.ring.set_drawn(buffer, quality);
    }
}
