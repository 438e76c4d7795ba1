//! The emit phase: iterates the visible emitters, and spawns particles, debris and dots.

mod collect_emitters;
mod collect_steam;
mod shed_panels;
mod spawn_debris;
mod spawn_dots;
mod spawn_dust;
mod spawn_particles;

pub use {
    collect_emitters::*, collect_steam::*, shed_panels::*, spawn_debris::*, spawn_dots::*, spawn_dust::*,
    spawn_particles::*,
};
