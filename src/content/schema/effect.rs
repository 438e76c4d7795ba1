//! Particles, light, shake and sound, played once at a moment or kept running by an emitter.

use super::prelude::*;

enums! {
    /// How a particle is drawn.
    Blend {
        /// Adds light.
        Glow,
        /// Adds light, with a ragged, flickering edge.
        Flame,
        /// An expanding ring of light, flat on its plane.
        Wave,
        /// Adds light, and flies to the tug.
        Drawn,
        /// Covers what is behind it.
        Smoke,
        /// A solid splinter.
        Chip,
        /// Lies on the floor.
        Mark,
        /// Covers, and rolls along the floor wherever no tower is in the way. From an emitter, it is like `Smoke`.
        Dust,
    }
}

records! {
    /// Particles, light, shake and sound, played once at a moment or kept running by an emitter.
    Effect / RawEffect [id, extends] {
        /// Up to 16 kinds of particle.
        sprays: Vec<Spray> as Vec<RawSpray> = Vec::new(),
        /// What it casts on the floor and the walls.
        light: Option<Light> as RawLight = None,
        /// A halo or a shaft of light, while an emitter runs it.
        glare: Option<Glare> as RawGlare = None,
        /// How hard it shakes a camera close by.
        shake: f32 as Fraction = 0.0,
        /// Played once, or looped by an emitter.
        sound: Option<SoundId> as RawId = None,
    }

    /// One kind of particle. Neither `count` nor `rate` times `life` may pass 2,000.
    Spray / RawSpray {
        /// How it is drawn.
        blend: Blend as Blend = Blend::Glow,
        /// Particles when played once.
        count: u32 as Count = 0,
        /// Particles a second from an emitter.
        rate: f32 as Rate = 0.0,
        /// The longest life, up to 120 seconds; each particle has from 70% of it.
        life: f32 as Duration,
        /// Particles start within this distance.
        radius: f32 as Distance = 0.0,
        /// The highest speed; each particle has from half of it.
        speed: f32 as Speed = 0.0,
        /// 0 leaves in one direction, 1 in all.
        spread: f32 as Fraction = 1.0,
        /// Upward; negative falls.
        lift: f32 as Acceleration = 0.0,
        /// How quickly speed is lost, per second.
        drag: f32 as Rate = 0.0,
        /// The width at birth and at death.
        size: Vec2 as (Distance, Distance),
        /// At birth and at death.
        colour: [Vec3; 2] as (Colour, Colour),
        /// Brightness, or the opacity of what covers.
        strength: f32 as Amount = 1.0,
        /// Draws it as long as it flies in this time.
        streak: f32 as Delay = 0.0,
    }

    /// Lights the floor and walls around it.
    Light / RawLight {
        /// Of the light.
        colour: Vec3 as Colour,
        /// How far it reaches.
        radius: f32 as Length,
        /// Multiplies its colour.
        strength: f32 as Amount = 1.0,
        /// The share of its strength that comes and goes.
        flicker: f32 as Fraction = 0.0,
        /// How long it takes to fade when played once.
        fades: f32 as Duration = 0.3,
    }

    /// A halo round an emitter; with a length, a shaft of light along it.
    Glare / RawGlare {
        /// Of the halo.
        colour: Vec3 as Colour,
        /// Across the halo or the shaft.
        width: f32 as Length,
        /// Of the shaft; 0 is a halo.
        length: f32 as Distance = 0.0,
        /// Multiplies its colour.
        strength: f32 as Amount = 1.0,
    }
}
