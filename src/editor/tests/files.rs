use super::*;
use crate::content::{ChunkId, list_definitions};
use crate::editor::document::text::PlacementText;
use crate::editor::state::{AfterSave, Dialog, EditorRequest};
use glam::Vec2;

const YARD: &str =
    "[\n  // Café\n  Chunk(id: \"yard\", extends: \"plaza\", place: [\n    (prefab: \"lamp\", at: (1, 2)),\n  ]),\n]";

#[test]
fn a_recovery_file_follows_unsaved_edits_and_one_that_was_left_is_reported_and_never_written_over() {
    let folder = Folder::with(YARD);
    let shift_and_keep = |editor: &mut Editor| {
        edit(&mut editor.draft, &[0], shift(8.0, 0.0));
        assert!(editor.are_recovery_files_stale());
        editor.update_recovery_files().unwrap().remove(0)
    };
    let mut killed = folder.editor();
    assert!(killed.notice.0.is_none() && !killed.are_recovery_files_stale());
    assert!(killed.update_recovery_files().unwrap().is_empty());
    let [first, left] = [(); 2].map(|()| shift_and_keep(&mut killed));
    assert!(first == left && !killed.are_recovery_files_stale() && folder.text() == YARD);

    let mut next = folder.editor();
    assert!(next.errors.is_none() && next.notice.0.take().unwrap().0.contains(left.to_str().unwrap()));
    let own = shift_and_keep(&mut next);
    save(&mut next.draft);
    assert!(next.are_recovery_files_stale() && next.update_recovery_files().unwrap().is_empty() && !own.exists());
    assert!(fs::read_to_string(left).unwrap().contains("(17, 2)"));
}

#[test]
fn saving_a_shipped_chunk_changes_no_byte_and_nor_does_an_edit_that_is_undone() {
    let (folder, source) = (Folder::with("[]"), Path::new(env!("CARGO_MANIFEST_DIR")));
    let chunks: Vec<_> = list_definitions(&[Pack::BuiltIn]).into_iter().filter(|it| it.kind == "Chunk").collect();
    for path in chunks.iter().map(|chunk| &chunk.source.path) {
        fs::create_dir_all(folder.root().join(path).parent().unwrap()).unwrap();
        fs::copy(source.join(path), folder.root().join(path)).unwrap();
    }
    let content = folder.content();
    assert!(chunks.len() > 30);
    // Each edit loads all of the content again, so one chunk stands for several files.
    for chunk in chunks.chunk_by(|a, b| a.source.path == b.source.path).filter_map(<[_]>::last).step_by(7) {
        let mut draft = Draft::open(content.clone(), Some(folder.root()), &chunk.id).unwrap();
        let saved = |draft: &mut Draft| {
            save(draft);
            fs::read(folder.root().join(&chunk.source.path)).unwrap()
        };
        let original = fs::read(source.join(&chunk.source.path)).unwrap();
        edit(&mut draft, &[], ChunkEdit::Add(PlacementText::new("lamp", Vec2::ONE, 0.0)));
        assert!(saved(&mut draft) != original, "{}", chunk.id);
        draft.undo();
        assert!(saved(&mut draft) == original, "{}", chunk.id);
    }
}

#[test]
fn a_file_is_saved_as_utf8_with_its_own_line_endings() {
    let endings: [fn(&str) -> String; 3] =
        [|text| text.replace('\n', "\r\n"), |text| text.replace('\n', "\r"), |text| text.replacen('\n', "\r\n", 1)];
    let encodings: [fn(&str) -> Vec<u8>; 3] = [
        |text| format!("\u{feff}{text}").into(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |text| text.into(),
    ];
    for (end, encode) in endings.into_iter().zip(encodings) {
        let folder = Folder::with(encode(&end(YARD)));
        let mut draft = folder.open("yard");
        edit(&mut draft, &[0], ChunkEdit::Duplicate(Vec2::X));
        save(&mut draft);
        assert_eq!(folder.text(), end(&YARD.replace("  ]),", "    (prefab: \"lamp\", at: (2, 2)),\n  ]),")));
        assert_eq!(fs::read_dir(folder.root().join("chunks")).unwrap().count(), 1);
    }
}

fn move_and_save(folder: &Folder) {
    let mut draft = folder.open("yard");
    edit(&mut draft, &[0], shift(1.0, 0.0));
    save(&mut draft);
}

#[test]
fn saving_a_file_with_invalid_bytes_in_a_comment_keeps_the_original() {
    let damaged = [b"// \xff\n", YARD.as_bytes()].concat();
    let folder = Folder::with(&damaged);
    move_and_save(&folder);
    assert_eq!(folder.text(), format!("// \u{fffd}\n{}", YARD.replace("(1, 2)", "(2, 2)")));
    assert_eq!(fs::read(folder.root().join("chunks/a.ron.orig")).unwrap(), damaged);
}

#[cfg(unix)]
#[test]
fn the_original_of_a_private_file_is_private() {
    use std::os::unix::fs::PermissionsExt;
    let folder = Folder::with([b"// \xff\n", YARD.as_bytes()].concat());
    fs::set_permissions(folder.root().join("chunks/a.ron"), fs::Permissions::from_mode(0o600)).unwrap();
    move_and_save(&folder);
    assert_eq!(folder.root().join("chunks/a.ron.orig").metadata().unwrap().permissions().mode() & 0o777, 0o600);
}

#[test]
fn a_built_in_chunk_is_copied_into_the_pack_when_it_is_first_saved() {
    let folder = Folder(tempfile::tempdir().unwrap());
    let mut draft = folder.open("span.maze");
    edit(&mut draft, &[1], shift(2.0, 0.0));
    assert!(!folder.root().join("chunks").exists());
    save(&mut draft);
    let text = fs::read_to_string(folder.root().join("chunks/span.maze.ron")).unwrap();
    assert!(text.starts_with("[\n    // ") && text.ends_with("        ],\n    ),\n]\n"), "{text}");
    let content = folder.content();
    let loaded = &content.catalog()[ChunkId::named(content.catalog(), "span.maze").unwrap()];
    assert_eq!(loaded.place[1].at, draft.layout.chunk().place[1].at);

    for (id, name) in [("span.maze", "span.maze-2.ron"), ("..", "my-...ron"), ("CON", "my-CON.ron")] {
        assert_eq!(draft.files.fresh_path(&folder.root().join("chunks"), id), folder.root().join("chunks").join(name));
    }
    let packless = Draft::open(content.clone(), None, "span.gates").unwrap().save(false);
    assert!(packless.unwrap_err().to_string().contains("ringbreaker new"));
}

#[test]
fn a_change_on_disk_is_taken_up_but_never_over_unsaved_edits_without_asking() {
    let folder = Folder::with(YARD);
    let mut editor = folder.editor();
    let at = |editor: &Editor| editor.draft.layout.chunk().place[0].at.x;
    fs::write(folder.file(), YARD.replace("(1, 2)", "(5, 2)")).unwrap();
    editor.reload(folder.load());
    assert!(at(&editor) == 5.0 && editor.dialog.is_none() && !editor.draft.is_dirty());

    edit(&mut editor.draft, &[0], shift(1.0, 0.0));
    let theirs = YARD.replace("(1, 2)", "(9, 2)");
    fs::write(folder.file(), &theirs).unwrap();
    editor.save(false, AfterSave::Stay);
    assert!(matches!(editor.dialog.take(), Some(Dialog::Conflict(_))) && folder.text() == theirs);
    editor.reload(folder.load());
    assert!(matches!(editor.dialog.take(), Some(Dialog::Conflict(_))) && at(&editor) == 6.0);

    editor.draft.take_changes_on_disk(true);
    assert!(at(&editor) == 9.0 && !editor.draft.is_dirty());
    editor.draft.undo();
    fs::remove_file(folder.file()).unwrap();
    editor.ask_to_close();
    assert!(matches!(editor.dialog.take(), Some(Dialog::Unsaved)));
    editor.save(false, AfterSave::Quit);
    assert!(matches!(editor.dialog.take(), Some(Dialog::Conflict(AfterSave::Quit))) && editor.requests.is_empty());
    editor.save(true, AfterSave::Quit);
    assert!(folder.text() == YARD.replace("(1, 2)", "(6, 2)") && matches!(editor.requests[..], [EditorRequest::Quit]));
}

#[test]
fn a_failed_save_loses_nothing() {
    let folder = Folder::with(YARD);
    let mut editor = folder.editor();
    // Not even the superuser can write inside a file.
    fs::remove_dir_all(folder.root().join("chunks")).unwrap();
    fs::write(folder.root().join("chunks"), "").unwrap();
    edit(&mut editor.draft, &[0], ChunkEdit::Delete);
    editor.save(true, AfterSave::Quit);
    assert!(editor.requests.is_empty() && editor.draft.is_dirty());
    assert!(editor.notice.0.unwrap().0.starts_with("cannot "));
}

#[test]
fn the_last_good_content_stays_and_can_be_edited_while_the_pack_is_broken() {
    let folder = Folder::with("[Chunk(");
    let mut editor = folder.editor();
    let has_yard = |editor: &Editor| editor.draft.content.is_in_pack("Chunk", "yard");
    assert!(editor.errors.is_some() && !has_yard(&editor));
    fs::write(folder.file(), YARD).unwrap();
    editor.reload(folder.load());
    assert!(editor.errors.is_none() && has_yard(&editor));

    editor.show(DefinitionKey::new("Chunk", "yard"));
    fs::write(folder.root().join("chunks/b.ron"), "[Prefab(heigth: 1)]").unwrap();
    editor.reload(folder.load());
    assert!(editor.errors.as_ref().unwrap().0[0].rendered.contains("b.ron:1:9") && has_yard(&editor));
    edit(&mut editor.draft, &[0], shift(3.0, 0.0));
    editor.save(false, AfterSave::Stay);
    assert_eq!(editor.draft.layout.things[0].pose.at.x, 4.0);
}

#[test]
fn a_chunk_is_flown_under_the_rules_of_the_sector_that_its_tag_names() {
    let folder = Folder::with(r#"[Chunk(id: "a", extends: "district")]"#);
    let tide = |folder: &Folder| folder.open("a").playtest(Vec2::ZERO).unwrap().world().tuning().tug.tide;
    assert_eq!(tide(&folder), 0.0);
    let mut draft = folder.open("a");
    change(&mut draft, &DefinitionKey::new("Chunk", "a"), "tags", to(r#"["sector-5"]"#));
    save(&mut draft);
    assert!(tide(&folder) > 0.0);
}

#[test]
fn a_packs_own_model_loads_with_it_and_with_an_unsaved_chunk() {
    let folder = Folder::with(
        r#"[Prefab(id: "head", parts: [(model: "../head.glb")]), Chunk(id: "a", extends: "plaza", place: [(prefab: "head", at: (0, 0))])]"#,
    );
    fs::write(folder.root().join("head.glb"), include_bytes!("../../../tests/fixtures/blender-default.glb")).unwrap();
    let (content, previewed) = (folder.content(), folder.open("a").layout.catalog);
    for catalog in [content.catalog(), &previewed] {
        assert!(catalog[crate::content::PrefabId::named(catalog, "head").unwrap()].bounds.max.y > 2.9);
    }
}
