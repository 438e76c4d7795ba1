//! Ways of playing. All but `Skilled` are careless in one respect, and show whether that choice matters.

use crate::math::{TICKS_PER_SECOND, Ticks};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Style {
    #[default]
    Skilled,
    /// Does just what the objectives and panels say, as soon as they say it, slowly and with imprecise aim.
    Novice,
    /// Builds one single-floor machine for each earlier step of an order, fills its stores, and waits.
    Stockpile,
    /// Puts each machine on a random free tile of its chunk, with no masts.
    Scatter,
    /// Packs its machines round its stores, with no masts or coolers.
    Clump,
    /// In spans, holds forward and boosts, and never steers.
    Straight,
    /// Builds three times the turrets, and gives no input in a siege.
    Passive,
}

impl Style {
    /// How often it changes the controls.
    pub fn reaction_ticks(self) -> Ticks {
        if self == Style::Novice { TICKS_PER_SECOND * 2 / 5 } else { TICKS_PER_SECOND / 15 }
    }

    /// The most that its aim is off by, in radians.
    pub fn aim_error(self) -> f32 {
        if self == Style::Novice { 0.25 } else { 0.0 }
    }

    /// Multiplies the turrets that it builds.
    pub fn turrets(self) -> u32 {
        if self == Style::Passive { 3 } else { 1 }
    }

    /// It builds its modules as they are planned.
    pub fn follows_layout(self) -> bool {
        !matches!(self, Style::Scatter | Style::Clump)
    }
}
