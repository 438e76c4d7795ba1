//! A copyable layout of buildings, with their floors and settings, relative to its middle.

use super::plans::own_plan;
use crate::content::{Catalog, Prefab, ResourceId};
use crate::sim::{Plan, Sim, Tile};
use std::collections::BTreeSet;

#[derive(Clone, Debug, PartialEq)]
pub struct Blueprint {
    pub name: String,
    pub parts: Vec<BlueprintPart>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct BlueprintPart {
    /// From the blueprint's middle.
    pub at: Tile,
    /// Its pins are those to buildings outside the blueprint, which stay where they are.
    pub plan: Plan,
    /// Pins to other parts, from the middle.
    pub pins: Vec<(ResourceId, Tile)>,
}

fn sum(a: Tile, b: Tile) -> Tile {
    Tile { x: a.x + b.x, z: a.z + b.z }
}

impl Blueprint {
    pub const MAX_PARTS: usize = 4096;

    /// No part is further from the middle, in tiles.
    pub const MAX_REACH: u32 = 512;

    /// As many of the player's buildings on some tiles as one blueprint can hold, from the near end of the ring.
    pub fn fitting(sim: &Sim, tiles: &BTreeSet<Tile>) -> BTreeSet<Tile> {
        let mut own = tiles.iter().copied().filter(|tile| own_plan(sim, *tile).is_some()).peekable();
        let first = own.peek().map_or(0, |tile| tile.x);
        own.take_while(|tile| tile.x.abs_diff(first) < Blueprint::MAX_REACH * 2).take(Blueprint::MAX_PARTS).collect()
    }

    /// `None` if the tiles hold nothing that the player can build.
    pub fn of(sim: &Sim, tiles: &BTreeSet<Tile>) -> Option<Blueprint> {
        let tiles = Blueprint::fitting(sim, tiles);
        let plans: Vec<_> = tiles.iter().filter_map(|tile| Some((*tile, own_plan(sim, *tile)?))).collect();
        let [low, high] = Tile::bounds(plans.iter().map(|(tile, _)| *tile))?;
        let shift = Tile { x: -low.x.midpoint(high.x), z: -low.z.midpoint(high.z) };
        let part = |(tile, mut plan): (Tile, Plan)| {
            let is_inside = |(_, pin): &mut (ResourceId, Tile)| tiles.contains(pin);
            let pins = plan.settings.pins.extract_if(.., is_inside).map(|(resource, pin)| (resource, sum(pin, shift)));
            BlueprintPart { at: sum(tile, shift), pins: pins.collect(), plan }
        };
        Some(Blueprint { name: String::new(), parts: plans.into_iter().map(part).collect() })
    }

    /// Its tiles across and along.
    pub fn size(&self) -> [i32; 2] {
        let bounds = Tile::bounds(self.parts.iter().map(|part| part.at));
        bounds.map_or([0; 2], |[low, high]| [high.x - low.x + 1, high.z - low.z + 1])
    }

    /// A quarter turn.
    pub fn turn(&mut self) {
        let turned = |tile: &mut Tile| *tile = Tile { x: -tile.z, z: tile.x };
        for part in &mut self.parts {
            part.pins.iter_mut().map(|(_, pin)| pin).chain([&mut part.at]).for_each(turned);
        }
    }

    pub fn laid_at(&self, middle: Tile) -> impl Iterator<Item = (Tile, Plan)> {
        self.parts.iter().map(move |part| {
            let mut plan = part.plan.clone();
            part.pins.iter().for_each(|(resource, pin)| plan.settings.set_pin(*resource, Some(sum(*pin, middle))));
            (sum(part.at, middle), plan)
        })
    }

    /// After its most advanced building.
    pub fn suggested_name(&self, catalog: &Catalog) -> String {
        let prefabs = self.parts.iter().map(|part| &catalog[part.plan.prefab]);
        let rank = |prefab: &&Prefab| prefab.building.as_ref().map(|it| (it.recipe.is_some(), it.tier, it.palette));
        let name = prefabs.max_by_key(rank).map_or("", |prefab| prefab.title());
        match self.parts.len().saturating_sub(1) {
            0 => name.to_owned(),
            more => catalog.tr_with("blueprint.suggested-name", &[("building", &name), ("count", &more)]),
        }
    }
}
