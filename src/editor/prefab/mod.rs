//! Editing a prefab in the picture: its items, the gizmo that transforms them, and its load.

mod gizmo;
mod items;
mod load;
mod tools;
mod transform;

pub use {gizmo::*, items::*, load::*, tools::*, transform::*};
