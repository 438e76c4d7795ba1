//! Fells a tower somewhere in the fog, if fewer cubes are awake than the scenario's `tumbling`. Benchmarks use it.

use crate::sim::prelude::*;

/// A tremor fells a tower that is this near to where it strikes.
const REACH_METRES: f32 = 24.0;

pub fn start_tremors(rules: Rules, scene: &Scene, ring: &Ring, out: &mut StepOutput) {
    if rules.scenario.tumbling == 0 || scene.awake_cubes() >= rules.scenario.tumbling as usize {
        return;
    }
    let mut rng = rules.rng(Id(0));
    let at = scene.tug().at + direction(rng.angle()) * ring.fog * rng.unit();
    let towers = scene.gather_near(rules.catalog, at, REACH_METRES, |it| it.tower.map(drop));
    if let Some((id, ())) = towers.first() {
        out.damage(*id, Damage::Topple { lean: direction(rng.angle()), smashes: None });
    }
}
