//! The shipped scenarios carry their stated loads.

use crate::{number, run};

#[test]
fn foundry_has_800_working_buildings_and_30000_dots() {
    let report = run("--scenario foundry --ticks 1200 --draw cpu");
    assert!(number(&report, "now.buildings_working") >= 800.0);
    assert!(number(&report, "now.dots") >= 30_000.0 && report["now"]["dots_drawn"] == report["now"]["dots"]);
    assert!(number(&report, "total.dots_delivered") >= 5000.0 * 20.0);
    assert_eq!((number(&report, "ledger_error"), number(&report, "tick")), (0.0, 1200.0));
}

#[test]
fn megafoundry_has_25000_working_buildings_and_a_million_dots() {
    let report = run("--scenario megafoundry --ticks 600");
    assert!(number(&report, "now.buildings_working") >= 25_000.0 && number(&report, "now.dots") >= 1_000_000.0);
    assert!(number(&report, "total.dots_delivered") >= 160_000.0 * 10.0 && number(&report, "ledger_error") == 0.0);
}

#[test]
fn inferno_has_every_cube_burning_and_40000_particles() {
    let report = run("--scenario inferno --ticks 600 --draw cpu");
    assert!(number(&report, "now.particles") >= 40_000.0);
    assert!(number(&report, "now.fires") >= 300.0 && report["now"]["fires"] == report["now"]["bodies_awake"]);
}

#[test]
fn rampage_reaches_1000_pieces_and_20000_debris() {
    let report = run("--scenario rampage --autopilot --ticks 6000 --draw cpu");
    assert!(
        number(&report, "peak.pieces") >= 1000.0 && number(&report, "peak.debris") >= 20_000.0,
        "{}",
        report["peak"]
    );
    assert_eq!(report["outcome"], "won");
}

#[test]
fn the_report_counts_sieges() {
    let report = run("--scenario campaign --autopilot --ticks 27000");
    assert_eq!(
        ["total.sieges_won", "total.sieges_lost", "now.beacons_lit"].map(|key| number(&report, key)),
        [1.0, 0.0, 1.0]
    );
}

#[test]
fn gauntlet_streams_twenty_chunks_within_its_budgets() {
    let report = run("--scenario gauntlet --autopilot --ticks 12000");
    assert!(number(&report, "total.chunks_streamed") >= 20.0 && number(&report, "peak.entities") >= 180.0);
    let limits = ["total.pop_ins", "peak.chunks_resident", "peak.placements_per_tick"].map(|key| number(&report, key));
    assert_eq!(limits, [0.0, 3.0, 4.0]);
}

#[test]
fn every_scenario_renders_in_at_most_100_draws() {
    for scenario in ["campaign", "rampage", "inferno", "gauntlet", "foundry", "sandbox"] {
        let report =
            run(&format!("--scenario {scenario} --autopilot --ticks 400 --size 320x180 --screenshot shot.png"));
        assert!((10.0..=100.0).contains(&number(&report, "peak.world_draws")), "{scenario}: {report}");
    }
}

#[test]
fn what_is_drawn_never_changes_what_happens() {
    for world in ["--scenario campaign --autopilot --ticks 600", "--scenario foundry --ticks 30"] {
        let hash = |view: &str| run(&format!("{world} {view}"))["state_hash"].clone();
        let unseen = hash("");
        for view in [
            "--draw cpu --camera build --dots lines",
            "--draw cpu --camera cockpit --dots off --stereo sbs",
            "--draw cpu --camera table --dots selected",
        ] {
            assert_eq!(hash(view), unseen, "{world} {view}");
        }
        assert_ne!(hash("--seed 2"), unseen);
    }
    let world = "--scenario rampage --autopilot --ticks 20";
    let rendered = run(&format!("{world} --draw gpu --size 160x90 --quality low --stereo anaglyph"));
    assert_eq!((&rendered["state_hash"], number(&rendered, "total.frames")), (&run(world)["state_hash"], 20.0));
}

#[test]
fn foundry_restored_halfway_ends_on_the_same_hash() {
    let [straight, restored] =
        ["", "--restore-at 600"].map(|flag| run(&format!("--scenario foundry --ticks 1200 {flag}")));
    assert_eq!(straight["state_hash"], restored["state_hash"]);
}

#[test]
fn away_runs_only_the_factory() {
    let [present, away] = ["", "--away 30"].map(|flag| run(&format!("--scenario foundry --ticks 10 {flag}")));
    assert_eq!(
        (number(&away, "tick"), number(&away, "factory_tick") - number(&present, "factory_tick")),
        (10.0, 1800.0)
    );
    assert!(number(&away, "total.dots_delivered") >= 5000.0 * 30.0 && number(&away, "ledger_error") == 0.0);
}

#[test]
fn a_run_stops_when_the_game_is_lost() {
    let report = run("--scenario rampage --ticks 36000");
    assert!(
        report["outcome"] == "lost" && number(&report, "tick") < 36_000.0 && number(&report, "total.hits_taken") > 0.0
    );
}
