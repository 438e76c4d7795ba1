//! One building's row in the factory, and the ports through which its goods come and go.

use super::Settings;
use super::design::Rates;
use super::network::BinId;
use super::routes::Route;
use crate::content::{PrefabId, ResourceId};
use crate::math::{Tick, Ticks};
use crate::sim::{Id, Spot, Tile};
use serde::{Deserialize, Serialize};

/// A whole, in the fixed point of shares and rates.
pub const WHOLE: u32 = 1 << 16;

/// A building that has done nothing for this long is not just between two deliveries.
pub const PATIENCE: Ticks = 3 * super::BEAT_TICKS;

/// What a building did on its last beat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Status {
    /// Waiting for its cost to fly in.
    Ghost,
    Working,
    /// Built, with no recipe to run.
    Standing,
    /// The pool that it feeds needs nothing.
    Standby,
    /// Its mirrors are in the planet's shadow.
    Dark,
    /// By the player.
    Stopped,
    Lacks(ResourceId),
    /// Nothing takes this from it.
    Full(ResourceId),
    NoRubble,
    NoMarks,
}

impl Status {
    /// It needs the player.
    pub fn is_stall(self) -> bool {
        matches!(self, Status::Lacks(_) | Status::Full(_) | Status::NoRubble | Status::NoMarks)
    }

    pub(super) fn resource_mut(&mut self) -> Option<&mut ResourceId> {
        if let Status::Lacks(resource) | Status::Full(resource) = self { Some(resource) } else { None }
    }
}

/// What a building is, and where.
#[derive(Clone, Copy, Debug)]
pub struct BuildingInfo {
    pub id: Id,
    pub prefab: PrefabId,
    pub tile: Tile,
    /// The floors that stand; none for a ghost.
    pub level: u8,
    /// The floors that it will have.
    pub planned: u8,
    /// Where its dots leave and land.
    pub top: Spot,
    pub status: Status,
}

/// How its work has gone.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Work {
    /// Microseconds into a turn of its recipe.
    pub progress: u64,
    /// The share of what it could have done that it has done lately, out of `WHOLE`.
    pub pace: u32,
    /// What last held it back.
    pub hindrance: Option<Status>,
    /// How long it has done nothing for.
    pub idle: Ticks,
    pub has_worked: bool,
    /// It was destroyed, and does not rebuild before this.
    pub ruined_until: Tick,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    /// Gathers the cost of the next floor.
    Cost,
    Input,
    Output,
    Store,
}

impl Role {
    pub fn offers(self) -> bool {
        matches!(self, Role::Output | Role::Store)
    }
}

/// How much a port handles. It follows from the design, the level and the settings.
#[derive(Clone, Copy, Default)]
pub struct Quota {
    /// Goods for one turn, one shot or one floor.
    pub each: u32,
    /// What it keeps in hand, or has room for.
    pub keeps: u32,
    /// The most that it can use in a tick, out of `WHOLE`.
    pub usage: u64,
    /// The most that it calls for on one beat. Little more than is used, so that a stream is even.
    pub pulls: u32,
}

/// What a port has learnt about its supply.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Supply {
    /// A fading sum of what it has been sent. Among equals, whoever has had least is served first.
    pub intake: u32,
    /// How long its goods take to come.
    pub lead: u16,
}

#[derive(Clone)]
pub struct Port {
    pub resource: ResourceId,
    pub role: Role,
    pub bin: BinId,
    pub quota: Quota,
    pub supply: Supply,
    /// Nearest first.
    pub routes: Vec<Route>,
}

#[derive(Clone)]
pub struct Site {
    pub info: BuildingInfo,
    pub work: Work,
    pub rates: Rates,
    pub ports: Vec<Port>,
    /// The slots of the buildings of its kind on its four sides; `NO_SLOT` for none.
    pub neighbours: [u32; 4],
    pub settings: Settings,
}

pub const NO_SLOT: u32 = u32::MAX;

impl Site {
    pub fn is_active(&self) -> bool {
        self.info.status == Status::Standing || (self.work.has_worked && self.work.idle < PATIENCE)
    }

    pub fn port(&self, resource: ResourceId, role: Role) -> Option<&Port> {
        self.ports.iter().find(|port| port.resource == resource && port.role == role)
    }

    pub fn ports_for(&self, role: Role) -> impl Iterator<Item = &Port> {
        self.ports.iter().filter(move |port| port.role == role)
    }
}
