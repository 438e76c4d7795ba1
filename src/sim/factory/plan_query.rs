//! What the build tools may ask about a building before it stands, and about its condition.

use super::climate::{HEAT_PER_DEGREE, PERMILLE, falloff};
use super::data::*;
use super::production::ProductionContext;
use super::specs::{emission, floor_height};
use crate::content::{Catalog, FactoryTuning};
use crate::sim::{Spot, Tile};

impl Plan {
    /// Where its dots will leave and land, once all its floors stand.
    pub fn top(&self, catalog: &Catalog, anchor: Tile) -> Spot {
        let prefab = &catalog[self.prefab];
        let floor = prefab.building.as_ref().map_or(0.0, |design| floor_height(catalog, design));
        self.footprint(catalog, anchor).spot(prefab.bounds.max.y + floor * f32::from(self.level.saturating_sub(1)))
    }

    /// The degrees, and the share of speed, that it will add to a building so many tiles away while it works.
    pub fn influence(&self, catalog: &Catalog, tiles: u32) -> [f32; 2] {
        let Some(design) = &catalog[self.prefab].building else { return [0.0; 2] };
        let Climate { heat, boost } = falloff(emission(design, self.level), design.affects, tiles);
        [heat as f32 / HEAT_PER_DEGREE as f32, boost as f32 / PERMILLE as f32]
    }
}

impl Factory {
    /// What a condition's sensor reads now, and whether the condition holds.
    pub fn test(&self, tuning: &FactoryTuning, is_besieged: bool, condition: &Condition) -> (u64, bool) {
        let context = ProductionContext::new(self, tuning, is_besieged);
        (context.reading(self, condition.sensor), context.holds(self, condition))
    }
}
