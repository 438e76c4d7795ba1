//! The tether on a standing tower. It holds the tug back, and a long enough pull tears the piece out.

use crate::sim::prelude::*;

/// The tug pulls while its thrust points away from the tower by this much (a cosine).
const PULLING_COSINE: f32 = 0.3;
/// The share of its speed away from the tower that the line takes from the tug in each tick.
const HOLDING_SHARE: f32 = 0.5;
/// The line parts at this many times its range.
const PARTING_FACTOR: f32 = 1.5;

pub fn pull_tower(rules: Rules, scene: &mut Scene, out: &mut StepOutput) {
    let Some(anchor) = scene.tug().anchor else { return };
    let (tower, tug) = (scene.get::<Pose>(anchor.tower), scene.tug_mut());
    let line = tower.map(|pose| tug.at - flat(pose.transform_point(anchor.at)));
    let line = line
        .filter(|it| tug.is_flown() && tug.controls.tether && it.length() < rules.tuning.tether.range * PARTING_FACTOR);
    tug.anchor = line.map(|line| {
        let away = line.normalize_or_zero();
        tug.velocity -= away * tug.velocity.dot(away).max(0.0) * HOLDING_SHARE;
        let is_pulling = anchor.can_tear && tug.controls.thrust.dot(away) > PULLING_COSINE;
        Anchor {
            pulled: if is_pulling { anchor.pulled.saturating_add(1) } else { anchor.pulled.saturating_sub(1) },
            ..anchor
        }
    });
    if tug.anchor.take_if(|it| it.pulled >= rules.tuning.tether.tears).is_some() {
        out.damage(anchor.tower, Damage::Tear(anchor.at));
    }
}
