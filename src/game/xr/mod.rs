//! `play --xr`: the game's frames in a headset, and its return to the desktop.

use crate::desktop::surface::fitting_quality;
use crate::game::Game;
use crate::render::{Interface, Renderer};
use crate::runner::crash;
use crate::runner::pacing::LONGEST_FRAME;
use crate::schedule::Screen;
use crate::view::{Pointer, Stereo, StereoMode};
use crate::xr::{Mirror, XrError, XrEvent, XrImages, XrSession, XrTargets};
use anyhow::Result;
use glam::{Mat3, Vec2};
use std::sync::Arc;
use std::time::Duration;
use winit::window::Window;

/// Between frames for the mirror alone, while the headset wants none.
const IDLE_INTERVAL: Duration = Duration::from_millis(30);

/// A headset, and all that draws for it.
pub struct XrFrontend {
    renderer: Renderer,
    canvas: XrTargets,
    mirror: Option<Mirror>,
    /// Dropped after all that uses its device.
    headset: XrSession,
    /// To go back to on the desktop.
    desktop: Stereo,
}

impl XrFrontend {
    /// Without a headset, tells the player why.
    pub fn open(game: &mut Game, window: &Arc<Window>) -> Option<XrFrontend> {
        let headset = XrSession::open().map_err(|absence| match absence {
            XrError::Loader => game.tell_of_headset("headset.no-loader", &[]),
            XrError::Runtime => game.tell_of_headset("headset.no-runtime", &[]),
            XrError::Headset => game.tell_of_headset("headset.not-found", &[]),
            XrError::Failure(why) => game.tell_of_headset("headset.failed", &[("why", &format!("{why:#}"))]),
        });
        let headset = headset.ok()?;
        let (gpu, mirror) = (headset.gpu(), Mirror::open(&headset, window.clone()));
        crash::note_adapter(gpu);
        Some(XrFrontend {
            renderer: Renderer::new(gpu, XrTargets::FORMAT, game.quality().unwrap_or(fitting_quality(gpu))),
            canvas: XrTargets::new(gpu, headset.eye_size),
            mirror: mirror.inspect_err(|error| tracing::warn!("there will be no mirror: {error:#}")).ok(),
            headset,
            desktop: game.session.view.settings.stereo,
        })
    }

    /// `window` is its size, unless it is hidden. `elapsed` is the seconds that the machine has been awake, and asleep.
    /// Returns how long to rest before the next frame, or `None` if the game has left the headset for good.
    pub fn frame(
        mut self,
        game: &mut Game,
        window: Option<[u32; 2]>,
        elapsed: [f32; 2],
    ) -> Option<(XrFrontend, Duration)> {
        let ended = match crash::drawing(&self.headset.gpu().clone(), || self.play(game, window, elapsed)) {
            Ok(Some(rest)) => return Some((self, rest)),
            ended => ended,
        };
        let view = &mut game.session.view.settings;
        (view.stereo, view.head) = (self.desktop, None);
        self.headset.release_pad().into_iter().for_each(|change| game.gamepads.inject(change));
        game.ui.invalidate_textures();
        game.move_pointer(None);
        game.step_away();
        match ended {
            Ok(_) => game.close(),
            Err(why) => game.lose_headset(&why),
        }
        None
    }

    /// `None` if the player has quit from inside the headset.
    fn play(
        &mut self,
        game: &mut Game,
        window: Option<[u32; 2]>,
        [awake, asleep]: [f32; 2],
    ) -> Result<Option<Duration>> {
        for news in self.headset.poll()? {
            match news {
                XrEvent::Away => game.step_away(),
                XrEvent::Quit => return Ok(None),
            }
        }
        let frame = self.headset.begin()?;
        self.headset.read_pad()?.into_iter().for_each(|change| game.gamepads.inject(change));
        // The headset's own clock is the steadier.
        let seconds = frame.as_ref().and_then(|frame| frame.seconds).unwrap_or(awake);
        let is_seen = !game.is_in_background() && (frame.is_some() || window.is_some());
        if !is_seen || asleep > 0.0 {
            game.advance_unseen(asleep + if is_seen { 0.0 } else { awake });
        }
        if is_seen {
            game.advance(seconds);
            self.fit(game);
            // As late as can be, so that the runtime has less to guess.
            let head = frame.as_ref().map(|frame| self.headset.locate_head(frame)).transpose()?.flatten();
            game.session.view.settings.head = head.or(game.session.view.settings.head);
            self.draw(game, seconds.min(LONGEST_FRAME));
        }
        let (eyes, panel, panel_place) = (&self.canvas.eyes, &self.canvas.panel, game.session.view.play_space().panel);
        let pictures = is_seen.then_some(XrImages { eyes, panel, panel_place });
        let rest = if frame.is_some() { Duration::ZERO } else { IDLE_INTERVAL };
        frame.map_or(Ok(()), |frame| self.headset.end(frame, pictures))?;
        if let Some(((mirror, pictures), window)) = self.mirror.as_mut().zip(pictures).zip(window) {
            // A headset that has been put down may face anywhere, so the panel then fills the mirror.
            let left = game.session.view.list().eyes.first().filter(|_| self.headset.is_focused());
            mirror.show(pictures, left.map_or(Mat3::IDENTITY, |eye| eye.interface_from_picture), window);
        }
        self.headset.gpu().check()?;
        Ok(Some(rest))
    }

    /// Overrules what the stereo panel may just have chosen.
    fn fit(&mut self, game: &mut Game) {
        let quality = game.quality().unwrap_or(fitting_quality(self.headset.gpu()));
        self.renderer.set_quality(quality);
        self.renderer.scale = game.settings.render_scale;
        let view = &mut game.session.view.settings;
        view.stereo = Stereo { mode: StereoMode::SideBySide, swapped: false, headset: None, ..view.stereo };
        (view.quality, view.size) = (quality, view.stereo.size_for(self.headset.eye_size));
    }

    fn draw(&mut self, game: &mut Game, seconds: f32) {
        let pointer = game.pointer.filter(|_| matches!(game.session.view.pointer, Some(Pointer::OnInterface(_))));
        let eyes = self.canvas.eyes.clone();
        let mut paint = |interface: Interface| self.canvas.paint_panel(interface, pointer);
        game.draw(Some(Screen { renderer: &mut self.renderer, picture: &eyes, panel: Some(&mut paint) }), seconds);
    }

    /// For the mouse, over the mirror in a window of this size.
    pub fn pixel_on_panel(&self, pixel: Vec2, window: [u32; 2]) -> Vec2 {
        Mirror::pixel_on_panel(pixel, window, self.headset.eye_size)
    }

    pub fn close(mut self) {
        self.headset.end_session().unwrap_or_else(|error| tracing::warn!("the headset did not let go: {error:#}"));
    }
}
