//! The kira side: a track for effects and one for music, which go through a little reverb and then the limiter.

use super::bank::Bank;
use super::limiter::Limiter;
use super::output::{Output, OutputBackend};
use super::voice::{Clip, PlayMode, Voice, VoiceParams};
use crate::content::SoundId;
use kira::effect::reverb::ReverbBuilder;
use kira::track::{MainTrackBuilder, TrackBuilder, TrackHandle};
use kira::{AudioManager, AudioManagerSettings, Decibels, Mix, Tween};
use std::sync::Arc;
use std::time::Duration;

/// Far above the limits on cues, loops and music together, since voices that are fading out still take a place.
const TRACK_CAPACITY: usize = 256;
const VOLUME_FADE: Duration = Duration::from_millis(80);

/// Each from 0 to 1, as a slider has it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Volumes {
    pub master: f32,
    pub effects: f32,
    pub music: f32,
}

/// Half way is a quarter of the amplitude, which sounds about half as loud.
fn decibels(volume: f32) -> Decibels {
    Decibels((40.0 * volume.log10()).max(Decibels::SILENCE.0))
}

pub struct Mixer {
    pub bank: Arc<Bank>,
    pub output: Arc<Output>,
    manager: AudioManager<OutputBackend>,
    /// Effects, and music.
    tracks: [Option<TrackHandle>; 2],
}

impl Mixer {
    pub fn new(bank: Arc<Bank>) -> Mixer {
        // Enough to put everything in one street, and too little to blur where it comes from.
        let reverb = ReverbBuilder::new().feedback(0.82).damping(0.6).mix(Mix(0.04));
        let track = MainTrackBuilder::new().with_effect(reverb);
        let output = Arc::new(Output::default());
        let Ok(mut manager) = AudioManager::new(AudioManagerSettings {
            main_track_builder: track.with_built_effect(Box::new(Limiter::default())),
            backend_settings: output.clone(),
            ..AudioManagerSettings::<OutputBackend>::default()
        });
        let tracks = [(); 2].map(|()| manager.add_sub_track(TrackBuilder::new().sound_capacity(TRACK_CAPACITY)).ok());
        Mixer { bank, output, manager, tracks }
    }

    /// `None` if the sound is not synthesised yet.
    pub fn start(&mut self, sound: SoundId, play: PlayMode, params: VoiceParams) -> Option<Voice> {
        let track = self.tracks[usize::from(self.bank.catalog[sound].music.is_some())].as_mut()?;
        track.play(Clip { samples: self.bank.samples(sound)?.clone(), play, params }).ok()
    }

    pub fn set_volumes(&mut self, volumes: Volumes) {
        let fade = Tween { duration: VOLUME_FADE, ..Tween::default() };
        self.manager.main_track().set_volume(decibels(volumes.master), fade);
        for (track, volume) in self.tracks.iter_mut().flatten().zip([volumes.effects, volumes.music]) {
            track.set_volume(decibels(volume), fade);
        }
    }

    /// The voices on the tracks, with those that are fading out.
    #[cfg(test)]
    pub fn voices(&self) -> usize {
        self.tracks.iter().flatten().map(TrackHandle::num_sounds).sum()
    }
}
