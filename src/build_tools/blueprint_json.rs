//! A blueprint as JSON that names its content by id, for sharing as text.

use super::blueprint::{Blueprint, BlueprintPart};
use super::encoding::{FIRST_VERSION, VERSION, damaged, has_prefix, pack, unpack};
use crate::content::{Building, Catalog, PrefabId, ResourceId};
use crate::sim::{BuildingSettings, Condition, Plan, Priority, Sensor, Tile};
use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

const MAX_NAME_CHARS: usize = 80;

#[derive(Serialize, Deserialize)]
struct BlueprintJson {
    name: String,
    buildings: Vec<BuildingJson>,
}

#[derive(Serialize, Deserialize)]
struct BuildingJson {
    prefab: String,
    at: [i32; 2],
    level: u8,
    recipe: Option<String>,
    priority: Priority,
    range: Option<u16>,
    buffer: u8,
    pins: BTreeMap<String, [i32; 2]>,
    only: Option<String>,
    stopped: bool,
    /// The rest came with version 2, and is left out where it is not used.
    #[serde(default, skip_serializing_if = "is_default")]
    turns: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    link: Option<[i32; 2]>,
    #[serde(default, skip_serializing_if = "is_default")]
    filter: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    condition: Option<ConditionJson>,
}

#[derive(Serialize, Deserialize)]
struct ConditionJson {
    sensor: SensorJson,
    under: bool,
    threshold: u32,
    recipes: Option<[String; 2]>,
}

#[derive(Serialize, Deserialize)]
enum SensorJson {
    Stock(String),
    Power,
    Night,
    Siege,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl BuildingJson {
    fn new(catalog: &Catalog, BlueprintPart { at, plan, pins, link }: &BlueprintPart) -> BuildingJson {
        let (prefab, settings) = (&catalog[plan.prefab], &plan.settings);
        let id = |resource: ResourceId| catalog[resource].id.clone();
        let condition = |Condition { sensor, is_under, threshold, recipes }| {
            let sensor = match sensor {
                Sensor::Stock(resource) => SensorJson::Stock(id(resource)),
                Sensor::Power => SensorJson::Power,
                Sensor::Night => SensorJson::Night,
                Sensor::Siege => SensorJson::Siege,
            };
            ConditionJson { sensor, under: is_under, threshold, recipes }
        };
        BuildingJson {
            prefab: prefab.id.clone(),
            at: [at.x, at.z],
            level: plan.level,
            recipe: prefab.building.as_ref().and_then(|it| settings.alternative(it)).map(str::to_owned),
            priority: settings.priority,
            range: settings.range,
            buffer: settings.buffer,
            pins: pins.iter().map(|(resource, pin)| (id(*resource), [pin.x, pin.z])).collect(),
            only: settings.only.map(id),
            stopped: settings.stopped,
            turns: plan.turns,
            link: link.map(|link| [link.x, link.z]),
            filter: settings.filter.iter().copied().map(id).collect(),
            condition: settings.condition.clone().map(condition),
        }
    }
}

/// A game that reads only the first version would lose some of it, or blame a missing pack.
fn needs_new_version(catalog: &Catalog, BlueprintPart { plan, .. }: &BlueprintPart) -> bool {
    let design = catalog[plan.prefab].building.as_ref();
    let is_new_kind =
        design.is_some_and(|it| it.tiles != [1, 1] || it.relay.is_some() || it.cools > 0 || it.boosts > 0.0);
    is_new_kind || plan.turns != 0 || plan.settings.condition.is_some()
}

impl Blueprint {
    /// Pins to buildings outside it are left out, since they mean nothing in another world.
    pub fn to_text(&self, catalog: &Catalog) -> String {
        let buildings = self.parts.iter().map(|part| BuildingJson::new(catalog, part)).collect();
        let version =
            if self.parts.iter().any(|part| needs_new_version(catalog, part)) { VERSION } else { FIRST_VERSION };
        // Serialising plain data into memory cannot fail.
        pack(version, &serde_json::to_vec(&BlueprintJson { name: self.name.clone(), buildings }).unwrap_or_default())
    }

    /// Reads the first whole blueprint in the text, whatever mail, chat or a web page has added to it.
    pub fn from_text(catalog: &Catalog, text: &str) -> Result<Blueprint> {
        Blueprint::from_json(catalog, &unpack(catalog, text)?)
    }

    pub fn is_in(text: &str) -> bool {
        has_prefix(text)
    }

    pub fn from_json(catalog: &Catalog, json: &[u8]) -> Result<Blueprint> {
        let document: BlueprintJson = serde_json::from_slice(json).with_context(|| damaged(catalog))?;
        let count = document.buildings.len();
        let wrong_size =
            || catalog.tr_with("blueprint.wrong-size", &[("count", &count), ("most", &Blueprint::MAX_PARTS)]);
        ensure!((1..=Blueprint::MAX_PARTS).contains(&count), wrong_size());
        let mut linker = BlueprintLinker { catalog, missing: BTreeSet::new() };
        let parts = document.buildings.iter().map(|line| linker.part(line)).collect::<Result<Vec<BlueprintPart>>>()?;
        let missing = Vec::from_iter(linker.missing.into_iter().take(12));
        ensure!(missing.is_empty(), catalog.tr_with("blueprint.missing", &[("ids", &missing.join(", "))]));
        let mut covered = BTreeSet::new();
        let is_apart = parts.iter().flat_map(|part| part.footprint(catalog).tiles()).all(|tile| covered.insert(tile));
        ensure!(is_apart, catalog.tr("blueprint.overlaps").to_owned());
        Ok(Blueprint { name: Blueprint::tidy_name(&document.name), parts })
    }

    /// One line, of a length that a list can show.
    pub fn tidy_name(name: &str) -> String {
        name.trim().chars().filter(|letter| !letter.is_control()).take(MAX_NAME_CHARS).collect()
    }
}

struct BlueprintLinker<'a> {
    catalog: &'a Catalog,
    missing: BTreeSet<String>,
}

impl BlueprintLinker<'_> {
    fn found<T: Default>(&mut self, id: &str, found: Option<T>) -> T {
        self.missing.extend(found.is_none().then(|| Blueprint::tidy_name(id)));
        found.unwrap_or_default()
    }

    fn resource(&mut self, id: &str) -> ResourceId {
        self.found(id, ResourceId::named(self.catalog, id))
    }

    /// What `BuildingSettings::recipe` is for the alternative of this name. An unknown building is reported by itself.
    fn recipe(&mut self, design: Option<&Building>, building: &str, id: &str) -> u8 {
        let Some(design) = design else { return 0 };
        let name = self.catalog.tr_with("blueprint.recipe-of", &[("recipe", &id), ("building", &building)]);
        self.found(&name, BuildingSettings::find_alternative(design, id))
    }

    fn condition(&mut self, design: Option<&Building>, building: &str, json: &ConditionJson) -> Condition {
        for id in json.recipes.iter().flatten().filter(|id| !id.is_empty()) {
            self.recipe(design, building, id);
        }
        let sensor = match &json.sensor {
            SensorJson::Stock(id) => Sensor::Stock(self.resource(id)),
            SensorJson::Power => Sensor::Power,
            SensorJson::Night => Sensor::Night,
            SensorJson::Siege => Sensor::Siege,
        };
        Condition { sensor, is_under: json.under, threshold: json.threshold, recipes: json.recipes.clone() }
    }

    fn part(&mut self, line: &BuildingJson) -> Result<BlueprintPart> {
        let catalog = self.catalog;
        let tile = |[x, z]: [i32; 2]| {
            let is_near = x.unsigned_abs().max(z.unsigned_abs()) <= Blueprint::MAX_REACH;
            ensure!(is_near, catalog.tr_with("blueprint.too-wide", &[("tiles", &Blueprint::MAX_REACH)]));
            Ok(Tile { x, z })
        };
        let prefab = PrefabId::named(catalog, &line.prefab).filter(|prefab| catalog[*prefab].is_buildable());
        let design = prefab.and_then(|prefab| catalog[prefab].building.as_ref());
        let filter = BTreeSet::from_iter(line.filter.iter().map(|id| self.resource(id)));
        let settings = BuildingSettings {
            recipe: line.recipe.as_ref().map_or(0, |id| self.recipe(design, &line.prefab, id)),
            priority: line.priority,
            range: line.range,
            buffer: line.buffer.clamp(1, BuildingSettings::MAX_BUFFER),
            pins: Vec::new(),
            only: line.only.as_ref().map(|id| self.resource(id)),
            stopped: line.stopped,
            link: None,
            filter: Vec::from_iter(filter),
            condition: line.condition.as_ref().map(|it| self.condition(design, &line.prefab, it)),
        };
        let plan = Plan {
            prefab: self.found(&line.prefab, prefab),
            level: line.level.clamp(1, Plan::MAX_LEVEL),
            settings,
            turns: line.turns % 4,
        };
        let pins = line.pins.iter().map(|(id, pin)| Ok((self.resource(id), tile(*pin)?))).collect::<Result<_>>()?;
        Ok(BlueprintPart { at: tile(line.at)?, plan, pins, link: line.link.map(tile).transpose()? })
    }
}
