//! The menus: the title screen, the pause menu, and the pages that open from them.

mod cards;
mod catch_up;
mod choice;
mod labels;
mod logo;
mod menu;
mod menu_icons;
mod menu_painter;
mod options;
mod pack_card;
mod pack_line;
mod packs;
mod pages;
mod pickers;
mod prelude;
mod saves;
mod scroll;
mod side_panel;

pub use cards::ScoreLine;
pub use catch_up::CatchUpProgress;
pub use choice::{Choice, OptionChange};
pub use menu::{CAMPAIGN, DialogKeys, Menu};
pub use options::{OptionControl, OptionRow, Options};
pub use pack_line::{PackLine, PackState};
pub(super) use pages::draw_menu;
pub use saves::{SaveLine, SaveListKind, duration};
