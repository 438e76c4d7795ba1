//! The game's audio, which is let go while nothing is drawn: a device that plays silence still takes its mixing.

use crate::app::session::Session;
use crate::audio::{Audio, Ears};

/// Sounds are made afresh on return, which is not worth it for a glance elsewhere.
const CLOSE_AFTER_SECONDS: f32 = 3.0;

#[derive(Default)]
pub(super) struct Sound {
    audio: Option<Audio>,
    unseen_seconds: f32,
    /// The last reason given for silence, which opening the device again must not repeat.
    told: Option<String>,
}

fn ears(session: &Session) -> Ears {
    Ears { at: session.sim.tug().position(session.sim.tuning()), right: session.view.camera.right() }
}

impl Sound {
    pub fn open(&mut self, session: &Session, muted: bool) {
        self.unseen_seconds = 0.0;
        if self.audio.is_none() {
            self.audio = Some(Audio::new(session.sim.catalog().clone()));
            self.set_muted(muted);
        }
    }

    pub fn rest(&mut self, session: &Session, seconds: f32) {
        self.unseen_seconds += seconds;
        self.audio.take_if(|_| self.unseen_seconds > CLOSE_AFTER_SECONDS);
        self.audio.iter_mut().for_each(|audio| audio.follow(&session.sim, ears(session), true));
    }

    pub fn hear(&mut self, session: &Session) {
        self.audio.iter_mut().for_each(|audio| audio.hear(&session.sim, ears(session)));
    }

    /// Returns what to tell the player, if there is no sound.
    pub fn follow(&mut self, session: &Session, paused: bool) -> Option<String> {
        let audio = self.audio.as_mut()?;
        audio.follow(&session.sim, ears(session), paused);
        let notice = audio.take_notice().filter(|notice| self.told.as_ref() != Some(notice))?;
        Some(self.told.insert(notice).clone())
    }

    pub fn click(&mut self) {
        self.audio.iter_mut().for_each(Audio::click);
    }

    pub fn set_muted(&mut self, muted: bool) {
        self.audio.iter_mut().for_each(|audio| audio.set_muted(muted));
    }
}
