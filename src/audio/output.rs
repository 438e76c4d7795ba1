//! What the mixer and the device share. kira plays into it, so the mixer outlives any one device.

use super::note::SAMPLE_RATE;
use kira::backend::{Backend, Renderer};
use std::convert::Infallible;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

#[derive(Default)]
pub struct Output {
    /// With the sample rate that it is set to.
    renderer: Mutex<Option<(Renderer, u32)>>,
    played_nanoseconds: AtomicU64,
    open: AtomicBool,
    notice: Mutex<Option<String>>,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Output {
    /// Mixes the next stretch of sound, with its channels interleaved.
    pub fn pull(&self, out: &mut [f32], channels: u16, sample_rate: u32) {
        let Some((renderer, current_rate)) = &mut *lock(&self.renderer) else { return };
        if std::mem::replace(current_rate, sample_rate) != sample_rate {
            renderer.on_change_sample_rate(sample_rate);
        }
        renderer.on_start_processing();
        renderer.process(out, channels);
        let played = Duration::from_secs(out.len() as u64 / u64::from(channels)) / sample_rate;
        self.played_nanoseconds.fetch_add(played.as_nanos() as u64, Relaxed);
    }

    /// How much has been pulled. This is sound's only clock, so it runs through a pause and tests need not wait.
    pub fn played(&self) -> Duration {
        Duration::from_nanos(self.played_nanoseconds.load(Relaxed))
    }

    /// Voices that are started within `start` begin on the same sample. The device waits, so be brief.
    pub fn start_together<T>(&self, start: impl FnOnce() -> T) -> T {
        let _renderer = lock(&self.renderer);
        start()
    }

    pub fn is_open(&self) -> bool {
        self.open.load(Relaxed)
    }

    pub fn set_open(&self, open: bool) {
        self.open.store(open, Relaxed);
    }

    pub fn post_notice(&self, why: &str) {
        *lock(&self.notice) = Some(why.into());
    }

    pub fn take_notice(&self) -> Option<String> {
        lock(&self.notice).take()
    }
}

/// In place of kira's own backend, which never reopens a lost device and can panic when one changes.
pub struct OutputBackend(Arc<Output>);

impl Backend for OutputBackend {
    type Settings = Arc<Output>;
    type Error = Infallible;

    fn setup(output: Arc<Output>, _: usize) -> Result<(OutputBackend, u32), Infallible> {
        Ok((OutputBackend(output), SAMPLE_RATE as u32))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), Infallible> {
        *lock(&self.0.renderer) = Some((renderer, SAMPLE_RATE as u32));
        Ok(())
    }
}
