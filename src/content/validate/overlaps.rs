//! Refuses piles. The physics keeps a record of each two solid things whose bounding boxes touch, so a pile costs the
//! square of its size.

use crate::content::findings::Findings;
use crate::content::layout::Layout;
use crate::content::*;
use crate::math::{Aabb, Solid};
use glam::Vec3;
use std::collections::BTreeMap;

/// Among the things that are resident at once.
const MAX_PAIRS: u64 = 2_000_000;

/// Boxes this near each other count as touching, as they do for the physics.
const MARGIN_METRES: f32 = 0.1;

/// The pairs that a chunk adds when so many copies of it are resident. Scenarios share chunks, so it is counted once.
#[derive(Default)]
pub struct PairCounts(BTreeMap<(ChunkId, u32), u64>);

pub fn scenario(catalog: &Catalog, scenario: &Scenario, counts: &mut PairCounts, found: &mut Findings) {
    let slots = catalog[scenario.tuning].streaming.window * 2 + 1;
    let on_route = if scenario.has_no_end() { slots } else { slots.min(scenario.length()) };
    let chunks = scenario.chunks(catalog).into_iter().map(|chunk| (chunk, on_route));
    for (id, copies) in chunks.chain([(scenario.outskirts, slots - 1)]) {
        let chunk = &catalog[id];
        let things = chunk.placements().map(Placement::count).sum::<u64>() * u64::from(copies);
        if things * things / 2 <= MAX_PAIRS {
            continue;
        }
        if *counts.0.entry((id, copies)).or_insert_with(|| count_pairs(catalog, chunk, copies)) > MAX_PAIRS {
            let pairs = "pairs of solid things whose bounding boxes touch";
            let advice = "spread them out, or give them `collidable: false`";
            let id = &chunk.id;
            return found.add("", format_args!("`{id}` makes too many {pairs}; the limit is {MAX_PAIRS}; {advice}"));
        }
    }
}

/// In a row of `copies` of the chunk. It stops counting once it is past the limit.
fn count_pairs(catalog: &Catalog, chunk: &Chunk, copies: u32) -> u64 {
    let layout = Layout::of(catalog, chunk, 1);
    let bounds = |placed| layout.solids(placed).iter().map(Solid::bounds).reduce(|all, one| all.union(&one));
    let mut boxes: Vec<Aabb> = layout.things.iter().filter_map(bounds).collect();
    let Some(tree) = BoxTree::of(&mut boxes) else { return 0 };
    let mut twice = 0;
    for apart in 0..copies {
        for it in &boxes {
            let centre = it.centre() + Vec3::X * apart as f32 * CHUNK_METRES;
            let touching = tree.count_touching(&Aabb::around(centre, it.half() + MARGIN_METRES));
            // Within one copy, a box touches itself, and each pair is met from both sides.
            twice += u64::from(copies - apart) * if apart == 0 { touching.saturating_sub(1) } else { touching * 2 };
            if twice / 2 > MAX_PAIRS {
                return twice / 2;
            }
        }
    }
    twice / 2
}

/// A bounding volume hierarchy, with one box in each leaf.
struct BoxTree {
    bounds: Aabb,
    halves: Option<Box<[BoxTree; 2]>>,
}

impl BoxTree {
    fn of(boxes: &mut [Aabb]) -> Option<BoxTree> {
        if boxes.len() < 2 {
            return Some(BoxTree { bounds: *boxes.first()?, halves: None });
        }
        let centres = boxes.iter().fold(Aabb::default(), |all, it| all.union(&Aabb::around(it.centre(), Vec3::ZERO)));
        let (axis, middle) = (centres.half().max_position(), boxes.len() / 2);
        boxes.select_nth_unstable_by(middle, |a, b| a.centre()[axis].total_cmp(&b.centre()[axis]));
        let (low, high) = boxes.split_at_mut(middle);
        let (low, high) = (BoxTree::of(low)?, BoxTree::of(high)?);
        Some(BoxTree { bounds: low.bounds.union(&high.bounds), halves: Some(Box::new([low, high])) })
    }

    fn count_touching(&self, other: &Aabb) -> u64 {
        if self.bounds.min.cmpgt(other.max).any() || self.bounds.max.cmplt(other.min).any() {
            return 0;
        }
        self.halves.as_ref().map_or(1, |halves| halves.iter().map(|half| half.count_touching(other)).sum())
    }
}

#[cfg(test)]
mod tests {
    use crate::content::{Catalog, Pack};

    fn load(place: &str, chunks: u32) -> Result<(), String> {
        let pack = format!(
            r#"[Chunk(id: "c", extends: "plaza", place: [(prefab: "boulder", {place})]),
            Scenario(id: "s", name: "S", tuning: "standard", outskirts: "outskirts", route: [(chunk: "c", count: {chunks})])]"#
        );
        Catalog::load(&[Pack::BuiltIn, Pack::Text(pack)]).map(drop).map_err(|faults| faults.to_string())
    }

    #[test]
    fn a_great_pile_is_refused_with_the_limit_and_as_many_things_spread_out_are_not() {
        assert!(load("row: (count: 24000, step: (0, 0))", 1).unwrap_err().contains("the limit is 2000000"));
        assert_eq!(load("at: (-1800, -1800), grid: (count: (150, 160), step: (24, 24))", 1), Ok(()));
        assert_eq!(load("row: (count: 1900, step: (0, 0))", 1), Ok(()));
    }

    #[test]
    fn thin_towers_make_a_pile_as_thick_ones_do() {
        let pack = r#"[Prefab(id: "t", stack: [(cube: "cube.homes", size: (90, 0.2, 90))]),
            Chunk(id: "c", extends: "plaza", place: [(prefab: "t", row: (count: 20, step: (4, 0)))])]"#;
        let faults = Catalog::load(&[Pack::BuiltIn, Pack::Text(pack.into())]).err().unwrap().to_string();
        assert!(faults.contains("may overlap at most 12 things"), "{faults}");
    }

    #[test]
    fn piles_that_meet_from_neighbouring_chunks_count_together() {
        let piles = |step| format!("row: (count: 600, step: (0, 0)), grid: (count: (3, 1), step: ({step}, 0))");
        assert_eq!(load(&piles(80), 3), Ok(()));
        assert!(load(&piles(256), 3).is_err());
    }
}
