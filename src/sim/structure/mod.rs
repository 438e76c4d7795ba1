//! Towers as graphs of pieces. Nothing here is stored: it is worked out from a tower's cubes when the tower is damaged.

mod graph;
mod holes;
mod load;
mod pieces;

pub use {graph::*, holes::*, load::loads_of, pieces::*};
