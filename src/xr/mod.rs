//! A headset, through OpenXR on Vulkan. It takes finished pictures, and gives back eyes and a gamepad.

mod canvas;
mod controllers;
mod copy;
mod headset;
mod interop;
mod mirror;
mod pad;
mod runtime;
mod state;

#[cfg(test)]
mod tests;

pub use canvas::XrTargets;
pub use headset::{XrImages, XrSession};
pub use mirror::Mirror;
pub use runtime::XrError;
pub use state::XrEvent;
