//! Edits of definitions of any kind: patches, list edits, new ones, and the guards on their files.

use super::random::with_any_gaps;
use super::*;
use crate::content::{Catalog, MaterialId, PrefabId, SectorId};
use crate::editor::state::{AfterSave, Dialog};
use proptest::{collection::vec, prelude::*};

fn push(text: &str) -> Operation {
    Operation::Push(text.into())
}

#[test]
fn a_dependency_is_loaded_and_is_patched_and_never_changed() {
    let theirs = r#"[Prefab(id: "crate", score: 1)]"#;
    let (base, folder) = (Folder::with(theirs), Folder::with(r#"[Prefab(id: "box", extends: "crate")]"#));
    fs::write(base.root().join("pack.ron"), r#"Pack(name: "Base")"#).unwrap();
    fs::write(folder.root().join("pack.ron"), r#"Pack(name: "Own", dependencies: [(name: "Base")])"#).unwrap();
    let content = PackContent::load(&[Pack::BuiltIn, Pack::at(base.root()), Pack::at(folder.root())]).unwrap();
    let mut draft = Draft::open(Arc::new(content), Some(folder.root()), "plaza").unwrap();
    change(&mut draft, &DefinitionKey::new("Prefab", "crate"), "score", to("5"));
    assert!(draft.faults.is_none());
    save(&mut draft);
    let patch = fs::read_to_string(folder.root().join("prefabs/crate.ron")).unwrap();
    assert!(patch.contains(r#"id: "crate", patch: true, score: 5"#) && base.text() == theirs, "{patch}");
}

#[test]
fn a_built_in_list_is_patched_entry_by_entry_and_a_patch_that_does_nothing_goes() {
    let folder = Folder::with("[]");
    let (mut draft, arch) = (folder.open("plaza"), DefinitionKey::new("Prefab", "structure.arch"));
    change(&mut draft, &arch, "structure.4.size.0", to("3"));
    change(&mut draft, &arch, "structure.4.kind", to("Slab"));
    change(&mut draft, &arch, "score", to("5"));
    change(&mut draft, &arch, "parts", push("(size: (1, 1, 1))"));
    save(&mut draft);
    let patch = r#"[
    Prefab(
        id: "structure.arch", patch: true, score: 5,
        edit_structure: [
            Change(4, (size: (3, 3, 4), kind: Slab)),
        ],
        parts: [
            (size: (1, 1, 1)),
        ],
    ),
]
"#;
    assert_eq!(fs::read_to_string(folder.root().join("prefabs/structure.arch.ron")).unwrap(), patch);
    for field in ["structure.4.size", "structure.4.kind", "parts"] {
        change(&mut draft, &arch, field, Operation::Reset);
    }
    assert_eq!(written(&draft, &arch), r#"Prefab(id: "structure.arch", patch: true, score: 5)"#);
    change(&mut draft, &arch, "score", to("200"));
    assert!(!draft.content.is_in_pack("Prefab", "structure.arch") && draft.faults.is_none());
}

#[test]
fn list_edits_that_are_already_written_are_kept_and_added_to() {
    let edits = r#"InsertAfter("make-wire", (id: "mine", task: Feed, text: "A")), /* less */ Change("gather-cable", (count: 60))"#;
    let folder = Folder::with(format!(r#"[Sector(id: "wireworks", patch: true, edit_objectives: [{edits}])]"#));
    let (mut draft, key) = (folder.open("plaza"), DefinitionKey::new("Sector", "wireworks"));
    let objectives = |draft: &Draft| {
        let catalog = draft.content.catalog();
        catalog[SectorId::named(catalog, "wireworks").unwrap()].objectives.clone()
    };
    let [mine, cable] = [(Some("A"), 1), (None, 60)].map(|(text, count)| {
        objectives(&draft).iter().position(|it| text.map_or(it.count == count, |text| it.text == text)).unwrap()
    });
    let at = |nth, field| [Step::Field("objectives"), Step::Entry(nth), Step::Field(field)];
    let changes = [FieldEdit::new(&at(mine, "text"), to("\"B\"")), FieldEdit::new(&at(cable, "count"), to("7"))];
    draft.edit(&key, &changes, None).unwrap();
    save(&mut draft);
    assert!(folder.text().contains(&edits.replace("\"A\"", "\"B\"").replace("60", "7")), "{}", folder.text());
    assert_eq!((&*objectives(&draft)[mine].text, objectives(&draft)[cable].count), ("B", 7));
}

#[test]
fn a_saved_definition_keeps_its_old_id_in_was_and_no_id_is_taken_twice() {
    let folder =
        Folder::with(r#"[Material(id: "brick"), Prefab(id: "a", extends: "cube", made_of: (slabs: "brick"))]"#);
    let (mut draft, brick) = (folder.open("plaza"), DefinitionKey::new("Material", "brick"));
    for id in ["stone", "", "a b", "editor.x"] {
        assert!(draft.rename(&brick, id).is_err() && draft.create(&DefinitionKey::new("Material", id), None).is_err());
    }
    assert!(draft.rename(&DefinitionKey::new("Material", "stone"), "rock").is_err() && !draft.is_dirty());
    let clay = draft.rename(&brick, "clay").unwrap();
    assert_eq!(written(&draft, &clay), r#"Material(id: "clay", was: ["brick"])"#);
    assert!(draft.faults.is_none());
    draft.delete(&clay).unwrap();
    assert!(draft.faults.as_ref().unwrap().0[0].message.contains("no material `brick`"));
}

#[test]
fn edits_of_several_files_are_saved_together_or_not_at_all_and_each_has_a_recovery_file() {
    let folder =
        Folder::with(r#"[Material(id: "brick"), Chunk(id: "yard", extends: "plaza", place: [(prefab: "lamp")])]"#);
    let mut editor = folder.editor();
    change(&mut editor.draft, &DefinitionKey::new("Material", "brick"), "density", to("5"));
    edit(&mut editor.draft, &[0], shift(2.0, 0.0));
    change(&mut editor.draft, &DefinitionKey::new("Prefab", "lamp"), "score", to("5"));
    assert_eq!(editor.update_recovery_files().unwrap().len(), 2);

    fs::write(folder.file(), folder.text() + "// Theirs").unwrap();
    editor.save(false, AfterSave::Stay);
    assert!(matches!(editor.dialog, Some(Dialog::Conflict(_))) && !folder.root().join("prefabs/lamp.ron").exists());
    editor.save(true, AfterSave::Stay);
    assert!(folder.text().contains("density: 5") && folder.text().contains("at: (2, 0)"));
    assert!(folder.content().is_in_pack("Prefab", "lamp") && editor.update_recovery_files().unwrap().is_empty());
}

#[test]
fn a_pack_that_was_saved_with_a_fault_can_be_fixed_in_the_inspector() {
    let folder = Folder::with(r#"[Material(id: "brick", strength: 0.5)]"#);
    let mut editor = folder.editor();
    assert!(editor.draft.faults.is_some() && !editor.draft.is_dirty());
    change(&mut editor.draft, &DefinitionKey::new("Material", "brick"), "strength", Operation::Reset);
    assert!(editor.draft.faults.is_none() && MaterialId::named(editor.draft.content.catalog(), "brick").is_some());
    save(&mut editor.draft);
    assert_eq!(folder.text(), r#"[Material(id: "brick")]"#);
}

/// One list of each kind: its own, inherited, and inherited with edits.
const PREFABS: &str = r#"[ Prefab ( id : "own" , parts : Some ( [ ( size : ( 1 , 1 , 1 ) , at : Some ( 1 , 0 , 0 ) ) ,
( size : ( 1 , 1 , 1 ) , at : ( 2 , 0.0 , 0 ) , ) , ( at : ( 3 , 0 , 0 ) , size : ( 1 , 1 , 1 ) ) ] ) ) ,
Prefab ( id : "heir" , extends : "base" ) ,
Prefab ( id : "edited" , extends : "base" , edit_parts : [ Change ( -1 , ( at : ( 7 , 0 , 0 ) ) ) , Append ( ( size : ( 1 , 1 , 1 ) ) ) ] , ) ,
Prefab ( id : "base" , parts : [ ( size : ( 1 , 1 , 1 ) , at : ( 4 , 0 , 0 ) ) , ( size : ( 1 , 1 , 1 ) , at : ( 5 , 0 , 0 ) ) ] ) ]"#;

/// The x and the `glow` of each part.
fn parts_of(catalog: &Catalog, id: &str) -> Vec<(f32, f32)> {
    catalog[PrefabId::named(catalog, id).unwrap()].parts.iter().map(|part| (part.at.x, part.glow)).collect()
}

proptest! {
    #![proptest_config(crate::tests::proptest_config(4))]

    #[test]
    fn random_edits_mean_what_was_asked_keep_every_comment_and_undo_to_the_same_bytes(
        (original, comments) in with_any_gaps(PREFABS.into()),
        steps in vec((0..3usize, 0..5u8, 0..60usize, 1..50u8), 14),
    ) {
        let folder = Folder::with(&original);
        let mut draft = folder.open("plaza");
        for (prefab, what, place, number) in steps {
            let key = DefinitionKey::new("Prefab", ["own", "heir", "edited"][prefab]);
            let mut wanted = parts_of(draft.content.catalog(), &key.id);
            let (nth, value) = (place % wanted.len().max(1), f32::from(number));
            let entry = |rest: &[Step], operation| FieldEdit::new(rest, operation).under(&[Step::Field("parts"), Step::Entry(nth)]);
            let edit = match what {
                0 if !wanted.is_empty() => {
                    wanted[nth].0 = value;
                    entry(&path("at.0"), to(&number.to_string()))
                }
                1 if !wanted.is_empty() => {
                    wanted[nth].1 = value;
                    entry(&path("glow"), to(&number.to_string()))
                }
                2 if !wanted.is_empty() => {
                    wanted.remove(nth);
                    entry(&[], Operation::Remove)
                }
                3 if nth + 1 < wanted.len() => {
                    wanted.swap(nth, nth + 1);
                    entry(&[], Operation::MoveDown)
                }
                _ => {
                    wanted.push((value, 0.0));
                    FieldEdit::new(&path("parts"), push(&format!("(size: (1, 1, 1), at: ({number}, 0, 0))")))
                }
            };
            draft.edit(&key, std::slice::from_ref(&edit), None).unwrap();
            save(&mut draft);
            let (text, faults) = (folder.text(), &draft.faults);
            let case = format!("{edit:?} of {} gave {faults:?} and\n{text}", key.id);
            assert!(faults.is_none() && parts_of(draft.content.catalog(), &key.id) == wanted, "{case}");
            assert!((1..=comments).all(|nth| text.matches(&format!("<{nth}>")).count() == 1), "{case}");
        }
        let last = folder.text();
        for (step, wanted) in [(Draft::undo as fn(&mut Draft) -> _, original), (Draft::redo, last)] {
            while step(&mut draft).is_some() {}
            save(&mut draft);
            assert_eq!(folder.text(), wanted);
        }
    }
}
