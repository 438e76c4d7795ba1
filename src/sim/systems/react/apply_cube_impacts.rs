//! Turns what falling cubes hit into damage and noise.

use crate::sim::prelude::*;

/// A change of speed in one tick, in metres a second, that is heard; and one that shakes the ground.
const AUDIBLE_JOLT: f32 = 8.0;
const HEAVY_JOLT: f32 = 20.0;

pub fn apply_cube_impacts(rules: Rules, contacts: &Contacts, out: &mut StepOutput) {
    let tuning = &rules.tuning.collapse;
    contacts.fallen.iter().for_each(|cube| out.damage(*cube, Damage::Expire));
    contacts.crushed.iter().for_each(|vehicle| out.damage(*vehicle, Damage::Destroy));
    contacts.pushed_towers.iter().for_each(|&(tower, lean)| out.damage(tower, Damage::Topple { lean, smashes: None }));
    for &Impact { cube, at, jolt } in &contacts.impacts {
        let hardness = jolt.length();
        if hardness > tuning.harmless_speed {
            out.damage(cube, Damage::Amount((hardness - tuning.harmless_speed) * tuning.impact_damage));
        }
        if hardness > AUDIBLE_JOLT {
            let cues = &rules.tuning.cues;
            let (away, effect) = (jolt / hardness, if hardness > HEAVY_JOLT { cues.heavy_impact } else { cues.impact });
            out.cue_towards(effect, (at - away * 3.0).max(Vec3::new(f32::MIN, 0.5, f32::MIN)), away, 1.0);
        }
    }
}
