//! The editor's window and its events. It is drawn only when something has happened, or something moves.

use super::studio::Studio;
use crate::app::cli::{DEFAULT_SIZE, View};
use crate::app::display::Display;
use crate::draw::Quality;
use crate::platform::{Keystroke, modifiers_of};
use anyhow::{Context, Result};
use egui::MouseWheelUnit;
use glam::{UVec2, Vec2};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};
use winit::application::ApplicationHandler;
use winit::dpi::{LogicalSize, PhysicalSize, Size};
use winit::event::{MouseScrollDelta, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::window::{Window, WindowId};

/// After a frame that could not be shown, the next is tried this much later.
const RETRY: Duration = Duration::from_millis(100);

/// A display that keeps failing is tried this often, so that unsaved edits outlive it.
const REOPEN: Duration = Duration::from_secs(2);

/// Cameras and clocks take no longer a step than this, in seconds.
const LONGEST_FRAME: f32 = 0.25;

struct Shell {
    studio: Studio,
    flags: View,
    /// Dropped before the window that it draws on.
    display: Option<Display>,
    window: Option<Arc<Window>>,
    title: String,
    last_frame: Instant,
    /// The last frame was not shown.
    retry_at: Option<Instant>,
    occluded: bool,
    failure: Option<anyhow::Error>,
}

pub fn edit(pack: Option<PathBuf>, flags: View) -> Result<()> {
    let events = EventLoop::new().ok().context("cannot open a window: there is no display")?;
    let proxy = events.create_proxy();
    // It fails only once the window has closed.
    let wake = move || proxy.send_event(()).unwrap_or(());
    let mut studio = Studio::new(pack, flags.settings(Quality::High), wake)?;
    studio.settings.stereo.headset = flags.optics(&studio.editor.stage().catalog)?;
    let (display, window, title, retry_at, occluded, failure) = Default::default();
    let mut shell =
        Shell { studio, flags, display, window, title, last_frame: Instant::now(), retry_at, occluded, failure };
    let ran = events.run_app(&mut shell).context("the window failed");
    shell.failure.map_or(ran, Err)
}

impl Shell {
    fn open(&mut self, events: &ActiveEventLoop) -> Result<()> {
        let size: Size = match self.flags.size {
            Some([width, height]) => PhysicalSize::new(width, height).into(),
            None => LogicalSize::new(DEFAULT_SIZE[0], DEFAULT_SIZE[1]).into(),
        };
        let attributes = Window::default_attributes().with_title(self.studio.editor.title()).with_inner_size(size);
        let window = Arc::new(events.create_window(attributes).context("cannot open a window")?);
        self.display = Some(self.open_display(events, &window)?);
        self.window = Some(window);
        Ok(())
    }

    fn open_display(&mut self, events: &ActiveEventLoop, window: &Arc<Window>) -> Result<Display> {
        let display = Display::open(window, &events.owned_display_handle(), self.flags.backend, self.flags.quality)?;
        self.studio.settings.quality = display.quality;
        Ok(display)
    }

    fn is_hidden(&self, window: &Window) -> bool {
        let size = window.inner_size();
        self.occluded || size.width == 0 || size.height == 0 || window.is_minimized() == Some(true)
    }

    /// False if the window had no picture to give.
    fn frame(&mut self, events: &ActiveEventLoop, window: &Arc<Window>) -> Result<bool> {
        let mut display = self.display.take().map_or_else(|| self.open_display(events, window), Ok)?;
        let (studio, hud) = (&mut self.studio, !self.flags.no_hud);
        let seconds =
            std::mem::replace(&mut self.last_frame, Instant::now()).elapsed().as_secs_f32().min(LONGEST_FRAME);
        studio.settings.size = display.fit(window.inner_size().into());
        studio.advance(seconds, window.scale_factor() as f32);
        let shown = display.show(window, |screen| studio.draw(Some(screen), seconds, hud));
        if !matches!(shown, Ok(Some(()))) {
            studio.draw(None, seconds, hud);
        }
        window.set_cursor_visible(!(studio.is_flying() && hud || studio.settings.stereo.is_on()));
        let shown = shown.inspect_err(|_| studio.lose_fonts())?;
        self.display = Some(display);
        Ok(shown.is_some())
    }

    /// In stereo, the pointer is at the same place in whichever eye it is over.
    fn within_eye(&self, window: &Window, pixel: Vec2) -> Vec2 {
        let settings = self.studio.settings;
        let [picture, window] = [settings.size, window.inner_size().into()].map(|size| UVec2::from(size).as_vec2());
        settings.stereo.within_eye(settings.size, pixel * picture / window.max(Vec2::ONE))
    }
}

impl ApplicationHandler for Shell {
    fn resumed(&mut self, events: &ActiveEventLoop) {
        if self.window.is_none() {
            self.failure = self.open(events).inspect_err(|_| events.exit()).err();
        }
    }

    /// The pack has been loaded again.
    fn user_event(&mut self, _: &ActiveEventLoop, (): ()) {
        self.window.iter().for_each(|window| window.request_redraw());
    }

    fn window_event(&mut self, events: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(window) = self.window.clone() else { return };
        let studio = &mut self.studio;
        match event {
            WindowEvent::RedrawRequested => {
                let may_draw = !self.is_hidden(&window) && self.retry_at.is_none_or(|at| at <= Instant::now());
                self.retry_at = match may_draw.then(|| self.frame(events, &window)) {
                    None => self.retry_at,
                    Some(Ok(shown)) => (!shown).then(|| Instant::now() + RETRY),
                    Some(Err(error)) => {
                        tracing::warn!("{error:#}; trying again. Ctrl+S still saves");
                        Some(Instant::now() + REOPEN)
                    }
                };
                return;
            }
            WindowEvent::CloseRequested => studio.close(),
            WindowEvent::Occluded(occluded) => self.occluded = occluded,
            WindowEvent::Focused(false) => studio.lose_focus(),
            WindowEvent::ModifiersChanged(held) => studio.set_modifiers(modifiers_of(held.state())),
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => {
                studio.key(Keystroke::new(&event, studio.panels.modifiers))
            }
            WindowEvent::CursorMoved { position, .. } => {
                let pixel = self.within_eye(&window, Vec2::new(position.x as f32, position.y as f32));
                self.studio.move_pointer(Some(pixel));
            }
            WindowEvent::CursorLeft { .. } => studio.move_pointer(None),
            WindowEvent::MouseInput { state, button, .. } => studio.button(button, state.is_pressed()),
            WindowEvent::MouseWheel { delta: MouseScrollDelta::LineDelta(x, y), .. } => {
                studio.turn_wheel(MouseWheelUnit::Line, egui::vec2(x, y))
            }
            WindowEvent::MouseWheel { delta: MouseScrollDelta::PixelDelta(pixels), .. } => {
                let points = pixels.to_logical(window.scale_factor());
                studio.turn_wheel(MouseWheelUnit::Point, egui::vec2(points.x, points.y));
            }
            WindowEvent::Resized(_) | WindowEvent::ScaleFactorChanged { .. } | WindowEvent::Focused(true) => {}
            _ => return,
        }
        window.request_redraw();
    }

    fn about_to_wait(&mut self, events: &ActiveEventLoop) {
        let Some(window) = self.window.clone() else { return };
        if self.studio.wants_quit {
            return events.exit();
        }
        if std::mem::replace(&mut self.title, self.studio.editor.title()) != self.title {
            window.set_title(&self.title);
        }
        let due = self.retry_at.or_else(|| self.studio.next_frame()).filter(|_| !self.is_hidden(&window));
        let later = due.filter(|due| *due > Instant::now());
        if due.is_some() && later.is_none() {
            window.request_redraw();
        }
        events.set_control_flow(later.map_or(ControlFlow::Wait, ControlFlow::WaitUntil));
    }
}
