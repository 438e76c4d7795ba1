//! What the tether and the charges would do, worked out once a step for the world's marks and the HUD.

use super::prelude::*;
use crate::sim::{Controls, FallForecast, TetherTarget};

/// A tower can weaken without an event, so the tether's target is looked for at least this often.
const POLL_TICKS: Ticks = 10;

#[derive(Default)]
pub struct WreckingAids {
    pub tether: Option<TetherTarget>,
    /// The tower that the next charge would stick to, and where; only once there is a first.
    pub next_charge: Option<(Id, Vec3)>,
    pub forecasts: Vec<FallForecast>,
    is_current: bool,
    /// When `tether` was found, and how the tug then stood. `None` once that may not hold.
    found: Option<(Tick, Stance)>,
}

/// The tug's position, its heading and its controls.
type Stance = (Vec3, f32, Controls);

impl WreckingAids {
    pub(super) fn after_step(&mut self, sim: &Sim) {
        self.is_current = false;
        self.found.take_if(|(when, _)| !sim.events().is_empty() || sim.now().since(*when) >= POLL_TICKS);
    }
}

pub fn update_wrecking_aids(aids: &mut WreckingAids, sim: &Sim) {
    if std::mem::replace(&mut aids.is_current, true) {
        return;
    }
    let stance = steady_stance(sim);
    if stance.is_none() || aids.found.map(|(_, stance)| stance) != stance {
        (aids.tether, aids.found) = (sim.tether_target(), stance.map(|it| (sim.now(), it)));
    }
    aids.next_charge = (sim.charges()[0] > 0).then(|| sim.charge_target()).flatten();
    aids.forecasts = sim.fall_forecasts();
}

/// `None` unless the tug is at rest with its tether in, and nothing moves within the tether's range.
fn steady_stance(sim: &Sim) -> Option<Stance> {
    let (tug, range) = (sim.tug(), sim.tuning().tether.range);
    let is_idle = tug.at == tug.before.0 && tug.is_flown() && !tug.controls.tether && tug.load.is_none();
    let is_alone = || {
        let mut moving = sim.world().query::<&Pose>().with::<&Moving>();
        moving.iter().all(|pose| flat(pose.at).distance_squared(tug.at) > range * range)
    };
    (is_idle && is_alone()).then(|| (tug.position(sim.tuning()), tug.heading, tug.controls))
}
