//! A blueprint as JSON that names its content by id, for sharing as text.

use super::blueprint::{Blueprint, BlueprintPart};
use super::encoding::{damaged, has_prefix, pack, unpack};
use crate::content::{Catalog, PrefabId, ResourceId};
use crate::sim::{BuildingSettings, Plan, Priority, Tile};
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
}

impl Blueprint {
    /// Pins to buildings outside it are left out, since they mean nothing in another world.
    pub fn to_text(&self, catalog: &Catalog) -> String {
        let line =
            |BlueprintPart { at, plan: Plan { prefab, level, settings, .. }, pins }: &BlueprintPart| BuildingJson {
                prefab: catalog[*prefab].id.clone(),
                at: [at.x, at.z],
                level: *level,
                recipe: catalog[*prefab].building.as_ref().and_then(|it| settings.alternative(it)).map(str::to_owned),
                priority: settings.priority,
                range: settings.range,
                buffer: settings.buffer,
                pins: pins.iter().map(|(resource, pin)| (catalog[*resource].id.clone(), [pin.x, pin.z])).collect(),
                only: settings.only.map(|resource| catalog[resource].id.clone()),
                stopped: settings.stopped,
            };
        let document = BlueprintJson { name: self.name.clone(), buildings: self.parts.iter().map(line).collect() };
        // Serialising plain data into memory cannot fail.
        pack(&serde_json::to_vec(&document).unwrap_or_default())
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
        let tiles: BTreeSet<Tile> = parts.iter().map(|part| part.at).collect();
        ensure!(tiles.len() == count, catalog.tr("blueprint.overlaps").to_owned());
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

    fn part(&mut self, line: &BuildingJson) -> Result<BlueprintPart> {
        let catalog = self.catalog;
        let tile = |[x, z]: [i32; 2]| {
            let is_near = x.unsigned_abs().max(z.unsigned_abs()) <= Blueprint::MAX_REACH;
            ensure!(is_near, catalog.tr_with("blueprint.too-wide", &[("tiles", &Blueprint::MAX_REACH)]));
            Ok(Tile { x, z })
        };
        let prefab = PrefabId::named(catalog, &line.prefab).filter(|prefab| catalog[*prefab].is_buildable());
        let design = prefab.and_then(|prefab| catalog[prefab].building.as_ref());
        let recipe = line.recipe.as_ref().zip(design).map_or(0, |(id, design)| {
            let name = catalog.tr_with("blueprint.recipe-of", &[("recipe", id), ("building", &line.prefab)]);
            self.found(&name, BuildingSettings::find_alternative(design, id))
        });
        let settings = BuildingSettings {
            recipe,
            priority: line.priority,
            range: line.range,
            buffer: line.buffer.clamp(1, BuildingSettings::MAX_BUFFER),
            pins: Vec::new(),
            only: line.only.as_ref().map(|id| self.resource(id)),
            stopped: line.stopped,
            ..BuildingSettings::default()
        };
        let plan = Plan {
            prefab: self.found(&line.prefab, prefab),
            level: line.level.clamp(1, Plan::MAX_LEVEL),
            settings,
            turns: 0,
        };
        let pins = line.pins.iter().map(|(id, pin)| Ok((self.resource(id), tile(*pin)?))).collect::<Result<_>>()?;
        Ok(BlueprintPart { at: tile(line.at)?, plan, pins })
    }
}
