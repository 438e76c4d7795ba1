//! The player's devices and folders.

mod files;
mod gamepad;
mod input;
mod scores;

pub use files::{data_folder, write_whole};
pub use gamepad::Gamepads;
pub use input::{Hands, Input, Press};
pub use scores::{Best, Scores};
