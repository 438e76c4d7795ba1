//! What the parts of the game import from the layers below it.

pub use crate::content::{Catalog, DifficultyId, HeadsetId, PrefabId, ResourceId, ScenarioId};
pub use crate::desktop::Clipboard;
pub use crate::math::{TICKS_PER_SECOND, Ticks};
pub use crate::platform::{
    Bindings, BlueprintStore, Colours, Device, Dots, Entry, Header, InputState, Keystroke, Mode,
};
pub use crate::platform::{
    Press, SaveFolder, Scores, Settings, SettingsFile, Slot, Switch, data_folder, installed_packs,
};
pub use crate::runner::args::{DEFAULT_SEED, ViewArgs};
pub use crate::runner::controller::Controller;
pub use crate::runner::crash;
pub use crate::runner::saves::{self, Save};
pub use crate::runner::session::Session;
pub use crate::schedule::Screen;
pub use crate::sim::{Command, Plan, Sim, StepKind};
pub use crate::ui::menus::{Choice, Menu, OptionChange, OptionControl, OptionRow, Options, SaveListKind};
pub use crate::ui::{DevRequest, Ui};
pub use crate::view::{Optics, Pointer, SimulatedHead, Stereo, StereoMode, View, ViewSettings};
pub use anyhow::{Context, Result};
pub use glam::{UVec2, Vec2, Vec3};
pub use std::collections::BTreeMap;
pub use std::path::{Path, PathBuf};
pub use std::sync::Arc;
pub use std::time::{Duration, Instant};
pub use winit::event::MouseButton;
