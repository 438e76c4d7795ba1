//! The player's program.
//!
//! `state::Game` is a struct of parts, each with its own file and state. Only the dispatchers take the whole of it.
//! From the top down they are `window`, `xr`, `frame`, `input`, `actions`, `lifecycle`, `hot_reload` and `transitions`.

mod actions;
mod args;
mod blueprints;
mod build_input;
mod catch_up;
mod dev_tools;
mod devices;
mod frame;
mod hot_reload;
mod input;
mod installed_packs;
mod lifecycle;
mod live_content;
mod live_shaders;
mod loaded_packs;
mod loading;
mod packs_page;
mod photo;
mod prelude;
mod renumber;
mod save_menus;
mod save_packs;
mod saver;
mod screens;
mod settings;
mod settings_page;
mod sound;
mod state;
mod stereo;
#[cfg(test)]
mod tests;
mod transitions;
mod travel;
mod window;
mod world;
#[cfg_attr(target_os = "macos", path = "xr/absent.rs")]
mod xr;

pub use args::PlayArgs;
pub use window::play;
