//! The leviathan's models: one for each point of its spine.

use super::model::{Appearance, Model};
use crate::view::prelude::*;

pub type LeviathanColumns<'a> = (&'a Id, &'a Leviathan, &'a Renderable);

pub fn leviathan_models(sim: &Sim, columns: LeviathanColumns, time: FrameTime, mut visit: impl FnMut(Model)) {
    let (id, leviathan, &Renderable { prefab: head, .. }) = columns;
    let Some(serpent) = &sim.catalog()[head].serpent else { return };
    let point = |nth: usize| leviathan.before[nth].lerp(leviathan.spine[nth], time.clock_blend());
    let last = leviathan.spine.len() - 1;
    for nth in 0..=last {
        let prefab = match nth {
            0 => head,
            _ if nth == last => serpent.tail,
            _ => serpent.segment,
        };
        let pose = Pose::facing(point(nth), point(nth.saturating_sub(1)) - point((nth + 1).min(last)));
        let girth = 1.0 - 0.6 * (nth as f32 / last as f32).powi(2);
        let look = Appearance { active: leviathan.is_attacking(), seed: (last - nth) as u8, ..Appearance::default() };
        visit(Model::new(prefab, pose, Vec3::splat(girth), look).numbered(*id, nth as u64));
    }
}
