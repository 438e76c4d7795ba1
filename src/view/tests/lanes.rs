//! Dots on lanes, and the cables and signs of masts.

use super::dots::{dots_in_flight, ends, is_kind, points, written};
use super::pixels::{TestRenderer, on_each_backend};
use super::*;
use crate::draw::{LegKind, Marking, MarkingKind};
use crate::render::Offscreen;
use crate::sim::tests::{on, parted, tile, yard};
use std::collections::BTreeSet;

/// Sources that reach nothing without a lane, and masts that carry 10 goods a second.
const KIT: &str = r##"
    Prefab(id: "ore-source", extends: "building", building: (reach: 1, recipe: (makes: {"ore": 1}, seconds: 0.5))),
    Prefab(id: "ice-source", extends: "building", building: (reach: 1, recipe: (makes: {"ice": 1}, seconds: 0.5))),
    Prefab(id: "ice-pit", extends: "building", building: (recipe: (takes: {"ice": 1}, seconds: 0.5))),
    Prefab(id: "pole", extends: "building", building: (palette: 911, relay: (link: 12, serves: 3, carries: 10, speed: 14)),
        parts: [(at: (0, 7, 0), size: (1, 14, 1), colour: "#808080")]),
    Prefab(id: "fast-pole", extends: "pole", building: (palette: 912, relay: (link: 12, serves: 3, carries: 10, speed: 45))),
"##;

/// Masts on these tiles, each linked to the next.
fn lane(tiles: &[(i32, i32)]) -> String {
    let mast = |(nth, (x, z)): (usize, &(i32, i32))| {
        let link = tiles.get(nth + 1).map(|next| format!("link: ({}, {})", (next.0 - x) * 8, (next.1 - z) * 8));
        on("pole", *x, *z, &link.unwrap_or_default())
    };
    tiles.iter().enumerate().map(mast).collect()
}

/// Ore goes along three links, of which the first two are in line. `floors` are those of its source and its pit.
fn works(floors: u8, more: &[String]) -> Sim {
    let level = format!("level: {floors}");
    let lane = lane(&[(-12, 2), (-4, 2), (4, 2), (4, 10)]);
    let mut sim = yard(&[&[lane, on("ore-source", -13, 0, &level), on("pit", 6, 11, &level)], more].concat(), "", KIT);
    sim.run_factory(90);
    sim
}

pub fn markings(view: &View, kind: MarkingKind) -> Vec<Marking> {
    drawn(&view.list.markings).into_iter().filter(|it| it.kind == kind as u32).collect()
}

#[test]
fn each_leg_of_a_dot_starts_where_and_when_the_last_ended_and_links_in_line_are_one_leg() {
    let mut sim = works(2, &[]);
    let mut view = first_frame(SETTINGS, &sim);
    let dots = written(&mut view, &mut sim, 1500);
    let next = |dot: &&Dot| dots.iter().find(|it| it.launched == ends(dot) && points(it)[0] == points(dot)[1]);
    for first in dots.iter().filter(|dot| dot.colour[3] & Dot::FIRST != 0).take(8) {
        let legs = Vec::from_iter(std::iter::successors(Some(first), next));
        let kinds = [LegKind::Hop, LegKind::Link, LegKind::Link, LegKind::Hop];
        assert!(legs.len() == 4 && legs.iter().zip(kinds).all(|(leg, kind)| is_kind(leg, kind)), "{legs:?}");
        assert!(legs[3].colour[3] & Dot::LAST != 0);
        assert_eq!(flat(points(legs[3])[1]), flat(sim.origin().tile_centre(tile(6, 11))));
    }
    let starts = |dot: &&Dot| is_kind(dot, LegKind::Link) && points(dot)[0].x < -80.0;
    let on_link = Vec::from_iter(dots.iter().filter(starts).map(|dot| dot.launched));
    assert!(on_link.len() == 100 && on_link.windows(2).all(|pair| pair[1] - pair[0] == 15));
}

#[test]
fn each_good_keeps_to_one_track_and_to_the_same_places_on_it_wherever_it_joined() {
    let more =
        [on("ore-source", -4, 0, ""), on("pit", 6, 10, ""), on("ice-source", -11, 0, ""), on("ice-pit", 2, 11, "")];
    let mut sim = works(1, &more);
    let mut view = first_frame(SETTINGS, &sim);
    let mut dots = written(&mut view, &mut sim, 600);
    dots.retain(|dot| is_kind(dot, LegKind::Link));
    let (along, across): (Vec<Dot>, Vec<Dot>) = dots.iter().partition(|dot| points(dot)[0].x < 20.0);
    assert!(BTreeSet::from_iter(along.iter().map(|dot| dot.along[0])).len() >= 2, "they join at two masts");
    let tracks = BTreeSet::from_iter(along.iter().map(|dot| (dot.colour, dot.across)));
    let places = BTreeSet::from_iter(tracks.iter().map(|(_, across)| across));
    assert_eq!((tracks.len(), places.len()), (2, 2));
    assert_eq!(BTreeSet::from_iter(across.iter().map(|dot| dot.launched % 5)).len(), 1);
}

#[test]
fn when_a_lane_is_cut_its_dots_are_written_again_and_the_mast_shows_a_broken_link() {
    let mut sim = works(2, &[]);
    let mut view = first_frame(SETTINGS, &sim);
    assert!(dots_in_flight(&view, &sim).iter().any(|dot| is_kind(dot, LegKind::Link)));
    let signs = |view: &View| {
        [MarkingKind::Ring, MarkingKind::Diamond, MarkingKind::Cross].map(|kind| markings(view, kind).len())
    };
    assert_eq!((markings(&view, MarkingKind::Cable).len(), signs(&view)), (3, [1, 0, 0]));
    sim.step(&[Command::Demolish(tile(4, 2))]);
    view.after_step(&sim);
    play(&mut view, &mut sim, IDLE, 2);
    let dots = dots_in_flight(&view, &sim);
    assert!(!dots.is_empty() && dots.iter().all(|dot| is_kind(dot, LegKind::Direct)));
    assert_eq!((markings(&view, MarkingKind::Cable).len(), signs(&view)), (1, [0, 1, 1]));
}

#[test]
fn a_selected_mast_shows_what_passes_it() {
    let sim = works(1, &[on("pole", -8, 12, "")]);
    let shown = |selected| {
        let mut view = View::new(ViewSettings { dots: DotMode::Selected, ..SETTINGS }, &sim);
        view.cursor.selected = Some(selected);
        frame(&mut view, &sim);
        view.counts()[1]
    };
    assert!(sim.factory().dots() > 0);
    assert_eq!([tile(-4, 2), tile(-8, 12)].map(shown), [sim.factory().dots(), 0]);
}

#[test]
fn a_cable_brightens_with_its_load_changes_when_full_and_is_not_uploaded_while_steady() {
    let [light, heavy, full] = [1, 3, 5].map(|floors| first_frame(SETTINGS, &works(floors, &[])));
    let [light, heavy] = [light, heavy].map(|view| markings(&view, MarkingKind::Cable)[0].colour[1]);
    assert!(light < heavy);
    assert_eq!([MarkingKind::Cable, MarkingKind::FullCable].map(|kind| markings(&full, kind).len()), [0, 3]);
    let mut sim = works(1, &[]);
    let mut view = first_frame(SETTINGS, &sim);
    for _ in 0..120 {
        play(&mut view, &mut sim, IDLE, 1);
        assert_eq!(view.list.markings.uploads().count(), 0);
    }
}

#[test]
fn a_blocked_link_and_its_dots_arch_over_the_tower() {
    let sim = works(1, &[on("tower.flats", 4, 6, "")]);
    let view = first_frame(SETTINGS, &sim);
    let obstacle = sim.factory().mast_on(&sim.tuning().logistics, tile(4, 2)).unwrap().link.unwrap().obstacle.unwrap();
    assert!(markings(&view, MarkingKind::Cable).iter().any(|it| it.to.y > f32::from(obstacle) + 3.0));
    assert!(
        dots_in_flight(&view, &sim).iter().any(|dot| is_kind(dot, LegKind::Link) && dot.colour[3] & Dot::ARCH != 0)
    );
}

#[test]
fn a_link_over_a_lit_span_goes_through_its_hoop() {
    let mut sim = parted(r#"{"scrap": 20}"#, String::new());
    sim.until(AHEAD, 600, |sim| !sim.factory().has_gaps());
    let [west, east] = [tile(14, 4), tile(49, 4)].map(|tile| tile.spot(14.0));
    let mut legs = Vec::new();
    path::for_each_cable_leg(&sim, [east, west], None, |leg| legs.push([leg.from, leg.to]));
    let hoop = sim.origin().point(sim.factory().hoops_between([west, east]).next().unwrap());
    assert_eq!(legs, [[sim.origin().point(east), hoop], [hoop, sim.origin().point(west)]]);
}

#[test]
fn of_a_long_trunk_lane_only_the_resident_legs_are_kept() {
    let chunks = format!(
        r#"{KIT} Chunk(id: "first", extends: "plaza", place: [{}{}]),
        Chunk(id: "trunk", extends: "plaza", place: [{}]), Chunk(id: "last", extends: "plaza", place: [{}{}]),"#,
        on("ore-source", 8, 0, "level: 4"),
        on("fast-pole", 8, 2, "link: (64, 0)"),
        on("fast-pole", -16, 2, "link: (64, 0), row: (count: 4, step: (64, 0))"),
        on("fast-pole", -16, 2, ""),
        on("pit", -15, 0, "level: 4"),
    );
    let route = r#"start_chunk: 5, route: [(chunk: "first"), (chunk: "trunk", count: 10), (chunk: "last")]"#;
    let mut sim = yard(&[], route, &chunks);
    sim.run_factory(400);
    let mut view = first_frame(SETTINGS, &sim);
    play(&mut view, &mut sim, IDLE, 900);
    let (live, kept) =
        (dots_in_flight(&view, &sim), view.list.dots.iter().map(DirtyBuffer::drawn_count).sum::<usize>());
    assert_eq!(live, dots_in_flight(&first_frame(SETTINGS, &sim), &sim));
    let in_air = sim.factory().dots();
    assert!(live.len() > in_air / 4 && live.len() < in_air * 2 / 3, "{} of {in_air}", live.len());
    assert!(kept < live.len() * 5 / 4, "{kept} are drawn for {}", live.len());
}

#[test]
fn a_full_cable_is_drawn_on_each_backend_and_in_each_eye() {
    let sim = works(5, &[]);
    let stereo = Stereo { mode: StereoMode::SideBySide, ..Stereo::USUAL };
    let settings = ViewSettings { size: [960, 360], stereo, dots: DotMode::Off, ..SETTINGS };
    let view = first_frame(settings, &sim);
    on_each_backend(|gpu| {
        let picture = TestRenderer::new(gpu, settings, Offscreen::FORMAT).render(&view);
        let red = picture.find(|[r, g, b]| r > 170 && r > g + 70 && r > b + 70);
        let left = red.iter().filter(|at| at.x < 480.0).count();
        assert!(left > 150 && left.abs_diff(red.len() - left) < left / 4, "{left} of {}", red.len());
    });
}
