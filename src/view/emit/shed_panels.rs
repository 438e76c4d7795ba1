//! Queues the debris of the panels that have come off falling storeys since the last frame.

use crate::view::debris::{Breakage, Debris};
use crate::view::models::{CROWD, PIECES_RANGE_METRES, is_shedding, panels_shed};
use crate::view::prelude::*;

/// What a panel keeps of its storey's velocity, so that it trails behind.
const TRAILS: f32 = 0.7;

pub fn shed_panels(debris: &mut Debris, sim: &Sim, head: Vec3) {
    let (catalog, now) = (sim.catalog(), sim.now());
    let Some(before) = debris.shed_until.replace(now).filter(|before| *before != now) else { return };
    let mut sections = sim.world().query::<(&Section, &Cube, &Pose, &Moving)>();
    let sections = sections.iter();
    if sections.len() > CROWD {
        return;
    }
    for (section, fall, pose, moving) in sections {
        let [from, to] = [before, now].map(|tick| seconds(tick.since(fall.woken)));
        if !is_shedding(from) || pose.at.distance(head) > PIECES_RANGE_METRES {
            continue;
        }
        for cube in &section.cubes {
            let shed = cube.with_only(panels_shed(catalog, cube, from..to));
            if !shed.is_gone() {
                let velocity = (moving.velocity + moving.spin.cross(pose.turn * cube.pose.at)) * TRAILS;
                debris.queue(Breakage {
                    cube: StackedCube { pose: pose.then(&cube.pose), ..shed },
                    velocity,
                    when: now,
                });
            }
        }
    }
}
