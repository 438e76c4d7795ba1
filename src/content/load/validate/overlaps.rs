//! Rejects large piles. The physics keeps a record of each two solid things whose bounding boxes touch, so a pile costs the
//! square of its size.

use crate::content::load::{ExpandedChunk, Issues};
use crate::content::*;
use crate::math::{Aabb, Solid};
use glam::Vec3;
use std::collections::BTreeMap;
use std::iter::repeat_n;

/// Among the things that are resident at once.
const MAX_PAIRS: u64 = 2_000_000;

/// Boxes this near each other count as touching, as they do for the physics.
const MARGIN_METRES: f32 = 0.1;

/// A row of resident chunks. `None` is one that is left out of the count.
type Window = [Option<ChunkId>];

/// What has been counted so far, since scenarios share chunks.
#[derive(Default)]
pub struct PairCounts {
    things: BTreeMap<ChunkId, u64>,
    solids: BTreeMap<ChunkId, Solids>,
    /// By two chunks, and how many places the second is after the first.
    between: BTreeMap<(ChunkId, ChunkId, usize), u64>,
    windows: BTreeMap<Vec<Option<ChunkId>>, bool>,
}

/// Named chunks count together. A drawn chunk counts with its own copies, in each place where it can be drawn.
pub fn scenario(catalog: &Catalog, scenario: &Scenario, counts: &mut PairCounts, issues: &mut Issues) {
    let slots = catalog[scenario.tuning].streaming.window as usize * 2 + 1;
    let row = legs_in_a_row(scenario, slots);
    let named: Vec<_> = row.iter().map(|leg| leg.map_or(Some(scenario.outskirts), |leg| leg.chunk)).collect();
    let worst = counts.fullest_over_limit(catalog, &named, slots).or_else(|| {
        scenario.chunks(catalog).into_iter().find_map(|id| {
            counts.is_over_limit(catalog, &vec![Some(id); slots]).then_some(())?;
            let copies = row.iter().map(|leg| leg.is_some_and(|leg| leg.may_hold(catalog, id)).then_some(id));
            counts.fullest_over_limit(catalog, &Vec::from_iter(copies), slots)
        })
    });
    if let Some(id) = worst.map(|id| &catalog[id].id) {
        let pairs =
            "with the chunks that are resident with it, too many pairs of solid things whose bounding boxes touch";
        let advice = "spread them out, or give them `collidable: false`";
        issues.add("", format_args!("`{id}` makes, {pairs}; the limit is {MAX_PAIRS}; {advice}"));
    }
}

/// The leg of each chunk, or `None` for the outskirts. It goes far enough to show each row of `slots` chunks.
fn legs_in_a_row<'a>(scenario: &'a Scenario, slots: usize) -> Vec<Option<&'a Leg>> {
    let spread = |legs: &'a [Leg]| legs.iter().flat_map(move |leg| repeat_n(Some(leg), slots.min(leg.count as usize)));
    let mut row = vec![None; slots / 2];
    row.extend(spread(&scenario.route).chain(spread(&scenario.beyond)));
    if scenario.has_no_end() {
        let last_leg = std::iter::repeat(scenario.route.last());
        row.extend(spread(&scenario.beyond).cycle().chain(last_leg).take(slots));
    } else {
        row.extend(repeat_n(None, slots / 2));
    }
    row
}

impl PairCounts {
    /// The chunk with the most things, in the first `slots` chunks in a row that are over the limit.
    fn fullest_over_limit(&mut self, catalog: &Catalog, row: &Window, slots: usize) -> Option<ChunkId> {
        let window = row.windows(slots).find(|window| self.is_over_limit(catalog, window))?;
        window.iter().flatten().copied().max_by_key(|id| self.things[id])
    }

    fn is_over_limit(&mut self, catalog: &Catalog, window: &Window) -> bool {
        let chunks = || window.iter().enumerate().filter_map(|(place, id)| Some((place, (*id)?)));
        let count = |id: ChunkId| catalog[id].placements().map(Placement::count).sum();
        let things: u64 = chunks().map(|(_, id)| *self.things.entry(id).or_insert_with(|| count(id))).sum();
        if things * things / 2 <= MAX_PAIRS {
            return false;
        }
        if let Some(known) = self.windows.get(window) {
            return *known;
        }
        for (_, id) in chunks() {
            self.solids.entry(id).or_insert_with(|| Solids::of(catalog, id));
        }
        let mut pairs = 0;
        let is_over = chunks().any(|(place, first)| {
            chunks().skip_while(|(later, _)| *later < place).any(|(later, second)| {
                let count = || self.solids[&first].count_pairs(&self.solids[&second], later - place);
                pairs += *self.between.entry((first, second, later - place)).or_insert_with(count);
                pairs > MAX_PAIRS
            })
        });
        self.windows.insert(window.into(), is_over);
        is_over
    }
}

/// The bounding boxes of a chunk's solid things.
struct Solids {
    boxes: Vec<Aabb>,
    tree: Option<BoxTree>,
}

impl Solids {
    fn of(catalog: &Catalog, id: ChunkId) -> Solids {
        let layout = ExpandedChunk::of(catalog, &catalog[id], 1);
        let bounds = |placed| layout.solids(placed).iter().map(Solid::bounds).reduce(|all, one| all.union(&one));
        let mut boxes: Vec<Aabb> = layout.things.iter().filter_map(bounds).collect();
        Solids { tree: BoxTree::of(&mut boxes), boxes }
    }

    /// With a chunk that is `apart` places later; at 0, that is itself. It stops counting once it is past the limit.
    fn count_pairs(&self, later: &Solids, apart: usize) -> u64 {
        let shift = Vec3::X * apart as f32 * CHUNK_METRES;
        let (few, many, shift) =
            if later.boxes.len() <= self.boxes.len() { (later, self, shift) } else { (self, later, -shift) };
        let (Some(own), Some(tree)) = (&few.tree, &many.tree) else { return 0 };
        let moved = |it: &Aabb| Aabb::around(it.centre() + shift, it.half() + MARGIN_METRES);
        if !tree.intersects(&moved(&own.bounds)) {
            return 0;
        }
        let mut twice = 0;
        for it in &few.boxes {
            let touching = tree.count_touching(&moved(it));
            // Within one chunk, a box touches itself, and each pair is met from both sides.
            twice += if apart == 0 { touching.saturating_sub(1) } else { touching * 2 };
            if twice / 2 > MAX_PAIRS {
                break;
            }
        }
        twice / 2
    }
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

    fn intersects(&self, other: &Aabb) -> bool {
        self.bounds.min.cmple(other.max).all() && self.bounds.max.cmpge(other.min).all()
    }

    fn count_touching(&self, other: &Aabb) -> u64 {
        if !self.intersects(other) {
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
        Catalog::load(&[Pack::BuiltIn, Pack::Text(pack)]).map(drop).map_err(|errors| errors.to_string())
    }

    #[test]
    fn a_great_pile_is_refused_with_the_limit_and_as_many_things_spread_out_are_not() {
        assert!(load("row: (count: 24000, step: (0, 0))", 1).unwrap_err().contains("the limit is 2000000"));
        assert_eq!(load("at: (-1800, -1800), grid: (count: (150, 160), step: (24, 24))", 1), Ok(()));
        assert_eq!(load("row: (count: 1900, step: (0, 0))", 1), Ok(()));
    }

    /// `a` and `b` each have 1200 things, which meet if `b` comes straight after `a`.
    fn fits(route: &str) -> bool {
        let pack = format!(
            r#"[Chunk(id: "a", extends: "plaza", place: [(prefab: "boulder", at: (128, 0), row: (count: 1200, step: (0, 0)))]),
            Chunk(id: "b", extends: "plaza", tags: ["b"], place: [(prefab: "boulder", at: (-128, 0), row: (count: 1200, step: (0, 0)))]),
            Tuning(id: "five", extends: "standard", streaming: (window: 2)),
            Scenario(id: "s", name: "S", tuning: "five", outskirts: "outskirts", {route})]"#
        );
        let errors = Catalog::load(&[Pack::BuiltIn, Pack::Text(pack)]).err();
        errors.inspect(|errors| assert!(errors.to_string().contains("the limit is 2000000"), "{errors}")).is_none()
    }

    #[test]
    fn only_chunks_that_can_be_resident_together_count_together() {
        assert!(fits(r#"route: [(chunk: "plaza", count: 2), (chunk: "a")]"#));
        assert!(fits(r#"route: [(chunk: "a", count: 2), (chunk: "plaza", count: 3), (chunk: "a", count: 2)]"#));
        assert!(!fits(r#"route: [(chunk: "a", count: 2), (chunk: "plaza", count: 2), (chunk: "a")]"#));
        assert!(!fits(r#"route: [(chunk: "a")], endless: 0"#));
        assert!(!fits(r#"route: [(chunk: "plaza")], beyond: [(chunk: "a"), (chunk: "plaza")]"#));
        assert!(fits(r#"route: [(chunk: "plaza", count: 2), (kind: Plaza, tags: ["b"])]"#));
        assert!(!fits(r#"route: [(kind: Plaza, tags: ["b"], count: 3)]"#));
    }

    #[test]
    fn piles_of_different_chunks_count_together_where_they_meet() {
        assert!(!fits(r#"route: [(chunk: "a"), (chunk: "b")]"#));
        assert!(fits(r#"route: [(chunk: "b"), (chunk: "a")]"#));
    }

    #[test]
    fn thin_towers_make_a_pile_as_thick_ones_do() {
        let pack = r#"[Prefab(id: "t", stack: [(cube: "cube.homes", size: (90, 0.2, 90))]),
            Chunk(id: "c", extends: "plaza", place: [(prefab: "t", row: (count: 20, step: (4, 0)))])]"#;
        let errors = Catalog::load(&[Pack::BuiltIn, Pack::Text(pack.into())]).err().unwrap().to_string();
        assert!(errors.contains("may overlap at most 12 things"), "{errors}");
    }

    #[test]
    fn piles_that_meet_from_neighbouring_chunks_count_together() {
        let piles = |step| format!("row: (count: 600, step: (0, 0)), grid: (count: (3, 1), step: ({step}, 0))");
        assert_eq!(load(&piles(80), 3), Ok(()));
        assert!(load(&piles(256), 3).is_err());
    }
}
