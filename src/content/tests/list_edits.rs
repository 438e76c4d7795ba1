//! Edits of an inherited list, by id and by position.

use super::packs::load_packs;
use super::*;
use proptest::prelude::*;
use proptest::strategy::ValueTree;

const BASE: &str = r#"Scenario(id: "a", extends: "rampage", objectives: [
    (id: "one", task: Topple, text: "1"), (id: "two", task: Burn, text: "2", count: 7), (task: Tear, text: "3")])"#;

fn texts<'a>(catalog: &'a Catalog, id: &str) -> Vec<&'a str> {
    catalog[ScenarioId::named(catalog, id).unwrap()].objectives.iter().map(|it| &*it.text).collect()
}

#[test]
fn two_packs_both_add_to_a_list_and_an_heir_edits_what_they_leave() {
    let catalog = load_packs(&[
        BASE,
        r#"Scenario(id: "a", patch: true, edit_objectives: [
            InsertAfter("one", (id: "x", task: Burn, text: "x"), (task: Burn, text: "y")), Change("two", (text: "II"))]),
        Scenario(id: "b", extends: "a", edit_objectives: [Remove("x"), Replace(-1, (task: Burn, text: "last"))])"#,
        r#"Scenario(id: "a", patch: true, edit_objectives: [
            InsertBefore("two", (task: Burn, text: "z")), Remove(0), Append((task: Burn, text: "end"))])"#,
    ]);
    assert_eq!(texts(&catalog, "a"), ["x", "y", "z", "II", "3", "end"]);
    assert_eq!(texts(&catalog, "b"), ["y", "z", "II", "3", "last"]);
    let changed = &catalog[ScenarioId::named(&catalog, "a").unwrap()].objectives[3];
    assert_eq!((changed.task, changed.count), (Task::Burn, 7));
}

#[test]
fn ids_names_numbers_and_nested_lists_can_all_be_edited() {
    let catalog = load_packs(&[
        r#"Behaviour(id: "b", states: [(name: "idle", next: [(to: "go", after: 1)]), (name: "go")]),
        Sound(id: "s", seconds: 1, layers: [(notes: [1, 2, 3])]), Prefab(id: "new", was: ["old"], extends: "token"),
        Chunk(id: "c", kind: District, tags: ["x", "y"], place: [(one_of: ["new", "token"], at: (0, 0))])"#,
        r#"Behaviour(id: "b", patch: true, edit_states: [Change("idle", (edit_next: [InsertBefore(0, (to: "go", after: 2))]))]),
        Sound(id: "s", patch: true, edit_layers: [Change(0, (edit_notes: [Remove(1), Append(7, 8)]))]),
        Chunk(id: "c", patch: true, edit_tags: [Replace("x", "w")], edit_place: [Change(0, (edit_one_of: [Remove("old")]))]),
        Prefab(id: "smelter", patch: true, building: (edit_alternatives: [Change(0, (seconds: 9))])),
        Scenario(id: "gauntlet", patch: true, edit_route: [InsertAfter("plaza.brink", (chunk: "c"))], edit_beyond: [])"#,
    ]);
    assert_eq!(catalog[BehaviourId::named(&catalog, "b").unwrap()].states[0].next.len(), 2);
    assert_eq!(catalog[SoundId::named(&catalog, "s").unwrap()].layers[0].notes, [1.0, 3.0, 7.0, 8.0]);
    let id = ChunkId::named(&catalog, "c").unwrap();
    assert_eq!(catalog[id].tags, ["w", "y"]);
    assert_eq!(catalog[id].place[0].one_of, [PrefabId::named(&catalog, "token").unwrap()]);
    assert_eq!(prefab(&catalog, "smelter").building.as_ref().unwrap().alternatives[0].seconds, 9.0);
    assert_eq!(catalog[ScenarioId::named(&catalog, "gauntlet").unwrap()].route[1].chunk, Some(id));
}

#[test]
fn an_edited_sector_keeps_its_siege_last_and_its_waves_in_order_of_time() {
    let catalog =
        load_packs(&[r#"Sector(id: "landing", patch: true, edit_objectives: [Append((task: Burn, text: "x"))],
        edit_waves: [Append((id: "first", at: 0, prefab: "wasp", count: 1))])"#]);
    let sector = &catalog[SectorId::named(&catalog, "landing").unwrap()];
    assert_eq!(Vec::from_iter(sector.objectives.iter().rev().take(2).map(|it| it.task)), [Task::Siege, Task::Burn]);
    assert_eq!(sector.waves[0].id, "first");
}

#[test]
fn a_wrong_edit_is_blamed_where_it_stands() {
    let many = format!("edit_route: [{}]", "Remove(0),".repeat(257));
    let cases = [
        (r#"edit_objectives: [»Remove("thraed")]"#, "did you mean `thread`?"),
        (r#"edit_objectives: [»Remove("zzz")]"#, "it has `thread`, `travel-1`"),
        (r#"edit_objectives: [Remove("thread"), »Change("thread", (count: 2))]"#, "no entry `thread`"),
        (r#"edit_route: [»Remove(2)]"#, "the positions are 0 to 1, or -2 to -1"),
        (r#"edit_route: [»Remove(-3)]"#, "no entry at position -3"),
        (r#"edit_beyond: [»InsertAfter(0, ())]"#, "list is empty; use `Append`"),
        (r#"edit_route: [Append((id: "span")), »Remove("span")]"#, "give a position, such as 1 or 2"),
        (r#"edit_route: [Append((chunk: "»plaza.brnk"))]"#, "did you mean `plaza.brink`?"),
        (r#"edit_route: [Change(1, (»cuont: 2))]"#, "did you mean `count`?"),
        (r#"edit_objectives: [Append(»(task: Burn))]"#, "the `text` field is missing"),
        (r#"edit_route: [»Remvoe(0)]"#, "did you mean `Remove`?"),
        (r#"»edit_rout: []"#, "did you mean `edit_route`?"),
        (r#"»edit_name: []"#, "`name` is not an inherited list"),
        (r#"»edit_extends: true"#, "`extends` is not an inherited list"),
        (r#"route: [], »edit_route: []"#, "`edit_route` counts as that field"),
    ];
    let wrap = |fields: &str| format!(r#"Scenario(id: "gauntlet", patch: true, {fields})"#);
    let mut cases = Vec::from(cases.map(|(fields, cause)| (wrap(fields), cause)));
    cases.push((r#"Chunk(id: "a", kind: Span, »edit_tags: [Append("x")])"#.into(), "no inherited list to edit"));
    let cases = Vec::from_iter(cases.iter().map(|(text, cause)| (&**text, *cause)));
    expect_at_mark(&cases, |packs| Catalog::load(packs).err().map_or(Vec::new(), |faults| faults.0));

    for (fields, cause) in [
        ("route: [Remove(0)]", "edits of it go in `edit_route`"),
        ("edit_route: [(kind: Span)]", "expected an edit here"),
        ("edit_route: [Append(kind: Span)]", "as in Append((count: 2))"),
        ("edit_route: [Append([(kind: Span)])]", "as in Append((count: 2))"),
        ("edit_route: [InsertAfter((kind: Span))]", "takes an id or a position"),
        ("edit_route: [Remove(0, 1)]", "takes one id or position"),
        ("edit_route: [Remove(0.5)]", "takes one id or position"),
        ("edit_route: [Change(0)]", "the fields to change"),
        (&many, "the limit is 256 edits"),
    ] {
        let said = load(&format!("[{}]", wrap(fields))).err().unwrap_or_default();
        assert!(said.contains(cause), "{fields}: {said}");
    }
}

#[test]
fn check_warns_of_an_id_that_two_entries_share() {
    let (leg, wave) = (r#"»id: "span", kind: Span"#, r#"id: "wasp-1", at: 1, prefab: "wasp", count: 1"#);
    let marked = format!(
        r#"Scenario(id: "gauntlet", patch: true, edit_route: [Append(({leg}))]),
        Sector(id: "slag", patch: true, edit_waves: [Append(({wave}))])"#
    );
    let check = |packs: &[Pack]| {
        let warnings = Catalog::check(packs).unwrap().1;
        assert!(warnings.iter().any(|it| it.message.contains("have the id `wasp-1`")));
        warnings
    };
    expect_at_mark(&[(&marked, "have the id `span`")], check);
}

#[test]
fn random_edits_leave_what_the_same_edits_of_a_plain_list_do() {
    let edits = prop::collection::vec((0..6, any::<prop::sample::Index>(), 0..3), 0..12);
    let mut runner = proptest::test_runner::TestRunner::deterministic();
    let (mut definitions, mut expected) = (vec![r#"Chunk(id: "t0", kind: District)"#.to_owned()], Vec::new());
    let mut list = Vec::<String>::new();
    // Each chunk extends the last, so that one load tries them all.
    for nth in 1..30 {
        let mut written = Vec::new();
        for (step, (kind, index, form)) in edits.new_tree(&mut runner).unwrap().current().into_iter().enumerate() {
            let (new, at) = (format!("n{nth}-{step}"), index.index(list.len().max(1)));
            let target = match form {
                0 if !list.is_empty() => format!("{:?}", list[at]),
                1 => format!("-{}", list.len() - at),
                _ => at.to_string(),
            };
            // A chunk has at most 16 tags.
            let (edit, range, is_added) = match if list.len() == 16 { 4 } else { kind } {
                1 if !list.is_empty() => (format!("InsertBefore({target}, {new:?})"), at..at, true),
                2 if !list.is_empty() => (format!("InsertAfter({target}, {new:?})"), at + 1..at + 1, true),
                3 if !list.is_empty() => (format!("Replace({target}, {new:?})"), at..at + 1, true),
                4 | 5 if !list.is_empty() => (format!("Remove({target})"), at..at + 1, false),
                _ => (format!("Append({new:?})"), list.len()..list.len(), true),
            };
            list.splice(range, is_added.then_some(new));
            written.push(edit);
        }
        definitions.push(format!(
            r#"Chunk(id: "t{nth}", extends: "t{}", edit_tags: [{}])"#,
            nth - 1,
            written.join(",")
        ));
        expected.push((format!("t{nth}"), list.clone()));
    }
    let catalog = load_packs(&[&definitions.join(",")]);
    for (id, tags) in expected {
        assert_eq!(catalog[ChunkId::named(&catalog, &id).unwrap()].tags, tags, "{id}");
    }
}
