//! Fire weakens what it burns, eats through a tower from where it was lit, and dies down.

use crate::sim::prelude::*;

/// A burning tower is looked at this often; and no more than this many on one tick.
const CHECK_TICKS: Ticks = 15;
const MAX_CHECKS: usize = 32;
/// The radius that a fire has burnt through at `base_fails`, and what each further second adds.
const BURNT_METRES: f32 = 3.4;
const BURNT_METRES_PER_SECOND: f32 = 1.5;

pub fn burn(rules: Rules, scene: &mut Scene, out: &mut StepOutput) {
    let tuning = &rules.tuning.fire;
    let weaken = |health: Option<&mut Health>, prefab: PrefabId| {
        let (Health(left), full) = health.zip(rules.catalog[prefab].health)?;
        *left = (*left - full * tuning.weakens / tuning.burns as f32).max(0.0);
        Some(*left)
    };
    let (mut ended, mut due) = (Vec::new(), Vec::new());
    type Fire<'a> = (&'a Id, &'a PrefabRef, &'a Pose, &'a Burning, Option<&'a mut Health>, Option<&'a mut Tower>);
    for (id, kind, pose, fire, health, tower) in scene.world.query_mut::<Fire>() {
        if weaken(health, kind.prefab).is_some_and(|left| left <= 0.0) {
            out.damage(*id, Damage::Destroy);
        }
        if let Some(Tower { cubes, .. }) = tower.filter(|_| !rules.catalog[kind.prefab].is_players())
            && let Some(nth) = nearest_cube(rules.catalog, cubes, fire.at)
        {
            let prefab = cubes[nth].prefab;
            weaken(cubes[nth].health.as_mut(), prefab);
            cubes[nth].burnt |= rules.now.since(fire.since) >= tuning.base_fails;
        }
        if rules.now >= fire.until {
            ended.push(*id);
        } else if rules.now.is_every(CHECK_TICKS, id.0 as u32) {
            due.push((fire.since, *id, pose.transform_point(fire.at)));
        }
    }
    due.retain(|(since, id, _)| {
        scene.has::<Tower>(*id) && (rules.now.since(*since) >= tuning.base_fails || scene.has::<Damaged>(*id))
    });
    due.sort_unstable_by_key(|(since, id, _)| (*since, *id));
    for (since, id, at) in due.into_iter().take(MAX_CHECKS) {
        let burnt = rules.now.since(since).checked_sub(tuning.base_fails);
        let hole = burnt.map(|ticks| Hole::ball(at, BURNT_METRES + seconds(ticks) * BURNT_METRES_PER_SECOND));
        out.damage(id, hole.map_or(Damage::Strain, |hole| Damage::Hole { hole, shove: Vec2::ZERO }));
    }
    ended.into_iter().for_each(|id| scene.unset::<Burning>(id));
}
