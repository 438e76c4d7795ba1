//! Keeps a load's towers falling.

use crate::math::direction;
use crate::sim::Rules;
use crate::sim::blows::Blow;
use crate::sim::event::Outbox;
use crate::sim::scene::{Cube, Id, Scene};
use glam::Vec2;

/// A tremor fells a tower that is this near to where it strikes.
const REACH_METRES: f32 = 24.0;

/// Fells a tower somewhere in the fog, if fewer cubes are awake than the scenario's `tumbling`.
pub(in crate::sim) fn tremble(rules: Rules, scene: &Scene, tug: Vec2, fog: f32, out: &mut Outbox) {
    if scene.count::<Cube>() >= rules.scenario.tumbling as usize {
        return;
    }
    let mut rng = rules.rng(Id(0));
    let at = tug + direction(rng.angle()) * fog * rng.unit();
    let towers = scene.gather_near(rules.catalog, at, REACH_METRES, |it| it.tower.map(drop));
    if let Some((id, ())) = towers.first() {
        out.strike(*id, Blow::Topple { lean: direction(rng.angle()), smashes: None });
    }
}
