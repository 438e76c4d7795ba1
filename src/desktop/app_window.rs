//! An open window, with its input and a surface that is opened again after a failure.

use super::clipboard::Clipboard;
use super::input::{InputEvent, WindowInput};
use super::recovery::Recovery;
use super::surface::WindowSurface;
use super::window_setup;
use crate::draw::Quality;
use crate::platform::WakeLock;
use crate::render::Backend;
use crate::view::ViewSettings;
use anyhow::Result;
use glam::{UVec2, Vec2};
use std::sync::Arc;
use std::time::Instant;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, OwnedDisplayHandle};
use winit::window::{Fullscreen, Window};

pub struct AppWindow {
    surface: Option<WindowSurface>,
    pub input: WindowInput,
    pub handle: Arc<Window>,
    pub recovery: Recovery,
    pub wake_lock: WakeLock,
    display: OwnedDisplayHandle,
    backend: Option<Backend>,
    title: String,
    occluded: bool,
}

pub enum FrameOutcome {
    Shown,
    /// Shown, and the first since a failure.
    Recovered,
    /// The window had no texture to draw on.
    Skipped,
    /// Call `close_surface` before the next frame.
    Failed(anyhow::Error),
}

/// A pack may have written it, and winit panics at a NUL.
fn printable(title: &str) -> String {
    title.replace(char::is_control, " ")
}

impl AppWindow {
    pub(super) fn open(
        events: &ActiveEventLoop,
        title: &str,
        size: Option<[u32; 2]>,
        backend: Option<Backend>,
    ) -> Result<AppWindow> {
        let (title, display) = (printable(title), events.owned_display_handle());
        let (handle, input) = (window_setup::create(events, &title, size)?, WindowInput::new(display.clone()));
        let (surface, recovery, wake_lock) = Default::default();
        Ok(AppWindow { surface, input, handle, recovery, wake_lock, display, backend, title, occluded: false })
    }

    pub(super) fn set_title(&mut self, title: &str) {
        if std::mem::replace(&mut self.title, printable(title)) != self.title {
            self.handle.set_title(&self.title);
        }
    }

    pub(super) fn translate(&mut self, event: &WindowEvent) -> Option<InputEvent> {
        if let WindowEvent::Occluded(occluded) = event {
            self.occluded = *occluded;
        }
        self.input.translate(&self.handle, event)
    }

    pub fn clipboard(&self) -> Clipboard {
        Clipboard::new(Box::new(self.input.clone()))
    }

    /// In pixels.
    pub fn size(&self) -> [u32; 2] {
        self.handle.inner_size().into()
    }

    /// Windows gives a minimised window no size, and Wayland says nothing at all but stops asking for frames.
    pub fn is_hidden(&self) -> bool {
        self.occluded || self.size().contains(&0) || self.handle.is_minimized() == Some(true)
    }

    pub fn is_fullscreen(&self) -> bool {
        self.handle.fullscreen().is_some()
    }

    pub fn set_fullscreen(&self, on: bool) {
        self.handle.set_fullscreen(on.then_some(Fullscreen::Borderless(None)));
    }

    /// Where a pixel of the window is in an eye's picture. In stereo it is the same place in whichever eye it is over.
    pub fn pixel_in_eye(&self, settings: ViewSettings, pixel: Vec2) -> Vec2 {
        let [picture, window] = [settings.size, self.size()].map(|size| UVec2::from(size).as_vec2());
        // Only Windows and macOS stretch a picture that is smaller than its window.
        let stretch = if cfg!(any(windows, target_os = "macos")) { picture / window.max(Vec2::ONE) } else { Vec2::ONE };
        settings.stereo.within_eye(settings.size, pixel * stretch)
    }

    /// Opens it, unless it is open. Without a `quality`, the adapter decides.
    pub fn surface(&mut self, quality: Option<Quality>) -> Result<&mut WindowSurface> {
        let open = || WindowSurface::open(&self.handle, &self.display, self.backend, quality);
        let surface = self.surface.take().map_or_else(open, Ok)?;
        Ok(self.surface.insert(surface))
    }

    /// A window can have only one surface at a time.
    pub fn close_surface(&mut self) {
        self.surface = None;
    }

    /// Runs `draw`, which returns whether it showed a frame, and counts failures for `recovery`.
    pub fn frame(
        &mut self,
        quality: Option<Quality>,
        draw: impl FnOnce(&mut WindowSurface) -> Result<bool>,
    ) -> FrameOutcome {
        match self.surface(quality).and_then(draw) {
            Ok(true) if self.recovery.note_frame() => FrameOutcome::Recovered,
            Ok(true) => FrameOutcome::Shown,
            Ok(false) => FrameOutcome::Skipped,
            Err(error) => {
                self.recovery.note_failure(Instant::now());
                FrameOutcome::Failed(error)
            }
        }
    }
}
