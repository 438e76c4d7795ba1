//! How towers look as they break and fall, and what they leave.

use super::pixels::{TestRenderer, on_each_backend};
use super::*;
use crate::content::{Finish, PieceKind};
use crate::draw::{MarkingKind, MeshRef};
use crate::render::Offscreen;
use crate::sim::tests::RAM;
use crate::sim::{EntityView, Failing, Piece};

const MEDIUM: ViewSettings = ViewSettings { quality: Quality::Medium, ..SETTINGS };
const TOWER: &str = r#"(prefab: "tower.flats", at: (50, 0))"#;

fn instances(sim: &Sim, entity: &EntityView) -> Vec<(MeshRef, Instance)> {
    let mut all = Vec::new();
    models::for_each_model(sim, entity, entity.pose, |model| {
        model.for_each_instance(sim.catalog(), |mesh, instance| all.push((mesh, instance)));
    });
    all
}

fn is_lit(part: &Instance) -> bool {
    part.glow > 0.0 && part.light[..3] != [0; 3]
}

/// Of the only tower, as it would be drawn after an edit.
fn edited(
    sim: &Sim,
    edit: impl Fn(&mut [crate::sim::StackedCube]),
    failing: Option<Failing>,
) -> Vec<(MeshRef, Instance)> {
    let draw = |tower: &EntityView| {
        let (mut cubes, mut drawn) = (tower.cubes.to_vec(), Vec::new());
        edit(&mut cubes);
        let mut query = sim.world().query::<crate::sim::EntityColumns>();
        for mut entity in query.iter().map(|row| sim.entity_view(row)).filter(|it| it.id == tower.id) {
            (entity.cubes, entity.failing) = (&cubes, failing);
            drawn = instances(sim, &entity);
        }
        drawn
    };
    sim.all("tower", draw).remove(0)
}

#[test]
fn only_a_damaged_storey_is_drawn_as_pieces_and_the_lights_are_out_from_there_up() {
    let sim = arena(TOWER, "");
    let (whole, holed) = (edited(&sim, |_| {}, None), edited(&sim, |cubes| cubes[2].missing = 1 << 4, None));
    let within = |parts: &[(MeshRef, Instance)], heights: std::ops::Range<f32>| {
        Vec::from_iter(parts.iter().filter(|(_, it)| heights.contains(&it.at[1])).copied())
    };
    assert_eq!(within(&whole, 12.0..18.0).len(), sim.catalog()[sim.prefab("cube.homes")].parts.len());
    assert_eq!(within(&whole, 0.0..12.0), within(&holed, 0.0..12.0));
    assert_eq!(within(&whole, 18.0..50.0).len(), within(&holed, 18.0..50.0).len());
    let pieces = within(&holed, 12.0..18.0);
    let is_panel = |it: &Piece| it.kind == PieceKind::Panel;
    let panels = sim.all("tower", |it| it.cubes[2].pieces(sim.catalog()).filter(is_panel).count())[0];
    assert_eq!(pieces.iter().filter(|(_, it)| it.style[0] == Finish::Windows as u8).count(), panels - 1);
    assert!(pieces.iter().any(|(mesh, _)| *mesh == MeshRef::Shape(Mesh::Wedge)), "the hole has teeth");
    let has_lights = |parts| within(parts, 12.0..50.0).iter().any(|(_, it)| is_lit(it));
    assert!(has_lights(&whole) && !has_lights(&holed));
}

#[test]
fn the_roof_goes_with_the_top_slab() {
    let sim = arena(TOWER, "");
    let is_on_roof = |(mesh, it): &(MeshRef, Instance)| matches!(mesh, MeshRef::Model(_)) && it.at[1] > 30.0;
    let has_tank = |bit: u32| edited(&sim, |cubes| cubes[4].missing = 1 << bit, None).iter().any(is_on_roof);
    let last = sim.all("tower", |it| it.cubes[4].layout.piece_count() - 1)[0];
    assert_eq!([4, last].map(has_tank), [true, false]);
}

#[test]
fn a_groaning_tower_leans_the_way_that_it_will_fall() {
    let sim = arena(TOWER, "");
    let top = |failing| Vec3::from(edited(&sim, |cubes| cubes[0].missing = 1, failing).last().unwrap().1.at);
    let moved = top(Some(Failing { falls_at: sim.now(), lean: Vec2::Y })) - top(None);
    assert!((0.3..1.5).contains(&moved.z) && moved.x.abs() < 0.1, "{moved}");
}

#[test]
fn a_rammed_tower_falls_dark_and_leaves_a_low_ruin_and_heaps_of_its_own_walls() {
    let mut sim = arena(TOWER, "");
    sim.until(RAM, 200, |sim| sim.entity_counts()[2] > 0);
    let mut view = first_frame(MEDIUM, &sim);
    play(&mut view, &mut sim, IDLE, 30);
    let falling = sim.all("cube", |it| if it.loose { instances(&sim, it) } else { Vec::new() }).concat();
    assert!(falling.len() > 80 && !falling.iter().any(|(_, it)| is_lit(it)));
    assert!(view.counts()[2] > 100, "it sheds panels as it goes");

    sim.put_tug(Vec2::ZERO);
    play(&mut view, &mut sim, IDLE, 900);
    let ruin = sim.all("cube", |it| instances(&sim, it)).concat();
    let top = |it: &Instance| it.at[1] + (glam::Quat::from_array(it.turn) * Vec3::from(it.size)).y.abs() / 2.0;
    assert!(ruin.len() > 12 && ruin.iter().all(|(_, it)| top(it) < sim.tuning().tug.hover));
    let homes = sim.catalog()[sim.prefab("cube.homes")].parts[0].colour;
    let is_wall =
        |it: &Instance| it.style[0] == Finish::Windows as u8 && it.colour == crate::draw::pack_colour(homes, 0);
    assert!(view.list.still[Mesh::Wedge as usize].records().iter().any(is_wall));
}

#[test]
fn a_burnt_tower_leaves_the_floor_scorched_for_good() {
    let mut sim = arena(TOWER, "");
    let mut view = first_frame(MEDIUM, &sim);
    sim.ignite(sim.all("tower", |it| it.id)[0]);
    play(&mut view, &mut sim, IDLE, 2400);
    sim.put_tug(Vec2::X * 34.0);
    play(&mut view, &mut sim, IDLE, 1);
    let marks = drawn(&view.list.markings);
    assert!(marks.iter().any(|it| it.kind == MarkingKind::Stain as u32 && it.colour[0] < 25));
    let mut loaded = first_frame(MEDIUM, &sim.saved_and_loaded());
    assert_eq!(drawn(&loaded.list.markings), marks);
    loaded.list.markings.clear();
    let scorched = first_frame(MEDIUM, &sim.saved_and_loaded());
    on_each_backend(|gpu| {
        let [with, without] =
            [&scorched, &loaded].map(|it| TestRenderer::new(gpu, MEDIUM, Offscreen::FORMAT).render(it));
        assert!(with.differences(&without, 15) > 100);
    });
}
