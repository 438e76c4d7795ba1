//! Keeps the chunks round the tug resident.

mod ease_fog;
mod follow_tug;
mod respawn_tug;
mod stream_in;
mod stream_out;

pub use ease_fog::*;
pub use follow_tug::*;
pub use respawn_tug::*;
pub use stream_in::*;
pub use stream_out::*;
