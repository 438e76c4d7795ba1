//! Sounds that play once, and which of them get a voice when there are too many.

use super::hearing::{Heard, Listener};
use super::mixer::Mixer;
use super::note::ratio;
use super::voice::{Aim, Play, Voice};
use crate::content::{CHUNK_METRES, Catalog, EffectId, SoundId};
use crate::math::Rng;
use crate::sim::{ChunkIndex, Event, Sim};
use glam::Vec3;
use std::collections::BTreeMap;
use std::time::Duration;

pub const MAX_CUES: usize = 24;

/// Above any priority that a patch can have: the game is played by this sound.
const CAPTIVE_PRIORITY: u8 = u8::MAX;

/// A play that is this many times louder than the last need not wait out the patch's `gap`.
const CUTS_IN: f32 = 2.0;

#[derive(Default)]
pub struct Cues {
    playing: Vec<Playing>,
    /// When each sound last started, and how loudly.
    last: BTreeMap<SoundId, (Duration, f32)>,
    /// The chunk that `playing` measures positions from.
    origin: ChunkIndex,
}

#[derive(Clone, Copy)]
struct Cue {
    sound: SoundId,
    /// Where it is and how far it carries, if it is positional.
    source: Option<(Vec3, f32)>,
    priority: u8,
    heard: Heard,
}

struct Playing {
    cue: Cue,
    pitch: f32,
    since: Duration,
    seconds: f32,
    voice: Voice,
}

/// How far it carries, if it is the captive's call.
pub fn captives_call_carries(sim: &Sim, effect: EffectId) -> Option<f32> {
    sim.scenario().cage(sim.catalog()).filter(|cage| cage.call == effect).map(|cage| cage.carries)
}

impl Cue {
    fn centred(catalog: &Catalog, sound: SoundId) -> Cue {
        Cue { sound, source: None, priority: catalog[sound].priority, heard: Heard::centred(1.0) }
    }

    fn of(event: &Event, sim: &Sim, ears: Listener) -> Option<Cue> {
        let Event::Cue { effect, at, .. } = *event else { return None };
        let catalog = sim.catalog();
        let mut cue = Cue::centred(catalog, catalog[effect].sound?);
        let mut carries = catalog[cue.sound].carries;
        if let Some(call) = captives_call_carries(sim, effect) {
            (carries, cue.priority) = (call, CAPTIVE_PRIORITY);
        }
        if catalog[cue.sound].positional {
            (cue.source, cue.heard) = (Some((at, carries)), ears.hear(at, carries)?);
        }
        Some(cue)
    }
}

impl Playing {
    /// The share of it that is still to come.
    fn left(&self, now: Duration) -> f32 {
        1.0 - now.saturating_sub(self.since).as_secs_f32() / self.seconds
    }

    /// How much it would be missed. A sound is mostly tail by the time that half of it has gone.
    fn worth(&self, now: Duration) -> (u8, f32) {
        (self.cue.priority, self.cue.heard.loudness() * self.left(now).powi(2))
    }
}

impl Cues {
    /// Of a step's many plays of one sound only the loudest is kept: the rest would just make it louder.
    pub fn hear(&mut self, mixer: &mut Mixer, sim: &Sim, ears: Listener) {
        self.keep_up_with_origin(sim);
        let mut loudest = BTreeMap::new();
        for cue in sim.events().iter().filter_map(|event| Cue::of(event, sim, ears)) {
            let best = loudest.entry(cue.sound).or_insert(cue);
            if (cue.priority, cue.heard.loudness()) > (best.priority, best.heard.loudness()) {
                *best = cue;
            }
        }
        loudest.into_values().for_each(|cue| self.play(mixer, cue));
    }

    pub fn play_interface(&mut self, mixer: &mut Mixer, sound: SoundId) {
        let cue = Cue::centred(&mixer.bank.catalog, sound);
        self.play(mixer, cue);
    }

    /// Keeps each sound where it happened while the tug flies and the camera turns.
    pub fn follow(&mut self, mixer: &Mixer, sim: &Sim, ears: Listener) {
        self.keep_up_with_origin(sim);
        self.forget_finished(mixer.line.played());
        for playing in &mut self.playing {
            if let Some((at, carries)) = playing.cue.source {
                playing.cue.heard = ears.hear(at, carries).unwrap_or_default();
                playing.voice.aim(Aim { heard: playing.cue.heard, pitch: playing.pitch });
            }
        }
    }

    fn keep_up_with_origin(&mut self, sim: &Sim) {
        let moved = sim.origin().0 - std::mem::replace(&mut self.origin, sim.origin().0);
        for (at, _) in self.playing.iter_mut().filter_map(|playing| playing.cue.source.as_mut()) {
            at.x -= moved as f32 * CHUNK_METRES;
        }
    }

    fn forget_finished(&mut self, now: Duration) {
        self.playing.retain(|playing| playing.left(now) > 0.0);
    }

    fn play(&mut self, mixer: &mut Mixer, cue: Cue) {
        let (patch, now, loudness) = (&mixer.bank.catalog[cue.sound], mixer.line.played(), cue.heard.loudness());
        self.forget_finished(now);
        let too_soon = self.last.get(&cue.sound).is_some_and(|(since, last_loudness)| {
            now.saturating_sub(*since).as_secs_f32() < patch.gap && loudness < last_loudness * CUTS_IN
        });
        if too_soon || !self.make_room(cue, patch.voices as usize, now) {
            return;
        }
        let pitch = ratio(patch.vary * Rng::new(0, cue.sound.0.into(), now.as_micros() as u64).signed());
        let seconds = patch.seconds / pitch;
        if let Some(voice) = mixer.start(cue.sound, Play::Once, Aim { heard: cue.heard, pitch }) {
            self.last.insert(cue.sound, (now, loudness));
            self.playing.push(Playing { cue, pitch, since: now, seconds, voice });
        }
    }

    /// If voices have run out, ends the sound that is worth least, unless that would be `cue` itself.
    fn make_room(&mut self, cue: Cue, own_voices: usize, now: Duration) -> bool {
        let is_own = |playing: &Playing| playing.cue.sound == cue.sound;
        let own_are_full = self.playing.iter().filter(|playing| is_own(playing)).count() >= own_voices;
        if !own_are_full && self.playing.len() < MAX_CUES {
            return true;
        }
        let rivals = self.playing.iter().enumerate().filter(|(_, playing)| !own_are_full || is_own(playing));
        let weakest = rivals
            .map(|(nth, playing)| (nth, playing.worth(now)))
            .min_by(|(_, a), (_, b)| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)))
            .filter(|(_, worth)| cue.priority == CAPTIVE_PRIORITY || *worth < (cue.priority, cue.heard.loudness()));
        weakest.map(|(nth, _)| self.playing.swap_remove(nth)).is_some()
    }
}
