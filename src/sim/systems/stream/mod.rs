//! Keeps the chunks round the tug resident.

mod ease_fog;
mod follow_tug;
mod respawn_tug;
mod stream_in;
mod stream_out;

pub use {ease_fog::*, follow_tug::*, respawn_tug::*, stream_in::*, stream_out::*};
