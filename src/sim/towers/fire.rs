//! Fire: it catches, spreads, weakens what it burns, and dies down.

use crate::content::{Prefab, When};
use crate::math::{Pose, Ticks, direction, flat, seconds};
use crate::sim::Rules;
use crate::sim::blows::Blow;
use crate::sim::event::Outbox;
use crate::sim::scene::{Burning, Collidable, Cube, Health, Id, Kind, Scene, Tower};
use glam::Vec3;

/// Each fire tries to spread this often.
const SPREAD_TICKS: Ticks = 30;

/// Once the fires of one tick have looked at this many things, the rest miss their turn.
const MOST_LOOKED_AT: usize = 20_000;

/// No more towers burn through on one tick. The others hold until a later one.
const MOST_FAILURES: usize = 32;

/// A tower whose base burns through slumps, with this share of a rammed tower's lean.
const SLUMP: f32 = 0.45;

/// Only what has flames to show can burn.
fn has_flames(prefab: &Prefab) -> bool {
    prefab.emitters.iter().any(|emitter| emitter.when == When::Burning)
}

/// Sets a cube, or a tower's base, alight. True if it was not burning before.
pub(in crate::sim) fn ignite(rules: Rules, scene: &mut Scene, id: Id, out: &mut Outbox) -> bool {
    let (Some(kind), Some(pose), false) = (scene.get::<Kind>(id), scene.get::<Pose>(id), scene.has::<Burning>(id))
    else {
        return false;
    };
    let (prefab, at) = match scene.get_mut::<Tower>(id).and_then(|tower| tower.cubes.first()) {
        Some(base) => (base.prefab, pose.outward(base.pose.at)),
        None => (kind.prefab, pose.at),
    };
    if !has_flames(&rules.catalog[prefab]) {
        return false;
    }
    if let Some(cube) = scene.get_mut::<Cube>(id) {
        cube.burnt = true;
    }
    let burns = (rules.tuning.fire.burns as f32 * rules.rng(id).between(0.9, 1.1)) as Ticks;
    scene.set(id, Burning { since: rules.now, until: rules.now + burns });
    scene.changed.insert(kind.home);
    out.cue(rules.tuning.cues.ignite, at);
    true
}

pub(in crate::sim) fn burn(rules: Rules, scene: &mut Scene, out: &mut Outbox) {
    let tuning = &rules.tuning.fire;
    let (mut ended, mut failing) = (Vec::new(), Vec::new());
    for (id, kind, pose, fire, health, tower) in
        scene.world.query_mut::<(&Id, &Kind, &Pose, &Burning, Option<&mut Health>, Option<&Tower>)>()
    {
        if let (Some(Health(health)), Some(full)) = (health, rules.catalog[kind.prefab].health) {
            *health = (*health - full * tuning.weakens / tuning.burns as f32).max(0.0);
            if *health <= 0.0 {
                out.strike(*id, Blow::Shatter);
            }
        }
        if tower.is_some() && rules.now.since(fire.since) >= tuning.base_fails {
            failing.push((fire.since, *id, pose.at));
        } else if rules.now >= fire.until {
            ended.push(*id);
        }
    }
    failing.sort_unstable_by_key(|(since, id, _)| (*since, *id));
    for (_, id, at) in failing.into_iter().take(MOST_FAILURES) {
        out.strike(id, Blow::Topple { lean: direction(rules.rng(id).angle()) * SLUMP, smashes: Some(at) });
    }
    ended.into_iter().for_each(|id| scene.unset::<Burning>(id));
}

pub(in crate::sim) fn spread_fire(rules: Rules, scene: &mut Scene, out: &mut Outbox) {
    let tuning = &rules.tuning.fire;
    let chance = tuning.spread_chance * seconds(SPREAD_TICKS);
    let mut fires = scene.world.query::<(&Id, &Pose, &Collidable, Option<&Tower>)>().with::<&Burning>();
    let mut due: Vec<_> = fires.iter().filter(|(id, ..)| rules.now.is_every(SPREAD_TICKS, id.0 as u32)).collect();
    // Shuffled, so that it is not always the same fires that miss their turn.
    due.sort_by_cached_key(|(id, ..)| (rules.rng(**id).bits(), **id));
    let mut looked_at = 0;
    for (id, pose, collidable, tower) in due {
        if looked_at >= MOST_LOOKED_AT {
            break;
        }
        let heart = tower.and_then(|tower| tower.cubes.first()).map_or(pose.at, |base| pose.outward(base.pose.at));
        // From its heart to its side, taking it as round.
        let range = tuning.spreads + collidable.reach * 0.6;
        scene.for_each_near(rules.catalog, flat(heart), range, |other| {
            looked_at += 1;
            let base = other.tower.and_then(|tower| tower.cubes.first());
            let spent =
                base.is_some_and(|base| base.burnt) || scene.get::<Cube>(other.id).is_some_and(|cube| cube.burnt);
            if spent || (base.is_none() && !has_flames(other.prefab)) || scene.has::<Burning>(other.id) {
                return;
            }
            let gap: Vec3 = other.nearest(heart) - heart;
            // Flames climb far more readily than they reach sideways.
            let odds = if gap.y > flat(gap).length() { chance * 3.0 } else { chance };
            if gap.length() <= range && rules.rng(Id(id.0.rotate_left(32) ^ other.id.0)).chance(odds) {
                out.strike(other.id, Blow::Ignite);
            }
        });
    }
}
