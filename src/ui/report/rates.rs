//! Goods at a rate, as the planner takes them.

use crate::content::{Goods, ResourceId};

/// Goods a minute.
pub type Rates = Vec<(ResourceId, f32)>;

pub fn rates(goods: &Goods, times: f32) -> Rates {
    goods.iter().map(|(resource, rate)| (*resource, *rate as f32 * times)).collect()
}
