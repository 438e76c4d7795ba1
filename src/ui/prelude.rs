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
pub use crate::content::{Catalog, Contest, DifficultyId, PrefabId, Resource, ResourceId, ScenarioId, Task};
pub use crate::math::{Rng, TICKS_PER_SECOND, Tick, Ticks, flat, seconds};
pub use crate::sim::{BeaconEvent, BeaconStage, BuildingInfo, ChunkIndex, Command, Event, Metric, Outcome, Period};
pub use crate::sim::{Refusal, ScoreReason, SectorView, Sim, Tile};
pub use crate::view::{Signal, View};
pub use egui::text::{LayoutJob, TextFormat, TextWrapping};
pub use egui::{Align, Align2, Color32, FontId, Mesh, Painter, Pos2, Rect, Response, RichText, Sense, Shape, Stroke};
pub use egui::{Ui, Vec2, vec2};
pub use glam::Vec3;
