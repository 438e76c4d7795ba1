//! The designer's program: a prefab editor, a chunk editor, and an inspector for every definition.

mod areas;
mod browser;
mod document;
mod inspector;
mod panels;
mod prefab;
mod prelude;
mod state;
mod tools;
mod viewer;
mod widgets;
mod window;

#[cfg(test)]
mod tests;

pub use window::edit_in_window;
