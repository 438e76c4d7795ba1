//! The threads that cpal is called on.
//!
//! On Windows, cpal's first call makes a COM device enumerator that the whole process then shares. It is freed when that
//! thread ends, and the next call crashes (RustAudio/cpal issue 1302).

use std::sync::OnceLock;
use std::sync::mpsc::{Sender, channel};
use std::thread::{Builder, JoinHandle};

/// A value that is made, kept and dropped on a thread of its own.
pub struct ThreadOwned {
    release: Sender<()>,
    thread: Option<JoinHandle<()>>,
}

impl ThreadOwned {
    /// Waits for `make` to return.
    fn new<T>(make: impl FnOnce() -> Result<T, String> + Send + 'static) -> Result<ThreadOwned, String> {
        let ((report, made), (release, released)) = (channel(), channel());
        let keep = move || match make() {
            Ok(_value) => _ = report.send(Ok(())).map(|()| released.recv()),
            Err(why) => _ = report.send(Err(why)),
        };
        let thread = Builder::new().name("audio stream".into()).spawn(keep).map_err(|error| error.to_string())?;
        let kept = ThreadOwned { release, thread: Some(thread) };
        made.recv().map_err(|_| "its driver failed")?.map(|()| kept)
    }
}

/// Waits, so that a device is closed before it is opened again.
impl Drop for ThreadOwned {
    fn drop(&mut self) {
        let _ = self.release.send(());
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

/// Put it in a `static`, so that its first thread lasts as long as the process.
pub struct DeviceThreads(OnceLock<Result<ThreadOwned, String>>);

impl DeviceThreads {
    pub const fn new() -> DeviceThreads {
        DeviceThreads(OnceLock::new())
    }

    /// Calls `first` once, on the lasting thread. Each `open` has a new thread, free of what the last one left behind.
    pub fn open<T>(
        &self,
        first: impl FnOnce() + Send + 'static,
        open: impl FnOnce() -> Result<T, String> + Send + 'static,
    ) -> Result<ThreadOwned, String> {
        let make_first_call = move || {
            first();
            Ok(())
        };
        self.0.get_or_init(|| ThreadOwned::new(make_first_call)).as_ref()?;
        ThreadOwned::new(open)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::cell::RefCell;
    use std::collections::HashSet;
    use std::sync::Arc;

    thread_local! {
        /// Released when its thread ends, as COM is.
        static APARTMENT: RefCell<Option<Arc<()>>> = const { RefCell::new(None) };
    }

    #[test]
    fn the_first_call_outlives_its_caller_and_each_opening_has_a_new_thread() {
        let (threads, enumerator, stream, (report, callers)) =
            (DeviceThreads::new(), Arc::new(()), Arc::new(()), channel());
        for is_plugged in [false, true, true] {
            let (shared, opened, report) = (enumerator.clone(), stream.clone(), report.clone());
            let open = move || {
                report.send(std::thread::current().id()).unwrap();
                if is_plugged { Ok(opened) } else { Err("unplugged".to_owned()) }
            };
            // The game's caller ends whenever the window is hidden.
            let caller = || threads.open(move || APARTMENT.set(Some(shared)), open);
            let outcome = std::thread::scope(|scope| scope.spawn(caller).join().unwrap());
            assert_eq!((outcome.is_ok(), Arc::strong_count(&stream) == 2), (is_plugged, is_plugged));
            drop(outcome);
            assert_eq!([&enumerator, &stream].map(Arc::strong_count), [2, 1]);
        }
        assert_eq!(HashSet::<_>::from_iter(callers.try_iter()).len(), 3);
    }
}
