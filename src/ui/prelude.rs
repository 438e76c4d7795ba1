//! The imports that most of the interface shares: its theme, shapes and painter, and what it reads.

pub use super::controls::ControlNames;
pub use super::hud_painter::{Card, FrameContext, HudPainter};
pub use super::icons::Icon;
pub use super::projection::{bearing, on_screen};
pub(super) use super::shapes::{self, HAIRLINE, TRACK, arc, arrowhead, glow, meter, nth_row, on_circle, opaque_panel};
pub(super) use super::theme::{self, bold, clock, colour_of, number, regular};
pub use super::theme::{AMBER, BUILD_COLUMN, BUILD_MARGIN, CYAN, DIM, GREEN, INK, MARGIN, PANEL, RED, SOFT};
pub(super) use super::tooltip;
pub use crate::content::{Building, PrefabId, Recipe, Resource, ResourceId, ScenarioId, Task, Upgrade, UpgradeId};
pub use crate::content::{CHUNK_METRES, CHUNK_TILES, Catalog, ChunkId, ChunkKind, Contest, Difficulty, DifficultyId};
pub use crate::math::{Rng, TICKS_PER_SECOND, Tick, Ticks, flat, raised, seconds, smoothstep};
pub use crate::sim::{BeaconEvent, BeaconStage, BeaconView, BuildingInfo, ChunkIndex, Command, Defeat, EntityView};
pub use crate::sim::{Event, Forecast, Id, Metric, Outcome, Period, Refusal, ScoreReason, SectorView, Sim, Spot, Tile};
pub use crate::view::{Palette, Signal, View, WAVE_METRES};
pub use egui::text::{LayoutJob, TextFormat, TextWrapping};
pub use egui::{Align, Align2, Button, Color32, FontId, Layout, Mesh, Painter, Pos2, Rect, Response, RichText, Sense};
pub use egui::{Shape, Stroke, StrokeKind, Ui, Vec2, vec2};
pub use glam::Vec3;
pub use std::collections::BTreeMap;
