//! Gives each swinging entity the velocity that takes it to where the clock says.

use crate::sim::prelude::*;

pub fn swing(world: &mut World, now: Tick) {
    for (swing, moving) in world.query_mut::<(&mut Swing, &mut Moving)>() {
        let turns = (now.0 % swing.period) as f32 / swing.period as f32 - swing.lag;
        let (sin, cos) = libm::sincosf(turns * std::f32::consts::TAU);
        let offset = swing.by * sin + swing.across * cos;
        moving.velocity = raised(offset - swing.offset, 0.0) / TICK_SECONDS;
        swing.offset = offset;
    }
}
