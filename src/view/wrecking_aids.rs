//! What the tether and the charges would do, worked out once a step for the world's marks and the HUD.

use super::prelude::*;
use crate::sim::{FallForecast, TetherTarget};

#[derive(Default)]
pub struct WreckingAids {
    pub tether: Option<TetherTarget>,
    /// The tower that the next charge would stick to, and where; only once there is a first.
    pub next_charge: Option<(Id, Vec3)>,
    pub forecasts: Vec<FallForecast>,
    pub(super) is_current: bool,
}

pub fn update_wrecking_aids(aids: &mut WreckingAids, sim: &Sim) {
    if !aids.is_current {
        let next_charge = (sim.charges()[0] > 0).then(|| sim.charge_target()).flatten();
        *aids = WreckingAids {
            tether: sim.tether_target(),
            next_charge,
            forecasts: sim.fall_forecasts(),
            is_current: true,
        };
    }
}
