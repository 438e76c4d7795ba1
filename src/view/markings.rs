//! The cables of lanes, the signs on masts, and stains and an overlay's tints on the floor. They change seldom, so
//! they are kept from frame to frame.

use super::{Palette, Signal};
use crate::build_tools::Overlay;
use crate::draw::Marking;
use crate::math::Tick;
use crate::sim::{LinkView, Spot, Tile};
use glam::Vec3;

/// The shares of its capacity from which a link counts as nearly full, and below which it is idle.
const NEARLY_FULL: f32 = 0.75;
const IDLE: f32 = 0.001;

#[derive(Default)]
pub struct Markings {
    /// The overlay, the palette and the version of the lanes that they were found for.
    pub found_for: Option<(Overlay, Palette, u32)>,
    pub cables: Vec<Marking>,
    /// `None` if they must be found again.
    pub cables_found: Option<Tick>,
    /// Of the links that have cables, by tile: as they are now, and as they were before.
    pub loads: Vec<LinkLoad>,
    pub last_loads: Vec<LinkLoad>,
    /// The tops of the masts that a link leads to; sorted.
    pub linked_to: Vec<Spot>,
    pub stains: Vec<Marking>,
    /// Something has changed since they were found.
    pub has_stale_stains: bool,
    pub tints: Vec<Marking>,
    pub heat: HeatSurvey,
    /// `cables`, `stains` or `tints` differ from the draw list.
    pub is_changed: bool,
}

/// Heat is slow to read for every tile, so a new set of tints is gathered over several frames.
#[derive(Default)]
pub struct HeatSurvey {
    /// When the last one began. `None` before the first.
    pub began: Option<Tick>,
    /// Something has been built or lost since then.
    pub is_stale: bool,
    /// The x of the tiles that it has yet to read.
    pub left: std::ops::Range<i32>,
    pub tints: Vec<Marking>,
}

#[derive(Clone, Copy)]
pub struct LinkLoad {
    pub mast: Tile,
    /// On its cable and near its mast, since the middle of a long link may be out of sight.
    pub label_at: Vec3,
    /// Of its capacity, from 0 to 1. It is smoothed, so that a cable near a threshold does not flicker.
    pub share: f32,
}

impl LinkLoad {
    pub fn signal(&self) -> Signal {
        match self.share {
            LinkView::FULL_SHARE.. => Signal::Bad,
            NEARLY_FULL.. => Signal::Fair,
            IDLE.. => Signal::Good,
            _ => Signal::Resting,
        }
    }
}
