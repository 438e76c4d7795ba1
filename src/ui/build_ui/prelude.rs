//! The imports that the parts of build view's interface share.

pub use super::build_painter::BuildPainter;
pub use super::state::{BuildRequest, BuildWindow, tiers};
pub use crate::build_tools::{Action, Blueprint, LibraryEntry, Overlay, SPEEDS, Setting, Tool};
pub use crate::content::{Goods, Sector, TILE_METRES};
pub use crate::sim::{BuildingSettings, Inspection, Plan, cost_of_floors};
pub use crate::sim::{PortInfo, PortRole, Priority, Shortage, Status};
pub(super) use crate::ui::describe::{self, short_number};
pub(super) use crate::ui::prelude::*;
pub use crate::ui::subjects::{design_of, designs};
pub use crate::ui::widgets::*;
pub use crate::view::{DotMode, FULL_PACE, recoloured_resources};
