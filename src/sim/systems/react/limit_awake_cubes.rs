//! Past the limit in all, or in one place, the sections that woke first crumble early.

use crate::sim::actions::sections::crumble;
use crate::sim::prelude::*;

/// Each two sections that touch cost rapier a contact, so only so many stay awake in one cell of space.
const CELL_METRES: f32 = 4.0;
const MAX_IN_CELL: usize = 64;

pub fn limit_awake_cubes(rules: Rules, scene: &mut Scene, factory: &mut Factory, out: &mut StepOutput) {
    let site = &mut Site { scene, factory, out };
    let mut excess = site.scene.awake_cubes().saturating_sub(rules.tuning.collapse.max_awake as usize);
    let sections = site.scene.world.query_mut::<(&Id, &Cube, &Section)>().into_iter();
    let mut oldest =
        Vec::from_iter(sections.take_while(|_| excess > 0).map(|(id, fall, it)| (fall.woken, *id, it.cubes.len())));
    oldest.sort_unstable();
    for (_, id, cubes) in oldest {
        if excess > 0 {
            excess = excess.saturating_sub(cubes);
            crumble(rules, site, id);
        }
    }
    if site.scene.count::<Section>() > MAX_IN_CELL {
        let sections = site.scene.world.query_mut::<(&Id, &Pose)>().with::<&Section>().into_iter();
        let cell = |pose: &Pose| (pose.at / CELL_METRES).floor().as_ivec3().to_array();
        let mut sections: Vec<_> = sections.map(|(id, pose)| (cell(pose), *id)).collect();
        sections.sort_unstable();
        let excess = sections.chunk_by(|a, b| a.0 == b.0).flat_map(|crowd| crowd.iter().rev().skip(MAX_IN_CELL));
        excess.for_each(|(_, id)| crumble(rules, site, *id));
    }
}
