//! How heat, the tiles that masts serve, and a beacon's light are shown.

use super::lanes::markings;
use super::*;
use crate::build_tools::Overlay;
use crate::draw::MarkingKind;
use crate::sim::tests::{on, tile, yard};

const KIT: &str = r#"
    Prefab(id: "stove", extends: "building", building: (palette: 910, warms: 150, affects: 2, recipe: (score: 1, seconds: 1))),
    Prefab(id: "fan", extends: "building", building: (palette: 911, cools: 20, affects: 1)),
    Prefab(id: "hall", extends: "building", building: (tiles: (3, 2), recipe: (score: 1, seconds: 1))),
    Prefab(id: "kiln", extends: "building", building: (recipe: (score: 1, seconds: 1, heat_limit: 400, heat_gain: 1))),
"#;

/// A stove that overheats a large building and speeds a kiln up, and a fan far from them.
fn hot_yard() -> Sim {
    let mut sim =
        yard(&[on("stove", 0, 0, ""), on("hall", 2, 0, ""), on("kiln", -1, 0, ""), on("fan", 0, 8, "")], "", KIT);
    sim.wait(180);
    sim
}

fn with_overlay(overlay: Overlay, sim: &Sim) -> View {
    let mut view = View::new(SETTINGS, sim);
    view.cursor.overlay = overlay;
    frame(&mut view, sim);
    view
}

fn tinted(view: &View) -> [usize; 3] {
    [MarkingKind::Tile, MarkingKind::StripedTile, MarkingKind::RingedTile].map(|kind| markings(view, kind).len())
}

#[test]
fn the_heat_overlay_tints_warm_hot_and_cooled_tiles_and_follows_a_change() {
    let mut sim = hot_yard();
    let mut view = with_overlay(Overlay::Heat, &sim);
    assert_eq!(tinted(&view), [16, 8, 8]);
    assert!(markings(&view, MarkingKind::RingedTile).iter().all(|it| it.colour[2] > it.colour[0]));
    for _ in 0..100 {
        play(&mut view, &mut sim, IDLE, 1);
        assert_eq!(view.list.markings.uploads().count(), 0);
    }
    sim.step(&[Command::Demolish(tile(0, 0))]);
    view.after_step(&sim);
    // As in a pause.
    (0..60).for_each(|_| frame(&mut view, &sim));
    assert_eq!(tinted(&view), [0, 0, 8]);
    view.cursor.overlay = Overlay::Off;
    frame(&mut view, &sim);
    assert_eq!(tinted(&view), [0; 3]);
}

#[test]
fn an_overheated_roof_has_a_sign_as_large_as_itself_and_one_that_gains_has_another() {
    let sim = hot_yard();
    let view = with_overlay(Overlay::Heat, &sim);
    let is_over = |part: &Instance, x| {
        flat(part.at.into()) == flat(sim.origin().point(sim.factory().building_on(tile(x, 0)).unwrap().top))
    };
    let [cubes, discs] = [Mesh::Cube, Mesh::Cylinder].map(|mesh| drawn(&view.list.moving[mesh as usize]));
    let lid = cubes.iter().find(|it| is_over(it, 2)).unwrap();
    assert!(lid.light[..3] == [255; 3] && lid.size[0] > 20.0 && (12.0..16.0).contains(&lid.size[2]), "{lid:?}");
    assert!(discs.iter().any(|it| is_over(it, -1)) && !cubes.iter().any(|it| is_over(it, 0)));
}

#[test]
fn only_an_overheated_building_steams() {
    let mut sim = hot_yard();
    let mut view = first_frame(SETTINGS, &sim);
    let steaming = |view: &View, sim: &Sim| {
        let steam = view.effects.emitters.iter().filter(|it| sim.catalog()[it.effect].id == "overheated");
        Vec::from_iter(steam.map(|it| sim.origin().tile_at(flat(it.at))))
    };
    assert_eq!(steaming(&view, &sim), [tile(2, 0)]);
    sim.step(&[Command::Demolish(tile(0, 0))]);
    view.after_step(&sim);
    play(&mut view, &mut sim, IDLE, 61);
    assert_eq!(steaming(&view, &sim), []);
}

#[test]
fn the_lanes_overlay_tints_the_tiles_that_a_mast_serves() {
    let sim = yard(&[on("mast", 2, 3, "")], "", "");
    let serves = sim.factory().mast_on(&sim.tuning().logistics, tile(2, 3)).unwrap().serves_tiles;
    let tints = markings(&with_overlay(Overlay::Lanes, &sim), MarkingKind::Tile);
    let all = (-16..16).flat_map(|x| (-16..16).map(move |z| tile(x, z)));
    let served = Vec::from_iter(all.filter(|it| it.is_within(serves, tile(2, 3))));
    assert_eq!(Vec::from_iter(tints.iter().map(|it| sim.origin().tile_at(flat(it.from)))), served);
}

#[test]
fn a_lit_beacon_shines_with_no_upkeep_and_far_more_with_all_of_it() {
    let beam = |more: String| {
        let sector = r##"Sector(id: "one", name: "One", colour: "#ffffff", order: {"plate": 50}, siege: 5, upkeep: {"ore": 10},
            objectives: [(task: Siege, text: "Hold")]),"##;
        let route = r#"difficulty: "standard", route: [(chunk: "test", sector: "one")]"#;
        let mut sim = yard(&[on("beacon", 0, 4, "finished: true"), more], route, sector);
        sim.run_factory(190);
        let view = first_frame(SETTINGS, &sim);
        let beam = view.list.streaks.records().iter().find(|it| it.far > 0.0 && it.to.y > 1000.0).copied().unwrap();
        (sim.brightness(tile(0, 4)), beam.from_width, beam.colour.y)
    };
    let [dim, bright] = [String::new(), on("mine-head", 4, 4, "")].map(beam);
    assert!(dim.0 == 0.0 && bright.0 > 0.9, "{dim:?} {bright:?}");
    assert!(dim.1 > 2.5 && dim.2 > 0.3 && bright.1 > dim.1 * 2.0 && bright.2 > dim.2 * 1.5, "{dim:?} {bright:?}");
}
