//! Faults of footprints, lanes, upkeep and light.

use super::*;

fn errors(packs: &[Pack]) -> Vec<Diagnostic> {
    Catalog::load(packs).err().map(|faults| faults.0).unwrap_or_default()
}

fn warnings(packs: &[Pack]) -> Vec<Diagnostic> {
    Catalog::check(packs).unwrap_or_else(|faults| panic!("{faults}")).1
}

#[track_caller]
fn expect(cases: &[(String, &str)], diagnose: fn(&[Pack]) -> Vec<Diagnostic>) {
    expect_at_mark(&Vec::from_iter(cases.iter().map(|(line, cause)| (&**line, *cause))), diagnose);
}

#[track_caller]
fn expect_clean(text: &str) {
    assert_eq!(warnings(&[Pack::BuiltIn, Pack::Text(format!("[{}]", text.replace('»', "")))]), []);
}

fn chunk(place: &str) -> String {
    format!(r#"Chunk(id: "a", kind: Plaza, place: [{place}])"#)
}

fn scenario(route: &str, fields: &str) -> String {
    format!(r#"Scenario(id: "a", name: "A", tuning: "standard", outskirts: "outskirts", route: [{route}], {fields})"#)
}

#[test]
fn a_setting_that_the_building_lacks_is_an_error() {
    let cases = [
        (r#"(prefab: "smelter", »recipe: "ingot")"#, "did you mean `ingots`?"),
        (r#"(prefab: "smelter", »recipe: "hydrogen")"#, "it has `ingots`"),
        (r#"(prefab: "lamp", »recipe: "a")"#, "no `alternatives`"),
        (r#"(one_of: ["mast", "smelter"], »link: (8, 0))"#, "`smelter` has no `relay`"),
        (r#"(prefab: "dock", »filter: ["ore"])"#, "only a mast has a `filter`"),
    ];
    expect(&cases.map(|(place, cause)| (chunk(place), cause)), errors);
}

#[test]
fn a_pack_that_has_its_own_use_for_the_id_of_a_mast_still_loads() {
    assert_eq!(load(r#"[Prefab(id: "pylon", parts: [(size: (1, 9, 1))])]"#).err(), None);
}

#[test]
fn every_tile_of_a_footprint_must_be_free_and_in_the_chunk() {
    let cases = [
        (r#"(prefab: "still", at: (4, 4)), »(prefab: "mast", at: (12, -4))"#, "a `still` has that tile"),
        (r#"(prefab: "mast", at: (4, -4)), »(prefab: "recycler", at: (4, 4), turn: 80)"#, "a `mast` has that tile"),
        (r#"»(prefab: "still", at: (4, 124))"#, "within 128 m"),
        (r#"(prefab: "still", scatter: (count: 2, size: (99, 99), »gap: 12))"#, "a `gap` of 36"),
    ];
    expect(&cases.map(|(place, cause)| (chunk(place), cause)), errors);
    expect_clean(&chunk(
        r#"(prefab: "mast", at: (4, -4)), (prefab: "recycler", at: (4, 4)),
        (prefab: "blast-furnace", at: (40, 120), mirror: true), (prefab: "smelter", at: (52, 124), mirror: true)"#,
    ));
}

#[test]
fn a_collider_that_overflows_its_footprint_is_a_warning() {
    let cases = [
        (r#"Prefab(id: "a", extends: "smelter", »collider: (size: (9, 5, 6)))"#, "needs 9 by 6 m"),
        (r#"Prefab(id: "a", extends: "recycler", »collider: (at: (0, 2, 2)))"#, "footprint of 16 by 8 m"),
        (r#"Prefab(id: "a", extends: "smelter", building: (»floor: "building.floor.2x2"))"#, "of the floor"),
    ];
    expect_at_mark(&cases, warnings);
    expect_clean(r#"Prefab(id: "a", extends: "smelter", collider: (size: (8, 5, 8)))"#);
}

#[test]
fn a_link_that_cannot_work_is_a_warning() {
    let cases = [
        (r#"»(prefab: "mast", at: (4, 4), link: (16, 0)), (prefab: "smelter", at: (20, 4))"#, "(20, 4), where no mast"),
        (r#"»(prefab: "mast", at: (4, 4), link: (104, 0)), (prefab: "pylon", at: (108, 4))"#, "13.0 tiles"),
        (r#"»(prefab: "mast", at: (4, 4), link: (3, 0))"#, "its own tile"),
        (r#"»(prefab: "mast", at: (4, 4), link: (0, 16), mirror: true), (prefab: "mast", at: (4, 20))"#, "(4, -20)"),
    ];
    expect(&cases.map(|(place, cause)| (chunk(place), cause)), warnings);
}

#[test]
fn a_link_may_go_into_the_next_chunk_or_across_a_span() {
    let pack = |metres: u32, rest: &str| {
        let from = chunk(&format!(r#"»(prefab: "mast", at: (124, 4), link: ({metres}, 0))"#));
        let to = r#"Chunk(id: "b", kind: Plaza, place: [(prefab: "mast", at: (-116, 4))])"#;
        format!("{from}, {to}, {}", scenario(&format!(r#"(chunk: "a"), {rest}"#), ""))
    };
    expect_clean(&pack(16, r#"(chunk: "b")"#));
    expect_clean(&pack(272, r#"(kind: Span), (chunk: "b")"#));
    let cases =
        [(pack(24, r#"(chunk: "b")"#), "that routes put there"), (pack(16, r#"(chunk: "plaza")"#), "no mast stands")];
    expect(&cases, warnings);
}

#[test]
fn an_upkeep_that_needs_salvage_or_a_later_tier_is_a_warning() {
    let upkeep = |good: &str| format!(r#"Sector(id: "landing", patch: true, upkeep: {{"»{good}": 60}})"#);
    expect(&["motor", "scrap", "glass"].map(|good| (upkeep(good), "without salvage at tier 2")), warnings);
    expect_clean(&upkeep("plate"));
}

#[test]
fn light_and_objectives_that_cannot_be_had_are_warnings() {
    let task = |place: &str, fields: &str, task: &str| {
        let fields = format!(r#"{fields} objectives: [»(text: "", task: {task})]"#);
        format!("{}, {}", chunk(place), scenario(r#"(chunk: "a")"#, &fields))
    };
    let in_sector = |id: &str, task: &str| {
        format!(r#"Sector(id: "{id}", patch: true, append: true, objectives: [»(text: "", task: {task})])"#)
    };
    let cases = [
        // The sundial's triggers repeat, so they set no bound on light.
        (
            r#"Chunk(id: "district.sundial", patch: true, triggers: []), Upgrade(id: "a", name: "A", »light: 900000)"#
                .to_owned(),
            "no scenario gives over",
        ),
        (task("", "tier: 8, free_building: true,", "Fit"), "no upgrades"),
        (task(r#"(prefab: "mast")"#, "", "Carry"), "a lane needs two masts"),
        (task(r#"(prefab: "smelter")"#, "building: false,", "Control"), "`building: false`"),
        (task(r#"(prefab: "dock")"#, "", "Control, count: 2"), "at most 1 buildings"),
        (in_sector("landing", "Upkeep"), "no lit beacons with an `upkeep`"),
        (in_sector("wireworks", "Upkeep, count: 7"), "`top_level` is 6"),
    ];
    expect(&cases, warnings);
    expect_clean(&in_sector("wireworks", r#"Upkeep, count: 6), (text: "", task: Carry), (text: "", task: Control"#));
}
