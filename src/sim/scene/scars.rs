//! The marks that collapses and blasts leave on the ground. Only the view reads them.

use crate::content::Finish;
use glam::Vec3;
use serde::{Deserialize, Serialize};

/// Of one tile.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Scar {
    /// What last fell on it.
    pub fallen: Option<Fallen>,
    pub is_scorched: bool,
}

/// The look of a cube's walls.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fallen {
    pub colour: Vec3,
    pub finish: Finish,
}
