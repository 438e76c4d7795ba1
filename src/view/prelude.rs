//! The records, settings and shared data that the view's systems are written in.

pub use super::buildings::{footprint_tiles, resident_band};
pub use super::debug::{DebugView, Gizmos, Line, Orbit, Ray, box_edges};
pub use super::detail::{Viewpoint, add_moving};
pub use super::dots::{DotChoice, Dots, crosses_resident_chunks, dot_origin, may_touch_resident_chunks};
pub use super::effects::{ActiveEmitter, Burst, Cloud, Effects};
pub use super::floor::has_floor;
pub use super::free_camera::FreeCamera;
pub use super::head::{Head, HeadEye, Panel, PlaySpace};
pub use super::lines::{line, polygon};
pub use super::palette::{Palette, Signal, heat_tint, recoloured_resources};
pub use super::particles::{ParticleWriter, Particles};
pub use super::path::{Leg, find_path};
pub use super::settings::{CameraMode, DotMode, FrameTime, ViewSettings};
pub use super::stereo::StereoMode;
pub use super::volume::{EFFECT_REACH_METRES, ViewVolume};
pub use crate::build_tools::{Cursor, Intent, Overlay};
pub use crate::content::{
    Blend, Building, CHUNK_METRES, CHUNK_TILES, Catalog, ChunkKind, ColliderShape, Duty, Effect, Finish, Gait, Part,
    PieceKind, Prefab, PrefabId, Shape, Spray, TILE_METRES, When,
};
pub use crate::draw::{
    BUDGET_TRIANGLES, Channels, DirtyBuffer, Dot, DrawList, Eye, Grade, Instance, Marking, MarkingKind, Mesh, MeshRef,
    ModelSet, Particle, PlacedLevel, PointLight, Quality, Shard, ShardKind, Streak, WorldUniform, pack_colour,
    triangles_of,
};
pub use crate::math::{
    Aabb, Pose, Rng, Solid, TICKS_PER_SECOND, Tick, Ticks, approach, direction, flat, from_line_squared, raised,
    seconds, smoothstep, turn_between,
};
pub use crate::sim::{
    BeaconStage, BeaconView, BuildingInfo, Burning, Cube, Dynamic, Emitter, EntityColumns, EntityView, Event, Failing,
    Flight, Fuse, Gun, Id, Layout, Leviathan, Moving, Origin, PATCH_TILES, Piece, Renderable, Scar, Section, Sight,
    Sim, Spot, StackedCube, Status, Tile, Tug, floor_height, heap_size,
};
pub use glam::{IVec2, Mat3, Mat4, Quat, UVec2, Vec2, Vec3, Vec3Swizzles, Vec4};
pub use hecs::{Entity, Or, Satisfies, With, Without};
pub use std::f32::consts::{FRAC_PI_2, FRAC_PI_4, PI, TAU};
