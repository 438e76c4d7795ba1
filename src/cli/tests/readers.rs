//! What is fuzzed. A reader takes any bytes, uses all that it accepts, and says whether it accepted them.

use super::pack_readers::*;
use crate::build_tools::Blueprint;
use crate::cli::new::STARTER;
use crate::cli::ogmo::{self, import};
use crate::content::{Catalog, Pack, ScenarioId, decode, list_definitions, syntax};
use crate::platform::{Header, Packed, Slot};
use crate::schedule::{self, Timings};
use crate::sim::tests::{TRIGGER_ACTIONS, TRIGGER_EVENTS};
use crate::sim::{Command, Controls, Id, Sim, Snapshot, StepKind};
use crate::view::{FrameTime, View};
use glam::Vec2;
use serde_json::json;
use std::path::Path;
use std::sync::{Arc, LazyLock};

#[derive(Clone, Copy)]
pub struct Reader {
    pub name: &'static str,
    /// Good inputs, to be mutated.
    pub seeds: fn() -> Vec<Vec<u8>>,
    pub read: fn(&[u8]) -> bool,
}

pub const READERS: &[Reader] = &[
    Reader { name: "content", seeds: content_seeds, read: read_content },
    Reader { name: "triggers", seeds: trigger_seeds, read: read_triggers },
    Reader { name: "ogmo", seeds: ogmo_seeds, read: read_ogmo },
    Reader { name: "save", seeds: save_seeds, read: read_save },
    Reader { name: "blueprint", seeds: blueprint_seeds, read: read_blueprint },
    Reader { name: "manifest", seeds: manifest_seeds, read: read_manifest },
    Reader { name: "zip", seeds: zip_seeds, read: read_zip },
    Reader { name: "gltf", seeds: gltf_seeds, read: read_gltf },
];

static BUILT_IN: LazyLock<Arc<Catalog>> = LazyLock::new(|| Arc::new(Catalog::load(&[Pack::BuiltIn]).unwrap()));

/// Rams, burns and grabs its way ahead for two seconds, and culls and emits as it goes.
fn play(mut sim: Sim) -> Sim {
    let mut view = View::new(crate::runner::args::ViewArgs::default().settings(crate::draw::Quality::Low), &sim);
    for tick in 0..120 {
        let tether = tick / 20 % 2 == 1;
        let controls = Controls { thrust: Vec2::X, aim: Vec2::X, boost: true, torch: true, tether };
        schedule::tick(&mut sim, StepKind::Full, &[Command::Pilot(Id::TUG, controls)], &mut Timings::default());
        view.after_step(&sim);
        if tick % 8 == 0 {
            schedule::frame(&sim, &mut view, FrameTime::AFTER_TICK, None, |_| None, &mut Timings::default());
        }
    }
    sim
}

/// Each built-in definition by itself, where it replaces the original. The rarer kinds come several times.
fn content_seeds() -> Vec<Vec<u8>> {
    let mut seeds: Vec<String> = vec![
        STARTER[0].1.into(),
        STARTER[1].1.into(),
        r#"[Chunk(id: "district.landing", patch: true, append: true, tags: ["a"], place: [(prefab: "mine", at: (9, 9))])]"#.into(),
        r#"[Prefab(id: "smelter", patch: true, health: None, building: (tier: 2)), Sound(id: "click", remove: true)]"#.into(),
    ];
    for definition in list_definitions(&[Pack::BuiltIn]) {
        let times = match (&*definition.kind, &*definition.id) {
            ("Tuning", "standard") => 100,
            ("Scenario", _) => 5,
            ("Chunk", _) => 2,
            _ => 1,
        };
        seeds.extend(std::iter::repeat_n(format!("[{}]", definition.text()), times));
    }
    seeds.into_iter().map(String::into_bytes).collect()
}

/// A scenario that puts a definition in the tug's way.
fn scenario_for(kind: &str, id: &str) -> String {
    let of = |wanted: &str, otherwise: &'static str| if kind == wanted { id.to_owned() } else { otherwise.into() };
    let (prefab, effect, chunk) = (of("Prefab", "mine"), of("Effect", "spores"), of("Chunk", "fuzz"));
    let (tuning, resource) = (of("Tuning", "standard"), of("Resource", "scrap"));
    format!(
        r#"[Prefab(id: "fuzz", extends: "asteroid", death: "{effect}", emitters: [(effect: "{effect}")]),
        Chunk(id: "fuzz", extends: "plaza", place: [
            (prefab: "{prefab}", at: (20, 4), row: (count: 3, step: (40, 0))), (prefab: "fuzz", at: (8, -6)),
            (prefab: "tower.flats", at: (36, -2), row: (count: 2, step: (0, -16))), (prefab: "gunship", at: (30, 30)),
            (prefab: "dock", at: (-20, 20)), (prefab: "smelter", at: (4, 28), level: 2), (prefab: "reclaimer", at: (36, 28)),
        ]),
        Scenario(
            id: "fuzz", name: "Fuzz", tuning: "{tuning}", outskirts: "plaza", route: [(chunk: "{chunk}"), (kind: Span)],
            hunter: "leviathan", alarm_rises: 0.1, stock: {{"{resource}": 99}}, head_start: 1,
        )]"#
    )
}

fn read_content(input: &[u8]) -> bool {
    let pack = Pack::Text(decode(input).text.into());
    let first = list_definitions(std::slice::from_ref(&pack)).into_iter().next();
    let (kind, id) = first.map(|it| (it.kind, it.id)).unwrap_or_default();
    let Ok((catalog, _)) = Catalog::check(&[Pack::BuiltIn, pack, Pack::Text(scenario_for(&kind, &id))]) else {
        return false;
    };
    let scenario = ScenarioId::named(&catalog, if kind == "Scenario" { &id } else { "fuzz" });
    scenario.map(|scenario| play(Sim::new(Arc::new(catalog), scenario, 1))).is_some()
}

/// The triggers of a chunk in which each event happens within two seconds.
fn trigger_seeds() -> Vec<Vec<u8>> {
    let seed = |(nth, when): (usize, &&str)| {
        let actions = TRIGGER_ACTIONS.iter().cycle().skip(nth * 3).take(6).map(|action| format!("({action}),"));
        let (only_if, then) = (r#"(counter: "n", at_least: 0, at_most: 9)"#, String::from_iter(actions));
        format!(r#"[(id: "t", when: ({when}), only_if: [{only_if}], count: 1, repeats: true, then: [{then}])]"#)
    };
    TRIGGER_EVENTS.iter().enumerate().map(seed).map(String::into_bytes).collect()
}

fn read_triggers(input: &[u8]) -> bool {
    let pack = format!(
        r#"[Prefab(id: "dummy", health: 10, collider: (size: (2, 8, 2))),
        Chunk(id: "fuzz", extends: "plaza", areas: [(name: "gate", size: (20, 20))], triggers: {},
            place: [(prefab: "tower.flats", at: (30, 0), name: "flats"), (prefab: "dummy", at: (8, 0), name: "a")]),
        Scenario(id: "fuzz", name: "Fuzz", tuning: "standard", outskirts: "plaza", route: [(chunk: "fuzz", count: 4)], triggers: [
            (id: "start", when: (after: 0), then: [
                (signal: "go"), (add: (counter: "n")), (objective: (id: "o", text: "O", task: Enter, target: "gate")),
            ]),
        ])]"#,
        decode(input).text
    );
    let Ok((catalog, _)) = Catalog::check(&[Pack::BuiltIn, Pack::Text(pack)]) else { return false };
    let Some(scenario) = ScenarioId::named(&catalog, "fuzz") else { return false };
    let sim = play(Sim::new(Arc::new(catalog), scenario, 1));
    assert_eq!((sim.ledger_error(), sim.saved_and_loaded().state_hash()), (0, sim.state_hash()));
    true
}

/// A list of a level and its project.
fn ogmo_seeds() -> Vec<Vec<u8>> {
    let exported = ogmo::project(&BUILT_IN, None);
    let seed = |name: &str, kind: &str, radians: bool| {
        let template = exported["entities"].as_array().unwrap().iter().find(|it| it["name"] == name).unwrap();
        let level = json!({
            "width": 1024, "height": 768, "values": { "name": "A \"level\"", "kind": kind, "difficulty": 2 },
            "layers": [{ "name": "tiles", "data": [1, -1] }, { "name": "place", "entities": [
                { "name": name, "id": 0, "_eid": template["exportID"], "x": 600, "y": 384, "rotation": 30,
                  "values": { "collidable": true, "scale": 1.5, "level": 2 } },
                { "name": "Gate", "id": 1, "x": 900, "y": 100, "width": 16, "flippedX": true, "nodes": [{ "x": 1, "y": 2 }] },
            ] }],
        });
        let brief = json!({ "exportID": template["exportID"], "name": name, "size": template["size"], "values": template["values"] });
        json!([level, { "anglesRadians": radians, "entities": [brief] }]).to_string().into_bytes()
    };
    vec![seed("tower.flats", "District", false), seed("smelter", "Plaza", true), seed("asteroid", "Span", false)]
}

fn read_ogmo(input: &[u8]) -> bool {
    let text = decode(input).text;
    let [level, project] = [0, 1].map(|nth| syntax::items(&text).get(nth).map_or("", |item| &text[item.clone()]));
    let convert = || {
        let (level, project) =
            (ogmo::parse(Path::new(""), level, "level")?, ogmo::parse(Path::new(""), project, "project")?);
        let options = import::ImportOptions { map: &[("Gate".into(), "hoop".into())], id: None, stem: "level" };
        import::convert(&level, &project, &options, &[Pack::BuiltIn])
    };
    convert().is_ok_and(|chunk| import::is_untouched(&chunk.ron))
}

/// Mostly what is inside a save, since its checksums stop a mutant of the whole file at once.
fn save_seeds() -> Vec<Vec<u8>> {
    let payload = |id| {
        let sim = Sim::new(BUILT_IN.clone(), ScenarioId::named(&BUILT_IN, id).unwrap(), 1);
        play(sim).copy_for_save().into_payload()
    };
    let mut seeds = ["campaign", "rampage", "gauntlet", "foundry"].map(payload).to_vec();
    let header = crate::runner::saves::header(&crate::sim::tests::shipped("campaign", 1), 1, Slot::Quick);
    let header = Header { saved_at: 1, order: 1, ..header };
    seeds.push(Packed::new(Snapshot::VERSION, &seeds[0]).unwrap().under(&header).unwrap());
    seeds
}

fn read_save(input: &[u8]) -> bool {
    let whole = crate::runner::saves::read(&BUILT_IN, input).ok().map(|save| save.sim);
    whole
        .or_else(|| Sim::from_payload(BUILT_IN.clone(), Snapshot::VERSION, input).ok().map(|it| it.sim))
        .map(play)
        .is_some()
}

/// The text that players share, and the JSON inside it.
fn blueprint_seeds() -> Vec<Vec<u8>> {
    let line = |prefab: &str, x: i32, recipe: Option<&str>| {
        json!({ "prefab": prefab, "at": [x, 1], "level": 2, "recipe": recipe, "priority": crate::sim::Priority::default(),
            "range": 9, "buffer": 2, "pins": { "scrap": [0, 1] }, "only": null, "stopped": false })
    };
    let buildings = [line("warehouse", 0, None), line("smelter", 2, Some("ingots"))];
    let json = json!({ "name": "Works", "buildings": buildings }).to_string().into_bytes();
    let text = Blueprint::from_json(&BUILT_IN, &json).unwrap().to_text(&BUILT_IN);
    vec![json.clone(), json, text.into_bytes()]
}

fn read_blueprint(input: &[u8]) -> bool {
    let read = Blueprint::from_json(&BUILT_IN, input).or_else(|_| Blueprint::from_text(&BUILT_IN, &decode(input).text));
    read.is_ok_and(|mut blueprint| {
        blueprint.turn(&BUILT_IN);
        blueprint.laid_at(crate::sim::Tile { x: 16, z: 16 }).count() > 0 && !blueprint.to_text(&BUILT_IN).is_empty()
    })
}
