//! `ringbreaker bench`. These hold its keys and counts; `scripts/compare` judges its times.

use crate::{game, number, report_in};

#[test]
fn each_case_reports_its_stages_uploads_memory_and_draws() {
    let arguments = "bench --json --only inferno --only paste --ticks 20 --frames 2 --size 160x90 --quality low";
    let report = report_in(game(arguments).output().unwrap());
    assert_eq!(Vec::from_iter(report.as_object().unwrap().keys()), ["inferno", "paste"]);
    assert_eq!([number(&report, "inferno.ticks"), number(&report, "paste.ticks")], [20.0, 42.0]);
    for stage in ["transform", "collide", "tick", "cull", "emit", "upload", "whole"] {
        let [p50, p99, max] =
            ["p50", "p99", "max"].map(|it| number(&report, &format!("inferno.stage_us.{stage}.{it}")));
        assert!(p50 <= p99 && p99 <= max, "{stage}");
    }
    assert!(
        number(&report, "inferno.upload_bytes.mean") > 330.0 * 60.0
            && number(&report, "paste.saving_us.autosave.max") > 0.0
    );
    assert!((10.0..=48.0).contains(&number(&report, "paste.rendered.peak.world_draws")));
    assert_eq!(number(&report, "paste.rendered.total.frames"), 2.0);
}

#[test]
fn metropolis_has_100000_cubes_a_quarter_in_view_and_a_thousand_tumbling() {
    let report =
        &report_in(game("bench --json --only metropolis --ticks 30 --frames 0").output().unwrap())["metropolis"];
    let [in_view, cubes] = [0, 1].map(|nth| report["cubes_in_view"][nth].as_f64().unwrap());
    assert!(cubes >= 100_000.0 && (0.22..0.3).contains(&(in_view / cubes)), "{in_view} of {cubes}");
    assert!(
        number(report, "now.bodies_awake") > 300.0
            && number(report, "now.pieces") > 20_000.0
            && number(report, "now.towers_asleep") > 19_700.0
    );
    assert!(report["rendered"].is_null());
}

#[test]
fn chain_fells_ten_towers() {
    let report = report_in(game("bench --json --only chain --frames 0").output().unwrap());
    assert_eq!([number(&report, "chain.total.towers_woken"), number(&report, "chain.now.towers_asleep")], [10.0, 0.0]);
}

#[cfg(target_os = "linux")]
#[test]
fn megafoundry_runs_and_saves_in_300_mib() {
    let output = game("bench --only megafoundry --ticks 10 --frames 0").output().unwrap();
    let table = String::from_utf8(output.stdout).unwrap();
    let mebibytes: u32 =
        table.split("peak memory ").nth(1).and_then(|it| it.split(' ').next()?.parse().ok()).expect(&table);
    assert!((30..=300).contains(&mebibytes) && table.contains("tick that autosaves"), "{table}");
}

#[test]
fn an_unknown_case_is_wrong_usage_and_the_cases_are_listed() {
    let output = game("bench --only foundery").output().unwrap();
    assert!(output.status.code() == Some(2) && String::from_utf8_lossy(&output.stderr).contains("megafoundry"));
}
