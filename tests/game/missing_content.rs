//! Saves whose packs have gone, or have renamed an id.

use crate::command_line::{fails, write_pack};
use crate::{game, number, report_in, run_in};
use serde_json::Value;
use std::fs;

/// A campaign that starts with a press at work beside a lighthouse, all from the pack.
fn works(resource: &str, press: &str, tower: &str) -> String {
    let name = |id: &str| id.split('"').nth(1).unwrap().to_owned();
    let (gear, press_id, tower_id) = (name(resource), name(press), name(tower));
    format!(
        r##"[Resource(id: {resource}, name: "Gear", colour: "#d0d8ff"),
        Prefab(id: {tower}, extends: "tower.flats"),
        Prefab(id: {press}, extends: "smelter", building: (recipe: (takes: {{"plate": 1}}, makes: {{"{gear}": 1}}, seconds: 0.5))),
        Chunk(id: "works", extends: "plaza", place: [(prefab: "dock", at: (-4, 52)), (prefab: "{press_id}", at: (12, 52)),
            (prefab: "{tower_id}", at: (60, 0))]),
        Scenario(id: "foundry", patch: true, start_chunk: 0, head_start: 0, route: [(chunk: "works"), (chunk: "plaza")], stock: {{"plate": 100, "{gear}": 40}})]"##
    )
}

fn route(report: &Value) -> Vec<&str> {
    report["route"].as_array().unwrap().iter().map(|id| id.as_str().unwrap()).collect()
}

#[test]
fn a_chunk_that_was_never_visited_is_drawn_again_when_its_pack_has_gone() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    write_pack(folder, "pack", r#"[Chunk(id: "span.mine", extends: "span.bobsleigh", difficulty: 2)]"#);
    let is_mine = |id: &str| id == "span.mine";
    let start = |seed| run_in(folder, &format!("--scenario campaign --seed {seed} --content pack --ticks 30 --save a"));
    let saved = (8..40).map(start).find(|report| route(report).into_iter().any(is_mine)).unwrap();
    let loaded = run_in(folder, "--load a --ticks 30");
    assert_eq!(route(&loaded).len(), route(&saved).len());
    for (before, after) in route(&saved).into_iter().zip(route(&loaded)) {
        assert!(if is_mine(before) { after.starts_with("span.") && !is_mine(after) } else { before == after });
    }
    assert_eq!(loaded["now"]["buildings"], saved["now"]["buildings"]);
}

#[test]
fn content_that_was_used_is_named_with_its_pack_and_dropped_only_on_request() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    write_pack(folder, "clockwork", &works(r#""gear""#, r#""press""#, r#""lighthouse""#));
    let saved = run_in(folder, "--scenario foundry --content clockwork --ticks 200 --save a");
    let bytes = fs::read(folder.join("a")).unwrap();
    let losses = ["the pack “clockwork”", "Buildings: 1 × press", "× gear", "1 × lighthouse", "area works"];
    losses.iter().chain(&["--drop-missing"]).for_each(|cause| fails(folder, "run --load a --ticks 1", 1, cause));
    fails(folder, "run --load a --drop-missing --ticks 1 --save a", 1, "must name a new file");

    let output =
        game("run --load a --drop-missing --ticks 0 --save b --report -").current_dir(folder).output().unwrap();
    let said = String::from_utf8_lossy(&output.stderr).into_owned();
    assert!(losses.iter().all(|loss| said.contains(loss)), "{said}");
    let (before, after) = (&saved["factory"]["buildings"], &report_in(output)["factory"]["buildings"]);
    assert!(before["press"].is_object() && after["press"].is_null() && after["dock"].is_object(), "{after}");
    let later = run_in(folder, "--load b --ticks 600");
    assert!(later["ledger_error"] == 0 && later["tick"] == 800 && fs::read(folder.join("a")).unwrap() == bytes);
}

#[test]
fn a_save_follows_ids_that_were_renamed() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    write_pack(folder, "old", &works(r#""gear""#, r#""press""#, r#""lighthouse""#));
    write_pack(
        folder,
        "new",
        &works(r#""cog", was: ["gear"]"#, r#""stamp", was: ["press"]"#, r#""pharos", was: ["lighthouse"]"#),
    );
    run_in(folder, "--scenario foundry --content old --ticks 200 --save a");
    let [old, new] = ["old", "new"].map(|pack| run_in(folder, &format!("--load a --content {pack} --ticks 200")));
    assert!(
        number(&old, "factory.goods.gear.stock") > 40.0
            && old["factory"]["goods"]["gear"] == new["factory"]["goods"]["cog"],
        "{old} {new}"
    );
    assert!(old["now"] == new["now"] && new["ledger_error"] == 0);
}

#[test]
fn two_resources_that_were_renamed_into_one_are_added_up() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let pack = works(r#""gear""#, r#""press""#, r#""lighthouse""#);
    let with_cogs = pack.replacen('[', r##"[Resource(id: "cog", name: "Cog", colour: "#ffffff"),"##, 1);
    write_pack(folder, "old", &with_cogs.replace(r#""plate": 100"#, r#""plate": 100, "cog": 7"#));
    write_pack(folder, "new", &works(r#""gear", was: ["cog"]"#, r#""press""#, r#""lighthouse""#));
    let old = run_in(folder, "--scenario foundry --content old --ticks 200 --save a");
    let new = run_in(folder, "--load a --content new --ticks 0");
    assert!(
        number(&new, "factory.goods.gear.stock") == number(&old, "factory.goods.gear.stock") + 7.0
            && new["ledger_error"] == 0,
        "{old} {new}"
    );
}

/// The campaign's first two sectors, with `extra` legs before and after the second plaza.
fn two_sectors([before, after]: [&str; 2]) -> String {
    format!(
        r#"Scenario(id: "campaign", patch: true, route: [(chunk: "district.landing", sector: "landing"),
        (chunk: "plaza.first-light", sector: "landing"), (kind: District, count: 2, difficulty: 1, sector: "wireworks"),
        {before} (chunk: "plaza.wireworks", sector: "wireworks"), {after}])"#
    )
}

fn beacons(report: &Value) -> f64 {
    number(report, "factory.buildings.beacon.ghost")
}

#[test]
fn the_route_ahead_is_the_scenarios_again_when_a_pack_that_changed_it_has_gone() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let chunks =
        r#"Chunk(id: "mine", extends: "district.circus", tags: ["mine"]), Chunk(id: "last", extends: "plaza.glass")"#;
    let (district, plaza) = (r#"(chunk: "mine", sector: "wireworks"),"#, r#"(chunk: "last", sector: "glass"),"#);
    write_pack(folder, "base", &format!("[{}]", two_sectors(["", ""])));
    write_pack(folder, "finite", &format!("[{}]", two_sectors(["", ""]).replace("route:", "beyond: [], route:")));
    for extra in [[district, ""], ["", plaza], [district, plaza]] {
        write_pack(folder, "pack", &format!("[{chunks}, {}]", two_sectors(extra)));
        run_in(folder, "--scenario campaign --content pack --ticks 30 --save a");
        // Two that are shorter than the saved route, and the built-in one, which is longer.
        for content in ["--content base", "--content finite", ""] {
            let [loaded, fresh] = ["--load a", "--scenario campaign"]
                .map(|world| run_in(folder, &format!("{world} {content} --ticks 30")));
            assert!(
                route(&loaded).starts_with(&route(&fresh)) && beacons(&loaded) == beacons(&fresh),
                "{extra:?} {content}"
            );
            assert_eq!(loaded["ledger_error"], 0);
        }
    }
}

#[test]
fn a_packs_beacon_or_dock_gives_way_to_the_built_in_one() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let fresh = run_in(folder, "--scenario campaign --ticks 60");
    for (chunk, landmark, consent) in [
        ("plaza.glass", "beacon", ""),
        ("plaza.first-light", "beacon", "--drop-missing"),
        ("district.landing", "dock", "--drop-missing"),
    ] {
        let pack = format!(
            r#"[Prefab(id: "own", extends: "{landmark}"), Chunk(id: "{chunk}", patch: true, place: [(prefab: "own", at: (4, 4))])]"#
        );
        write_pack(folder, "pack", &pack);
        run_in(folder, "--scenario campaign --content pack --ticks 30 --save a");
        let loaded = run_in(folder, &format!("--load a {consent} --ticks 30"));
        assert_eq!(loaded["factory"]["buildings"][landmark], fresh["factory"]["buildings"][landmark], "{chunk}");
        assert_eq!(loaded["ledger_error"], 0);
    }
}

#[test]
fn a_building_within_reach_is_not_dropped_silently_when_its_prefab_stops_being_a_building() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let next_door =
        r#"Chunk(id: "plaza.first-light", patch: true, append: true, place: [(prefab: "press", at: (-100, 100))])"#;
    write_pack(folder, "old", &format!(r#"[Prefab(id: "press", extends: "smelter"), {next_door}]"#));
    write_pack(folder, "new", r#"[Prefab(id: "press", extends: "boulder")]"#);
    run_in(folder, "--scenario campaign --content old --ticks 30 --save a");
    fails(folder, "run --load a --content new --ticks 1", 1, "Buildings: 1 × press");
}
