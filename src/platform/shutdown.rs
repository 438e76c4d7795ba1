//! The system's requests to end: Ctrl+C, SIGTERM, the closing of the terminal, and Windows shutting down.

mod request;
#[cfg(windows)]
mod windows;

pub use request::is_asked_to_stop;
#[cfg(windows)]
use windows::listen;

/// From now on such a request only calls `wake`, on another thread, and sets [`is_asked_to_stop`].
pub fn catch_stops(wake: impl Fn() + Send + Sync + 'static) {
    if request::WAKE.set(Box::new(wake)).is_ok() {
        listen().unwrap_or_else(|error| tracing::warn!("Ctrl+C or a shutdown may quit without saving: {error}"));
    }
}

#[cfg(unix)]
fn listen() -> std::io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
    // SAFETY: all zeroes is a valid `sigaction`, and with no new action the call only reads the present one.
    let is_under_nohup = unsafe {
        let mut present: libc::sigaction = std::mem::zeroed();
        libc::sigaction(SIGHUP, std::ptr::null(), &mut present) == 0 && present.sa_sigaction == libc::SIG_IGN
    };
    let caught = [SIGINT, SIGTERM].into_iter().chain((!is_under_nohup).then_some(SIGHUP));
    let mut signals = signal_hook::iterator::Signals::new(caught)?;
    let follow = move || {
        for signal in signals.forever().filter(|_| !request::request_stop()) {
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    };
    std::thread::Builder::new().name("signals".into()).spawn(follow).map(drop)
}
