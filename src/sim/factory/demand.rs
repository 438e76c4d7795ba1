//! How much a building should call for, allowing for the time that goods spend in the air.

use super::production::turn_length;
use super::{BuildingInfo, FINE_PER_TICK, FineTime, POLL_TICKS, Status};
use crate::content::{Building, ResourceId};
use crate::math::{TICKS_PER_SECOND, Ticks};

/// A building keeps this much of its work in hand, and makes up a shortfall over the second time.
const IN_HAND_TICKS: Ticks = 2 * TICKS_PER_SECOND;
const HORIZON_TICKS: Ticks = 3 * TICKS_PER_SECOND;

/// The dots of one resource that a ghost calls for in one turn.
pub const GHOST_PULLS: u32 = 4;

/// Rates are whole numbers of this fraction of a good a tick.
const RATE_SCALE: u64 = 1 << 16;

/// What is flying to one building, of one resource.
#[derive(Clone, Copy, Default)]
pub struct Incoming {
    pub amount: u32,
    /// Each shipment's amount over its flight time, summed: the rate of the stream, whatever mix of routes it is on.
    rate: u64,
}

impl Incoming {
    pub fn add(&mut self, amount: u32, ticks: u16) {
        self.amount += amount;
        self.rate += u64::from(amount) * RATE_SCALE / u64::from(ticks);
    }

    pub fn remove(&mut self, amount: u32, ticks: u16) {
        self.amount -= amount;
        self.rate -= u64::from(amount) * RATE_SCALE / u64::from(ticks);
    }
}

pub struct Demand {
    /// The most to have, held and in the air.
    most: u64,
    /// For a recipe: what is held, plus what the stream brings within the horizon, should come to this.
    outlook: Option<u64>,
    /// The most dots to call for in one turn. Little more than is used, so that a stream is even and not in bursts.
    pub pulls: u32,
}

impl Demand {
    pub fn of(building: &BuildingInfo, design: &Building, resource: ResourceId, longest_flight: Ticks) -> Demand {
        let amount_in =
            |goods: &[(ResourceId, u32)]| goods.iter().find(|it| it.0 == resource).map_or(0, |it| u64::from(it.1));
        match (&design.recipe, building.status) {
            (_, Status::Ghost) => Demand { most: amount_in(&design.cost), outlook: None, pulls: GHOST_PULLS },
            (None, _) => Demand { most: design.stores.unwrap_or(0).into(), outlook: None, pulls: u32::MAX },
            (Some(recipe), _) => {
                let (each, turn) = (amount_in(&recipe.takes), turn_length(recipe, building.level));
                let used_in = |ticks: Ticks| (each * FineTime::from(ticks) * FINE_PER_TICK).div_ceil(turn);
                let in_hand = each + used_in(IN_HAND_TICKS).max(each);
                Demand {
                    most: in_hand + used_in(longest_flight + POLL_TICKS),
                    outlook: Some(in_hand + used_in(HORIZON_TICKS)),
                    pulls: used_in(POLL_TICKS * 3 / 2).max(each.min(GHOST_PULLS.into())).min(u32::MAX.into()) as u32,
                }
            }
        }
    }

    pub fn is_unmet(&self, held: u32, incoming: Incoming) -> bool {
        let coming = incoming.rate * u64::from(HORIZON_TICKS) / RATE_SCALE;
        u64::from(held) + u64::from(incoming.amount) < self.most
            && self.outlook.is_none_or(|outlook| u64::from(held) + coming < outlook)
    }
}
