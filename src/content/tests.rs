use super::*;
use std::fs;

fn load(text: &str) -> Result<Catalog, String> {
    Catalog::load(&[Pack::BuiltIn, Pack::Text(text.into())]).map_err(|faults| faults.to_string())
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
fn each_kind_of_slip_gets_its_place_and_its_cause() {
    let slips = [
        ("Prefab(id: \"a\", heigth: 1)", "2:17", "did you mean `height`?"),
        ("Prefab(id: \"a\", death: \"explsion\")", "2:25", "did you mean `explosion`?"),
        ("Prefab(id: \"a\", extends: \"towr.flats\")", "2:27", "did you mean `tower.flats`?"),
        ("Prefab(id: \"a\", parts: [(shape: Cub, size: (1, 1, 1))])", "2:33", "did you mean `Cube`?"),
        ("Prefb(id: \"a\")", "2:1", "did you mean `Prefab`?"),
        ("Prefab(id: \"a\", height: 1, height: 2)", "2:28", "`height` is given twice"),
        ("Prefab(id: \"a\"), Prefab(id: \"a\")", "2:30", "first here"),
        ("Prefab(id: \"a\", salvage: {\"ore\": 1, \"ore\": 2})", "2:38", "listed twice"),
        ("Prefab(id: \"a\", height: NaN)", "2:25", "from -4096 to 4096, found NaN"),
        ("Prefab(id: \"a\", height: 1e99)", "2:25", "found 1e99"),
        ("Prefab(id: \"a\", collider: (size: (1, -2, 1)))", "2:38", "from 0.01 to 4096, found -2"),
        ("Prefab(id: \"a\", building: (recipe: (seconds: 0)))", "2:46", "from 0.02"),
        ("Prefab(id: \"a\", score: 1.5)", "2:24", "a whole number"),
        ("Prefab(id: \"a\", height: 1,5)", "2:27", "not a comma"),
        ("Prefab(id: \"a\", collider: (size: [1, 2, 3]))", "2:34", "round brackets"),
        ("Prefab(id: “a”)", "2:12", "curly quote"),
        ("Prefab(id: \"a\", parts: [(size: (1, 1, 1), colour: \"red\")])", "2:52", "such as \"#ff8800\""),
        ("Prefab(id: \"a\", parts: [()])", "2:13", "`size` field is missing"),
        ("Prefab(id: \"a\", extends: \"a\")", "2:27", "a -> a"),
        (
            "Prefab(id: \"a\", contains: [(prefab: \"b\")]), Prefab(id: \"b\", contains: [(prefab: \"a\")])",
            "2:13",
            "a -> b -> a",
        ),
        (
            "Prefab(id: \"a\", contains: [(prefab: \"rim\", count: 64), (prefab: \"tug\", count: 64)])",
            "2:13",
            "over 1000 parts",
        ),
        ("Prefab(id: \"a\", patch: true)", "2:13", "cannot patch"),
        ("Prefab(id: \"a\", stack: [(cube: \"lamp\", size: (1, 1, 1))])", "2:13", "needs a Box collider"),
        ("Prefab(id: \"a\", emitters: [(effect: \"torch\", when: Burning)])", "2:13", "the limit is 200"),
        (
            "Chunk(id: \"a\", kind: Span, place: [(prefab: \"mine\", grid: (count: (400, 400), step: (1, 1)))])",
            "2:12",
            "the limit is 100000",
        ),
        ("Chunk(id: \"a\", extends: \"span\", difficulty: 1)", "2:12", "needs a hoop"),
        ("Chunk(id: \"a\", kind: Plaza, place: [(prefab: \"dock\", at: (900, 0))])", "2:12", "within 128 m"),
        (
            "Chunk(id: \"a\", kind: Plaza, place: [(prefab: \"mine\", sway: (by: (1, 0), seconds: 1))])",
            "2:12",
            "cannot `sway`",
        ),
        ("Scenario(id: \"a\", extends: \"rampage\", route: [(chunk: \"plaza\")])", "2:15", "no tower to hide"),
        ("Scenario(id: \"a\", extends: \"rampage\", route: [])", "2:15", "`route` is empty"),
        ("Tuning(id: \"a\", extends: \"standard\", streaming: (fog: 300))", "2:13", "within 240 m"),
    ];
    let wrong: Vec<String> = slips
        .iter()
        .map(|(line, place, cause)| (load(&format!("[\n{line}\n]")).err().unwrap_or_default(), place, cause))
        .filter(|(shown, place, cause)| !(shown.contains(&format!("test.ron:{place}\n")) && shown.contains(*cause)))
        .map(|(shown, place, cause)| format!("wanted {place} and {cause:?} in:\n{shown}"))
        .collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n\n"));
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
        text.chars().map(|letter| letter as u8).collect(),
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

#[test]
fn the_faults_of_all_files_come_at_once() {
    let shown =
        load_files(&[("empty.ron", b""), ("cut.ron", b"[Prefab(id: \"a\""), ("huge.ron", &vec![b' '; 17 << 20])])
            .unwrap_err();
    for cause in ["3 faults", "empty.ron:1:1", "the file is empty", "cut.ron:1:16", "ends too soon", "limit of 16 MiB"]
    {
        assert!(shown.contains(cause), "no {cause:?} in {shown}");
    }
}

#[test]
fn no_small_corruption_of_shipped_content_panics() {
    let text = [
        include_str!("../../prefabs/wardens.ron"),
        include_str!("../../chunks/scenarios.ron"),
        include_str!("../../prefabs/tuning.ron"),
    ];
    let mut dice = crate::math::Dice::new(1, 0, 0);
    let outcomes = (0..150).map(|_| {
        let mut letters: Vec<char> = dice.pick(&text).unwrap().chars().collect();
        let at = dice.bits() as usize % letters.len();
        letters[at] = *dice.pick(&['(', ')', '"', ',', '0', '9', '-', 'é', '\\', '\n', '/']).unwrap();
        load(&String::from_iter(letters)).err()
    });
    let faults: Vec<String> = outcomes.flatten().collect();
    assert!(faults.len() > 50 && faults.iter().all(|shown| shown.contains("test.ron:")));
}

#[test]
fn definitions_are_listed_with_their_place_and_faults_come_as_data() {
    let first = r##"Chunk(name: "a \" )", /* ( /* ] */ */ id: "one", place: [(id: r#"" )"#)])"##;
    let text = format!("#![enable(implicit_some)] [ // é (\n{first}, // b\n  Prefab(id: \"two\", patch: true)]");
    let listed = list_definitions(&[Pack::BuiltIn, Pack::Text(text)]);
    let [.., one, two] = &listed[..] else { panic!() };
    assert_eq!((&*one.kind, &*one.id, one.text(), one.is_patch, one.source.pack), ("Chunk", "one", first, false, 1));
    assert_eq!((&*two.id, two.is_patch, &*two.source.path), ("two", true, "test.ron"));
    let built_in = listed.iter().filter(|it| it.kind == "Prefab" && it.source.pack == 0);
    assert_eq!(built_in.count(), load("[]").unwrap().prefabs.len());

    let faults = Catalog::load(&[Pack::Text("[\n/* é */ Prefab(heigth: 1)]".into())]).unwrap_err();
    assert_eq!((&*faults.0[0].path, faults.0[0].line, faults.0[0].column), ("test.ron", 2, 16));
}
