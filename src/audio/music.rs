//! The music: loops that start together and never stop, each as loud as the danger asks. A siege is the worst.

use super::hearing::Heard;
use super::mixer::Mixer;
use super::voice::{Aim, Play, Voice};
use crate::content::{Catalog, MusicPart, SoundId};
use crate::math::smoothstep;
use crate::sim::Sim;
use glam::FloatExt;

const MAX_PARTS: usize = 8;

#[derive(Default)]
pub struct Music {
    /// One for each of `parts`, once they have started.
    voices: Vec<Option<Voice>>,
}

impl Music {
    pub fn follow(&mut self, mixer: &mut Mixer, sim: &Sim) {
        let catalog = sim.catalog();
        if self.voices.is_empty() && parts(catalog).all(|(sound, _)| mixer.bank.samples(sound).is_some()) {
            let line = mixer.line.clone();
            let start = |(sound, part): (_, &MusicPart)| mixer.start(sound, Play::Looped(part.fade), aim(part, sim));
            self.voices = line.at_once(|| parts(catalog).map(start).collect());
        }
        for ((_, part), voice) in parts(catalog).zip(&mut self.voices) {
            if let Some(voice) = voice {
                voice.aim(aim(part, sim));
            }
        }
    }
}

fn parts(catalog: &Catalog) -> impl Iterator<Item = (SoundId, &MusicPart)> {
    SoundId::all(catalog).filter_map(|sound| Some((sound, catalog[sound].music.as_ref()?))).take(MAX_PARTS)
}

fn aim(part: &MusicPart, sim: &Sim) -> Aim {
    let alarm = if sim.is_besieged() { 1.0 } else { sim.alarm() };
    let level = part.level[0].lerp(part.level[1], smoothstep(part.alarm[0], part.alarm[1], alarm));
    let least = if sim.hunter().is_some() { part.hunted } else { 0.0 };
    Aim { heard: Heard::centred(level.max(least)), pitch: 1.0 }
}
