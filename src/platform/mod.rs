//! The player's devices and folders.

mod actions;
mod alert;
mod bindings;
mod blueprint_store;
mod crash_reports;
mod files;
mod gamepad;
mod input;
mod input_code;
mod keystroke;
mod log_file;
mod packs;
mod partial_parse;
mod pictures;
mod press;
mod saves;
mod scores;
mod settings;
mod shutdown;
mod user_file;
mod wake_lock;
mod watch;

pub use actions::Action;
pub use alert::alert;
pub use bindings::{BindError, Bindings, Displaced};
pub use blueprint_store::BlueprintStore;
pub use crash_reports::{take_unseen_crash, write_crash_report};
pub use files::{check_writable, copy_whole, create_folder, data_folder, read_at_most, write_whole};
pub use gamepad::{Gamepads, PadChange};
pub use input::{Input, InputState};
pub use input_code::{Device, Mode, Switch};
pub use keystroke::Keystroke;
pub use log_file::Log;
pub use packs::installed_packs;
pub use pictures::{Picture, is_screenshot};
pub use press::{Press, ToolKey};
pub use saves::{
    Header, Lineage, Packed, SaveEntry, SaveFolder, SavedPack, Slot, Unreadable, Writer, backup_of, replace_save,
};
pub use scores::{BestScore, Scores};
pub use settings::{Colours, Dots, Quality, Settings, SettingsFile};
pub use shutdown::{catch_stops, is_asked_to_stop};
pub use wake_lock::WakeLock;
pub use watch::{FileFilter, Watch};
