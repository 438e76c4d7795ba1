//! Gives an entity that is already in the world the components that its edited prefab asks for, and keeps its state.

use crate::sim::actions::buildings::update_body_floors;
use crate::sim::prelude::*;

/// A whole tower is about to be stacked again, so it does not need the cubes that it has now.
pub fn forget_lost_cubes(before: &Catalog, after: &Catalog, thing: &mut EntityData) {
    for cube in thing.tower.iter_mut().filter(|tower| tower.whole).flat_map(|tower| &mut tower.cubes) {
        if PrefabId::named(after, &before[cube.prefab].id).is_none() {
            (cube.prefab, cube.health) = (thing.kind.prefab, None);
        }
    }
}

/// `earlier` is what each prefab was before the edit.
pub fn update_from_prefab(
    rules: Rules,
    earlier: &[Option<&Prefab>],
    factory: &Factory,
    frame: Origin,
    thing: &mut EntityData,
) {
    let (prefab, Some(was)) = (&rules.catalog[thing.kind.prefab], earlier[thing.kind.prefab.index()]) else { return };
    // The same share of the new health.
    let health = |left: Option<Health>, from: PrefabId, to: PrefabId| {
        let (full, had) = (rules.catalog[to].health?, earlier[from.index()].and_then(|it| it.health));
        Some(Health(left.zip(had.filter(|had| *had > 0.0)).map_or(full, |(left, had)| left.0 * (full / had))))
    };
    if let Some(stump) = thing.tower.as_mut().filter(|tower| !tower.whole) {
        return stump.cubes.iter_mut().for_each(|it| it.health = health(it.health, it.prefab, it.prefab));
    }

    let is_shot = thing.steered.is_some_and(|steered| steered.shooter.is_some());
    let is_loose = thing.cube.is_some() || thing.hurled.is_some();
    if !is_loose && !is_shot && thing.body.is_none() && prefab.deposit.is_none() {
        thing.shift(Vec3::Y * (prefab.height - was.height));
    }
    let mut new = EntityData::new(rules, frame, thing.id, thing.kind.prefab, thing.pose, thing.kind.scale);
    // A placement or a designer may have left out what the prefab had then; that stays left out.
    let was_solid = was.collider.is_some() || !was.stack.is_empty();
    new.collidable = new.collidable.filter(|_| thing.collidable.is_some() || !was_solid);
    new.steered = if was.mover.is_some() { new.steered.and(thing.steered) } else { new.steered };
    new.gunner = if was.weapon.is_some() { new.gunner.and(thing.gunner) } else { new.gunner };
    new.watch = thing.watch.filter(|_| prefab.lookout.is_some() || was.lookout.is_none()).or(new.watch);
    new.health = new.health.and(health(thing.health, thing.kind.prefab, thing.kind.prefab));
    new.besieger = thing.besieger;
    new.fuse = thing.fuse.filter(|_| prefab.charge.is_some());
    (new.kind, new.body, new.burning) = (thing.kind, thing.body, thing.burning);
    if is_loose {
        (new.tower, new.cube, new.hurled) = (None, thing.cube, thing.hurled);
    }
    new.swing = thing.swing.filter(|_| new.tower.is_none() && new.steered.is_none());
    if is_loose || new.swing.is_some() || prefab.mover.is_some() {
        new.moving = thing.moving.or(new.moving);
    }
    update_body_floors(rules, factory, &mut new);
    let old_cubes = thing.tower.iter().flat_map(|tower| &tower.cubes);
    for (cube, old) in new.tower.iter_mut().flat_map(|tower| &mut tower.cubes).zip(old_cubes) {
        (cube.health, cube.burnt, cube.seed) = (health(old.health, old.prefab, cube.prefab), old.burnt, old.seed);
    }
    *thing = new;
}
