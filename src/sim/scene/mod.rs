//! The resident things: the hecs world, and the rapier world that shadows it.

mod appearance;
mod components;
mod grid;
mod motion;
mod physics;
mod rigging;
mod solids;
mod thing;

pub use appearance::{Emitter, Renderable};
pub use components::*;
pub use motion::{advance, swing};
pub use physics::Rigid;
pub use rigging::Rigging;
pub use solids::{Hit, Obstacle, for_each_solid};
pub use thing::Thing;

use super::event::{Event, Outbox};
use super::{ChunkIndex, Origin, Rules};
use crate::content::{Catalog, PrefabId};
use crate::math::Pose;
use glam::Vec3;
use hecs::{Component, Entity, EntityBuilder, Query, World};
use physics::{Physics, Shell};
use std::collections::{BTreeMap, BTreeSet};

pub struct Scene {
    pub world: World,
    pub physics: Physics,
    pub origin: Origin,
    pub next_id: Id,
    /// Chunks that no longer match their file and seed.
    pub changed: BTreeSet<ChunkIndex>,
    entities: BTreeMap<Id, Entity>,
    /// Of what has no `Moving`. A thing gains or loses that only by being taken and spawned again.
    pub grid: grid::Grid,
}

impl Scene {
    pub(super) fn new(rules: Rules, origin: Origin) -> Scene {
        let physics = Physics::new(&rules.tuning.collapse);
        Scene {
            world: World::new(),
            physics,
            origin,
            next_id: Id(1),
            changed: BTreeSet::new(),
            entities: BTreeMap::new(),
            grid: Default::default(),
        }
    }

    pub fn fresh_id(&mut self) -> Id {
        self.next_id.0 += 1;
        Id(self.next_id.0 - 1)
    }

    pub(super) fn new_thing(&mut self, rules: Rules, prefab: PrefabId, pose: Pose, scale: Vec3) -> Thing {
        Thing::new(rules, self.origin, self.fresh_id(), prefab, pose, scale)
    }

    pub(super) fn spawn(&mut self, rules: Rules, thing: Thing, out: &mut Outbox) {
        if thing.moving.is_none() {
            out.tell(Event::Changed(thing.pose.at));
        }
        self.insert(rules, thing);
    }

    /// Spawns without telling the view, which is right for a thing that moves.
    pub(super) fn insert(&mut self, rules: Rules, thing: Thing) {
        let (id, mut builder) = (thing.id, EntityBuilder::new());
        let place = thing.moving.is_none().then(|| (thing.pose.at, reach_of(thing.collidable.as_ref())));
        Rigging::of(rules, &thing).into_iter().for_each(|rigging| self.physics.add(rigging, &mut builder));
        if thing.is_restless(rules.catalog) {
            builder.add(Restless);
        }
        let (catalog, kind) = (rules.catalog, thing.kind);
        builder.add(Renderable::new(catalog, kind.prefab, kind.scale, thing.cube.map_or(id.0 as u8, |it| it.seed)));
        let cubes = thing.tower.iter().flat_map(|tower| &tower.cubes).map(|cube| cube.prefab);
        if let Some(emitter) = Emitter::new(catalog, cubes.chain([kind.prefab])) {
            builder.add(emitter);
        }
        thing.into_components(&mut builder);
        let entity = self.world.spawn(builder.build());
        self.entities.insert(id, entity);
        place.into_iter().for_each(|(at, reach)| self.grid.insert(entity, at, reach));
    }

    /// Despawns a thing, and returns it as data.
    pub(super) fn take(&mut self, id: Id, out: &mut Outbox) -> Option<Thing> {
        let entity = self.entities.remove(&id)?;
        let found = self.world.entity(entity).ok()?;
        let thing = Thing::copy_of(found)?;
        self.physics.remove(found.get::<&Rigid>().as_deref(), found.get::<&Shell>().as_deref());
        self.world.despawn(entity).ok()?;
        if thing.moving.is_none() {
            self.grid.remove(entity, thing.pose.at, reach_of(thing.collidable.as_ref()));
            out.tell(Event::Changed(thing.pose.at));
        }
        Some(thing)
    }

    /// Takes a thing out for good, so that its chunk remembers the loss.
    pub(super) fn consume(&mut self, id: Id, out: &mut Outbox) -> Option<Thing> {
        let thing = self.take(id, out)?;
        self.changed.insert(thing.kind.home);
        Some(thing)
    }

    pub fn entity(&self, id: Id) -> Option<Entity> {
        self.entities.get(&id).copied()
    }

    /// One thing as data.
    pub fn thing(&self, id: Id) -> Option<Thing> {
        Thing::copy_of(self.world.entity(self.entity(id)?).ok()?)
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

    pub fn is_players(&self, catalog: &Catalog, id: Id) -> bool {
        self.get::<Kind>(id).is_some_and(|kind| catalog[kind.prefab].is_players())
    }

    /// Adds or replaces a component. Does nothing if the thing is gone.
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

    /// The things that match a query, in the order that keeps results the same from run to run.
    pub fn ids<Q: Query>(&self) -> Vec<Id> {
        let mut ids: Vec<Id> = self.world.query::<&Id>().with::<Q>().iter().copied().collect();
        ids.sort_unstable();
        ids
    }

    /// Every thing as data, by id.
    pub fn things(&self) -> impl Iterator<Item = Thing> {
        self.entities.values().filter_map(|entity| Thing::copy_of(self.world.entity(*entity).ok()?))
    }

    pub fn count<C: Component>(&self) -> usize {
        self.world.archetypes().filter(|archetype| archetype.has::<C>()).map(|archetype| archetype.len() as usize).sum()
    }

    /// Moves the origin, and returns what that adds to every position.
    pub fn move_origin(&mut self, origin: Origin) -> Vec3 {
        let shift = origin.centre_of(self.origin.0);
        self.origin = origin;
        for (pose, moving) in self.world.query_mut::<(&mut Pose, Option<&mut Moving>)>() {
            pose.at += shift;
            moving.into_iter().for_each(|moving| moving.before.at += shift);
        }
        self.grid = Default::default();
        for (entity, pose, solid) in self.world.query_mut::<(Entity, &Pose, Option<&Collidable>)>().without::<&Moving>()
        {
            self.grid.insert(entity, pose.at, reach_of(solid));
        }
        self.physics.shift(shift);
        shift
    }
}

fn reach_of(collidable: Option<&Collidable>) -> f32 {
    collidable.map_or(0.0, |it| it.reach)
}
