//! The state that is not in the scene or the factory, and `Sim`, which owns it all.

mod alarm;
mod campaign;
mod progress;
mod ring;
mod route;
mod sim;
mod site;
mod stored_chunk;
mod triggers;

pub use {alarm::*, campaign::*, progress::*, ring::*, route::*, sim::*, site::*, stored_chunk::*, triggers::*};
