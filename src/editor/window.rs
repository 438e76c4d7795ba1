//! The editor's window. It is drawn only when something has happened, or something moves.

use super::studio::Studio;
use crate::desktop::{self, App, AppWindow, FrameOutcome, InputEvent};
use crate::draw::Quality;
use crate::platform::catch_stops;
use crate::runner::args::ViewArgs;
use crate::runner::pacing::LONGEST_FRAME;
use anyhow::{Context, Result};
use std::path::PathBuf;
use std::time::{Duration, Instant};
use winit::event_loop::{ControlFlow, EventLoop};

/// After a frame that could not be shown, the next is tried this much later.
const RETRY_DELAY: Duration = Duration::from_millis(100);

/// The spare copy of unsaved edits is no further behind than this.
const SPARE_AFTER: Duration = Duration::from_secs(1);

struct EditorWindow {
    studio: Studio,
    flags: ViewArgs,
    last_frame: Instant,
    /// The last frame was not shown.
    retry_at: Option<Instant>,
    spare_due: Option<Instant>,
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
    let mut app = EditorWindow { studio, flags, last_frame: Instant::now(), retry_at: None, spare_due: None };
    desktop::run(events, app.flags.size, app.flags.backend, &mut app)
}

impl EditorWindow {
    /// Returns when to call it again.
    fn tend_spare(&mut self) -> Option<Instant> {
        let (editor, now) = (&mut self.studio.editor, Instant::now());
        if self.spare_due.take_if(|due| *due <= now).is_some() {
            // A failure matters only at the end, and is reported then.
            let _ = editor.keep_spare();
        }
        self.spare_due = self.spare_due.or(editor.is_spare_stale().then(|| now + SPARE_AFTER));
        self.spare_due
    }
}

impl App for EditorWindow {
    fn title(&self) -> String {
        self.studio.editor.title()
    }

    fn start(&mut self, window: &mut AppWindow) -> Result<()> {
        self.studio.panels.clipboard = window.clipboard();
        window.surface(self.flags.quality).map(drop)
    }

    fn input(&mut self, window: &AppWindow, event: InputEvent) {
        let studio = &mut self.studio;
        match event {
            InputEvent::Key(stroke) => studio.key(stroke),
            InputEvent::Modifiers(modifiers) => studio.set_modifiers(modifiers),
            InputEvent::Pointer(pixel) => studio.move_pointer(pixel.map(|it| window.pixel_in_eye(studio.settings, it))),
            InputEvent::Button(button, down) => studio.button(button, down),
            InputEvent::Wheel(unit, delta) => studio.turn_wheel(unit, delta),
            InputEvent::FocusLost => studio.lose_focus(),
            InputEvent::ToggleFullscreen => window.set_fullscreen(!window.is_fullscreen()),
            InputEvent::Close => studio.close(),
            InputEvent::Refresh => {}
        }
        window.handle.request_redraw();
    }

    /// It never gives up on the graphics, so that unsaved edits can be saved.
    fn redraw(&mut self, window: &mut AppWindow) -> Result<()> {
        if window.is_hidden() || self.retry_at.is_some_and(|at| at > Instant::now()) {
            return Ok(());
        }
        let (studio, hud, scale) = (&mut self.studio, !self.flags.no_hud, window.handle.scale_factor() as f32);
        let seconds =
            std::mem::replace(&mut self.last_frame, Instant::now()).elapsed().as_secs_f32().min(LONGEST_FRAME);
        let outcome = window.frame(self.flags.quality, |surface| {
            (studio.settings.quality, studio.settings.size) = (surface.quality, surface.fit());
            studio.advance(seconds, scale);
            surface.show(|screen| studio.draw(screen, seconds, hud))
        });
        let has_cursor = !(studio.is_flying() && hud || studio.settings.stereo.is_on());
        let output = std::mem::take(&mut studio.panels.output);
        window.input.apply_output(&window.handle, output, studio.panels.pixels_per_point, has_cursor);
        if let FrameOutcome::Failed(error) = &outcome {
            tracing::warn!("{error:#}; opening the display again");
            window.close_surface();
            studio.lose_fonts();
        }
        let retry_at = window.recovery.waits_until(Instant::now()).unwrap_or(Instant::now() + RETRY_DELAY);
        self.retry_at = matches!(outcome, FrameOutcome::Skipped | FrameOutcome::Failed(_)).then_some(retry_at);
        Ok(())
    }

    fn idle(&mut self, window: &mut AppWindow) -> Option<ControlFlow> {
        if self.studio.wants_quit {
            return None;
        }
        self.studio.gamepads().into_iter().for_each(|pads| pads.set_focus(window.handle.has_focus()));
        window.wake_lock.set(self.studio.gamepads().is_some_and(|pads| pads.is_playing(Instant::now())));
        let due = self.retry_at.or_else(|| self.studio.next_frame()).filter(|_| !window.is_hidden());
        let later = due.filter(|due| *due > Instant::now());
        if due.is_some() && later.is_none() {
            window.handle.request_redraw();
        }
        Some(later.into_iter().chain(self.tend_spare()).min().map_or(ControlFlow::Wait, ControlFlow::WaitUntil))
    }

    /// Keeps unsaved edits, unless the designer has been asked about them.
    fn exit(&mut self, cause: Result<()>) -> Result<()> {
        if self.studio.wants_quit {
            self.studio.editor.drop_spare();
            return cause;
        }
        match self.studio.editor.keep_spare() {
            Ok(kept) => kept.into_iter().for_each(|it| tracing::warn!("unsaved edits are in {}", it.display())),
            Err(error) => tracing::error!("unsaved edits were lost: {error:#}"),
        }
        cause
    }
}
