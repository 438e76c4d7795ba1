//! The effects that are playing: running emitters, one-shot bursts, and beams.

use super::lines::line;
use crate::content::EffectId;
use crate::draw::Streak;
use crate::math::Tick;
use glam::{Quat, Vec3};
use std::collections::HashSet;

/// Of bursts in one frame, and of beams. A city that crumbles at once need not show every puff.
const MAX_QUEUED: usize = 400;

const BEAM_WIDTH_METRES: f32 = 0.6;

/// Identifies an emitter from frame to frame: its model's key, and its index in the prefab.
type EmitterKey = (u64, u16);

/// An emitter that is running, in world space.
#[derive(Clone, Copy)]
pub struct ActiveEmitter {
    pub key: EmitterKey,
    pub effect: EffectId,
    pub at: Vec3,
    pub towards: Vec3,
    pub velocity: Vec3,
    /// Particles start on the surface of a box with this rotation and scale.
    pub surface: Option<(Quat, Vec3)>,
    /// When it started, if it is to come into view already running.
    pub since: Option<Tick>,
    /// From 0 to 1; it thins the particles and dims the light.
    pub strength: f32,
    /// Multiplies the width of its glare, and the reach of its light.
    pub size: f32,
    /// It shows through the fog.
    pub far: bool,
}

impl ActiveEmitter {
    pub fn new(key: EmitterKey, effect: EffectId, at: Vec3) -> ActiveEmitter {
        let (towards, velocity, strength, size) = (Vec3::Y, Vec3::ZERO, 1.0, 1.0);
        ActiveEmitter { key, effect, at, towards, velocity, surface: None, since: None, strength, size, far: false }
    }
}

/// An effect that plays once.
#[derive(Clone, Copy)]
pub struct Burst {
    pub effect: EffectId,
    pub at: Vec3,
    pub towards: Vec3,
    pub scale: f32,
    pub when: Tick,
}

/// The dust of one burst.
pub struct Cloud {
    pub at: Vec3,
    pub raised: Tick,
    /// In seconds.
    pub life: f32,
}

#[derive(Default)]
pub struct Effects {
    /// Those in view in this frame.
    pub emitters: Vec<ActiveEmitter>,
    /// Those of the overheated buildings that are resident, and when they were found.
    pub steam: Vec<ActiveEmitter>,
    pub steam_found: Option<Tick>,
    /// Queued since the last frame.
    pub bursts: Vec<Burst>,
    /// Bursts whose light has not yet faded.
    pub flashes: Vec<Burst>,
    pub clouds: Vec<Cloud>,
    /// Those that have not yet faded, and when each was fired.
    pub beams: Vec<(Streak, Tick)>,
    /// The emitters that spawned particles in the last frame, and in this one.
    pub spawning: [HashSet<EmitterKey>; 2],
    /// The time up to which particles have been spawned, in ticks.
    pub clock: f64,
}

impl Effects {
    pub fn add_burst(&mut self, burst: Burst) {
        if self.bursts.len() < MAX_QUEUED {
            self.bursts.push(burst);
        }
    }

    pub fn add_beam(&mut self, from: Vec3, to: Vec3, colour: Vec3, when: Tick) {
        if self.beams.len() < MAX_QUEUED {
            self.beams.push((line(from, to, BEAM_WIDTH_METRES, colour * 3.0), when));
        }
    }

    /// For when the origin moves.
    pub fn shift(&mut self, by: Vec3) {
        self.beams.clear();
        self.steam_found = None;
        self.clouds.iter_mut().for_each(|cloud| cloud.at += by);
        self.bursts.iter_mut().chain(&mut self.flashes).for_each(|burst| burst.at += by);
    }
}
