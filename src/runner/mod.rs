//! A running world with no window: stepping, saves, replays, content reloads and the report.

pub mod args;
pub mod control_names;
pub mod controller;
pub mod crash;
mod factory_report;
pub mod fault_injection;
pub mod logging;
pub mod metrics;
pub mod offscreen;
pub mod pacing;
pub mod packs;
pub mod replay;
pub mod saves;
pub mod session;
#[cfg(test)]
mod soak;
