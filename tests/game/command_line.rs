//! Flags, exit statuses, the report's keys, packs and replays.

use crate::{game, number, run, run_in};
use std::fs;
use std::path::Path;

#[track_caller]
pub fn fails(folder: &Path, arguments: &str, status: i32, cause: &str) {
    let output = game(arguments).current_dir(folder).output().unwrap();
    let said = String::from_utf8_lossy(&output.stderr);
    assert!(
        output.status.code() == Some(status) && said.contains(cause) && output.stdout.is_empty(),
        "`{arguments}` gave {} and said: {said}",
        output.status
    );
}

pub fn write_pack(folder: &Path, name: &str, text: &str) {
    fs::create_dir_all(folder.join(name).join("chunks")).unwrap();
    fs::write(folder.join(name).join("chunks/mine.ron"), text).unwrap();
}

#[test]
fn the_report_has_every_promised_key() {
    let report = run("--scenario rampage --ticks 3 --draw gpu --size 64x64");
    let gauges = "entities chunks_resident towers_asleep bodies_awake fires particles buildings buildings_working dots \
        dots_drawn debris beacons_lit placements_per_tick world_draws triangles upload_bytes";
    for gauge in gauges.split_whitespace() {
        assert!(number(&report, &format!("now.{gauge}")) <= number(&report, &format!("peak.{gauge}")));
    }
    for total in ["towers_woken", "chunks_streamed", "pop_ins", "dots_delivered", "content_reloads", "content_errors"] {
        assert_eq!(number(&report, &format!("total.{total}")), 0.0);
    }
    for stage in ["economy", "transform", "collide", "cull", "emit", "render", "tick"] {
        let [mean, p50, p99, max] =
            ["mean", "p50", "p99", "max"].map(|key| number(&report, &format!("stage_us.{stage}.{key}")));
        assert!(mean <= max && p50 <= p99 && p99 <= max);
    }
    assert_eq!(report["route"], serde_json::json!(["district.lockup"]));
    assert!(report["outcome"] == "running" && number(&report, "now.towers_asleep") >= 64.0);
    assert!(run("--scenario rampage --ticks 3")["stage_us"]["cull"].is_null(), "only stages that ran are timed");
}

#[test]
fn the_report_holds_a_frame_against_the_headsets_budget() {
    let report = run("--scenario rampage --ticks 3 --draw gpu --size 216x108 --quality low --headset pico-4");
    let budget = |key: &str| number(&report, &format!("budget.{key}"));
    assert_eq!(
        ["refresh_hz", "cpu_us.limit", "draws.limit", "triangles.limit"].map(budget),
        [90.0, 11111.0, 100.0, 1e5]
    );
    assert!(
        budget("triangles.used") == number(&report, "peak.triangles") && report["budget"]["triangles"]["met"] == true
    );
    assert!(
        budget("cpu_us.used") > number(&report, "stage_us.cull.p50") && (budget("pixel_share") - 0.0025).abs() < 1e-5
    );
    assert!(run("--scenario rampage --ticks 3")["budget"]["draws"]["met"].is_null(), "nothing was rendered");
}

#[test]
fn a_screenshot_is_a_png_of_the_size_asked_for_with_fire_in_it() {
    let folder = tempfile::tempdir().unwrap();
    run_in(folder.path(), "--scenario inferno --ticks 90 --size 321x181 --no-hud --screenshot a.png");
    let mut reader =
        png::Decoder::new(std::io::Cursor::new(fs::read(folder.path().join("a.png")).unwrap())).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    let info = reader.next_frame(&mut pixels).unwrap();
    assert_eq!((info.width, info.height), (321, 181));
    assert!(pixels.chunks(3).filter(|pixel| pixel[0] > 220 && pixel[2] < 140).count() > 1000);
}

#[test]
fn wrong_usage_exits_with_2_and_a_failure_with_1() {
    let folder = tempfile::tempdir().unwrap();
    for (arguments, status, cause) in [
        ("fly", 2, "fly"),
        ("run --scenario rampage --ticks 1 --headset quest", 1, "quest-2, quest-3"),
        ("run --scenario rampage", 2, "--ticks"),
        ("run --ticks 1", 2, "--scenario"),
        ("run --scenario rampage --ticks 1 --size 0x0", 2, "1280x720"),
        ("run --scenario rampage --ticks 1 --ipd NaN", 2, "from 0 to 1"),
        ("run --scenario rampage --ticks 1 --draw all", 2, "none, cpu, gpu"),
        ("run --scenario rampag --ticks 1", 1, "Did you mean `rampage`?"),
        ("run --scenario rampage --ticks 1 --content nowhere", 1, "cannot open the pack nowhere"),
        ("run --scenario rampage --ticks 1 --report no/such/file", 1, "its folder does not exist"),
        ("run --replay nothing", 1, "cannot replay nothing"),
        ("run --load nothing --ticks 1", 1, "cannot load nothing"),
        ("run --load a --scenario rampage --ticks 1", 2, "cannot be used with"),
        ("run --scenario rampage --ticks 1 --save no/such/file", 1, "its folder does not exist"),
        ("check .", 1, "not a pack"),
    ] {
        fails(folder.path(), arguments, status, cause);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_display_or_no_adapter_it_says_what_to_do() {
    let folder = tempfile::tempdir().unwrap();
    fails(folder.path(), "play --scenario rampage --data-dir data --seconds 9", 1, "there is no display");
    fails(Path::new("."), "run --scenario rampage --ticks 1 --draw gpu --backend metal", 1, "takes vulkan or gl");
    let mut command = game("run --scenario rampage --ticks 1 --draw gpu --backend vulkan");
    let output = command.envs(["VK_ICD_FILENAMES", "VK_DRIVER_FILES"].map(|it| (it, "/nonexistent"))).output().unwrap();
    assert!(output.status.code() == Some(1) && String::from_utf8_lossy(&output.stderr).contains("graphics driver"));
}

#[cfg(target_os = "linux")]
#[test]
fn without_vulkan_it_falls_back_to_gl() {
    let mut command = game("run --scenario rampage --ticks 1 --draw gpu --size 64x64");
    let output = command
        .env("VK_ICD_FILENAMES", "/nonexistent")
        .env("VK_DRIVER_FILES", "/nonexistent")
        .env("RINGBREAKER_LOG", "ringbreaker=info")
        .output()
        .unwrap();
    assert!(output.status.success() && String::from_utf8_lossy(&output.stderr).contains(" on gl"));
}

#[test]
fn check_passes_the_built_in_content_and_the_repository_and_places_a_fault() {
    assert!(game("check").output().unwrap().status.success());
    assert!(game("check").arg(env!("CARGO_MANIFEST_DIR")).output().unwrap().status.success());
    let folder = tempfile::tempdir().unwrap();
    write_pack(folder.path(), "pack", "[\n  Chunk(id: \"a\", kind: Spam),\n]");
    fails(folder.path(), "check pack", 1, "mine.ron:2:24");
}

#[test]
fn later_packs_win() {
    let folder = tempfile::tempdir().unwrap();
    for (name, towers) in [("few", 2), ("many", 9)] {
        let row = format!(r#"(prefab: "tower.flats", at: (0, -100), row: (count: {towers}, step: (0, 20)))"#);
        write_pack(folder.path(), name, &format!(r#"[Chunk(id: "district.lockup", patch: true, place: [{row}])]"#));
    }
    let towers = |packs: &str| {
        number(&run_in(folder.path(), &format!("--scenario rampage --ticks 0 {packs}")), "now.towers_asleep")
    };
    assert_eq!([towers("--content few --content many"), towers("--content many --content few")], [9.0, 2.0]);
}

#[test]
fn every_example_in_the_docs_passes_check_as_one_pack() {
    let page = fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/docs/content.md")).unwrap();
    let examples: Vec<&str> = page.split("```ron").skip(1).filter_map(|rest| rest.split("```").next()).collect();
    let folder = tempfile::tempdir().unwrap();
    write_pack(folder.path(), "pack", &format!("[{}]", examples.concat()));
    assert!(number(&run_in(folder.path(), "--content pack --scenario my-game --ticks 60"), "now.towers_asleep") > 0.0);
}

#[test]
fn a_replay_reaches_the_recorded_hash_and_a_bad_one_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let recorded =
        run_in(folder.path(), "--scenario campaign --seed 7 --autopilot --away 2 --ticks 3000 --record game");
    assert!(number(&recorded, "total.towers_woken") > 0.0 && number(&recorded, "now.buildings") > 3.0);
    for flags in ["", "--ticks 3000 --scenario campaign --seed 7", "--ticks 9999 --draw cpu"] {
        assert_eq!(run_in(folder.path(), &format!("--replay game {flags}"))["state_hash"], recorded["state_hash"]);
    }
    assert_eq!(number(&run_in(folder.path(), "--replay game --ticks 50"), "tick"), 50.0);

    let whole = fs::read(folder.path().join("game")).unwrap();
    let changed =
        |at: usize| whole.iter().enumerate().map(|(nth, byte)| byte + u8::from(nth == at && *byte < 255)).collect();
    for (bytes, cause) in [
        (whole[..whole.len() - 3].to_vec(), "cut short"),
        (changed(whole.len() / 2), "damaged"),
        (changed(19), "version 9"),
        (Vec::new(), "not a Ringbreaker"),
    ] {
        fs::write(folder.path().join("bad"), bytes).unwrap();
        fails(folder.path(), "run --replay bad", 1, cause);
    }
    fails(folder.path(), "run --replay game --seed 8", 1, "seed 7");
    write_pack(folder.path(), "slow", r#"[Tuning(id: "standard", patch: true, tug: (speed: 20))]"#);
    fails(folder.path(), "run --replay game --content slow", 1, "other content");
}
