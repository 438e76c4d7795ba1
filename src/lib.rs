//! Ringbreaker: topple and burn the cities of a dead orbital ring, and turn the rubble into a factory.
//!
//! The library exports only what the binary needs. `docs/architecture.md` describes the modules.
#![allow(
    clippy::disallowed_methods,
    reason = "only what decides results must avoid the platform's maths; see clippy.toml"
)]
#![cfg_attr(target_os = "macos", allow(dead_code, unused_imports, reason = "some code serves only the headset"))]

mod audio;
mod autopilot;
mod build_tools;
mod cli;
mod content;
mod desktop;
mod draw;
mod editor;
mod game;
mod math;
mod platform;
mod render;
mod runner;
mod schedule;
mod sim;
#[cfg(test)]
mod tests;
mod ui;
mod view;
#[cfg(not(target_os = "macos"))]
mod xr;

pub use cli::main;
