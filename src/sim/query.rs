//! What the rest of the program may ask of the simulation. All of it is read-only.

use super::scene::{self, Burning, Cube, Id, Tower};
use super::wardens::Hunter;
use super::{ChunkIndex, EntityView, Event, Factory, Origin, Progress, Rules, Sim, Tile, Tug};
use super::{Survey, blows, factory, progress, ring, works};
use crate::content::{Building, Catalog, Chunk, Objective, PrefabId, ResourceId, Scenario, Tuning};
use crate::math::{Tick, direction, flat, heading_of};
use glam::{Vec2, Vec3};
use std::ops::RangeInclusive;
use std::sync::Arc;

impl Sim {
    pub(super) fn rules(&self) -> Rules<'_> {
        self.setup.at(self.now)
    }

    pub fn catalog(&self) -> &Arc<Catalog> {
        &self.setup.catalog
    }

    pub fn scenario(&self) -> &Scenario {
        &self.setup.catalog[self.setup.scenario]
    }

    /// That of the tug's sector, with its upgrades.
    pub fn tuning(&self) -> &Tuning {
        &self.setup.tuning
    }

    pub fn seed(&self) -> u64 {
        self.setup.seed
    }

    pub fn now(&self) -> Tick {
        self.now
    }

    pub fn tug(&self) -> &Tug {
        &self.tug
    }

    pub fn factory(&self) -> &Factory {
        &self.factory
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    pub fn hunter(&self) -> Option<&Hunter> {
        self.hunter.as_ref()
    }

    /// What the last step did.
    pub fn events(&self) -> &[Event] {
        &self.out.events
    }

    pub fn origin(&self) -> Origin {
        self.scene.origin
    }

    pub fn resident(&self) -> RangeInclusive<ChunkIndex> {
        ring::window(self.rules(), self.scene.origin)
    }

    /// The fog distance from the tug, in metres.
    pub fn fog(&self) -> f32 {
        self.ring.fog
    }

    /// The corners of the ground that the tug may fly over.
    pub fn limits(&self) -> [Vec2; 2] {
        self.ring.limits(self.scene.origin)
    }

    pub fn chunk_at(&self, x: f32) -> &Chunk {
        self.chunk(self.scene.origin.chunk_at(x))
    }

    /// The alarm where the tug is, from 0 to 1.
    pub fn alarm(&self) -> f32 {
        let level = self.alarm.level(self.rules(), self.scene.origin.chunk_at(self.tug.at.x));
        if self.is_besieged() && !self.rules().is_peaceful() { 1.0 } else { level }
    }

    /// The objective in hand, with how much of it is done and how much there is.
    pub fn objective(&self) -> Option<(&Objective, [u32; 2])> {
        let objective = self.rules().objectives.get(self.progress.objective)?;
        Some((objective, progress::measure(self, objective)))
    }

    /// What ears make of the captive's call: its way, to the nearest eighth of a turn, and its loudness from 1 to 5.
    pub fn call_heard(&self) -> Option<(Vec2, u32)> {
        use std::f32::consts::FRAC_PI_4;
        let carries = self.scenario().cage(self.catalog())?.carries;
        let offset = flat(progress::caller(&self.progress, &self.scene)?) - self.tug.at;
        let way = direction((heading_of(offset) / FRAC_PI_4).round() * FRAC_PI_4);
        (offset.length() < carries).then(|| (way, 5 - (offset.length() / carries * 5.0) as u32))
    }

    /// Looks at some tiles once, so that each can then be checked cheaply.
    pub fn survey(&self, tiles: impl IntoIterator<Item = Tile>) -> Survey {
        Survey::new(self.rules(), &self.scene, &self.ring, &self.factory, tiles)
    }

    /// The highest tier of buildings that is open.
    pub fn tier(&self) -> u8 {
        works::open_tier(self.rules(), &self.factory)
    }

    /// The most floors that the player can give a building.
    pub fn top_level(&self, prefab: PrefabId) -> u8 {
        works::top_level(self.rules(), prefab)
    }

    /// What the speed of a building on a tile is multiplied by.
    pub fn tile_yield(&self, tile: Tile) -> f32 {
        factory::tile_yield(self.setup.seed, &self.tuning().factory, tile)
    }

    /// What the player has to build with where the tug is: the linked stock, and the hold.
    pub fn owned(&self, resource: ResourceId) -> u64 {
        let here = self.scene.origin.tile_at(self.tug.at);
        self.factory.stock_at(here, resource) + u64::from(self.factory.in_hold(resource))
    }

    pub fn can_afford(&self, design: &Building) -> bool {
        let has = |(resource, amount): &(ResourceId, u32)| self.owned(*resource) >= u64::from(*amount);
        self.scenario().free_building || design.cost.iter().all(has)
    }

    /// The share of the way from one point to another at which a ball first touches something tall that stands still.
    pub fn clear_share(&self, line: [Vec3; 2], radius: f32) -> f32 {
        let blocks = |obstacle: &scene::Obstacle| {
            obstacle
                .prefab
                .building
                .as_ref()
                .filter(|_| obstacle.prefab.is_players())
                .map_or(obstacle.tower.is_some(), |it| it.beacon.is_some())
        };
        let hit = self.scene.sweep_still(&self.setup.catalog, line, radius, blocks);
        hit.map_or(1.0, |hit: scene::Hit| hit.share)
    }

    /// The parts and emitters marked `Active` are on.
    pub fn is_active(&self, thing: &EntityView) -> bool {
        let working = thing.is_building && self.factory.is_active(thing.id);
        let lit = thing.prefab.hoop.is_some() && self.ring.lit.contains(&thing.home);
        let locked =
            thing.prefab.cage.is_some() && blows::is_locked(self.rules(), &self.scene, &self.factory, thing.id);
        match thing.prefab.weapon {
            Some(_) => thing.aiming.is_some(),
            None => working || lit || locked || thing.armed || (thing.watching && thing.prefab.charge.is_none()),
        }
    }

    /// Entities, sleeping towers, woken cubes and fires.
    pub fn census(&self) -> [usize; 4] {
        let scene = &self.scene;
        [scene.count::<Id>(), scene.count::<Tower>(), scene.count::<Cube>(), scene.count::<Burning>()]
    }
}
