//! Keyboard and gamepad input to the campaign screens.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NavInput {
    Down(i32),
    Right(i32),
    NextTab,
    Confirm,
    Close,
}

/// Moves an index through a list, wrapping at both ends.
pub fn wrapped(from: usize, by: i32, count: usize) -> usize {
    (from as i32 + by).rem_euclid(count.max(1) as i32) as usize
}
