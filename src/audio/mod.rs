//! Turns a step's events and the simulation's state into sound. It only ever reads the simulation.
//!
//! `synth` renders each patch or file once, into the `bank`. `one_shots`, `ambience` and `music` choose what plays, `spatial`
//! pans it, and `captions` puts it into words. The `mixer` plays it on kira, into an `output` that a `device` pulls from.

mod ambience;
mod bank;
mod captions;
mod cpal_device;
mod device;
mod device_threads;
mod limiter;
mod loop_sources;
mod mixer;
mod music;
mod note;
mod one_shots;
mod output;
mod prelude;
mod resample;
mod spatial;
mod synth;
mod voice;

#[cfg(test)]
mod tests;

pub use captions::Captions;
pub use mixer::Volumes;
pub use spatial::Listener;

use crate::content::{Catalog, SoundId};
use crate::sim::Sim;
use std::sync::{Arc, mpsc};

/// The patch that the interface plays.
const CLICK: &str = "click";

/// All of the game's sound. Without a device it plays nothing, and never looks at the world.
pub struct Audio {
    mixer: mixer::Mixer,
    voices: Voices,
    /// Dropping it ends the thread that keeps the device open.
    _supervisor: Option<mpsc::Sender<()>>,
}

/// Every voice. Dropping a voice fades it out.
#[derive(Default)]
struct Voices {
    one_shots: one_shots::OneShots,
    ambience: ambience::Ambience,
    music: music::Music,
}

impl Audio {
    /// Returns at once: patches are synthesised, and the device opened, on other threads.
    pub fn new(catalog: Arc<Catalog>) -> Audio {
        let mixer = mixer::Mixer::new(bank::Bank::empty(catalog).fill_in_background());
        let supervisor = device::keep_open(cpal_device::CpalDevice, mixer.output.clone());
        Audio { mixer, voices: Voices::default(), _supervisor: supervisor }
    }

    /// Plays the events of the last step. Call it after every step.
    pub fn play_events(&mut self, sim: &Sim, listener: Listener) {
        if self.prepare(sim) {
            self.voices.one_shots.play_events(&mut self.mixer, sim, listener);
        }
    }

    /// Keeps loops, engine and music true to the simulation. Call it once a frame. A pause leaves the music on.
    pub fn update(&mut self, sim: &Sim, listener: Listener, paused: bool) {
        if self.prepare(sim) {
            self.voices.one_shots.update(&self.mixer, sim, listener);
            self.voices.ambience.update(&mut self.mixer, sim, listener, paused);
            self.voices.music.update(&mut self.mixer, sim);
        }
    }

    pub fn click(&mut self) {
        if let Some(click) = SoundId::named(&self.mixer.bank.catalog, CLICK).filter(|_| self.mixer.output.is_open()) {
            self.voices.one_shots.play_interface(&mut self.mixer, click);
        }
    }

    pub fn set_volumes(&mut self, volumes: Volumes) {
        self.mixer.set_volumes(volumes);
    }

    /// Why there is no sound: once each time that it goes.
    pub fn take_notice(&mut self) -> Option<String> {
        self.mixer.output.take_notice()
    }

    /// Takes up reloaded content, and says whether anything can be heard.
    fn prepare(&mut self, sim: &Sim) -> bool {
        let reloaded = !Arc::ptr_eq(sim.catalog(), &self.mixer.bank.catalog);
        if reloaded {
            self.mixer.bank = self.mixer.bank.reloaded(sim.catalog().clone());
        }
        let open = self.mixer.output.is_open();
        if reloaded || !open {
            self.voices = Voices::default();
        }
        open
    }
}
