//! What the player decides about a building. It outlives the building's destruction, and is what a blueprint copies.

use crate::content::{Building, Catalog, PrefabId, Recipe, ResourceId};
use crate::sim::Tile;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    pub prefab: PrefabId,
    pub level: u8,
    pub settings: BuildingSettings,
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
        Plan { prefab, level: 1, settings: BuildingSettings::default() }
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

    /// The same settings, within what the interface can ask for.
    pub(in crate::sim::factory) fn clamped(mut self, catalog: &Catalog, def: &Building) -> BuildingSettings {
        let exists = |resource: &ResourceId| resource.index() < catalog.resources.len();
        self.pins.retain(|(resource, _)| exists(resource));
        self.pins.sort_by_key(|(resource, _)| *resource);
        self.pins.dedup_by_key(|(resource, _)| *resource);
        BuildingSettings {
            recipe: if self.recipe_of(def).is_some() { self.recipe } else { 0 },
            buffer: self.buffer.clamp(1, BuildingSettings::MAX_BUFFER),
            only: self.only.filter(exists),
            ..self
        }
    }
}
