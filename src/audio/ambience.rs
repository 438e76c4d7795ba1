//! The world's loops and the tug's engine. However many things make one sound, they share one voice.

use super::hearing::{Heard, Listener};
use super::loops::{Loops, Source};
use super::mixer::Mixer;
use super::voice::{Aim, Play, Voice};
use crate::content::SoundId;
use crate::math::raised;
use crate::sim::Sim;
use glam::{FloatExt, Vec2};
use std::collections::BTreeMap;
use std::time::Duration;

pub const MAX_LOOPS: usize = 12;

/// Resident things are looked through this often, and voices glide over the steps.
const SURVEY_EVERY: Duration = Duration::from_millis(80);
const GLIDE_SECONDS: f32 = 0.2;

/// No crowd is louder than this many of its members close by.
const LOUDEST_CROWD: f32 = 1.8;
const SOUND_METRES_PER_SECOND: f32 = 340.0;

/// The torch is heard from this far along its flame, so that it leans the way that it points.
const NOZZLE_METRES: f32 = 3.0;

#[derive(Default)]
pub struct Ambience {
    loops: Loops,
    residents: Crowds,
    next_survey: Duration,
    voices: BTreeMap<SoundId, Voice>,
}

impl Ambience {
    pub fn follow(&mut self, mixer: &mut Mixer, sim: &Sim, ears: Listener, paused: bool) {
        if paused {
            return self.voices.clear();
        }
        let (catalog, now) = (sim.catalog(), mixer.line.played());
        if now >= self.next_survey {
            self.next_survey = now + SURVEY_EVERY;
            self.residents.0.clear();
            self.loops.of_residents(sim, ears, |source| self.residents.add_source(sim, ears, source));
        }
        let mut crowds = self.residents.clone();
        crowds.add_torch(sim, ears);
        Loops::of_hunter(sim).for_each(|source| crowds.add_source(sim, ears, source));
        crowds.add_engine(sim);

        let mut wanted: Vec<_> = crowds.0.iter().filter_map(|(sound, crowd)| Some((*sound, crowd.aim()?))).collect();
        wanted.sort_by(|(a, a_aim), (b, b_aim)| {
            let by_loudness = b_aim.heard.loudness().total_cmp(&a_aim.heard.loudness());
            catalog[*b].priority.cmp(&catalog[*a].priority).then(by_loudness)
        });
        let mut before = std::mem::take(&mut self.voices);
        for (sound, aim) in wanted.into_iter().take(MAX_LOOPS) {
            let voice = before.remove(&sound).or_else(|| mixer.start(sound, Play::Looped(GLIDE_SECONDS), aim));
            if let Some(mut voice) = voice {
                voice.aim(aim);
                self.voices.insert(sound, voice);
            }
        }
    }
}

/// All that make one sound. They add as unrelated noises do, by power, and the louder weigh more in the rest.
#[derive(Clone, Copy, Default)]
struct Crowd {
    /// In each ear.
    power: Vec2,
    weighted_dullness: f32,
    weighted_pitch: f32,
}

impl Crowd {
    /// `None` if it is silent.
    fn aim(&self) -> Option<Aim> {
        let power = Some(self.power.element_sum()).filter(|power| power.is_normal())?;
        let gains = self.power.map(f32::sqrt) / (1.0 + power / LOUDEST_CROWD.powi(2)).sqrt();
        let heard = Heard { gains, dullness: self.weighted_dullness / power };
        Some(Aim { heard, pitch: self.weighted_pitch / power })
    }
}

#[derive(Clone, Default)]
struct Crowds(BTreeMap<SoundId, Crowd>);

impl Crowds {
    fn add(&mut self, sound: SoundId, Aim { heard, pitch }: Aim) {
        let (crowd, power) = (self.0.entry(sound).or_default(), heard.gains.length_squared());
        crowd.power += heard.gains * heard.gains;
        crowd.weighted_dullness += heard.dullness * power;
        crowd.weighted_pitch += pitch * power;
    }

    fn add_source(&mut self, sim: &Sim, ears: Listener, Source { effect, at, velocity }: Source) {
        let Some(sound) = sim.catalog()[effect].sound else { return };
        let patch = &sim.catalog()[sound];
        let heard = if patch.positional { ears.hear(at, patch.carries) } else { Some(Heard::centred(1.0)) };
        let Some(heard) = heard else { return };
        let closing = (velocity - raised(sim.tug().velocity, 0.0)).dot((ears.at - at).normalize_or_zero());
        let pitch = (1.0 + patch.doppler * closing / SOUND_METRES_PER_SECOND).clamp(0.5, 2.0);
        self.add(sound, Aim { heard, pitch });
    }

    fn add_torch(&mut self, sim: &Sim, ears: Listener) {
        if let Some(flame) = sim.tug().flame {
            let velocity = raised(sim.tug().velocity, 0.0);
            let at = ears.at + flame.clamp_length_max(NOZZLE_METRES);
            self.add_source(sim, ears, Source { effect: sim.tuning().cues.torch, at, velocity });
        }
    }

    fn add_engine(&mut self, sim: &Sim) {
        let (catalog, tug) = (sim.catalog(), sim.tug());
        // Build view carries the tug faster than it can fly, with its engine idling.
        let pace = if tug.carried { 0.0 } else { (tug.velocity.length() / sim.tuning().tug.boost_speed).min(1.0) };
        let at_pace = |[rest, top]: [f32; 2]| rest.lerp(top, pace);
        for sound in SoundId::all(catalog).filter(|_| !tug.is_wrecked()) {
            if let Some(part) = catalog[sound].engine.as_ref().filter(|part| tug.boosting || !part.boost) {
                self.add(sound, Aim { heard: Heard::centred(at_pace(part.level)), pitch: at_pace(part.pitch) });
            }
        }
    }
}
