//! The data and the queries that the autopilot's decisions are written in.

pub use super::limits::{MAX_COUNT, design_of, is_valid_chunk, is_valid_plan, is_valid_tile};
pub use super::maneuver::{Maneuver, circle_and_torch, nearest, through_hoop, through_span_hoop};
pub use super::style::Style;
pub use super::timeline::Activity;
pub use crate::content::{
    Building, CHUNK_METRES, CHUNK_TILES, ChunkKind, ColliderShape, Duty, Goods, Guard, PrefabId, Recipe, Relay,
    ResourceId, TILE_METRES, Task, UpgradeId,
};
pub use crate::math::{Pose, Rng, TICK_SECONDS, TICKS_PER_SECOND, Tick, Ticks, direction, flat, seconds};
pub use crate::sim::{
    BeaconEvent, BeaconStage, BeaconView, BuildingInfo, BuildingSettings, ChunkIndex, Command, Defeat, EntityView,
    Event, Forecast, Id, JOULES_PER_KILOJOULE, Metric, Origin, Period, Plan, PortRole, Priority, Sim, Spot,
    StackedCube, Status, StockLimits, Tile, UpkeepView, cost_of_floors,
};
pub use glam::{IVec2, Vec2};
pub use serde::{Deserialize, Serialize};
pub use std::collections::{BTreeMap, BTreeSet, BinaryHeap};
