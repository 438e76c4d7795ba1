//! Runs the factory and the beacon.

mod feed_beacon;
mod regrow_drifts;
mod rewind_factory_clock;
mod step_factory;
mod sync_buildings;

pub use feed_beacon::*;
pub use regrow_drifts::*;
pub use rewind_factory_clock::*;
pub use step_factory::*;
pub use sync_buildings::*;
