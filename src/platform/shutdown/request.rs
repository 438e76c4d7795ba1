//! Whether the system has asked the game to end.

use std::sync::OnceLock;
use std::time::{Duration, Instant};

/// A request that comes this long after the first ends the process at once. Terminals and `timeout` send theirs twice.
const GRACE_PERIOD: Duration = Duration::from_secs(3);

static REQUESTED_AT: OnceLock<Instant> = OnceLock::new();
pub static WAKE: OnceLock<Box<dyn Fn() + Send + Sync>> = OnceLock::new();

pub fn is_asked_to_stop() -> bool {
    REQUESTED_AT.get().is_some()
}

/// False once the grace period is over.
pub fn request_stop() -> bool {
    let is_in_grace_period = REQUESTED_AT.get_or_init(Instant::now).elapsed() < GRACE_PERIOD;
    WAKE.get().into_iter().for_each(|wake| wake());
    is_in_grace_period
}
