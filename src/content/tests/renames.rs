//! The `was` field.

use super::packs::load_packs;
use super::*;

const RENAMED: &str = r##"Resource(id: "cog", was: ["gear"], name: "Cog", colour: "#ffffff"),
    Prefab(id: "new", was: ["old", "older"], health: 5, salvage: {"cog": 1, "ore": 2})"##;

#[test]
fn an_old_id_means_the_new_definition_wherever_it_is_named() {
    let catalog = load_packs(&[
        RENAMED,
        r#"Prefab(id: "old", patch: true, append: true, score: 7, salvage: {"gear": 3}),
        Prefab(id: "heir", extends: "older"), Chunk(id: "a", kind: Plaza, place: [(prefab: "old")])"#,
    ]);
    let new = PrefabId::named(&catalog, "new");
    assert_eq!([PrefabId::named(&catalog, "old"), PrefabId::named(&catalog, "older")], [new, new]);
    assert_eq!(catalog[ChunkId::named(&catalog, "a").unwrap()].place[0].prefab, new);
    assert_eq!(ChunkId::named(&catalog, "old"), None, "a rename is of one kind");
    for id in ["new", "heir"] {
        let read = prefab(&catalog, id);
        let salvage: Vec<_> = read.salvage.iter().map(|(id, count)| (&*catalog[*id].id, *count)).collect();
        assert_eq!((&*read.id, read.health, read.score, salvage), (id, Some(5.0), 7, vec![("ore", 2), ("cog", 3)]));
    }
    let catalog = load_packs(&[RENAMED, r#"Prefab(id: "old", remove: true)"#]);
    assert_eq!([PrefabId::named(&catalog, "old"), PrefabId::named(&catalog, "new")], [None, None]);
}

#[test]
fn a_rename_outlasts_a_replacement_and_follows_a_second_rename() {
    assert_eq!(prefab(&load_packs(&[RENAMED, r#"Prefab(id: "new", score: 9)"#]), "old").score, 9);
    let again = r#"Prefab(id: "newest", was: ["new", "older"]), Prefab(id: "new", remove: true)"#;
    let catalog = load_packs(&[RENAMED, again]);
    assert_eq!(["old", "older", "new"].map(|id| &*prefab(&catalog, id).id), ["newest"; 3]);
}

#[test]
fn a_pack_can_rename_what_the_built_in_content_uses() {
    let catalog = load_packs(&[r#"Effect(id: "bang", was: ["explosion"]), Effect(id: "explosion", remove: true)"#]);
    assert!(catalog.prefabs.iter().any(|prefab| prefab.death.is_some_and(|id| catalog[id].id == "bang")));
}

#[test]
fn clashes_are_faults() {
    let cases = [
        (r#"Prefab(id: "a", was: ["»smelter"])"#, "that prefab is still defined"),
        (r#"Prefab(id: "a", was: ["»a"])"#, "present one"),
        (r#"Prefab(id: "a", was: ["c"]), Prefab(id: "b", was: ["»c"])"#, "both `a` and `b` claim"),
        (r#"Prefab(id: "a", was: ["b"], extends: "»b")"#, "goes round in a circle"),
        (r#"Prefab(id: "lamp", remove: true, was: ["»b"])"#, "belongs on the new definition"),
        (
            r##"Resource(id: "a", was: ["b"], name: "A", colour: "#ffffff"), Prefab(id: "c", salvage: {"a": 1, "»b": 1})"##,
            "`a` is listed twice",
        ),
    ];
    expect_at_mark(&cases, |packs| Catalog::load(packs).unwrap_err().0);
}
