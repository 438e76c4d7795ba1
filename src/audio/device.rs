//! Decides when the device has gone, when to try it again, and when to tell the player.
//!
//! Platforms report a lost device in many ways, and sometimes not at all. What they share is that it stops pulling.

use super::line::Line;
use std::sync::Arc;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

const CHECK_EVERY: Duration = Duration::from_millis(500);

/// A device that pulls nothing for this many checks has gone. Wireless headphones can take a second to wake.
pub const STALL_CHECKS: u32 = 4;
pub const RETRY_CHECKS: u32 = 6;

pub trait Device {
    /// Pulls from the line until it is dropped.
    type Stream;

    fn open(&mut self, line: &Arc<Line>) -> Result<Self::Stream, String>;
}

/// Tends `device` on a thread, since opening one can take seconds, until what this returns is dropped.
pub fn keep_open(device: impl Device + Send + 'static, line: Arc<Line>) -> Option<mpsc::Sender<()>> {
    let (alive, dropped) = mpsc::channel();
    let kept = line.clone();
    let tend = move || {
        let mut keeper = Keeper::new(device, kept);
        keeper.check();
        while dropped.recv_timeout(CHECK_EVERY) == Err(RecvTimeoutError::Timeout) {
            keeper.check();
        }
    };
    let thread = std::thread::Builder::new().name("audio device".into()).spawn(tend);
    thread.map(|_| alive).inspect_err(|error| line.post_notice(&error.to_string())).ok()
}

pub struct Keeper<D: Device> {
    device: D,
    line: Arc<Line>,
    stream: Option<D::Stream>,
    /// The line's clock at the last check.
    played: Duration,
    /// How many more checks without sound will be borne before the device is opened afresh.
    patience: u32,
    /// Sound has flowed since the last attempt to open.
    worked: bool,
    /// The player knows of this silence.
    told: bool,
}

impl<D: Device> Keeper<D> {
    pub fn new(device: D, line: Arc<Line>) -> Keeper<D> {
        Keeper { device, played: line.played(), line, stream: None, patience: 0, worked: false, told: false }
    }

    pub fn check(&mut self) {
        let played = self.line.played();
        if std::mem::replace(&mut self.played, played) != played && self.stream.is_some() {
            (self.patience, self.worked, self.told) = (STALL_CHECKS, true, false);
            return;
        }
        self.patience = self.patience.saturating_sub(1);
        if self.patience == 0 {
            self.reopen();
        }
    }

    fn reopen(&mut self) {
        self.line.set_open(false);
        if self.stream.take().is_some() && !self.worked {
            self.tell("the device does not play");
        }
        self.worked = false;
        match self.device.open(&self.line) {
            Ok(stream) => (self.stream, self.patience) = (Some(stream), STALL_CHECKS),
            Err(why) => {
                self.patience = RETRY_CHECKS;
                self.tell(&why);
            }
        }
        self.line.set_open(self.stream.is_some());
    }

    fn tell(&mut self, why: &str) {
        if !std::mem::replace(&mut self.told, true) {
            self.line.post_notice(why);
        }
    }
}
