//! Writes each particle once, when it spawns. After that, only the vertex shader moves it.

use super::effects::ActiveEmitter;
use super::ring_buffer::RingBuffer;
use crate::content::{Blend, Spray};
use crate::draw::{DirtyBuffer, DrawList, Particle, Quality, pack_colour};
use crate::math::{Rng, TICKS_PER_SECOND};
use glam::Vec3;

/// In each of the three buffers.
const MAX_PARTICLES: usize = 1 << 18;

/// Marks lie this far above the floor, and only what happens below the second height leaves one.
const MARK_METRES: f32 = 0.06;
const MARK_CEILING_METRES: f32 = 8.0;

#[derive(Default)]
pub struct Particles {
    rings: [RingBuffer<MAX_PARTICLES>; 3],
}

pub struct ParticleWriter<'a> {
    rings: &'a mut [RingBuffer<MAX_PARTICLES>; 3],
    buffers: &'a mut [DirtyBuffer<Particle>; 3],
    /// The origin, in the particles' wrapping frame.
    origin: f32,
}

impl Particles {
    pub fn live(&self) -> usize {
        self.rings.iter().map(RingBuffer::live).sum()
    }

    /// Frees the particles that have expired by `now`.
    pub fn writer<'a>(&'a mut self, list: &'a mut DrawList, now: u32) -> ParticleWriter<'a> {
        let (buffers, origin) = (&mut list.particles, list.world.particle_origin);
        self.rings.iter_mut().zip(&*buffers).for_each(|(ring, buffer)| ring.expire(now, buffer.records().len()));
        ParticleWriter { rings: &mut self.rings, buffers, origin }
    }
}

impl ParticleWriter<'_> {
    /// `born` is in ticks, and may be in the past. Lengths are multiplied by `scale`.
    pub fn spawn(&mut self, spray: &Spray, emitter: &ActiveEmitter, scale: f32, born: f64, mut rng: Rng) {
        let scatter = rng.on_sphere();
        let offset = match emitter.surface {
            Some((turn, stretch)) => turn * (scatter / scatter.abs().max_element() * stretch),
            None => scatter * rng.unit().sqrt() * scale,
        };
        let mut at = emitter.at + offset * spray.radius;
        let course = emitter.towards.lerp(rng.on_sphere(), spray.spread).normalize_or(emitter.towards);
        let carried = if matches!(spray.blend, Blend::Smoke | Blend::Dust) { 0.2 } else { 0.9 };
        let mut velocity = course * spray.speed * rng.between(0.5, 1.0) + emitter.velocity * carried;
        let nth = match spray.blend {
            Blend::Mark if !(0.0..MARK_CEILING_METRES).contains(&at.y) => return,
            Blend::Mark => {
                (at.y, velocity) = (MARK_METRES, Vec3::ZERO);
                0
            }
            Blend::Smoke | Blend::Dust | Blend::Chip => 1,
            Blend::Wave => {
                // A wave stays where it is, and this says which way it faces.
                velocity = emitter.towards;
                2
            }
            Blend::Glow | Blend::Flame | Blend::Drawn => 2,
        };
        at.x = (at.x + self.origin).rem_euclid(Particle::WRAP_METRES);
        let life = spray.life * rng.between(0.7, 1.0);
        let particle = Particle {
            at: at.into(),
            life,
            velocity: velocity.into(),
            strength: spray.strength,
            size: (spray.size * scale * rng.between(0.8, 1.2)).into(),
            lift: spray.lift,
            drag: spray.drag,
            born: born as u32,
            young: pack_colour(spray.colour[0], 0),
            old: pack_colour(spray.colour[1], 0),
            style: [spray.blend as u8, rng.bits() as u8, (born.fract() * 256.0) as u8, (spray.streak * 500.0) as u8],
        };
        let ends = (born + f64::from(life) * f64::from(TICKS_PER_SECOND)).ceil() as u32;
        self.rings[nth].push(&mut self.buffers[nth], particle, ends);
    }

    pub fn finish(self, quality: Quality) {
        self.rings.iter().zip(self.buffers).for_each(|(ring, buffer)| ring.set_drawn(buffer, quality));
    }
}
