//! Sets off each bullet or missile where it hit. `apply_blast_damage` then does the missile's damage.

use crate::sim::prelude::*;

pub fn explode_shots(rules: Rules, scene: &mut Scene, contacts: &Contacts, out: &mut StepOutput) {
    for &ShotHit { id, target, at, course } in &contacts.shot_hits {
        scene.get_mut::<Pose>(id).into_iter().for_each(|pose| pose.at = at);
        out.damage(id, Damage::Expire);
        let charge = scene.prefab(rules.catalog, id).and_then(|prefab| prefab.charge.as_ref());
        // Whatever else it hits gets a hole from the blast.
        let building = target.filter(|it| scene.is_players(rules.catalog, *it));
        if let Some(building) = building.filter(|_| charge.is_some_and(|charge| charge.heavy)) {
            out.damage(building, Damage::Topple { lean: course, smashes: Some(at) });
        }
    }
}
