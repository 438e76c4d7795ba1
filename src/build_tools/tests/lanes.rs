//! Laying lanes, and editing them.

use super::*;
use crate::sim::{Command, Controls, LinkFault};

const POLE: &str = r#"Prefab(id: "pole", extends: "building", building: (
    palette: 912, cost: {"scrap": 10}, relay: (link: 6, serves: 2, carries: 30, speed: 14),
)),"#;

fn with_a_pole_in_hand(place: &[String]) -> Fixture {
    let mut fixture = Fixture::new(stocked(place, r#"{"scrap": 900}"#, POLE));
    fixture.hold("pole");
    fixture
}

impl Fixture {
    /// The tiles from a mast onwards, counted as `tile` counts them.
    fn lane_from(&self, x: i32, z: i32) -> Vec<(i32, i32)> {
        let masts = std::iter::successors(Mast::on(&self.sim, tile(x, z)), |mast| mast.next(&self.sim));
        masts.take(9).map(|mast| (mast.tile.x - tile(0, 0).x, mast.tile.z - tile(0, 0).z)).collect()
    }

    fn settings(&self, x: i32, z: i32) -> BuildingSettings {
        self.sim.factory().plan_on(tile(x, z)).unwrap().settings
    }
}

#[test]
fn each_click_links_from_the_last_and_after_an_undo_from_the_one_before() {
    let mut fixture = with_a_pole_in_hand(&[]);
    // Two of these come before any step.
    for x in [0, 4] {
        fixture.tools.point(Some(tile(x, 0)));
        fixture.tools.press();
        fixture.tools.release(&fixture.sim, false);
    }
    fixture.step();
    fixture.step();
    fixture.click(tile(8, 0));
    assert_eq!(fixture.lane_from(0, 0), [(0, 0), (4, 0), (8, 0)]);
    fixture.act(Action::Undo);
    assert_eq!((fixture.sim.count("pole"), fixture.settings(4, 0).link), (2, None));
    fixture.click(tile(4, 4));
    assert_eq!(fixture.lane_from(0, 0), [(0, 0), (4, 0), (4, 4)]);

    fixture.act(Action::Cancel);
    fixture.hold("pole");
    fixture.click(tile(4, 8));
    assert_eq!(fixture.settings(4, 4).link, None, "putting the tool down ends the lane");
}

#[test]
fn a_click_too_far_away_says_so_first_and_then_starts_a_new_lane() {
    let mut fixture = with_a_pole_in_hand(&[]);
    fixture.click(tile(0, 0));
    assert_eq!([6, 7].map(|x| fixture.hover(tile(x, 0)).links[0].fault), [None, Some(LinkFault::TooLong)]);
    [7, 9].into_iter().for_each(|x| fixture.click(tile(x, 0)));
    assert_eq!([fixture.lane_from(0, 0), fixture.lane_from(7, 0)], [vec![(0, 0)], vec![(7, 0), (9, 0)]]);
}

#[test]
fn a_drag_lays_masts_as_far_apart_as_they_link_round_what_is_in_the_way_at_the_price_shown() {
    let mut fixture = with_a_pole_in_hand(&[on("pit", 0, 3, "")]);
    fixture.tools.point(Some(tile(12, 3)));
    fixture.tools.press();
    let cursor = fixture.hover(tile(-8, 3));
    assert_eq!((&cursor.cost[..], cursor.links.len()), (&[(fixture.sim.resource("scrap"), 50)][..], 4));
    fixture.tools.release(&fixture.sim, false);
    fixture.step();
    assert_eq!(fixture.lane_from(12, 3), [(12, 3), (6, 3), (1, 3), (-5, 3), (-8, 3)]);
    fixture.act(Action::Undo);
    assert_eq!(fixture.sim.count("pole"), 0);
}

#[test]
fn joining_a_lane_ends_the_new_one_and_leaves_the_old_whole() {
    let mut fixture = with_a_pole_in_hand(&[]);
    fixture.drag(tile(0, 0), tile(12, 0));
    fixture.click(tile(12, 0));
    [(6, 5), (6, 0), (6, -5)].into_iter().for_each(|(x, z)| fixture.click(tile(x, z)));
    assert_eq!([fixture.lane_from(6, 5), fixture.lane_from(6, -5)], [vec![(6, 5), (6, 0), (12, 0)], vec![(6, -5)]]);
}

#[test]
fn a_drag_stops_at_an_unlit_span_and_says_why_and_crosses_it_once_it_is_lit() {
    let route = r#"free_building: true, start: (120, 0), route: [(chunk: "test"), (chunk: "gap"), (chunk: "plaza")]"#;
    let gap = r#"Chunk(id: "gap", extends: "span", place: [(prefab: "hoop", at: (-100, 0))]),"#;
    let mut fixture = Fixture::new(yard(&[], route, &[POLE, gap].concat()));
    fixture.hold("pole");
    fixture.click(tile(14, 0));
    fixture.tools.point(Some(tile(14, 0)));
    fixture.tools.press();
    let faults = Vec::from_iter(fixture.hover(tile(50, 0)).links.iter().filter_map(|link| link.fault));
    assert_eq!(faults, [LinkFault::UnlitSpan]);

    fixture.sim.step(&[Command::BuildView(false)]);
    let ahead = Controls { thrust: glam::Vec2::X, ..Controls::default() };
    fixture.sim.until(ahead, 600, |sim| !sim.factory().has_gaps() && sim.origin().0 == 1);
    fixture.sim.step(&[Command::BuildView(true)]);
    fixture.drag(tile(14, 0), tile(56, 0));
    assert_eq!(fixture.lane_from(14, 0), [(14, 0), (52, 0), (56, 0)]);
    fixture.step();
    assert!(fixture.sim.factory().mast_on(&fixture.sim.tuning().logistics, tile(14, 0)).unwrap().link.is_ok());
}

#[test]
fn a_link_is_marked_where_a_tower_blocks_it() {
    let mut fixture = with_a_pole_in_hand(&[on("tower.flats", 3, 0, "")]);
    fixture.click(tile(0, 0));
    fixture.sim.wait(120);
    assert_eq!([tile(6, 0), tile(0, 6)].map(|at| fixture.hover(at).links[0].obstacle.is_some()), [true, false]);
}

#[test]
fn edits_to_a_whole_lane_each_undo_in_one_step() {
    let mut fixture = with_a_pole_in_hand(&[]);
    fixture.drag(tile(-6, 0), tile(12, 0));
    fixture.select(Tool::Select);
    fixture.click(tile(0, 0));
    let (laid, ore) = (fixture.plans(), fixture.sim.resource("ore"));
    let filtered = |fixture: &Fixture| [-6, 0, 6, 12].map(|x| fixture.settings(x, 0).filter == [ore]);

    fixture.act(Action::Set(Setting::Filter(vec![ore])));
    fixture.act(Action::Lane(LaneEdit::Reverse));
    assert_eq!(fixture.lane_from(12, 0), [(12, 0), (6, 0), (0, 0), (-6, 0)]);
    assert_eq!(filtered(&fixture), [false, false, true, false], "the filter stays on its link");
    fixture.act(Action::Undo);
    fixture.act(Action::Lane(LaneEdit::SpreadFilter));
    assert_eq!(filtered(&fixture), [false, true, true, true]);
    assert_eq!(fixture.tools.preview(&fixture.sim, &Action::Lane(LaneEdit::AddFloor)).cost[0].1, 45);
    fixture.act(Action::Lane(LaneEdit::AddFloor));
    assert_eq!(Vec::from_iter(fixture.plans().iter().map(|(_, plan)| plan.level)), [1, 2, 2, 2]);

    fixture.select(Tool::Link);
    [12, -6].into_iter().for_each(|x| fixture.click(tile(x, 0)));
    assert_eq!((fixture.settings(0, 0).link, &fixture.tools.tool), (Some(tile(-6, 0)), &Tool::Select));
    (0..4).for_each(|_| fixture.act(Action::Undo));
    assert_eq!(fixture.plans(), laid);
}

#[test]
fn a_copy_leaves_out_links_to_masts_outside_it() {
    let mut fixture = with_a_pole_in_hand(&[]);
    fixture.drag(tile(0, 0), tile(12, 0));
    fixture.select(Tool::Select);
    fixture.drag(tile(0, 0), tile(6, 0));
    fixture.act(Action::Copy);
    fixture.click(tile(9, 2));
    assert_eq!((fixture.lane_from(6, 2), fixture.settings(12, 2).link), (vec![(6, 2), (12, 2)], None));
    fixture.hover(tile(0, 0));
    fixture.act(Action::Pipette);
    fixture.click(tile(2, 2));
    assert_eq!(fixture.settings(2, 2).link, None);
}

#[test]
fn a_click_on_a_trunk_that_is_out_of_reach_leaves_it_whole_and_the_new_lane_open() {
    let mut fixture = with_a_pole_in_hand(&[]);
    fixture.drag(tile(0, 0), tile(12, 0));
    [(12, 0), (6, 9), (6, 0), (6, 4)].into_iter().for_each(|(x, z)| fixture.click(tile(x, z)));
    assert_eq!(fixture.lane_from(0, 0), [(0, 0), (6, 0), (12, 0)]);
    assert_eq!(fixture.lane_from(6, 9), [(6, 9), (6, 4)]);
}

#[test]
fn reversing_a_spur_leaves_the_trunk_alone() {
    let mut fixture = with_a_pole_in_hand(&[]);
    fixture.drag(tile(0, 0), tile(12, 0));
    [(12, 0), (6, 9), (6, 4), (6, 0)].into_iter().for_each(|(x, z)| fixture.click(tile(x, z)));
    fixture.tools.select(&fixture.sim, [tile(6, 4)]);
    fixture.act(Action::Lane(LaneEdit::Reverse));
    assert_eq!(fixture.lane_from(0, 0), [(0, 0), (6, 0), (12, 0)]);
    assert_eq!(fixture.lane_from(6, 4), [(6, 4), (6, 9)]);
}
