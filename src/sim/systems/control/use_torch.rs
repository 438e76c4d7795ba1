//! The torch: a cone of flame that adjusts to its target's height.

use crate::sim::prelude::*;

/// Armour counts against the flame as if it were this many shots a second.
const HITS_PER_SECOND: f32 = 6.0;

pub fn use_torch(rules: Rules, scene: &mut Scene, out: &mut StepOutput) {
    for tug in scene.world.query::<&mut Tug>().iter() {
        tug.flame = (tug.is_flown() && tug.controls.torch).then(|| burn_targets(rules, tug, scene, out));
        if scene.leviathan().is_some_and(|leviathan| is_in_flame(rules, tug, &leviathan)) {
            out.damage(Id::LEVIATHAN, Damage::Amount(rules.tuning.torch.damage * TICK_SECONDS));
        }
    }
}

/// Returns the flame, from the tug to its tip.
fn burn_targets(rules: Rules, tug: &Tug, scene: &Scene, out: &mut StepOutput) -> Vec3 {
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

    for (id, (_, offset)) in targets {
        let along = flat(offset).length();
        if (offset.y - slope * along).abs() <= 6.0 + along * widening || chosen.is_some_and(|(_, it)| it == offset) {
            out.damage(id, Damage::IgniteAt(nozzle));
            let armour = scene.prefab(rules.catalog, id).map_or(0.0, |prefab| prefab.armour);
            out.damage(id, Damage::Amount(after_armour(tuning.damage, armour * HITS_PER_SECOND) * TICK_SECONDS));
        }
    }
    raised(aim, slope) * tuning.range
}

fn is_in_flame(rules: Rules, tug: &Tug, leviathan: &Leviathan) -> bool {
    let (Some(flame), Some(serpent)) = (tug.flame, rules.scenario.serpent(rules.catalog)) else { return false };
    leviathan.spine.iter().any(|point| {
        let (offset, way) = (flat(*point) - tug.at, flat(flame).normalize_or_zero());
        let nearest = way * offset.dot(way).clamp(0.0, rules.tuning.torch.range);
        point.y > 0.0 && offset.distance(nearest) < serpent.bite_radius
    })
}
