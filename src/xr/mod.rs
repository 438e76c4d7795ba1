//! A headset, through OpenXR on Vulkan. It takes finished pictures, and gives back eyes and a gamepad.

mod blit;
mod controllers;
mod gamepad;
mod interop;
mod mirror;
mod runtime;
mod session;
mod state;
mod targets;

#[cfg(test)]
mod tests;

pub use mirror::Mirror;
pub use runtime::XrError;
pub use session::{XrImages, XrSession};
pub use state::XrEvent;
pub use targets::XrTargets;
