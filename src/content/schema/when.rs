//! The states of a thing that its look can follow.

use super::prelude::*;

enums! {
    /// When an emitter runs, or a part shows, glows or moves.
    When {
        /// All the time.
        Always,
        /// While it is on fire. An emitter with this makes a prefab flammable, and may keep 200 particles alive.
        Burning,
        /// A building at work, a threat about to strike, a lit hoop, a boosting tug.
        Active,
        /// Below half health.
        Hurt,
    }
}
