//! The plain data that the rest of `sim` is written in.

pub use super::{command::*, components::*, contacts::*, coords::*, damage::*, event::*};
pub use super::{id::*, output::*, restore_error::*, rules::*};
pub use crate::content::{Behaviour, Change, Goal, Movement, NameKey, Prey, State, Transition, Trigger, TriggerAction};
pub use crate::content::{
    Building, CHUNK_METRES, CHUNK_TILES, Catalog, ChunkId, ChunkKind, Contest, DifficultyId, Duty, EffectId, Gait,
    Mover, Opening, Owner, PieceKind, Placed, Prefab, PrefabId, Reinforcement, ResourceId, ScenarioId, Sector, Serpent,
    TILE_METRES, Task, TugTuning, Tuning, Upgrade, UpgradeId, Wave, Weapon, When, expand,
};
pub use crate::math::{
    Aabb, Pose, Rng, Solid, TICK_SECONDS, TICKS_PER_SECOND, Tick, Ticks, approach, direction, flat, heading_of, raised,
    seconds, smoothstep, turn_towards,
};
pub use glam::{Quat, Vec2, Vec3};
pub use hecs::{Entity, Or, Ref, Satisfies, World};
