//! One frame in the window, and what is done when its display fails.

use super::fullscreen::Update;
use super::{HIDDEN_AFTER, Shell};
use crate::desktop::surface::WindowSurface;
use crate::desktop::window;
use crate::runner::pacing::{LONGEST_FRAME, next_frame_due};
use anyhow::{Result, bail};
use std::time::Instant;
use winit::event_loop::ActiveEventLoop;
use winit::window::Window;

impl Shell {
    pub(super) fn open_display(&mut self, events: &ActiveEventLoop) -> Result<()> {
        let (None, Some(window), view) = (&self.display, &self.window, &self.game.args.view) else { return Ok(()) };
        let display = WindowSurface::open(window, &events.owned_display_handle(), view.backend, self.game.quality())?;
        self.display = Some(display);
        Ok(())
    }

    /// Fails only once the display has been given up on.
    pub(super) fn frame(&mut self, events: &ActiveEventLoop, window: &Window) -> Result<()> {
        let shown = self.open_display(events).and_then(|()| self.advance_and_draw(window));
        (self.starved, self.last_frame) = (!matches!(shown, Ok(true)), Instant::now());
        match shown {
            Ok(true) if self.recovery.note_frame() => self.game.tell_of_new_display(),
            Ok(_) => {}
            Err(error) => {
                self.recovery.note_failure(Instant::now());
                if self.recovery.is_hopeless() {
                    bail!("the graphics keep failing ({error:#}). A newer graphics driver may help.");
                }
                tracing::warn!("{error:#}; opening the display again");
                self.game.save_before_recovery();
                // A window can have only one surface at a time.
                self.display = None;
                self.game.ui.invalidate_textures();
            }
        }
        Ok(())
    }

    /// False if the window had no picture to give.
    fn advance_and_draw(&mut self, window: &Window) -> Result<bool> {
        if self.last_frame.elapsed() > HIDDEN_AFTER {
            self.advance_unseen();
        }
        let [seconds, asleep] = self.elapsed();
        if asleep > 0.0 {
            self.game.advance_unseen(asleep);
        }
        let (Some(display), game) = (&mut self.display, &mut self.game) else { return Ok(false) };
        self.frame_due = next_frame_due(self.frame_due, Instant::now(), game.settings.frame_cap);
        display.adjust(game.quality(), game.settings.render_scale, game.settings.vsync);
        game.session.view.settings.quality = display.quality;
        game.session.view.settings.size = display.fit(window);
        game.advance(seconds);
        let is_shown = display.show(window, |screen| game.draw(Some(screen), seconds.min(LONGEST_FRAME)))?.is_some();
        if !is_shown {
            game.draw(None, seconds.min(LONGEST_FRAME));
        }
        window.set_cursor_visible(!game.hides_pointer());
        match self.fullscreen.reconcile(game.settings.fullscreen, window.fullscreen().is_some()) {
            Some(Update::Window(on)) => window::set_fullscreen(window, on),
            Some(Update::Setting(on)) => game.set_fullscreen(on),
            None => {}
        }
        Ok(is_shown)
    }
}
