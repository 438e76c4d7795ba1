//! Keeps the screen from blanking while a gamepad is in use.

use std::sync::mpsc::{Sender, channel};

/// Each lock has its own thread: on Linux taking one waits for D-Bus, and on Windows it belongs to the thread.
#[derive(Default)]
pub struct WakeLock {
    /// Dropping it ends the thread, which releases the lock.
    held: Option<Sender<()>>,
}

impl WakeLock {
    /// keepawake panics on this thread if the screen saver has gone when the lock is released. That is harmless.
    pub const THREAD: &str = "wake lock";

    /// Returns at once. A failure is only logged.
    pub fn set(&mut self, wanted: bool) {
        self.set_with(wanted, || {
            let mut lock = keepawake::Builder::default();
            lock.display(true).reason("Playing with a gamepad").app_name("Ringbreaker");
            Ok(lock.app_reverse_domain("game.ringbreaker").create()?)
        });
    }

    fn set_with<Lock>(&mut self, wanted: bool, acquire: impl FnOnce() -> anyhow::Result<Lock> + Send + 'static) {
        if wanted == self.held.is_some() {
            return;
        }
        self.held = wanted.then(|| {
            let (held, released) = channel();
            let hold = move || match acquire() {
                Ok(_lock) => _ = released.recv(),
                Err(error) => tracing::info!("the screen cannot be kept on: {error}"),
            };
            if let Err(error) = std::thread::Builder::new().name(WakeLock::THREAD.into()).spawn(hold) {
                tracing::info!("the screen cannot be kept on: {error}");
            }
            held
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::sync::mpsc::{RecvError, TryRecvError};

    #[test]
    fn a_slow_desktop_does_not_block_the_caller_and_the_lock_lasts_until_it_is_not_wanted() {
        let (mut lock, (answer, answered), (report, reports)) = (WakeLock::default(), channel(), channel());
        // The sender stands for the lock: the channel closes when it is released.
        lock.set_with(true, move || {
            let () = answered.recv()?;
            report.send(())?;
            Ok(report)
        });
        answer.send(()).unwrap();
        assert_eq!((reports.recv(), reports.try_recv()), (Ok(()), Err(TryRecvError::Empty)));
        lock.set_with(false, || Ok(()));
        assert_eq!(reports.recv(), Err(RecvError));
    }

    #[test]
    fn a_refusal_is_not_tried_again_each_frame() {
        let (mut lock, (attempt, attempts)) = (WakeLock::default(), channel());
        for attempt in vec![attempt; 100] {
            lock.set_with::<()>(true, move || {
                attempt.send(())?;
                anyhow::bail!("there is no screen saver")
            });
        }
        assert_eq!(attempts.iter().count(), 1);
    }
}
