use super::*;
use crate::editor::document::text::PlacementText;
use glam::Vec2;

#[test]
fn edits_are_written_as_a_person_would_write_them() {
    let before = "[\n\tChunk(\n\t\tid: \"yard\", extends: \"plaza\",\n\t\tplace: [
\t\t\t// The gate
\t\t\t(prefab: \"lamp\", at: (1.50, 2.0), row: (count: 2, step: (8, 0))), // left
\t\t\t(prefab: \"lamp\", /* why */ at: (0, 0)),
\t\t\t(prefab: \"mine\"),
\t\t\t(prefab: \"lamp\", turn: 5) // last
\t\t],\n\t),\n]";
    let after = "[\n\tChunk(\n\t\tid: \"yard\", extends: \"plaza\", name: \"A \\\"yard\\\"\",\n\t\tplace: [
\t\t\t// The gate
\t\t\t(prefab: \"lamp\", at: (1.50, 2.33), turn: 90, collidable: false, row: (count: 2, step: (0, -8))), // left
\t\t\t/* why */
\t\t\t(prefab: \"mine\", at: (0, 0.33)), // last
\t\t\t(prefab: \"tower.flats\", at: (0, 16), turn: 345),
\t\t],\n\t),\n]";
    let folder = Folder::with(before);
    let mut draft = folder.open("yard");
    edit(&mut draft, &[0], ChunkEdit::Rotate { degrees: 90.0, pivot: Vec2::new(1.5, 2.0) });
    edit(&mut draft, &[0], ChunkEdit::Set("collidable", Some("false".into())));
    edit(&mut draft, &[0, 3], shift(0.0, 1.0 / 3.0));
    edit(&mut draft, &[3], ChunkEdit::Set("turn", None));
    let yard = draft.chunk_key();
    change(&mut draft, &yard, "place.3.prefab", to("\"mine\""));
    edit(&mut draft, &[1, 2], ChunkEdit::Delete);
    edit(&mut draft, &[], ChunkEdit::Add(PlacementText::new("tower.flats", Vec2::new(-0.001, 16.0), -15.0)));
    change(&mut draft, &yard, "name", to(&text::quoted("A \"yard\"")));
    save(&mut draft);
    assert_eq!(folder.text(), after);
}

#[test]
fn a_chunk_that_inherits_its_lines_writes_only_the_difference_and_a_new_one_gets_a_list() {
    let folder = Folder::with(r#"[Chunk(id: "span.gates", patch: true), Chunk(id: "child", extends: "span.gates")]"#);
    for id in ["span.gates", "child"] {
        let mut draft = folder.open(id);
        let lines = draft.layout.lines.clone();
        edit(&mut draft, &[1], ChunkEdit::Delete);
        assert!(lines.len() > 5 && draft.layout.lines == [&lines[..1], &lines[2..]].concat(), "{id}");
        edit(&mut draft, &[1], shift(1.0, 0.0));
        edit(&mut draft, &[1], shift(1.0, 0.0));
        let (text, moved) = (written(&draft, &draft.chunk_key()), &draft.layout.lines[1]);
        assert!(text.ends_with(&format!("edit_place: [Remove(1), Replace(1, {})])", moved.0)), "{text}");
        assert_eq!(moved.pair("at"), lines[2].pair("at") + Vec2::X * 2.0);
    }
    let mut draft = folder.open("child");
    draft.create(&DefinitionKey::new("Chunk", "new"), Some("plaza")).unwrap();
    draft.open_chunk("new").unwrap();
    edit(&mut draft, &[], ChunkEdit::Add(PlacementText::new("lamp", Vec2::ZERO, 0.0)));
    save(&mut draft);
    let text = fs::read_to_string(folder.root().join("chunks/new.ron")).unwrap();
    assert!(
        text.ends_with("        place: [\n            (prefab: \"lamp\", at: (0, 0)),\n        ],\n    ),\n]\n"),
        "{text}"
    );
}

#[test]
fn a_chunk_that_appends_edits_only_its_own_lines() {
    let folder = Folder::with(
        r#"[Chunk(id: "span.gates", patch: true, append: true, place: [(prefab: "mine")]),
        Chunk(id: "child", extends: "span.gates")]"#,
    );
    let mut draft = folder.open("span.gates");
    edit(&mut draft, &[0], shift(7.0, 0.0));
    assert_eq!(draft.layout.things.iter().map(|it| (it.line, it.pose.at.x)).collect::<Vec<_>>(), [(0, 7.0)]);
    assert_eq!(folder.open("child").layout.lines.len(), draft.layout.chunk().place.len());
}

#[test]
fn a_drag_is_one_step_and_what_the_game_would_refuse_is_refused() {
    let mut draft = Folder::with("[]").open("span.gates");
    let (start, drag) = (draft.layout.lines[0].pair("at"), Some(egui::Id::unique("drag")));
    draft.selection = [0].into();
    [1.0, 2.0, 3.0].into_iter().for_each(|metres| draft.apply(&shift(metres, 0.0), drag).unwrap());
    assert_eq!(draft.layout.lines[0].pair("at"), start + Vec2::X * 3.0);
    draft.undo();
    assert!(!draft.is_dirty() && draft.history() == [false, true]);
    assert!(draft.apply(&ChunkEdit::Delete, None).unwrap_err().to_string().contains("hoop"));
    assert!(!draft.is_dirty() && draft.history() == [false, true] && draft.selection == [0].into());
}

#[test]
fn only_lines_can_be_pasted() {
    let mut draft = Folder::with(r#"[Chunk(id: "yard", extends: "plaza")]"#).open("yard");
    for text in
        ["Dear Sir", "(prefab: \"lamp\"", "(prefab: \"nothing\")", "\"", "(((", "/*", "", "]), Prefab(id: \"a\""]
    {
        let outcome = draft.apply(&ChunkEdit::Paste(text.into()), None);
        assert!(draft.layout.lines.is_empty() && !draft.is_dirty(), "{text} gave {outcome:?}");
    }
    edit(&mut draft, &[], ChunkEdit::Paste("(prefab:\"lamp\"), // one\n(prefab: \"mine\",\n at: (1,2),)".into()));
    assert_eq!(
        draft.selected().map(|line| &*line.0).collect::<Vec<_>>(),
        [r#"(prefab: "lamp")"#, r#"(prefab: "mine", at: (1, 2))"#]
    );
}

#[test]
fn things_are_picked_where_the_game_puts_them() {
    let mut draft = Folder::with("[]").open("district.lockup");
    draft.reroll();
    let in_world = draft.preview(CHUNK_STAGE).world().all("", |thing| (thing.kind, thing.pose));
    assert!(draft.layout.things.len() > 60);
    assert!(draft.layout.things.iter().all(|thing| in_world.contains(&(thing.prefab, thing.pose))));
}

#[test]
fn only_what_the_tug_can_never_touch_is_suggested() {
    let lines = [
        (true, r#"prefab: "tower.needle", at: (0, 150), mirror: true"#),
        (true, r#"prefab: "asteroid", height: 40, vary: 0.3, scatter: (count: 3, size: (200, 200))"#),
        (true, r#"prefab: "asteroid", height: -40"#),
        (false, r#"prefab: "tower.needle", at: (0, 150), collidable: false"#),
        (false, r#"prefab: "tower.needle", at: (0, 128)"#),
        (false, r#"prefab: "tower.needle", at: (0, 190), row: (count: 3, step: (0, -40))"#),
        (false, r#"prefab: "asteroid", at: (0, 170), scatter: (count: 1, size: (10, 120))"#),
        (false, r#"prefab: "asteroid", at: (0, 170), sway: (by: (0, 60), seconds: 4)"#),
        (false, r#"prefab: "gunship", at: (0, 170)"#),
        (false, r#"prefab: "lamp", at: (0, 170)"#),
        (false, r#"prefab: "floor.deck""#),
    ];
    let place: String = lines.iter().map(|(_, line)| format!("({line}),")).collect();
    let draft = Folder::with(format!(r#"[Chunk(id: "yard", extends: "span", place: [{place}])]"#)).open("yard");
    assert_eq!(draft.layout.unreachable, (0..lines.len()).filter(|nth| lines[*nth].0).collect::<Vec<_>>());
}
