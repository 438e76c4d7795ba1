//! What keys and buttons do to the beacon, the objectives and the ring map.

use super::Game;
use crate::platform::Press;

impl Game {
    /// Is offered every press while no menu is open. True if that press is used up.
    pub(super) fn press_campaign(&mut self, press: Press) -> bool {
        matches!(press, Press::Use | Press::Map | Press::Skip)
    }
}
