//! The readers of what a pack has besides definitions: its manifest, its zip file, and the paths in its models.
//!
//! They load without the built-in content, which would take nearly all of their time.

use crate::content::{Catalog, Pack, ZipPack, load_order, unread_files};
use crate::tests::gltf_file::{GltfFile, png};
use crate::tests::sound_files::wav;
use crate::tests::zip_file::{ZipEntry, zip_of};
use serde_json::json;

const DEFINITIONS: &str =
    r#"[Prefab(id: "sign", parts: [(model: "../models/sign.gltf")]), Sound(id: "toll", file: "töll.wav")]"#;

fn zipped(name: &str, bytes: &[u8]) -> Pack {
    Pack::Zip(ZipPack::from_bytes(name.as_ref(), bytes.into()).into())
}

pub fn manifest_seeds() -> Vec<Vec<u8>> {
    let seeds = [
        r#"Pack(name: "Mod", author: "Ada", version: "1.2.3-beta+5", description: "Two\nlines", game_version: "0.1",
            dependencies: [(name: "Base", version: "1"), (name: "Other", version: ">=1.2, <2", optional: true)])"#,
        r#"(name: "Top", version: "v2", game_version: "<99", dependencies: [(name: "Base", optional: false)])"#,
        r#"(name: "Loop", version: "0", dependencies: [(name: "Mod", version: "*", optional: true)])"#,
    ];
    seeds.map(Vec::from).into()
}

pub fn read_manifest(input: &[u8]) -> bool {
    let base = br#"(name: "Base", version: "1.5", dependencies: [(name: "Loop", optional: true)])"#;
    let [own, base] = [input, base].map(|text| zip_of(&[ZipEntry::new("pack.ron", text)]));
    let packs = [zipped("own.zip", &own), zipped("base.zip", &base)];
    assert_eq!(load_order(&packs).len(), packs.len());
    Catalog::load(&packs).is_ok()
}

fn model(texture: &str) -> GltfFile {
    GltfFile::square(json!({ "pbrMetallicRoughness": { "baseColorTexture": { "index": 0 } } })).with_texture(texture)
}

/// A pack in a folder of a zip. Beside that folder is a good buffer, which no path may reach.
fn entries(gltf: &[u8]) -> Vec<ZipEntry> {
    vec![
        ZipEntry::new("mod/pack.ron", "(name: \"Mod\")"),
        ZipEntry::new("mod/prefabs/a.ron", DEFINITIONS),
        ZipEntry { method: 8, ..ZipEntry::new(b"mod\\prefabs\\t\x94ll.wav", &wav(500.0, 8000, 1, 8)[..]) },
        ZipEntry { method: 8, ..ZipEntry::new("mod/models/sign.gltf", gltf) },
        ZipEntry::new("mod/models/a b.bin", model("").buffer),
        ZipEntry::new("mod/wall.png", png(&[[9; 4]])),
        ZipEntry::new("__MACOSX/mod/._pack.ron", ""),
        ZipEntry::new("outside.bin", model("").buffer),
    ]
}

pub fn zip_seeds() -> Vec<Vec<u8>> {
    let small =
        [ZipEntry::new("chunks/", ""), ZipEntry::new("notes.txt", "(a: 1)"), ZipEntry::new("prefabs/a.ron", "[]")];
    vec![zip_of(&entries(&gltf_seeds()[0])), zip_of(&small)]
}

pub fn read_zip(input: &[u8]) -> bool {
    let packs = [zipped("mod.zip", input)];
    unread_files(&packs);
    packs[0].manifest().is_ok() && Catalog::load(&packs).is_ok()
}

pub fn gltf_seeds() -> Vec<Vec<u8>> {
    let paths = [
        ("a%20b.bin", "../wall.png"),
        ("..\\models/./a b.bin", "%2e%2e%2Fwall.png"),
        ("../../outside.bin", "../wall.png"),
        ("/outside.bin", "file:///wall.png"),
    ];
    paths.map(|(buffer, texture)| model(texture).text_beside(buffer)).into()
}

pub fn read_gltf(input: &[u8]) -> bool {
    let is_accepted = read_zip(&zip_of(&entries(input)));
    let buffers = serde_json::from_slice::<serde_json::Value>(input).map(|it| it["buffers"].to_string());
    assert!(!(is_accepted && buffers.is_ok_and(|it| it.contains("outside.bin\""))), "it read a file outside its pack");
    is_accepted
}
