//! Turns what falling sections hit into damage and noise.

use crate::sim::prelude::*;

/// A closing speed, in metres a second, that is heard; and one that shakes the ground.
const AUDIBLE_SPEED: f32 = 8.0;
const HEAVY_SPEED: f32 = 20.0;

pub fn apply_impacts(rules: Rules, scene: &Scene, contacts: &Contacts, out: &mut StepOutput) {
    let tuning = &rules.tuning.collapse;
    contacts.fallen.iter().for_each(|section| out.damage(*section, Damage::Expire));
    contacts.crushed.iter().for_each(|&(vehicle, is_heavy)| out.damage(vehicle, Damage::Crushed { is_heavy }));
    for &TowerHit { tower, at, course, is_heavy } in &contacts.tower_hits {
        // One push at the foot fells a stack, but a structure has other feet to stand on.
        let is_structure = scene.prefab(rules.catalog, tower).is_some_and(|it| !it.structure.is_empty());
        let shove = flat(course).normalize_or_zero();
        let damage = if is_heavy && !is_structure && shove != Vec2::ZERO {
            Damage::Topple { lean: shove, smashes: Some(at) }
        } else {
            Damage::Hole { hole: Hole::of_hit(tuning, at, course), shove }
        };
        out.damage(tower, damage);
    }

    for &(section, impact @ Impact { at, normal, speed, .. }) in &contacts.impacts {
        if speed > tuning.crush_speed && tuning.impact_damage > 0.0 && scene.tug().load != Some(section) {
            out.damage(section, Damage::Crush(impact));
        }
        if speed > tuning.harmless_speed {
            out.damage(section, Damage::Amount((speed - tuning.harmless_speed) * tuning.impact_damage));
        }
        if speed > AUDIBLE_SPEED {
            let effect = if speed > HEAVY_SPEED { rules.tuning.cues.heavy_impact } else { rules.tuning.cues.impact };
            out.cue_towards(effect, at.with_y(at.y.max(0.5)), normal, 1.0);
        }
    }
}
