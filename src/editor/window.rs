//! The editor's window and its events. It is drawn only when something has happened, or something moves.

use super::studio::Studio;
use crate::desktop::recovery::Recovery;
use crate::desktop::surface::WindowSurface;
use crate::desktop::window;
use crate::draw::Quality;
use crate::platform::{Keystroke, WakeLock, catch_stops, is_asked_to_stop, modifiers_of};
use crate::runner::args::ViewArgs;
use crate::runner::pacing::LONGEST_FRAME;
use anyhow::{Context, Result};
use egui::MouseWheelUnit;
use glam::Vec2;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};
use winit::application::ApplicationHandler;
use winit::event::{MouseScrollDelta, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::window::{Window, WindowId};

/// After a frame that could not be shown, the next is tried this much later.
const RETRY: Duration = Duration::from_millis(100);

/// The spare copy of unsaved edits is no further behind than this.
const SPARE_AFTER: Duration = Duration::from_secs(1);

struct Shell {
    studio: Studio,
    flags: ViewArgs,
    /// Dropped before the window that it draws on.
    display: Option<WindowSurface>,
    window: Option<Arc<Window>>,
    title: String,
    last_frame: Instant,
    /// The last frame was not shown.
    retry_at: Option<Instant>,
    recovery: Recovery,
    spare_due: Option<Instant>,
    occluded: bool,
    wake_lock: WakeLock,
    has_ended: bool,
    failure: Option<anyhow::Error>,
}

pub fn edit_in_window(pack: Option<PathBuf>, flags: ViewArgs) -> Result<()> {
    let mut events = EventLoop::builder();
    // The menu's Cmd+Q would quit without asking about unsaved edits.
    #[cfg(target_os = "macos")]
    winit::platform::macos::EventLoopBuilderExtMacOS::with_default_menu(&mut events, false);
    let events = events.build().ok().context("cannot open a window: there is no display")?;
    let proxy = events.create_proxy();
    // It fails only once the window has closed.
    let wake = move || proxy.send_event(()).unwrap_or(());
    catch_stops(wake.clone());
    let mut studio = Studio::new(pack, flags.settings(Quality::High), wake)?;
    studio.settings.stereo.headset = flags.optics(&studio.editor.stage().catalog)?;
    let (display, window, title, retry_at, recovery, spare_due, occluded, has_ended, failure) = Default::default();
    let last_frame = Instant::now();
    let mut shell = Shell {
        studio,
        flags,
        display,
        window,
        title,
        last_frame,
        retry_at,
        recovery,
        spare_due,
        occluded,
        wake_lock: WakeLock::default(),
        has_ended,
        failure,
    };
    let ran = events.run_app(&mut shell).context("the connection to the desktop was lost");
    shell.failure.take().map_or(ran, Err)
}

/// For a panic, and for a display that has gone.
impl Drop for Shell {
    fn drop(&mut self) {
        self.rescue();
    }
}

impl Shell {
    fn open(&mut self, events: &ActiveEventLoop) -> Result<()> {
        let window = window::open(events, &self.studio.editor.title(), self.flags.size)?;
        self.display = Some(self.open_display(events, &window)?);
        self.window = Some(window);
        Ok(())
    }

    /// Keeps unsaved edits, unless the designer has been asked about them.
    fn rescue(&mut self) {
        if std::mem::replace(&mut self.has_ended, true) {
            return;
        }
        if self.studio.wants_quit {
            return self.studio.editor.drop_spare();
        }
        match self.studio.editor.keep_spare() {
            Ok(kept) => kept.into_iter().for_each(|it| tracing::warn!("unsaved edits are in {}", it.display())),
            Err(error) => tracing::error!("unsaved edits were lost: {error:#}"),
        }
    }

    /// Returns when to call it again.
    fn tend_spare(&mut self) -> Option<Instant> {
        let (editor, now) = (&mut self.studio.editor, Instant::now());
        if self.spare_due.take_if(|due| *due <= now).is_some() {
            // A failure matters only at the end, and is told of then.
            let _ = editor.keep_spare();
        }
        self.spare_due = self.spare_due.or(editor.is_spare_stale().then(|| now + SPARE_AFTER));
        self.spare_due
    }

    fn open_display(&mut self, events: &ActiveEventLoop, window: &Arc<Window>) -> Result<WindowSurface> {
        let display =
            WindowSurface::open(window, &events.owned_display_handle(), self.flags.backend, self.flags.quality)?;
        self.studio.settings.quality = display.quality;
        Ok(display)
    }

    fn is_hidden(&self, window: &Window) -> bool {
        window::is_hidden(window, self.occluded)
    }

    /// False if the window had no picture to give.
    fn frame(&mut self, events: &ActiveEventLoop, window: &Arc<Window>) -> Result<bool> {
        let mut display = self.display.take().map_or_else(|| self.open_display(events, window), Ok)?;
        let (studio, hud) = (&mut self.studio, !self.flags.no_hud);
        let seconds =
            std::mem::replace(&mut self.last_frame, Instant::now()).elapsed().as_secs_f32().min(LONGEST_FRAME);
        studio.settings.size = display.fit(window);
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

    /// Returns when to try again, if the frame was not shown. It never gives up, so that unsaved edits can be saved.
    fn try_frame(&mut self, events: &ActiveEventLoop, window: &Arc<Window>) -> Option<Instant> {
        match self.frame(events, window) {
            Ok(true) => {
                self.recovery.note_frame();
                return None;
            }
            Ok(false) => {}
            Err(error) => {
                tracing::warn!("{error:#}; opening the display again");
                self.recovery.note_failure(Instant::now());
            }
        }
        self.recovery.waits_until(Instant::now()).or(Some(Instant::now() + RETRY))
    }
}

impl ApplicationHandler for Shell {
    fn resumed(&mut self, events: &ActiveEventLoop) {
        if self.window.is_none() {
            self.failure = self.open(events).inspect_err(|_| events.exit()).err();
        }
    }

    /// The pack has been loaded again, or a signal has come.
    fn user_event(&mut self, _: &ActiveEventLoop, (): ()) {
        self.window.iter().for_each(|window| window.request_redraw());
    }

    fn window_event(&mut self, events: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(window) = self.window.clone() else { return };
        let studio = &mut self.studio;
        match event {
            WindowEvent::RedrawRequested => {
                if !self.is_hidden(&window) && self.retry_at.is_none_or(|at| at <= Instant::now()) {
                    self.retry_at = self.try_frame(events, &window);
                }
                return;
            }
            WindowEvent::CloseRequested => studio.close(),
            WindowEvent::Occluded(occluded) => self.occluded = occluded,
            WindowEvent::Focused(false) => studio.lose_focus(),
            WindowEvent::ModifiersChanged(held) => studio.set_modifiers(modifiers_of(held.state())),
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => {
                match Keystroke::new(&event, studio.panels.modifiers) {
                    stroke if !stroke.switches_fullscreen() => studio.key(stroke),
                    _ if event.repeat => {}
                    _ => window::set_fullscreen(&window, window.fullscreen().is_none()),
                }
            }
            WindowEvent::CursorMoved { position, .. } => {
                let pixel = Vec2::new(position.x as f32, position.y as f32);
                studio.move_pointer(Some(window::within_eye(studio.settings, window.inner_size().into(), pixel)));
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
        if self.studio.wants_quit || is_asked_to_stop() {
            return events.exit();
        }
        if std::mem::replace(&mut self.title, self.studio.editor.title()) != self.title {
            window.set_title(&self.title);
        }
        self.studio.gamepads().into_iter().for_each(|pads| pads.set_focus(window.has_focus()));
        self.wake_lock.set(self.studio.gamepads().is_some_and(|pads| pads.is_playing(Instant::now())));
        let due = self.retry_at.or_else(|| self.studio.next_frame()).filter(|_| !self.is_hidden(&window));
        let later = due.filter(|due| *due > Instant::now());
        if due.is_some() && later.is_none() {
            window.request_redraw();
        }
        let wake_at = later.into_iter().chain(self.tend_spare()).min();
        events.set_control_flow(wake_at.map_or(ControlFlow::Wait, ControlFlow::WaitUntil));
    }

    /// On macOS the process may end with nothing dropped.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.rescue();
    }
}
