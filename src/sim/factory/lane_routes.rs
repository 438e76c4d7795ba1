//! Joins masts into lanes, and finds the sources that a lane brings within reach of a port.

use super::data::*;
use super::launch::{cruise_ticks, flight_ticks, tiles_between};
use crate::content::{Building, CHUNK_TILES, LogisticsTuning};
use crate::sim::Tile;

/// One search follows lanes back through this many masts at most, and keeps this many routes.
const MAX_MASTS_SEARCHED: usize = 512;
const MAX_LANE_ROUTES: usize = 256;
/// Time on a lane counts for one part in this many when routes are ranked, since it ties up no launcher.
const LANE_DISCOUNT: u32 = 8;
/// No link crosses more spans than this.
const MAX_SPANS: usize = 8;

/// Why a mast passes nothing on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkFault {
    /// It is the end of its lane.
    Unlinked,
    NoMast,
    TooLong,
    UnlitSpan,
}

/// Whether a link of so many tiles at most can join two tiles. Lit spans are left out of its length.
pub fn check_link(network: &Network, [from, to]: [Tile; 2], link_tiles: u32) -> Result<(), LinkFault> {
    let spans = network.hoops.range(from.min(to).chunk()..from.max(to).chunk()).take(MAX_SPANS).count() as u32;
    let along = from.x.abs_diff(to.x).saturating_sub(spans * CHUNK_TILES as u32);
    let [along, across, most] = [along, from.z.abs_diff(to.z), link_tiles].map(|tiles| u128::from(tiles).pow(2));
    match network.linked(from).contains(&to.x) {
        false => Err(LinkFault::UnlitSpan),
        true if along + across > most => Err(LinkFault::TooLong),
        true => Ok(()),
    }
}

pub fn link_of(network: &Network, tuning: &LogisticsTuning, mast: MastRow) -> Result<Link, LinkFault> {
    let (lanes, spec) = (&network.lanes, &network.lanes.spec[mast]);
    let (from, target) = (spec.top.tile(), spec.target.ok_or(LinkFault::Unlinked)?);
    let to = *lanes.by_tile.get(&target).filter(|to| **to != mast).ok_or(LinkFault::NoMast)?;
    check_link(network, [from, target], spec.link_tiles)?;
    let obstacle = network.heights.obstacle(tuning, [spec.top, lanes.spec[to].top]);
    let (tiles, detour) = (tiles_between(from, target), obstacle.map_or(1.0, |_| tuning.detour.max(1.0)));
    Ok(Link {
        to,
        ticks: cruise_ticks(tiles * detour, spec.speed).clamp(1, HORIZON) as u16,
        obstacle,
        capacity: (spec.carries as f32 / detour).ceil() as u32,
        fuel: tiles * spec.fuel_share,
    })
}

/// Works out every link again. Returns the ranges of x in which routes may have changed.
pub fn link_masts(network: &mut Network, tuning: &LogisticsTuning) -> Vec<(i32, i32)> {
    let masts = Vec::from_iter(network.lanes.by_tile.values().copied());
    let mut changed = std::mem::take(&mut network.lanes.changed);
    for &mast in &masts {
        let link = link_of(network, tuning, mast).ok();
        changed.extend((std::mem::replace(&mut network.lanes.link[mast], link) != link).then_some(mast));
    }
    if changed.is_empty() {
        return Vec::new();
    }
    changed.sort_unstable();
    changed.dedup();
    let lanes = &mut network.lanes;
    let before = Vec::from_iter(masts.iter().map(|mast| (lanes.layout[*mast].end, lanes.layout[*mast].extent)));
    let mut ranges = Vec::from_iter(changed.iter().map(|mast| lanes.layout[*mast].extent));
    masts.iter().for_each(|mast| lanes.layout[*mast] = layout_of(lanes, *mast));
    for (&mast, (end, extent)) in masts.iter().zip(before) {
        lanes.link[mast].into_iter().for_each(|link| lanes.layout[link.to].feeders.push(mast));
        // Routes are told apart by where their lane ends.
        ranges.extend((lanes.layout[mast].end != end).then_some(extent));
    }
    for mast in changed {
        if lanes.by_tile.get(&lanes.spec[mast].top.tile()) == Some(&mast) {
            ranges.push(lanes.layout[mast].extent);
        } else {
            lanes.link[mast] = None;
            lanes.free.push(mast);
        }
    }
    lanes.version = lanes.version.wrapping_add(1);
    ranges
}

/// Without its feeders.
fn layout_of(lanes: &Lanes, first: MastRow) -> LaneLayout {
    let tiles = || [first].into_iter().chain(lanes.links_from(first).map(|(_, link)| link.to));
    let tiles = || tiles().map(|mast| lanes.spec[mast].top.tile());
    let (low, high) = tiles().fold((i32::MAX, i32::MIN), |(low, high), tile| (low.min(tile.x), high.max(tile.x)));
    let is_endless = lanes.links_from(first).count() == usize::from(MAX_LINKS);
    let in_loop = tiles().skip(usize::from(MAX_LINKS / 2)).min().filter(|_| is_endless);
    let (end, serves) = (in_loop.or_else(|| tiles().last()), Building::MAX_SERVES as i32);
    LaneLayout { feeders: Vec::new(), end, extent: (low - serves, high + serves) }
}

/// The time of a dot between a building and a mast that serves it.
pub fn hop_ticks(tuning: &LogisticsTuning, from: Tile, to: Tile) -> u32 {
    flight_ticks(tuning, tiles_between(from, to), Way::Direct).into()
}

/// Each source's best route by each lane, with its rank. `sources_near` visits those that a mast serves.
pub fn lane_routes(
    network: &Network,
    tuning: &LogisticsTuning,
    (port, tile): (PortRow, Tile),
    sources_near: impl Fn(Tile, u32, &mut dyn FnMut(Tile, PortRow)),
) -> Vec<(u32, Tile, Route)> {
    let (lanes, resource) = (&network.lanes, network.ports.spec[port].resource);
    let near = lanes.by_tile.range(tile.band(Building::MAX_SERVES));
    let exits = near.filter(|(at, mast)| at.is_within(lanes.spec[**mast].serves_tiles, tile));
    let (mut found, mut open) = (Vec::new(), Vec::new());
    for (&exit_tile, &exit) in exits {
        let last_hop = hop_ticks(tuning, exit_tile, tile);
        open.clear();
        open.push((exit, 0, 0));
        for nth in 0..MAX_MASTS_SEARCHED {
            let Some(&(mast, links, ticks)) = open.get(nth) else { break };
            let feeders = lanes.layout[mast].feeders.iter().filter(|_| links < MAX_LINKS);
            for &entry in feeders.filter(|it| **it != exit && lanes.spec[**it].passes(resource)) {
                let (entry_tile, links) = (lanes.spec[entry].top.tile(), links + 1);
                let ticks = ticks + lanes.link[entry].map_or(0, |link| u32::from(link.ticks));
                open.push((entry, links, ticks));
                sources_near(entry_tile, lanes.spec[entry].serves_tiles, &mut |at, source| {
                    let hops = hop_ticks(tuning, at, entry_tile) + last_hop;
                    let way = Way::Lane(MastOffset::new(at, entry_tile), MastOffset::new(tile, exit_tile));
                    let route =
                        Route { source, ticks: (hops + ticks).min(HORIZON) as u16, way, entry: Some(entry), links };
                    found.push((at, lanes.layout[exit].end, hops + ticks / LANE_DISCOUNT, route));
                });
            }
        }
    }
    // The sorts are stable, and the search's order follows from tiles alone.
    found.sort_by_key(|(at, end, rank, _)| (*at, *end, *rank));
    found.dedup_by_key(|(at, end, ..)| (*at, *end));
    found.sort_by_key(|(_, _, rank, _)| *rank);
    found.into_iter().take(MAX_LANE_ROUTES).map(|(at, _, rank, route)| (rank, at, route)).collect()
}
