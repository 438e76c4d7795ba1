//! Carries a running world over to edited content, and lays its chunks out again.

use super::chunk_layout::{is_as_laid_out, lay_out, layout_differs};
use super::data::Snapshot;
use super::update_prefab::{forget_lost_cubes, update_from_prefab};
use crate::sim::prelude::*;
use crate::sim::systems::control::apply_cheats;
use std::sync::Arc;

/// A chunk is entered this far inside its edge.
const THRESHOLD_METRES: f32 = 12.0;

pub struct Reloaded {
    pub sim: Sim,
    /// Resident chunks whose placements were edited, but which the player has changed.
    pub kept: Vec<ChunkIndex>,
}

impl Sim {
    /// Unlike a load, this makes what is already in the world follow its definition.
    pub fn reloaded(&self, catalog: Arc<Catalog>) -> Result<Reloaded, RestoreError> {
        let (snapshot, rules) = (self.unnamed(), self.setup.at(self.now));
        let outskirts = ScenarioId::named(&catalog, &rules.scenario.id).map(|it| catalog[it].outskirts);
        let is_edited = |chunk: &ChunkIndex| {
            let before = self.ring.chunk_id(rules, *chunk);
            let after = ChunkId::named(&catalog, &rules.catalog[before].id);
            let after = if self.ring.is_on_route(*chunk) { after } else { outskirts };
            after.is_some_and(|after| layout_differs([(rules.catalog, before), (&catalog, after)], rules.seed, *chunk))
        };
        let edited = self.resident().chain(self.ring.stored.keys().copied()).filter(is_edited);
        let (to_reset, mut kept): (Vec<_>, Vec<_>) = edited.partition(|chunk| is_as_laid_out(self, &snapshot, *chunk));
        kept.retain(|chunk| self.resident().contains(chunk));
        Ok(Reloaded { sim: self.rebuilt(snapshot, catalog, &to_reset.into_iter().collect())?, kept })
    }

    /// With a chunk as its file has it. The player's own buildings there are refunded.
    pub fn with_chunk_reset(&self, chunk: ChunkIndex) -> Result<Sim, RestoreError> {
        self.rebuilt(self.unnamed(), self.catalog().clone(), &[chunk].into())
    }

    /// With the tug at the threshold of a fresh chunk of this kind, at the end of the route, where it displaces nothing.
    pub fn with_chunk_appended(&self, id: ChunkId) -> Result<Sim, RestoreError> {
        let mut snapshot = self.unnamed();
        let route = &mut snapshot.ring.route;
        let is_built_on = |chunk: ChunkIndex| {
            self.factory.buildings().any(|it| it.tile.chunk() == chunk && self.catalog()[it.prefab].is_buildable())
        };
        // An endless route has been drawn on past the chunk that was last tried.
        let planned = self.scenario().length() as ChunkIndex;
        let tried = [self.origin().0, route.len() as ChunkIndex - 1].into_iter().find(|chunk| {
            let is_spare = *chunk >= planned || *chunk == route.len() as ChunkIndex - 1;
            is_spare && route.get(*chunk as usize) == Some(&id) && !is_built_on(*chunk)
        });
        let chunk = tried.unwrap_or(route.len() as ChunkIndex);
        route.extend(tried.is_none().then_some(id));
        self.rebuilt(snapshot, self.catalog().clone(), &[chunk].into())?.entering(chunk)
    }

    /// With the tug at the threshold of a chunk of the route. Its middle may be inside a beacon or a tower.
    pub fn entering(&self, chunk: ChunkIndex) -> Result<Sim, RestoreError> {
        let mut sim = Sim::restore(self.catalog().clone(), self.snapshot())?;
        apply_cheats(&mut sim, &[Command::Cheat(Cheat::Jump(chunk))]);
        let tug = sim.scene.tug_mut();
        (tug.at, tug.heading) = (Vec2::NEG_X * (CHUNK_METRES / 2.0 - THRESHOLD_METRES), 0.0);
        tug.before = (tug.at, 0.0, tug.lift);
        Sim::restore(sim.catalog().clone(), sim.snapshot())
    }

    /// `snapshot` is this world's, not yet named. The chunks in `to_reset` are laid out again.
    fn rebuilt(&self, mut snapshot: Snapshot, catalog: Arc<Catalog>, to_reset: &ChunkSet) -> Result<Sim, RestoreError> {
        let before = self.catalog();
        snapshot.factory.towers.clear();
        // What is about to go must not count as a use of its ids.
        let stays = |it: &EntityData| {
            !to_reset.contains(&it.kind.home) || it.body.is_some() || self.progress.cage == Some(it.id)
        };
        for entities in snapshot.entity_lists() {
            entities.retain(stays);
            entities.retain(|it| it.ruin.is_none() || PrefabId::named(&catalog, &before[it.kind.prefab].id).is_some());
            entities.iter_mut().for_each(|entity| forget_lost_cubes(before, &catalog, entity));
        }
        let earlier: Vec<_> =
            catalog.prefabs.iter().map(|it| Some(&before[PrefabId::named(before, &it.id)?])).collect();
        let mut sim = Sim::restore_with(catalog, snapshot.named(before), |rules, factory, frame, entity| {
            update_from_prefab(rules, &earlier, factory, frame, entity)
        })?;
        if to_reset.is_empty() {
            return Ok(sim);
        }
        to_reset.iter().for_each(|chunk| lay_out(&mut sim, *chunk));
        let cage_tower = self.progress.cage_tower.filter(|id| !sim.scene.contains(*id));
        cage_tower.and_then(|id| self.scene.get::<Pose>(id)).into_iter().for_each(|pose| hide_near(&mut sim, pose));
        // A beacon may have come or gone, and all that follows from the state must be derived again.
        Sim::restore(sim.catalog().clone(), sim.snapshot())
    }
}

/// Moves the captive into the tower nearest to where their old one stood.
fn hide_near(sim: &mut Sim, stood: Pose) {
    let scene = &mut sim.scene;
    let towers = scene.sorted_ids::<(&Tower, &Collidable)>().into_iter().filter(|id| !scene.has::<BuildingBody>(*id));
    let placed = |id: Id| Some((id, scene.get::<Pose>(id)?.at));
    let nearest = towers.filter_map(placed).min_by_key(|(_, at)| flat(*at - stood.at).length() as u32);
    scene.changed.extend(nearest.map(|(_, at)| scene.origin.chunk_at(at.x)));
    sim.progress.cage_tower = nearest.map(|(id, _)| id);
}
