//! Past the limit in all, or in one place, the cubes that woke first crumble early.

use crate::sim::actions::rubble::crumble;
use crate::sim::prelude::*;

/// Each two cubes that touch cost rapier a contact, so only so many stay awake in one cell of space.
const CELL_METRES: f32 = 4.0;
const MAX_IN_CELL: usize = 64;

pub fn limit_awake_cubes(rules: Rules, scene: &mut Scene, factory: &mut Factory, out: &mut StepOutput) {
    let awake = scene.count::<Cube>();
    let excess = awake.saturating_sub(rules.tuning.collapse.max_awake as usize);
    if excess > 0 {
        // By id, which a cube gets as it wakes.
        scene.sorted_ids::<&Cube>().into_iter().take(excess).for_each(|id| crumble(rules, scene, factory, id, out));
    }
    if awake - excess > MAX_IN_CELL {
        let cubes = scene.world.query_mut::<(&Id, &Pose)>().with::<&Cube>().into_iter();
        let cell = |pose: &Pose| (pose.at / CELL_METRES).floor().as_ivec3().to_array();
        let mut cubes: Vec<_> = cubes.map(|(id, pose)| (cell(pose), *id)).collect();
        cubes.sort_unstable();
        let excess = cubes.chunk_by(|a, b| a.0 == b.0).flat_map(|crowd| crowd.iter().rev().skip(MAX_IN_CELL));
        excess.for_each(|(_, id)| crumble(rules, scene, factory, *id, out));
    }
}
