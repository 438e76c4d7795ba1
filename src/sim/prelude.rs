//! The data and the queries that actions, systems and snapshots are written in.

pub(super) use super::factory;
pub use super::factory::{BuildingInfo, CraneMark, Factory, Hold, Makers, Plan, PortRole, Status};
pub use super::{physics::*, query::*, scene::*, state::*, structure::*, types::*};
