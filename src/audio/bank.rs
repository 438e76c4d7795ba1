//! The samples of every patch in a catalog.

use super::synth::synthesise;
use crate::content::{Catalog, SoundId};
use std::sync::{Arc, OnceLock};

pub struct Bank {
    pub catalog: Arc<Catalog>,
    samples: Vec<OnceLock<Arc<[f32]>>>,
}

impl Bank {
    pub fn empty(catalog: Arc<Catalog>) -> Arc<Bank> {
        Arc::new(Bank { samples: vec![OnceLock::new(); catalog.sounds.len()], catalog })
    }

    /// For reloaded content. The patches that were not edited are kept, so that they do not fall silent.
    pub fn reloaded(&self, catalog: Arc<Catalog>) -> Arc<Bank> {
        let bank = Bank::empty(catalog);
        for (sound, samples) in bank.catalog.sounds.iter().zip(&bank.samples) {
            let is_same = |old: &SoundId| format!("{:?}", self.catalog[*old]) == format!("{sound:?}");
            let kept = SoundId::named(&self.catalog, &sound.id).filter(is_same).and_then(|old| self.samples(old));
            kept.into_iter().for_each(|kept| _ = samples.set(kept.clone()));
        }
        bank.fill_in_background()
    }

    /// Makes the cheapest patches first, since the music can best afford to wait. Stops if the bank is dropped.
    pub fn fill_in_background(self: Arc<Bank>) -> Arc<Bank> {
        let mut order: Vec<SoundId> = SoundId::all(&self.catalog).collect();
        order.sort_by_cached_key(|sound| (self.catalog[*sound].note_seconds() + self.catalog[*sound].seconds) as u32);
        let wanted = Arc::downgrade(&self);
        let fill = move || order.into_iter().try_for_each(|sound| wanted.upgrade().map(|bank| bank.fill(sound)));
        if let Err(error) = std::thread::Builder::new().name("synthesiser".into()).spawn(fill) {
            tracing::warn!("cannot synthesise sounds: {error}");
        }
        self
    }

    pub fn fill(&self, sound: SoundId) {
        self.samples[sound.index()].get_or_init(|| synthesise(&self.catalog[sound]).into());
    }

    /// `None` until it has been synthesised.
    pub fn samples(&self, sound: SoundId) -> Option<&Arc<[f32]>> {
        self.samples[sound.index()].get()
    }
}
