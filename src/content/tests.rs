mod errors;
mod factories;
mod files;
mod list_edits;
mod manifests;
mod models;
mod packs;
mod renames;
mod sounds;
mod triggers;
mod warnings;
mod zips;

use super::*;
use std::fs;

fn load(text: &str) -> Result<Catalog, String> {
    Catalog::load(&[Pack::BuiltIn, Pack::Text(text.into())]).map_err(|faults| faults.to_string())
}

/// Each case is a line of a file, with `»` before the place that must be blamed, and a part of what must be said.
#[track_caller]
fn expect_at_mark(cases: &[(&str, &str)], diagnose: impl Fn(&[Pack]) -> Vec<Diagnostic>) {
    let mut wrong = Vec::new();
    for (marked, cause) in cases {
        let column = 1 + marked.chars().position(|letter| letter == '»').unwrap();
        let said = diagnose(&[Pack::BuiltIn, Pack::Text(format!("[\n{}\n]", marked.replace('»', "")))]);
        let place = format!("test.ron:2:{column}\n");
        let is_right = |it: &Diagnostic| (it.line, it.column) == (2, column) && it.rendered.contains(&place);
        if !said.iter().any(|it| is_right(it) && it.rendered.contains(cause)) {
            let said: Vec<&str> = said.iter().take(3).map(|it| &*it.rendered).collect();
            wrong.push(format!("{marked}\nwanted {cause:?} at column {column}, in:\n{}", said.join("\n")));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n\n"));
}

fn prefab<'a>(catalog: &'a Catalog, id: &str) -> &'a Prefab {
    &catalog[PrefabId::named(catalog, id).unwrap()]
}

fn load_files(files: &[(&str, &[u8])]) -> Result<Catalog, String> {
    let pack = tempfile::Builder::new().prefix("pâck with spaces").tempdir().unwrap();
    fs::create_dir(pack.path().join("prefabs")).unwrap();
    files.iter().for_each(|(name, bytes)| fs::write(pack.path().join("prefabs").join(name), bytes).unwrap());
    Catalog::load(&[Pack::BuiltIn, Pack::Folder(pack.path().into())]).map_err(|faults| faults.to_string())
}

#[test]
fn extends_merges_field_by_field_and_a_patch_changes_only_what_it_names() {
    let catalog = load(r#"[Prefab(id: "quick", extends: "gunship", mover: (speed: 99)), Prefab(id: "gunship", patch: true, health: 7), Prefab(id: "token", score: 1)]"#).unwrap();
    let (quick, gunship) = (prefab(&catalog, "quick"), prefab(&catalog, "gunship"));
    let mover = |prefab: &Prefab| prefab.mover.as_ref().map(|mover| (mover.speed, mover.gait));
    assert_eq!((mover(quick), mover(gunship)), (Some((99.0, Gait::Circle)), Some((19.0, Gait::Circle))));
    assert_eq!((quick.health, gunship.health, quick.parts.len()), (Some(7.0), Some(7.0), gunship.parts.len()));
    assert!(prefab(&catalog, "token").pickup.is_none(), "without `patch`, a definition replaces");
}

#[test]
fn contains_and_mirror_flatten_into_placed_parts() {
    let text = r#"[Prefab(id: "a", parts: [(at: (1, 0, 2), size: (1, 1, 1), mirror: true)]),
        Prefab(id: "b", contains: [(prefab: "a", at: (0, 5, 0), turn: (0, 90, 0), scale: 2, count: 2, step: (0, 10, 0))])]"#;
    let catalog = load(text).unwrap();
    let places: Vec<_> =
        prefab(&catalog, "b").parts.iter().map(|part| (part.at.round().to_array(), part.size.x)).collect();
    assert_eq!(
        places,
        [([4.0, 5.0, -2.0], 2.0), ([-4.0, 5.0, -2.0], 2.0), ([4.0, 15.0, -2.0], 2.0), ([-4.0, 15.0, -2.0], 2.0)]
    );
    assert_eq!(prefab(&catalog, "b").bounds.max.y.round(), 16.0);
}

#[test]
fn patterns_expand_and_a_scatter_keeps_its_gap() {
    let catalog = load(r#"[Chunk(id: "a", kind: Span, place: [
        (prefab: "token", at: (10, 20), row: (count: 2, step: (5, 0)), mirror: true), (prefab: "token", ring: (count: 3, radius: 50, arc: 180)),
        (prefab: "mine", scatter: (count: 30, size: (200, 200), gap: 15))])]"#).unwrap();
    let spots = |seed| -> Vec<_> {
        expand(&catalog, &catalog[ChunkId::named(&catalog, "a").unwrap()], seed)
            .iter()
            .map(|it| crate::math::flat(it.pose.at))
            .collect()
    };
    let first = spots(1);
    let fixed: Vec<_> = first[..7].iter().map(|spot| spot.round().as_ivec2().to_array()).collect();
    assert_eq!(fixed, [[10, 20], [10, -20], [15, 20], [15, -20], [50, 0], [0, -50], [-50, 0]]);
    assert!((7..37).all(|nth| first[..nth].iter().all(|other| other.distance(first[nth]) >= 15.0)));
    assert!(first == spots(1) && first != spots(2));
}

#[test]
fn however_an_editor_saves_a_file_it_reads_the_same() {
    let text = "// café\n[Prefab(id: \"a\", name: \"Café\", height: 3, score: 2.0)]";
    let utf16 = |bytes: fn(u16) -> [u8; 2]| {
        "\u{feff}".encode_utf16().chain(text.encode_utf16()).flat_map(bytes).collect::<Vec<u8>>()
    };
    let savings = [
        format!("\u{feff}{text}").into_bytes(),
        text.replace('\n', "\r\n").replace(' ', "\t").into_bytes(),
        text.replace('\n', "\r").into_bytes(),
        [b"// caf\xe9 /*\n/* \xff */", text.as_bytes()].concat(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
    ];
    for bytes in savings {
        let litter: [(&str, &[u8]); 4] =
            [(".a.ron.swp", b"\0"), ("a.ron~", b"("), (".#a.ron", b"("), ("#a.ron#", b"(")];
        let catalog = load_files(&[&litter[..], &[("Mine é.RON", &bytes)]].concat()).unwrap();
        let read = prefab(&catalog, "a");
        assert_eq!((read.name.as_str(), read.height, read.score), ("Café", 3.0, 2));
    }
}

#[cfg(unix)]
#[test]
fn a_pack_cannot_lead_the_game_out_of_its_folder() {
    use std::os::unix::fs::symlink;
    let root = tempfile::tempdir().unwrap();
    fs::create_dir(root.path().join("outside")).unwrap();
    fs::write(root.path().join("outside/a.ron"), "[private]").unwrap();
    let links = [("prefabs/a.ron", "outside/a.ron"), ("prefabs/more", "outside"), ("chunks", "outside")];
    for (nth, (link, target)) in links.into_iter().enumerate() {
        let pack = root.path().join(format!("pack{nth}"));
        fs::create_dir_all(pack.join("prefabs")).unwrap();
        symlink(root.path().join(target), pack.join(link)).unwrap();
        let shown = Catalog::load(&[Pack::BuiltIn, Pack::Folder(pack)]).unwrap_err().to_string();
        assert!(shown.contains("leads out of the pack") && !shown.contains("private"), "{shown}");
    }
}

#[test]
fn the_faults_of_all_files_come_at_once() {
    let shown = load_files(&[
        ("empty.ron", b"/* soon */"),
        ("wide.ron", b"[\0]\0"),
        ("three.ron", b"[Prefab(a: 1), Prefab(id: \"b\"), Prefab(height: -1e9), Prefab()]"),
        ("cut.ron", b"[Prefab(id: \"a\""),
        ("huge.ron", &vec![b' '; 17 << 20]),
    ])
    .unwrap_err();
    for cause in [
        "7 faults",
        "without a byte-order mark",
        "three.ron:1:48",
        "three.ron:1:55",
        "empty.ron:1:1",
        "the file is empty",
        "cut.ron:1:8",
        "ends too soon",
        "limit of 16 MiB",
    ] {
        assert!(shown.contains(cause), "no {cause:?} in {shown}");
    }
}

#[test]
fn definitions_are_listed_with_their_place_and_faults_come_as_data() {
    let first = r##"Chunk(name: "a \" )", /* ( /* ] */ */ id: "one", place: [(id: r#"" )"#)])"##;
    let text = format!("#![enable(implicit_some)] [ // é (\n{first}, // b\n  Prefab(id: \"two\", patch: true)]");
    let listed = list_definitions(&[Pack::BuiltIn, Pack::Text(text)]);
    let [.., one, two] = &listed[..] else { panic!() };
    assert_eq!((&*one.kind, &*one.id, one.text(), one.source.pack), ("Chunk", "one", first, 1));
    assert_eq!((&*two.id, &*two.source.path), ("two", "test.ron"));
    let built_in = listed.iter().filter(|it| it.kind == "Prefab" && it.source.pack == 0);
    assert_eq!(built_in.count(), load("[]").unwrap().prefabs.len());

    let faults = Catalog::load(&[Pack::Text("[\n/* é */ Prefab(heigth: 1)]".into())]).unwrap_err();
    assert_eq!((&*faults.0[0].path, faults.0[0].line, faults.0[0].column), ("test.ron", 2, 16));
}

#[test]
fn more_stores_than_memory_holds_are_refused_with_the_limit() {
    let stores = |legs: usize| {
        let route = r#"(chunk: "c", count: 64),"#.repeat(legs);
        load(&format!(
            r#"[Chunk(id: "c", extends: "plaza", place: [(prefab: "warehouse", at: (-116, -116), grid: (count: (30, 30), step: (8, 8)))]),
            Scenario(id: "s", name: "S", tuning: "standard", outskirts: "outskirts", route: [{route}])]"#
        ))
    };
    assert!(stores(1).is_ok());
    assert!(stores(2).unwrap_err().contains("stores times kinds of resource; the limit is 4000000"));
}
