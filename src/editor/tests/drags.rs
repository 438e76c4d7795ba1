//! A drag or a typed number changes only what it was meant to.

use super::panels::{enter, harness_on};
use super::*;
use crate::editor::state::EditorTab;
use egui::{Key, Modifiers};
use egui_kittest::kittest::Queryable;

const PAIR: &str =
    r#"[Prefab(id: "a", score: 1, parts: [(size: (1, 1, 1))]), Prefab(id: "b", score: 1, parts: [(size: (1, 1, 1))])]"#;

#[test]
fn a_drag_that_passes_to_another_definition_is_a_step_of_its_own_in_that_ones_file() {
    let folder = Folder::with(PAIR);
    let mut draft = folder.open("plaza");
    for id in ["a", "lamp"] {
        let edit = FieldEdit::new(&path("score"), to("7"));
        draft.edit(&DefinitionKey::new("Prefab", id), &[edit], Some(egui::Id::unique("drag"))).unwrap();
    }
    save(&mut draft);
    assert_eq!(folder.text(), PAIR.replacen("score: 1", "score: 7", 1));
    assert!(fs::read_to_string(folder.root().join("prefabs/lamp.ron")).unwrap().contains("score: 7"));
    assert_eq!([(); 2].map(|()| draft.undo().unwrap().id), ["lamp", "a"]);
}

#[test]
fn keys_do_not_interrupt_the_drag_of_a_number_and_an_ambiguous_one_is_refused() {
    let folder = Folder::with(PAIR);
    let mut harness = harness_on(&folder, "PREFABS");
    harness.state_mut().editor.show(DefinitionKey::new("Prefab", "a"));
    harness.run();
    enter(&mut harness, "Filter the fields", "score");
    enter(&mut harness, "score", "1,000");
    let editor = &harness.state().editor;
    assert!(!editor.draft.is_dirty() && editor.notice.0.as_ref().unwrap().0.contains("type 1000 or 1.000"));

    let from = harness.get_by_label("score").rect().center();
    let [middle, end] = [30.0, 60.0].map(|points| from + egui::vec2(points, 0.0));
    harness.hover_at(from);
    harness.drag_at(from);
    harness.hover_at(middle);
    [Key::ArrowDown, Key::F2, Key::F3].into_iter().for_each(|key| harness.key_press(key));
    harness.key_press_modifiers(Modifiers::COMMAND, Key::N);
    harness.hover_at(end);
    harness.drop_at(end);
    harness.run();
    let editor = &mut harness.state_mut().editor;
    assert!(editor.tab == EditorTab::Prefabs && editor.viewer.prefab == "a" && editor.dialog.is_none());
    assert!(editor.draft.is_dirty() && editor.draft.undo().unwrap().id == "a" && !editor.draft.is_dirty());

    harness.key_press(Key::ArrowDown);
    harness.run();
    assert_eq!(harness.state().editor.viewer.prefab, "b");
}
