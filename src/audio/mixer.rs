//! The kira side: one track, on which all voices go through a little reverb and then the limiter.

use super::bank::Bank;
use super::limiter::Limiter;
use super::line::{Line, LineBackend};
use super::voice::{Aim, Play, Recording, Voice};
use crate::content::SoundId;
use kira::effect::reverb::ReverbBuilder;
use kira::track::MainTrackBuilder;
use kira::{AudioManager, AudioManagerSettings, Decibels, Mix, Tween};
use std::sync::Arc;
use std::time::Duration;

/// Far above the limits on cues, loops and music together, since voices that are fading out still take a place.
const TRACK_CAPACITY: usize = 256;
const MUTE_FADE: Duration = Duration::from_millis(80);

pub struct Mixer {
    pub bank: Arc<Bank>,
    pub line: Arc<Line>,
    manager: AudioManager<LineBackend>,
}

impl Mixer {
    pub fn new(bank: Arc<Bank>) -> Mixer {
        // Enough to put everything in one street, and too little to blur where it comes from.
        let reverb = ReverbBuilder::new().feedback(0.82).damping(0.6).mix(Mix(0.04));
        let track = MainTrackBuilder::new().sound_capacity(TRACK_CAPACITY).with_effect(reverb);
        let line = Arc::new(Line::default());
        let Ok(manager) = AudioManager::new(AudioManagerSettings {
            main_track_builder: track.with_built_effect(Box::new(Limiter::default())),
            backend_settings: line.clone(),
            ..AudioManagerSettings::<LineBackend>::default()
        });
        Mixer { bank, line, manager }
    }

    /// `None` if the sound is not synthesised yet.
    pub fn start(&mut self, sound: SoundId, play: Play, aim: Aim) -> Option<Voice> {
        self.manager.play(Recording { samples: self.bank.samples(sound)?.clone(), play, aim }).ok()
    }

    pub fn set_muted(&mut self, muted: bool) {
        let volume = if muted { Decibels::SILENCE } else { Decibels::IDENTITY };
        self.manager.main_track().set_volume(volume, Tween { duration: MUTE_FADE, ..Tween::default() });
    }

    /// The voices on the track, with those that are fading out.
    #[cfg(test)]
    pub fn voices(&mut self) -> usize {
        self.manager.main_track().num_sounds()
    }
}
