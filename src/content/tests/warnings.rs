//! Faults of design.

use super::*;

fn warnings(packs: &[Pack]) -> Vec<Diagnostic> {
    Catalog::check(packs).unwrap_or_else(|faults| panic!("{faults}")).1
}

#[test]
fn the_shipped_content_has_none() {
    let shown: Vec<String> = warnings(&[Pack::BuiltIn]).into_iter().map(|warning| warning.rendered).collect();
    assert!(shown.is_empty(), "{}", shown.join("\n\n"));
}

#[test]
fn of_goods_and_buildings_that_cannot_be_had() {
    let cases = [
        (r##"Resource(id: "»a", name: "A", colour: "#ffffff")"##, "nothing makes `a`"),
        (
            r##"Resource(id: "a", name: "A", colour: "#ffffff"), Prefab(id: "b", building: (palette: 1, »cost: {"a": 1, "scrap": 1}, recipe: (makes: {"a": 1}, seconds: 1)))"##,
            "gives `a`",
        ),
    ];
    expect_at_mark(&cases, warnings);
}

#[test]
fn of_slips_in_a_translation() {
    let cases = [
        (r#"Text(id: "»works.nuon", says: "Nomen")"#, "did you mean `works.noun`?"),
        (r#"Text(id: "»caption.sirn", says: "A")"#, "did you mean `siren`?"),
        (r#"Text(id: "works.noun", »says: "{bost}")"#, "did you mean `boost`?"),
        (r#"Text(id: "works.summary.cost", »says: "Kostet {Kosten}.")"#, "fills in `{cost}`"),
    ];
    expect_at_mark(&cases, warnings);
}

#[test]
fn a_tier_is_open_only_if_enough_beacons_can_be_lit() {
    let built_in = list_definitions(&[Pack::BuiltIn]).into_iter().filter(|it| it.kind == "Scenario");
    let removals: String = built_in.map(|it| format!("Scenario(id: {:?}, remove: true),", it.id)).collect();
    let is_locked = |plazas: u32, stock: &str| {
        let text = format!(
            r#"[{removals} Prefab(id: "a", building: (palette: 1, tier: 4)),
            Prefab(id: "b", building: (cost: {{"ore": 1}}, beacon: "fire")), Chunk(id: "a", kind: Plaza, place: [(prefab: "b")]),
            Scenario(id: "a", name: "A", tuning: "standard", outskirts: "plaza", tier: 2, stock: {{{stock}}},
                route: [(chunk: "a", count: {plazas})])]"#
        );
        let said = warnings(&[Pack::BuiltIn, Pack::Text(text)]);
        said.iter().any(|it| it.path == Pack::TEXT_PATH && it.message.contains("tier 4 can never be unlocked"))
    };
    assert_eq!([is_locked(1, r#""ore": 9"#), is_locked(2, r#""ore": 9"#), is_locked(2, "")], [true, false, true]);
}

#[test]
fn of_placements() {
    let cases = [
        (
            r#"Chunk(id: "a", extends: "district", place: [(prefab: "tower.flats"), »(prefab: "tower.dome", at: (5, 0))])"#,
            "the `tower.dome` at (5, 0) overlaps the `tower.flats` at (0, 0)",
        ),
        (r#"Chunk(id: "a", kind: Plaza, place: [»(prefab: "mine", at: (9, 0), mirror: true)])"#, "`mirror` doubles it"),
        (
            r#"Chunk(id: "a", kind: Plaza, place: [»(prefab: "mine", row: (count: 3, step: (70, 0)))])"#,
            "(140, 0) is outside",
        ),
        (
            r#"Chunk(id: "»a", kind: Span, place: [(prefab: "asteroid", at: (0, -126), row: (count: 22, step: (0, 12)))])"#,
            "cannot be passed",
        ),
        (
            r#"Chunk(id: "»a", kind: Span, place: [(prefab: "hoop"), (prefab: "asteroid", ring: (count: 20, radius: 30))])"#,
            "cannot be passed",
        ),
        (
            r#"Chunk(id: "»a", kind: Plaza, place: [(prefab: "lamp", at: (-125, -125), grid: (count: (50, 50), step: (5, 5)))])"#,
            "too dense",
        ),
        (
            r#"Chunk(id: "a", kind: Plaza, tags: ["»eats"]), Scenario(id: "a", extends: "title", route: [(tags: ["east"])])"#,
            "did you mean `east`?",
        ),
    ];
    expect_at_mark(&cases, warnings);
}

#[test]
fn not_of_towers_that_only_come_close_or_are_only_looked_at() {
    let text = r#"[Chunk(id: "a", extends: "district", place: [
        (prefab: "tower.flats", turn: 45, row: (count: 2, step: (5.2, 5.2))),
        (prefab: "tower.flats", at: (0, 150), collidable: false, row: (count: 2, step: (1, 0)))])]"#;
    assert_eq!(warnings(&[Pack::BuiltIn, Pack::Text(text.into())]), []);
}

#[test]
fn not_of_a_caption_for_a_new_sound_or_effect() {
    let text = r#"[Sound(id: "toll", seconds: 1, layers: [(pitch: 196)]), Effect(id: "bell", sound: "toll"),
        Text(id: "caption.toll", says: "A bell tolls"), Text(id: "caption.bell", says: "A bell")]"#;
    assert_eq!(warnings(&[Pack::BuiltIn, Pack::Text(text.into())]), []);
}

#[test]
fn of_a_replacement_that_loses_fields_or_the_work_of_another_pack() {
    let cases = [
        (r#"Prefab(id: "»smelter", health: 500)"#, "add `patch: true`"),
        (r##"Resource(id: "»scrap", name: "A", colour: "#ffffff", heap: "lamp")"##, "loses its `about`"),
    ];
    expect_at_mark(&cases, warnings);
    let said = |texts: &[&str]| {
        let packs = texts.iter().map(|text| Pack::Text(format!("[{text}]")));
        Vec::from_iter(
            warnings(&Vec::from_iter([Pack::BuiltIn].into_iter().chain(packs))).into_iter().map(|it| it.message),
        )
    };
    let (own, patch) = (r#"Effect(id: "gear")"#, r#"Effect(id: "gear", patch: true, shake: 1)"#);
    assert!(matches!(&said(&[own, own])[..], [only] if only.contains("both") && only.contains("effect `gear`")));
    assert_eq!(said(&[own, patch, r#"Text(id: "works.noun", says: "Nomen")"#]), [""; 0]);
}

#[test]
fn of_an_order_that_cannot_be_filled_by_then() {
    let cases = [
        (r#"Sector(id: "landing", patch: true, append: true, order: {"»keystone": 5})"#, "cannot be made at tier 1"),
        (r#"Sector(id: "wireworks", patch: true, order: {"motor": 5, "»quartz": 5})"#, "cannot be made at tier 2"),
        (
            r#"Sector(id: "»a", extends: "landing"), Scenario(id: "a", extends: "campaign", route: [(chunk: "plaza", sector: "a")])"#,
            "have no beacon",
        ),
    ];
    expect_at_mark(&cases, warnings);
}

#[test]
fn of_objectives_that_cannot_be_met() {
    let scenario = |objectives: &str| {
        format!(
            r#"Scenario(id: "a", name: "A", tuning: "standard", outskirts: "outskirts", route: [(chunk: "a"), (kind: Span, count: 2)], objectives: [{objectives}]),
            Chunk(id: "a", kind: District, place: [(prefab: "dock"), (prefab: "tower.flats", at: (40, 0), row: (count: 3, step: (30, 0)))])"#
        )
    };
    let cases = [
        (r#"Destroy, prefab: "bulwark""#, "no `bulwark`"),
        (r#"Destroy, prefab: "tower.flats", count: 4"#, "at most 3"),
        (r#"Destroy, prefab: "lamp""#, "no `health`"),
        ("Topple, count: 9999", "at most"),
        ("Thread, count: 3", "at most 2 spans"),
        ("Travel, count: 641", "at most 640 metres"),
        ("Light", "no beacons"),
        ("Fit, count: 99", "upgrades"),
        (r#"Make, resource: "keystone""#, "cannot be made at tier 1"),
        (r#"Make, resource: "scrap""#, "cannot be made"),
        (r#"Stock, resource: "motor""#, "cannot be made"),
        (r#"Gather, resource: "memory""#, "cannot be found"),
        (r#"Build, prefab: "wire-mill""#, "cannot be built at tier 1"),
        (r#"Build, prefab: "lamp""#, "not a building"),
    ];
    let mut lines = cases.map(|(task, cause)| (scenario(&format!(r#"»(text: "", task: {task})"#)), cause)).to_vec();
    lines.push((scenario(r#"(text: "", task: Burn, »hint: "Hold {bost}")"#), "did you mean `boost`?"));
    let early =
        r#"Sector(id: "landing", patch: true, append: true, objectives: [»(text: "", task: Make, resource: "motor")])"#;
    lines.push((early.into(), "before this sector's beacon"));
    expect_at_mark(&Vec::from_iter(lines.iter().map(|(line, cause)| (&**line, *cause))), warnings);

    let possible = scenario(
        r#"(text: "{click}", task: Topple, count: 3), (text: "", task: Thread, count: 2), (text: "", task: Build, prefab: "dock"),
        (text: "", task: Make, resource: "plate"), (text: "", task: Destroy, prefab: "tower.flats", count: 3)"#,
    );
    assert_eq!(warnings(&[Pack::BuiltIn, Pack::Text(format!("[{possible}]"))]), []);
}

#[test]
fn not_of_a_tower_on_thin_paving() {
    let text = r#"[Prefab(id: "slab", collider: (size: (2, 0.2, 2)), height: 0.1), Chunk(id: "a", extends: "plaza",
        place: [(prefab: "slab", at: (-9, -9), grid: (count: (10, 10), step: (2, 2))), (prefab: "tower.flats")])]"#;
    assert_eq!(warnings(&[Pack::BuiltIn, Pack::Text(text.into())]), []);
}

/// A scenario of one chunk, with one objective. `fields` are the scenario's.
fn one_objective(place: &str, fields: &str, task: &str) -> String {
    format!(
        r#"Scenario(id: "a", name: "A", tuning: "standard", outskirts: "outskirts", route: [(chunk: "a")], {fields} objectives: [»(text: "", task: {task})]),
        Chunk(id: "a", kind: District, place: [{place}])"#
    )
}

#[test]
fn not_of_objectives_that_a_pickup_or_the_stock_meets() {
    let cage = r#"Prefab(id: "kit-cage", extends: "cage", health: None, pickup: ()),"#;
    for text in [
        one_objective(r#"(prefab: "repair-kit")"#, "", r#"Destroy, prefab: "repair-kit""#),
        cage.to_owned() + &one_objective(r#"(prefab: "tower.flats")"#, r#"captive: "kit-cage","#, "Rescue"),
        one_objective("", r#"stock: {"keystone": 5},"#, r#"Stock, resource: "keystone", count: 5"#),
    ] {
        assert_eq!(warnings(&[Pack::BuiltIn, Pack::Text(format!("[{}]", text.replace('»', "")))]), []);
    }
}

#[test]
fn of_what_is_not_collidable_a_small_stock_and_a_scenario_without_building() {
    let scenery = r#"(prefab: "tower.flats", collidable: false), (prefab: "gas-bottle", collidable: false)"#;
    let order = r#"Scenario(id: "campaign", patch: true, stock: {"keystone": 1}), Sector(id: "landing", patch: true, order: {"»keystone": 60})"#;
    let cases = [
        (one_objective(scenery, "", "Topple"), "`collidable: false` do not count"),
        (one_objective(scenery, "", "Burn"), "`collidable: false` do not count"),
        (one_objective(scenery, "", r#"Destroy, prefab: "gas-bottle""#), "`collidable: false` do not count"),
        (one_objective("", r#"stock: {"keystone": 5},"#, r#"Stock, resource: "keystone", count: 6"#), "has only 5"),
        (one_objective("", "building: false,", r#"Build, prefab: "smelter""#), "has `building: false`"),
        (order.into(), "`stock` has 1 of the"),
    ];
    expect_at_mark(&cases.each_ref().map(|(line, cause)| (&**line, *cause)), warnings);
}

#[test]
fn of_a_behaviour_that_asks_for_what_its_prefab_lacks() {
    let with = |transition: &str| {
        format!(
            r#"Behaviour(id: "b", states: [(name: "a", next: [(to: "a", {transition})])]), Prefab(id: "a", mover: (gait: Circle, speed: 9), »behaviour: "b")"#
        )
    };
    let cases = [
        (with("health_below: 0.5"), "has no `health`"),
        (with("sees: true"), "has no `lookout`"),
        (with(r#"hears: "swram""#), "no state or trigger sends that `signal`"),
    ];
    expect_at_mark(&cases.each_ref().map(|(text, says)| (&**text, *says)), warnings);
}

#[test]
fn of_a_leg_that_is_inserted_into_a_sector_without_naming_it() {
    let patch = r#"Scenario(id: "campaign", patch: true, edit_route: [InsertAfter("wireworks.district-1", »(chunk: "plaza"))])"#;
    expect_at_mark(&[(patch, r#"give it `sector: "wireworks"`"#)], warnings);
}
