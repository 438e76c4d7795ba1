//! An overloaded tower sheds dust, until its time is up and it falls.

use crate::sim::prelude::*;

/// It sheds dust this often.
const DUST_TICKS: Ticks = 8;

pub fn groan(rules: Rules, world: &mut World, out: &mut StepOutput) {
    let mut towers = Vec::from_iter(world.query_mut::<(&Id, &Pose, &Tower, &Failing)>());
    towers.sort_unstable_by_key(|(id, ..)| **id);
    for (id, pose, tower, failing) in towers {
        let mut rng = rules.rng(*id);
        if rules.now >= failing.falls_at {
            out.damage(*id, Damage::Strain);
        } else if let Some(cube) =
            rng.pick(&tower.cubes).filter(|it| rules.now.is_every(DUST_TICKS, id.0 as u32) && !it.is_gone())
        {
            let way = raised(direction(rng.angle()), 0.0);
            let wall = way / way.abs().max_element() * cube.size(rules.catalog) * 0.5;
            let frame = pose.then(&cube.pose);
            out.cue_towards(rules.tuning.cues.shed_dust, frame.transform_point(wall), frame.turn * way, 1.0);
        }
    }
}
