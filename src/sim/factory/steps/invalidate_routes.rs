use crate::sim::Tile;
use crate::sim::factory::data::*;

/// Marks as stale the routes of every port that an added or removed source reaches. Each building is visited once,
/// however many sources changed.
pub fn invalidate_routes(Factory { buildings, index, network, .. }: &mut Factory) {
    if network.changed_sources.is_empty() {
        return;
    }
    let by_resource = merge_ranges(std::mem::take(&mut network.changed_sources));
    for ((), first, last) in merge_ranges(by_resource.iter().map(|(_, first, last)| ((), *first, *last)).collect()) {
        for (tile, row) in index.by_tile.range(Tile { x: first, z: i32::MIN }..=Tile { x: last, z: i32::MAX }) {
            for port in buildings.ports(*row) {
                let key = (network.ports.spec[port].resource, tile.x);
                let next = by_resource.get(by_resource.partition_point(|(of, _, last)| (*of, *last) < key));
                network.ports.stock[port].stale |= next.is_some_and(|(of, first, _)| (*of, *first) <= key);
            }
        }
    }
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
