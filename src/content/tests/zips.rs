//! Packs in zip files, as tools make them and as none should.

use super::*;
use crate::tests::gltf_file::{GltfFile, pack_of, png};
use crate::tests::sound_files::wav;
use crate::tests::zip_file::{ZipEntry, zip_of};
use proptest::prelude::*;
use serde_json::json;
use std::path::Path;
use std::sync::Arc;

fn zipped(entries: &[ZipEntry]) -> Pack {
    from_bytes(zip_of(entries))
}

fn from_bytes(bytes: Vec<u8>) -> Pack {
    Pack::Zip(Arc::new(ZipPack::from_bytes(Path::new("mod.zip"), bytes.into())))
}

/// Without the built-in content, which takes long to load.
fn refusal(pack: Pack) -> String {
    Catalog::load(&[pack]).map(drop).unwrap_err().to_string()
}

/// A model with a buffer and a texture beside it, a sound, and a manifest.
fn files(sound: &str) -> Vec<(String, Vec<u8>)> {
    let material = json!({ "pbrMetallicRoughness": { "baseColorTexture": { "index": 0 } } });
    let model = GltfFile::square(material).with_texture("../textures/wall.png");
    let text = format!(
        r#"[Prefab(id: "sign", parts: [(model: "../models/sign.gltf")]), Sound(id: "toll", file: "../{sound}")]"#
    );
    let files = [
        ("prefabs/all.ron", text.into_bytes()),
        ("models/sign.gltf", model.text_beside("sign.bin")),
        ("models/sign.bin", model.buffer.clone()),
        ("textures/wall.png", png(&[[255; 4]])),
        ("pack.ron", br#"Pack(name: "Signs")"#.to_vec()),
    ];
    files.map(|(name, bytes)| (name.to_owned(), bytes)).into()
}

#[test]
fn a_zip_loads_with_its_models_and_sounds_whatever_made_it() {
    let litter = ["__MACOSX/mod/prefabs/._all.ron", ".DS_Store", "mod/prefabs/._all.ron", "mod/prefabs/Thumbs.db"];
    // Each has what its names start with, its separator, and the sound's name: in RON, and as it is stored.
    type Tool<'a> = (&'a str, &'a str, &'a str, &'a [u8], &'a [&'a str]);
    let tools: [Tool; 5] = [
        ("", "/", "Glöckchen.wav", "Glöckchen.wav".as_bytes(), &[]),
        ("mod/", "/", "Glöckchen.wav", "Glo\u{308}ckchen.wav".as_bytes(), &litter),
        ("My mod\\", "\\", "Glöckchen.wav", b"Gl\x94ckchen.wav", &[]),
        ("#1 mod/", "/", "탑.wav", "\u{1110}\u{1161}\u{11b8}.wav".as_bytes(), &[]),
        ("./", "/", "toll.wav", b"Toll.WAV", &[]),
    ];
    for (prefix, separator, written, stored, litter) in tools {
        let entry =
            |(name, bytes): (String, _)| ZipEntry::new(format!("{prefix}{}", name.replace('/', separator)), bytes);
        let mut entries = Vec::from_iter(files(written).into_iter().map(entry));
        entries.push(ZipEntry {
            method: 8,
            ..ZipEntry::new([prefix.as_bytes(), stored].concat(), wav(440.0, 8000, 1, 16))
        });
        entries.push(ZipEntry::new(format!("{prefix}chunks{separator}"), ""));
        entries.extend(litter.iter().map(|name| ZipEntry::new(name, "\0\x05\x16\x07")));
        let packs = [Pack::BuiltIn, zipped(&entries)];
        let catalog = Catalog::load(&packs).unwrap_or_else(|faults| panic!("{prefix} {written}: {faults}"));
        let toll = &catalog[SoundId::named(&catalog, "toll").unwrap()];
        assert!(prefab(&catalog, "sign").parts[0].model.is_some() && (toll.seconds - 0.5).abs() < 0.01);
        assert!(catalog.packs[0].name == "Signs" && unread_files(&packs).is_empty());
    }
}

#[test]
fn a_fault_in_a_zip_has_its_file_line_and_column_and_a_stray_file_is_a_warning() {
    let stray = [ZipEntry::new("m/chunks/b.ron.txt", "[]"), ZipEntry::new("m/pack.ron.txt", "(name: \"a\")")];
    let pack = zipped(&[&stray[..], &[ZipEntry::new("m/prefabs/a.ron", "[\n Prefab(heigth: 1)]")]].concat());
    let warnings = Vec::from_iter(unread_files(std::slice::from_ref(&pack)).into_iter().map(|it| it.message));
    assert!(warnings.len() == 2 && warnings[0].contains("end in `.ron`") && warnings[1].contains("named `pack.ron`"));
    assert!(refusal(pack).replace('\\', "/").contains("mod.zip/prefabs/a.ron:2:9"));
}

#[test]
fn what_could_reach_outside_or_exhaust_the_machine_is_refused() {
    let (good, named) = (ZipEntry::new("prefabs/a.ron", "[]"), |name: &str| ZipEntry::new(name, ""));
    let other = named("prefabs/b.ron");
    let cases = [
        (named("../a.ron"), "has `..`"),
        (named("prefabs\\..\\..\\a.ron"), "has `..`"),
        (named("/etc/a"), "absolute"),
        (named("\\\\server\\a"), "absolute"),
        (named("C:a.ron"), "absolute"),
        (named(&"a".repeat(1001)), "limit of 1000 bytes"),
        (named("prefabs/a.ron"), "same name"),
        (named("prefabs\\a.ron"), "twice"),
        (named("prefabs/1/2/3/4/5/6/7/8/9/a.ron"), "8 deep"),
        (ZipEntry { mode: 0o120777, ..other.clone() }, "is a link"),
        (ZipEntry { flags: 1, ..other.clone() }, "password"),
        (ZipEntry { method: 14, ..other.clone() }, "Deflate"),
        (ZipEntry { stated_size: 600 << 20, ..other.clone() }, "limit of 512 MiB"),
        (ZipEntry { stated_size: 17 << 20, ..other.clone() }, "limit of 16 MiB"),
        (ZipEntry { method: 8, bytes: vec![b' '; 99_999], stated_size: 2, ..other.clone() }, "damaged"),
    ];
    for (entry, cause) in cases {
        let shown = refusal(zipped(&[good.clone(), entry]));
        assert!(shown.contains(cause) && shown.contains("1 fault"), "{cause}: {shown}");
    }
    let many = Vec::from_iter((0..=MAX_ZIP_ENTRIES).map(|nth| named(&nth.to_string())));
    assert!(refusal(zipped(&many)).contains("limit of 50000 entries"));
    assert!(refusal(zipped(&[named("a/prefabs/"), named("b/chunks/")])).contains("several packs"));
    assert!(refusal(zipped(&[named("a/b/prefabs/a.ron")])).contains("one folder down"));
    assert!(refusal(from_bytes(b"<html>".into())).contains("a folder or a zip file"));
}

fn paths() -> impl Strategy<Value = String> {
    let step = prop::sample::select(vec!["..", "..", ".", "", "pack", "models", "prefabs", "%2e%2e", "C:", "game:"]);
    let steps = prop::collection::vec((step, prop::sample::select(vec!["/", "\\", "%2F"])), 0..4);
    steps.prop_map(|steps| String::from_iter(steps.into_iter().flat_map(|(step, separator)| [step, separator])))
}

proptest! {
    #![proptest_config(crate::tests::proptest_config(200))]

    #[test]
    fn a_damaged_zip_is_refused_or_gives_the_same_bytes(at: prop::sample::Index, bit in 0..8u8, is_cut: bool) {
        let text = "[Prefab(id: \"a\", height: 1), Prefab(id: \"b\", height: 2)]";
        let mut bytes = zip_of(&[ZipEntry { method: 8, ..ZipEntry::new("prefabs/a.ron", text) }]);
        let at = at.index(bytes.len());
        if is_cut { bytes.truncate(at) } else { bytes[at] ^= 1 << bit }
        let read = ZipPack::from_bytes(Path::new("mod.zip"), bytes.into()).read("prefabs/a.ron");
        prop_assert!(read.ok().is_none_or(|read| read == text.as_bytes() && !is_cut));
    }

    #[test]
    fn no_name_that_a_zip_is_allowed_leads_out_of_it(folders in paths()) {
        let entries = [ZipEntry::new("prefabs/", ""), ZipEntry::new(format!("{folders}a.ron"), "[]")];
        let zip = ZipPack::from_bytes(Path::new("mod.zip"), zip_of(&entries).into());
        let is_plain = |name: &str| Path::new(name).components().all(|it| matches!(it, std::path::Component::Normal(_)));
        prop_assert!(zip.names().ok().is_none_or(|names| Vec::from_iter(names.map(is_plain)) == [true]));
    }

    /// A folder and a zip agree, and neither reads the good buffer that lies beside the pack.
    #[test]
    fn a_gltf_reads_only_from_its_own_pack(folders in paths()) {
        let model = GltfFile::square(json!({}));
        let gltf = model.text_beside(&format!("{folders}a.bin"));
        let files: [(&str, &[u8]); 5] = [
            ("pack/prefabs/a.ron", br#"[Prefab(id: "a", parts: [(model: "../models/a.gltf")])]"#),
            ("pack/models/a.gltf", &gltf),
            ("pack/a.bin", b"short"),
            ("pack/models/a.bin", b"short"),
            ("a.bin", &model.buffer),
        ];
        let folder = pack_of(&files);
        let packs = [Pack::Folder(folder.path().join("pack")), zipped(&files.map(|(name, it)| ZipEntry::new(name, it)))];
        let [from_folder, from_zip] = packs.map(refusal);
        prop_assert!(from_folder.contains("cannot use the model") && from_zip.contains("cannot use the model"));
        for cause in ["cut short", "no file", "out of the pack", "must be relative"] {
            prop_assert_eq!(from_folder.contains(cause), from_zip.contains(cause), "{} {}", from_folder, from_zip);
        }
    }
}

#[test]
fn a_name_is_never_guessed() {
    let cases: [(&str, &[u8], &str); 2] = [
        ("cafö.wav", "cafe\u{301}.wav".as_bytes(), "there is no file"),
        ("звон.wav", b"\xa7\xa2\xae\xad.wav", "not UTF-8"),
    ];
    for (written, stored, cause) in cases {
        let sound = ZipEntry::new([b"prefabs/", stored].concat(), wav(440.0, 8000, 1, 16));
        let ron = ZipEntry::new("prefabs/a.ron", format!(r#"[Sound(id: "toll", file: "{written}")]"#));
        let said = Catalog::load(&[Pack::BuiltIn, zipped(&[sound, ron])]).err().unwrap().to_string();
        assert!(said.contains(cause), "{said}");
    }
}
