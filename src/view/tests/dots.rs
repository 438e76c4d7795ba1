//! Which dots are drawn, and when they are written.

use super::*;
use crate::draw::LegKind;
use crate::sim::tests::{on, parted, tile, yard};

pub fn ends(dot: &Dot) -> u32 {
    dot.launched + u32::from(dot.ticks)
}

pub fn is_kind(dot: &Dot, kind: LegKind) -> bool {
    dot.colour[3] >> Dot::KIND_SHIFT & 3 == kind as u8
}

/// The two ends of its leg, in metres from the middle of the first chunk.
pub fn points(dot: &Dot) -> [Vec3; 2] {
    let across = dot.across.map(f32::from);
    [0, 1].map(|end| Vec3::new(dot.along[end] as f32, across[end * 2], across[end * 2 + 1]) / Dot::PER_METRE)
}

pub fn dots_in_flight(view: &View, sim: &Sim) -> Vec<Dot> {
    let mut dots: Vec<Dot> = view.list.dots.iter().flat_map(drawn).collect();
    dots.retain(|dot| ends(dot) > sim.factory().now().0);
    dots.sort();
    dots
}

/// Plays on, and returns each dot that is uploaded, in order.
pub fn written(view: &mut View, sim: &mut Sim, ticks: u32) -> Vec<Dot> {
    let mut dots = Vec::new();
    for _ in 0..ticks {
        play(view, sim, IDLE, 1);
        for buffer in &view.list.dots {
            dots.extend(buffer.dirty().iter().flat_map(|range| &buffer.records()[range.clone()]));
        }
    }
    dots
}

#[test]
fn a_rebuilt_view_shows_the_same_dots_as_one_updated_tick_by_tick() {
    let mut sim = shipped("foundry", 1);
    let mut view = first_frame(SETTINGS, &sim);
    // Far enough to move the window, and long enough to wrap the ring buffer.
    for (controls, ticks) in [(IDLE, 800), (AHEAD, 200), (IDLE, 100)] {
        play(&mut view, &mut sim, controls, ticks);
        let rebuilt = first_frame(SETTINGS, &sim);
        let kept = dots_in_flight(&view, &sim);
        assert!(kept.len() > 8000 && kept == dots_in_flight(&rebuilt, &sim), "{}", kept.len());
        assert_eq!(view.counts()[1], rebuilt.counts()[1]);
    }
    assert!(sim.origin().0 == 2 && view.counts()[1] < sim.factory().dots(), "dots far from the window are not drawn");
}

#[test]
fn dots_are_written_once_as_they_leave_and_what_stands_still_is_not_written_again() {
    let mut sim = yard(&[on("mine-head", 0, 2, "level: 3"), on("pit", 4, 2, "level: 3")], "", "");
    sim.run_factory(120);
    let mut view = first_frame(SETTINGS, &sim);
    play(&mut view, &mut sim, IDLE, 120);
    let mut dots = 0;
    for _ in 0..600 {
        let new = written(&mut view, &mut sim, 1);
        assert!(new.iter().all(|dot| dot.launched == sim.factory().now().0));
        dots += new.len();
        let still = view.list.still.iter().flat_map(DirtyBuffer::uploads).count();
        assert_eq!(still + view.list.lamps.uploads().count(), 0);
    }
    assert_eq!(dots, 60, "6 a second");
}

#[test]
fn dots_between_two_buildings_keep_to_one_path_evenly_spaced_and_within_their_flight() {
    let mut sim = yard(&[on("mine-head", 0, 2, "level: 3"), on("pit", 4, 2, "level: 3")], "", "");
    sim.run_factory(120);
    let mut view = first_frame(SETTINGS, &sim);
    let dots = written(&mut view, &mut sim, 300);
    assert!(dots.len() == 30 && dots.iter().all(|dot| Dot { launched: dots[0].launched, ..*dot } == dots[0]));
    assert!(dots.windows(2).all(|pair| pair[1].launched - pair[0].launched == 10));
    assert!(dots[0].rise < (6.0 * Dot::PER_METRE) as u16);
    let last_landing = sim.factory().flights().map(|flight| flight.lands().0).max();
    assert!(dots.iter().map(ends).max() <= last_landing);
}

#[test]
fn a_blocked_dot_arches_over_the_tower() {
    let mut sim = yard(&[on("mine-head", 0, 2, ""), on("tower.flats", 2, 2, ""), on("pit", 4, 2, "")], "", "");
    sim.wait(300);
    let crate::sim::Way::Over(metres) = sim.factory().flights().next().unwrap().way else {
        panic!("it is not blocked")
    };
    let dot = dots_in_flight(&first_frame(SETTINGS, &sim), &sim)[0];
    assert!(dot.colour[3] & Dot::ARCH != 0);
    assert!(points(&dot)[0].y + f32::from(dot.rise) / Dot::PER_METRE > f32::from(metres) + 3.0);
}

#[test]
fn a_haul_is_drawn_from_hoop_to_hoop_and_lands_on_its_tick() {
    let mut sim = parted(r#"{"scrap": 20}"#, on("mill", 10, 9, "finished: false"));
    sim.until(AHEAD, 600, |sim| sim.factory().dots() > 0);
    let (haul, mut view) = (sim.factory().flights().next().unwrap(), first_frame(SETTINGS, &sim));
    let mut legs = dots_in_flight(&view, &sim);
    legs.extend(written(&mut view, &mut sim, haul.ticks.into()));
    legs.dedup();
    let [from, to] = [haul.from, haul.to].map(|spot| spot.x as f32 / crate::sim::Spot::PER_METRE);
    assert_eq!(Vec::from_iter(legs.iter().map(|leg| points(leg).map(|it| it.x))), [[from, 156.0], [156.0, to]]);
    assert_eq!([legs[0].launched, ends(&legs[0]), ends(&legs[1])], [haul.launched.0, legs[1].launched, haul.lands().0]);
}

#[test]
fn each_dot_mode_shows_what_it_says() {
    let sim = shipped("foundry", 1);
    let shown = |dots| {
        let mut view = View::new(ViewSettings { dots, ..SETTINGS }, &sim);
        view.cursor.selected = sim.factory().flights().next().map(|flight| flight.to.tile());
        frame(&mut view, &sim);
        (view.counts()[1], view.list.streaks.records().len())
    };
    let [all, selected, lines, off] = [DotMode::All, DotMode::Selected, DotMode::Lines, DotMode::Off].map(shown);
    assert_eq!((all.0, lines.0, off.0), (sim.factory().dots(), 0, 0));
    assert!((1..all.0 / 10).contains(&selected.0) && lines.1 > off.1 + 500);
}

#[test]
fn selecting_any_tile_of_a_large_building_shows_its_dots() {
    let large = r#"Prefab(id: "large", extends: "pit", building: (tiles: (2, 2), palette: 910)),"#;
    let mut sim = yard(&[on("mine-head", 0, 2, ""), on("large", 4, 2, "")], "", large);
    sim.wait(300);
    for covered in sim.factory().building_on(tile(4, 2)).unwrap().footprint().tiles() {
        let mut view = View::new(ViewSettings { dots: DotMode::Selected, ..SETTINGS }, &sim);
        view.cursor.selected = Some(covered);
        frame(&mut view, &sim);
        assert!(view.counts()[1] > 0 && view.counts()[1] == sim.factory().dots());
    }
}
