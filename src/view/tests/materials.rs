//! What each input of a glTF material does to the pixels, and how a model's nodes move.

use super::pixels::{centre, green, on_each_backend};
use super::studio::{Photographer, QUALITIES, studio};
use super::*;
use crate::tests::gltf_file::{GltfFile, data_uri, png};
use serde_json::{Value, json};

const RED: [u8; 4] = [255, 0, 0, 255];
const BLUE: [u8; 4] = [0, 0, 255, 255];
const GAP_METRES: f32 = 7.0;

fn painted(colour: [f32; 3], more: Value) -> GltfFile {
    let [r, g, b] = colour;
    let mut material = json!({ "pbrMetallicRoughness": { "baseColorFactor": [r, g, b, 1], "metallicFactor": 0 } });
    for (key, value) in more.as_object().unwrap() {
        let is_basic = key.starts_with("base") || key.starts_with("metallic") || key.starts_with("roughness");
        (if is_basic { &mut material["pbrMetallicRoughness"] } else { &mut material })[key] = value.clone();
    }
    GltfFile::square(material)
}

/// The left half of the square has the first pixel, and the right half the second.
fn textured(colour: [f32; 3], more: Value, halves: [[u8; 4]; 2]) -> GltfFile {
    painted(colour, more).with_texture(&data_uri(&png(&halves)))
}

/// Squares of 6 m in a row, each with more of its part's fields.
fn row(squares: &[(GltfFile, &str)]) -> Sim {
    let files =
        Vec::from_iter(squares.iter().enumerate().map(|(nth, (it, _))| (format!("prefabs/{nth}.glb"), it.binary())));
    let parts = squares.iter().enumerate().map(|(nth, (_, more))| {
        format!(r#"(model: "{nth}.glb", at: (0, 10, {}), size: (0.01, 6, 6), {more}),"#, halves(nth)[0][2] + 1.5)
    });
    let prefab = format!(r#"Prefab(id: "row", parts: [{}])"#, String::from_iter(parts));
    studio(
        r#"(prefab: "row", at: (24, 0))"#,
        &prefab,
        &Vec::from_iter(files.iter().map(|(name, it)| (&name[..], &it[..]))),
    )
}

fn halves(nth: usize) -> [[f32; 3]; 2] {
    [-1.5, 1.5].map(|aside| [24.0, 10.0, (nth as f32 - 4.5) * GAP_METRES + aside])
}

#[test]
fn colours_light_and_cut_outs_show_at_every_quality() {
    let (first, white, black) = (json!({ "index": 0 }), [1.0; 3], [0.0; 3]);
    let turned = |file: GltfFile| file.with("/nodes/0/rotation", json!([0, 1, 0, 0]));
    let shifted = json!({ "index": 0, "extensions": { "KHR_texture_transform": { "offset": [0.5, 0] } } });
    let corners = [[1.0, 0.0, 0.0], [0.0, 0.0, 1.0], [1.0, 0.0, 0.0], [0.0, 0.0, 1.0]];
    let cases = [
        (painted([0.0, 1.0, 0.0], json!({})), "", "gg"),
        (painted(white, json!({})), r##"colour: "#0000ff""##, "bb"),
        (painted(white, json!({})).with_attribute("COLOR_0", corners), "", "rb"),
        (textured(white, json!({ "baseColorTexture": first }), [RED, BLUE]), "", "rb"),
        (textured(white, json!({ "baseColorTexture": shifted }), [RED, BLUE]), "", "br"),
        (textured(black, json!({ "emissiveFactor": white, "emissiveTexture": first }), [RED, BLUE]), "", "rb"),
        (painted(black, json!({ "emissiveFactor": [0, 1, 0] })), "lit: Active", "--"),
        (textured(white, json!({ "baseColorTexture": first, "alphaMode": "MASK" }), [RED, [0, 0, 255, 0]]), "", "r-"),
        (turned(painted([1.0, 0.0, 0.0], json!({}))), "", "--"),
        (turned(painted([1.0, 0.0, 0.0], json!({ "doubleSided": true }))), "", "rr"),
    ];
    let sim = row(&cases.clone().map(|(file, more, _)| (file, more)));
    on_each_backend(|gpu| {
        for quality in QUALITIES {
            let shot = Photographer::new(gpu, quality).shoot(&sim);
            let seen = (0..cases.len()).map(|nth| String::from_iter(halves(nth).map(|at| shot.hue(at))));
            assert_eq!(Vec::from_iter(seen), cases.each_ref().map(|it| it.2), "{quality:?}");
        }
    });
}

#[test]
fn metal_roughness_normals_and_strength_change_the_light() {
    let (first, grey) = (json!({ "index": 0 }), [0.4; 3]);
    let packed = json!({ "metallicFactor": 1, "metallicRoughnessTexture": first });
    // Half way between the planet and the camera, so that it is all highlight.
    let towards_both = [(Vec3::new(-1.0, 0.5, 1.0).normalize() + Vec3::NEG_X).normalize().to_array(); 4];
    let emissive = |strength: f32| {
        let extensions = json!({ "KHR_materials_emissive_strength": { "emissiveStrength": strength } });
        painted([0.0; 3], json!({ "emissiveFactor": [0.1, 0.1, 0.1], "extensions": extensions }))
    };
    let files = [
        textured(grey, packed.clone(), [[0, 150, 255, 255], [0, 150, 0, 255]]),
        textured(grey, json!({ "normalTexture": first }), [[38, 128, 218, 255], [218, 128, 218, 255]]),
        textured(grey, json!({ "normalTexture": first }), [[128, 38, 218, 255], [128, 218, 218, 255]]),
        emissive(1.0),
        textured(grey, packed, [[0, 255, 255, 255], [0, 80, 255, 255]]).with_attribute("NORMAL", towards_both),
        emissive(8.0),
    ];
    let sim = row(&files.map(|file| (file, "")));
    on_each_backend(|gpu| {
        for quality in [Quality::Medium, Quality::High] {
            let shot = Photographer::new(gpu, quality).shoot(&sim);
            let [metal, across, upward, faint, rough, strong] =
                [0, 1, 2, 3, 4, 5].map(|nth| halves(nth).map(|at| shot.brightness(at)));
            for (name, [darker, brighter]) in [
                ("metal", metal),
                ("across", across),
                ("upward", upward),
                ("rough", rough),
                ("strength", [faint[0], strong[0]]),
            ] {
                assert!(darker + 20 < brighter, "{name} at {quality:?}: {darker} and {brighter}");
            }
        }
    });
}

#[test]
fn what_is_cut_out_by_its_vertices_is_not_drawn_and_casts_no_shadow() {
    let [solid, cut] = [1.0, 0.0].map(|alpha| {
        let file =
            painted([1.0; 3], json!({ "alphaMode": "MASK" })).with_attribute("COLOR_0", [[1.0, 0.0, 0.0, alpha]; 4]);
        row(&[(); 5].map(|()| (file.clone(), "")))
    });
    on_each_backend(|gpu| {
        let mut photographer = Photographer::new(gpu, Quality::Medium);
        let [solid, cut] = [&solid, &cut].map(|sim| photographer.shoot(sim));
        let shadow = [44.0, 0.0, -23.5];
        assert_eq!([&solid, &cut].map(|it| it.hue(halves(4)[0])), ['r', '-']);
        assert!(solid.brightness(shadow) + 10 < cut.brightness(shadow), "{}", cut.brightness(shadow));
    });
}

#[test]
fn buildings_that_touch_are_joined_until_one_goes() {
    let more = r#"Prefab(id: "pipe", parts: [(shape: Gem, size: (1, 2, 3))]), Prefab(id: "building", patch: true, building: (joints: ["pipe"])),"#;
    // They are in different blocks of the scenery.
    let mut sim = arena(
        r#"(prefab: "smelter", at: (60, 4)), (prefab: "smelter", at: (68, 4)), (prefab: "smelter", at: (68, 20))"#,
        more,
    );
    let mut view = first_frame(ViewSettings { quality: Quality::Medium, ..SETTINGS }, &sim);
    let pipes = |view: &View| {
        let gems = view.list.still[Mesh::Gem as usize].records().iter();
        Vec::from_iter(gems.filter(|it| it.size == [1.0, 2.0, 3.0]).map(|it| it.at))
    };
    assert_eq!(pipes(&view), [[64.0, 0.0, 4.0]]);
    sim.step(&[Command::Demolish(sim.origin().tile_at(Vec2::new(68.0, 4.0)))]);
    view.after_step(&sim);
    play(&mut view, &mut sim, IDLE, 2);
    assert!(pipes(&view).is_empty());
}

#[test]
fn blenders_default_export_stands_upright_in_its_own_colours_and_mirrors_whole() {
    let file = include_bytes!("../../../tests/fixtures/blender-default.glb");
    let prefab = r#"Prefab(id: "a", parts: [(model: "a.glb", at: (0, 8, 8), size: (6, 10, 6), turn: (0, -90, 0), mirror: true)])"#;
    let sim = studio(r#"(prefab: "a", at: (16, 0))"#, prefab, &[("prefabs/a.glb", file)]);
    on_each_backend(|gpu| {
        for quality in QUALITIES {
            let shot = Photographer::new(gpu, quality).shoot(&sim);
            for z in [8.0, -8.0] {
                assert_eq!([5.5, 11.0].map(|y| shot.hue([13.0, y, z])), ['r', '-']);
                assert!(shot.brightness([14.0, 11.5, z]) > 80 && shot.at([13.0, 5.5, z])[0] > 170, "{quality:?} {z}");
            }
        }
    });
}

/// A green square on an arm, whose hub is at the model's origin.
fn arm() -> Vec<u8> {
    let nodes = json!([{ "name": "hub", "children": [1] }, { "mesh": 0, "translation": [0, 0, 6] }]);
    painted([0.0; 3], json!({ "emissiveFactor": [0, 1, 0], "doubleSided": true })).with("/nodes", nodes).binary()
}

#[test]
fn a_node_spins_swings_slides_or_shows_only_while_its_thing_is_active() {
    let cases = [
        ("spin: 180", Vec2::NEG_X),
        ("swing: 170", Vec2::NEG_X),
        ("slide: 8", Vec2::NEG_Y),
        ("shown: Active", Vec2::ZERO),
    ];
    for (motion, way) in cases {
        let prefab =
            format!(r#"Prefab(id: "a", parts: [(model: "a.glb", at: (0, 6, 0), nodes: [(name: "hub", {motion})])])"#);
        let mut sim = studio(r#"(prefab: "a", at: (20, 0))"#, &prefab, &[("prefabs/a.glb", &arm())]);
        let moments = [(); 4].map(|()| (sim.wait(29), sim.saved_and_loaded()).1);
        on_each_backend(|gpu| {
            let mut photographer = Photographer::new(gpu, Quality::Low);
            let [idle, active] = [false, true].map(|is_active| {
                moments.each_ref().map(|sim| {
                    photographer.shoot_with(sim, |view| view.camera.debug.as_active = is_active).picture.find(green)
                })
            });
            if way == Vec2::ZERO {
                return assert!(idle[0].is_empty() && active[0].len() > 50);
            }
            let moved = active.iter().map(|it| (centre(it) - centre(&idle[0])).dot(way)).fold(0.0, f32::max);
            assert!(
                idle.iter().all(|it| centre(it).distance(centre(&idle[0])) < 1.0) && moved > 30.0,
                "{motion}: {moved}"
            );
        });
    }
}

#[test]
fn a_turret_turns_to_what_it_shoots_and_back() {
    let turret = r#"Prefab(id: "gun", extends: "turret", contains: [], parts: [(model: "a.glb", at: (0, 4, 0), nodes: [(name: "hub", aim: true)])])"#;
    let mut sim = studio(r#"(prefab: "gun", at: (28, 4))"#, turret, &[("prefabs/a.glb", &arm())]);
    let mut view = first_frame(SETTINGS, &sim);
    let facing = |view: &View| {
        let all = [&view.list.still, &view.list.moving].map(|it| drawn(&it[Mesh::Batch4 as usize])).concat();
        let arms = Vec::from_iter(all.iter().filter(|it| it.at[1] == 4.0));
        assert_eq!(arms.len(), 1);
        glam::Quat::from_array(arms[0].turn) * Vec3::X
    };
    view.aims.note_beam(&sim, Vec3::new(28.0, 5.0, 4.0), Vec3::new(28.0, 9.0, -40.0));
    play(&mut view, &mut sim, IDLE, 40);
    assert!(facing(&view).abs_diff_eq(Vec3::NEG_Z, 0.02), "{}", facing(&view));
    play(&mut view, &mut sim, IDLE, 120);
    assert_eq!(facing(&view), Vec3::X);
}

#[test]
fn a_distant_model_has_fewer_triangles_and_many_kinds_take_no_more_draws() {
    let file = include_bytes!("../../../tests/fixtures/blender-default.glb");
    let names = Vec::from_iter((0..60).map(|nth| format!("prefabs/{nth}.glb")));
    let files = Vec::from_iter(names.iter().map(|name| (&name[..], &file[..])));
    let scene = |kinds: usize, x: f32| {
        let parts =
            (0..60).map(|nth| format!(r#"(model: "{}.glb", at: (0, {}, {})),"#, nth % kinds, nth / 10, nth % 10));
        studio(
            &format!(r#"(prefab: "a", at: ({x}, 0))"#),
            &format!(r#"Prefab(id: "a", parts: [{}])"#, String::from_iter(parts)),
            &files,
        )
    };
    let scenes = [scene(1, 10.0), scene(60, 10.0), scene(1, 120.0)];
    on_each_backend(|gpu| {
        let mut photographer = Photographer::new(gpu, Quality::Medium);
        let [one, many, far] = scenes.each_ref().map(|sim| photographer.shoot(sim).picture.drawn);
        assert!(one.draws == many.draws && far.triangles * 2 < one.triangles, "{one:?} {many:?} {far:?}");
    });
}
