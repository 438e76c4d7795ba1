//! A copyable layout of buildings, with their floors and settings, relative to its middle.

use super::plans::{anchors, own_plan};
use crate::content::{Catalog, Prefab, ResourceId};
use crate::sim::{Footprint, Plan, Sim, Tile};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Clone, Debug, PartialEq)]
pub struct Blueprint {
    pub name: String,
    pub parts: Vec<BlueprintPart>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct BlueprintPart {
    /// Its anchor, from the blueprint's middle.
    pub at: Tile,
    /// Its pins are those to buildings outside the blueprint, which stay where they are. It has no link.
    pub plan: Plan,
    /// Pins to other parts, from the middle.
    pub pins: Vec<(ResourceId, Tile)>,
    /// A mast's link to another part, from the middle.
    pub link: Option<Tile>,
}

impl BlueprintPart {
    pub fn footprint(&self, catalog: &Catalog) -> Footprint {
        self.plan.footprint(catalog, self.at)
    }
}

/// A direction on the ground.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Axis {
    AlongRing,
    #[default]
    AcrossRing,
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
        let mut own =
            anchors(sim, tiles.iter().copied()).into_iter().filter(|tile| own_plan(sim, *tile).is_some()).peekable();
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
            let link = plan.settings.link.take().filter(|link| tiles.contains(link)).map(|link| sum(link, shift));
            let is_inside = |(_, pin): &mut (ResourceId, Tile)| tiles.contains(pin);
            let pins = plan.settings.pins.extract_if(.., is_inside).map(|(resource, pin)| (resource, sum(pin, shift)));
            BlueprintPart { at: sum(tile, shift), pins: pins.collect(), link, plan }
        };
        Some(Blueprint { name: String::new(), parts: plans.into_iter().map(part).collect() })
    }

    /// The box of all the tiles that it covers.
    pub fn bounds(&self, catalog: &Catalog) -> Option<Footprint> {
        let corners = self.parts.iter().map(|part| part.footprint(catalog)).flat_map(|it| [it.low, it.high]);
        Tile::bounds(corners).map(|[low, high]| Footprint { low, high })
    }

    /// Its tiles along the ring and across it.
    pub fn size(&self, catalog: &Catalog) -> [i32; 2] {
        self.bounds(catalog).map_or([0; 2], |Footprint { low, high }| [high.x - low.x + 1, high.z - low.z + 1])
    }

    /// A quarter turn, clockwise from above.
    pub fn turn(&mut self, catalog: &Catalog) {
        self.transform(catalog, |tile| Tile { x: -tile.z, z: tile.x }, |turns| turns + 3);
    }

    /// Swaps its two ends on an axis. With no turns, a building faces along the ring.
    pub fn mirror(&mut self, catalog: &Catalog, axis: Axis) {
        match axis {
            Axis::AlongRing => self.transform(catalog, |tile| Tile { x: -tile.x, ..tile }, |turns| 6 - turns),
            Axis::AcrossRing => self.transform(catalog, |tile| Tile { z: -tile.z, ..tile }, |turns| 4 - turns),
        }
    }

    /// It moves footprints, and finds their anchors again, since the anchor of an even side is off centre.
    fn transform(&mut self, catalog: &Catalog, moved: impl Fn(Tile) -> Tile, turned: impl Fn(u8) -> u8) {
        let new_anchor = |part: &BlueprintPart| {
            let Footprint { low, high } = part.footprint(catalog);
            let [low, high] = Tile::bounds([low, high].map(&moved))?;
            Some((part.at, Footprint { low, high }.anchor()))
        };
        let anchors = BTreeMap::from_iter(self.parts.iter().filter_map(new_anchor));
        for part in &mut self.parts {
            part.plan.turns = turned(part.plan.turns % 4) % 4;
            for tile in part.pins.iter_mut().map(|(_, pin)| pin).chain(&mut part.link).chain([&mut part.at]) {
                *tile = anchors.get(tile).copied().unwrap_or_else(|| moved(*tile));
            }
        }
    }

    pub fn laid_at(&self, middle: Tile) -> impl Iterator<Item = (Tile, Plan)> {
        self.parts.iter().map(move |part| {
            let mut plan = part.plan.clone();
            part.pins.iter().for_each(|(resource, pin)| plan.settings.set_pin(*resource, Some(sum(*pin, middle))));
            plan.settings.link = part.link.map(|link| sum(link, middle));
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
