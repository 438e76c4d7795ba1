//! The imports that most of the interface shares: its theme, shapes and painter, and what it reads.

pub use super::controls::ControlNames;
pub use super::hud_painter::{Card, FrameContext, HudPainter};
pub use super::icons::Icon;
pub use super::projection::{bearing, on_screen};
pub use super::shapes::{HAIRLINE, TRACK, arc, arrowhead, glow, meter, nth_row, on_circle};
pub use super::theme::{
    AMBER, CYAN, DIM, GREEN, INK, MARGIN, PANEL, RED, SOFT, bold, clock, colour_of, number, regular,
};
pub(super) use super::{shapes, theme};
pub use crate::content::{CHUNK_METRES, CHUNK_TILES, Catalog, ChunkId, ChunkKind, Contest, Difficulty, DifficultyId};
pub use crate::content::{PrefabId, Resource, ResourceId, ScenarioId, Task, Upgrade, UpgradeId};
pub use crate::math::{Rng, TICKS_PER_SECOND, Tick, Ticks, flat, raised, seconds, smoothstep};
pub use crate::sim::{BeaconEvent, BeaconStage, BeaconView, BuildingInfo, ChunkIndex, Command, Defeat, EntityView};
pub use crate::sim::{Event, Forecast, Id, Metric, Outcome, Period, Refusal, ScoreReason, SectorView, Sim, Spot, Tile};
pub use crate::view::{Signal, View, WAVE_METRES};
pub use egui::text::{LayoutJob, TextFormat, TextWrapping};
pub use egui::{Align, Align2, Color32, FontId, Mesh, Painter, Pos2, Rect, Response, RichText, Sense, Shape, Stroke};
pub use egui::{Ui, Vec2, vec2};
pub use glam::Vec3;
