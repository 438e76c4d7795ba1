//! The game's audio, which is closed while nothing is drawn: a device that plays silence still takes its mixing.

use super::prelude::*;
use crate::audio::{Audio, Captions, Listener, Volumes};

/// Sounds are made afresh on return, which is not worth it for a glance elsewhere.
const CLOSE_AFTER_SECONDS: f32 = 3.0;

#[derive(Default)]
pub struct Sound {
    audio: Option<Audio>,
    /// What `audio` was last given.
    volumes: Option<Volumes>,
    /// `None` while they are off.
    pub captions: Option<Captions>,
    unseen_seconds: f32,
    /// The last reason given for silence, which opening the device again must not repeat.
    last_notice: Option<String>,
}

fn listener(session: &Session) -> Listener {
    Listener { at: session.sim.tug().position(session.sim.tuning()), right: session.view.camera.right() }
}

impl Sound {
    /// Call it each frame.
    pub fn open(&mut self, session: &Session, settings: &Settings) {
        let catalog = session.sim.catalog();
        self.unseen_seconds = 0.0;
        self.volumes.take_if(|_| self.audio.is_none());
        let audio = self.audio.get_or_insert_with(|| Audio::new(catalog.clone()));
        let master = if settings.muted { 0.0 } else { settings.volume };
        let volumes = Volumes { master, effects: settings.effects_volume, music: settings.music_volume };
        if self.volumes.replace(volumes) != Some(volumes) {
            audio.set_volumes(volumes);
        }
        if self.captions.is_some() != settings.captions {
            self.captions = settings.captions.then(|| Captions::new(catalog.clone()));
        }
    }

    pub fn update_unseen(&mut self, session: &Session, seconds: f32) {
        self.unseen_seconds += seconds;
        self.audio.take_if(|_| self.unseen_seconds > CLOSE_AFTER_SECONDS);
        self.audio.iter_mut().for_each(|audio| audio.update(&session.sim, listener(session), true));
    }

    pub fn play_events(&mut self, session: &Session) {
        self.audio.iter_mut().for_each(|audio| audio.play_events(&session.sim, listener(session)));
        self.captions.iter_mut().for_each(|captions| captions.add_events(&session.sim, listener(session)));
    }

    /// Returns why there is no sound, if the player is to be told.
    pub fn update(&mut self, session: &Session, paused: bool, seconds: f32) -> Option<String> {
        let seconds = if paused { 0.0 } else { seconds };
        self.captions.iter_mut().for_each(|it| it.update(&session.sim, listener(session), seconds));
        let audio = self.audio.as_mut()?;
        audio.update(&session.sim, listener(session), paused);
        let notice = audio.take_notice().filter(|notice| self.last_notice.as_ref() != Some(notice))?;
        Some(self.last_notice.insert(notice).clone())
    }

    pub fn captions(&self, session: &Session) -> Option<Vec<Caption>> {
        let shown = self.captions.as_ref()?.shown(listener(session));
        Some(shown.map(|(words, from)| Caption { words: words.into(), from }).collect())
    }

    pub fn click(&mut self) {
        self.audio.iter_mut().for_each(Audio::click);
    }
}
