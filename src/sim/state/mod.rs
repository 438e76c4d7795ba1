//! The state that is not in the scene or the factory, and `Sim`, which owns it all.

mod alarm;
mod campaign;
mod progress;
mod ring;
mod route;
mod sim;
mod stored_chunk;

pub use alarm::*;
pub use campaign::*;
pub use progress::*;
pub use ring::*;
pub use route::*;
pub use sim::*;
pub use stored_chunk::*;
