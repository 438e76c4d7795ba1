//! Progress bars for long commands.

use indicatif::{ProgressBar, ProgressStyle};

/// It is drawn on standard error, only if that is a terminal, and is erased when dropped.
pub fn bar(length: u64, message: &'static str) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {percent:>3}% {elapsed_precise}");
    ProgressBar::new(length).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar())).with_message(message)
}
