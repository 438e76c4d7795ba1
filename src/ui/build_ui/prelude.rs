//! The imports that the parts of build view's interface share.

pub use super::build_painter::BuildPainter;
pub(super) use super::describe::{self, short_number};
pub use super::state::{BuildRequest, BuildWindow, design_of, designs};
pub use super::widgets::*;
pub use crate::build_tools::{Action, Blueprint, Overlay, Setting, Tool};
pub use crate::content::{Building, Goods, Recipe, Sector};
pub use crate::sim::{BuildingSettings, Inspection, Plan, PortInfo, PortRole, Status, cost_of_floors};
pub(super) use crate::ui::prelude::*;
pub use crate::view::{FULL_PACE, Palette, recoloured_resources};
pub use std::collections::BTreeMap;
