//! Stable names for entities and buildings.

use serde::{Deserialize, Serialize};

/// Names an entity or a building for as long as it exists. Never reused.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Id(pub u64);

impl Id {
    /// These two are above every id that is given out.
    pub const TUG: Id = Id(u64::MAX >> 8);
    pub const LEVIATHAN: Id = Id(Id::TUG.0 - 1);
}
