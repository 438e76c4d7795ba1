//! What the player may build, and what it costs.

use crate::content::Goods;
use crate::sim::factory::{BuildingInfo, Factory, tile_yield};
use crate::sim::scene::EntityData;
use crate::sim::state::Sim;
use crate::sim::types::*;

/// What the player may place and demolish.
pub fn buildable(rules: Rules<'_>, prefab: PrefabId) -> Option<&Building> {
    rules.catalog.prefabs.get(prefab.index()).filter(|prefab| prefab.is_buildable())?.building.as_ref()
}

/// The most floors that the player can give a building.
pub fn top_level(rules: Rules, prefab: PrefabId) -> u8 {
    buildable(rules, prefab).and_then(|design| design.floor).map_or(1, |_| rules.tuning.factory.max_level)
}

/// The design of a building of the player's that can be damaged.
pub fn stackable(prefab: &Prefab) -> Option<&Building> {
    let can_fall = prefab.health.is_some() && prefab.collider.is_some() && !prefab.is_tower();
    prefab.building.as_ref().filter(|design| design.is_flown_over() && can_fall)
}

pub fn is_overheated(rules: Rules, factory: &Factory, building: Id) -> bool {
    factory.heat(&rules.tuning.factory, building).is_some_and(|heat| heat.is_over())
}

/// Only the top cube takes damage.
pub fn health_left(body: &EntityData) -> Option<f32> {
    Some(body.tower.as_ref()?.cubes.last()?.health?.0)
}

impl Sim {
    /// The highest tier of buildings that the player may place.
    pub fn tier(&self) -> u8 {
        let lit = self.factory.lit_beacons(self.catalog()).take(u8::MAX.into()).count() as u8;
        self.scenario().tier.saturating_add(lit)
    }

    /// The most floors that the player can give a building.
    pub fn top_level(&self, prefab: PrefabId) -> u8 {
        top_level(self.rules(), prefab)
    }

    /// What the speed of a building on a tile is multiplied by.
    pub fn tile_yield(&self, tile: Tile) -> f32 {
        tile_yield(self.setup.seed, &self.tuning().factory, tile)
    }

    /// What the player has to build with where the tug is: the linked stock, and the hold.
    pub fn owned(&self, resource: ResourceId) -> u64 {
        self.factory.stock_at(self.tug_tile(), resource) + u64::from(self.hold().amount(resource))
    }

    pub fn can_afford(&self, design: &Building) -> bool {
        let has = |(resource, amount): &(ResourceId, u32)| self.owned(*resource) >= u64::from(*amount);
        self.scenario().free_building || design.cost.iter().all(has)
    }

    /// What demolishing a building does not give back: the damaged share of its first floor's cost. Otherwise building
    /// it again would be a free repair.
    pub fn cost_of_damage(&self, building: &BuildingInfo) -> Goods {
        let prefab = &self.catalog()[building.prefab];
        let left = match self.scene.entity_data(building.id) {
            Some(body) => health_left(&body),
            None => self.ring.unspawned(building.tile.chunk()).find(|it| it.id == building.id).and_then(health_left),
        };
        let (Some(design), Some(left), Some(full)) = (stackable(prefab), left, prefab.health) else {
            return Vec::new();
        };
        let share = if left < full { 1.0 - left / full } else { 0.0 };
        design.cost.iter().map(|(resource, amount)| (*resource, (*amount as f32 * share).ceil() as u32)).collect()
    }
}
