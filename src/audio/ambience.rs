//! The world's loops and the tug's engine. However many things make one sound, they share one voice.

use super::loop_sources::{LoopFinder, LoopSource};
use super::prelude::*;

pub const MAX_LOOPS: usize = 12;

/// The scene is scanned this often, and voices glide between scans.
const SCAN_INTERVAL: Duration = Duration::from_millis(80);
const GLIDE_SECONDS: f32 = 0.2;

/// A sum of sources is never louder than this many of them close by.
const MAX_SUM_LOUDNESS: f32 = 1.8;
const SOUND_METRES_PER_SECOND: f32 = 340.0;

/// The torch is heard from this far along its flame, so that it pans the way that it points.
const NOZZLE_METRES: f32 = 3.0;

#[derive(Default)]
pub struct Ambience {
    loops: LoopFinder,
    in_scene: SourceSums,
    next_scan: Duration,
    voices: BTreeMap<SoundId, Voice>,
}

impl Ambience {
    pub fn update(&mut self, mixer: &mut Mixer, sim: &Sim, listener: Listener, paused: bool) {
        if paused {
            return self.voices.clear();
        }
        let (catalog, now) = (sim.catalog(), mixer.output.played());
        if now >= self.next_scan {
            self.next_scan = now + SCAN_INTERVAL;
            self.in_scene.0.clear();
            self.loops.find_in_scene(sim, listener, |source| self.in_scene.add_source(sim, listener, source));
        }
        let mut sums = self.in_scene.clone();
        sums.add_torch(sim, listener);
        LoopFinder::find_on_leviathan(sim).for_each(|source| sums.add_source(sim, listener, source));
        sums.add_engine(sim);

        let mut wanted: Vec<_> = sums.0.iter().filter_map(|(sound, sum)| Some((*sound, sum.params()?))).collect();
        wanted.sort_by(|(a, a_params), (b, b_params)| {
            let by_loudness = b_params.mix.loudness().total_cmp(&a_params.mix.loudness());
            catalog[*b].priority.cmp(&catalog[*a].priority).then(by_loudness)
        });
        let mut before = std::mem::take(&mut self.voices);
        for (sound, params) in wanted.into_iter().take(MAX_LOOPS) {
            let voice = before.remove(&sound).or_else(|| mixer.start(sound, PlayMode::Looped(GLIDE_SECONDS), params));
            if let Some(mut voice) = voice {
                voice.set_params(params);
                self.voices.insert(sound, voice);
            }
        }
    }
}

/// All the sources of one sound. They add by power, as uncorrelated noise does; pitch and muffling are weighted by it.
#[derive(Clone, Copy, Default)]
struct SourceSum {
    /// In each ear.
    power: Vec2,
    weighted_muffling: f32,
    weighted_pitch: f32,
}

impl SourceSum {
    /// `None` if it is silent.
    fn params(&self) -> Option<VoiceParams> {
        let power = Some(self.power.element_sum()).filter(|power| power.is_normal())?;
        let gains = self.power.map(f32::sqrt) / (1.0 + power / MAX_SUM_LOUDNESS.powi(2)).sqrt();
        let mix = SpatialMix { gains, muffling: self.weighted_muffling / power };
        Some(VoiceParams { mix, pitch: self.weighted_pitch / power })
    }
}

#[derive(Clone, Default)]
struct SourceSums(BTreeMap<SoundId, SourceSum>);

impl SourceSums {
    fn add(&mut self, sound: SoundId, VoiceParams { mix, pitch }: VoiceParams) {
        let (sum, power) = (self.0.entry(sound).or_default(), mix.gains.length_squared());
        sum.power += mix.gains * mix.gains;
        sum.weighted_muffling += mix.muffling * power;
        sum.weighted_pitch += pitch * power;
    }

    fn add_source(&mut self, sim: &Sim, listener: Listener, LoopSource { effect, at, velocity }: LoopSource) {
        let Some(sound) = sim.catalog()[effect].sound else { return };
        let patch = &sim.catalog()[sound];
        let mix =
            if patch.positional { listener.spatialise(at, patch.carries) } else { Some(SpatialMix::centred(1.0)) };
        let Some(mix) = mix else { return };
        let closing = (velocity - raised(sim.tug().velocity, 0.0)).dot((listener.at - at).normalize_or_zero());
        let pitch = (1.0 + patch.doppler * closing / SOUND_METRES_PER_SECOND).clamp(0.5, 2.0);
        self.add(sound, VoiceParams { mix, pitch });
    }

    fn add_torch(&mut self, sim: &Sim, listener: Listener) {
        if let Some(flame) = sim.tug().flame {
            let velocity = raised(sim.tug().velocity, 0.0);
            let at = listener.at + flame.clamp_length_max(NOZZLE_METRES);
            self.add_source(sim, listener, LoopSource { effect: sim.tuning().cues.torch, at, velocity });
        }
    }

    fn add_engine(&mut self, sim: &Sim) {
        let (catalog, tug) = (sim.catalog(), sim.tug());
        // Build view carries the tug faster than it can fly, with its engine idling.
        let pace = if tug.carried { 0.0 } else { (tug.velocity.length() / sim.tuning().tug.boost_speed).min(1.0) };
        let at_pace = |[rest, top]: [f32; 2]| rest.lerp(top, pace);
        for sound in SoundId::all(catalog).filter(|_| !tug.is_wrecked()) {
            if let Some(part) = catalog[sound].engine.as_ref().filter(|part| tug.boosting || !part.boost) {
                let mix = SpatialMix::centred(at_pace(part.level));
                self.add(sound, VoiceParams { mix, pitch: at_pace(part.pitch) });
            }
        }
    }
}
