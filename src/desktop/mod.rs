//! The window, its surface and its input, shared by the game and the editor.

mod app_window;
mod clipboard;
mod event_loop;
mod fullscreen;
mod input;
mod recovery;
mod surface;
mod window_setup;

pub use app_window::{AppWindow, FrameOutcome};
pub use clipboard::Clipboard;
pub use event_loop::{App, run};
pub use fullscreen::{FullscreenSync, FullscreenUpdate};
pub use input::InputEvent;
pub use surface::{WindowSurface, default_quality};
