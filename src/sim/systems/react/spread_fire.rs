//! Fire spreads to what is close.

use crate::sim::actions::ignite::has_flames;
use crate::sim::prelude::*;

/// Each fire tries to spread this often.
const SPREAD_TICKS: Ticks = 30;

/// Once the fires of one tick have looked at this many entities, the rest miss their turn.
const MAX_TESTED: usize = 20_000;

/// The side of what burns is about this share of the way to its corners, and no further out than this.
const EDGE_SHARE: f32 = 0.6;
const MAX_EDGE_METRES: f32 = 6.0;

pub fn spread_fire(rules: Rules, scene: &mut Scene, factory: &Factory, out: &mut StepOutput) {
    let tuning = &rules.tuning.fire;
    let chance = tuning.spread_chance * seconds(SPREAD_TICKS);
    let mut fires = scene.world.query::<(&Id, &Pose, &Burning, &Renderable, Option<&Collidable>)>();
    let mut due: Vec<_> = fires.iter().filter(|(id, ..)| rules.now.is_every(SPREAD_TICKS, id.0 as u32)).collect();
    // Shuffled, so that it is not always the same fires that miss their turn.
    due.sort_by_cached_key(|(id, ..)| (rules.rng(**id).bits(), **id));
    if due.is_empty() {
        return;
    }
    let mut unlit = scene.world.query::<(ObstacleColumns, Option<&Cube>)>().without::<&Burning>();
    let (unlit, mut tested) = (unlit.view(), 0);
    for (id, pose, fire, renderable, collidable) in due {
        if tested >= MAX_TESTED {
            break;
        }
        let centre = pose.transform_point(fire.at);
        // A fire with no side of its own is in the middle, and reaches from the edge, taking that as round.
        let edge = collidable.map_or(renderable.radius, |it| it.reach) * EDGE_SHARE;
        let range = tuning.spreads + (edge - flat(fire.at).length()).clamp(0.0, MAX_EDGE_METRES);
        for entity in scene.near(flat(centre), range) {
            tested += 1;
            let Some((columns, cube)) = unlit.get(entity) else { continue };
            let other = Obstacle::new(rules.catalog, columns);
            let base = other.tower.and_then(|tower| tower.cubes.first());
            let is_spent = base.is_some_and(|base| base.burnt) || cube.is_some_and(|cube| cube.burnt);
            if is_spent || (base.is_none() && !has_flames(other.prefab)) {
                continue;
            }
            let gap: Vec3 = other.nearest(centre) - centre;
            // Flames climb far more readily than they reach sideways.
            let odds = if gap.y > flat(gap).length() { chance * 3.0 } else { chance };
            let is_hot = other.prefab.building.is_some() && is_overheated(rules, factory, other.id);
            let odds = if is_hot { odds * tuning.overheated_spread } else { odds };
            if gap.length() <= range && rules.rng(Id(id.0.rotate_left(32) ^ other.id.0)).chance(odds) {
                out.damage(other.id, Damage::IgniteAt(centre + gap));
            }
        }
    }
}
