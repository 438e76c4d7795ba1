//! The factory in a snapshot.

mod copy;
mod missing;
mod restore;
mod state;

#[cfg(test)]
mod tests;

pub use copy::FactoryCopy;
pub use restore::{restore, rewind_clock};
pub use state::FactoryState;
