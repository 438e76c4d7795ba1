//! Runs the factory and the beacon.

mod feed_beacon;
mod regrow_rubble;
mod rewind_factory_clock;
mod step_factory;
mod survey_towers;
mod sync_buildings;
mod take_upkeep;

pub use {
    feed_beacon::*, regrow_rubble::*, rewind_factory_clock::*, step_factory::*, survey_towers::*, sync_buildings::*,
    take_upkeep::*,
};
