//! What one pack can do to the definitions of another.

use super::*;

pub fn load_packs(texts: &[&str]) -> Catalog {
    let packs = texts.iter().map(|text| Pack::Text(format!("[{text}]")));
    Catalog::load(&[Pack::BuiltIn].into_iter().chain(packs).collect::<Vec<_>>()).unwrap_or_else(|it| panic!("{it}"))
}

#[test]
fn append_adds_to_lists_and_goods_wherever_they_were_inherited_from() {
    let catalog = load_packs(&[
        r#"Prefab(id: "a", parts: [(size: (1, 1, 1))], salvage: {"scrap": 1, "ore": 2}), Prefab(id: "b", extends: "a"),
        Prefab(id: "c", extends: "b", append: true, parts: [(size: (4, 1, 1))])"#,
        r#"Prefab(id: "b", patch: true, append: true, parts: [(size: (2, 1, 1))], salvage: {"ore": 5, "ice": 1})"#,
        r#"Prefab(id: "b", patch: true, append: true, parts: [(size: (3, 1, 1))])"#,
    ]);
    let sizes = |id| prefab(&catalog, id).parts.iter().map(|part| part.size.x).collect::<Vec<_>>();
    assert_eq!([sizes("a"), sizes("b"), sizes("c")], [vec![1.0], vec![1.0, 2.0, 3.0], vec![1.0, 2.0, 3.0, 4.0]]);
    let salvage: Vec<_> = prefab(&catalog, "b").salvage.iter().map(|(id, count)| (&*catalog[*id].id, *count)).collect();
    assert_eq!(salvage, [("scrap", 1), ("ore", 5), ("ice", 1)]);
}

#[test]
fn none_takes_an_inherited_field_away_and_some_is_optional() {
    let catalog = load_packs(&[r#"Prefab(id: "a", extends: "gunship", weapon: None, height: None, health: Some(3))"#]);
    let Prefab { weapon, mover, height, health, .. } = prefab(&catalog, "a");
    assert_eq!((weapon.is_some(), mover.is_some(), *height, *health), (false, true, 0.0, Some(3.0)));
}

#[test]
fn a_pack_can_remove_an_id_and_a_later_one_can_define_it_again() {
    let removal = r#"Chunk(id: "span.maze", remove: true)"#;
    assert_eq!(ChunkId::named(&load_packs(&[removal, removal]), "span.maze"), None);
    assert!(ChunkId::named(&load_packs(&[removal, r#"Chunk(id: "span.maze", kind: Span)"#]), "span.maze").is_some());
}

#[test]
fn a_patch_keeps_a_scenario_on_the_menu_and_an_heir_is_not_put_there() {
    let catalog =
        load_packs(&[r#"Scenario(id: "a", extends: "rampage"), Scenario(id: "rampage", patch: true, name: "B")"#]);
    let menu = |id| catalog[ScenarioId::named(&catalog, id).unwrap()].menu;
    assert!(menu("a").is_none() && menu("rampage").is_some());
}

#[test]
fn a_packs_files_are_read_in_one_order_on_every_system() {
    let pack = tempfile::tempdir().unwrap();
    fs::create_dir_all(pack.path().join("prefabs/a")).unwrap();
    // A digit sorts after `/`, and before `\`.
    let names = ["a.ron", "a/z.ron", "a2.ron"];
    names.iter().for_each(|name| fs::write(pack.path().join("prefabs").join(name), name).unwrap());
    let sources = source::read_packs(&[Pack::Folder(pack.path().into())], &mut Default::default());
    assert_eq!(sources.iter().map(|source| &*source.text).collect::<Vec<_>>(), names);
}

#[test]
fn the_catalog_knows_which_pack_first_defined_each_id() {
    let root = tempfile::tempdir().unwrap();
    let texts = [
        ("gears", r##"Resource(id: "gear", name: "G", colour: "#ffffff"), Prefab(id: "b"), Prefab(id: "gone")"##),
        ("more", r#"Prefab(id: "b"), Chunk(id: "c", kind: Span), Prefab(id: "gone", remove: true), Effect(id: "e")"#),
        ("tweaks", r#"Prefab(id: "token", score: 1), Prefab(id: "b", patch: true, score: 2)"#),
    ];
    let packs = texts.map(|(name, text)| {
        let folder = root.path().join(name).join("prefabs");
        fs::create_dir_all(&folder).unwrap();
        fs::write(folder.join("a.ron"), format!("[{text}]")).unwrap();
        Pack::Folder(folder.join(".."))
    });
    let ids = Catalog::load(&[&[Pack::BuiltIn], &packs[..]].concat()).unwrap().pack_ids();
    assert_eq!(format!("{ids:?}"), r#"{"gears": ["b", "gear"], "more": ["c"]}"#);
}

#[test]
fn appended_waves_are_sorted_and_appended_objectives_go_before_the_siege() {
    let catalog = load_packs(&[
        r#"Sector(id: "a", extends: "landing", waves: [(at: 9, prefab: "wasp", count: 9), (at: 1, prefab: "wasp", count: 1)],
            objectives: [(task: Feed, text: "feed"), (task: Siege, text: "hold")]),
        Sector(id: "b", extends: "a", append: true, objectives: [(task: Burn, text: "burn"), (task: Siege, text: "own")])"#,
        r#"Sector(id: "a", patch: true, append: true, waves: [(at: 5, prefab: "wasp", count: 5)],
            objectives: [(task: Topple, text: "more")])"#,
    ]);
    let sector = |id| &catalog[SectorId::named(&catalog, id).unwrap()];
    let texts = |id| Vec::from_iter(sector(id).objectives.iter().map(|it| &*it.text));
    assert_eq!(Vec::from_iter(sector("a").waves.iter().map(|wave| wave.count)), [1, 5, 9]);
    assert_eq!([texts("a"), texts("b")], [vec!["feed", "more", "hold"], vec!["feed", "more", "burn", "own"]]);
}
