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
