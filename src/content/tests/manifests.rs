//! Manifests, the load order that they set, and conflicts between packs.

use super::*;
use crate::content::load::check_manifests;
use crate::tests::zip_file::{ZipEntry, zip_of};
use proptest::prelude::*;
use std::sync::Arc;

fn pack(file: &str, entry: &str, bytes: impl AsRef<[u8]>) -> Pack {
    let bytes = zip_of(&[ZipEntry::new(entry, bytes)]);
    Pack::Zip(Arc::new(ZipPack::from_bytes(format!("{file}.zip").as_ref(), bytes.into())))
}

fn described(manifests: &[impl AsRef<[u8]>]) -> Vec<Pack> {
    manifests.iter().enumerate().map(|(nth, text)| pack(&nth.to_string(), "pack.ron", text)).collect()
}

#[test]
fn each_fault_of_a_manifest_is_explained_where_it_is() {
    let base = r#"(name: "Base", version: "1.2", dependencies: [(name: "Loop", optional: true)])"#;
    let cases = [
        (r#"Pack(name: "A", »autor: "B")"#, "did you mean `author`?"),
        (r#"Pack(name: "A", »about: "B")"#, "no field `about` here"),
        (r#"»Pack(author: "B")"#, "`name` is missing"),
        (r#"Pack(name: "»")"#, "one line"),
        (r#"Pack(name: »“A”)"#, "curly quote"),
        (r#"Pack(name: "A", version: "»1.x")"#, "is not a version"),
        (r#"Pack(name: "A", version: »1.0)"#, "double quotes"),
        (r#"»[Prefab(id: "a")]"#, "definitions go under"),
        (r#"Pack(name: "A", game_version: »"99")"#, "needs version 99.0.0 or later of the game"),
        (r#"Pack(name: "A", dependencies: [»(name: "Basis")])"#, "not loaded: switch it on"),
        (r#"Pack(name: "A", dependencies: [»(name: "base")])"#, "did you mean `Base`?"),
        (r#"Pack(name: "A", dependencies: [»(name: "Base", version: "1.10")])"#, "loaded is version 1.2.0"),
        (r#"Pack(name: "A", dependencies: [»(name: "Base", version: "<1", optional: true)])"#, "a version <1 of"),
        (r#"Pack(name: "Loop", dependencies: [»(name: "Base")])"#, "Base -> Loop -> Base"),
        (r#"Pack(name: "A", dependencies: [»(name: "A")])"#, "A -> A"),
    ];
    for (marked, cause) in cases {
        let column = 1 + marked.chars().position(|letter| letter == '»').unwrap();
        let faults = check_manifests(&described(&[base, &format!("\n{}", marked.replace('»', ""))])).unwrap_err();
        let [fault] = &faults.0[..] else { panic!("{faults}") };
        assert!((fault.line, fault.column) == (2, column) && fault.message.contains(cause), "{marked}\n{faults}");
    }
    assert!(check_manifests(&described(&[base, base])).unwrap_err().to_string().contains("only one copy"));
    let both = [pack("a", "pack.ron", ""), pack("b", "prefabs/a.ron", "[oops]")];
    assert_eq!(Catalog::load(&both).unwrap_err().0.len(), 2);
}

#[test]
fn a_pack_without_a_manifest_is_depended_on_by_its_file_name() {
    let needs =
        pack("a", "PACK.RON", "\u{feff}(name: \" A \",\r\n dependencies: [(name: \"plain\")], version: \"v2\")");
    let packs = [Pack::BuiltIn, needs, pack("plain", "prefabs/", "")];
    assert_eq!(load_order(&packs), [0, 2, 1]);
    let found = check_manifests(&packs).unwrap();
    assert!(
        found[0].name == "A" && found[0].version.as_ref().unwrap().to_string() == "2.0.0" && found[1].name == "plain"
    );
}

proptest! {
    #![proptest_config(crate::tests::proptest_config(100))]

    #[test]
    fn every_pack_follows_its_dependencies_or_a_circle_is_reported(
        needs in prop::collection::vec(prop::collection::vec(0..6usize, 0..2), 6),
    ) {
        let manifest = |(own, needs): (usize, &Vec<usize>)| {
            let list = String::from_iter(needs.iter().map(|it| format!("(name: \"p{it}\"),")));
            format!("(name: \"p{own}\", dependencies: [{list}])")
        };
        let packs = described(&Vec::from_iter(needs.iter().enumerate().map(manifest)));
        let order = load_order(&packs);
        let place = |pack: usize| order.iter().position(|it| *it == pack).unwrap();
        let is_sorted = (0..6).all(|pack| needs[pack].iter().all(|needed| place(*needed) < place(pack)));
        let has_circle = (0..6).any(|pack| std::iter::successors(Some(&pack), |it| needs[**it].first()).nth(6).is_some());
        prop_assert!(order.len() == 6 && is_sorted != has_circle);
        prop_assert_eq!(check_manifests(&packs).is_err_and(|it| it.to_string().contains("circle")), has_circle);
        let sorted = Vec::from_iter(order.iter().map(|nth| packs[*nth].clone()));
        prop_assert!(has_circle || load_order(&sorted).is_sorted());
    }

    #[test]
    fn any_text_in_a_manifest_comes_back_as_text(name in "[^\\pC\\s]{1,20}", numbers: [u8; 3], least: [u8; 3]) {
        let [version, wanted] = [numbers, least].map(|[major, minor, patch]| format!("{}.{minor}.{patch}", major % 2));
        let text = format!("Pack(name: {name:?}, version: {version:?}, game_version: {wanted:?})");
        let manifest = described(&[text])[0].manifest().unwrap().unwrap();
        let order = |[major, minor, patch]: [u8; 3]| (major % 2, minor, patch);
        prop_assert_eq!(manifest.name.0, name);
        prop_assert_eq!(manifest.game_version.unwrap().allows(&manifest.version.unwrap()), order(numbers) >= order(least));
    }
}

#[test]
fn a_conflict_is_a_value_of_one_pack_that_a_later_pack_overrides() {
    let catalog = load(r#"[Resource(id: "cog", was: ["gear"], extends: "scrap")]"#).unwrap();
    let patch = |fields: &str| format!(r#"[Prefab(id: "x", patch: true, {fields})]"#);
    let conflicts = |texts: &[String]| {
        let packs =
            Vec::from_iter(texts.iter().zip(["a", "b", "c"]).map(|(text, name)| pack(name, "prefabs/a.ron", text)));
        let line = |it: Conflict| format!("{} {}>{}", it.field, it.winner, it.losers.concat());
        Vec::from_iter(catalog.conflicts(&packs).into_iter().map(line)).join("; ")
    };
    let cases: [(&[&str], &str); 12] = [
        (&["health: 1, score: 1", "health: 2, height: 1"], "health b>a"),
        (&["health: 1", "health: 1.0"], ""),
        (&["health: 1", "health: 1", "health: 2"], "health c>ab"),
        (&["mover: (speed: 1, turn: 1)", "mover: (speed: 2, lasts: 1)"], "mover.speed b>a"),
        (&["mover: (speed: 1)", "mover: None"], "mover b>a"),
        (&["mover: None", "mover: (speed: 1)"], "mover b>a"),
        (&["parts: [(glow: 1)]", "parts: [(glow: 2)], append: true"], ""),
        (&["parts: [(glow: 1)], append: true", "parts: []"], "parts b>a"),
        (&[r#"salvage: {"a": 1}, append: true"#, r#"salvage: {"a": 2, "b": 1}, append: true"#], "salvage.a b>a"),
        (&[r#"salvage: {"a": 1}"#, r#"salvage: {"b": 1}"#], "salvage b>a"),
        (&["edit_parts: [Append((glow: 1))]", "edit_parts: [Append((glow: 2)), Remove(0)]"], ""),
        (&["edit_parts: [Change(0, (glow: 1))]", "edit_parts: [Change(0, (glow: 2))]"], "parts.0.glow b>a"),
    ];
    for (fields, wanted) in cases {
        assert_eq!(conflicts(&Vec::from_iter(fields.iter().map(|it| patch(it)))), wanted, "{fields:?}");
    }
    assert_eq!(conflicts(&[patch("health: 1"), r#"[Prefab(id: "x", score: 1)]"#.into()]), " b>a");
    assert_eq!(conflicts(&[patch("health: 1"), r#"[Prefab(id: "x", remove: true)]"#.into()]), " b>a");
    let renamed = [r#"[Resource(id: "cog", name: "A")]"#, r#"[Resource(id: "gear", patch: true, name: "B")]"#];
    assert_eq!(conflicts(&renamed.map(String::from)), "name b>a");
}
