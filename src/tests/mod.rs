//! The allocator that unit tests run on. It counts each thread's allocations, and can limit its memory.

pub mod gltf_file;
pub mod sound_files;
pub mod zip_file;

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

thread_local! {
    /// On a guarded thread: the bytes that it may still take, and its flag for having asked for more.
    pub static ALLOWANCE: Cell<Option<(isize, &'static AtomicBool)>> = const { Cell::new(None) };
    static ALLOCATIONS: Cell<u64> = const { Cell::new(0) };
}

/// How many times some work takes memory, on this thread.
pub fn allocations_in(work: impl FnOnce()) -> u64 {
    let before = ALLOCATIONS.get();
    work();
    ALLOCATIONS.get() - before
}

struct Counting;

#[global_allocator]
static ALLOCATOR: Counting = Counting;

fn charge(bytes: isize) {
    ALLOCATIONS.set(ALLOCATIONS.get() + u64::from(bytes > 0));
    // A backtrace takes much memory, under a lock that every other panic needs.
    let Some((left, overdrawn)) = ALLOWANCE.get().filter(|_| !std::thread::panicking()) else { return };
    ALLOWANCE.set(Some((left.saturating_sub(bytes), overdrawn)));
    // An allocator may not unwind, and a refusal would end the process, so the thread stops here for good.
    if bytes > left {
        overdrawn.store(true, Ordering::Relaxed);
        loop {
            std::thread::sleep(Duration::from_secs(3600));
        }
    }
}

// SAFETY: every call goes to `System` unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        charge(layout.size() as isize);
        unsafe { System.alloc(layout) }
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        charge(layout.size() as isize);
        unsafe { System.alloc_zeroed(layout) }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        charge(size as isize - layout.size() as isize);
        unsafe { System.realloc(block, layout, size) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        charge(-(layout.size() as isize));
        unsafe { System.dealloc(block, layout) }
    }
}

/// For property tests: the same cases on every run, and no files written.
pub fn proptest_config(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(1);
    proptest::test_runner::Config { cases, rng_seed, failure_persistence: None, ..Default::default() }
}
