use crate::content::Building;
use crate::sim::factory::data::*;
use crate::sim::factory::lane_routes::link_masts;
use crate::sim::{Rules, Tile};

/// Marks as stale the routes of every port that a changed source, lane or obstacle may reach. Each building is
/// visited once, however much has changed.
pub fn invalidate_routes(rules: Rules, Factory { buildings, index, network, .. }: &mut Factory) {
    let is_layout_changed = !network.lanes.changed.is_empty() || !network.heights.changed.is_empty();
    if network.changed_sources.is_empty() && !is_layout_changed {
        return;
    }
    let mut for_all = if is_layout_changed { link_masts(network, &rules.tuning.logistics) } else { Vec::new() };
    let reach = LONGEST_BLOCKED_TILES as i32;
    for_all.extend(network.heights.changed.drain(..).map(|x| (x - reach, x + reach)));
    let for_all = merge_ranges(for_all.into_iter().map(|(first, last)| ((), first, last)).collect());

    let mut by_resource = merge_ranges(std::mem::take(&mut network.changed_sources));
    let (lanes, serves) = (&network.lanes, Building::MAX_SERVES as i32);
    let down_lanes = Vec::from_iter(by_resource.iter().flat_map(|&(resource, first, last)| {
        let masts = lanes.by_tile.range(between(first - serves, last + serves)).map(|(_, mast)| *mast);
        let extents =
            masts.filter(move |mast| lanes.spec[*mast].passes(resource)).map(|mast| lanes.layout[mast].extent);
        extents.map(move |(first, last)| (resource, first, last))
    }));
    by_resource.extend(down_lanes);
    let by_resource = merge_ranges(by_resource);

    let all = by_resource.iter().map(|(_, first, last)| ((), *first, *last)).chain(for_all.iter().copied());
    for ((), first, last) in merge_ranges(all.collect()) {
        for (tile, row) in index.by_tile.range(between(first, last)) {
            let is_for_all = covers(&for_all, (), tile.x);
            for port in buildings.ports(*row) {
                let is_stale = is_for_all || covers(&by_resource, network.ports.spec[port].resource, tile.x);
                network.ports.stock[port].stale |= is_stale;
            }
        }
    }
}

fn between(first: i32, last: i32) -> std::ops::RangeInclusive<Tile> {
    Tile { x: first, z: i32::MIN }..=Tile { x: last, z: i32::MAX }
}

/// Whether one of some merged ranges has this key, and includes `x`.
fn covers<Key: Ord + Copy>(ranges: &[(Key, i32, i32)], key: Key, x: i32) -> bool {
    let next = ranges.get(ranges.partition_point(|(of, _, last)| (*of, *last) < (key, x)));
    next.is_some_and(|(of, first, _)| (*of, *first) <= (key, x))
}

/// Sorts inclusive ranges, and joins those that have the same key and overlap.
fn merge_ranges<Key: Ord>(mut ranges: Vec<(Key, i32, i32)>) -> Vec<(Key, i32, i32)> {
    ranges.sort_unstable();
    ranges.dedup_by(|next, kept| {
        let overlaps = next.0 == kept.0 && next.1 <= kept.2;
        kept.2 = if overlaps { kept.2.max(next.2) } else { kept.2 };
        overlaps
    });
    ranges
}
