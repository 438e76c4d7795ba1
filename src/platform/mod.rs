//! The player's devices and folders.

mod actions;
mod alert;
mod bindings;
mod files;
mod gamepad;
mod input;
mod keystroke;
mod packs;
mod records;
mod salvage;
mod saves;
mod scores;
mod settings;
mod shelf;
mod stop;
mod switch;
mod user_file;
mod wake_lock;
mod watch;

pub use actions::{Action, Device, Mode};
pub use alert::alert;
pub use bindings::{Bindings, Displaced, Unfit};
pub use files::{check_writable, copy_whole, data_folder, write_whole};
pub use gamepad::{Change, Gamepads};
pub use input::{Input, InputState, Press, ToolKey};
pub use keystroke::Keystroke;
pub use packs::installed_packs;
pub use records::{Log, take_unseen_crash, write_crash_report};
pub use saves::{Entry, Header, Lineage, Packed, SaveFolder, Slot, Unreadable, Writer, backup_of, replace_save};
pub use scores::{Best, Scores};
pub use settings::{Colours, Dots, Quality, Settings, SettingsFile};
pub use shelf::Shelf;
pub use stop::{catch_stops, is_asked_to_stop};
pub use switch::Switch;
pub use wake_lock::WakeLock;
pub use watch::Watch;
