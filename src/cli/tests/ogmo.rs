//! Footprints and the settings of buildings, out to Ogmo and back.

use crate::cli::ogmo::{self, import};
use crate::content::{Catalog, Pack};
use serde_json::{Value, json};

fn project() -> Value {
    ogmo::project(&Catalog::load(&[Pack::BuiltIn]).unwrap(), None)
}

fn template<'a>(project: &'a Value, name: &str) -> &'a Value {
    project["entities"].as_array().unwrap().iter().find(|it| it["name"] == name).unwrap()
}

fn imported(project: Value, entities: Value) -> import::Imported {
    let level = json!({ "width": 1024, "height": 1024, "layers": [{ "entities": entities }] });
    let (level, project) = (serde_json::from_value(level).unwrap(), serde_json::from_value(project).unwrap());
    import::convert(&level, &project, &import::ImportOptions { map: &[], id: None, stem: "a" }, &[Pack::BuiltIn])
        .unwrap()
}

#[test]
fn a_large_building_is_as_big_as_its_footprint_and_turns_by_right_angles() {
    let project = project();
    let mill = template(&project, "rolling-mill");
    assert_eq!([&mill["size"], &mill["origin"]], [&json!({ "x": 96, "y": 64 }), &json!({ "x": 48, "y": 32 })]);
    assert_eq!(mill["rotationDegrees"], 4);
}

#[test]
fn a_recipe_a_link_and_a_filter_come_back() {
    let project = project();
    let [mast, smelter] = ["mast", "smelter"].map(|name| template(&project, name));
    assert_eq!([&mast["hasNodes"], &smelter["values"][3]["choices"]], [&json!(true), &json!(["(main)", "ingots"])]);
    let entities = json!([
        { "name": "mast", "x": 528, "y": 528, "nodes": [{ "x": 656, "y": 496 }], "values": { "filter": "ore, ice" } },
        { "name": "mast", "_eid": mast["exportID"], "x": 656, "y": 496, "nodes": [] },
        { "name": "smelter", "x": 16, "y": 16, "values": { "recipe": "ingots" } },
        { "name": "smelter", "_eid": smelter["exportID"], "x": 48, "y": 16 },
        { "name": "smelter", "x": 80, "y": 16, "values": { "recipe": "(main)" } },
    ]);
    let chunk = imported(project, entities);
    for line in [
        r#"at: (4, 4), filter: ["ore", "ice"], link: (32, -8)),"#,
        r#"at: (36, -4)),"#,
        r#"at: (-124, -124), recipe: "ingots"),"#,
        r#"at: (-116, -124)),"#,
        r#"at: (-108, -124)),"#,
    ] {
        assert!(chunk.ron.contains(line), "{}", chunk.ron);
    }
    assert_eq!(chunk.notes, [""; 0]);
}

#[test]
fn settings_that_do_not_fit_are_skipped_and_named() {
    let entities = json!([
        { "name": "mast", "x": 16, "y": 16, "values": { "filter": "ore, gravel" } },
        { "name": "smelter", "x": 80, "y": 16, "nodes": [{ "x": 16, "y": 16 }], "values": { "recipe": "soup", "filter": "ore" } },
    ]);
    let notes = imported(project(), entities).notes.join("\n");
    for skipped in ["no resource `gravel`", "no recipe \"soup\"", "only a mast has", "the nodes of \"smelter\""] {
        assert!(notes.contains(skipped), "{notes}");
    }
}
