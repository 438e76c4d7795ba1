//! The data and the queries that actions, systems and snapshots are written in.

pub use super::command::*;
pub use super::components::*;
pub use super::contacts::*;
pub use super::coords::*;
pub use super::damage::*;
pub use super::event::*;
pub(super) use super::factory;
pub use super::factory::{BuildingInfo, CraneMark, Factory, Hold, Plan, PortRole, Status};
pub use super::id::*;
pub use super::output::*;
pub use super::physics::*;
pub use super::query::*;
pub use super::restore_error::*;
pub use super::rules::*;
pub use super::scene::*;
pub use super::state::*;
pub use crate::content::{
    Building, CHUNK_METRES, CHUNK_TILES, Catalog, Charge, ChunkId, ChunkKind, Contest, DifficultyId, Duty, EffectId,
    Gait, Mover, Opening, Owner, Placed, Prefab, PrefabId, Reinforcement, ResourceId, ScenarioId, Serpent, TILE_METRES,
    Task, TugTuning, Tuning, Upgrade, UpgradeId, Wave, Weapon, When, expand,
};
pub use crate::math::{
    Aabb, Pose, Rng, Solid, TICK_SECONDS, TICKS_PER_SECOND, Tick, Ticks, approach, direction, flat, heading_of, raised,
    seconds, smoothstep, turn_towards,
};
pub use glam::{Quat, Vec2, Vec3};
pub use hecs::{Entity, Or, Ref, Satisfies, World};
