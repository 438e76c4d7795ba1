//! The imports that the menus' pages share.

pub use super::choice::{Choice, OptionChange};
pub(super) use super::menu_icons::MenuIcon;
pub use super::menu_painter::{MenuPainter, ROW_WIDTH};
pub(super) use super::scroll::Scroll;
pub(super) use crate::ui::prelude::*;
