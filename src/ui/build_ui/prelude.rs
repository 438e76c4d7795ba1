//! The imports that the parts of build view's interface share.

pub use super::build_painter::BuildPainter;
pub(super) use super::describe::{self, short_number};
pub use super::state::{BuildRequest, BuildWindow, design_of, designs, tiers};
pub use super::widgets::*;
pub use crate::build_tools::{Action, Blueprint, LibraryEntry, Overlay, SPEEDS, Setting, Tool};
pub use crate::content::{Goods, Sector, TILE_METRES};
pub use crate::sim::{BuildingSettings, Inspection, Plan, cost_of_floors};
pub use crate::sim::{PortInfo, PortRole, Priority, Shortage, Status};
pub(super) use crate::ui::prelude::*;
pub use crate::view::{DotMode, FULL_PACE, recoloured_resources};
