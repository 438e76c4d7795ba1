//! Each kind of fault gets its place and its cause.

use super::*;

#[track_caller]
fn expect_faults(cases: &[(&str, &str)]) {
    expect_at_mark(cases, |packs| Catalog::load(packs).err().map(|faults| faults.0).unwrap_or_default());
}

#[test]
fn faulty_behaviours() {
    expect_faults(&[
        (r#"Behaviour(id: "a", »states: [])"#, "from 1 to 16 states"),
        (r#"Behaviour(id: "a", states: [(name: "b", next: [(»to: "c")])])"#, "no state `c`; this behaviour has `b`"),
        (r#"Behaviour(id: "a", states: [(name: "b"), (»name: "b")])"#, "two states have the name `b`"),
        (r#"Behaviour(id: "a", states: [(name: "b", »goal: Ally)])"#, "needs the behaviour's `ally`"),
        (r#"Behaviour(id: "a", states: [(name: "b", spawns: (»prefab: "lamp", up_to: 1))])"#, "needs a `mover`"),
        (r##"Prefab(id: "a", »shield: (radius: 5, colour: "#ffffff"))"##, "needs a `mover` and `health`"),
        (r#"Difficulty(id: "a", name: "A", »reload: 0.1)"#, "at least 0.5"),
    ]);
}

#[test]
fn what_spawns_spawn_counts_against_the_budget() {
    let pack = r#"[Prefab(id: "a", extends: "gunship", behaviour: "a"), Prefab(id: "b", extends: "a", weapon: (burst: 60, gap: 0.02)),
        Behaviour(id: "a", states: [(name: "a", spawns: (prefab: "b", up_to: 64))]),
        Behaviour(id: "canister", states: [(name: "a", spawns: (prefab: "a", up_to: 1))])]"#;
    let faults = Catalog::load(&[Pack::BuiltIn, Pack::Text(pack.into())]).unwrap_err().to_string();
    assert!(faults.contains("wardens and shots; the limit is 2000"), "{faults}");
}

#[test]
fn slips_of_typing() {
    expect_faults(&[
        (r#"Prefab(id: "a", »heigth: 1)"#, "did you mean `height`?"),
        (r#"Prefab(id: "a", death: "»explsion")"#, "did you mean `explosion`?"),
        (r#"Prefab(id: "a", extends: "»towr.flats")"#, "did you mean `tower.flats`?"),
        (r#"Prefab(id: "a", parts: [(shape: »Cub, size: (1, 1, 1))])"#, "did you mean `Cube`?"),
        (r#"Prefab(id: "a", parts: [(shape: »"Cube", size: (1, 1, 1))])"#, "without quotes"),
        (r#"»Prefb(id: "a")"#, "did you mean `Prefab`?"),
        (r#"Prefab(id: "b"), »Prefab(name: "a")"#, "`id` is missing"),
        (r#"Prefab(id: "a", height: 1, »height: 2)"#, "`height` is given twice"),
        (r#"Prefab(id: "a"), Prefab(id: "»a")"#, "first here"),
        (r#"Prefab(id: "a", salvage: {"ore": 1, "»ore": 2})"#, "listed twice"),
        (r#"Prefab(id: "a", salvage: »("ore": 1))"#, "curly brackets"),
        (r#"Prefab(id: "a", height: »NaN)"#, "from -4096 to 4096, found NaN"),
        (r#"Prefab(id: "a", height: »inf)"#, "from -4096 to 4096, found inf"),
        (r#"Prefab(id: "a", height: »1e99)"#, "found 1e99"),
        (r#"Prefab(id: "a", height: »−1)"#, "the keyboard's minus"),
        (r#"Prefab(id: "a", collider: (size: (1, »-2, 1)))"#, "from 0.01 to 4096, found -2"),
        (r#"Prefab(id: "a", building: (recipe: (seconds: »0)))"#, "from 0.02"),
        (r#"Prefab(id: "a", score: »1.5)"#, "a whole number"),
        (r#"Prefab(id: "a", height: 1,»5)"#, "not a comma"),
        (r#"Prefab(id: "a", collider: (size: (1, 2, 3,»5)))"#, "not a comma"),
        (r#"Prefab(id: "a", collider: (size: »[1, 2, 3]))"#, "round brackets"),
        (r#"Prefab(id: "a" »height: 1)"#, "expected a comma"),
        (r#"Prefab(id: "a", height »= 1)"#, "expected a colon"),
        (r#"Prefab(id: »“a”)"#, "curly quote"),
        ("»\u{1b}[0mPrefab(id: \"a\")", "control character"),
        ("Prefab(id: »\u{200b}\"a\")", "invisible character"),
        (r#"Prefab(id: »'a')"#, "double quotes"),
        (r#"Prefab(id: "a", parts: [(size: (1, 1, 1), colour: "»red")])"#, "such as \"#ff8800\""),
        (r#"Prefab(id: "a", parts: [(size: (1, 1, 1)), »(glow: 1)])"#, "`size` field is missing from this Part"),
        (r#"Prefab(id: "a", »parts: [(size: (1, 1, 1)), ()])"#, "`size` field is missing"),
    ]);
}

#[test]
fn a_misplaced_field_is_told_where_it_belongs() {
    expect_faults(&[
        (r#"Prefab(id: "a", »recipe: (seconds: 1))"#, "`recipe` belongs inside `building`"),
        (r#"Prefab(id: "a", building: (»takes: {}))"#, "belongs inside `recipe` or `alternatives`"),
        (r#"Prefab(id: "a", building: (tier: 1, »health: 5))"#, "`health` belongs outside `building`"),
        (r#"Prefab(id: "a", weapon: (»gait: Drive))"#, "`gait` belongs inside `mover`"),
        (r#"Tuning(id: "a", »boost_speed: 5)"#, "belongs inside `tug`"),
        (r#"Sector(id: "a", »task: Siege)"#, "belongs inside `objectives`"),
        (r#"Chunk(id: "a", »route: [])"#, "belongs in `Scenario`, not in a `Chunk`"),
        (r#"Sector(id: "a", »wave: [])"#, "did you mean `waves`?"),
    ]);
}

#[test]
fn a_vector_of_the_wrong_length_is_told_the_right_one() {
    expect_faults(&[
        (r#"Chunk(id: "a", place: [(at: (1,0,»3))])"#, "`at` takes two numbers here, and has 3\n"),
        (r#"Chunk(id: "a", place: [(at: (1, 0, »3))])"#, "`at` takes two numbers here, and has 3\n"),
        (r#"Chunk(id: "a", place: [(at: (1,5, »3))])"#, "decimals take a point"),
        (r#"Prefab(id: "a", collider: (size: (1, 2, 3, »4)))"#, "`size` takes three numbers here, and has 4\n"),
        (r#"Prefab(id: "a", collider: (size: (1, 2»)))"#, "`size` takes three numbers here, and has 2\n"),
        (r#"Prefab(id: "a", collider: (size: (1, 2 »3)))"#, "expected a comma"),
    ]);
}

#[test]
fn a_bracket_or_a_quote_is_blamed_where_it_was_left_open() {
    expect_faults(&[
        ("Prefab(id: \"a\", parts: [»(size: (1, 1, 1),\n(size: (2, 2, 2)),\n])", "this `(` is not closed"),
        ("Prefab»(id: \"a\",\nPrefab(id: \"b\")", "this `(` is not closed"),
        (r#"Prefab»(id: "a""#, "this `(` is not closed"),
        (r#"Prefab(id: "a", collider: »(size: (1, 1, 1), health: 5)"#, "this `(` is not closed"),
        (r#"Prefab(id: "a", parts: [(size: »(1, 1, 1, glow: 1)])"#, "this `(` is not closed"),
        (r#"Prefab(id: "a", parts: »[(size: (1, 1, 1)), health: 5)"#, "this `[` is not closed"),
        (r#"Prefab(id: "a", salvage: »{"ore": 1, health: 5)"#, "this `{` is not closed"),
        (r#"Prefab(id: "a", parts: [(size: (1, 1, 1))»)])"#, "this `)` closes nothing"),
        (r#"Prefab(id: "a", collider: (size: (1, 1, 1))), »health: 5)"#, "a `)` too many"),
        (r#"Prefab(id: "a" »height: 1), Prefab(id: "b""#, "expected a comma"),
        ("Prefab(id: \"a\", name: »\"A),\nPrefab(id: \"b\")", "no closing quote"),
        ("Prefab(id: \"a\", name: \"A»”),\nPrefab(id: \"b\")", "curly quote"),
    ]);
}

#[test]
fn a_comment_in_another_style_is_told_the_right_one() {
    expect_faults(&[
        ("»# it's a comment\nPrefab(id: \"a\")", "comments start with `//`"),
        ("Prefab(id: \"a\", height: 1 »# metres\n)", "comments start with `//`"),
        ("Prefab(id: \"a\", »-- tall\n)", "comments start with `//`"),
        ("»; a comment", "comments start with `//`"),
        ("»<!-- a comment -->", "comments start with `//`"),
        ("Resource(id: \"a\", colour: »#ff8800)", "a colour goes in quotes"),
    ]);
    assert!(load("# The first line\n[]").unwrap_err().contains("comments start with `//`"));
}

#[test]
fn slips_in_a_campaign() {
    expect_faults(&[
        (r#"Sector(id: "landing", patch: true, »order: {})"#, "`order` is empty"),
        (r#"Sector(id: "landing", patch: true, waves: [(at: 1, »prefab: "lamp", count: 1)])"#, "needs a `mover`"),
        (r#"Sector(id: "landing", patch: true, waves: [(»at: 999, prefab: "wasp", count: 1)])"#, "after the `siege`"),
        (r#"Sector(id: "landing", patch: true, »objectives: [(task: Feed, text: "")])"#, "must be a `Siege`"),
        (r#"Scenario(id: "sandbox", patch: true, objectives: [(»task: Feed, text: "")])"#, "objectives of a sector"),
        (r#"Scenario(id: "gauntlet", patch: true, »beyond: [(kind: Span)])"#, "not both"),
        (r#"Upgrade(id: "hold.1", patch: true, »after: "hold.2")"#, "needs a lower `tier`"),
    ]);
}

#[test]
fn slips_between_definitions() {
    expect_faults(&[
        (r#"Prefab(id: "a", extends: "»a")"#, "a -> a"),
        (r#"Prefab(id: "a", »contains: [(prefab: "b")]), Prefab(id: "b", contains: [(prefab: "a")])"#, "a -> b -> a"),
        (r#"Prefab(id: "a", »contains: [(prefab: "rim", count: 64), (prefab: "tug", count: 64)])"#, "over 1000 parts"),
        (r#"Prefab(id: "»a", patch: true)"#, "cannot patch"),
        (r#"Prefab(id: "»a", append: true)"#, "`append` needs"),
        (r#"Prefab(id: "»gunshp", remove: true)"#, "did you mean `gunship`?"),
        (r#"Sound(id: "click", remove: true), Effect(id: "a", sound: "»click")"#, "removed here"),
        (r#"Prefab(id: "a", stack: [(»cube: "lamp", size: (1, 1, 1))])"#, "needs a Box collider"),
        (r#"Prefab(id: "a", »emitters: [(effect: "torch", when: Burning)])"#, "the limit is 200"),
        (r#"Prefab(id: "»a", extends: "smelter", portable: true)"#, "it inherits this"),
        (r#"Chunk(id: "»a", extends: "span", difficulty: 1)"#, "needs a hoop"),
        (r#"Chunk(id: "a", kind: Plaza, place: [(prefab: "mine"), »(at: (1, 1))])"#, "either `prefab` or `one_of`"),
        (r#"Chunk(id: "a", kind: Plaza, place: [(prefab: "mine", »sway: (by: (1, 0), seconds: 1))])"#, "cannot `sway`"),
        (r#"Scenario(id: "a", extends: "rampage", route: [»(chunk: "plaza")])"#, "no tower to hide"),
        (r#"Headset(id: "a", extends: "quest-2", »pixels: (4704, 2368))"#, "one eye's width"),
        (r#"Scenario(id: "a", extends: "rampage", »route: [])"#, "`route` is empty"),
        (r#"Scenario(id: "a", extends: "title", route: [(), (»material: "plate")])"#, "needs a `heap`"),
        (r#"Scenario(id: "a", extends: "title", objectives: [(text: "", »task: Stock)])"#, "needs a `resource`"),
        (r#"Tuning(id: "a", extends: "standard", streaming: (»fog: 300))"#, "within 240 m"),
        (r#"Tuning(id: "a", extends: "standard", factory: (»yields: []))"#, "cannot be empty"),
    ]);
}

#[test]
fn slips_in_buildings() {
    let cases = [
        (r#"»alternatives: [(id: "b", seconds: 1)]"#, "need a main `recipe`"),
        (r#"recipe: (seconds: 1), alternatives: [»(seconds: 1)]"#, "needs an `id`"),
        (r#"recipe: (seconds: 1), alternatives: [(id: "b", seconds: 1), (»id: "b", seconds: 2)]"#, "two recipes"),
        (r#"recipe: (id: "b", seconds: 1), alternatives: [(»id: "b", seconds: 2)]"#, "two recipes"),
        (
            r#"recipe: (seconds: 1), alternatives: [(id: "b", takes: {"ore": 1}, makes: {"»ore": 2}, seconds: 1)]"#,
            "both take and make `ore`",
        ),
        ("»lifts: 3", "needs a `recipe`"),
        (r##"stores: 5, »guard: (duty: Shoots, range: 9, uses: {}, every: 1, colour: "#ffffff")"##, "cannot have"),
        (r#"»floor: "building.floor""#, "with a `floor` needs a Box collider"),
        (r#"»floor: "smelter""#, "is a floor, so it cannot be"),
    ];
    let lines = cases.map(|(fields, cause)| (format!(r#"Prefab(id: "a", building: ({fields}))"#), cause));
    expect_faults(&lines.each_ref().map(|(line, cause)| (&**line, *cause)));
}

#[test]
fn what_would_bring_the_game_to_a_stand() {
    let cases = [
        (r#"»(prefab: "mine", grid: (count: (400, 400), step: (1, 1)))"#, "the limit is 100000"),
        (r#"»(prefab: "tower.flats", row: (count: 300, step: (0, 0)))"#, "is in a pile"),
        (r#"»(prefab: "tower.flats", scatter: (count: 300, size: (12, 12)))"#, "is in a pile"),
        (r#"(prefab: "dock", at: (1, 1)), »(prefab: "smelter", at: (7, 7))"#, "a `dock` has that tile already"),
        (r#"»(prefab: "smelter", at: (100, 0), row: (count: 5, step: (8, 0)))"#, "within 128 m"),
        (r#"(prefab: "smelter", scatter: (count: 2, size: (99, 99), »gap: 4))"#, "a tile each"),
        (r#"»(prefab: "lamp", row: (count: 9, step: (4000, 0)))"#, "within 4096 m"),
    ];
    let lines = cases.map(|(place, cause)| (format!(r#"Chunk(id: "a", kind: Plaza, place: [{place}])"#), cause));
    expect_faults(&lines.each_ref().map(|(line, cause)| (&**line, *cause)));
    expect_faults(&[
        (
            r#"Chunk(id: "»a", kind: Span, place: [(prefab: "mine", grid: (count: (99, 99), step: (2, 2)))])"#,
            "9801 wardens",
        ),
        (
            r#"Chunk(id: "a", kind: Span, place: [(prefab: "mine", grid: (count: (20, 20), step: (5, 5)))]), Scenario(id: "»a", extends: "inferno", route: [(chunk: "a", count: 9)], outskirts: "a")"#,
            "with 5 chunks resident",
        ),
        (
            r#"Prefab(id: "b", extends: "bullet", mover: (lasts: 9999)), Prefab(id: "a", extends: "gunship", »weapon: (fires: "b"))"#,
            "shots in the air",
        ),
        (
            r#"Prefab(id: "»a", contains: [(prefab: "b", scale: 20)]), Prefab(id: "b", parts: [(size: (4000, 1, 1))])"#,
            "reaches",
        ),
    ]);
}

#[test]
fn inheritance_cannot_blow_a_small_pack_up() {
    let heirs: String = (0..2000).map(|nth| format!(r#"Chunk(id: "b{nth}", extends: "a"),"#)).collect();
    let text = format!(r#"[Chunk(id: "a", kind: Span, place: [{}]), {heirs}]"#, r#"(prefab: "lamp"),"#.repeat(5000));
    assert!(load(&text).unwrap_err().contains("limit of 128 MiB"));
}

#[test]
fn a_percentage_a_fraction_or_a_vector_is_told_to_be_one_plain_number() {
    expect_faults(&[
        (r#"Prefab(id: "a", armour: 50»%)"#, "write 0.5 for 50%"),
        (r#"Prefab(id: "a", armour: 50 »%, height: 1)"#, "write 0.5 for 50%"),
        (r#"Prefab(id: "a", height: 1»/2)"#, "0.5 for 1/2"),
        (r#"Prefab(id: "a", height: 2 »* 3)"#, "or a product"),
        ("Prefab(id: \"a\", height: 1 »% metres\n)", "comments start with `//`"),
        (r#"Chunk(id: "a", place: [(turn: »(0, 90, 0))])"#, "`turn` takes one number here"),
        (r#"Chunk(id: "a", place: [(row: (count: »(2, 2)))])"#, "`count` takes one number here"),
    ]);
}

#[test]
fn a_comment_is_blamed_where_it_was_left_open() {
    expect_faults(&[
        ("/* a */ »/* b\nPrefab(id: \"a\")", "this comment is not closed"),
        ("Prefab(id: \"a\", height: 1 »/* a /* b */ )", "this comment is not closed"),
        ("Prefab(id: \"a\", »heigth: 1) /* b", "did you mean `height`?"),
    ]);
    for text in ["/* a\n[]", "[] /* a"] {
        assert!(load(text).unwrap_err().contains("this comment is not closed"), "{text}");
    }
}

#[test]
fn a_forgotten_patch_is_one_fault() {
    for text in [
        r#"[Tuning(id: "standard", tug: (boost_speed: 55)), Tuning(id: "heir", extends: "standard")]"#,
        r#"[Resource(id: "scrap", name: "Schrott")]"#,
    ] {
        let said = load(text).unwrap_err();
        assert!(["has 1 fault", "replaces the earlier", "`patch: true`"].iter().all(|it| said.contains(it)), "{said}");
    }
    expect_faults(&[
        (r#"Resource(id: "»a", name: "A")"#, "`colour` field is missing"),
        (r#"Prefab(id: "lamp", parts: [»(glow: 1)])"#, "`size` field is missing"),
    ]);
}

#[test]
fn in_structures_and_materials() {
    let piece = |kind: &str, rest: &str| format!(r#"(kind: {kind}, cube: "cube", size: (2, 2, 2), {rest}),"#);
    let loose = piece("Panel", "at: (0, 1, 0)") + &piece("Slab", "»at: (0, 3, 0)");
    let many = piece("Slab", "at: (0, 1, 2), count: 43, step: (2, 0, 0)").repeat(7);
    let cases = [
        (&*format!(r#"Prefab(id: "a", structure: [{loose}])"#), "nothing holds the piece at (0.0, 3.0, 0.0)"),
        (&*format!(r#"Prefab(id: "a", »structure: [{many}])"#), "at most 300 pieces"),
        (r#"Prefab(id: "a", extends: "tower.flats", »works_as: "smelter")"#, "with no `palette`"),
        (r#"Material(id: "a", »strength: 0.9)"#, "must be over 1"),
    ];
    expect_at_mark(&cases, |packs| Catalog::load(packs).unwrap_err().0);
}
