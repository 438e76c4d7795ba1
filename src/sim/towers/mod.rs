//! Towers: one entity while they sleep, and a rigid body for each cube once they are hit.

mod fire;
mod settle;
mod support;
mod tremor;
mod tumble;
mod wake;

pub(super) use fire::{burn, ignite, spread_fire};
pub(super) use settle::{crumble, leave_rubble, limit_awake, settle};
pub(super) use tremor::tremble;
pub(super) use tumble::{crush, tumble};
pub(super) use wake::wake;
