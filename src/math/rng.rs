//! Random numbers that depend only on their keys, so that no generator has to be saved.

use glam::{Vec2, Vec3};

/// A short stream of random numbers. Make one where it is needed, from a seed, an id and a tick.
#[derive(Clone, Copy)]
pub struct Rng(u64);

impl Rng {
    pub fn new(seed: u64, subject: u64, moment: u64) -> Rng {
        Rng(mix(mix(mix(seed) ^ subject) ^ moment))
    }

    pub fn bits(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        mix(self.0)
    }

    /// From 0 up to, but not including, 1.
    pub fn unit(&mut self) -> f32 {
        (self.bits() >> 40) as f32 / (1 << 24) as f32
    }

    /// From -1 to 1.
    pub fn signed(&mut self) -> f32 {
        self.unit() * 2.0 - 1.0
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.unit()
    }

    pub fn chance(&mut self, probability: f32) -> bool {
        self.unit() < probability
    }

    pub fn pick<'a, T>(&mut self, choices: &'a [T]) -> Option<&'a T> {
        choices.get((self.bits() % choices.len().max(1) as u64) as usize)
    }

    pub fn angle(&mut self) -> f32 {
        self.unit() * std::f32::consts::TAU
    }

    pub fn in_square(&mut self) -> Vec2 {
        Vec2::new(self.signed(), self.signed())
    }

    pub fn in_cube(&mut self) -> Vec3 {
        Vec3::new(self.signed(), self.signed(), self.signed())
    }

    pub fn on_sphere(&mut self) -> Vec3 {
        self.in_cube().normalize_or(Vec3::Y)
    }
}

/// The SplitMix64 finaliser.
fn mix(mut bits: u64) -> u64 {
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}
