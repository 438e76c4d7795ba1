//! What the rest of the program may ask of the simulation. All of it is read-only.

mod beacon;
mod buildings;
mod campaign;
mod entity_view;
mod light;
mod objective_marker;
mod objectives;
mod order;
mod placement;
mod scopes;
mod shields;
mod side_objectives;
mod trigger_status;
mod triggers;
mod world;
mod wrecking;

pub use {
    beacon::*, buildings::*, campaign::*, entity_view::*, light::*, objectives::*, order::*, shields::*,
    side_objectives::*, trigger_status::*, wrecking::*,
};
