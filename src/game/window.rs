//! `play`: the window and its events.

mod drawing;
mod fullscreen;
mod headset;

use super::args::PlayArgs;
use crate::desktop::recovery::Recovery;
use crate::desktop::surface::WindowSurface;
use crate::desktop::window;
use crate::game::Game;
use crate::game::xr::XrFrontend;
use crate::platform::{Keystroke, WakeLock, alert, catch_stops, is_asked_to_stop, label_of, modifiers_of};
use crate::runner::crash;
use crate::runner::pacing::Timestamp;
use anyhow::{Context, Result, anyhow};
use fullscreen::Fullscreen;
use glam::Vec2;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::time::{Duration, Instant};
use winit::application::ApplicationHandler;
use winit::event::{ElementState::Pressed, KeyEvent, MouseScrollDelta, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::window::{Window, WindowId};

/// How often the factory is run while nothing is drawn.
const UNSEEN_INTERVAL: Duration = Duration::from_millis(100);

/// Some systems say that a window is hidden only by no longer asking for it to be drawn.
const HIDDEN_AFTER: Duration = Duration::from_secs(1);

/// A touchpad's points to one notch of a wheel.
const POINTS_PER_NOTCH: f32 = 40.0;

struct Shell {
    game: Game,
    /// Opened for the first frame, and dropped before the window that it draws on.
    display: Option<WindowSurface>,
    /// While there is one, there is no display, and the window is its mirror.
    xr: Option<XrFrontend>,
    window: Option<Arc<Window>>,
    opened: Instant,
    last_advance: Timestamp,
    last_frame: Instant,
    /// The frame cap allows no frame before this.
    frame_due: Instant,
    occluded: bool,
    /// The last frame found no picture to draw on.
    starved: bool,
    recovery: Recovery,
    fullscreen: Fullscreen,
    wake_lock: WakeLock,
    title: String,
    /// How the game ended, once it has been saved for the last time.
    ended: Option<Result<()>>,
}

pub fn play(args: PlayArgs) -> Result<()> {
    // The timer looks often enough.
    catch_stops(|| ());
    let game = Game::new(args)?;
    let events =
        EventLoop::new().ok().context("cannot open a window: there is no display. `ringbreaker run` needs none")?;
    let now = Instant::now();
    let mut shell = Shell {
        game,
        display: None,
        xr: None,
        window: None,
        opened: now,
        last_advance: Timestamp::now(),
        last_frame: now,
        frame_due: now,
        occluded: false,
        starved: false,
        recovery: Recovery::default(),
        fullscreen: Fullscreen::default(),
        wake_lock: WakeLock::default(),
        title: String::new(),
        ended: None,
    };
    let ran = events.run_app(&mut shell).context("the connection to the desktop was lost");
    let ended = shell.ended.take().unwrap_or_else(|| shell.game.finish()).and(ran);
    shell.xr.take().into_iter().for_each(XrFrontend::close);
    ended
}

impl Shell {
    fn open(&mut self, events: &ActiveEventLoop) -> Result<()> {
        self.title = self.window_title();
        self.window = Some(window::open(events, &self.title, self.game.args.view.size)?);
        self.game.settings.write_if_missing();
        self.xr =
            self.window.as_ref().filter(|_| self.game.args.xr).and_then(|it| XrFrontend::open(&mut self.game, it));
        if !self.game.is_in_background() && self.xr.is_none() {
            self.open_display(events)?;
        }
        (self.opened, self.last_advance, self.last_frame) = (Instant::now(), Timestamp::now(), Instant::now());
        Ok(())
    }

    /// A pack may have written it, and winit panics at a NUL.
    fn window_title(&self) -> String {
        self.game.title().replace(char::is_control, " ")
    }

    fn is_hidden(&self, window: &Window) -> bool {
        self.game.is_in_background() || window::is_hidden(window, self.occluded)
    }

    /// Whether frames are to be drawn. If not, the timer runs the factory.
    fn is_shown(&self, window: &Window) -> bool {
        !self.is_hidden(window) && self.recovery.waits_until(Instant::now()).is_none()
    }

    /// The seconds since the last call that the machine was awake, and asleep.
    fn elapsed(&mut self) -> [f32; 2] {
        let before = std::mem::replace(&mut self.last_advance, Timestamp::now());
        self.last_advance.since(before)
    }

    fn advance_unseen(&mut self) {
        let [awake, asleep] = self.elapsed();
        self.game.advance_unseen(awake + asleep);
    }

    /// winit panics when its display has gone, so a panic counts as a failure.
    fn attempt(&mut self, events: &ActiveEventLoop, work: impl FnOnce(&mut Shell) -> Result<()>) {
        if self.ended.is_some() {
            return;
        }
        let outcome = catch_unwind(AssertUnwindSafe(|| work(self)));
        if let Err(error) = outcome.unwrap_or_else(|_| Err(anyhow!("the game cannot go on"))) {
            self.end(events, Err(error));
        }
    }

    /// Saves at once, since the next call to a lost display may end the process.
    fn end(&mut self, events: &ActiveEventLoop, cause: Result<()>) {
        let (game, is_sound) = (&mut self.game, !crash::is_mid_step());
        let finished = catch_unwind(AssertUnwindSafe(|| if is_sound { game.finish() } else { game.abandon() }));
        self.ended = Some(match (cause, finished.unwrap_or_else(|_| Err(anyhow!("the game was not saved")))) {
            (Err(cause), Ok(())) if is_sound && game.saves_on_exit() => Err(anyhow!("{cause:#}\nThe game was saved.")),
            (Err(cause), Err(also)) => Err(anyhow!("{cause:#}\n{also:#}")),
            (cause, finished) => cause.and(finished),
        });
        events.exit();
    }

    fn move_pointer(&mut self, window: &Window, pixel: Option<Vec2>) {
        let (settings, size) = (self.game.session.view.settings, window.inner_size().into());
        self.game.move_pointer(pixel.map(|pixel| match &self.xr {
            Some(xr) => xr.pixel_on_panel(pixel, size),
            None => window::within_eye(settings, size, pixel),
        }));
    }

    fn handle(&mut self, events: &ActiveEventLoop, event: WindowEvent) -> Result<()> {
        let Some(window) = self.window.clone() else { return Ok(()) };
        let game = &mut self.game;
        match event {
            // What ends background mode does nothing else.
            WindowEvent::KeyboardInput {
                event: KeyEvent { state: Pressed, repeat: false, .. },
                is_synthetic: false,
                ..
            }
            | WindowEvent::MouseInput { state: Pressed, .. }
                if game.is_in_background() =>
            {
                game.leave_background()
            }
            WindowEvent::KeyboardInput { .. } | WindowEvent::MouseWheel { .. } if game.is_in_background() => {}
            WindowEvent::CloseRequested => game.close(),
            WindowEvent::Occluded(occluded) => self.occluded = occluded,
            WindowEvent::Focused(false) => game.release_all(),
            WindowEvent::ModifiersChanged(held) => game.ui.set_modifiers(modifiers_of(held.state())),
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => {
                label_of(&event).into_iter().for_each(|(key, label)| game.settings.learn_label(key, label));
                match Keystroke::new(&event, game.ui.modifiers()) {
                    stroke if !stroke.switches_fullscreen() => game.key(stroke),
                    _ if event.repeat => {}
                    _ => game.switch_fullscreen(),
                }
            }
            WindowEvent::CursorMoved { position, .. } => {
                self.move_pointer(&window, Some(Vec2::new(position.x as f32, position.y as f32)))
            }
            WindowEvent::CursorLeft { .. } => self.move_pointer(&window, None),
            WindowEvent::MouseInput { state, button, .. } => game.button(button, state.is_pressed()),
            WindowEvent::MouseWheel { delta, .. } => game.turn_wheel(match delta {
                MouseScrollDelta::LineDelta(_, notches) => notches,
                MouseScrollDelta::PixelDelta(pixels) => {
                    pixels.to_logical::<f32>(window.scale_factor()).y / POINTS_PER_NOTCH
                }
            }),
            WindowEvent::RedrawRequested if self.xr.is_none() && self.is_shown(&window) => {
                self.frame(events, &window)?
            }
            _ => {}
        }
        Ok(())
    }

    /// Runs what the timer drives, and says when to wake next.
    fn keep_time(&mut self, events: &ActiveEventLoop) {
        let Some(window) = self.window.clone() else { return };
        let time_is_up = self.game.args.seconds.is_some_and(|seconds| self.opened.elapsed().as_secs_f32() >= seconds);
        // A player in a headset cannot see which window has the focus.
        self.game.gamepads.set_focus(window.has_focus() || self.xr.is_some());
        self.wake_lock.set(self.game.gamepads.is_playing(Instant::now()) && !self.is_hidden(&window));
        let headset_rest = self.frame_in_headset(&window);
        if headset_rest.is_none() && (!self.is_shown(&window) || self.last_frame.elapsed() > HIDDEN_AFTER) {
            self.advance_unseen();
        }
        if time_is_up || self.game.wants_quit || is_asked_to_stop() {
            return self.end(events, Ok(()));
        }
        let title = self.window_title();
        if std::mem::replace(&mut self.title, title) != self.title {
            window.set_title(&self.title);
        }
        if let Some(rest) = headset_rest {
            return events.set_control_flow(ControlFlow::wait_duration(rest));
        }
        let (now, is_shown) = (Instant::now(), self.is_shown(&window));
        let is_early = is_shown && now < self.frame_due;
        if is_shown && !is_early && (!self.starved || self.last_frame.elapsed() >= UNSEEN_INTERVAL) {
            window.request_redraw();
        }
        let rest = if self.game.is_catching_up() { Duration::ZERO } else { UNSEEN_INTERVAL };
        events.set_control_flow(ControlFlow::WaitUntil(if is_early { self.frame_due } else { now + rest }));
    }
}

impl ApplicationHandler for Shell {
    fn resumed(&mut self, events: &ActiveEventLoop) {
        if self.window.is_none() {
            self.attempt(events, |shell| shell.open(events));
        }
    }

    fn window_event(&mut self, events: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        self.attempt(events, |shell| shell.handle(events, event));
    }

    fn about_to_wait(&mut self, events: &ActiveEventLoop) {
        self.attempt(events, |shell| {
            shell.keep_time(events);
            Ok(())
        });
    }

    /// macOS ends the process after this, on Cmd+Q and on logging out, so `play` never gets to explain a failure.
    fn exiting(&mut self, events: &ActiveEventLoop) {
        if self.ended.is_none() {
            self.end(events, Ok(()));
            if let Some(Err(error)) = self.ended.replace(Ok(())) {
                alert(&crate::runner::logging::report_failure(&error));
            }
        }
    }
}
