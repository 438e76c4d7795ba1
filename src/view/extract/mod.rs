//! The step before drawing: turns the visible set and the overlays into instances, lights and streaks.

mod extract_beacon;
mod extract_cursor;
mod extract_debris;
mod extract_effects;
mod extract_gizmos;
mod extract_marks;
mod extract_models;
mod extract_overlay;
mod extract_reticle;
mod extract_routes;
mod extract_scenery;
mod extract_warnings;

pub use extract_beacon::{WAVE_METRES, extract_beacon};
pub use extract_cursor::extract_cursor;
pub use extract_debris::extract_debris;
pub use extract_effects::extract_effects;
pub use extract_gizmos::extract_gizmos;
pub use extract_marks::extract_marks;
pub use extract_models::extract_models;
pub use extract_overlay::{FULL_PACE, extract_overlay, yield_patches};
pub use extract_reticle::{Pointer, extract_reticle};
pub use extract_routes::extract_routes;
pub use extract_scenery::extract_scenery;
pub use extract_warnings::extract_warnings;
