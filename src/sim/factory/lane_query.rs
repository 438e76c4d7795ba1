//! What the view and the interface may ask about masts, and about the path of a flight.

use super::data::*;
use super::lane_routes::{LinkFault, check_link, hop_ticks, link_of};
use crate::content::LogisticsTuning;
use crate::math::Ticks;
use crate::sim::{Spot, Tile};

/// A mast that stands.
pub struct MastView {
    pub tile: Tile,
    pub top: Spot,
    pub serves_tiles: u32,
    pub link: Result<LinkView, LinkFault>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LinkView {
    /// The top of the next mast.
    pub to: Spot,
    /// The height of what blocks it, in metres.
    pub obstacle: Option<u8>,
    /// Goods a second: what it has carried lately, and the most that it can.
    pub load: f32,
    pub capacity: f32,
}

impl LinkView {
    /// A link counts as full from this share of its capacity.
    pub const FULL_SHARE: f32 = 0.95;

    pub fn is_full(&self) -> bool {
        self.load >= self.capacity * LinkView::FULL_SHARE
    }
}

/// One straight or arched part of a flight.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FlightLeg {
    pub from: Spot,
    pub to: Spot,
    /// Ticks after the launch.
    pub starts: Ticks,
    pub ends: Ticks,
    /// It is a link between two masts.
    pub on_lane: bool,
    /// The height of what it arcs over, in metres.
    pub obstacle: Option<u8>,
}

impl Factory {
    /// Those whose x is within `tiles` of `centre`.
    pub fn masts_near<'a>(
        &'a self,
        tuning: &'a LogisticsTuning,
        centre: Tile,
        tiles: u32,
    ) -> impl Iterator<Item = MastView> {
        self.network.lanes.by_tile.range(centre.band(tiles)).map(|(_, mast)| self.mast_view(tuning, *mast))
    }

    pub fn mast_on(&self, tuning: &LogisticsTuning, tile: Tile) -> Option<MastView> {
        Some(self.mast_view(tuning, *self.network.lanes.by_tile.get(&self.building_on(tile)?.tile)?))
    }

    fn mast_view(&self, tuning: &LogisticsTuning, mast: MastRow) -> MastView {
        let (lanes, spec) = (&self.network.lanes, &self.network.lanes.spec[mast]);
        let link = lanes.link[mast].map_or_else(|| link_of(&self.network, tuning, mast), Ok).map(|link| LinkView {
            to: lanes.spec[link.to].top,
            obstacle: link.obstacle,
            load: lanes.traffic[mast].load as f32 / Traffic::LOAD_SCALE as f32,
            capacity: link.capacity as f32,
        });
        MastView { tile: spec.top.tile(), top: spec.top, serves_tiles: spec.serves_tiles, link }
    }

    /// Whether a mast whose links reach so many tiles could link these two.
    pub fn can_link(&self, tiles: [Tile; 2], link_tiles: u32) -> Result<(), LinkFault> {
        check_link(&self.network, tiles, link_tiles)
    }

    /// The height of what would block a flight or a link between two points, in metres.
    pub fn obstacle_between(&self, tuning: &LogisticsTuning, ends: [Spot; 2]) -> Option<u8> {
        self.network.heights.obstacle(tuning, ends)
    }

    /// Changes whenever a link does, and with it the legs of the flights that are on lanes.
    pub fn lanes_version(&self) -> u32 {
        self.network.lanes.version
    }

    /// All the goods that have ever joined a lane.
    pub fn carried(&self) -> u64 {
        self.network.lanes.carried
    }

    /// The path of a flight, in order. One whose lane has been broken since its launch goes straight.
    pub fn for_each_leg(&self, tuning: &LogisticsTuning, flight: &Flight, mut visit: impl FnMut(FlightLeg)) {
        let (Flight { from, to, way, .. }, lanes, ticks) = (*flight, &self.network.lanes, Ticks::from(flight.ticks));
        let Some((entry, links)) = self.lane_of(flight) else {
            let obstacle = if let Way::Over(metres) = way { Some(metres) } else { None };
            return visit(FlightLeg { from, to, starts: 0, ends: ticks, on_lane: false, obstacle });
        };
        let on_lane = || lanes.links_from(entry).take(links).map(|(_, link)| link);
        let exit = on_lane().last().map_or(entry, |link| link.to);
        let hop = |mast, end: Spot| hop_ticks(tuning, lanes.spec[mast].top.tile(), end.tile());
        let stops = || {
            let masts = on_lane().map(|link| (lanes.spec[link.to].top, link.ticks.into(), Some(link.obstacle)));
            [(lanes.spec[entry].top, hop(entry, from), None)].into_iter().chain(masts).chain([(
                to,
                hop(exit, to),
                None,
            )])
        };
        // The two differ only if the lane has changed, or is so long that its dots must hurry.
        let planned: Ticks = stops().map(|(_, ticks, _)| ticks).sum();
        let (mut from, mut flown) = (from, 0);
        for (to, more, link) in stops() {
            let [starts, ends] = [flown, flown + more].map(|at| at * ticks / planned);
            visit(FlightLeg { from, to, starts, ends, on_lane: link.is_some(), obstacle: link.flatten() });
            (from, flown) = (to, flown + more);
        }
    }

    /// The mast where a flight joins its lane, and how many links it follows.
    fn lane_of(&self, flight: &Flight) -> Option<(MastRow, usize)> {
        let (Way::Lane(on, off), lanes) = (flight.way, &self.network.lanes) else { return None };
        let (entry, exit) = (*lanes.by_tile.get(&on.from(flight.from.tile()))?, off.from(flight.to.tile()));
        Some((entry, 1 + lanes.links_from(entry).position(|(_, link)| lanes.spec[link.to].top.tile() == exit)?))
    }
}
