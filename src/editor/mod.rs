//! The designer's program: a prefab viewer and a chunk editor.

mod document;
mod panels;
mod prelude;
mod state;
mod tools;
mod viewer;
mod widgets;
mod window;

#[cfg(test)]
mod tests;

pub use window::edit_in_window;
