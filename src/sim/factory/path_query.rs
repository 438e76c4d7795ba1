//! What the view needs, beyond a flight's legs, to draw dots and cables.

use super::data::*;
use crate::math::Ticks;
use crate::sim::{Spot, Tile};

impl Factory {
    /// The hoops that a path between two points goes through, in the order that it meets them.
    pub fn hoops_between(&self, [from, to]: [Spot; 2]) -> impl Iterator<Item = Spot> {
        let (low, high) = (from.min(to), from.max(to));
        let hoops = self.network.hoops.range(low.tile().chunk()..high.tile().chunk()).map(|(_, hoop)| *hoop);
        let mut hoops = hoops.filter(move |hoop| low.x < hoop.x && hoop.x < high.x);
        std::iter::from_fn(move || if to.x > from.x { hoops.next() } else { hoops.next_back() })
    }

    /// A first and a last x, in tiles, that a flight stays within. It is far quicker than following its legs.
    pub fn flight_extent(&self, flight: &Flight) -> [i32; 2] {
        let (lanes, from, to) = (&self.network.lanes, flight.from.tile(), flight.to.tile());
        let entry = if let Way::Lane(on, _) = flight.way { lanes.by_tile.get(&on.from(from)) } else { None };
        let (first, last) = entry.map_or((from.x, from.x), |mast| lanes.layout[*mast].extent);
        [first.min(from.x).min(to.x), last.max(from.x).max(to.x)]
    }

    /// How long a dot takes from the mast on a tile to the end of its lane.
    pub fn ticks_to_lane_end(&self, mast: Tile) -> Ticks {
        let lanes = &self.network.lanes;
        let links = lanes.by_tile.get(&mast).into_iter().flat_map(|mast| lanes.links_from(*mast));
        links.map(|(_, link)| Ticks::from(link.ticks)).sum()
    }

    /// The tile that a mast is set to link to, whether or not the link works.
    pub fn link_target(&self, mast: Tile) -> Option<Tile> {
        self.network.lanes.spec[*self.network.lanes.by_tile.get(&mast)?].target
    }
}
