//! `play`: the window and its events.

mod headset;

use super::cli::{DEFAULT_SIZE, Play};
use super::display::Display;
use super::game::Game;
use super::pacing::{Reading, next_frame_due};
use super::xr::Visor;
use crate::platform::{Keystroke, label_of, modifiers_of};
use crate::ui::Ui;
use anyhow::{Context, Result, anyhow};
use glam::{UVec2, Vec2};
use std::sync::Arc;
use std::time::{Duration, Instant};
use winit::application::ApplicationHandler;
use winit::dpi::{LogicalSize, PhysicalSize, Size};
use winit::event::{ElementState::Pressed, KeyEvent, MouseScrollDelta, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::window::{Fullscreen, Window, WindowId};

/// How often the factory is run while nothing is drawn.
const UNSEEN_INTERVAL: Duration = Duration::from_millis(100);

/// Some systems say that a window is hidden only by no longer asking for it to be drawn.
const HIDDEN_AFTER: Duration = Duration::from_secs(1);

/// A display that fails again within this many frames of being reopened is given up on.
const PROBATION_FRAMES: u32 = 120;

/// A touchpad's pixels to one notch of a wheel.
const PIXELS_PER_NOTCH: f32 = 40.0;

struct Shell {
    game: Game,
    /// Opened for the first frame, and dropped before the window that it draws on.
    display: Option<Display>,
    /// While there is one, there is no display, and the window is its mirror.
    visor: Option<Visor>,
    window: Option<Arc<Window>>,
    opened: Instant,
    last_advance: Reading,
    last_frame: Instant,
    /// The frame cap allows no frame before this.
    frame_due: Instant,
    occluded: bool,
    /// The last frame found no picture to draw on.
    starved: bool,
    probation: u32,
    fullscreen: bool,
    title: String,
    /// How the game ended, if a failure ended it.
    ended: Option<Result<()>>,
}

pub fn play(args: Play) -> Result<()> {
    super::ensure_writable([&args.output.record, &args.output.report])?;
    let game = Game::new(args)?;
    let events =
        EventLoop::new().ok().context("cannot open a window: there is no display. `ringbreaker run` needs none")?;
    let now = Instant::now();
    let mut shell = Shell {
        game,
        display: None,
        visor: None,
        window: None,
        opened: now,
        last_advance: Reading::now(),
        last_frame: now,
        frame_due: now,
        occluded: false,
        starved: false,
        probation: 0,
        fullscreen: false,
        title: String::new(),
        ended: None,
    };
    let ran = events.run_app(&mut shell).context("the window failed");
    let ended = shell.ended.take().unwrap_or_else(|| ran.and(shell.game.finish()));
    shell.visor.take().into_iter().for_each(Visor::close);
    ended
}

impl Shell {
    fn open(&mut self, events: &ActiveEventLoop) -> Result<()> {
        let size: Size = match self.game.args.view.size {
            Some([width, height]) => PhysicalSize::new(width, height).into(),
            None => LogicalSize::new(DEFAULT_SIZE[0], DEFAULT_SIZE[1]).into(),
        };
        self.title = self.window_title();
        let attributes = Window::default_attributes().with_title(&self.title).with_inner_size(size);
        self.window = Some(Arc::new(events.create_window(attributes).context("cannot open a window")?));
        self.game.settings.write_if_missing();
        self.visor = self.window.as_ref().filter(|_| self.game.args.xr).and_then(|it| Visor::open(&mut self.game, it));
        if !self.game.is_in_background() && self.visor.is_none() {
            self.open_display(events)?;
        }
        (self.opened, self.last_advance, self.last_frame) = (Instant::now(), Reading::now(), Instant::now());
        Ok(())
    }

    /// A pack may have written it, and winit panics at a NUL.
    fn window_title(&self) -> String {
        self.game.title().replace(char::is_control, " ")
    }

    fn open_display(&mut self, events: &ActiveEventLoop) -> Result<()> {
        let (Some(window), view) = (&self.window, &self.game.args.view) else { return Ok(()) };
        // A window can have only one surface at a time.
        self.display = None;
        let display = Display::open(window, &events.owned_display_handle(), view.backend, self.game.quality())?;
        self.display = Some(display);
        Ok(())
    }

    fn is_hidden(&self, window: &Window) -> bool {
        let size = window.inner_size();
        self.game.is_in_background()
            || self.occluded
            || size.width == 0
            || size.height == 0
            || window.is_minimized() == Some(true)
    }

    /// The seconds since the last call that the machine was awake, and asleep.
    fn elapsed(&mut self) -> [f32; 2] {
        let before = std::mem::replace(&mut self.last_advance, Reading::now());
        self.last_advance.since(before)
    }

    fn advance_unseen(&mut self) {
        let [awake, asleep] = self.elapsed();
        self.game.advance_unseen(awake + asleep);
    }

    fn frame(&mut self, events: &ActiveEventLoop, window: &Window) -> Result<()> {
        /// The camera takes no longer a step than this, in seconds.
        const LONGEST_FRAME: f32 = 0.25;
        if self.display.is_none() {
            self.open_display(events)?;
        }
        if self.last_frame.elapsed() > HIDDEN_AFTER {
            self.advance_unseen();
        }
        let [seconds, asleep] = self.elapsed();
        if asleep > 0.0 {
            self.game.advance_unseen(asleep);
        }
        let (Some(display), game) = (&mut self.display, &mut self.game) else { return Ok(()) };
        self.frame_due = next_frame_due(self.frame_due, Instant::now(), game.settings.frame_cap);
        display.adjust(game.quality(), game.settings.render_scale, game.settings.vsync);
        game.session.view.settings.quality = display.quality;
        game.session.view.settings.size = display.fit(window.inner_size().into());
        game.advance(seconds);
        let shown = display.show(window, |screen| game.draw(Some(screen), seconds.min(LONGEST_FRAME)));
        self.starved = !matches!(shown, Ok(Some(())));
        if self.starved {
            game.draw(None, seconds.min(LONGEST_FRAME));
        }
        window.set_cursor_visible(!game.hides_pointer());
        if std::mem::replace(&mut self.fullscreen, game.settings.fullscreen) != self.fullscreen {
            window.set_fullscreen(self.fullscreen.then_some(Fullscreen::Borderless(None)));
        }
        self.probation = self.probation.saturating_sub(1);
        match shown {
            Err(error) if self.probation > 0 => return Err(error),
            Err(error) => {
                tracing::warn!("{error:#}; opening it again");
                // The old interface's fonts went with the old device.
                (self.probation, self.game.ui) = (PROBATION_FRAMES, Ui::new());
                self.open_display(events)?;
            }
            Ok(_) => {}
        }
        self.last_frame = Instant::now();
        Ok(())
    }

    /// Saves at once if `work` fails, since the next call to a lost display may end the process. winit panics when
    /// its display has gone, so a panic counts as a failure.
    fn attempt(&mut self, events: &ActiveEventLoop, work: impl FnOnce(&mut Shell) -> Result<()>) {
        if self.ended.is_some() {
            return;
        }
        let outcome = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| work(self)));
        if let Err(error) = outcome.unwrap_or_else(|_| Err(anyhow!("the window failed"))) {
            self.game.finish().unwrap_or_else(|also| tracing::warn!("{also:#}"));
            self.ended = Some(Err(error));
            events.exit();
        }
    }

    /// In stereo, the pointer is at the same place in whichever eye it is over.
    fn move_pointer(&mut self, window: &Window, pixel: Option<Vec2>) {
        if let Some(visor) = &self.visor {
            return self.game.move_pointer(pixel.map(|pixel| visor.pixel_on_panel(pixel, window.inner_size().into())));
        }
        let settings = self.game.session.view.settings;
        let [picture, window] = [settings.size, window.inner_size().into()].map(|size| UVec2::from(size).as_vec2());
        let within_eye = |pixel| settings.stereo.within_eye(settings.size, pixel * picture / window.max(Vec2::ONE));
        self.game.move_pointer(pixel.map(within_eye));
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
                game.key(Keystroke::new(&event, game.ui.modifiers()))
            }
            WindowEvent::CursorMoved { position, .. } => {
                self.move_pointer(&window, Some(Vec2::new(position.x as f32, position.y as f32)))
            }
            WindowEvent::CursorLeft { .. } => self.move_pointer(&window, None),
            WindowEvent::MouseInput { state, button, .. } => game.button(button, state.is_pressed()),
            WindowEvent::MouseWheel { delta, .. } => game.turn_wheel(match delta {
                MouseScrollDelta::LineDelta(_, notches) => notches,
                MouseScrollDelta::PixelDelta(pixels) => pixels.y as f32 / PIXELS_PER_NOTCH,
            }),
            WindowEvent::RedrawRequested if self.visor.is_none() && !self.is_hidden(&window) => {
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
        let headset_rest = self.frame_in_headset(&window);
        if headset_rest.is_none() && (self.is_hidden(&window) || self.last_frame.elapsed() > HIDDEN_AFTER) {
            self.advance_unseen();
        }
        if time_is_up || self.game.wants_quit {
            return events.exit();
        }
        let title = self.window_title();
        if std::mem::replace(&mut self.title, title) != self.title {
            window.set_title(&self.title);
        }
        if let Some(rest) = headset_rest {
            return events.set_control_flow(ControlFlow::wait_duration(rest));
        }
        let (now, is_shown) = (Instant::now(), !self.is_hidden(&window));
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
}
