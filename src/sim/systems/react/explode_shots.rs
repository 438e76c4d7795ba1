//! Sets off each bullet or missile where it hit. `apply_blast_damage` then does the missile's damage.

use crate::sim::prelude::*;

pub fn explode_shots(rules: Rules, scene: &mut Scene, contacts: &Contacts, out: &mut StepOutput) {
    for &ShotHit { id, target, at, course } in &contacts.shot_hits {
        scene.get_mut::<Pose>(id).into_iter().for_each(|pose| pose.at = at);
        out.damage(id, Damage::Expire);
        let charge = scene.prefab(rules.catalog, id).and_then(|prefab| prefab.charge.as_ref());
        if let Some(target) = target.filter(|_| charge.is_some_and(|charge| charge.heavy)) {
            out.damage(target, Damage::Topple { lean: course, smashes: Some(at) });
            if scene.has::<Cube>(target) {
                out.damage(target, Damage::Expire);
            }
        }
    }
}
