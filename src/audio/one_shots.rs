//! Sounds that play once, and which of them get a voice when there are too many.

use super::{note::pitch_ratio, prelude::*};

pub const MAX_ONE_SHOTS: usize = 24;

/// Above any priority that a patch can have: the game is played by this sound.
const CAPTIVE_PRIORITY: u8 = u8::MAX;

/// A play that is this many times louder than the last need not wait out the patch's `gap`.
const INTERRUPT_RATIO: f32 = 2.0;

#[derive(Default)]
pub struct OneShots {
    playing: Vec<Playing>,
    /// When each sound last started, and how loudly.
    last: BTreeMap<SoundId, (Duration, f32)>,
    /// The chunk that `playing` measures positions from.
    origin: ChunkIndex,
}

#[derive(Clone, Copy)]
struct OneShot {
    sound: SoundId,
    /// Where it is and how far it carries, if it is positional.
    source: Option<(Vec3, f32)>,
    priority: u8,
    mix: SpatialMix,
}

struct Playing {
    shot: OneShot,
    pitch: f32,
    since: Duration,
    seconds: f32,
    voice: Voice,
}

/// How far it carries, if it is the captive's call.
pub fn captive_call_range(sim: &Sim, effect: EffectId) -> Option<f32> {
    sim.scenario().cage(sim.catalog()).filter(|cage| cage.call == effect).map(|cage| cage.carries)
}

impl OneShot {
    fn centred(catalog: &Catalog, sound: SoundId) -> OneShot {
        OneShot { sound, source: None, priority: catalog[sound].priority, mix: SpatialMix::centred(1.0) }
    }

    fn of(event: &Event, sim: &Sim, listener: Listener) -> Option<OneShot> {
        let Event::Cue { effect, at, .. } = *event else { return None };
        let catalog = sim.catalog();
        let mut shot = OneShot::centred(catalog, catalog[effect].sound?);
        let mut carries = catalog[shot.sound].carries;
        if let Some(call) = captive_call_range(sim, effect) {
            (carries, shot.priority) = (call, CAPTIVE_PRIORITY);
        }
        if catalog[shot.sound].positional {
            (shot.source, shot.mix) = (Some((at, carries)), listener.spatialise(at, carries)?);
        }
        Some(shot)
    }
}

impl Playing {
    /// The share of it that is still to come.
    fn left(&self, now: Duration) -> f32 {
        1.0 - now.saturating_sub(self.since).as_secs_f32() / self.seconds
    }

    /// Its priority, and then its loudness. A sound is mostly tail by the time that half of it has played.
    fn importance(&self, now: Duration) -> (u8, f32) {
        (self.shot.priority, self.shot.mix.loudness() * self.left(now).powi(2))
    }
}

impl OneShots {
    /// Of a step's many plays of one sound only the loudest is kept: the rest would just make it louder.
    pub fn play_events(&mut self, mixer: &mut Mixer, sim: &Sim, listener: Listener) {
        self.shift_origin(sim);
        let mut loudest = BTreeMap::new();
        for shot in sim.events().iter().filter_map(|event| OneShot::of(event, sim, listener)) {
            let best = loudest.entry(shot.sound).or_insert(shot);
            if (shot.priority, shot.mix.loudness()) > (best.priority, best.mix.loudness()) {
                *best = shot;
            }
        }
        loudest.into_values().for_each(|shot| self.play(mixer, shot));
    }

    pub fn play_interface(&mut self, mixer: &mut Mixer, sound: SoundId) {
        let shot = OneShot::centred(&mixer.bank.catalog, sound);
        self.play(mixer, shot);
    }

    /// Keeps each sound where it happened while the tug flies and the camera turns.
    pub fn update(&mut self, mixer: &Mixer, sim: &Sim, listener: Listener) {
        self.shift_origin(sim);
        self.remove_finished(mixer.output.played());
        for playing in &mut self.playing {
            if let Some((at, carries)) = playing.shot.source {
                playing.shot.mix = listener.spatialise(at, carries).unwrap_or_default();
                playing.voice.set_params(VoiceParams { mix: playing.shot.mix, pitch: playing.pitch });
            }
        }
    }

    fn shift_origin(&mut self, sim: &Sim) {
        let moved = sim.origin().0 - std::mem::replace(&mut self.origin, sim.origin().0);
        for (at, _) in self.playing.iter_mut().filter_map(|playing| playing.shot.source.as_mut()) {
            at.x -= moved as f32 * CHUNK_METRES;
        }
    }

    fn remove_finished(&mut self, now: Duration) {
        self.playing.retain(|playing| playing.left(now) > 0.0);
    }

    fn play(&mut self, mixer: &mut Mixer, shot: OneShot) {
        let (patch, now, loudness) = (&mixer.bank.catalog[shot.sound], mixer.output.played(), shot.mix.loudness());
        self.remove_finished(now);
        let too_soon = self.last.get(&shot.sound).is_some_and(|(since, last_loudness)| {
            now.saturating_sub(*since).as_secs_f32() < patch.gap && loudness < last_loudness * INTERRUPT_RATIO
        });
        if too_soon || !self.steal_voice(shot, patch.voices as usize, now) {
            return;
        }
        let pitch = pitch_ratio(patch.vary * Rng::new(0, shot.sound.0.into(), now.as_micros() as u64).signed());
        let seconds = patch.seconds / pitch;
        if let Some(voice) = mixer.start(shot.sound, PlayMode::Once, VoiceParams { mix: shot.mix, pitch }) {
            self.last.insert(shot.sound, (now, loudness));
            self.playing.push(Playing { shot, pitch, since: now, seconds, voice });
        }
    }

    /// If voices have run out, ends the sound that is least important, unless that would be `shot` itself.
    fn steal_voice(&mut self, shot: OneShot, own_voices: usize, now: Duration) -> bool {
        let is_own = |playing: &Playing| playing.shot.sound == shot.sound;
        let own_are_full = self.playing.iter().filter(|playing| is_own(playing)).count() >= own_voices;
        if !own_are_full && self.playing.len() < MAX_ONE_SHOTS {
            return true;
        }
        let candidates = self.playing.iter().enumerate().filter(|(_, playing)| !own_are_full || is_own(playing));
        let ranked = candidates.map(|(nth, playing)| (nth, playing.importance(now)));
        let weakest = ranked.min_by(|(_, a), (_, b)| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)));
        let outranks = |other| shot.priority == CAPTIVE_PRIORITY || other < (shot.priority, shot.mix.loudness());
        weakest.filter(|(_, importance)| outranks(*importance)).map(|(nth, _)| self.playing.swap_remove(nth)).is_some()
    }
}
