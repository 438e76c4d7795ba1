//! Turns the simulation into a draw list. It only reads the simulation, and can be rebuilt from it at any time.
//!
//! `schedule::frame` calls the systems of `camera`, `scenery`, `cull`, `emit` and `extract`, in that order. The other
//! modules are the data that they share, and `View` owns it.

pub mod camera;
pub mod cull;
pub mod debug;
pub mod emit;
pub mod extract;
pub mod scenery;

mod aims;
mod buildings;
mod debris;
mod detail;
mod dots;
mod effects;
mod floor;
mod free_camera;
mod head;
mod icon;
mod lines;
mod live_count;
mod markings;
mod models;
mod occluders;
mod palette;
mod particles;
mod path;
mod prelude;
mod ring_buffer;
mod settings;
mod spacing;
mod state;
mod stereo;
mod visible;
mod volume;
mod wrecking_aids;

#[cfg(test)]
pub mod tests;

pub use aims::turn_aims;
pub use extract::{FULL_PACE, NEAR_HEAT_LIMIT, Pointer, WAVE_METRES, yield_patches};
pub use free_camera::FreeCamera;
pub use head::{Head, HeadEye, Panel, SimulatedHead, Tangents};
pub use icon::prefab_icon;
pub use palette::{Palette, Signal, recoloured_resources};
pub use settings::{CameraMode, Comfort, DotMode, FrameTime, ViewSettings};
pub use state::View;
pub use stereo::{Optics, Stereo, StereoMode};
pub use wrecking_aids::update_wrecking_aids;
