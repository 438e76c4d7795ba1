//! The example pack and the examples in the manual of triggers work as they are written.

use crate::command_line::write_pack;
use crate::{game, run_in};
use std::path::Path;

const DOCS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/docs");

fn check_has_no_warning(folder: &Path, pack: &str) {
    let checked = game(&format!("check {pack}")).current_dir(folder).output().unwrap();
    let said = String::from_utf8_lossy(&[checked.stdout, checked.stderr].concat()).into_owned();
    assert!(checked.status.success() && !said.contains("warning:"), "{said}");
}

#[test]
fn carillon_is_zipped_and_checked_and_the_autopilot_wins_it() {
    let folder = tempfile::tempdir().unwrap();
    let mut pack = game("pack --out carillon.zip");
    assert!(pack.arg(Path::new(DOCS).join("examples/carillon")).current_dir(&folder).status().unwrap().success());
    check_has_no_warning(folder.path(), "carillon.zip");
    let play = |flags: &str| run_in(folder.path(), &format!("--content carillon.zip --scenario carillon {flags}"));
    let won = play("--autopilot --ticks 9000");
    assert!(won["outcome"] == "won" && won["triggers"]["fired"]["carillon/phase-2"] == 1, "{}", won["triggers"]);
    assert_eq!(play("--autopilot --ticks 9000 --restore-at 1500")["state_hash"], won["state_hash"]);
    assert_eq!(play("--ticks 3000")["outcome"], "running");
}

#[test]
fn the_examples_of_triggers_pass_check_and_can_be_won() {
    let page = std::fs::read_to_string(Path::new(DOCS).join("triggers.md")).unwrap();
    let examples = String::from_iter(page.split("```ron").skip(1).filter_map(|rest| rest.split("```").next()));
    let court = r#"Scenario(id: "court", extends: "toll", start: (0, 0), route: [(chunk: "court")])"#;
    let folder = tempfile::tempdir().unwrap();
    write_pack(folder.path(), "pack", &format!("[{examples}{court}]"));
    check_has_no_warning(folder.path(), "pack");
    let play = |scenario: &str| {
        run_in(folder.path(), &format!("--content pack --scenario {scenario} --autopilot --ticks 4000"))
    };
    assert_eq!(play("toll")["triggers"]["fired"]["toll-gate/reward"], 1);
    assert_eq!(play("court")["outcome"], "won");
}
