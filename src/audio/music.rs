//! The music: endless loops that start together. Their levels follow the alarm. A siege is full alarm.

use super::prelude::*;

const MAX_PARTS: usize = 8;

#[derive(Default)]
pub struct Music {
    /// One for each of `parts`, once they have started.
    voices: Vec<Option<Voice>>,
}

impl Music {
    pub fn update(&mut self, mixer: &mut Mixer, sim: &Sim) {
        let catalog = sim.catalog();
        if self.voices.is_empty() && parts(catalog).all(|(sound, _)| mixer.bank.samples(sound).is_some()) {
            let output = mixer.output.clone();
            let start =
                |(sound, part): (_, &MusicPart)| mixer.start(sound, PlayMode::Looped(part.fade), params(part, sim));
            self.voices = output.start_together(|| parts(catalog).map(start).collect());
        }
        for ((_, part), voice) in parts(catalog).zip(&mut self.voices) {
            if let Some(voice) = voice {
                voice.set_params(params(part, sim));
            }
        }
    }
}

fn parts(catalog: &Catalog) -> impl Iterator<Item = (SoundId, &MusicPart)> {
    SoundId::all(catalog).filter_map(|sound| Some((sound, catalog[sound].music.as_ref()?))).take(MAX_PARTS)
}

fn params(part: &MusicPart, sim: &Sim) -> VoiceParams {
    let alarm = if sim.is_besieged() { 1.0 } else { sim.alarm() };
    let level = part.level[0].lerp(part.level[1], smoothstep(part.alarm[0], part.alarm[1], alarm));
    let least = if sim.leviathan().is_some() { part.hunted } else { 0.0 };
    VoiceParams { mix: SpatialMix::centred(level.max(least)), pitch: 1.0 }
}
