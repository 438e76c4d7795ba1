//! Decides when the device has gone, when to try it again, and when to tell the player.
//!
//! Platforms report a lost device in many ways, and sometimes not at all. What they share is that it stops pulling.

use super::output::Output;
use std::sync::Arc;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

const CHECK_EVERY: Duration = Duration::from_millis(500);

/// A device that pulls nothing for this many checks has gone. Wireless headphones can take a second to wake.
pub const STALL_CHECKS: u32 = 4;
pub const RETRY_CHECKS: u32 = 6;

pub trait AudioDevice {
    /// Pulls from the output until it is dropped.
    type Stream;

    fn open(&mut self, output: &Arc<Output>) -> Result<Self::Stream, String>;
}

/// Supervises `device` on a thread, since opening one can take seconds, until what this returns is dropped.
pub fn keep_open(device: impl AudioDevice + Send + 'static, output: Arc<Output>) -> Option<mpsc::Sender<()>> {
    let (alive, dropped) = mpsc::channel();
    let supervised = output.clone();
    let supervise = move || {
        let mut supervisor = DeviceSupervisor::new(device, supervised);
        supervisor.check();
        while dropped.recv_timeout(CHECK_EVERY) == Err(RecvTimeoutError::Timeout) {
            supervisor.check();
        }
    };
    let thread = std::thread::Builder::new().name("audio device".into()).spawn(supervise);
    thread.map(|_| alive).inspect_err(|error| output.post_notice(&error.to_string())).ok()
}

pub struct DeviceSupervisor<D: AudioDevice> {
    device: D,
    output: Arc<Output>,
    stream: Option<D::Stream>,
    /// The output's clock at the last check.
    played: Duration,
    /// Of checks without sound, before the device is reopened.
    checks_left: u32,
    /// Sound has flowed since the last attempt to open.
    worked: bool,
    /// The player knows of this silence.
    notified: bool,
}

impl<D: AudioDevice> DeviceSupervisor<D> {
    pub fn new(device: D, output: Arc<Output>) -> DeviceSupervisor<D> {
        let played = output.played();
        DeviceSupervisor { device, output, stream: None, played, checks_left: 0, worked: false, notified: false }
    }

    pub fn check(&mut self) {
        let played = self.output.played();
        if std::mem::replace(&mut self.played, played) != played && self.stream.is_some() {
            (self.checks_left, self.worked, self.notified) = (STALL_CHECKS, true, false);
            return;
        }
        self.checks_left = self.checks_left.saturating_sub(1);
        if self.checks_left == 0 {
            self.reopen();
        }
    }

    fn reopen(&mut self) {
        self.output.set_open(false);
        if self.stream.take().is_some() && !self.worked {
            self.notify("the device does not play");
        }
        self.worked = false;
        match self.device.open(&self.output) {
            Ok(stream) => (self.stream, self.checks_left) = (Some(stream), STALL_CHECKS),
            Err(why) => {
                self.checks_left = RETRY_CHECKS;
                self.notify(&why);
            }
        }
        self.output.set_open(self.stream.is_some());
    }

    fn notify(&mut self, why: &str) {
        if !std::mem::replace(&mut self.notified, true) {
            self.output.post_notice(why);
        }
    }
}
