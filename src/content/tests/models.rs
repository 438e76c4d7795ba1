//! glTF files in prefabs: how they are found, fitted and divided, and what is said of bad ones.

use super::*;
use crate::math::Rng;
use crate::tests::gltf_file::{GltfFile, data_uri, pack_of, png};
use glam::Vec3;
use serde_json::json;

const BLENDER: &[u8] = include_bytes!("../../../tests/fixtures/blender-default.glb");

fn square() -> GltfFile {
    GltfFile::square(json!({ "name": "paint" }))
}

/// A pack alone, whose prefab `thing` has this part on line 2.
fn checked(part: &str, files: &[(&str, &[u8])]) -> Result<(Catalog, Vec<Diagnostic>), Faults> {
    let ron = format!("[Prefab(id: \"thing\", parts: [\n({part})])]");
    let pack = pack_of(&[&[("prefabs/deep/a.ron", ron.as_bytes())], files].concat());
    Catalog::check(&[Pack::Folder(pack.path().into())])
}

fn thing(part: &str, file: &[u8]) -> Prefab {
    checked(part, &[("prefabs/deep/a.glb", file)]).unwrap().0.prefabs.remove(0)
}

#[track_caller]
fn expect_error(part: &str, files: &[(&str, &[u8])], cause: &str) {
    let Faults(faults) = checked(part, files).map(drop).expect_err(cause);
    assert!(faults.len() == 1 && faults[0].line == 2 && faults[0].message.contains(cause), "{cause}: {faults:#?}");
}

#[test]
fn a_model_keeps_its_own_size_and_origin_or_fills_the_size_given() {
    let own = thing(r#"model: "a.glb", at: (5, 0, 0)"#, BLENDER);
    assert!(own.bounds.max.abs_diff_eq(Vec3::new(6.37, 2.98, 1.0), 0.01), "{:?}", own.bounds);
    let fitted = thing(r#"model: "a.glb", size: (8, 12, 8)"#, BLENDER).bounds;
    assert!(fitted.max.abs_diff_eq(Vec3::new(4.0, 6.0, 4.0), 0.001) && fitted.min.abs_diff_eq(-fitted.max, 0.001));
}

#[test]
fn a_named_node_becomes_a_part_at_its_own_origin_and_takes_its_children() {
    let head = thing(r#"model: "a.glb", nodes: [(name: "Suzanne", spin: 90, lit: Hurt)]"#, BLENDER);
    let [body, head] = &head.parts[..] else { panic!("{:?}", head.parts) };
    assert!(body.size.abs_diff_eq(Vec3::splat(2.0), 0.001) && body.spin == 0.0 && body.lit == When::Always);
    assert!(head.at.abs_diff_eq(Vec3::Y * 2.0, 0.001) && head.spin > 1.5 && head.lit == When::Hurt);
    assert_eq!(thing(r#"model: "a.glb", nodes: [(name: "Cube")]"#, BLENDER).parts.len(), 1);
}

#[test]
fn levels_of_detail_get_smaller_and_a_default_export_has_no_warnings() {
    let (catalog, warnings) = checked(r#"model: "a.glb""#, &[("prefabs/deep/a.glb", BLENDER)]).unwrap();
    let levels = catalog.models.levels(catalog.prefabs[0].parts[0].model.unwrap().mesh);
    assert!(levels.len() >= 4 && levels.windows(2).all(|it| it[1].quads <= it[0].quads && it[1].error > it[0].error));
    assert!(levels[levels.len() - 1].quads * 8 < levels[0].quads && warnings.is_empty(), "{levels:?} {warnings:?}");
}

#[test]
fn a_file_loads_however_it_was_saved_or_named() {
    let file =
        square().with_texture("../my%20pictures/é.png").with("/materials/0/emissiveTexture", json!({ "index": 0 }));
    let marked = [b"\xEF\xBB\xBF", &file.text()[..]].concat();
    for bytes in [file.text(), marked, file.binary(), file.text_beside("a b.bin")] {
        for path in ["../../art/A.GLB", r"..\\..\\art\\A.GLB", "./../deep/../../art//A.GLB"] {
            let files =
                [("art/A.GLB", &bytes[..]), ("art/a b.bin", &file.buffer), ("my pictures/é.png", &png(&[[9; 4]]))];
            let (catalog, _) = checked(&format!("model: \"{path}\""), &files).unwrap();
            assert_eq!((catalog.models.textures().len(), catalog.prefabs[0].bounds.max.y), (1, 1.0));
        }
    }
}

#[test]
fn a_path_is_relative_to_the_file_that_has_it_and_the_games_own_models_can_be_used() {
    let pack = pack_of(&[
        ("prefabs/deep/a.ron", br#"[Prefab(id: "parent", parts: [(model: "a.glb")])]"#),
        ("prefabs/deep/a.glb", &square().binary()),
        (
            "prefabs/b.ron",
            br#"[Prefab(id: "child", extends: "parent"), Prefab(id: "copy", parts: [(model: "game:tug/tug.glb")])]"#,
        ),
    ]);
    let catalog = Catalog::load(&[Pack::BuiltIn, Pack::Folder(pack.path().into())]).unwrap();
    assert!(prefab(&catalog, "child").bounds.max.y == 1.0 && prefab(&catalog, "copy").bounds.max.x > 2.0);
}

#[test]
fn a_missing_or_misplaced_file_is_an_error_at_its_line() {
    let (good, outside) = (square().binary(), square().text_beside("../../../a.bin"));
    let files = [
        ("prefabs/deep/crane.glb", &good[..]),
        ("prefabs/deep/out.gltf", &outside),
        ("prefabs/deep/lone.gltf", &square().text_beside("a.bin")),
    ];
    for (part, cause) in [
        (r#"model: "crain.glb""#, "did you mean `crane.glb`?"),
        (r#"model: "game:tug/tugg.glb""#, "did you mean `tug.glb`?"),
        (r#"model: "../../../crane.glb""#, "leads out of the pack"),
        (r#"model: "/crane.glb""#, "must be relative"),
        (r#"model: "C:\\crane.glb""#, "must be relative"),
        (r#"model: "..""#, "not a plain file"),
        (r#"model: "out.gltf""#, "leads out of the pack"),
        (r#"model: "lone.gltf""#, "it needs `a.bin`"),
        (r#"model: "crane.glb", nodes: [(name: "sqare")]"#, "did you mean `square`?"),
        (r#"model: "crane.glb", nodes: [(name: "square", slide: 9)]"#, "at most 8 m"),
        (r#"model: "crane.glb", shape: Cone"#, "not both"),
        (r#"size: (1, 1, 1), nodes: [(name: "a")]"#, "only a `model`"),
    ] {
        expect_error(part, &files, cause);
    }
}

#[cfg(unix)]
#[test]
fn a_link_out_of_the_pack_is_refused() {
    let elsewhere = pack_of(&[("a.glb", BLENDER)]);
    let pack = pack_of(&[("prefabs/a.ron", br#"[Prefab(id: "a", parts: [(model: "a.glb")])]"#)]);
    std::os::unix::fs::symlink(elsewhere.path().join("a.glb"), pack.path().join("prefabs/a.glb")).unwrap();
    assert!(
        Catalog::load(&[Pack::Folder(pack.path().into())]).unwrap_err().to_string().contains("leads out of the pack")
    );
}

#[test]
fn a_broken_or_oversized_file_is_an_error_that_names_the_cause() {
    let textured = |bytes: &[u8]| {
        square().with_texture(&data_uri(bytes)).with("/materials/0/normalTexture", json!({ "index": 0 })).text()
    };
    let edited = |pointer, value| square().with(pointer, value).text();
    let crowd = square()
        .with("/nodes", json!(vec![json!({ "mesh": 0 }); 9000]))
        .with("/scenes/0/nodes", json!(Vec::from_iter(0..9000)));
    let primitives = json!(vec![crowd.json["meshes"][0]["primitives"][0].clone(); 6]);
    let points = crowd.clone().with("/meshes/0/primitives/0/mode", json!(0)).with("/accessors/0/count", json!(200_000));
    for (bytes, cause) in [
        (Vec::new(), "not a glTF 2.0 file"),
        (b"BLENDER-v405".to_vec(), "not a glTF 2.0 file"),
        (BLENDER[..4000].to_vec(), "cut short"),
        (vec![b' '; (16 << 20) + 1], "limit of 16 MiB"),
        (crowd.with("/meshes/0/primitives", primitives).text(), "limit of 100000 triangles"),
        (points.text(), "limit of 100000 triangles"),
        (edited("/extensionsRequired", json!(["KHR_draco_mesh_compression"])), "needs the extension KHR_draco"),
        (edited("/nodes/0/children", json!([0])), "inside itself"),
        (edited("/scenes/0/nodes", json!([])), "no triangles"),
        (edited("/accessors/0/count", json!(0)), "accessor 0 is empty"),
        (edited("/accessors/1/count", json!(u64::MAX)), "past the end"),
        (edited("/accessors/1/componentType", json!(5121)), "wrong type"),
        (edited("/meshes/0/primitives/0/attributes/POSITION", json!(7)), "not there"),
        (edited("/meshes/0/primitives/0/material", json!(7)), "not valid glTF"),
        (square().with_attribute("COLOR_0", [[f32::NAN; 3]; 4]).text(), "not a number"),
        (textured(b"\xff\xd8\xff\xda\0\0"), "image 0 is cut short"),
        (square().text_beside(&data_uri(&[0; 8])), "is cut short; export the model again"),
        (textured(b"GIF89a"), "not a PNG or JPEG"),
        (textured(&png(&[[0; 4]; 4097])), "limit of 4096 pixels"),
    ] {
        expect_error(r#"model: "a.glb""#, &[("prefabs/deep/a.glb", &bytes)], cause);
    }
}

#[test]
fn a_picture_that_many_models_share_is_read_once_and_gives_them_their_colour() {
    let file = square()
        .with_texture("atlas.png")
        .with("/materials/0/pbrMetallicRoughness", json!({ "baseColorTexture": { "index": 0 } }));
    let (model, atlas) = (file.binary(), [png(&[[0, 255, 0, 255]]), vec![0; 15 << 20]].concat());
    let names = Vec::from_iter((0..20).map(|nth| format!("prefabs/deep/{nth}.glb")));
    let files = Vec::from_iter(
        names.iter().map(|name| (&name[..], &model[..])).chain([("prefabs/deep/atlas.png", &atlas[..])]),
    );
    let parts = Vec::from_iter((0..20).map(|nth| format!(r#"model: "{nth}.glb""#))).join("), (");
    let (catalog, _) = checked(&parts, &files).unwrap();
    assert_eq!((catalog.models.textures().len(), catalog.prefabs[0].parts[19].paint()), (1, Vec3::Y));
}

#[test]
fn motion_leaves_the_bounds_alone_and_a_lamp_is_not_taken_for_the_walls() {
    let [still, moving] = ["", "slide: 8, swing: 90"]
        .map(|it| thing(&format!(r#"model: "a.glb", nodes: [(name: "Suzanne", {it})]"#), BLENDER));
    assert_eq!(still.bounds.max, moving.bounds.max);
    let is_model = |side: f32| {
        thing(&format!(r#"model: "a.glb"), (shape: Sphere, size: ({side}, {side}, {side})"#), BLENDER)
            .facade()
            .unwrap()
            .model
            .is_some()
    };
    assert_eq!([0.3, 2.5].map(is_model), [true, false]);
}

#[test]
fn what_is_not_supported_is_named_in_a_warning() {
    for (pointer, value, cause) in [
        ("/extensionsUsed", json!(["KHR_materials_sheen"]), "KHR_materials_sheen is ignored"),
        ("/animations", json!([{ "channels": [], "samplers": [] }]), "animations are not played"),
        ("/skins", json!([{ "joints": [0] }]), "skins are ignored"),
        ("/meshes/0/primitives/0/targets", json!([{ "POSITION": 0 }]), "morph targets"),
        ("/materials/0/alphaMode", json!("BLEND"), "`paint` is see-through"),
    ] {
        let file = square().with(pointer, value).text();
        let (_, warnings) = checked(r#"model: "a.gltf""#, &[("prefabs/deep/a.gltf", &file)]).unwrap();
        assert!(warnings.len() == 1 && warnings[0].line == 2 && warnings[0].message.contains(cause), "{warnings:#?}");
    }
}

#[test]
fn no_change_to_a_value_in_the_file_causes_a_panic() {
    fn leaves(value: &serde_json::Value, pointer: String, found: &mut Vec<String>) {
        let inner = value.as_object().into_iter().flatten().map(|(key, it)| (key.clone(), it));
        let listed = value.as_array().into_iter().flatten().enumerate().map(|(nth, it)| (nth.to_string(), it));
        inner.chain(listed).for_each(|(key, it)| leaves(it, format!("{pointer}/{key}"), found));
        found.push(pointer);
    }
    let file = square()
        .with("/nodes/0/scale", json!([1, 1, 1]))
        .with("/bufferViews/0/byteStride", json!(12))
        .with("/accessors/0/byteOffset", json!(0));
    let (mut pointers, mut loaded) = (Vec::new(), 0);
    leaves(&file.json, String::new(), &mut pointers);
    for pointer in pointers.iter().filter(|it| !it.is_empty()) {
        for value in
            [json!(0), json!(2), json!(5123), json!(u64::MAX), json!(-1e38), json!("MAT4"), json!([]), json!(null)]
        {
            let mut file = file.clone();
            *file.json.pointer_mut(pointer).unwrap() = value;
            let part = r#"model: "a.glb", nodes: [(name: "square")]"#;
            loaded += usize::from(checked(part, &[("prefabs/deep/a.glb", &file.binary())]).is_ok());
        }
    }
    for seed in 0..200 {
        let (mut bytes, mut rng) = (file.binary(), Rng::new(seed, 0, 0));
        let at = if seed < 40 { seed as usize / 2 } else { bytes.len() - 1 - rng.bits() as usize % 140 };
        bytes[at] = rng.bits() as u8;
        loaded += usize::from(checked(r#"model: "a.glb""#, &[("prefabs/deep/a.glb", &bytes)]).is_ok());
    }
    assert!(loaded > 100, "{loaded}");
}

#[test]
fn the_games_own_assets_are_all_used_and_fit_in_8_megabytes() {
    fn files(folder: &std::path::Path) -> Vec<std::path::PathBuf> {
        let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
        paths.flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] }).collect()
    }
    let root = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("prefabs/models");
    let written = String::from_iter(list_definitions(&[Pack::BuiltIn]).iter().map(Listed::text));
    for path in files(&root) {
        let name = path.strip_prefix(&root).unwrap().to_string_lossy().replace('\\', "/");
        assert!(written.contains(&format!("\"game:{name}\"")), "no prefab uses {name}");
    }
    assert!(files(&root).iter().map(|path| path.metadata().unwrap().len()).sum::<u64>() < 8_000_000);
}
