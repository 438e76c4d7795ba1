//! The step before drawing: turns the visible set and the overlays into instances, lights and streaks.

mod cursor_shapes;
mod extract_beacon;
mod extract_cursor;
mod extract_effects;
mod extract_gizmos;
mod extract_markings;
mod extract_marks;
mod extract_models;
mod extract_overlay;
mod extract_plain_cubes;
mod extract_reticle;
mod extract_routes;
mod extract_scenery;
mod extract_warnings;
mod extract_wrecking;
mod mark_lanes;
mod mark_stains;
mod tint_floor;

pub use {extract_beacon::*, extract_cursor::*, extract_effects::*, extract_gizmos::*};
pub use {extract_markings::*, extract_plain_cubes::*, extract_scenery::*, extract_warnings::*, extract_wrecking::*};
pub use {extract_marks::*, extract_models::*, extract_overlay::*, extract_reticle::*, extract_routes::*};
