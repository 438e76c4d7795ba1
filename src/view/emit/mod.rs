//! The emit phase: iterates the visible emitters, and spawns particles and dots.

mod collect_emitters;
mod spawn_dots;
mod spawn_particles;

pub use {collect_emitters::*, spawn_dots::*, spawn_particles::*};
