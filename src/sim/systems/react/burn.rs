//! Fire weakens what it burns, fells a tower whose base has burnt through, and dies down.

use crate::sim::prelude::*;

/// No more towers burn through on one tick. The others hold until a later one.
const MAX_FAILURES: usize = 32;

/// A tower whose base burns through slumps, with this share of a rammed tower's lean.
const SLUMP_LEAN: f32 = 0.45;

pub fn burn(rules: Rules, scene: &mut Scene, out: &mut StepOutput) {
    let tuning = &rules.tuning.fire;
    let (mut ended, mut failing) = (Vec::new(), Vec::new());
    let fires = scene.world.query_mut::<(&Id, &PrefabRef, &Pose, &Burning, Option<&mut Health>, Option<&Tower>)>();
    for (id, kind, pose, fire, health, tower) in fires {
        if let (Some(Health(health)), Some(full)) = (health, rules.catalog[kind.prefab].health) {
            *health = (*health - full * tuning.weakens / tuning.burns as f32).max(0.0);
            if *health <= 0.0 {
                out.damage(*id, Damage::Destroy);
            }
        }
        if tower.is_some() && rules.now.since(fire.since) >= tuning.base_fails {
            failing.push((fire.since, *id, pose.at));
        } else if rules.now >= fire.until {
            ended.push(*id);
        }
    }
    failing.sort_unstable_by_key(|(since, id, _)| (*since, *id));
    for (_, id, at) in failing.into_iter().take(MAX_FAILURES) {
        out.damage(id, Damage::Topple { lean: direction(rules.rng(id).angle()) * SLUMP_LEAN, smashes: Some(at) });
    }
    ended.into_iter().for_each(|id| scene.unset::<Burning>(id));
}
