//! The torch: a cone of flame that finds its target's height.

use super::Tug;
use crate::math::{TICK_SECONDS, flat, raised};
use crate::sim::Rules;
use crate::sim::blows::{Blow, through_armour};
use crate::sim::event::Outbox;
use crate::sim::scene::{Kind, Obstacle, Scene};
use glam::Vec3;

/// Armour counts against the flame as if it were this many shots a second.
const LICKS_A_SECOND: f32 = 6.0;

pub(in crate::sim) fn torch(rules: Rules, tug: &mut Tug, scene: &Scene, out: &mut Outbox) {
    tug.flame = None;
    if !(tug.is_flown() && tug.controls.torch) {
        return;
    }
    let (tuning, nozzle, aim) = (&rules.tuning.torch, tug.position(rules.tuning), tug.aim_direction());
    let widening = libm::tanf(tuning.half_angle.clamp(0.0, 1.4));
    let targets = scene.gather_near(rules.catalog, tug.at, tuning.range, |obstacle| {
        let affected = obstacle.tower.is_some() || obstacle.prefab.health.is_some();
        let depth = (flat(obstacle.pose.at) - tug.at).dot(aim).clamp(0.0, tuning.range);
        let height = if obstacle.tower.is_some() { nozzle.y } else { obstacle.pose.at.y };
        let offset = obstacle.nearest(raised(tug.at + aim * depth, height)) - nozzle;
        let (along, across) = (flat(offset).dot(aim), flat(offset).perp_dot(aim).abs());
        let inside =
            along > 0.0 && along <= tuning.range && across <= 1.0 + along * widening && offset.y.abs() <= tuning.range;
        let urgent = obstacle.prefab.mover.is_some();
        let screens = |other: &Obstacle| other.tower.is_some() && other.id != obstacle.id;
        let unscreened = || scene.sweep(rules.catalog, [nozzle, nozzle + offset], 0.0, screens).is_none();
        (affected && inside && tug.load != Some(obstacle.id) && unscreened()).then_some((urgent, offset))
    });

    // What moves and shoots matters more than what is nearest.
    let chosen =
        targets.iter().map(|(_, target)| *target).min_by_key(|(urgent, offset)| (!urgent, offset.length() as u32));
    let slope = chosen.map_or(0.0, |(_, offset)| offset.y / flat(offset).length().max(4.0));
    let flame: Vec3 = raised(aim, slope) * tuning.range;
    tug.flame = Some(flame);
    for (id, (_, offset)) in targets {
        let along = flat(offset).length();
        if (offset.y - slope * along).abs() <= 6.0 + along * widening || chosen.is_some_and(|(_, it)| it == offset) {
            out.strike(id, Blow::Ignite);
            let armour = scene.get::<Kind>(id).map_or(0.0, |kind| rules.catalog[kind.prefab].armour);
            out.strike(id, Blow::Damage(through_armour(tuning.damage, armour * LICKS_A_SECOND) * TICK_SECONDS));
        }
    }
}
