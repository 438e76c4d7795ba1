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
mod shields;
mod world;
mod wrecking;

pub use {
    beacon::*, buildings::*, campaign::*, entity_view::*, light::*, objectives::*, order::*, shields::*, wrecking::*,
};
