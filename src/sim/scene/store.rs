//! Owns the hecs world, and keeps rapier and the spatial indexes in step as entities come and go.

use super::entity_data::EntityData;
use super::grid::Grid;
use super::scars::Scar;
use crate::sim::factory::Hold;
use crate::sim::physics::{Physics, RigidBodyLink, StaticColliderLink};
use crate::sim::types::*;
use hecs::{Component, EntityBuilder, Query};
use std::collections::BTreeMap;

/// A moving entity is indexed again once it is this far from where it was indexed.
pub const INDEX_SLACK_METRES: f32 = 4.0;

/// Where a moving, collidable entity is indexed in `Scene::moving_grid`.
pub struct IndexedAt(pub Vec3);

pub struct Scene {
    pub world: World,
    pub physics: Physics,
    pub origin: Origin,
    pub next_id: Id,
    /// Chunks that no longer match their file and seed.
    pub changed: ChunkSet,
    /// Chunks in which a tower has fallen, shrunk or been linked in this step.
    pub towers_changed: ChunkSet,
    /// Of every chunk, resident or not.
    pub scars: BTreeMap<Tile, Scar>,
    /// Of what has no `Moving`. An entity gains or loses that only by being despawned and spawned again.
    pub static_grid: Grid,
    pub moving_grid: Grid,
    entities: BTreeMap<Id, Entity>,
    tug: Entity,
    leviathan: Option<Entity>,
}

impl Scene {
    pub fn new(rules: Rules, origin: Origin, tug: Tug, hold: Hold) -> Scene {
        let mut world = World::new();
        let tug = world.spawn((Id::TUG, tug, hold));
        let mut scene = Scene {
            world,
            physics: Physics::new(&rules.tuning.collapse),
            origin,
            next_id: Id(1),
            changed: ChunkSet::new(),
            towers_changed: ChunkSet::new(),
            scars: BTreeMap::new(),
            static_grid: Grid::default(),
            moving_grid: Grid::default(),
            entities: BTreeMap::from([(Id::TUG, tug)]),
            tug,
            leviathan: None,
        };
        scene.set_appearance(rules.catalog, Id::TUG, rules.tuning.tug.prefab);
        scene
    }

    /// The player's tug. Do not call it while a query has `&mut Tug`.
    pub fn tug(&self) -> Ref<'_, Tug> {
        self.world.get::<&Tug>(self.tug).expect("the tug is never despawned")
    }

    pub fn tug_mut(&mut self) -> &mut Tug {
        self.tug_and_hold().0
    }

    pub fn tug_and_hold(&mut self) -> (&mut Tug, &mut Hold) {
        self.world.query_one_mut::<(&mut Tug, &mut Hold)>(self.tug).expect("the tug is never despawned")
    }

    pub fn hold(&self) -> Ref<'_, Hold> {
        self.world.get::<&Hold>(self.tug).expect("the tug is never despawned")
    }

    pub fn leviathan(&self) -> Option<Ref<'_, Leviathan>> {
        self.world.get::<&Leviathan>(self.leviathan?).ok()
    }

    pub fn spawn_leviathan(&mut self, rules: Rules, leviathan: Leviathan) {
        let Some(prefab) = rules.scenario.hunter else { return };
        let entity = self.world.spawn((Id::LEVIATHAN, leviathan));
        self.entities.insert(Id::LEVIATHAN, *self.leviathan.insert(entity));
        self.set_appearance(rules.catalog, Id::LEVIATHAN, prefab);
    }

    pub fn despawn_leviathan(&mut self) {
        if let Some(entity) = self.leviathan.take() {
            self.entities.remove(&Id::LEVIATHAN);
            let _ = self.world.despawn(entity);
        }
    }

    /// For the tug and the leviathan, whose prefab comes from the rules.
    pub fn set_appearance(&mut self, catalog: &Catalog, id: Id, prefab: PrefabId) {
        self.set(id, Renderable::new(catalog, prefab, Vec3::ONE, 0));
        self.unset::<Emitter>(id);
        let body = catalog[prefab].serpent.iter().flat_map(|serpent| [serpent.segment, serpent.tail]);
        Emitter::new(catalog, body.chain([prefab])).into_iter().for_each(|emitter| self.set(id, emitter));
    }

    pub fn allocate_id(&mut self) -> Id {
        self.next_id.0 += 1;
        Id(self.next_id.0 - 1)
    }

    pub fn new_entity(&mut self, rules: Rules, prefab: PrefabId, pose: Pose, scale: Vec3) -> EntityData {
        EntityData::new(rules, self.origin, self.allocate_id(), prefab, pose, scale)
    }

    pub fn spawn(&mut self, rules: Rules, data: EntityData, out: &mut StepOutput) {
        if data.moving.is_none() {
            out.event(Event::Changed(data.pose.at));
        }
        self.insert(rules, data);
    }

    /// Spawns without telling the view, which is right for an entity that moves.
    pub fn insert(&mut self, rules: Rules, data: EntityData) {
        let (id, at, mut builder) = (data.id, data.pose.at, EntityBuilder::new());
        let (collidable, moves) = (data.collidable, data.moving.is_some());
        data.body_desc(rules).into_iter().for_each(|body| self.physics.add(body, &mut builder));
        data.add_derived_components(rules.catalog, &mut builder);
        data.into_components(&mut builder);
        if moves && collidable.is_some() {
            builder.add(IndexedAt(at));
        }
        let entity = self.world.spawn(builder.build());
        self.entities.insert(id, entity);
        if !moves {
            self.static_grid.insert(entity, at, reach_of(collidable.as_ref()));
        } else if let Some(collidable) = collidable {
            self.moving_grid.insert(entity, at, collidable.reach);
        }
    }

    /// Despawns an entity, and returns it as data. It does nothing to the tug or the leviathan.
    pub fn despawn(&mut self, id: Id, out: &mut StepOutput) -> Option<EntityData> {
        let entity = self.handle(id)?;
        let found = self.world.entity(entity).ok()?;
        let data = EntityData::copy_of(found)?;
        let reach = reach_of(data.collidable.as_ref());
        self.physics.remove(found.get::<&RigidBodyLink>().as_deref(), found.get::<&StaticColliderLink>().as_deref());
        if let Some(indexed) = found.get::<&IndexedAt>() {
            self.moving_grid.remove(entity, indexed.0, reach);
        } else if data.moving.is_none() {
            self.static_grid.remove(entity, data.pose.at, reach);
            out.event(Event::Changed(data.pose.at));
        }
        self.entities.remove(&id);
        self.world.despawn(entity).ok()?;
        Some(data)
    }

    /// Takes an entity out for good, so that its chunk remembers the loss.
    pub fn remove_permanently(&mut self, id: Id, out: &mut StepOutput) -> Option<EntityData> {
        let data = self.despawn(id, out)?;
        self.changed.insert(data.kind.home);
        self.towers_changed.extend(data.tower.as_ref().map(|_| self.origin.chunk_at(data.pose.at.x)));
        Some(data)
    }

    /// The same, for what leaves the world without being destroyed. Triggers count it as gone.
    pub fn discard(&mut self, id: Id, out: &mut StepOutput) -> Option<EntityData> {
        let data = self.remove_permanently(id, out)?;
        let at = self.origin.spot(data.pose.at);
        out.events.extend(data.named.map(|it| Event::Occurred { what: Occurrence::Vanished(it), at, chunk: it.chunk }));
        Some(data)
    }

    /// Sorts them first, because rapier's results depend on the order of removal.
    pub fn discard_all(&mut self, mut ids: Vec<Id>, out: &mut StepOutput) {
        ids.sort_unstable();
        ids.into_iter().for_each(|id| _ = self.discard(id, out));
    }

    /// Switches to a rapier world that has the same bodies and colliders as the present one.
    pub fn replace_physics(&mut self, physics: Physics) {
        for (id, handle) in physics.handles() {
            let (rigid, fixed) = handle.split();
            rigid.into_iter().for_each(|rigid| self.set(id, rigid));
            fixed.into_iter().for_each(|fixed| self.set(id, fixed));
        }
        self.physics = physics;
    }

    pub fn handle(&self, id: Id) -> Option<Entity> {
        self.entities.get(&id).copied()
    }

    /// One entity as data.
    pub fn entity_data(&self, id: Id) -> Option<EntityData> {
        EntityData::copy_of(self.world.entity(self.handle(id)?).ok()?)
    }

    pub fn contains(&self, id: Id) -> bool {
        self.entities.contains_key(&id)
    }

    pub fn get<C: Component + Copy>(&self, id: Id) -> Option<C> {
        self.world.get::<&C>(*self.entities.get(&id)?).ok().map(|component| *component)
    }

    pub fn get_mut<C: Component>(&mut self, id: Id) -> Option<&mut C> {
        self.world.query_one_mut::<&mut C>(*self.entities.get(&id)?).ok()
    }

    pub fn has<C: Component>(&self, id: Id) -> bool {
        self.entities.get(&id).is_some_and(|entity| self.world.satisfies::<&C>(*entity))
    }

    pub fn prefab<'a>(&self, catalog: &'a Catalog, id: Id) -> Option<&'a Prefab> {
        self.get::<PrefabRef>(id).map(|kind| &catalog[kind.prefab])
    }

    /// Of a mover's behaviour.
    pub fn state<'a>(&self, catalog: &'a Catalog, id: Id) -> Option<&'a State> {
        self.get::<Steering>(id)?.state(catalog, self.prefab(catalog, id)?)
    }

    pub fn is_players(&self, catalog: &Catalog, id: Id) -> bool {
        self.prefab(catalog, id).is_some_and(Prefab::is_players)
    }

    /// Tells triggers of a change to an entity, if it is resident.
    pub fn report(&self, id: Id, change: Change, out: &mut StepOutput) {
        if let Some((kind, pose)) = self.get::<PrefabRef>(id).zip(self.get::<Pose>(id)) {
            out.event(Event::thing(change, kind.prefab, self.get(id), self.origin.spot(pose.at)));
        }
    }

    /// Adds or replaces a component. Does nothing if the entity is gone.
    pub fn set<C: Component>(&mut self, id: Id, component: C) {
        if let Some(entity) = self.entities.get(&id) {
            let _ = self.world.insert_one(*entity, component);
        }
    }

    pub fn unset<C: Component>(&mut self, id: Id) {
        if let Some(entity) = self.entities.get(&id) {
            let _ = self.world.remove_one::<C>(*entity);
        }
    }

    /// The entities that match a query, in the order that keeps results the same from run to run.
    pub fn sorted_ids<Q: Query>(&self) -> Vec<Id> {
        let mut ids: Vec<Id> = self.world.query::<&Id>().with::<Q>().iter().copied().collect();
        ids.sort_unstable();
        ids
    }

    /// Every entity as data, by id.
    pub fn all_entity_data(&self) -> impl Iterator<Item = EntityData> {
        self.entities.values().filter_map(|entity| EntityData::copy_of(self.world.entity(*entity).ok()?))
    }

    pub fn count<C: Component>(&self) -> usize {
        self.world.archetypes().filter(|archetype| archetype.has::<C>()).map(|archetype| archetype.len() as usize).sum()
    }

    /// In all sections.
    pub fn awake_cubes(&self) -> usize {
        self.world.query::<&Section>().iter().map(|section| section.cubes.len()).sum()
    }

    /// Moves the origin, and returns what that adds to every position.
    pub fn move_origin(&mut self, origin: Origin) -> Vec3 {
        let shift = origin.centre_of(self.origin.0);
        (self.origin, self.static_grid, self.moving_grid) = (origin, Grid::default(), Grid::default());
        type Positioned<'a> =
            (Entity, &'a mut Pose, Option<&'a mut Moving>, Option<&'a mut IndexedAt>, Option<&'a Collidable>);
        for (entity, pose, moving, indexed, collidable) in self.world.query_mut::<Positioned>() {
            pose.at += shift;
            match moving {
                Some(moving) => moving.before.at += shift,
                None => self.static_grid.insert(entity, pose.at, reach_of(collidable)),
            }
            if let Some(indexed) = indexed {
                indexed.0 = pose.at;
                self.moving_grid.insert(entity, pose.at, reach_of(collidable));
            }
        }
        self.world.query_mut::<&mut Tug>().into_iter().for_each(|tug| tug.shift(shift));
        self.world.query_mut::<&mut Leviathan>().into_iter().for_each(|leviathan| leviathan.shift(shift));
        self.physics.shift(shift);
        shift
    }
}

fn reach_of(collidable: Option<&Collidable>) -> f32 {
    collidable.map_or(0.0, |it| it.reach)
}
