//! The window as a headset's mirror.

use super::Shell;
use std::time::{Duration, Instant};
use winit::window::Window;

impl Shell {
    /// A headset is drawn for whether the window is seen or not. Returns how long to rest, while there is one.
    pub(super) fn frame_in_headset(&mut self, window: &Window) -> Option<Duration> {
        let (xr, mirror) = (self.xr.take()?, (!self.is_hidden(window)).then(|| window.inner_size().into()));
        let elapsed = self.elapsed();
        let (xr, rest) = xr.frame(&mut self.game, mirror, elapsed)?;
        (self.xr, self.last_frame) = (Some(xr), Instant::now());
        // The game's own pointer is on the panel, which moves in the mirror as the head does.
        window.set_cursor_visible(false);
        Some(rest)
    }
}
