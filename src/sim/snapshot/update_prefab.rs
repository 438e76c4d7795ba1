//! Gives an entity that is already in the world the components that its edited prefab asks for, and keeps its state.

use crate::sim::actions::buildings::update_body_floors;
use crate::sim::prelude::*;

/// An intact tower is about to be stacked again, so it does not need the cubes that it has now.
pub fn forget_lost_cubes(before: &Catalog, after: &Catalog, entity: &mut EntityData) {
    for cube in entity.tower.iter_mut().filter(|it| it.is_intact()).flat_map(|tower| &mut tower.cubes) {
        if PrefabId::named(after, &before[cube.prefab].id).is_none() {
            (cube.prefab, cube.health) = (entity.kind.prefab, None);
        }
    }
}

/// `earlier` is what each prefab was before the edit.
pub fn update_from_prefab(
    rules: Rules,
    earlier: &[Option<&Prefab>],
    factory: &Factory,
    frame: Origin,
    entity: &mut EntityData,
) {
    let (prefab, Some(was)) = (&rules.catalog[entity.kind.prefab], earlier[entity.kind.prefab.index()]) else { return };
    // The same share of the new health.
    let health = |left: Option<Health>, from: PrefabId, to: PrefabId| {
        let (full, had) = (rules.catalog[to].health?, earlier[from.index()].and_then(|it| it.health));
        Some(Health(left.zip(had.filter(|had| *had > 0.0)).map_or(full, |(left, had)| left.0 * (full / had))))
    };
    // What is broken keeps its shape.
    let broken = entity
        .tower
        .as_mut()
        .filter(|it| !it.is_intact())
        .map(|it| &mut it.cubes)
        .or(entity.section.as_mut().map(|it| &mut it.cubes));
    if let Some(cubes) = broken {
        cubes.iter_mut().for_each(|it| it.health = health(it.health, it.prefab, it.prefab));
        entity.health = entity.cube.and(health(entity.health, entity.kind.prefab, entity.kind.prefab));
        return;
    }
    if entity.ruin.is_some() {
        return;
    }

    let is_loose = entity.thrown.is_some();
    if !is_loose && !entity.is_shot() && entity.body.is_none() && prefab.deposit.is_none() {
        entity.shift(Vec3::Y * (prefab.height - was.height));
    }
    let mut new = EntityData::new(rules, frame, entity.id, entity.kind.prefab, entity.pose, entity.kind.scale);
    // A placement or a designer may have left out what the prefab had then; that stays left out.
    let was_solid = was.collider.is_some() || was.is_tower();
    new.collidable = new.collidable.filter(|_| entity.collidable.is_some() || !was_solid);
    new.steering = if was.mover.is_some() { new.steering.and(entity.steering) } else { new.steering };
    new.gun = if was.weapon.is_some() { new.gun.and(entity.gun) } else { new.gun };
    new.sight = entity.sight.filter(|_| prefab.lookout.is_some() || was.lookout.is_none()).or(new.sight);
    new.health = new.health.and(health(entity.health, entity.kind.prefab, entity.kind.prefab));
    (new.besieger, new.named, new.spawned) = (entity.besieger, entity.named, entity.spawned);
    new.fuse = entity.fuse.filter(|_| prefab.charge.is_some());
    (new.kind, new.body, new.burning) = (entity.kind, entity.body, entity.burning);
    new.rigged = entity.rigged.take().filter(|_| new.tower.is_some());
    if is_loose {
        (new.tower, new.thrown) = (None, entity.thrown);
    }
    new.swing = entity.swing.filter(|_| new.tower.is_none() && new.steering.is_none());
    if is_loose || new.swing.is_some() || prefab.mover.is_some() {
        new.moving = entity.moving.or(new.moving);
    }
    update_body_floors(rules, factory, &mut new);
    let old_cubes = entity.tower.iter().flat_map(|tower| &tower.cubes);
    for (cube, old) in new.tower.iter_mut().flat_map(|tower| &mut tower.cubes).zip(old_cubes) {
        (cube.health, cube.burnt, cube.seed) = (health(old.health, old.prefab, cube.prefab), old.burnt, old.seed);
    }
    *entity = new;
}
