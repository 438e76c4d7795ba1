//! Runs the factory and the beacon.

mod feed_beacon;
mod regrow_rubble;
mod rewind_factory_clock;
mod step_factory;
mod sync_buildings;

pub use {feed_beacon::*, regrow_rubble::*, rewind_factory_clock::*, step_factory::*, sync_buildings::*};
