//! The winit event loop, which opens one window and drives an `App` in it.

use super::app_window::AppWindow;
use super::input::InputEvent;
use crate::platform::{alert, is_asked_to_stop};
use crate::render::Backend;
use crate::runner::logging::report_failure;
use anyhow::{Context, Result, anyhow};
use std::panic::{AssertUnwindSafe, catch_unwind};
use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::window::WindowId;

/// A program in a window. An error or a panic in any of these ends it, by way of `exit`.
pub trait App {
    fn title(&self) -> String;
    /// The window has just opened.
    fn start(&mut self, window: &mut AppWindow) -> Result<()>;
    fn input(&mut self, window: &AppWindow, event: InputEvent);
    fn redraw(&mut self, window: &mut AppWindow) -> Result<()>;
    /// No event is waiting. Returns when to be called again, or `None` to quit.
    fn idle(&mut self, window: &mut AppWindow) -> Option<ControlFlow>;
    /// Called once, to save. Returns the program's result.
    fn exit(&mut self, cause: Result<()>) -> Result<()>;
}

struct Handler<'a> {
    app: &'a mut dyn App,
    size: Option<[u32; 2]>,
    backend: Option<Backend>,
    window: Option<AppWindow>,
    /// What `App::exit` returned.
    result: Option<Result<()>>,
}

/// `size` is in pixels. A user event arrives as `InputEvent::Refresh`.
pub fn run(events: EventLoop<()>, size: Option<[u32; 2]>, backend: Option<Backend>, app: &mut dyn App) -> Result<()> {
    let mut handler = Handler { app, size, backend, window: None, result: None };
    let ran = events.run_app(&mut handler).context("the connection to the desktop was lost");
    handler.result.take().unwrap_or_else(|| handler.app.exit(Ok(()))).and(ran)
}

impl Handler<'_> {
    /// winit panics when its display has gone, so a panic counts as a failure.
    fn guard(&mut self, events: &ActiveEventLoop, work: impl FnOnce(&mut Self) -> Result<()>) {
        if self.result.is_none() {
            let outcome = catch_unwind(AssertUnwindSafe(|| work(self)));
            if let Err(error) = outcome.unwrap_or_else(|_| Err(anyhow!("the game cannot go on"))) {
                self.exit(events, Err(error));
            }
        }
    }

    /// Saves at once, since the next call to a lost display may end the process.
    fn exit(&mut self, events: &ActiveEventLoop, cause: Result<()>) {
        self.result = Some(self.app.exit(cause));
        events.exit();
    }
}

impl ApplicationHandler for Handler<'_> {
    fn resumed(&mut self, events: &ActiveEventLoop) {
        self.guard(events, |it| match it.window {
            Some(_) => Ok(()),
            None => it.app.start(it.window.insert(AppWindow::open(events, &it.app.title(), it.size, it.backend)?)),
        });
    }

    fn user_event(&mut self, _: &ActiveEventLoop, (): ()) {
        self.window.iter().for_each(|window| self.app.input(window, InputEvent::Refresh));
    }

    fn window_event(&mut self, events: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        self.guard(events, |it| {
            let Some(window) = &mut it.window else { return Ok(()) };
            if event == WindowEvent::RedrawRequested {
                return it.app.redraw(window);
            }
            window.translate(&event).into_iter().for_each(|input| it.app.input(window, input));
            Ok(())
        });
    }

    fn about_to_wait(&mut self, events: &ActiveEventLoop) {
        self.guard(events, |it| {
            let Some(window) = &mut it.window else { return Ok(()) };
            match it.app.idle(window).filter(|_| !is_asked_to_stop()) {
                Some(wait) => {
                    window.set_title(&it.app.title());
                    events.set_control_flow(wait);
                }
                None => it.exit(events, Ok(())),
            }
            Ok(())
        });
    }

    /// macOS ends the process after this, on Cmd+Q and on logging out, so `main` never gets to report a failure.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        if self.result.is_none() {
            self.result = Some(Ok(()));
            self.app.exit(Ok(())).unwrap_or_else(|error| alert(&report_failure(&error)));
        }
    }
}
