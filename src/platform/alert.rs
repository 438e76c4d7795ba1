//! The system's message box, for a player who has no terminal to read a failure in.

use native_dialog::{DialogBuilder, MessageLevel};

/// Waits until the player closes it. It shows nothing if standard error can be read.
pub fn alert(text: &str) {
    // On Windows the game has no standard error at all, unless a console or a script started it.
    #[cfg(windows)]
    let is_read = !std::os::windows::io::AsRawHandle::as_raw_handle(&std::io::stderr()).is_null();
    #[cfg(unix)]
    let is_read = std::io::IsTerminal::is_terminal(&std::io::stderr());
    if !is_read {
        let dialog = DialogBuilder::message().set_level(MessageLevel::Error).set_title("Ringbreaker").set_text(text);
        dialog.alert().show().unwrap_or_else(|error| tracing::debug!("cannot show a message box: {error}"));
    }
}
