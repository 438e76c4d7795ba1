//! Faults on demand, for the tests of what follows them. A release build has none.
//!
//! `RINGBREAKER_FAULTS=device:3-3,step:60-99` fires one fault at its third check, and the other at checks 60 to 99.

use crate::render::Gpu;
use std::ops::RangeInclusive;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicU32, Ordering};

struct Fault {
    name: String,
    due: RangeInclusive<u32>,
    checks: AtomicU32,
}

static FAULTS: LazyLock<Vec<Fault>> = LazyLock::new(|| {
    let read = |fault: &str| {
        let (name, range) = fault.split_once(':')?;
        let (first, last) = range.split_once('-')?;
        Some(Fault { name: name.into(), due: first.parse().ok()?..=last.parse().ok()?, checks: AtomicU32::new(1) })
    };
    std::env::var("RINGBREAKER_FAULTS").unwrap_or_default().split(',').filter_map(read).collect()
});

pub fn is_due(name: &str) -> bool {
    let is_due =
        |fault: &Fault| fault.name == name && fault.due.contains(&fault.checks.fetch_add(1, Ordering::Relaxed));
    cfg!(debug_assertions) && FAULTS.iter().any(is_due)
}

pub fn panic_if_due(name: &str) {
    assert!(!is_due(name), "an injected fault in a {name}");
}

/// Call it in the middle of a frame, where real ones happen.
pub fn gpu_faults(gpu: &Gpu) {
    panic_if_due("frame");
    if is_due("device") {
        gpu.device.destroy();
        let _ = gpu.device.poll(wgpu::PollType::wait_indefinitely());
    }
    if is_due("call") {
        let (size, usage) = (4, wgpu::BufferUsages::empty());
        _ = gpu.device.create_buffer(&wgpu::BufferDescriptor { label: None, size, usage, mapped_at_creation: false });
    }
}
