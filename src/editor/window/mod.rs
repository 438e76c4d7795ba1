//! The editor's window. It is drawn only when something has happened, or something moves.

mod app;
mod egui_host;
mod playtest;

use crate::desktop::{self, App, AppWindow, FrameOutcome, InputEvent};
use crate::draw::Quality;
use crate::editor::prelude::*;
use crate::platform::catch_stops;
use crate::runner::args::ViewArgs;
use crate::runner::pacing::LONGEST_FRAME;
use app::EditorApp;
use std::time::{Duration, Instant};
use winit::event_loop::{ControlFlow, EventLoop};

/// After a frame that could not be shown, the next is tried this much later.
const RETRY_DELAY: Duration = Duration::from_millis(100);

/// The recovery file is at most this far behind the edits.
const RECOVERY_FILE_DELAY: Duration = Duration::from_secs(1);

struct EditorWindow {
    app: EditorApp,
    flags: ViewArgs,
    last_frame: Instant,
    /// The last frame was not shown.
    retry_at: Option<Instant>,
    recovery_file_due: Option<Instant>,
}

pub fn edit_in_window(folders: &[PathBuf], flags: ViewArgs) -> Result<()> {
    let mut events = EventLoop::builder();
    // The menu's Cmd+Q would quit without asking about unsaved edits.
    #[cfg(target_os = "macos")]
    winit::platform::macos::EventLoopBuilderExtMacOS::with_default_menu(&mut events, false);
    let events = events.build().ok().context("cannot open a window: there is no display")?;
    let proxy = events.create_proxy();
    // It fails only once the window has closed.
    let wake = move || proxy.send_event(()).unwrap_or(());
    catch_stops(wake.clone());
    let mut app = EditorApp::new(folders, flags.settings(Quality::High), wake)?;
    app.settings.stereo.headset = flags.optics(&app.editor.preview().catalog)?;
    let mut app = EditorWindow { app, flags, last_frame: Instant::now(), retry_at: None, recovery_file_due: None };
    desktop::run(events, app.flags.size, app.flags.backend, &mut app)
}

impl EditorWindow {
    /// Returns when to call it again.
    fn schedule_recovery_file(&mut self) -> Option<Instant> {
        let (editor, now) = (&mut self.app.editor, Instant::now());
        if self.recovery_file_due.take_if(|due| *due <= now).is_some() {
            // A failure matters only at the end, and is reported then.
            let _ = editor.update_recovery_files();
        }
        self.recovery_file_due =
            self.recovery_file_due.or(editor.are_recovery_files_stale().then(|| now + RECOVERY_FILE_DELAY));
        self.recovery_file_due
    }
}

impl App for EditorWindow {
    fn title(&self) -> String {
        self.app.editor.title()
    }

    fn start(&mut self, window: &mut AppWindow) -> Result<()> {
        self.app.egui.clipboard = window.clipboard();
        window.surface(self.flags.quality).map(drop)
    }

    fn input(&mut self, window: &AppWindow, event: InputEvent) {
        let app = &mut self.app;
        match event {
            InputEvent::Key(stroke) => app.key(stroke),
            InputEvent::Modifiers(modifiers) => app.set_modifiers(modifiers),
            InputEvent::Pointer(pixel) => app.move_pointer(pixel.map(|it| window.pixel_in_eye(app.settings, it))),
            InputEvent::Button(button, down) => app.button(button, down),
            InputEvent::Wheel(unit, delta) => app.turn_wheel(unit, delta),
            InputEvent::FocusLost => app.lose_focus(),
            InputEvent::ToggleFullscreen => window.set_fullscreen(!window.is_fullscreen()),
            InputEvent::Close => app.close(),
            InputEvent::DroppedFile(path) => _ = app.is_playtesting() || app.editor.add_model(&path),
            InputEvent::Refresh => {}
        }
        window.handle.request_redraw();
    }

    /// It never gives up on the graphics, so that unsaved edits can be saved.
    fn redraw(&mut self, window: &mut AppWindow) -> Result<()> {
        if window.is_hidden() || self.retry_at.is_some_and(|at| at > Instant::now()) {
            return Ok(());
        }
        let (app, hud, scale) = (&mut self.app, !self.flags.no_hud, window.handle.scale_factor() as f32);
        let seconds =
            std::mem::replace(&mut self.last_frame, Instant::now()).elapsed().as_secs_f32().min(LONGEST_FRAME);
        let outcome = window.frame(self.flags.quality, |surface| {
            (app.settings.quality, app.settings.size) = (surface.quality, surface.fit());
            app.advance(seconds, scale);
            surface.show(|screen| app.draw(screen, seconds, hud))
        });
        let has_cursor = !(app.is_playtesting() && hud || app.settings.stereo.is_on());
        let output = std::mem::take(&mut app.egui.output);
        window.input.apply_output(&window.handle, output, app.egui.pixels_per_point, has_cursor);
        if let FrameOutcome::Failed(error) = &outcome {
            tracing::warn!("{error:#}; opening the display again");
            window.close_surface();
            app.invalidate_fonts();
        }
        let retry_at = window.recovery.waits_until(Instant::now()).unwrap_or(Instant::now() + RETRY_DELAY);
        self.retry_at = matches!(outcome, FrameOutcome::Skipped | FrameOutcome::Failed(_)).then_some(retry_at);
        Ok(())
    }

    fn idle(&mut self, window: &mut AppWindow) -> Option<ControlFlow> {
        if self.app.wants_quit {
            return None;
        }
        self.app.gamepads().into_iter().for_each(|pads| pads.set_focus(window.handle.has_focus()));
        window.wake_lock.set(self.app.gamepads().is_some_and(|pads| pads.is_playing(Instant::now())));
        let due = self.retry_at.or_else(|| self.app.next_frame()).filter(|_| !window.is_hidden());
        let later = due.filter(|due| *due > Instant::now());
        if due.is_some() && later.is_none() {
            window.handle.request_redraw();
        }
        let wake_at = later.into_iter().chain(self.schedule_recovery_file()).min();
        Some(wake_at.map_or(ControlFlow::Wait, ControlFlow::WaitUntil))
    }

    /// Keeps unsaved edits, unless the designer has been asked about them.
    fn exit(&mut self, cause: Result<()>) -> Result<()> {
        if self.app.wants_quit {
            self.app.editor.recovery.remove();
            return cause;
        }
        match self.app.editor.update_recovery_files() {
            Ok(kept) => kept.into_iter().for_each(|it| tracing::warn!("unsaved edits are in {}", it.display())),
            Err(error) => tracing::error!("unsaved edits were lost: {error:#}"),
        }
        cause
    }
}
