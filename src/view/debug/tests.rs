use super::*;
use crate::draw::{Mesh, Quality};
use crate::math::Aabb;
use crate::sim::Sim;
use crate::sim::tests::arena;
use crate::view::tests::frame;
use crate::view::{DotMode, Stereo, View, ViewSettings};
use glam::Vec2;

const FROM_AHEAD: Orbit = Orbit { target: Vec3::ZERO, yaw: 3.0, pitch: 0.9, distance: 400.0 };

fn view_of(sim: &Sim) -> View {
    let stereo = Stereo::USUAL;
    let settings = ViewSettings {
        size: [640, 360],
        quality: Quality::Low,
        camera: None,
        dots: DotMode::All,
        stereo,
        ..ViewSettings::USUAL
    };
    let mut view = View::new(settings, sim);
    frame(&mut view, sim);
    view
}

#[test]
fn a_frozen_frustum_goes_on_culling_while_it_is_looked_at_from_outside() {
    let marker = r#"Prefab(id: "marker", height: 4, seen_from: 200, parts: [(shape: Rock, size: (4, 4, 4))]),"#;
    let sim = arena(r#"(prefab: "marker", at: (60, 0)), (prefab: "marker", at: (-60, 0))"#, marker);
    let mut view = view_of(&sim);
    let mut markers = |frozen: bool| {
        view.freeze_culling(frozen);
        view.camera.debug.orbit = Some(FROM_AHEAD);
        frame(&mut view, &sim);
        assert!(view.camera.head().at.distance(FROM_AHEAD.head().at) < 0.01);
        let rocks = view.list.moving[Mesh::Rock as usize].records().iter().filter(|it| it.size == [4.0; 3]);
        (rocks.map(|it| it.at[0] as i32).sum::<i32>(), view.camera.debug.lines.len())
    };
    assert_eq!([markers(true), markers(false)], [(60, 12), (0, 0)]);
}

#[test]
fn the_pointer_picks_the_nearest_thing_and_gizmos_outline_what_collides() {
    let place = r#"(prefab: "tower.flats", at: (40, 0)), (prefab: "tower.flats", at: (70, 0), collidable: false)"#;
    let sim = arena(place, "");
    let (mut view, towers) = (view_of(&sim), sim.all("tower", |it| (it.id, it.cubes.len())));
    let under = |view: &View, point| view.thing_under(&sim, view.project(point).0).map(|(id, _)| id);
    assert_eq!(under(&view, Vec3::new(70.0, 8.0, 0.0)), Some(towers[0].0));
    assert_eq!(view.thing_under(&sim, Vec2::new(0.5, 0.99)), None);

    view.camera.debug.orbit = Some(Orbit { pitch: 0.3, distance: 150.0, ..FROM_AHEAD });
    view.camera.debug.gizmos = Gizmos { colliders: true, since: towers[0].0, ..Gizmos::default() };
    frame(&mut view, &sim);
    assert_eq!(under(&view, Vec3::new(70.0, 8.0, 0.0)), Some(towers[1].0));
    let near = view.camera.debug.lines.iter().filter(|line| line.ends[0].with_y(0.0).distance(Vec3::X * 55.0) < 30.0);
    assert_eq!(near.count(), 12 * towers[0].1);
}

#[test]
fn an_orbit_frames_a_box_and_zooms_about_a_point() {
    let (sim, corner) = (arena("", ""), Vec3::new(10.0, 50.0, -20.0));
    let (mut view, mut orbit) = (view_of(&sim), FROM_AHEAD);
    let mut seen = |orbit| {
        view.camera.debug.orbit = Some(orbit);
        frame(&mut view, &sim);
        view.project(corner).0
    };
    orbit.frame(&Aabb { min: Vec3::new(10.0, 0.0, -40.0), max: corner.with_x(30.0) });
    let before = seen(orbit);
    orbit.zoom(2.0, corner);
    assert!((0.3..1.0).contains(&before.abs().max_element()) && seen(orbit).distance(before) < 0.001);
    assert!(Orbit::from_head(orbit.head(), orbit.distance).head().at.distance(orbit.head().at) < 0.01);
}
