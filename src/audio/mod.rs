//! Turns a step's events and the simulation's state into sound. It only ever reads the simulation.
//!
//! `synth` renders each patch once, into the `bank`. `cues`, `ambience` and `music` choose what plays, and `hearing`
//! how it reaches each ear; `captions` puts the same into words.
//! The `mixer` plays it on kira, into a `line` that `device` keeps plugged in.

mod ambience;
mod bank;
mod captions;
mod cues;
mod device;
mod hearing;
mod limiter;
mod line;
mod loops;
mod mixer;
mod music;
mod note;
mod speakers;
mod synth;
mod threads;
mod voice;

#[cfg(test)]
mod tests;

pub use captions::Captions;
pub use hearing::Listener;
pub use mixer::Volumes;

use crate::content::{Catalog, SoundId};
use crate::sim::Sim;
use std::sync::{Arc, mpsc};

/// The patch that the interface plays.
const CLICK: &str = "click";

/// All of the game's sound. Without a device it plays nothing, and never looks at the world.
pub struct Audio {
    mixer: mixer::Mixer,
    playing: Playing,
    /// Dropping it ends the thread that keeps the device open.
    _keeper: Option<mpsc::Sender<()>>,
}

/// Every voice. Dropping a voice fades it out.
#[derive(Default)]
struct Playing {
    cues: cues::Cues,
    ambience: ambience::Ambience,
    music: music::Music,
}

impl Audio {
    /// Returns at once: patches are synthesised, and the device opened, on other threads.
    pub fn new(catalog: Arc<Catalog>) -> Audio {
        let mixer = mixer::Mixer::new(bank::Bank::fill_in_background(catalog));
        let keeper = device::keep_open(speakers::Speakers, mixer.line.clone());
        Audio { mixer, playing: Playing::default(), _keeper: keeper }
    }

    /// Plays the events of the last step. Call it after every step.
    pub fn play_events(&mut self, sim: &Sim, ears: Listener) {
        if self.prepare(sim) {
            self.playing.cues.hear(&mut self.mixer, sim, ears);
        }
    }

    /// Keeps loops, engine and music true to the simulation. Call it once a frame. A pause leaves the music on.
    pub fn update(&mut self, sim: &Sim, ears: Listener, paused: bool) {
        if self.prepare(sim) {
            self.playing.cues.follow(&self.mixer, sim, ears);
            self.playing.ambience.follow(&mut self.mixer, sim, ears, paused);
            self.playing.music.follow(&mut self.mixer, sim);
        }
    }

    pub fn click(&mut self) {
        if let Some(click) = SoundId::named(&self.mixer.bank.catalog, CLICK).filter(|_| self.mixer.line.is_open()) {
            self.playing.cues.play_interface(&mut self.mixer, click);
        }
    }

    pub fn set_volumes(&mut self, volumes: Volumes) {
        self.mixer.set_volumes(volumes);
    }

    /// Why there is no sound: once each time that it goes.
    pub fn take_notice(&mut self) -> Option<String> {
        self.mixer.line.take_notice()
    }

    /// Takes up reloaded content, and says whether anything can be heard.
    fn prepare(&mut self, sim: &Sim) -> bool {
        let reloaded = !Arc::ptr_eq(sim.catalog(), &self.mixer.bank.catalog);
        if reloaded {
            self.mixer.bank = self.mixer.bank.renewed(sim.catalog().clone());
        }
        let open = self.mixer.line.is_open();
        if reloaded || !open {
            self.playing = Playing::default();
        }
        open
    }
}
