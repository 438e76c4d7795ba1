//! `pack`, and the zip files that it writes.

use crate::designer_commands::{exits, write};
use crate::run_in;
use std::fs;

#[test]
fn a_pack_becomes_the_same_zip_each_time_which_plays_as_its_folder_does() {
    let folder = &tempfile::tempdir().unwrap();
    let (folder, sample) = (folder.path(), concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/sounds/tone.flac"));
    exits(0, folder, "new mod");
    write(folder.join("mod/prefabs/toll.ron"), r#"[Sound(id: "toll", file: "../tóll.flac")]"#);
    fs::copy(sample, folder.join("mod/tóll.flac")).unwrap();
    write(folder.join("mod/README.md"), "Hello");
    assert!(exits(0, folder, "pack mod --out mod/a.zip").0.contains("8 files"));
    let first = fs::read(folder.join("mod/a.zip")).unwrap();
    for litter in ["mod/.git/a.png", "mod/tower.blend", "mod/prefabs/toll.ron~", "mod/notes.txt"] {
        write(folder.join(litter), "private");
    }
    exits(0, &folder.join("mod"), "pack . --out a.zip");
    assert!(fs::read(folder.join("mod/a.zip")).unwrap() == first);
    let hash = |pack| run_in(folder, &format!("--content {pack} --scenario harbour --ticks 30"))["state_hash"].clone();
    assert_eq!(hash("mod"), hash("mod/a.zip"));
    for command in ["edit mod/a.zip", "convert mod/a.zip --from gbk"] {
        assert!(exits(1, folder, command).1.contains("unzip it first"));
    }
}

#[test]
fn nothing_is_written_for_a_broken_pack_or_over_another_file() {
    let folder = &tempfile::tempdir().unwrap();
    let folder = folder.path();
    write(folder.join("base/prefabs/a.ron"), r#"[Prefab(id: "a", height: 1)]"#);
    write(folder.join("top/prefabs/a.ron"), r#"[Prefab(id: "a", patch: true, height: 2)]"#);
    write(folder.join("top/pack.ron"), r#"(name: "Top", dependencies: [(name: "base")])"#);
    write(folder.join("mine.zip"), "my only copy");
    exits(0, folder, "pack base --out base.zip");
    let refusals = [
        ("pack top --out top.zip", "needs the pack `base`"),
        ("pack top --content base.zip --out base.zip", "--content names the same file"),
        ("pack base --out mine.zip", "is not a zip file that `pack` wrote"),
        ("pack base --out base/prefabs/a.ron", "must end in `.zip`"),
        ("pack base --out none/a.zip", "folder does not exist"),
        ("run --content base.zip --scenario campaign --ticks 1 --report base.zip", "is not a report"),
    ];
    for (command, cause) in refusals {
        assert!(exits(1, folder, command).1.contains(cause), "{command}");
    }
    assert!(
        fs::read_dir(folder).unwrap().count() == 4 && fs::read(folder.join("mine.zip")).unwrap() == b"my only copy"
    );
    exits(0, folder, "pack top --content base.zip --out top.zip");
    exits(0, folder, "check top.zip base.zip");
}
