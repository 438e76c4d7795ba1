//! Components of wardens and their shots. A prefab can combine any of them.

use crate::content::{Catalog, Prefab, State};
use crate::math::Tick;
use crate::sim::coords::{Origin, Spot};
use crate::sim::id::Id;
use glam::Vec3;
use serde::{Deserialize, Serialize};

/// Steering by its prefab's mover and behaviour.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Steering {
    /// When its flight began. For a shot that comes as a reinforcement, when it is due to arrive.
    pub since: Tick,
    pub post: Spot,
    /// A shot passes through what fired it.
    pub shooter: Option<Id>,
    /// Its place in its behaviour's `states`.
    #[serde(default)]
    pub state: u8,
    /// When that state began. `None` until its first tick.
    #[serde(default)]
    pub entered: Option<Tick>,
    /// When a section last hit it, and whether that was more than a single piece.
    #[serde(default)]
    pub crushed: Option<(Tick, bool)>,
}

impl Steering {
    pub fn new(since: Tick, post: Spot) -> Steering {
        Steering { since, post, shooter: None, state: 0, entered: None, crushed: None }
    }

    /// The first state stands in for one that an edit has taken away.
    pub fn state<'a>(&self, catalog: &'a Catalog, prefab: &Prefab) -> Option<&'a State> {
        let states = prefab.states(catalog);
        states.get(usize::from(self.state)).or(states.first())
    }
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Sight {
    pub sees: bool,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Gun {
    /// When the warning, the gap between shots or the reload ends.
    pub until: Tick,
    /// Zero while it is reloading or ready.
    pub shots_left: u32,
    /// From the muzzle to the target.
    pub aim: Vec3,
}

/// It belongs to a siege, and goes for its target whatever the alarm.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Besieger(pub SiegeTarget);

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum SiegeTarget {
    Tug,
    Place(Spot),
}

impl Besieger {
    /// Where its target is, given where the tug is if that can be touched.
    pub fn target(self, origin: Origin, tug: Option<Vec3>) -> Option<Vec3> {
        match self.0 {
            SiegeTarget::Tug => tug,
            SiegeTarget::Place(spot) => Some(origin.point(spot)),
        }
    }
}

/// An armed charge.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Fuse {
    pub until: Tick,
}

/// Its prefab has a `charge`: it is a bullet, a missile, a mine or a drone. Derived at spawn, and not saved.
pub struct Explosive;
