//! The designer's commands, and the examples in the manual.

use crate::{game, number, run_in};
use serde_json::{Value, json};
use std::fs;
use std::path::Path;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// Returns what it said on standard output, and on standard error.
#[track_caller]
pub fn exits(status: i32, folder: &Path, arguments: &str) -> (String, String) {
    let output = game(arguments).current_dir(folder).output().unwrap();
    let [out, error] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert_eq!(output.status.code(), Some(status), "`{arguments}` said: {out}{error}");
    (out, error)
}

#[track_caller]
fn is_clean(folder: &Path, packs: &str) {
    assert_eq!(exits(0, folder, &format!("check {packs}")).1, "", "in {packs}");
}

pub fn write(path: impl AsRef<Path>, text: impl ToString) {
    fs::create_dir_all(path.as_ref().parent().unwrap()).unwrap();
    fs::write(path, text.to_string()).unwrap();
}

fn read(path: impl AsRef<Path>) -> String {
    fs::read_to_string(path).unwrap().replace("\r\n", "\n")
}

/// Writes each example of a page as a pack of its own, and returns their names.
fn write_examples(folder: &Path, page: &Path) -> Vec<String> {
    let text = read(page);
    let examples = text.split("```ron\n").skip(1).filter_map(|rest| rest.split("```").next());
    let write_pack = |(nth, example): (usize, &str)| {
        let pack = format!("{}-{nth}", page.file_stem().unwrap().display());
        let is_file = example.lines().any(|line| line.starts_with('['));
        write(
            folder.join(&pack).join("prefabs/example.ron"),
            if is_file { example.into() } else { format!("[{example}]") },
        );
        for name in example.split('"').skip(1).step_by(2).filter(|it| !it.starts_with("game:")) {
            let sample = match name.rsplit('.').next() {
                Some("glb") => "blender-default.glb",
                Some("ogg" | "wav" | "flac") => "sounds/tone.flac",
                _ => continue,
            };
            let file = folder.join(&pack).join("prefabs").join(name);
            fs::create_dir_all(file.parent().unwrap()).unwrap();
            fs::copy(Path::new(ROOT).join("tests/fixtures").join(sample), file).unwrap();
        }
        pack
    };
    examples.enumerate().map(write_pack).collect()
}

#[test]
fn every_example_in_the_manual_passes_check() {
    let folder = &tempfile::tempdir().unwrap();
    let folder = folder.path();
    exits(0, folder, "new my-pack");
    let pages = fs::read_dir(Path::new(ROOT).join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let mut checked = 0;
    for page in pages.chain([Path::new(ROOT).join("README.md")]).filter(|it| it.extension() == Some("md".as_ref())) {
        // An example may build on the new pack, and on those before it on its page.
        let packs = write_examples(folder, &page);
        for count in 1..packs.len() {
            exits(0, folder, &format!("check my-pack {}", packs[..count].join(" ")));
        }
        if !packs.is_empty() {
            is_clean(folder, &format!("my-pack {}", packs.join(" ")));
        }
        checked += packs.len();
    }
    assert!(checked >= 10, "{checked}");
}

#[test]
fn the_walk_through_ends_with_its_tower_its_recipe_and_its_chunk_in_a_running_game() {
    let folder = &tempfile::tempdir().unwrap();
    let folder = folder.path();
    exits(0, folder, "new my-pack");
    let play = |packs: &str| run_in(folder, &format!("--content my-pack {packs} --scenario harbour --ticks 1200"));
    let before = play("");
    assert!(number(&before, "now.towers_asleep") >= 27.0 && number(&before, "peak.buildings_working") == 1.0);
    let packs = write_examples(folder, &Path::new(ROOT).join("docs/designing.md"));
    let page = read(Path::new(ROOT).join("docs/designing.md"));
    let line_with =
        |text: &str, start: &str| text.lines().find(|line| line.trim().starts_with(start)).unwrap().to_owned();
    let edit = |file: &str, start: &str, change: &dyn Fn(&str) -> String| {
        let text = read(folder.join(file));
        write(folder.join(file), text.replace(&line_with(&text, start), &change(&line_with(&text, start))));
    };
    edit("my-pack/chunks/scenario.ron", "route:", &|_| line_with(&page, "route:"));
    edit("my-pack/chunks/harbour.ron", "place:", &|old| format!("{old}{}", line_with(&page, "(prefab: \"clockworks")));
    let after = play(&format!("--content {}", packs.join(" --content ")));
    let more = |key| number(&after, key) - number(&before, key);
    assert_eq!((more("now.towers_asleep") - more("now.buildings"), more("now.buildings")), (3.0 + 8.0, 1.0));
    assert_eq!((number(&after, "peak.buildings_working"), number(&after, "ledger_error")), (2.0, 0.0));
}

#[test]
fn the_new_kinds_of_thing_in_the_manual_act() {
    let folder = &tempfile::tempdir().unwrap();
    let folder = folder.path();
    let packs = write_examples(folder, &Path::new(ROOT).join("docs/content.md")).join(" --content ");
    let play =
        |more: &str| run_in(folder, &format!("--content {packs} {more} --scenario my-game --ticks 420 --draw cpu"));
    let without = |id: &str, field: &str| {
        write(folder.join("less/prefabs/a.ron"), format!(r#"[Prefab(id: "{id}", patch: true, {field}: None)]"#));
        play("--content less")
    };
    let all = play("");
    for (id, field, key) in [
        ("sentry", "weapon", "total.hits_taken"),
        ("geyser", "hazard", "total.hits_taken"),
        ("geyser", "emitters", "peak.particles"),
        ("shredder", "building", "peak.buildings_working"),
    ] {
        assert!(number(&without(id, field), key) < number(&all, key), "{key} without the {field} of {id}");
    }
}

#[test]
fn new_and_show_never_overwrite() {
    let folder = &tempfile::tempdir().unwrap();
    let folder = folder.path();
    assert!(exits(0, folder, "new pack").0.contains("play --content pack --scenario harbour"));
    write(folder.join("pack/chunks/harbour.ron"), "mine");
    assert!(exits(1, folder, "new pack").1.contains("already"));
    assert!(exits(1, folder, "show mine --out pack/chunks/harbour.ron").1.contains("already"));
    assert_eq!(read(folder.join("pack/chunks/harbour.ron")), "mine");
}

#[test]
fn a_built_in_definition_is_listed_and_comes_out_as_a_working_file_with_its_comments() {
    let folder = &tempfile::tempdir().unwrap();
    let folder = folder.path();
    assert!(exits(0, folder, "list MAZE").0.starts_with("Chunk     span.maze "));
    exits(0, folder, "show span.maze --out pack/chunks/maze.ron");
    assert!(read(folder.join("pack/chunks/maze.ron")).ends_with(&read(Path::new(ROOT).join("chunks/spans/maze.ron"))));
    is_clean(folder, "pack");
    assert!(exits(1, folder, "show span.mase").1.contains("Did you mean `span.maze`?"));
    assert!(!exits(0, folder, "show token --kind Prefab").0.contains("Effect("));
}

#[cfg(unix)]
#[test]
fn a_failed_write_leaves_nothing_in_the_way_of_a_retry() {
    let folder = &tempfile::tempdir().unwrap();
    let folder = folder.path();
    let commands = ["new deep/pack", "show gunship --out other/prefabs/a.ron", "ogmo export levels"];
    for command in commands {
        // As on a full disk, files can be made but not filled.
        let script = format!("trap '' XFSZ; ulimit -f 0; exec \"$0\" {command}");
        let mut shell = std::process::Command::new("sh");
        let output = shell.args(["-c", &script]).arg(game("").get_program()).current_dir(folder).output().unwrap();
        assert!(output.status.code() == Some(1) && String::from_utf8_lossy(&output.stderr).contains("cannot write"));
        assert_eq!(fs::read_dir(folder).unwrap().count(), 0, "{command}");
    }
    commands.iter().for_each(|command| drop(exits(0, folder, command)));
    is_clean(folder, "deep/pack other");
}

#[test]
fn list_and_show_give_what_two_packs_leave_and_where_each_field_was_set() {
    let folder = &tempfile::tempdir().unwrap();
    let folder = folder.path();
    let patch = |fields: &str| format!("[\nScenario(id: \"gauntlet\", patch: true,\n{fields}),\n]");
    write(
        folder.join("a/chunks/a.ron"),
        patch(r#"edit_objectives: [InsertAfter(0, (id: "x", task: Burn, text: "X"))]"#),
    );
    write(folder.join("b/chunks/b.ron"), patch("name: \"Run\",\nedit_objectives: [Change(\"x\", (count: 4))]"));
    let said = |arguments: &str| exits(0, folder, arguments).0.replace('\\', "/");
    let listed = said("list a.ron:2 --content a --content b");
    let line = listed.lines().find(|line| line.contains("gauntlet")).unwrap();
    assert!(
        line.contains(" Run ") && line.ends_with("patched at a/chunks/a.ron:2, patched at b/chunks/b.ron:2"),
        "{line}"
    );

    let shown = said("show gauntlet --content a --content b");
    let origin = |field: &str| shown.lines().find(|line| line.trim().starts_with(field))?.split("// ").nth(1);
    let origins = ["name: \"Run\"", "task: Burn", "count: 4"].map(|field| origin(field).unwrap());
    assert_eq!(origins, ["b/chunks/b.ron:3", "a/chunks/a.ron:3", "b/chunks/b.ron:4"]);
    assert!(origin("hunter:").unwrap().contains("scenarios.ron:"));

    // What it prints is a definition with the same fields.
    said("show gauntlet --content a --content b --out c/chunks/c.ron");
    let fields = |text: &str| {
        let code = String::from_iter(text.lines().flat_map(|line| line.split("//").next()));
        String::from_iter(code.split_whitespace()).replace(",)", ")").replace(",]", "]")
    };
    assert_eq!(fields(&said("show gauntlet --content c")), fields(&shown));
}

#[test]
fn economy_reports_on_a_new_pack() {
    let folder = &tempfile::tempdir().unwrap();
    let folder = folder.path();
    exits(0, folder, "new my-pack");
    let report: Value = serde_json::from_str(&exits(0, folder, "economy my-pack --json").0).unwrap();
    let scenario = |id: &str| report["scenarios"].as_array().unwrap().iter().find(|it| it["id"] == id);
    assert_eq!(scenario("campaign").unwrap()["orders"][0]["order"]["steps"][0]["machine"]["building"], "smelter");
    assert!(scenario("harbour").is_some() && scenario("gauntlet").is_none());
    assert!(exits(1, folder, "economy --good plaet").1.contains("Did you mean `plate`?"));
}

#[test]
fn show_takes_each_kind_that_list_gives() {
    let listing = exits(0, Path::new(ROOT), "list").0;
    let kinds: std::collections::BTreeMap<_, _> = listing
        .lines()
        .map(|line| line.split_whitespace())
        .filter_map(|mut words| words.next().zip(words.next()))
        .collect();
    assert_eq!(kinds.len(), 14);
    for (kind, id) in kinds {
        assert!(exits(0, Path::new(ROOT), &format!("show {id} --kind {kind}")).0.contains(&format!("{kind}(")));
    }
}

#[test]
fn the_command_that_an_encoding_error_names_converts_a_pack_once_and_keeps_the_originals() {
    let folder = &tempfile::tempdir().unwrap();
    let folder = folder.path();
    let path = |name: &str| folder.join("pack/prefabs").join(name);
    let text = |id: &str| format!("[Prefab(id: \"{id}\", name: \"Café\", about: \"Größe\")]");
    let old = encoding_rs::WINDOWS_1252.encode(&text("old")).0.into_owned();
    write(path("new.ron"), text("new"));
    write(path("old.ron.orig"), "mine");
    fs::write(path("old.ron"), &old).unwrap();
    fs::write(path("mixed.ron"), b"[Prefab(id: \"mixed\", name: \"Caf\xc3\xa9\", about: \"Gr\xf6\xdfe\")]").unwrap();

    let said = exits(1, folder, "check pack").1;
    let command = said.split("`ringbreaker ").nth(1).and_then(|rest| rest.split('`').next()).unwrap();
    assert!(exits(1, folder, "convert pack --from utf-16le").1.contains("nothing was converted"));
    assert!(exits(2, folder, "convert pack --from klingon").1.contains("such as windows-1252"));
    assert_eq!(exits(0, folder, command).0.lines().count(), 2);
    assert!(exits(0, folder, command).0.contains("Nothing to convert"));
    for id in ["old", "new", "mixed"] {
        assert_eq!(read(path(&format!("{id}.ron"))), text(id));
    }
    assert_eq!((fs::read(path("old.ron.2.orig")).unwrap(), read(path("old.ron.orig"))), (old, "mine".into()));
    is_clean(folder, "pack");

    let japanese = "[Prefab(id: \"a\", name: \"表示\")]";
    fs::write(path("a.ron"), encoding_rs::SHIFT_JIS.encode(japanese).0).unwrap();
    exits(0, folder, "convert pack --from Shift_JIS");
    assert_eq!(read(path("a.ron")), japanese);
}

#[test]
fn convert_takes_just_the_files_that_do_not_load_and_keeps_their_permissions() {
    let folder = &tempfile::tempdir().unwrap();
    let folder = folder.path();
    let path = |name: &str| folder.join("pack/prefabs").join(name);
    let loads = b"// caf\xe9s\n[Prefab(id: \"b\", name: \"\xc3\x89t\xc3\xa9\")]";
    write(path("marked.ron"), "");
    fs::write(path("marked.ron"), b"\xef\xbb\xbf[Prefab(id: \"a\", name: \"Caf\xe9\")]").unwrap();
    fs::write(path("loads.ron"), loads).unwrap();
    #[cfg(unix)]
    fs::set_permissions(path("marked.ron"), std::os::unix::fs::PermissionsExt::from_mode(0o600)).unwrap();

    assert_eq!(exits(0, folder, "convert pack --from windows-1252").0.lines().count(), 1);
    assert_eq!(read(path("marked.ron")), "[Prefab(id: \"a\", name: \"Café\")]");
    assert!(exits(0, folder, "convert pack --from shift_jis").0.contains("Nothing to convert"));
    assert_eq!(fs::read(path("loads.ron")).unwrap(), loads);
    let permissions = |name| path(name).metadata().unwrap().permissions();
    assert_eq!(permissions("marked.ron.orig"), permissions("marked.ron"));
}

#[test]
fn check_prints_the_cause_after_the_warnings_that_follow_from_it() {
    let folder = &tempfile::tempdir().unwrap();
    write(folder.path().join("a-pack/prefabs/a.ron"), r#"[Prefab(id: "smelter", health: 500)]"#);
    let said = exits(0, folder.path(), "check a-pack").1;
    let (earlier, last) = said.rsplit_once("warning: ").unwrap();
    assert!(earlier.contains("can never be met") && last.contains("`patch: true`"), "{said}");
}

#[test]
fn check_names_a_file_that_is_not_read_beside_the_error_that_it_causes() {
    let folder = &tempfile::tempdir().unwrap();
    let folder = folder.path();
    write(folder.join("pack/prefabs/a.ron.txt"), r#"[Prefab(id: "a")]"#);
    assert!(exits(0, folder, "check pack").1.contains("a.ron.txt"));
    write(folder.join("pack/prefabs/b.ron"), r#"[Prefab(id: "b", extends: "a")]"#);
    assert!(exits(1, folder, "check pack").1.contains("a.ron.txt"));
    assert!(exits(1, folder, "check pack --json").0.contains("a.ron.txt"));
}

#[test]
fn check_gives_json_and_only_an_error_fails_it() {
    let folder = &tempfile::tempdir().unwrap();
    let folder = folder.path();
    for (status, severity, column, field) in [(0, "warning", 15, "name"), (1, "error", 19, "nme")] {
        write(
            folder.join("pack/prefabs/a.ron"),
            format!("[\nResource(id: \"a\", {field}: \"A\", colour: \"#ffffff\")]"),
        );
        let report: Value = serde_json::from_str(&exits(status, folder, "check pack --json").0).unwrap();
        let first = &report["diagnostics"][0];
        assert_eq!([&report["errors"], &report["warnings"]], [status, 1 - status].map(Value::from).each_ref());
        assert_eq!(json!([first["severity"], first["line"], first["column"]]), json!([severity, 2, column]));
        assert!(first["path"].as_str().unwrap().ends_with("a.ron"));
        assert!(exits(status, folder, "check pack").1.contains(first["rendered"].as_str().unwrap()));
    }
}

#[test]
fn the_reference_is_current_and_gives_everything_a_meaning() {
    let reference = exits(0, Path::new(ROOT), "reference").0;
    let stale = "docs/reference.md has drifted: cargo run -q -- reference > docs/reference.md";
    assert!(reference == read(Path::new(ROOT).join("docs/reference.md")), "{stale}");
    let bare: Vec<&str> = reference.lines().filter(|line| line.starts_with("| `") && line.ends_with("| |")).collect();
    assert!(bare.is_empty() && !reference.contains("\n\n\n"), "each needs a comment in src/content/schema: {bare:#?}");
    let units = ["| `wavelength` | things,", "| `gravity` | m/s²,", "| `dot_speed` | m/s,", "| `spin` | degrees/s,"];
    for row in ["| `lasts` | seconds, 0.02 to 86400 | `5` |", "| `arc` | degrees, -3600 to 3600 | `360` |"]
        .iter()
        .chain(&units)
    {
        assert!(reference.contains(row), "{row}");
    }
}

#[test]
fn a_level_made_in_an_exported_project_comes_back_as_a_chunk() {
    let folder = &tempfile::tempdir().unwrap();
    let folder = folder.path();
    exits(0, folder, "new pack");
    let export = |content: &str| {
        exits(0, folder, &format!("ogmo export ogmo {content}"));
        serde_json::from_str::<Value>(&read(folder.join("ogmo/ringbreaker.ogmo"))).unwrap()
    };
    let entity = |project: &Value, name: &str| {
        project["entities"].as_array().unwrap().iter().find(|it| it["name"] == name).unwrap().clone()
    };
    let mut first = export("");
    first["name"] = "Mine".into();
    write(folder.join("ogmo/ringbreaker.ogmo"), &first);
    let project = export("--content pack");
    assert_eq!((entity(&first, "mine"), &project["name"]), (entity(&project, "mine"), &"Mine".into()));
    let tower = entity(&project, "tower.lighthouse");
    let side = number(&tower, "size.x") * 256.0 / number(&project, "levelDefaultSize.x");
    assert!(
        (8.0..10.0).contains(&side) && number(&tower, "origin.x") == (number(&tower, "size.x") / 2.0).round(),
        "{tower}"
    );

    let entities = json!([
        { "name": "old name", "id": 0, "_eid": tower["exportID"], "x": 640, "y": 256, "rotation": 30 },
        { "name": "mine", "id": 1, "x": 0, "y": 1024, "values": { "collidable": false, "scale": 2 } },
    ]);
    let level = json!({ "width": 1024, "height": 1024, "values": { "name": "A \"B\"\n", "kind": "Plaza", "difficulty": 0 },
        "layers": [{ "name": "place", "entities": entities }] });
    write(folder.join("level.json"), format!("\u{feff}{level}"));
    let import = "ogmo import level.json --project ogmo/ringbreaker.ogmo --content pack --out pack/chunks/quay.ron";
    assert_eq!(exits(0, folder, import).1, "");
    let chunk = read(folder.join("pack/chunks/quay.ron"));
    for line in [
        r#"id: "plaza.quay", extends: "plaza", name: "A \"B\"\n","#,
        r#"(prefab: "tower.lighthouse", at: (32, -64), turn: -30),"#,
        r#"(prefab: "mine", at: (-128, 128), collidable: false, scale: 2),"#,
    ] {
        assert!(chunk.contains(line), "{chunk}");
    }
    is_clean(folder, "pack");

    exits(0, folder, import);
    write(folder.join("pack/chunks/quay.ron"), format!("{chunk}// Mine\n"));
    assert!(exits(1, folder, import).1.contains("changed by hand"));
    exits(0, folder, &format!("{import} --force"));
    assert_eq!(read(folder.join("pack/chunks/quay.ron")), chunk);
}

#[test]
fn a_level_of_another_project_is_mapped_and_scaled_and_what_is_skipped_is_named() {
    let folder = &tempfile::tempdir().unwrap();
    let folder = folder.path();
    write(folder.join("other.ogmo"), json!({ "anglesRadians": true, "entities": [] }));
    let entities = json!([
        { "name": "Big rock", "x": 48, "y": 8, "rotation": -std::f64::consts::FRAC_PI_2, "flippedX": true, "values": { "hp": 1 } },
        { "name": "Hero", "x": 1, "y": 1 }, { "name": "Hero", "x": 2, "y": 2 },
    ]);
    let layers = json!([{ "name": "tiles", "data": [] }, { "name": "things", "entities": entities }]);
    write(folder.join("level.json"), json!({ "ogmoVersion": "3.4.0", "width": 64, "height": 32, "layers": layers }));
    let import = "ogmo import level.json --project other.ogmo --out pack/chunks/a.ron";
    for (more, cause) in [
        ("", "none of its entities"),
        ("--map Hero=gunshp", "did you mean `gunship`?"),
        ("--map Hero=hoop --id a/b", "is not an id"),
    ] {
        assert!(exits(1, folder, &format!("{import} {more}")).1.contains(cause), "{more}");
    }
    assert!(exits(1, folder, "ogmo import other.ogmo --project level.json --out a").1.contains("not an Ogmo 3 level"));
    assert!(!folder.join("pack").exists());

    let output = game(import).args(["--map", "Big rock=boulder"]).current_dir(folder).output().unwrap();
    let said = String::from_utf8_lossy(&output.stderr);
    for skipped in ["layer \"tiles\"", "entity \"Hero\"", "(2 times)", "value \"hp\"", "flip of \"Big rock\""] {
        assert!(said.contains(skipped), "{said}");
    }
    assert!(read(folder.join("pack/chunks/a.ron")).contains(r#"(prefab: "boulder", at: (64, -32), turn: 90),"#));
    is_clean(folder, "pack");
}

const IMPORT: &str = "ogmo import level.json --project old.ogmo";

/// A level with one entity, in a project that asks for radians.
fn write_level(folder: &Path, version: Value, values: Value, entity: Value) {
    write(folder.join("old.ogmo"), json!({ "ogmoVersion": "3.4.0", "anglesRadians": true, "entities": [] }));
    let layers = json!([{ "entities": [entity] }]);
    let level = json!({ "ogmoVersion": version, "width": 64, "height": 64, "values": values, "layers": layers });
    write(folder.join("level.json"), level);
}

#[test]
fn rotations_are_read_as_the_version_that_saved_the_level_wrote_them() {
    let folder = &tempfile::tempdir().unwrap();
    let folder = folder.path();
    let quarter = std::f64::consts::FRAC_PI_2;
    for (version, rotation) in [(Some("3.3.0"), 90.0), (None, 90.0), (Some("3.4.0"), quarter), (Some("3.10"), quarter)]
    {
        write_level(folder, json!(version), json!({}), json!({ "name": "lamp", "x": 9, "y": 9, "rotation": rotation }));
        let said = exits(0, folder, &format!("{IMPORT} --out a.ron")).1;
        assert!(read(folder.join("a.ron")).contains("turn: -90)"), "{version:?}");
        assert_eq!(said.contains("read as degrees"), version.is_none());
    }
}

#[test]
fn a_value_that_means_something_else_in_another_project_is_skipped() {
    let folder = &tempfile::tempdir().unwrap();
    let folder = folder.path();
    for (name, level) in [("token", json!(2)), ("smelter", json!("cellar.json")), ("smelter", json!(2.5))] {
        let values = json!({ "level": level, "Scale": "big", "collidable": "sometimes" });
        let entity = json!({ "name": name, "x": 32, "y": 32, "values": values });
        write_level(folder, json!("3.4.0"), json!({ "kind": "cave", "difficulty": "hard" }), entity);
        let said = exits(0, folder, &format!("{IMPORT} --out a.ron")).1;
        for key in ["level", "Scale", "collidable", "kind", "difficulty"] {
            assert!(said.contains(&format!("value {key:?}")), "{said}");
        }
        assert!(read(folder.join("a.ron")).contains(&format!("(prefab: {name:?}, at: (0, 0)),")));
    }
}

#[test]
fn ogmo_never_writes_over_its_inputs_or_a_file_of_another_kind() {
    let folder = &tempfile::tempdir().unwrap();
    let folder = folder.path();
    write_level(folder, json!("3.4.0"), json!({}), json!({ "name": "lamp", "x": 9, "y": 9 }));
    write(folder.join("notes.txt"), "Notes");
    write(folder.join("settings.ron"), "(version: 1)");
    write(folder.join("towers.ron"), r#"[Prefab(id: "a")]"#);
    write(folder.join("ringbreaker.ogmo"), read(folder.join("level.json")));
    let imports = ["level.json", "old.ogmo", "notes.txt", "settings.ron", "towers.ron"]
        .map(|file| (file, format!("{IMPORT} --force --out {file}")));
    for (file, command) in imports.into_iter().chain([("ringbreaker.ogmo", "ogmo export .".into())]) {
        let before = read(folder.join(file));
        assert!(exits(1, folder, &command).1.contains("left as it is"));
        assert_eq!(read(folder.join(file)), before);
    }
}
