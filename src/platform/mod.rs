//! The player's devices and folders.

mod actions;
mod alert;
mod bindings;
mod files;
mod gamepad;
mod input;
mod packs;
mod records;
mod saves;
mod scores;
mod settings;
mod shelf;
mod stop;
mod switch;
mod typing;
mod user_file;
mod watch;

pub use actions::{Action, Device, Mode};
pub use alert::alert;
pub use bindings::{Bindings, Displaced, Unfit};
pub use files::{data_folder, write_whole};
pub use gamepad::{Change, Gamepads};
pub use input::{Hands, Input, Press, ToolKey};
pub use packs::installed_packs;
pub use records::{Log, take_unseen_crash, write_crash_report};
pub use saves::{Entry, Header, Packed, SaveFolder, Slot, Unreadable, Writer, backup_of, replace_save};
pub use scores::{Best, Scores};
pub use settings::{Colours, Dots, Quality, Settings, SettingsFile};
pub use shelf::Shelf;
pub use stop::{catch_stops, is_asked_to_stop};
pub use switch::Switch;
pub use typing::{Clipboard, Keystroke, label_of, modifiers_of};
pub use watch::Watch;
