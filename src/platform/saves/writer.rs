//! Writes saves on another thread, in the order that they were asked for.

use anyhow::{Result, anyhow};
use std::collections::VecDeque;
use std::sync::mpsc;
use std::thread::JoinHandle;

/// `T` is a label that identifies each write.
pub struct Writer<T> {
    running: VecDeque<(T, std::io::Result<JoinHandle<Result<()>>>)>,
    /// Disconnects when the latest write has ended.
    latest: Option<mpsc::Receiver<()>>,
}

impl<T> Default for Writer<T> {
    fn default() -> Writer<T> {
        Writer { running: VecDeque::new(), latest: None }
    }
}

impl<T> Writer<T> {
    pub fn start(&mut self, label: T, write: impl FnOnce() -> Result<()> + Send + 'static) {
        let (turn, ended) = mpsc::channel();
        let previous = self.latest.replace(ended);
        let thread = std::thread::Builder::new().name("save".into()).spawn(move || {
            let _turn = turn;
            previous.iter().flatten().for_each(drop);
            write()
        });
        self.running.push_back((label, thread));
    }

    pub fn is_idle(&self) -> bool {
        self.running.is_empty()
    }

    /// The oldest write, if it has ended.
    pub fn take_finished(&mut self) -> Option<(T, Result<()>)> {
        let (_, thread) = self.running.front()?;
        if thread.as_ref().is_ok_and(|thread| !thread.is_finished()) { None } else { self.wait() }
    }

    /// The oldest write, once it has ended.
    pub fn wait(&mut self) -> Option<(T, Result<()>)> {
        let (label, thread) = self.running.pop_front()?;
        let join = |thread: JoinHandle<_>| thread.join().unwrap_or_else(|_| Err(anyhow!("its thread failed")));
        Some((label, thread.map_err(Into::into).and_then(join)))
    }
}
