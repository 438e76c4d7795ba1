//! What the parts of the game import from the layers below it.

pub use crate::content::{Catalog, DifficultyId, Faults, HeadsetId, Pack, Prefab, PrefabId, ResourceId, ScenarioId};
pub use crate::desktop::Clipboard;
pub use crate::math::{Pose, TICKS_PER_SECOND, Ticks};

pub use crate::platform::{
    BestScore, Bindings, BlueprintStore, Colours, Device, Dots, Gamepads, Header, Input, SaveEntry,
};
pub use crate::platform::{InputState, Keystroke, Lineage, Mode, Press, SaveFolder, Scores, Settings, SettingsFile};
pub use crate::platform::{
    Slot, Switch, ToolKey, Writer, catch_stops, data_folder, installed_packs, take_unseen_crash,
};
pub use crate::runner::args::{DEFAULT_SEED, ViewArgs};
pub use crate::runner::controller::Controller;
pub use crate::runner::crash;
pub use crate::runner::pacing::{LONGEST_FRAME, MAX_AWAY_STEPS, Pacing, Timestamp, next_frame_due};
pub use crate::runner::saves::{self, Save};
pub use crate::runner::session::Session;
pub use crate::schedule::Screen;
pub use crate::sim::{BuildingSettings, Cheat, Command, Controls, Id, Outcome, Plan, Reloaded, Sim, StepKind};
pub use crate::ui::menus::{CAMPAIGN, CatchUpProgress, Choice, DialogKeys, Menu, OptionChange, OptionControl};
pub use crate::ui::menus::{OptionRow, Options, PackLine, PackState, SaveLine, SaveListKind, ScoreLine, duration};
pub use crate::ui::{BuildContext, BuildRequest, BuildWindow, Caption, DevRequest, DevState, ErrorPanel, NavInput, Ui};
pub use crate::ui::{UiParams, UiRequest};
pub use crate::view::{CameraMode, DotMode, FrameTime, Optics, Palette, Pointer, SimulatedHead, Stereo, StereoMode};
pub use crate::view::{View, ViewSettings};
pub use anyhow::{Context, Result};
pub use glam::{UVec2, Vec2, Vec3};
pub use std::collections::BTreeMap;
pub use std::path::{Path, PathBuf};
pub use std::sync::Arc;
pub use std::time::{Duration, Instant};
pub use winit::event::MouseButton;
