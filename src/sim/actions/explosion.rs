//! The blast of a missile, bullet, mine or drone.

use super::tug::damage_tug;
use crate::sim::prelude::*;

/// A shot is swept as a ball of this radius, in metres, so that nothing is too fast to hit.
pub const SHOT_RADIUS_METRES: f32 = 0.4;

/// Metres a second that a heavy blast at the tug's side adds to its velocity.
const BLAST_PUSH_SPEED: f32 = 22.0;

/// The share of its radius within which a heavy blast breaks the pieces of towers.
const HOLE_SHARE: f32 = 0.5;
/// A heavy charge does this many times its damage to the player's buildings.
const HEAVY_ON_BUILDINGS: f32 = 3.0;

/// Damages the tug and the player's buildings within the blast. A heavy blast, such as a missile's, also holes towers
/// and damages whatever has health. Returns how many entities it tested: none, if `source` has no charge.
pub fn apply_blast_damage(rules: Rules, scene: &mut Scene, source: &EntityData, out: &mut StepOutput) -> usize {
    let Some(charge) = &rules.catalog[source.kind.prefab].charge else { return 0 };
    let (at, hole) = (source.pose.at, Hole::ball(source.pose.at, charge.radius * HOLE_SHARE));
    // A charge on the tether is the player's weapon, and spares the tug and its buildings.
    let hits_tug = source.thrown.is_none();
    for tug in scene.world.query::<&mut Tug>().iter().filter(|tug| hits_tug && tug.is_exposed()) {
        let offset = tug.position(rules.tuning) - at;
        let share = (offset.length() - rules.tuning.tug.hull_radius - SHOT_RADIUS_METRES).max(0.0) / charge.radius;
        if share < 1.0 {
            damage_tug(rules, tug, charge.damage * (1.0 - share * 0.6), at, out);
            if charge.heavy {
                tug.velocity += flat(offset).normalize_or_zero() * BLAST_PUSH_SPEED * (1.0 - share);
            }
        }
    }
    let mut tested = 0;
    let caught = scene.gather_near(rules.catalog, flat(at), charge.radius + SHOT_RADIUS_METRES * 2.0, |obstacle| {
        tested += 1;
        let is_spent =
            || scene.get::<Health>(obstacle.id).is_some_and(|it| it.0 <= 0.0) && scene.has::<Fuse>(obstacle.id);
        if obstacle.prefab.charge.is_some() && is_spent() {
            return None;
        }
        let (gap, is_players) = (obstacle.nearest(at).distance(at), obstacle.prefab.is_players());
        let reach = if obstacle.tower.is_some() && !is_players { hole.radius } else { charge.radius };
        (gap <= reach.max(SHOT_RADIUS_METRES * 2.0)).then_some(is_players)
    });
    for (id, is_players) in caught.into_iter().filter(|(_, is_players)| hits_tug || !is_players) {
        if charge.ignites {
            out.damage(id, Damage::IgniteAt(at));
        }
        if is_players {
            out.damage(id, Damage::ToBuilding(charge.damage * if charge.heavy { HEAVY_ON_BUILDINGS } else { 1.0 }));
        } else if charge.heavy {
            out.damage(id, Damage::Hole { hole, shove: Vec2::ZERO });
            out.damage(id, Damage::Amount(charge.damage));
        }
    }
    tested
}

/// How long it flies for, if it is a bullet or a missile.
pub fn shot_lifetime(prefab: &Prefab) -> Option<Ticks> {
    prefab.mover.as_ref().filter(|mover| matches!(mover.gait, Gait::Straight | Gait::Homing)).map(|mover| mover.lasts)
}
