//! Removes the hazards of lit spans one by one, outward from the tug.

use crate::sim::prelude::*;

/// A lit span loses one hazard this often.
const CLEARING_TICKS: Ticks = 2;

pub fn clear_lit_spans(rules: Rules, ring: &Ring, scene: &mut Scene, out: &mut StepOutput) {
    if !rules.now.is_every(CLEARING_TICKS, 0) || ring.lit.range(window(rules, scene.origin)).next().is_none() {
        return;
    }
    let tug = scene.tug().at;
    let hazards = scene.world.query_mut::<(&Id, &PrefabRef, &Pose)>().with::<Or<&IsHazard, &Explosive>>();
    let hazards = hazards.into_iter().filter(|(_, kind, _)| ring.lit.contains(&kind.home));
    if let Some((_, id)) = hazards.map(|(id, _, pose)| (flat(pose.at).distance(tug) as u32, *id)).min() {
        out.damage(id, Damage::Remove);
    }
}
