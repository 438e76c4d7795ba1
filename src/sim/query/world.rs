//! Getters for the state of the world.

use crate::content::{Chunk, Scenario};
use crate::sim::factory::{Factory, Hold};
use crate::sim::scene::Obstacle;
use crate::sim::state::{Progress, Sim, window};
use crate::sim::types::*;
use std::ops::RangeInclusive;
use std::sync::Arc;

impl Sim {
    pub fn catalog(&self) -> &Arc<Catalog> {
        &self.setup.catalog
    }

    pub fn scenario(&self) -> &Scenario {
        &self.setup.catalog[self.setup.scenario]
    }

    /// The tuning of the tug's sector, with its upgrades.
    pub fn tuning(&self) -> &Tuning {
        &self.setup.tuning
    }

    pub fn seed(&self) -> u64 {
        self.setup.seed
    }

    pub fn now(&self) -> Tick {
        self.now
    }

    pub fn tug(&self) -> Ref<'_, Tug> {
        self.scene.tug()
    }

    pub fn hold(&self) -> Ref<'_, Hold> {
        self.scene.hold()
    }

    /// Recounts all goods, and sums over resources how far that is from the ledger.
    pub fn ledger_error(&self) -> u64 {
        self.factory.ledger_error(&self.hold())
    }

    pub(in crate::sim) fn tug_tile(&self) -> Tile {
        self.scene.origin.tile_at(self.tug().at)
    }

    pub fn tug_chunk(&self) -> ChunkIndex {
        self.scene.origin.chunk_at(self.tug().at.x)
    }

    pub fn factory(&self) -> &Factory {
        &self.factory
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    /// Neither a contest is, nor a game that a trigger has lost.
    pub fn can_be_saved(&self) -> bool {
        self.scenario().contest.is_none() && self.progress.ended.is_none()
    }

    pub fn leviathan(&self) -> Option<Ref<'_, Leviathan>> {
        self.scene.leviathan()
    }

    /// What the last step did.
    pub fn events(&self) -> &[Event] {
        &self.out.events
    }

    pub fn origin(&self) -> Origin {
        self.scene.origin
    }

    pub fn resident(&self) -> RangeInclusive<ChunkIndex> {
        window(self.rules(), self.scene.origin)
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
        let level = self.alarm.level(self.rules(), self.tug_chunk());
        if self.is_besieged() && !self.rules().is_peaceful() { 1.0 } else { level }
    }

    /// The share of the way from one point to another at which a ball first touches something tall that stands still.
    pub fn clear_share(&self, line: [Vec3; 2], radius: f32) -> f32 {
        let blocks = |obstacle: &Obstacle| {
            let own = obstacle.prefab.building.as_ref().filter(|_| obstacle.prefab.is_players());
            own.map_or(obstacle.tower.is_some(), |it| it.beacon.is_some())
        };
        let hit = self.scene.sweep_still(&self.setup.catalog, line, radius, blocks);
        hit.map_or(1.0, |hit| hit.share)
    }

    /// Entities other than the tug and the leviathan, sleeping towers, sections and fires.
    pub fn entity_counts(&self) -> [usize; 4] {
        let scene = &self.scene;
        [scene.count::<PrefabRef>(), scene.count::<Tower>(), scene.count::<Cube>(), scene.count::<Burning>()]
    }

    /// In all sections.
    #[cfg(test)]
    pub fn awake_cubes(&self) -> usize {
        self.scene.awake_cubes()
    }

    pub fn chunk(&self, chunk: ChunkIndex) -> &Chunk {
        &self.catalog()[self.ring.chunk_id(self.rules(), chunk)]
    }

    /// It is a span whose hoop has not been flown through.
    pub fn is_dark_span(&self, chunk: ChunkIndex) -> bool {
        self.ring.is_dark_span(self.rules(), chunk)
    }

    /// What the towers of a chunk yield besides scrap.
    pub fn material_in(&self, chunk: ChunkIndex) -> Option<ResourceId> {
        self.scenario().leg_at(chunk)?.material
    }

    /// The chunks drawn so far, from index 0.
    pub fn route(&self) -> &[ChunkId] {
        &self.ring.route
    }
}
