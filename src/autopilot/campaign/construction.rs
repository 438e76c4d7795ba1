//! Chooses the stores, producers and vents that a site needs to meet a production plan.

use super::edits::Edit;
use super::explored_map::{ExploredMap, middle};
use super::owned_buildings::{OwnedBuilding, OwnedBuildings};
use super::production_plan::{ProductionPlan, Requirement};
use super::recipes::{Producer, RecipeIndex, simplest};
use crate::autopilot::prelude::*;

/// A first floor is the cheapest, so it adds floors only once it has this many buildings of a kind.
const SIDE_BY_SIDE: usize = 6;

/// It keeps this many stores within this many tiles of the centre, where they reach nearly every building.
const CENTRAL_TILES: u32 = 4;
const CENTRAL_STORES: usize = 3;

/// A good is in surplus when its stock exceeds need × share + goods.
const SURPLUS_SHARE: f32 = 1.2;
const SURPLUS_GOODS: f32 = 60.0;

pub struct SiteBuilder<'a> {
    pub sim: &'a Sim,
    pub map: &'a ExploredMap,
    pub recipes: &'a RecipeIndex<'a>,
    pub owned: &'a OwnedBuildings<'a>,
    pub production: &'a ProductionPlan<'a>,
    pub centre: Tile,
}

impl SiteBuilder<'_> {
    /// Most urgent first.
    pub fn edits(&self) -> Vec<Edit> {
        let mut edits: Vec<Edit> = self.owned.here().filter_map(|it| self.restart(it)).chain(self.storage()).collect();
        // The oldest ghost is paid for first, so suppliers are placed before their consumers.
        edits.extend(self.production.lines.iter().rev().filter_map(|line| self.floors(line)));
        edits.extend(self.owned.all.iter().filter_map(|it| self.store_for_output(it)));
        edits.extend(self.production.lines.iter().flat_map(|line| self.vents(line)));
        edits
    }

    /// A producer that is left running would turn finite salvage into goods that nothing needs.
    pub fn stop_if_surplus(&self, it: &OwnedBuilding) -> Option<Edit> {
        let recipe = it.producer().filter(|_| it.info.level > 0 && !it.plan.settings.stopped)?.recipe;
        let is_left_behind = |product| it.info.tile.chunk() != self.owned.site && self.recipes.is_local(product);
        let is_surplus = |product| {
            self.production.short[product] == 0.0
                && self.sim.owned(product) as f32 > self.production.needs[product] * SURPLUS_SHARE + SURPLUS_GOODS
        };
        let is_costly = recipe.takes.iter().any(|(input, _)| self.recipes.is_finite(*input));
        let is_needless = recipe.makes.iter().all(|(product, _)| is_left_behind(*product) || is_surplus(*product));
        (is_costly && is_needless).then(|| it.toggled())
    }

    fn restart(&self, it: &OwnedBuilding) -> Option<Edit> {
        let is_short = it.producer()?.recipe.makes.iter().any(|(product, _)| self.production.short[*product] > 0.0);
        (it.plan.settings.stopped && is_short).then(|| it.toggled())
    }

    fn store_near(&self, tile: Tile) -> Option<Edit> {
        simplest(self.sim, |it| it.stores.is_some()).map(|(prefab, _)| Edit::Place(Plan::new(prefab), tile))
    }

    fn raise_lowest<'p>(&self, among: impl Iterator<Item = &'p OwnedBuilding<'p>>) -> Option<Edit> {
        let lowest = among.min_by_key(|it| it.info.planned)?;
        Some(Edit::Revise(lowest.info.tile, lowest.raised(self.sim)?))
    }

    fn central_stores(&self) -> impl Iterator<Item = &OwnedBuilding<'_>> + Clone {
        self.owned.here().filter(|it| it.is_store() && it.info.tile.is_within(CENTRAL_TILES, self.centre))
    }

    fn capacity(&self) -> f32 {
        self.central_stores().map(|it| it.design.stores.unwrap_or(0) * u32::from(it.info.planned)).sum::<u32>() as f32
    }

    /// Adds storage for the largest stockpile that is planned.
    fn storage(&self) -> Option<Edit> {
        let products = self.production.lines.iter().flat_map(|line| &line.producer.recipe.makes);
        let piled =
            products.filter(|(it, _)| self.production.draws[*it] == 0.0).map(|(it, _)| self.production.short[*it]);
        let has_others = self.owned.here().filter(|it| it.is_store()).count() > 2 * CENTRAL_STORES;
        if self.capacity() >= piled.fold(0.0, f32::max) || has_others {
            None
        } else if self.central_stores().count() < CENTRAL_STORES {
            self.store_near(self.centre)
        } else {
            self.raise_lowest(self.central_stores())
        }
    }

    fn floors(&self, &Requirement { producer, floors, .. }: &Requirement) -> Option<Edit> {
        // If the site lacks a deposit, the nearest one behind it is used.
        let deposit =
            |resource| self.map.deposits.iter().rfind(|(at, it)| **it == resource && at.chunk() <= self.owned.site);
        let chunk = producer.design.works.map_or(Some(self.owned.site), |it| Some(deposit(it)?.0.chunk()))?;
        let built = self.owned.within(chunk).filter(|it| producer.runs(&it.plan));
        if built.clone().map(|it| u32::from(it.info.planned)).sum::<u32>() >= floors {
            return None;
        }
        let tile = match producer.design.works {
            // A drill can only stand on a deposit.
            Some(ore) => self.map.deposits_in(chunk, ore).find(|it| self.sim.factory().building_on(*it).is_none()),
            None => Some(self.centre),
        };
        let beside = tile.map(|tile| Edit::Place(producer.plan(), tile));
        if built.clone().count() < SIDE_BY_SIDE {
            beside.or_else(|| self.raise_lowest(built))
        } else {
            self.raise_lowest(built).or(beside)
        }
    }

    /// A producer of wanted goods needs a store in reach with free space, from which they are hauled.
    fn store_for_output(&self, it: &OwnedBuilding) -> Option<Edit> {
        let (tile, makes) = (it.info.tile, &it.producer()?.recipe.makes);
        let is_wanted =
            makes.iter().any(|(resource, _)| self.production.needs[*resource] + self.production.draws[*resource] > 0.0);
        let Some(store) = self.owned.store_for(tile, it.design.reach) else {
            let inwards = |at: i32, centre: i32| at + (centre - at).clamp(-3, 3);
            let centre = middle(tile.chunk());
            let place = Tile { x: inwards(tile.x, centre.x), z: inwards(tile.z, centre.z) };
            return self.store_near(place).filter(|_| is_wanted);
        };
        let Status::Full(resource) = it.info.status else { return None };
        let is_piled = self.production.short[resource] > 0.0 && self.production.draws[resource] == 0.0;
        let is_blocked = is_piled && tile.chunk() == self.owned.site && self.sim.factory().is_stalled(it.info.id);
        (is_blocked && !store.is_unfinished())
            .then(|| self.raise_lowest([store].into_iter()).or(self.store_near(tile)))?
    }

    /// A by-product that fills the stores stalls its producer. A vent drains one store, at low priority.
    fn vents(&self, line: &Requirement) -> Vec<Edit> {
        let vent_for = |resource: ResourceId| {
            let vent: Producer = self.recipes.vent(resource)?;
            let source = self.owned.here().find(|it| line.producer.runs(&it.plan))?;
            let stores = self.central_stores();
            let store = stores.clone().min_by_key(|it| it.info.tile.distance_squared(source.info.tile))?;
            let held: u32 = stores.map(|it| it.holds(self.sim, resource, PortRole::Store)).sum();
            let [amount, rate] = self.production.surplus(resource);
            let is_blocking =
                self.owned.here().any(|it| line.producer.runs(&it.plan) && it.info.status == Status::Full(resource));
            let other_is_short =
                line.producer.recipe.makes.iter().any(|(it, _)| *it != resource && self.production.short[*it] > 0.0);
            let drained = self.owned.sum_here(|it| if it.runs(&vent.plan()) { it.cycles_per_second() } else { 0.0 });
            let mut plan = vent.plan();
            (plan.settings.priority, plan.settings.pins) = (Priority::Low, vec![(resource, store.info.tile)]);
            let overflows = is_blocking || amount + held as f32 > self.capacity();
            (overflows && other_is_short && drained < rate.max(1.0)).then_some(Edit::Place(plan, self.centre))
        };
        line.producer.recipe.makes.iter().filter_map(|(resource, _)| vent_for(*resource)).collect()
    }
}
