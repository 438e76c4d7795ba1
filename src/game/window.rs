//! The game in its window: when it is drawn, when only the factory runs, and how it ends.

use super::args::PlayArgs;
use super::prelude::*;
use super::state::Game;
use super::xr::XrFrontend;
use super::{catch_up, frame, input, lifecycle, transitions};
use crate::desktop::{self, App, AppWindow, FrameOutcome, FullscreenSync, FullscreenUpdate, InputEvent, WindowSurface};
use anyhow::{anyhow, ensure};
use std::panic::{AssertUnwindSafe, catch_unwind};
use winit::event_loop::{ControlFlow, EventLoop};

/// How often the factory is run while nothing is drawn.
const UNSEEN_INTERVAL: Duration = Duration::from_millis(100);

/// Some systems say that a window is hidden only by no longer asking for it to be drawn.
const HIDDEN_AFTER: Duration = Duration::from_secs(1);

/// A touchpad's points to one notch of a wheel.
const POINTS_PER_NOTCH: f32 = 40.0;

struct GameWindow {
    game: Game,
    /// While there is one, the window has no surface of its own, and mirrors the headset.
    xr: Option<XrFrontend>,
    opened: Instant,
    last_advance: Timestamp,
    last_frame: Instant,
    /// The frame cap allows no frame before this.
    frame_due: Instant,
    /// The last frame was not shown.
    is_starved: bool,
    fullscreen: FullscreenSync,
    /// The screen that the log last named.
    shown: &'static str,
}

pub fn play(args: PlayArgs) -> Result<()> {
    // The idle timer polls for a stop signal, so there is nothing to wake.
    catch_stops(|| ());
    let (game, now) = (lifecycle::start(args)?, Instant::now());
    let events =
        EventLoop::new().ok().context("cannot open a window: there is no display. `ringbreaker run` needs none")?;
    let (xr, is_starved, fullscreen, shown) = Default::default();
    let (opened, last_advance, last_frame, frame_due) = (now, Timestamp::now(), now, now);
    let mut app = GameWindow { game, xr, opened, last_advance, last_frame, frame_due, is_starved, fullscreen, shown };
    let result = desktop::run(events, app.game.args.view.size, app.game.args.view.backend, &mut app);
    app.xr.take().into_iter().for_each(XrFrontend::close);
    result
}

impl GameWindow {
    fn is_hidden(&self, window: &AppWindow) -> bool {
        self.game.screens.is_in_background() || window.is_hidden()
    }

    /// Whether frames are to be drawn. If not, the timer runs the factory.
    fn is_shown(&self, window: &AppWindow) -> bool {
        !self.is_hidden(window) && window.recovery.waits_until(Instant::now()).is_none()
    }

    /// The seconds since the last call that the machine was awake, and asleep.
    fn elapsed(&mut self) -> [f32; 2] {
        let before = std::mem::replace(&mut self.last_advance, Timestamp::now());
        self.last_advance.since(before)
    }

    fn advance_unseen(&mut self) {
        let [awake, asleep] = self.elapsed();
        frame::advance_unseen(&mut self.game, awake + asleep);
    }

    /// False if the window had no texture to draw on.
    fn advance_and_draw(&mut self, surface: &mut WindowSurface) -> Result<bool> {
        if self.last_frame.elapsed() > HIDDEN_AFTER {
            self.advance_unseen();
        }
        let ([seconds, asleep], game) = (self.elapsed(), &mut self.game);
        if asleep > 0.0 {
            frame::advance_unseen(game, asleep);
        }
        let (settings, view) = (&game.settings, &mut game.world.session.view.settings);
        self.frame_due = next_frame_due(self.frame_due, Instant::now(), settings.file.frame_cap);
        surface.adjust(settings.quality(), settings.file.render_scale, settings.file.vsync);
        (view.quality, view.size) = (surface.quality, surface.fit());
        frame::advance(game, seconds);
        let is_shown = surface.show(|screen| frame::draw(game, screen, seconds.min(LONGEST_FRAME)))?;
        if is_shown {
            frame::save_photo(game, |view| surface.photograph(view));
        }
        Ok(is_shown)
    }

    /// A headset is drawn for whether the window is seen or not. Returns how long to rest, while there is one.
    fn frame_in_headset(&mut self, window: &AppWindow) -> Option<Duration> {
        let (xr, mirror) = (self.xr.take()?, (!self.is_hidden(window)).then(|| window.size()));
        let elapsed = self.elapsed();
        let (xr, rest) = xr.frame(&mut self.game, mirror, elapsed)?;
        (self.xr, self.last_frame) = (Some(xr), Instant::now());
        self.apply_ui_output(window);
        Some(rest)
    }

    fn log_screen(&mut self) {
        let screen = match self.game.mode() {
            _ if self.game.world.on_title => "the title screen",
            Mode::Menu if self.game.world.scored => "the score",
            Mode::Menu => "a menu",
            Mode::Build => "build view",
            Mode::Photo => "photo mode",
            Mode::Flight => "flight",
        };
        if std::mem::replace(&mut self.shown, screen) != screen {
            tracing::info!("showing {screen}");
        }
    }

    fn apply_ui_output(&mut self, window: &AppWindow) {
        // In a headset the pointer is drawn on the panel, which moves in the mirror as the head does.
        let (has_cursor, ui) = (self.xr.is_none() && !self.game.hides_cursor(), &mut self.game.screens.ui);
        window.input.apply_output(&window.handle, std::mem::take(&mut ui.output), ui.pixels_per_point, has_cursor);
    }
}

impl App for GameWindow {
    fn title(&self) -> String {
        let key = match (self.game.screens.is_in_background(), self.game.saver.is_failing) {
            (false, _) => "window.title",
            (true, false) => "window.background",
            (true, true) => "window.failing",
        };
        self.game.world.catalog().tr(key).into()
    }

    fn start(&mut self, window: &mut AppWindow) -> Result<()> {
        let game = &mut self.game;
        game.clipboard = window.clipboard();
        game.settings.file.write_if_missing();
        self.xr = game.args.xr.then(|| XrFrontend::open(game, &window.handle)).flatten();
        if !game.screens.is_in_background() && self.xr.is_none() {
            window.surface(game.settings.quality())?;
        }
        (self.opened, self.last_advance, self.last_frame) = (Instant::now(), Timestamp::now(), Instant::now());
        Ok(())
    }

    fn input(&mut self, window: &AppWindow, event: InputEvent) {
        let (in_background, game) = (self.game.screens.is_in_background(), &mut self.game);
        match event {
            // What ends background mode does nothing else.
            InputEvent::Key(Keystroke { code: Some(_), down: true, repeat: false, .. })
            | InputEvent::Button(_, true)
            | InputEvent::ToggleFullscreen
                if in_background =>
            {
                game.screens.leave_background()
            }
            InputEvent::Key(_) | InputEvent::Wheel(..) if in_background => {}
            InputEvent::Key(stroke) => {
                stroke.code.zip(stroke.label).into_iter().for_each(|it| game.settings.file.learn_label(it.0, it.1));
                game.devices.queue_key(stroke);
            }
            InputEvent::Modifiers(modifiers) => game.screens.ui.set_modifiers(modifiers),
            InputEvent::Pointer(pixel) => game.screens.move_pointer(pixel.map(|pixel| match &self.xr {
                Some(xr) => xr.pixel_on_panel(pixel, window.size()),
                None => window.pixel_in_eye(game.world.session.view.settings, pixel),
            })),
            InputEvent::Button(button, down) => input::mouse_button(game, button, down),
            InputEvent::Wheel(unit, delta) => {
                let notches = if unit == egui::MouseWheelUnit::Point { delta.y / POINTS_PER_NOTCH } else { delta.y };
                input::turn_wheel(&mut game.world.session, &mut game.screens, notches);
            }
            InputEvent::FocusLost => input::release_all(game),
            InputEvent::ToggleFullscreen => game.settings.toggle(|it| &mut it.fullscreen),
            InputEvent::Close => transitions::close(game),
            InputEvent::Refresh | InputEvent::DroppedFile(_) => {}
        }
    }

    /// Fails only once the graphics have been given up on.
    fn redraw(&mut self, window: &mut AppWindow) -> Result<()> {
        if self.xr.is_some() || !self.is_shown(window) {
            return Ok(());
        }
        let outcome = window.frame(self.game.settings.quality(), |surface| self.advance_and_draw(surface));
        self.is_starved = matches!(outcome, FrameOutcome::Skipped | FrameOutcome::Failed(_));
        self.last_frame = Instant::now();
        if !self.is_starved {
            self.log_screen();
        }
        let Game { world, screens, saver, settings, .. } = &mut self.game;
        match outcome {
            FrameOutcome::Shown | FrameOutcome::Skipped => {}
            FrameOutcome::Recovered => screens.notify(world.catalog(), "notice.new-display"),
            FrameOutcome::Failed(error) => {
                let has_given_up = window.recovery.has_given_up();
                ensure!(!has_given_up, "the graphics keep failing ({error:#}). A newer graphics driver may help.");
                tracing::warn!("{error:#}; opening the display again");
                saver.save_before_recovery(world, screens);
                window.close_surface();
                screens.ui.invalidate_textures();
            }
        }
        match self.fullscreen.reconcile(settings.file.fullscreen, window.is_fullscreen()) {
            Some(FullscreenUpdate::Window(on)) => window.set_fullscreen(on),
            Some(FullscreenUpdate::Setting(on)) => settings.change(|it| it.fullscreen = on),
            None => {}
        }
        self.apply_ui_output(window);
        Ok(())
    }

    fn idle(&mut self, window: &mut AppWindow) -> Option<ControlFlow> {
        let time_is_up = self.game.args.seconds.is_some_and(|seconds| self.opened.elapsed().as_secs_f32() >= seconds);
        // A player in a headset cannot see which window has the focus.
        self.game.devices.gamepads.set_focus(window.handle.has_focus() || self.xr.is_some());
        let is_playing = self.game.devices.gamepads.is_playing(Instant::now()) && !self.is_hidden(window);
        window.wake_lock.set(is_playing);
        let headset_rest = self.frame_in_headset(window);
        if headset_rest.is_none() && (!self.is_shown(window) || self.last_frame.elapsed() > HIDDEN_AFTER) {
            self.advance_unseen();
        }
        if time_is_up || self.game.wants_quit {
            return None;
        }
        let (now, is_shown) = (Instant::now(), self.is_shown(window));
        let frame_cap = Some(self.frame_due).filter(|due| is_shown && now < *due);
        if let Some(until) = headset_rest.map(|rest| now + rest).or(frame_cap) {
            return Some(ControlFlow::WaitUntil(until));
        }
        if is_shown && (!self.is_starved || self.last_frame.elapsed() >= UNSEEN_INTERVAL) {
            window.handle.request_redraw();
        }
        let is_busy = catch_up::is_running(&self.game.world, &self.game.screens);
        Some(ControlFlow::WaitUntil(if is_busy { now } else { now + UNSEEN_INTERVAL }))
    }

    fn exit(&mut self, cause: Result<()>) -> Result<()> {
        let (game, is_intact) = (&mut self.game, !crash::is_mid_step());
        let end = if is_intact { lifecycle::finish } else { lifecycle::abandon };
        let finished = catch_unwind(AssertUnwindSafe(|| end(game)));
        let has_save =
            game.world.can_be_saved() && game.world.session.has_stepped() && !game.settings.file.is_unwritable();
        match (cause, finished.unwrap_or_else(|_| Err(anyhow!("the game was not saved")))) {
            (Err(cause), Ok(())) if is_intact && has_save => Err(anyhow!("{cause:#}\nThe game was saved.")),
            (Err(cause), Err(also)) => Err(anyhow!("{cause:#}\n{also:#}")),
            (cause, finished) => cause.and(finished),
        }
    }
}
