//! Runs a reader on a thread of its own, and notices if it panics, hangs or allocates without end.

use crate::tests::ALLOWANCE;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::{Duration, Instant};

#[derive(Clone, Copy)]
pub struct Limits {
    /// Time on a processor, so that a busy machine is not taken for a hang.
    pub processor: Duration,
    pub bytes: isize,
}

#[derive(Debug, PartialEq)]
pub enum Failure {
    Panic(String),
    Hang,
    Allocation,
}

pub fn run_guarded(read: fn(&[u8]) -> bool, input: Vec<u8>, limits: Limits) -> Result<bool, Failure> {
    let overdrawn: &'static AtomicBool = Box::leak(Box::default());
    let (alive, watch) = channel::<Option<PathBuf>>();
    let worker = std::thread::spawn(move || {
        alive.send(Path::new("/proc/thread-self").canonicalize().ok()).unwrap();
        ALLOWANCE.set(Some((limits.bytes, overdrawn)));
        read(&input)
    });
    let (thread, start) = (watch.recv().unwrap(), Instant::now());
    while watch.recv_timeout(Duration::from_millis(50)) == Err(RecvTimeoutError::Timeout) {
        if overdrawn.load(Ordering::Relaxed) {
            return Err(Failure::Allocation);
        }
        if thread.as_deref().map_or(Some(start.elapsed()), processor_time).is_some_and(|it| it > limits.processor) {
            return Err(Failure::Hang);
        }
    }
    worker.join().map_err(|cause| {
        let text = cause.downcast_ref::<String>().map(String::as_str).or(cause.downcast_ref::<&str>().copied());
        Failure::Panic(text.unwrap_or_default().into())
    })
}

/// Linux gives it in hundredths of a second, as the 12th and 13th fields after a thread's name.
fn processor_time(thread: &Path) -> Option<Duration> {
    let stat = std::fs::read_to_string(thread.join("stat")).ok()?;
    let fields = stat.rsplit_once(')')?.1.split_whitespace().skip(11).take(2);
    Some(Duration::from_millis(10 * fields.filter_map(|field| field.parse::<u64>().ok()).sum::<u64>()))
}
