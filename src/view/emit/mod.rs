//! The emit phase: iterates the visible emitters, and spawns particles and dots.

mod collect_emitters;
mod collect_steam;
mod spawn_dots;
mod spawn_particles;

pub use {collect_emitters::*, collect_steam::*, spawn_dots::*, spawn_particles::*};
