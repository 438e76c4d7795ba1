//! Unsaved edits beside what is on disk: outside changes, the game's verdict, recovery files and litter.

use super::*;

const BRICK: &str = r#"[Material(id: "brick", density: 1)]"#;

#[test]
fn undo_and_redo_never_revert_an_outside_change_and_keep_the_steps_of_other_files() {
    let folder = Folder::with(BRICK);
    let (mut draft, brick) = (folder.open("plaza"), DefinitionKey::new("Material", "brick"));
    let lamp = DefinitionKey::new("Prefab", "lamp");
    change(&mut draft, &lamp, "score", to("5"));
    ["2", "3"].into_iter().for_each(|density| change(&mut draft, &brick, "density", to(density)));
    draft.undo();
    save(&mut draft);
    let theirs = BRICK.replace('1', "9");
    fs::write(folder.file(), &theirs).unwrap();
    draft.rebase(folder.content());

    assert_eq!(draft.history(), [true, false]);
    assert!(draft.undo() == Some(lamp) && draft.history() == [false, true]);
    save(&mut draft);
    assert_eq!(folder.text(), theirs);
}

#[test]
fn the_draft_has_the_faults_that_the_game_finds_once_it_is_saved() {
    let folder = Folder::with(BRICK);
    fs::write(folder.root().join("chunks/b.ron"), r#"[Material(id: "clay", patch: false)]"#).unwrap();
    let (mut draft, clay) = (folder.open("plaza"), DefinitionKey::new("Material", "clay"));
    // A patch of the pack's own definition; and a file in which no definition can be made out.
    for fields in [&[("id", r#""brick""#), ("patch", "true")][..], &[("id", "5")]] {
        let edits = Vec::from_iter(fields.iter().map(|(name, text)| FieldEdit::new(&path(name), to(text))));
        draft.edit(&clay, &edits, None).unwrap();
        save(&mut draft);
        assert_eq!(draft.faults.as_ref().unwrap().to_string(), folder.load().err().unwrap().to_string());
        draft.undo();
        assert!(draft.faults.is_none());
    }
}

#[test]
fn edits_of_several_files_load_with_a_packs_model_and_without_a_pack() {
    let folder = Folder::with(r#"[Prefab(id: "head", parts: [(model: "../head.glb")])]"#);
    fs::write(folder.root().join("head.glb"), include_bytes!("../../../tests/fixtures/blender-default.glb")).unwrap();
    let built_in = Arc::new(PackContent::load(&[Pack::BuiltIn]).unwrap());
    for mut draft in [folder.open("plaza"), Draft::open(built_in, None, "plaza").unwrap()] {
        for id in ["lamp", "mine"] {
            change(&mut draft, &DefinitionKey::new("Prefab", id), "score", to("7"));
        }
        assert!(draft.faults.is_none() && draft.files.dirty().count() == 2);
    }
}

#[test]
fn a_recovery_file_is_beside_its_file_and_is_found_there() {
    let folder = Folder::with(BRICK);
    let (mut draft, mut recovery) = (folder.open("plaza"), RecoveryFiles::default());
    change(&mut draft, &DefinitionKey::new("Material", "brick"), "density", to("2"));
    draft.create(&DefinitionKey::new("Material", "a"), None).unwrap();
    let copies = ["chunks", "prefabs"].map(|name| folder.root().join(name).join("a.ron.1.unsaved"));
    assert_eq!(recovery.update(&draft.files, Some(folder.root())).unwrap(), copies);
    assert_eq!(RecoveryFiles::find_in(folder.root()), copies);
    assert_eq!(fs::read_to_string(&copies[0]).unwrap(), BRICK.replace('1', "2"));
}

#[test]
fn no_file_is_offered_that_packing_would_leave_out() {
    let folder = Folder::with("[]");
    let litter = ["__MACOSX/a.glb", "models.bak/a.glb", "~a.glb", ".a.glb", "build/CACHEDIR.TAG", "build/a.glb"];
    for path in litter.iter().chain(&["models/a.glb"]).map(|name| folder.root().join(name)) {
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, "").unwrap();
    }
    crate::platform::Picture { size: [1, 1], pixels: vec![0; 3] }.save(&folder.root().join("shot.png")).unwrap();
    assert_eq!(assets_in(folder.root()), [folder.root().join("models/a.glb")]);
}
