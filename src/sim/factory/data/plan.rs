//! What the player decides about a building. It outlives the building's destruction, and is what a blueprint copies.

use crate::content::{Building, Catalog, PrefabId, Recipe, ResourceId};
use crate::sim::{Footprint, Tile};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    pub prefab: PrefabId,
    pub level: u8,
    pub settings: BuildingSettings,
    /// Quarter turns, anticlockwise from above.
    #[serde(default)]
    pub turns: u8,
}

/// Who is served first when goods are scarce.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Priority {
    High,
    #[default]
    Normal,
    Low,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BuildingSettings {
    /// 0 is its own recipe, and its alternatives follow.
    pub recipe: u8,
    pub priority: Priority,
    /// It takes nothing from further away than this many tiles, apart from a pinned source.
    pub range: Option<u16>,
    /// Multiplies what it keeps in hand.
    pub buffer: u8,
    /// It takes each of these from the building on that tile alone.
    pub pins: Vec<(ResourceId, Tile)>,
    /// A store gathers only this.
    pub only: Option<ResourceId>,
    pub stopped: bool,
    /// A mast passes goods on to the mast on this tile.
    #[serde(default)]
    pub link: Option<Tile>,
    /// A mast's link carries only these; or anything, if this is empty.
    #[serde(default)]
    pub filter: Vec<ResourceId>,
    #[serde(default)]
    pub condition: Option<Condition>,
}

/// Makes a building run, or switch its recipe, by the state of the world.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Condition {
    pub sensor: Sensor,
    /// It holds while the sensor is under `threshold`, and not while it is at or over that.
    pub is_under: bool,
    pub threshold: u32,
    /// The ids of the recipes to run while it holds, and while it does not; a blank is the building's own.
    /// Without this, the building runs only while it holds.
    pub recipes: Option<[String; 2]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Sensor {
    /// What the player's stores hold, and what is flying to them.
    Stock(ResourceId),
    /// How full the power pool is, in percent.
    Power,
    /// 1 in the planet's shadow, and otherwise 0.
    Night,
    /// 1 in a siege, and otherwise 0.
    Siege,
}

impl Condition {
    pub fn resource(&self) -> Option<ResourceId> {
        if let Sensor::Stock(resource) = self.sensor { Some(resource) } else { None }
    }

    pub fn resource_mut(&mut self) -> Option<&mut ResourceId> {
        if let Sensor::Stock(resource) = &mut self.sensor { Some(resource) } else { None }
    }
}

impl Default for BuildingSettings {
    fn default() -> BuildingSettings {
        BuildingSettings::DEFAULT
    }
}

impl Plan {
    /// No tuning allows more floors.
    pub const MAX_LEVEL: u8 = 9;

    pub fn new(prefab: PrefabId) -> Plan {
        Plan { prefab, level: 1, settings: BuildingSettings::default(), turns: 0 }
    }

    pub fn footprint(&self, catalog: &Catalog, anchor: Tile) -> Footprint {
        let design = catalog.prefabs.get(self.prefab.index()).and_then(|prefab| prefab.building.as_ref());
        Footprint::new(anchor, design.map_or([1, 1], |design| design.tiles), self.turns)
    }
}

impl BuildingSettings {
    pub const MAX_BUFFER: u8 = 8;
    pub(in crate::sim::factory) const DEFAULT: BuildingSettings = BuildingSettings {
        recipe: 0,
        priority: Priority::Normal,
        range: None,
        buffer: 1,
        pins: Vec::new(),
        only: None,
        stopped: false,
        link: None,
        filter: Vec::new(),
        condition: None,
    };

    /// Every recipe of a building, in the order that `recipe` counts them.
    pub fn recipes(def: &Building) -> impl Iterator<Item = &Recipe> {
        def.recipe.iter().chain(&def.alternatives).take(u8::MAX.into())
    }

    pub fn recipe_of<'a>(&self, def: &'a Building) -> Option<&'a Recipe> {
        BuildingSettings::recipes(def).nth(self.recipe.into())
    }

    /// The stable name of the alternative that is chosen, if one is.
    pub fn alternative<'a>(&self, def: &'a Building) -> Option<&'a str> {
        self.recipe_of(def).filter(|_| self.recipe > 0).map(|recipe| recipe.id.as_str())
    }

    /// What `recipe` is for the alternative of this name.
    pub fn find_alternative(def: &Building, id: &str) -> Option<u8> {
        BuildingSettings::recipes(def).skip(1).position(|recipe| recipe.id == id).map(|nth| nth as u8 + 1)
    }

    pub fn pin(&self, resource: ResourceId) -> Option<Tile> {
        self.pins.iter().find(|(pinned, _)| *pinned == resource).map(|(_, tile)| *tile)
    }

    pub fn set_pin(&mut self, resource: ResourceId, source: Option<Tile>) {
        self.pins.retain(|(pinned, _)| *pinned != resource);
        self.pins.extend(source.map(|tile| (resource, tile)));
    }

    /// Every resource that it names, for a snapshot to renumber.
    pub fn resources_mut(&mut self) -> impl Iterator<Item = &mut ResourceId> {
        let pinned = self.pins.iter_mut().map(|(resource, _)| resource);
        let watched = self.condition.iter_mut().filter_map(Condition::resource_mut);
        pinned.chain(&mut self.only).chain(&mut self.filter).chain(watched)
    }

    /// Drops each setting that names a resource which fails the test.
    pub fn retain_resources(&mut self, exists: impl Fn(ResourceId) -> bool) {
        self.pins.retain(|(resource, _)| exists(*resource));
        self.only.take_if(|resource| !exists(*resource));
        self.filter.retain(|resource| exists(*resource));
        self.condition.take_if(|condition| condition.resource().is_some_and(|resource| !exists(resource)));
    }

    /// The same settings, within what the interface can ask for.
    pub(in crate::sim::factory) fn clamped(mut self, catalog: &Catalog, def: &Building) -> BuildingSettings {
        self.retain_resources(|resource| resource.index() < catalog.resources.len());
        self.filter.retain(|_| def.relay.is_some());
        self.filter.sort_unstable();
        self.filter.dedup();
        for id in self.condition.iter_mut().flat_map(|condition| &mut condition.recipes).flatten() {
            if BuildingSettings::find_alternative(def, id).is_none() {
                id.clear();
            }
        }
        self.pins.sort_by_key(|(resource, _)| *resource);
        self.pins.dedup_by_key(|(resource, _)| *resource);
        BuildingSettings {
            recipe: if self.recipe_of(def).is_some() { self.recipe } else { 0 },
            buffer: self.buffer.clamp(1, BuildingSettings::MAX_BUFFER),
            link: self.link.filter(|_| def.relay.is_some()),
            ..self
        }
    }
}
