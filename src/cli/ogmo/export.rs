//! An Ogmo project, with an entity of the right size and colour for each prefab.

use super::settings;
use crate::content::{CHUNK_METRES, Catalog, ColliderShape, Part, Prefab, TILE_METRES, TileBox, srgb};
use crate::math::flat;
use glam::Vec2;
use serde_json::{Map, Value, json};
use std::collections::BTreeSet;
use std::f32::consts::TAU;

const PIXELS_PER_METRE: f32 = 4.0;

/// Any smaller is hard to pick up.
const MIN_PIXELS: f32 = 8.0;

/// Ogmo groups its palette by these.
const ROLES: [&str; 7] = ["tower", "building", "deposit", "warden", "hazard", "pickup", "scenery"];

/// What a designer has added to an `earlier` export is kept, and only the entities of prefabs are replaced.
pub fn project(catalog: &Catalog, earlier: Option<Map<String, Value>>) -> Value {
    let mut project = earlier.map_or_else(settings, Value::Object);
    let known = project["entities"].as_array().cloned().unwrap_or_default();
    let mut taken: BTreeSet<String> = known.iter().filter_map(|it| Some(it["exportID"].as_str()?.into())).collect();
    let mut entities = Vec::new();
    for prefab in catalog.prefabs.iter().filter(|it| !it.parts.is_empty() || it.is_tower()) {
        // Levels name their entities by this, so it must be the same in every export.
        let before = known.iter().find(|it| it["name"] == *prefab.id).and_then(|it| it["exportID"].as_str());
        let hash = xxhash_rust::xxh3::xxh3_64(prefab.id.as_bytes()) >> 1;
        let mut candidates = (hash..).map(|number| format!("{:08}", number % 100_000_000));
        let export_id = before.map(String::from).or_else(|| candidates.find(|id| taken.insert(id.clone())));
        entities.push(entity(catalog, prefab, export_id.unwrap_or_default()));
    }
    let others = Vec::from_iter(known.into_iter().filter(|it| entities.iter().all(|own| own["name"] != it["name"])));
    project["entities"] = entities.into_iter().chain(others).collect();
    project
}

fn pair(pixels: Vec2) -> Value {
    json!({ "x": pixels.x as i32, "y": pixels.y as i32 })
}

fn settings() -> Value {
    let side = pair(Vec2::splat(CHUNK_METRES * PIXELS_PER_METRE));
    // Half a tile, so that there is a line through the middle of each.
    let grid = pair(Vec2::splat(TILE_METRES / 2.0 * PIXELS_PER_METRE));
    json!({
        "name": "Ringbreaker", "ogmoVersion": "3.4.0", "levelPaths": ["."], "directoryDepth": 5,
        "backgroundColor": "#141a2cff", "gridColor": "#2c3652cc", "anglesRadians": false,
        "layerGridDefaultSize": grid, "levelDefaultSize": side, "levelMinSize": side, "levelMaxSize": side,
        "levelValues": [
            { "name": "name", "definition": "String", "display": 0, "defaults": "", "maxLength": 0, "trimWhitespace": true },
            { "name": "kind", "definition": "Enum", "display": 0, "defaults": 0, "choices": ["District", "Span", "Plaza"] },
            number("difficulty", "Integer", 0.0, [0.0, 9.0]),
        ],
        "defaultExportMode": ".json", "compactExport": false, "externalScript": "", "playCommand": "",
        "entityTags": ROLES,
        "layers": [{
            "definition": "entity", "name": "place", "gridSize": grid, "exportID": "10000001",
            "requiredTags": [], "excludedTags": [],
        }],
        "entities": [], "tilesets": [],
    })
}

fn number(name: &str, definition: &str, default: f64, [min, max]: [f64; 2]) -> Value {
    let plain = |value: f64| if value.fract() == 0.0 { json!(value as i64) } else { json!(value) };
    json!({
        "name": name, "definition": definition, "display": 0,
        "defaults": plain(default), "bounded": true, "min": plain(min), "max": plain(max),
    })
}

fn entity(catalog: &Catalog, prefab: &Prefab, export_id: String) -> Value {
    let footprint = TileBox::of(prefab, Vec2::ZERO, 0.0).filter(|tiles| tiles.is_large());
    let (metres, centre) = footprint
        .map_or((flat(prefab.bounds.half()) * 2.0, flat(prefab.bounds.centre())), |tiles| (tiles.metres(), Vec2::ZERO));
    let size = (metres * PIXELS_PER_METRE).round().max(Vec2::splat(MIN_PIXELS));
    let origin = (size / 2.0 - centre * PIXELS_PER_METRE).round();
    // Ogmo's `rotationDegrees` is the number of steps in a whole turn.
    let headings = if footprint.is_some() { 4 } else { 360 };
    // A mast's one node is its link.
    let is_mast = prefab.building.as_ref().is_some_and(|it| it.relay.is_some());
    let mut values = vec![
        json!({ "name": "collidable", "definition": "Boolean", "display": 0, "defaults": true }),
        number("scale", "Float", 1.0, [0.05, 20.0]),
    ];
    let has_floors = prefab.building.as_ref().is_some_and(|it| it.floor.is_some());
    values.extend(has_floors.then(|| number("level", "Integer", 1.0, [1.0, 9.0])));
    values.extend(prefab.building.iter().flat_map(settings::templates));
    json!({
        "exportID": export_id, "name": prefab.id, "limit": -1,
        "size": pair(size), "origin": pair(origin), "originAnchored": true,
        "shape": shape(prefab), "color": colour(catalog, prefab),
        "tileX": false, "tileY": false, "tileSize": pair(size), "resizeableX": false, "resizeableY": false,
        "rotatable": true, "rotationDegrees": headings, "canFlipX": false, "canFlipY": false, "canSetColor": false,
        "hasNodes": is_mast, "nodeLimit": u8::from(is_mast), "nodeDisplay": 0, "nodeGhost": !is_mast,
        "tags": [role(prefab)], "values": values,
    })
}

fn role(prefab: &Prefab) -> &'static str {
    let matches = [
        prefab.is_tower() && prefab.building.is_none(),
        prefab.building.is_some(),
        prefab.deposit.is_some(),
        prefab.mover.is_some() || prefab.weapon.is_some() || prefab.lookout.is_some(),
        prefab.hazard.is_some() || prefab.charge.is_some(),
        prefab.pickup.is_some() || prefab.hoop.is_some(),
    ];
    ROLES[matches.iter().take_while(|matches| !**matches).count()]
}

/// Triangles, in a square from -1 to 1. What moves is an arrow, to show its heading.
fn shape(prefab: &Prefab) -> Value {
    let is_round = prefab.collider.as_ref().is_some_and(|it| it.shape == ColliderShape::Ball);
    let (label, corners): (_, Vec<Vec2>) = if is_round {
        ("Circle", (0..16).map(|nth| Vec2::from_angle(nth as f32 * TAU / 16.0)).collect())
    } else if prefab.mover.is_some() {
        ("Arrow", vec![Vec2::X, Vec2::new(-1.0, 1.0), Vec2::NEG_ONE])
    } else {
        ("Rectangle", vec![Vec2::NEG_ONE, Vec2::new(1.0, -1.0), Vec2::ONE, Vec2::new(-1.0, 1.0)])
    };
    let rounded = |value: f32| (f64::from(value) * 100.0).round() / 100.0;
    let fan = corners[1..].windows(2).flat_map(|edge| [corners[0], edge[0], edge[1]]);
    json!({ "label": label, "points": fan.map(|it| json!({ "x": rounded(it.x), "y": rounded(it.y) })).collect::<Value>() })
}

/// That of the part which gives most light, since that is what the eye knows it by.
fn colour(catalog: &Catalog, prefab: &Prefab) -> String {
    let parts = prefab.parts.iter().chain(prefab.cube_prefabs().flat_map(|cube| &catalog[cube].parts));
    let light = |part: &Part| part.model.map_or(part.light.unwrap_or(part.colour), |it| it.light + it.colour * 0.01);
    let weight = |part: &&Part| (part.glow + 0.01) * light(part).max_element() * part.size.length_squared();
    let brightest = parts.max_by(|a, b| weight(a).total_cmp(&weight(b)));
    let shown = |part: &Part| if part.model.is_some() { light(part).normalize_or_zero() } else { light(part) };
    let [r, g, b] = brightest.map_or([0x90; 3], |part| srgb(shown(part)));
    format!("#{r:02x}{g:02x}{b:02x}dd")
}
