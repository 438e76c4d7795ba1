//! The step before culling: places the camera and the eyes.

mod follow_tug;
mod look;
mod place_eyes;
mod state;
mod update_uniforms;

pub use follow_tug::follow_tug;
pub use place_eyes::{Eyes, place_eyes};
pub use state::Camera;
pub use update_uniforms::update_uniforms;
