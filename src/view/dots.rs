//! The dots that are being drawn. Each shipment that touches the resident chunks is written once, at its launch.

use super::ring_buffer::RingBuffer;
use super::{DotMode, Palette};
use crate::content::CHUNK_METRES;
use crate::draw::{Dot, Streak};
use crate::math::Tick;
use crate::sim::{Flight, Origin, Sim, Tile};
use glam::Vec3;

/// In each lane.
const MAX_DOTS: usize = 1 << 22;

#[derive(Default)]
pub struct Dots {
    pub lanes: [RingBuffer<MAX_DOTS>; Dot::LANES],
    /// The mode, selected tile and palette that the lanes were filled for. `None` until they have been.
    pub filled_for: Option<(DotMode, Option<Tile>, Palette)>,
    /// Of each resource.
    pub colours: Vec<Vec3>,
    /// Since the last frame.
    pub launched: Vec<Flight>,
    /// For `DotMode::Lines`, with when they were found.
    pub routes: Option<(Tick, Vec<Streak>)>,
}

impl Dots {
    pub fn live(&self) -> usize {
        self.lanes.iter().map(RingBuffer::live).sum()
    }

    pub fn queue_launches(&mut self, sim: &Sim) {
        if self.filled_for.is_some() {
            self.launched.extend(sim.factory().launched().iter().copied().filter(touches_resident_chunks(sim)));
        }
    }
}

pub fn touches_resident_chunks(sim: &Sim) -> impl Fn(&Flight) -> bool + Copy {
    let (first, last) = sim.resident().into_inner();
    let [behind, beyond] = [first, last + 1].map(|chunk| Origin(chunk).spot(Vec3::NEG_X * CHUNK_METRES / 2.0).x);
    move |flight| flight.from.x.min(flight.to.x) < beyond && flight.from.x.max(flight.to.x) >= behind
}
