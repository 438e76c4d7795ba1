//! Turns the tug's contacts into damage, repairs and score.

use crate::sim::actions::tug::crash_tug;
use crate::sim::prelude::*;

pub fn apply_tug_contacts(
    rules: Rules,
    scene: &mut Scene,
    contacts: &Contacts,
    progress: &mut Progress,
    out: &mut StepOutput,
) {
    let (tuning, cues) = (&rules.tuning.tug, &rules.tuning.cues);
    for (tug, contact) in &contacts.tug {
        let Some(tug) = scene.get_mut::<Tug>(*tug) else { continue };
        match *contact {
            TugContact::Pickup { id, prefab, at } => {
                let Prefab { pickup: Some(pickup), score, .. } = &rules.catalog[prefab] else { continue };
                tug.hull = (tug.hull + pickup.hull).min(tuning.hull);
                tug.charge = (tug.charge + pickup.boost).min(1.0);
                progress.tokens = progress.tokens.saturating_add(pickup.tokens);
                progress.add_score(ScoreReason::Token, *score, at, out);
                out.damage(id, Damage::Remove);
            }
            TugContact::Explosive(id) => out.damage(id, Damage::Expire),
            TugContact::RamCube { id, at, normal } => {
                out.damage(id, Damage::Amount(tuning.ram_damage));
                out.cue_towards(cues.bump, at, raised(-normal, 0.0), 1.5);
            }
            TugContact::Ram { id, at, course } => {
                out.cue_towards(cues.ram, at, raised(course, 0.3), 1.0);
                out.damage(id, Damage::Amount(tuning.ram_damage));
                out.damage(
                    id,
                    Damage::Hole { hole: Hole::of_hit(&rules.tuning.collapse, at, raised(course, 0.0)), shove: course },
                );
            }
            TugContact::Hazard { prefab, at, normal, speed } => {
                let Some(hazard) = &rules.catalog[prefab].hazard else { continue };
                crash_tug(rules, tug, hazard.damage * (speed / tuning.speed).clamp(0.25, 1.25), at, out);
                out.cue_towards(hazard.effect, at, raised(normal, 0.0), 1.0);
            }
            TugContact::Bump { at, normal } => out.cue_towards(cues.bump, at, raised(normal, 0.0), 1.0),
            TugContact::NearMiss => {
                let at = tug.position(rules.tuning);
                tug.charge = (tug.charge + tuning.near_miss_charge).min(1.0);
                progress.near_misses += 1;
                progress.add_score(ScoreReason::NearMiss, rules.tuning.scoring.near_miss, at, out);
                out.cue(cues.near_miss, at);
            }
        }
    }
}
