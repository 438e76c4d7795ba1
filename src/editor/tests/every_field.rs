//! Walks every field of every kind of definition, as the schema describes them.

use super::panels::{click, enter, harness_on};
use super::*;
use crate::content::{Catalog, DefinitionType, FieldType, ValueType, list_definitions};
use crate::editor::document::text::splice::{Indents, on_one_line};
use crate::editor::document::text::{entries, quoted};
use egui_kittest::kittest::{NodeT, Queryable};
use proptest::prelude::*;

/// RON for any value that the type allows. `draw` gives a number below its argument.
fn any_value(content: &PackContent, kind: &ValueType, draw: &mut impl FnMut(usize) -> usize) -> String {
    match kind {
        ValueType::Number(number) => {
            let (low, high) = (*number.range.start(), *number.range.end());
            [low, high, low.midpoint(high).round().clamp(low, high)][draw(3)].to_string()
        }
        ValueType::Bool => (draw(2) == 0).to_string(),
        ValueType::Text => quoted(["", "é \"(\\ // ]", "a\nb"][draw(3)]),
        ValueType::Word(words) => words[draw(words.len())].0.into(),
        ValueType::Id(kind) => quoted(content.ids(kind).nth(draw(content.ids(kind).count())).unwrap()),
        ValueType::Tuple(length, entry) => {
            format!("({})", Vec::from_iter((0..*length).map(|_| any_value(content, entry, draw))).join(", "))
        }
        ValueType::Other => panic!("a type does not describe itself: give its `Link` a `value_type`"),
        _ => starter(content, "", kind),
    }
}

/// The path of each single value, through the first entry of each list.
fn leaves(fields: &'static [FieldType], above: &[Step], found: &mut Vec<(Vec<Step>, &'static ValueType)>) {
    for field in fields.iter().filter(|field| above.iter().filter(|it| **it == Step::Field(field.name)).count() < 2) {
        let (mut path, mut kind) = ([above, &[Step::Field(field.name)]].concat(), &field.value);
        while let ValueType::List(entry) = kind {
            found.push((path.clone(), kind));
            path.push(Step::Entry(0));
            kind = entry;
        }
        match kind {
            ValueType::Record(record) => leaves(record.fields(), &path, found),
            _ => found.push((path, kind)),
        }
    }
}

/// A definition with every field given, each by an edit of its own that is then read back.
fn with_every_field(
    content: &PackContent,
    kind: &'static DefinitionType,
    draw: &mut impl FnMut(usize) -> usize,
) -> String {
    let (mut all, mut definition) = (Vec::new(), format!("{}(\n    id: \"all\", // Kept\n)", kind.name));
    leaves(kind.own_fields(), &[], &mut all);
    for (path, value) in all {
        let operation = match value {
            ValueType::List(entry) if entry.record().is_some() => Operation::Push("()".into()),
            ValueType::List(entry) => Operation::Push(starter(content, "", entry)),
            _ => Operation::Set(any_value(content, value, draw)),
        };
        let edit = FieldEdit::new(&path, operation);
        edit.apply(&mut definition, None, &kind.fields, &Indents::of_definition("", 0));
        let (found, _) = Value::written(&definition).at(&kind.fields, &path).unwrap();
        match &edit.operation {
            // A flag at its default is left out.
            Operation::Set(text) => assert!(found.text() == Some(text) || matches!(value, ValueType::Bool), "{edit:?}"),
            Operation::Push(text) => assert_eq!(entries(found.text().unwrap()).last(), Some(&**text), "{edit:?}"),
            _ => {}
        }
    }
    assert!(definition.contains("// Kept"));
    definition
}

proptest! {
    #![proptest_config(crate::tests::proptest_config(2))]

    #[test]
    fn every_field_of_every_kind_takes_any_value_of_its_type_and_the_game_reads_it(seed: u64) {
        let (content, mut random) = (Folder::with("[]").content(), crate::math::Rng::new(seed, 0, 0));
        let mut draw = |below: usize| (random.bits() % below as u64) as usize;
        let all = DefinitionType::all().iter().map(|kind| with_every_field(&content, kind, &mut draw));
        // A file with any error in its syntax, names or ranges would stop the load before this one's fault was found.
        let text = format!("[{}, Material(id: \"last\", extends: \"nothing\")]", Vec::from_iter(all).join(",\n"));
        let faults = Catalog::load(&[Pack::BuiltIn, Pack::Text(text)]).unwrap_err();
        assert!(faults.0.len() == 1 && faults.0[0].message.contains("no material `nothing`"), "{faults}");
    }
}

#[test]
fn the_inspector_has_a_widget_for_every_field_of_every_kind() {
    let content = Folder::with("[]").content();
    let all = DefinitionType::all().iter().map(|kind| with_every_field(&content, kind, &mut |_| 0));
    let folder = Folder::with(format!("[{}]", Vec::from_iter(all).join(",\n")));
    let (mut harness, mut count) = (harness_on(&folder, "ALL KINDS"), 0);
    for kind in DefinitionType::all() {
        harness.state_mut().editor.browser.key = DefinitionKey::new(kind.name, "all");
        let mut all = Vec::new();
        leaves(kind.own_fields(), &[], &mut all);
        for length in 1..8 {
            let rows = all.iter().filter_map(|(path, _)| path.get(..length)).map(<[Step]>::to_vec);
            rows.for_each(|row| {
                harness.ctx.data_mut(|data| _ = data.insert_temp(egui::Id::unique(("inspector row", row)), true))
            });
        }
        harness.run();
        let labels = std::collections::BTreeSet::from_iter(
            harness.query_all_by(|_| true).filter_map(|it| it.accesskit_node().label()),
        );
        for (path, _) in &all {
            let name = dotted(path);
            assert!(labels.contains(&name) || labels.contains(&format!("{name}.0")), "{} {name}", kind.name);
            count += 1;
        }
    }
    assert!(count > 500, "{count}");
    harness.state_mut().editor.browser.key = DefinitionKey::new("Resource", "all");
    harness.run();
    enter(&mut harness, "id", "renamed");
    click(&mut harness, "Delete it");
    assert!(!harness.state().editor.draft.content.ids("Resource").any(|id| id == "all" || id == "renamed"));
}

#[test]
fn a_new_definition_of_each_kind_is_read_and_one_that_extends_another_has_no_fault() {
    let folder = Folder::with("[]");
    let (mut bare, mut heirs) = (folder.open("plaza"), folder.open("plaza"));
    for kind in DefinitionType::all() {
        let key = DefinitionKey::new(kind.name, "new");
        let parent = heirs.content.ids(kind.name).next().unwrap().to_owned();
        heirs.create(&key, Some(&parent)).unwrap();
        assert!(heirs.faults.is_none(), "{}", heirs.faults.unwrap());
        bare.create(&key, None).unwrap();
        let is_incomplete =
            |it: &crate::content::Diagnostic| it.message.contains("is missing") || it.message.contains("expected");
        assert!(!bare.faults.iter().flat_map(|it| &it.0).any(is_incomplete), "{}", bare.faults.unwrap());
        bare.delete(&key).unwrap();
    }
    save(&mut heirs);
    assert_eq!(list_definitions(&[Pack::Folder(folder.root().into())]).len(), DefinitionType::all().len());
}

#[test]
fn what_the_inspector_shows_of_each_built_in_definition_loads_as_the_same_thing() {
    let content = Folder::with("[]").content();
    let kinds = DefinitionType::all().iter().filter(|kind| kind.name != "Text");
    let keys = kinds.flat_map(|kind| content.ids(kind.name).map(|id| DefinitionKey::new(kind.name, id)));
    let flattened = keys.map(|key| {
        let fields = content.value_of(&key).unwrap().merged_fields(key.kind.own_fields());
        on_one_line(&format!("{}(id: {}, {}", key.kind.name, quoted(&key.id), &fields[1..]))
    });
    let again =
        Catalog::load(&[Pack::BuiltIn, Pack::Text(format!("[{}]", Vec::from_iter(flattened).join(",\n")))]).unwrap();
    // A model's field has the address of its text.
    let lines = |catalog: &Catalog| {
        let Catalog { prefabs, behaviours, effects, tunings, chunks, scenarios, sectors, .. } = catalog;
        let text = format!("{:?}", (prefabs, behaviours, effects, tunings, chunks, scenarios, sectors));
        Vec::from_iter(text.split("address: ").map(|it| it.trim_start_matches(char::is_numeric).to_owned()))
    };
    let difference = lines(&again).into_iter().zip(lines(content.catalog())).find(|(a, b)| a != b);
    assert!(difference.is_none(), "{difference:?}");
}
