//! Who can supply whom. Each building works its routes out on its own turn, after the layout has changed.

use super::{BuildingInfo, Factory, Slot, Status};
use crate::content::{Building, Catalog, LogisticsTuning, ResourceId};
use crate::math::{TICKS_PER_SECOND, Ticks};
use crate::sim::{Spot, Tile};

#[derive(Clone, Copy)]
pub struct Route {
    pub resource: ResourceId,
    pub source: u32,
    pub ticks: Ticks,
}

#[derive(Default)]
pub struct Routes {
    /// The factory's `layout` when the list was made.
    pub layout: u64,
    /// By resource, then nearest first.
    pub list: Vec<Route>,
}

pub fn flight_ticks(tuning: &LogisticsTuning, from: Spot, to: Spot) -> Ticks {
    let cruise = from.ground_distance(to) / tuning.dot_speed * TICKS_PER_SECOND as f32;
    tuning.take_off.saturating_add(cruise as Ticks).min(tuning.longest_flight)
}

impl Factory {
    pub(super) fn find_routes(
        &self,
        catalog: &Catalog,
        tuning: &LogisticsTuning,
        target: &BuildingInfo,
        design: &Building,
    ) -> Vec<Route> {
        let ghost = target.status == Status::Ghost;
        let is_store = !ghost && design.stores.is_some();
        let needs =
            if ghost { &design.cost[..] } else { design.recipe.as_ref().map_or(&[][..], |recipe| &recipe.takes) };
        let wanted: Vec<ResourceId> =
            if is_store { ResourceId::all(catalog).collect() } else { needs.iter().map(|need| need.0).collect() };
        if wanted.is_empty() {
            return Vec::new();
        }
        let makers =
            catalog.prefabs.iter().filter_map(|prefab| prefab.building.as_ref()).filter(|it| it.stores.is_none());
        let farthest = makers.map(|maker| maker.reach).max().unwrap_or(0);
        let near = self.by_tile.range(target.tile.band(farthest)).map(|(_, slot)| (*slot, false));
        // Stores never feed each other, so goods cannot go round in circles.
        let stores = self.landmarks.values().filter(|_| !is_store).map(|slot| (*slot, true));

        let mut found = Vec::new();
        for (slot, as_store) in near.chain(stores) {
            let Some((source, maker)) = self.supplier(catalog, slot) else { continue };
            let serves = maker.owner == design.owner && maker.stores.is_some() == as_store && source.id != target.id;
            if !serves || !source.tile.is_within(maker.reach, target.tile) || self.is_cut(source.tile, target.tile) {
                continue;
            }
            for resource in wanted.iter().copied().filter(|resource| offers(catalog, maker, *resource)) {
                let route =
                    Route { resource, source: slot as u32, ticks: flight_ticks(tuning, source.top, target.top) };
                found.push(((resource, source.tile.distance_squared(target.tile), source.id), route));
            }
        }
        found.sort_unstable_by_key(|(order, _)| *order);
        found.into_iter().map(|(_, route)| route).collect()
    }

    pub(super) fn supplier<'a>(&self, catalog: &'a Catalog, slot: Slot) -> Option<(BuildingInfo, &'a Building)> {
        let building = self.buildings[slot].filter(|building| building.status != Status::Ghost)?;
        Some((building, catalog[building.prefab].building.as_ref()?))
    }

    fn is_cut(&self, a: Tile, b: Tile) -> bool {
        a.chunk() != b.chunk() && self.gaps.range(a.chunk().min(b.chunk())..=a.chunk().max(b.chunk())).next().is_some()
    }
}

fn offers(catalog: &Catalog, design: &Building, resource: ResourceId) -> bool {
    let recipe_has = |goods: fn(&crate::content::Recipe) -> &crate::content::Goods| {
        design.recipe.as_ref().is_some_and(|recipe| goods(recipe).iter().any(|(other, _)| *other == resource))
    };
    let reclaimed =
        design.reclaims.is_some() && catalog[resource].heap.is_some() && !recipe_has(|recipe| &recipe.takes);
    design.stores.is_some() || reclaimed || recipe_has(|recipe| &recipe.makes)
}
