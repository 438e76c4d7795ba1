//! Errors in triggers, and warnings of those that cannot work.

use super::*;

/// Each case is the triggers of a chunk that has an area `gate`, a tower `flats` and a `floor`. Another has `yard` and `coin`.
fn expect(cases: &[(&str, &str)], diagnose: impl Fn(&[Pack]) -> Vec<Diagnostic>) {
    let in_chunk = |triggers: &str| {
        let place = r#"(prefab: "tower.flats", name: "flats"), (prefab: "floor.deck", name: "floor")"#;
        let chunk =
            format!(r#"kind: Plaza, areas: [(name: "gate", size: (9, 9))], place: [{place}], triggers: [{triggers}]"#);
        let other = r#"Chunk(id: "b", kind: Plaza, areas: [(name: "yard", size: (9, 9))], place: [(prefab: "token", name: "coin")])"#;
        let scenario = r#"Scenario(id: "s", name: "S", tuning: "standard", outskirts: "plaza", building: false, route: [(chunk: "a")])"#;
        format!(r#"Chunk(id: "a", {chunk}), {other}, {scenario}"#)
    };
    let cases = Vec::from_iter(cases.iter().map(|(triggers, cause)| (in_chunk(triggers), *cause)));
    expect_at_mark(&Vec::from_iter(cases.iter().map(|(text, cause)| (text.as_str(), *cause))), diagnose);
}

#[test]
fn a_slip_or_an_unknown_name_is_an_error_at_its_place() {
    let cases = [
        (r#"(id: "t", when: (»enters: "gaet"), then: [(wait: 1)])"#, "did you mean `gate`?"),
        (r#"(id: "t", when: (felled: (»name: "flat")), then: [(wait: 1)])"#, "did you mean `flats`?"),
        (r#"(id: "t", when: (enters: "gate", »after: 1), then: [(wait: 1)])"#, "both `enters` and `after`"),
        (r#"(id: "t", »when: (), then: [(wait: 1)])"#, "needs one of `enters`"),
        (r#"(id: "t", when: (after: 0), then: [(alarm: 1, »wait: 1)])"#, "give each its own brackets"),
        (r#"(id: "t", when: (after: 0), »then: [])"#, "from 1 to 64 actions"),
        (
            r#"(id: "t", when: (after: 0), only_if: [(»counter: "m")], then: [(add: (counter: "n"))])"#,
            "no trigger changes",
        ),
        (
            r#"(id: "t", when: (after: 0), only_if: [(inside: "gate", »at_least: 2)], then: [(wait: 1)])"#,
            "goes with `counter`",
        ),
        (r#"(id: "t", when: (after: 0), then: [(spawn: (prefab: "token", »at: "gates"))])"#, "did you mean `gate`?"),
        (r#"(id: "t", when: (after: 0), then: [(»objective: (text: "A", task: Topple))])"#, "needs an `id`"),
        (
            r#"(id: "t", when: (after: 0), then: [(wait: 1)]), (»id: "t", when: (after: 0), then: [(wait: 1)])"#,
            "two triggers",
        ),
    ];
    expect(&cases, |packs| Catalog::load(packs).err().map(|faults| faults.0).unwrap_or_default());
}

#[test]
fn check_finds_what_can_never_fire_or_does_nothing() {
    let cases = [
        (r#"(id: "t", »when: (enters: "yard"), then: [(wait: 1)])"#, "no area is named `yard` in this chunk"),
        (
            r#"(id: "t", »when: (destroyed: (name: "coin")), then: [(wait: 1)])"#,
            "nothing is placed or spawned as `coin`",
        ),
        (r#"(id: "t", »when: (felled: (name: "floor")), then: [(wait: 1)])"#, "not a thing that can be felled"),
        (r#"(id: "t", »when: (destroyed: (prefab: "gunship")), then: [(wait: 1)])"#, "there is no `gunship`"),
        (r#"(id: "t", »when: (rate: {"plate": 1}), then: [(wait: 1)])"#, "`plate` cannot be made"),
        (r#"(id: "t", »when: (beacon: Lit), then: [(wait: 1)])"#, "has no sectors"),
        (
            r#"(id: "t", »when: (hears: "go"), then: [(add: (counter: "n"))]), (id: "u", when: (counter: "n"), then: [(signal: "go")])"#,
            "no trigger that can fire sends the signal `go`",
        ),
        (r#"(id: "t", when: (after: 0), »only_if: [(fired: "t")], then: [(wait: 1)])"#, "needs `t` to fire first"),
        (
            r#"(id: "t", when: (after: 0), »only_if: [(gone: "flats", at_least: 3), (gone: "flats", at_most: 2)], then: [(wait: 1)])"#,
            "no value of `flats`",
        ),
        (
            r#"(id: "t", when: (after: 0), then: [(objective: (id: "o", text: "A", task: Destroy, »target: "flats", count: 2))])"#,
            "at most 1",
        ),
        (
            r#"(id: "t", when: (after: 0), then: [(objective: (id: "o", text: "A", »task: Make, resource: "plate"))])"#,
            "cannot be made",
        ),
        (r#"(id: "t", »when: (every: 5), then: [(wait: 1)])"#, "fires only once"),
        (r#"(id: "t", when: (after: 0), then: [(»destroy: "flats")])"#, "use `fell`"),
        (r#"(id: "t", when: (after: 0), then: [(say: (»text: "{bost}"))])"#, "did you mean `boost`?"),
        (
            r#"(id: "t", when: (after: 0), then: [(objective: (id: "o", text: "A", task: Enter, »target: "yard"))])"#,
            "never be met",
        ),
    ];
    expect(&cases, |packs| Catalog::check(packs).unwrap_or_else(|faults| panic!("{faults}")).1);
}

/// Released translations replace each list of objectives whole, without ids.
#[test]
fn a_pack_still_loads_if_it_takes_away_what_the_built_in_triggers_name() {
    let built_in = load("[]").unwrap();
    let sectors = built_in
        .sectors
        .iter()
        .map(|it| format!(r#"Sector(id: "{}", patch: true, objectives: [(task: Siege, text: "A")]),"#, it.id));
    let scripted = built_in.chunks.iter().filter(|it| it.kind == ChunkKind::District && !it.areas.is_empty());
    let chunks = scripted.map(|it| format!(r#"Chunk(id: "{}", patch: true, place: [], areas: []),"#, it.id));
    let bare = load(&format!("[{}]", String::from_iter(sectors.chain(chunks)))).unwrap();
    assert!(bare.triggers().flat_map(|it| &it.when.enters).any(|area| !bare.names.areas.contains(area)));
}

#[test]
fn triggers_areas_and_named_placements_are_edited_by_id() {
    let catalog = load(
        r#"[
        Chunk(id: "a", kind: Plaza, areas: [(name: "gate", size: (9, 9))], place: [(prefab: "token", name: "coin")],
            triggers: [(id: "t", when: (enters: "gate"), then: [(wait: 1)])]),
        Chunk(id: "b", extends: "a", edit_areas: [Change("gate", (at: (5, 0)))], edit_place: [Remove("coin")],
            edit_triggers: [Change("t", (repeats: true, edit_then: [Append((alarm: 1))]))]),
    ]"#,
    )
    .unwrap();
    let Chunk { areas, place, triggers, .. } = &catalog[ChunkId::named(&catalog, "b").unwrap()];
    assert_eq!((areas[0].at.x, place.len(), triggers[0].repeats, triggers[0].then.len()), (5.0, 0, true, 2));
}
