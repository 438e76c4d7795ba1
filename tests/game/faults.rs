//! The real program, with signals sent to it and with the faults of `src/runner/fault_injection.rs` put in its way.

use crate::desk::{Desk, SIZE, signal};
use crate::{game, number, run_in};
use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::{Output, Stdio};

const FAULTS: &str = "RINGBREAKER_FAULTS";

fn said(output: &Output) -> String {
    String::from_utf8_lossy(&output.stderr).into_owned()
}

fn files_in(folder: &Path, ending: &str) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path());
    paths.filter(|path| path.to_string_lossy().ends_with(ending)).collect()
}

fn saves(desk: &Desk) -> Vec<PathBuf> {
    files_in(&desk.folder.path().join("data/saves"), ".save")
}

#[track_caller]
fn load_only_save(desk: &Desk) -> serde_json::Value {
    let [save] = &saves(desk)[..] else { panic!("the saves are {:?}", saves(desk)) };
    run_in(desk.folder.path(), &format!("--load {} --ticks 0", save.display()))
}

#[test]
fn the_game_draws_on_after_losing_its_device_and_its_surface_and_a_signal_saves_it() {
    for (backend, stop) in [("vulkan", "TERM"), ("gl", "HUP")] {
        let mut desk = Desk::with(&[(FAULTS, "device:3-3,outdated:6-7,surface:10-10")]);
        desk.reopen(&format!("--scenario campaign --backend {backend} --seconds 120"));
        desk.wait_until("a third device", |desk| desk.log().matches("drawing with").count() == 3);
        // The old picture stays on the screen, so only a change shows that the new one is drawn.
        desk.send("key Escape");
        desk.wait_for("a menu");
        desk.send("key Escape");
        desk.wait_for("flight");
        desk.signal(stop);
        let report = desk.report();
        assert_eq!(load_only_save(&desk)["state_hash"], report["state_hash"]);
        let log = desk.log();
        assert!(log.contains("the device was lost") && log.contains("the window's surface was lost"), "{log}");
        assert!(!log.contains("ERROR") && !desk.folder.path().join("data/crashes").exists(), "{log}");
    }
}

#[test]
fn a_device_that_keeps_failing_is_explained_after_a_save() {
    let mut desk = Desk::with(&[(FAULTS, "device:9-999")]);
    let output = desk.play_to_end("--scenario campaign --seconds 120");
    let is_explained = ["the graphics keep failing", "The game was saved"].iter().all(|it| said(&output).contains(it));
    assert!(output.status.code() == Some(1) && is_explained, "{}", said(&output));
    assert!(number(&load_only_save(&desk), "tick") > 0.0);
}

#[test]
fn a_call_that_wgpu_refuses_is_played_through_but_fails_a_script() {
    let mut desk = Desk::with(&[(FAULTS, "call:1-1")]);
    desk.reopen("--scenario campaign --seconds 120");
    desk.wait_for("flight");
    desk.signal("INT");
    let mut run = game("run --scenario rampage --ticks 2 --draw gpu --size 64x64 --quality low");
    for output in [desk.output(), run.env(FAULTS, "call:2-2").output().unwrap()] {
        let is_logged = said(&output).lines().any(|line| line.contains("ERROR") && line.contains("wgpu error"));
        assert!(output.status.code() == Some(1) && is_logged, "{}", said(&output));
    }
    assert!(desk.log().contains("wgpu error") && saves(&desk).len() == 1);
}

#[test]
fn a_crash_is_reported_and_saves_the_world_unless_it_came_in_a_step() {
    let mut desk = Desk::with(&[(FAULTS, "frame:9-9")]);
    assert_eq!(desk.play_to_end("--scenario campaign --seed 77 --seconds 120").status.code(), Some(101));
    assert!(number(&load_only_save(&desk), "tick") > 0.0);
    let save = saves(&desk).remove(0);
    let before = fs::read(&save).unwrap();

    let crashes = desk.folder.path().join("data/crashes");
    fs::remove_dir_all(&crashes).unwrap();
    desk.variables = &[(FAULTS, "step:20-20")];
    let output = desk.play_to_end(&format!("--load {} --seconds 120", save.display()));
    assert!(output.status.code() == Some(101) && saves(&desk).len() == 1 && fs::read(&save).unwrap() == before);
    let [path] = &files_in(&crashes, ".txt")[..] else { panic!("{}", said(&output)) };
    let name = path.file_name().unwrap().to_str().unwrap();
    assert!(said(&output).contains(name) && desk.log().contains("an injected fault in a step"), "{}", said(&output));
    let (report, version) = (fs::read_to_string(path).unwrap(), concat!("version: ", env!("CARGO_PKG_VERSION")));
    for wanted in [
        version,
        "system: linux",
        " on vulkan",
        "scenario: campaign\nseed: 77\ntick: ",
        "recent commands:",
        "an injected fault in a step",
        "ringbreaker::runner::",
    ] {
        assert!(report.contains(wanted), "{wanted:?} is not in {report}");
    }
}

#[test]
fn run_reports_a_crash_without_touching_the_users_folder() {
    let [home, temporary] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let mut run = game("run --scenario rampage --ticks 9");
    run.env("HOME", home.path()).env_remove("XDG_DATA_HOME").env("TMPDIR", temporary.path());
    let output = run.env(FAULTS, "step:5-5").output().unwrap();
    let report = files_in(temporary.path(), ".txt").remove(0);
    assert!(output.status.code() == Some(101) && said(&output).contains(report.to_str().unwrap()));
    assert!(fs::read_to_string(report).unwrap().contains("\ntick: 4\n") && files_in(home.path(), "").is_empty());
}

#[test]
fn a_player_with_no_terminal_is_shown_why_the_game_did_not_start() {
    let folder = tempfile::tempdir().unwrap();
    let zenity = folder.path().join("zenity");
    fs::write(&zenity, "#!/bin/sh\necho \"$@\" > shown\n").unwrap();
    fs::set_permissions(&zenity, fs::Permissions::from_mode(0o755)).unwrap();
    let mut play = game("play --data-dir data");
    assert_eq!(play.env("PATH", folder.path()).current_dir(folder.path()).output().unwrap().status.code(), Some(1));
    let tells = |file| fs::read_to_string(folder.path().join(file)).is_ok_and(|it| it.contains("there is no display"));
    assert!(tells("shown") && tells("data/log.txt"));
}

#[test]
fn run_stops_at_a_signal_and_still_writes_its_files() {
    let folder = tempfile::tempdir().unwrap();
    let mut run = game("run --scenario sandbox --ticks 4000000000 --save left --save-every 5000 --report -");
    let child = run.current_dir(folder.path()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    crate::desk::wait_until("the first save", || folder.path().join("left").exists());
    // As `timeout` does, to the process and then to its group.
    (0..2).for_each(|_| signal(&child, "INT"));
    let output = child.wait_with_output().unwrap();
    assert!(output.status.code() == Some(1) && said(&output).contains("stopped by a signal"), "{}", said(&output));
    let report: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(run_in(folder.path(), "--load left --ticks 0")["state_hash"], report["state_hash"]);
}

#[test]
fn a_covered_window_draws_nothing_while_the_factory_runs_and_autosaves() {
    let mut desk = Desk::with(&[]);
    fs::create_dir(desk.folder.path().join("data")).unwrap();
    fs::write(desk.folder.path().join("data/settings.ron"), "(autosave_seconds: 1)").unwrap();
    desk.reopen("--scenario campaign --seconds 120");
    desk.wait_for("flight");
    let mut cover = desk.program("xlogo").args(["-geometry", "640x360", "-bg", "red", "-fg", "red"]).spawn().unwrap();
    desk.wait_until("the cover", |desk| desk.count(|pixel| pixel != [255, 0, 0]) < 5000);
    saves(&desk).into_iter().for_each(|save| fs::remove_file(save).unwrap());
    desk.wait_until("two autosaves", |desk| saves(desk).len() >= 2);
    desk.signal("TERM");
    let report = desk.report();
    cover.kill().and_then(|()| cover.wait()).unwrap();
    assert!(number(&report, "factory_tick") > number(&report, "tick") + 30.0, "{report}");
    let hash_of = |save: &PathBuf| {
        run_in(desk.folder.path(), &format!("--load {} --ticks 0", save.display()))["state_hash"].take()
    };
    assert!(saves(&desk).iter().any(|save| hash_of(save) == report["state_hash"]));
}

#[test]
fn a_window_of_any_size_and_scale_on_any_layout_plays_on() {
    let mut desk = Desk::with(&[("WINIT_X11_SCALE_FACTOR", "2")]);
    desk.reopen("--scenario campaign");
    desk.wait_for("flight");
    let ask = |desk: &Desk, actions: &str| {
        let found =
            desk.program("xdotool").args(["search", "--class", "^ringbreaker$"]).args(actions.split(' ')).output();
        String::from_utf8(found.unwrap().stdout).unwrap()
    };
    // Twice the software adapter's limit.
    ask(&desk, "windowsize 32767 8");
    desk.wait_until("the window shrunk", |desk| ask(desk, "getwindowgeometry").contains(" 16384x8"));
    ask(&desk, "windowsize --sync 1 1");
    ask(&desk, "windowsize --sync 640 360");
    desk.wait_for("flight");

    assert!(desk.program("setxkbmap").arg("fr").status().unwrap().success());
    // 25 is where QWERTY has W.
    desk.send("key 25 key alt+Return");
    let settings = |desk: &Desk| fs::read_to_string(desk.folder.path().join("data/settings.ron")).unwrap();
    desk.wait_until("full screen", |desk| settings(desk).contains("fullscreen: true"));
    assert!(settings(&desk).contains("\"W\": 'Z'"), "{}", settings(&desk));
    desk.send("key Escape");
    desk.wait_for("a menu");
    // Quit is the last row, and the selected row has an amber bar on its left.
    let is_amber = |[r, g, b]: [u8; 3]| r > 235 && g.abs_diff(178) < 20 && b < 80;
    let lowest_amber = |desk: &Desk| desk.find(is_amber).into_iter().rfind(|[x, _]| *x < SIZE[0] / 2);
    let before = lowest_amber(&desk).unwrap();
    desk.send("key Up");
    desk.wait_until("Quit selected", |desk| lowest_amber(desk).is_some_and(|[_, y]| y > before[1] + 10));
    let [x, y] = lowest_amber(&desk).unwrap();
    desk.send(&format!("key Down mousemove {} {} click 1", x + 30, y - 5));
    desk.wait_until("the save on quitting", |desk| !saves(desk).is_empty());
    desk.report();
}

#[test]
fn a_signal_does_not_cost_the_editors_unsaved_edits() {
    let pack = tempfile::tempdir().unwrap();
    let (chunk, lamp) = (pack.path().join("chunks/yard.ron"), "(prefab: \"lamp\", at: (1, 2)),");
    let yard = format!("[\n  Chunk(id: \"yard\", extends: \"plaza\", place: [\n    {lamp}\n  ]),\n]\n");
    fs::create_dir(chunk.parent().unwrap()).unwrap();
    fs::write(&chunk, &yard).unwrap();
    let mut desk = Desk::with(&[(FAULTS, "device:2-2")]);
    desk.launch(&format!("edit {} --size 640x360 --quality low", pack.path().display()));
    let kept = pack.path().join("chunks/yard.ron.1.unsaved");
    desk.wait_until("the spare copy, which a kill would leave", |desk| {
        desk.send("key F2 ctrl+a Delete");
        kept.exists()
    });
    desk.signal("TERM");
    let output = desk.output();
    assert!(output.status.success() && said(&output).contains(kept.to_str().unwrap()), "{}", said(&output));
    let text = fs::read_to_string(kept).unwrap();
    assert!(text.contains("\"yard\"") && !text.contains(lamp) && fs::read_to_string(chunk).unwrap() == yard);
}
