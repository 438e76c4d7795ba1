//! The emit phase: iterates the visible emitters, and spawns particles and dots.

mod collect_emitters;
mod spawn_dots;
mod spawn_particles;

pub use collect_emitters::collect_emitters;
pub use spawn_dots::spawn_dots;
pub use spawn_particles::spawn_particles;
