//! The window, its surface and its input, shared by the game and the editor.

pub mod recovery;
pub mod surface;
pub mod window;
