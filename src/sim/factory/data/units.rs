//! The units that the factory counts in.

use crate::math::{TICKS_PER_SECOND, Ticks};

/// Each building updates (works, and requests goods) once in this time, on a tick that its id decides. Launch rates
/// are counted per update, so it must be a second.
pub const UPDATE_TICKS: Ticks = TICKS_PER_SECOND;

/// 1.0, in the fixed point of shares and rates.
pub const FIXED_ONE: u32 = 1 << 16;

pub const JOULES_PER_KILOJOULE: u64 = 1000;

/// What a fixed-point rate of goods per tick comes to in a time, rounded up.
pub fn goods_in(usage: u64, ticks: Ticks) -> u64 {
    (usage * u64::from(ticks)).div_ceil(FIXED_ONE.into())
}

/// A fixed-point share of a whole number, rounded down.
pub fn share_of(whole: u64, share: u32) -> u64 {
    whole * u64::from(share) / u64::from(FIXED_ONE)
}

/// No port is asked to hold more than this, so that sums of goods stay far from overflowing.
pub fn clamp_goods(amount: u64) -> u32 {
    amount.min(1 << 24) as u32
}
