//! `play --xr`: the game's frames in a headset, and its return to the desktop.

use super::prelude::*;
use super::state::Game;
use super::{frame, input, transitions};
use crate::desktop::default_quality;
use crate::render::{Interface, Renderer};
use crate::runner::offscreen::photograph;
use crate::xr::{Mirror, XrError, XrEvent, XrImages, XrSession, XrTargets};
use winit::window::Window;

/// Between frames for the mirror alone, while the headset wants none.
const IDLE_INTERVAL: Duration = Duration::from_millis(30);

/// A headset, and all that draws for it.
pub struct XrFrontend {
    renderer: Renderer,
    targets: XrTargets,
    mirror: Option<Mirror>,
    /// Dropped after all that uses its device.
    headset: XrSession,
    /// To go back to on the desktop.
    desktop: Stereo,
}

impl XrFrontend {
    /// Without a headset, tells the player why.
    pub fn open(game: &mut Game, window: &Arc<Window>) -> Option<XrFrontend> {
        let headset = XrSession::open().map_err(|error| match error {
            XrError::Loader => warn(game, "headset.no-loader", &[]),
            XrError::Runtime => warn(game, "headset.no-runtime", &[]),
            XrError::Headset => warn(game, "headset.not-found", &[]),
            XrError::Failure(why) => warn(game, "headset.failed", &[("why", &format!("{why:#}"))]),
        });
        let headset = headset.ok()?;
        let (gpu, mirror) = (headset.gpu(), Mirror::open(&headset, window.clone()));
        crash::note_adapter(gpu);
        Some(XrFrontend {
            renderer: Renderer::new(gpu, XrTargets::FORMAT, game.settings.quality().unwrap_or(default_quality(gpu))),
            targets: XrTargets::new(gpu, headset.eye_size),
            mirror: mirror.inspect_err(|error| tracing::warn!("there will be no mirror: {error:#}")).ok(),
            headset,
            desktop: game.world.session.view.settings.stereo,
        })
    }

    /// `window` is its size, unless it is hidden. `elapsed` is the seconds that the machine has been awake, and asleep.
    /// Returns how long to rest before the next frame, or `None` if the game has left the headset for good.
    pub fn frame(mut self, game: &mut Game, window: Option<[u32; 2]>, elapsed: [f32; 2]) -> Option<(Self, Duration)> {
        let ended = match crash::drawing(&self.headset.gpu().clone(), || self.play(game, window, elapsed)) {
            Ok(Some(rest)) => return Some((self, rest)),
            ended => ended,
        };
        let view = &mut game.world.session.view.settings;
        (view.stereo, view.head) = (self.desktop, None);
        self.headset.release_pad().into_iter().for_each(|change| game.devices.gamepads.inject(change));
        game.screens.ui.invalidate_textures();
        game.screens.move_pointer(None);
        pause(game);
        match ended {
            Ok(_) => transitions::close(game),
            Err(why) => handle_loss(game, &why),
        }
        None
    }

    /// `None` if the player has quit from inside the headset.
    fn play(&mut self, game: &mut Game, window: Option<[u32; 2]>, elapsed: [f32; 2]) -> Result<Option<Duration>> {
        let [awake, asleep] = elapsed;
        for event in self.headset.poll()? {
            match event {
                XrEvent::Away => pause(game),
                XrEvent::Quit => return Ok(None),
            }
        }
        let frame = self.headset.begin()?;
        self.headset.read_pad()?.into_iter().for_each(|change| game.devices.gamepads.inject(change));
        // The headset's own clock is the steadier.
        let seconds = frame.as_ref().and_then(|frame| frame.seconds).unwrap_or(awake);
        let is_seen = !game.screens.is_in_background() && (frame.is_some() || window.is_some());
        if !is_seen || asleep > 0.0 {
            frame::advance_unseen(game, asleep + if is_seen { 0.0 } else { awake });
        }
        if is_seen {
            frame::advance(game, seconds);
            self.fit(game);
            // As late as possible, so that the runtime predicts the pose over a shorter time.
            let head = frame.as_ref().map(|frame| self.headset.locate_head(frame)).transpose()?.flatten();
            game.world.session.view.settings.head = head.or(game.world.session.view.settings.head);
            self.draw(game, seconds.min(LONGEST_FRAME));
        }
        let (XrTargets { eyes, panel, .. }, view) = (&self.targets, &game.world.session.view);
        let pictures = is_seen.then_some(XrImages { eyes, panel, panel_place: view.play_space().panel });
        let rest = if frame.is_some() { Duration::ZERO } else { IDLE_INTERVAL };
        frame.map_or(Ok(()), |frame| self.headset.end(frame, pictures))?;
        if let Some(((mirror, pictures), window)) = self.mirror.as_mut().zip(pictures).zip(window) {
            // A headset that has been put down may face anywhere, so the panel then fills the mirror.
            let left = view.list().eyes.first().filter(|_| self.headset.is_focused());
            mirror.show(pictures, left.map_or(glam::Mat3::IDENTITY, |eye| eye.interface_from_picture), window);
        }
        self.headset.gpu().check()?;
        Ok(Some(rest))
    }

    /// Overrules what the stereo panel may just have chosen.
    fn fit(&mut self, game: &mut Game) {
        let quality = game.settings.quality().unwrap_or(default_quality(self.headset.gpu()));
        self.renderer.set_quality(quality);
        self.renderer.scale = game.settings.file.render_scale;
        let view = &mut game.world.session.view.settings;
        view.stereo = Stereo { mode: StereoMode::SideBySide, swapped: false, headset: None, ..view.stereo };
        (view.quality, view.size) = (quality, view.stereo.size_for(self.headset.eye_size));
    }

    fn draw(&mut self, game: &mut Game, seconds: f32) {
        let is_on_panel = matches!(game.world.session.view.pointer, Some(Pointer::OnInterface(_)));
        let (pointer, eyes) = (game.screens.pointer.filter(|_| is_on_panel), self.targets.eyes.clone());
        let mut paint = |interface: Interface| self.targets.paint_panel(interface, pointer);
        let screen = Screen { renderer: &mut self.renderer, picture: &eyes, panel: Some(&mut paint) };
        frame::draw(game, Some(screen), seconds);
        frame::save_photo(game, |view| photograph(self.headset.gpu(), &mut self.renderer, XrTargets::FORMAT, view));
    }

    /// For the mouse, over the mirror in a window of this size.
    pub fn pixel_on_panel(&self, pixel: Vec2, window: [u32; 2]) -> Vec2 {
        Mirror::pixel_on_panel(pixel, window, self.headset.eye_size)
    }

    pub fn close(mut self) {
        self.headset.end_session().unwrap_or_else(|error| tracing::warn!("the headset session did not end: {error:#}"));
    }
}

/// Says why the game is on the desktop.
fn warn(game: &mut Game, key: &str, blanks: &[(&str, &dyn std::fmt::Display)]) {
    game.screens.warn(game.world.catalog().tr_with(key, blanks));
}

/// The player can no longer see or steer the tug.
fn pause(game: &mut Game) {
    input::release_all(game);
    game.screens.open_pause_menu(&game.world.session.sim);
}

/// Call it before the headset's device is dropped, which may hang or crash once its runtime has gone.
pub fn handle_loss(game: &mut Game, why: &anyhow::Error) {
    game.saver.save_before_recovery(&game.world, &mut game.screens);
    warn(game, "headset.lost", &[("why", &format!("{why:#}"))]);
}
