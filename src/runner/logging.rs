//! Where warnings go: to standard error as `RINGBREAKER_LOG` asks, and for `play` to the log too.

use crate::platform::Log;
use std::io::Write;
use std::sync::Arc;
use tracing_subscriber::{EnvFilter, fmt, prelude::*};

/// The target of what has been printed already, and is only for the file.
pub const PRINTED: &str = "failure";

pub fn start(log: Option<Log>) {
    let asked = EnvFilter::try_from_env("RINGBREAKER_LOG").unwrap_or_else(|_| "ringbreaker=warn".into());
    let unprinted = tracing_subscriber::filter::filter_fn(|event| event.target() != PRINTED);
    // A failed write would be reported on standard error, which panics once the terminal has closed.
    let terminal = fmt::layer().with_writer(std::io::stderr).without_time().log_internal_errors(false);
    let file = log.map(|log| {
        let layer = fmt::layer().with_writer(Arc::new(log)).log_internal_errors(false);
        layer.with_filter(EnvFilter::new("warn,ringbreaker=info"))
    });
    let has_file = file.is_some();
    tracing_subscriber::registry().with(terminal.with_filter(asked).with_filter(unprinted)).with(file).init();
    if has_file {
        tracing::info!("Ringbreaker {} on {}", env!("CARGO_PKG_VERSION"), system());
    }
}

pub fn system() -> String {
    let release = std::fs::read_to_string("/etc/os-release").unwrap_or_default();
    let name = release.lines().find_map(|line| line.strip_prefix("PRETTY_NAME=")).map(|it| it.trim_matches('"'));
    let desktop = ["XDG_SESSION_TYPE", "XDG_CURRENT_DESKTOP"].map(|name| std::env::var(name).ok());
    let parts = [std::env::consts::OS, std::env::consts::ARCH].into_iter().chain(name);
    Vec::from_iter(parts.chain(desktop.iter().flatten().map(String::as_str))).join(", ")
}

/// Prints and logs what has ended the game, and returns the message.
pub fn report_failure(error: &anyhow::Error) -> String {
    let message = format!("error: {error:#}");
    tracing::error!(target: PRINTED, "{error:#}");
    // With standard error closed there is no one left to tell.
    let _ = writeln!(std::io::stderr(), "{message}");
    message
}
