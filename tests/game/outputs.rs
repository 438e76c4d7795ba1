//! The flags that write files never write over anything but their own earlier output.

use crate::command_line::{fails, write_pack};
use crate::{game, run_in};
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

/// So long that a check made after the work would never be reached.
const ENDLESS: &str = "--ticks 2000000000";

fn contents(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let read =
        |path: PathBuf| if path.is_dir() { contents(&path) } else { [(path.clone(), fs::read(path).unwrap())].into() };
    paths.flat_map(read).collect()
}

fn write_outputs(folder: &Path) {
    let outputs = "--save a.save --record a.rec --report a.json --screenshot a.png --film film --size 32x32";
    let output = game(&format!("run --scenario rampage --ticks 2 {outputs}")).current_dir(folder).output().unwrap();
    assert!(output.status.success(), "{output:?}");
}

#[test]
fn an_output_that_names_an_input_or_another_kind_of_file_is_refused_before_any_work() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    write_outputs(folder);
    write_pack(folder, "pack", "[]");
    fs::write(folder.join("notes.txt"), "my notes").unwrap();
    fs::write(folder.join("package.json"), r#"{"name": "mine"}"#).unwrap();
    fs::write(folder.join("film/0000500.png"), "not a picture").unwrap();
    fs::write(folder.join("b.save.bak"), "not a save").unwrap();
    let before = contents(folder);
    let refused = |arguments: &str, cause: &str| {
        fails(folder, &format!("run {arguments} {ENDLESS}"), 1, cause);
        assert!(contents(folder) == before, "`{arguments}` changed a file");
    };

    let kinds = [("save", "a.save"), ("record", "a.rec"), ("report", "a.json"), ("screenshot", "a.png")];
    for (flag, own) in kinds {
        let others = kinds.map(|(_, file)| file).into_iter().filter(|file| *file != own);
        for file in others.chain(["notes.txt", "package.json", "pack/chunks/mine.ron"]) {
            refused(
                &format!("--scenario campaign --{flag} {file}"),
                &format!("cannot write {file}: it exists, and is not"),
            );
        }
        refused(&format!("--scenario campaign --{flag} pack"), "it is a folder");
        refused(&format!("--scenario campaign --{flag} nowhere/a"), "its folder does not exist");
        refused(&format!("--scenario campaign --content pack --{flag} pack/chunks/new.ron"), "a file of a pack");
    }
    refused("--load a.save --report ./a.save", "--load names the same file");
    refused("--replay a.rec --record pack/../a.rec", "--replay names the same file");
    refused("--scenario campaign --save new --record new", "--save names the same file");
    refused("--scenario campaign --save b.save", "its backup would replace b.save.bak");
    refused("--scenario campaign --film notes.txt", "is not a folder");
    refused("--scenario campaign --film film", "0000500.png");
    fails(folder, "play --data-dir data --report notes.txt", 1, "is not a report");
}

#[test]
fn a_picture_never_replaces_a_texture_of_a_pack() {
    let folder = tempfile::tempdir().unwrap();
    let (folder, run) = (folder.path(), "--scenario rampage --content pack --size 32x32");
    write_pack(folder, "pack", "[]");
    (0..2).for_each(|_| drop(run_in(folder, &format!("{run} --ticks 1 --screenshot pack/shot.png"))));
    fs::copy(folder.join("pack/shot.png"), folder.join("pack/chunks/poster.png")).unwrap();
    for texture in ["pack/wall.PNG", "pack/0000004.png"] {
        image::RgbImage::new(2, 2).save(folder.join(texture)).unwrap();
    }
    let before = contents(folder);
    for output in ["--screenshot pack/wall.PNG", "--screenshot pack/chunks/poster.png", "--film pack"] {
        fails(folder, &format!("run {run} {ENDLESS} {output}"), 1, "a file of a pack");
    }
    assert!(contents(folder) == before);
}

#[test]
fn an_eye_changes_the_picture_and_not_the_world() {
    let folder = tempfile::tempdir().unwrap();
    let (folder, run) = (folder.path(), "--scenario rampage --ticks 2 --size 32x32 --no-hud");
    let chase = run_in(folder, &format!("{run} --screenshot chase.png"));
    let free = run_in(folder, &format!("{run} --screenshot free.png --eye -20,60,-9.5 --look-at -1,0,0"));
    assert_eq!(chase["state_hash"], free["state_hash"]);
    assert!(fs::read(folder.join("chase.png")).unwrap() != fs::read(folder.join("free.png")).unwrap());
    fails(folder, &format!("run {run} --eye 1,2,3"), 2, "--look-at");
    fails(folder, &format!("run {run} --eye 1,2,NaN --look-at 0,0,0"), 2, "three numbers");
    fails(folder, &format!("run {run} --eye 1,2,3 --look-at 1,2,3"), 1, "different points");
}

#[test]
fn an_earlier_output_of_the_same_kind_is_replaced() {
    let folder = tempfile::tempdir().unwrap();
    write_outputs(folder.path());
    write_outputs(folder.path());
    run_in(folder.path(), "--load a.save --ticks 3 --save a.save");
    assert_eq!(run_in(folder.path(), "--load a.save --ticks 0")["tick"], 5);
}

/// Even the superuser cannot make a file there.
#[cfg(target_os = "linux")]
#[test]
fn a_folder_that_cannot_be_written_is_refused_before_any_work() {
    for flag in ["save", "record", "report", "screenshot", "film"] {
        fails(Path::new("/"), &format!("run --scenario campaign {ENDLESS} --{flag} /proc/output"), 1, "/proc/output");
    }
}

#[cfg(unix)]
#[test]
fn a_report_to_standard_output_is_added_to_the_log_that_it_goes_to() {
    let log = tempfile::NamedTempFile::new().unwrap();
    fs::write(&log, "earlier").unwrap();
    let appended = fs::File::options().append(true).open(&log).unwrap();
    let status = game("run --scenario rampage --ticks 1 --report /dev/stdout").stdout(appended).status().unwrap();
    assert!(status.success() && fs::read_to_string(&log).unwrap().starts_with("earlier{"));
}
