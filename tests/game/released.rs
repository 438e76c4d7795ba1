//! What users stored with release 0.1.0, in `tests/fixtures/0.1.0`, still opens whole.

use crate::{game, number, run_in};
use serde_json::Value;
use std::path::PathBuf;

fn fixtures() -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "tests/fixtures/0.1.0"].iter().collect()
}

fn goods(report: &Value) -> u64 {
    report["factory"]["goods"].as_object().unwrap().values().map(|goods| goods["stock"].as_u64().unwrap()).sum()
}

#[test]
fn the_released_campaign_loads_whole_and_plays_on() {
    let loaded = run_in(&fixtures(), "--load campaign.save --ticks 0");
    let facts = ["tick", "now.beacons_lit", "now.buildings"].map(|fact| number(&loaded, fact));
    assert_eq!((facts, goods(&loaded)), ([260_000.0, 4.0, 499.0], 159_225));
    let later = run_in(&fixtures(), "--load campaign.save --ticks 300");
    assert!(number(&loaded, "now.bodies_awake") > 0.0 && number(&later, "total.dots_delivered") > 0.0);
    assert!(loaded["ledger_error"] == 0 && later["ledger_error"] == 0 && later["now"]["buildings"] == 499);
}

/// It was saved in a siege, with its order in stock and some of its machines stopped.
#[test]
fn the_released_campaign_can_still_win_its_siege() {
    assert_eq!(run_in(&fixtures(), "--load campaign.save --autopilot --ticks 14000")["now"]["beacons_lit"], 5);
}

#[test]
fn the_released_foundry_loads_whole_and_plays_on() {
    let loaded = run_in(&fixtures(), "--load foundry.save --ticks 0");
    assert_eq!(["tick", "now.buildings"].map(|fact| number(&loaded, fact)), [700.0, 1114.0]);
    let later = run_in(&fixtures(), "--load foundry.save --ticks 300");
    assert!(later["ledger_error"] == 0 && number(&later, "total.dots_delivered") > 0.0);
}

#[test]
fn the_released_starter_pack_passes_its_check_and_makes_gears() {
    let checked = game("check starter-pack").current_dir(fixtures()).output().unwrap();
    let said = String::from_utf8_lossy(&[checked.stdout, checked.stderr].concat()).into_owned();
    assert!(checked.status.success() && !said.contains("warning:"), "{said}");
    let played = run_in(&fixtures(), "--content starter-pack --scenario harbour --ticks 900");
    assert!(number(&played, "factory.goods.gear.stock") > 0.0);
}

/// It patches every text id that the release had.
#[test]
fn a_translation_of_the_release_still_loads() {
    let ids = std::fs::read_to_string(fixtures().join("text-ids.txt")).unwrap();
    let lines = ids.lines().map(|id| format!(r#"Text(id: "{id}", patch: true),"#));
    let folder = tempfile::tempdir().unwrap();
    crate::command_line::write_pack(folder.path(), "translation", &format!("[{}]", String::from_iter(lines)));
    assert_eq!(run_in(folder.path(), "--content translation --scenario rampage --ticks 1")["tick"], 1);
}

/// It patches every other definition that the release had.
#[test]
fn every_id_of_the_release_can_still_be_named() {
    let ids = include_str!("../fixtures/0.1.0/ids.txt").lines().filter_map(|line| line.split_once(' '));
    let patches = ids.map(|(kind, id)| format!(r#"{kind}(id: "{id}", patch: true),"#));
    let folder = tempfile::tempdir().unwrap();
    crate::command_line::write_pack(folder.path(), "patches", &format!("[{}]", String::from_iter(patches)));
    assert_eq!(run_in(folder.path(), "--content patches --scenario rampage --ticks 1")["tick"], 1);
}
