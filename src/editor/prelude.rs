//! What most of the editor's files use from the rest of the game and from other crates.

pub use crate::content::{CHUNK_METRES, Catalog, Chunk, ChunkId, Diagnostic, Faults, Prefab, PrefabId};
pub use crate::math::{Aabb, Pose, flat, raised};
pub use crate::sim::{Cheat, Sim};
pub use crate::ui::theme;
pub use crate::view::debug::{Gizmos, Orbit, Ray};
pub use crate::view::{StereoMode, View, ViewSettings};
pub use anyhow::{Context, Result};
pub use egui::{
    Align, Button, Color32, Event, Key, Layout, Modifiers, Panel, PointerButton, Pos2, Rect, RichText, Shape, Ui,
};
pub use glam::{Vec2, Vec3};
pub use std::path::{Path, PathBuf};
pub use std::sync::Arc;
