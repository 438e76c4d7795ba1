//! Pieces, holes, load and ruins.

use super::super::damage::Hole;
use super::super::scene::EntityData;
use super::super::structure::{Graph, knock_hole};
use super::*;
use crate::content::PieceKind;
use proptest::prelude::*;

const FLATS: &str = r#"(prefab: "tower.flats", at: (40, 0))"#;
const FLATS_SCRAP: u32 = 5 * 8;
const FOOT: Vec2 = Vec2::new(40.0, 0.0);

impl Sim {
    pub fn first_tower(&self) -> Id {
        self.all("", |it| (!it.cubes.is_empty()).then_some(it.id)).into_iter().flatten().next().unwrap()
    }

    /// Destroys the columns that are nearest to some points, in one tick.
    fn cut_columns(&mut self, points: &[Vec3]) {
        let (id, mut columns) = (self.first_tower(), Vec::new());
        self.with_entity(id, |it| {
            for cube in it.cubes {
                let own = cube.present_pieces(self.catalog()).filter(|it| it.kind == PieceKind::Column);
                columns.extend(own.map(|piece| it.pose.then(&cube.pose).transform_point(piece.pose.at)));
            }
        });
        for point in points {
            let at = columns.iter().min_by_key(|at| at.distance(*point).to_bits()).unwrap();
            self.out.damage(id, Damage::Hole { hole: Hole::ball(*at, 0.3), shove: Vec2::ZERO });
        }
        self.step(&[]);
    }

    /// From a point to the middle of all rubble, once nothing moves.
    pub fn rubble_offset(&mut self, from: Vec2) -> Vec2 {
        self.put_tug(Vec2::splat(-120.0));
        self.until(IDLE, 3000, |sim| sim.progress().towers_felled > 0 && sim.entity_counts()[2] == 0);
        let heaps = self.factory().rubble_near(Tile { x: 16, z: 16 }, 30);
        let sum: Vec2 = heaps.map(|(tile, _, amount)| flat(self.origin().tile_centre(tile)) * amount as f32).sum();
        sum / self.rubble() as f32 - from
    }
}

/// The two corners of one side of a tower at `FOOT`.
fn side(way: Vec2, height: f32) -> [Vec3; 2] {
    [1.0, -1.0].map(|aside| crate::math::raised(FOOT + (way + way.perp() * aside) * 20.0, height))
}

#[test]
fn every_stack_has_from_40_to_300_pieces_that_all_stand() {
    let storey = r#"(cube: "cube.homes", size: (7, 6, 7)),"#;
    let more =
        String::from_iter((1..=16).map(|n| format!(r#"Prefab(id: "tower.{n}", stack: [{}]),"#, storey.repeat(n))));
    let sim = arena("", &more);
    for id in PrefabId::all(sim.catalog()).filter(|id| sim.catalog()[*id].is_tower()) {
        let entity = EntityData::new(sim.rules(), Origin(0), Id(1), id, Pose::default(), Vec3::ONE);
        let (prefab, pieces) = (&sim.catalog()[id], Graph::new(sim.catalog(), entity.cubes()).nodes.len());
        assert!(pieces <= 300 && (pieces >= 40 || prefab.stack.is_empty()), "{} has {pieces}", prefab.id);
        let verdict = structure::assess(sim.catalog(), entity.cubes());
        assert!(verdict.later.is_none() && verdict.now.standing == entity.cubes(), "{}", prefab.id);
    }
}

#[test]
fn a_tower_with_one_corner_column_out_stands() {
    for tower in ["flats", "domino", "needle", "chimney", "twist"] {
        for corner in [side(Vec2::X, 4.0), side(Vec2::NEG_X, 1.0)].concat() {
            let mut sim = arena(&FLATS.replace("flats", tower), "");
            sim.cut_columns(&[corner]);
            let events = sim.wait(150);
            assert_eq!((sim.whole_towers(), count_events(&events, Event::TowerWoken)), (1, 0), "{tower} at {corner}");
            assert!(sim.piece_count() >= 40 && sim.scene.physics.entity_counts()[0] == 0);
        }
    }
}

#[test]
fn with_one_side_out_it_groans_and_then_falls_to_that_side() {
    for (tower, way) in [("flats", Vec2::X), ("flats", Vec2::NEG_Y), ("needle", Vec2::NEG_X), ("chimney", Vec2::Y)] {
        let mut sim = arena(&FLATS.replace("flats", tower), "");
        sim.cut_columns(&side(way, 4.0));
        let lean = sim.all("tower", |it| it.failing.unwrap().lean)[0];
        let groaned = sim.until(IDLE, 200, |sim| sim.whole_towers() == 0);
        assert!(lean.dot(way) > 0.99 && groaned == sim.tuning().collapse.groans, "{tower}: {lean}, {groaned} ticks");
        let offset = sim.rubble_offset(FOOT);
        assert!(offset.dot(way) > 8.0 && offset.perp_dot(way).abs() < 6.0, "{tower} towards {way} lies at {offset}");
    }
}

#[test]
fn with_all_four_columns_out_it_drops_where_it_stood() {
    let mut sim = arena(FLATS, "");
    sim.cut_columns(&[side(Vec2::X, 4.0), side(Vec2::NEG_X, 4.0)].concat());
    assert!(sim.rubble_offset(FOOT).length() < 7.0);
    assert_eq!(sim.rubble(), FLATS_SCRAP);
}

#[test]
fn a_break_high_up_leaves_a_solid_stump_that_scores_no_more() {
    let mut sim = arena(FLATS, &tuned("collapse: (impact_damage: 0)"));
    sim.cut_columns(&side(Vec2::X, 19.0));
    sim.rubble_offset(FOOT);
    assert_eq!(sim.all("tower", |it| (it.whole, it.cubes.len() >= 3, it.reach.is_some())), [(false, true, true)]);
    let score = sim.progress().score;
    sim.damage(sim.first_tower(), Damage::Topple { lean: Vec2::Y, smashes: None });
    sim.until(IDLE, 3000, |sim| sim.entity_counts()[2] == 0);
    assert_eq!((sim.progress().score, sim.count("tower"), sim.rubble()), (score, 0, FLATS_SCRAP));
}

#[test]
fn a_bridge_stands_until_a_pier_goes() {
    let bridge = || arena(r#"(prefab: "structure.bridge", at: (40, 0))"#, "");
    let hole = |sim: &mut Sim, y, z| {
        sim.damage(sim.first_tower(), Damage::Hole { hole: Hole::ball(Vec3::new(40.0, y, z), 1.0), shove: Vec2::ZERO });
        count_events(&sim.wait(120), Event::TowerWoken) + sim.progress().towers_felled as usize
    };
    let mut sim = bridge();
    assert_eq!(hole(&mut sim, 12.5, 0.0), 0, "each half of the deck holds without its middle");
    assert_eq!(sim.all("structure", |it| it.cubes.iter().filter(|it| it.is_gone()).count() > 0), [true]);

    let mut sim = bridge();
    assert!(hole(&mut sim, 2.0, 16.0) > 0);
    let offset = sim.rubble_offset(FOOT);
    assert!(offset.y > 4.0, "it falls at the missing pier, but lies at {offset}");
    let standing =
        sim.all("structure", |it| Vec::from_iter(it.cubes.iter().filter(|it| !it.is_gone()).map(|it| it.pose.at.z)));
    assert!(standing[0].contains(&-16.0) && !standing[0].contains(&16.0), "{standing:?}");
}

#[test]
fn a_structure_that_loses_a_little_is_not_felled_at_any_scale_or_height() {
    let wall = r#"Prefab(id: "structure.wall", structure: [
        (kind: Column, cube: "cube", at: (0, 1, -20), size: (2, 2, 1.95), count: 20, step: (0, 0, 2)),
        (kind: Column, cube: "cube", at: (0, 2.9, -20), size: (1.7, 1.7, 1.7)),
    ]),"#;
    for (prefab, scale, at) in [
        ("chapel", 1.0, Vec3::new(-10.0, 27.5, 0.0)),
        ("wall", 1.0, Vec3::new(0.0, 1.0, -20.0)),
        ("wall", 3.0, Vec3::new(0.0, 1.0, -20.0)),
    ] {
        let mut sim = arena(&format!(r#"(prefab: "structure.{prefab}", at: (40, 0), scale: {scale})"#), wall);
        let id = sim.first_tower();
        sim.damage(id, Damage::Hole { hole: Hole::ball(at * scale + Vec3::X * 40.0, 0.3), shove: Vec2::ZERO });
        assert_eq!(sim.entity_counts()[2], 1, "what stood on the piece falls");
        sim.wait(120);
        assert_eq!(
            (sim.all("structure", |it| (it.id, it.whole)), sim.progress().towers_felled),
            (vec![(id, true)], 0),
            "{prefab}"
        );
    }
}

#[test]
fn a_stump_goes_on_hiding_the_cage() {
    let mut sim = with_pack(&format!(
        r#"Chunk(id: "test", extends: "plaza", place: [{FLATS}]),
        Scenario(id: "test", name: "Test", tuning: "standard", outskirts: "plaza", route: [(chunk: "test")], captive: "cage"), {}"#,
        tuned("collapse: (impact_damage: 0)")
    ));
    sim.cut_columns(&side(Vec2::X, 19.0));
    sim.rubble_offset(FOOT);
    assert_eq!(sim.count("cage"), 0);
    sim.damage(sim.first_tower(), Damage::Topple { lean: Vec2::Y, smashes: None });
    assert_eq!(sim.count("cage"), 1);
}

#[test]
fn fire_weakens_a_holed_tower_until_it_gives_way_early() {
    let burning = |cuts: &[Vec3]| {
        let mut sim = arena(FLATS, &tuned("fire: (base_fails: 19)"));
        sim.cut_columns(cuts);
        sim.damage(sim.first_tower(), Damage::IgniteAt(Vec3::new(0.0, 4.0, 0.0)));
        sim.until(IDLE, 1400, |sim| sim.whole_towers() == 0)
    };
    let (sound, holed) = (burning(&[]), burning(&side(Vec2::X, 4.0)[..1]));
    assert!(holed < 900 && sound > 19 * 60, "{holed} and {sound} ticks");
}

#[test]
fn a_ruin_and_its_scars_stay_until_they_are_built_on() {
    let mut sim = arena(FLATS, "");
    let untouched = sim.copy_for_save().into_payload().len();
    sim.fly(IDLE, 1);
    sim.ignite(sim.first_tower());
    sim.rubble_offset(FOOT);
    let all = Footprint { low: Tile { x: 0, z: 0 }, high: Tile { x: 31, z: 31 } };
    let marks = |sim: &Sim| {
        (sim.all("cube", |it| it.ruin.map(|ruin| (ruin.burnt, it.reach))), Vec::from_iter(sim.scars_within(all)))
    };
    let (ruins, scars) = marks(&sim);
    assert_eq!(ruins, [Some((true, None))]);
    assert!(
        scars.iter().any(|(_, it)| it.is_scorched) && scars.iter().filter(|(_, it)| it.fallen.is_some()).count() > 1
    );
    assert_eq!(marks(&sim.saved_and_loaded()), (ruins, scars.clone()));
    assert!(sim.copy_for_save().into_payload().len() < untouched + 4000);

    let tile = sim.origin().tile_at(FOOT);
    sim.step(&[Command::BuildView(true), Command::Place(sim.prefab("smelter"), tile, 0)]);
    assert_eq!((sim.count("smelter"), sim.count("cube")), (1, 0));
    assert!(marks(&sim).1.iter().all(|(it, _)| *it != tile) && scars.iter().any(|(it, _)| *it == tile));
}

#[test]
fn a_crane_s_count_and_a_ram_s_are_still_of_storeys() {
    let mut sim = arena(r#"(prefab: "tower.kiosk", at: (40, 0))"#, "");
    assert_eq!(sim.all("tower", |it| it.cubes.len()), [2]);
    sim.until(RAM, 120, |sim| sim.whole_towers() == 0);
    assert!(sim.tug().velocity.x > 20.0, "it breaks through two storeys, whatever their pieces");
}

proptest! {
    #![proptest_config(crate::tests::proptest_config(24))]
    #[test]
    fn whatever_holes_are_made_each_piece_is_in_one_place_and_nothing_is_left_overloaded(
        prefab in prop::sample::select(&["tower.stagger", "tower.cistern", "tower.twist", "structure.chapel", "structure.arch"][..]),
        holes in prop::collection::vec((-8.0..8f32, 0.0..24f32, -12.0..12f32, 0.5..4f32), 1..5),
    ) {
        let (catalog, rules) = (&*BUILT_IN, RuleSet::new(BUILT_IN.clone(), ScenarioId(0), 1));
        let id = PrefabId::named(catalog, prefab).unwrap();
        let mut cubes = EntityData::new(rules.at(Tick(0)), Origin(0), Id(1), id, Pose::default(), Vec3::ONE).cubes().to_vec();
        holes.into_iter().for_each(|(x, y, z, radius)| drop(knock_hole(catalog, &mut cubes, Hole::ball(Vec3::new(x, y, z), radius))));
        let verdict = structure::assess(catalog, &cubes);
        let split = verdict.later.unwrap_or(verdict.now);
        let count = |cubes: &[StackedCube]| cubes.iter().map(|it| it.present().count_ones()).sum::<u32>();
        prop_assert_eq!(count(&split.standing) + count(&split.shattered) + count(&split.bodies.concat()), count(&cubes));
        let again = structure::assess(catalog, &split.standing);
        prop_assert!(again.later.is_none() && again.now.bodies.is_empty());
    }
}
