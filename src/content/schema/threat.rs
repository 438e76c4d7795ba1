//! The behaviours that wardens and hazards are combined from.

use super::prelude::*;

words! {
    Gait {
        /// Flies on as it was fired, until its time is up.
        Straight,
        /// Steers for the tug, until its time is up.
        Homing,
        /// Keeps to the streets.
        Drive,
        /// Circles the tug once it is seen, and its post until then.
        Circle,
        /// Waits, and goes for the tug once its charge is armed.
        Pounce,
    }
}

records! {
    /// What touching it does to the tug.
    Hazard / HazardText {
        /// At cruising speed; a glancing blow costs less.
        damage: f32 as Amount = 0.0,
        /// The speed at which it throws the tug off.
        bounce: f32 as Speed = 8.0,
        effect: Option<EffectId> as Name = None,
    }

    /// The tug collects it by flying near.
    Pickup / PickupText {
        tokens: u32 as Count = 0,
        hull: f32 as Amount = 0.0,
        boost: f32 as Fraction = 0.0,
    }

    Mover / MoverText {
        gait: Gait as Gait,
        speed: f32 as Speed,
        /// Degrees a second.
        turn: f32 as Degrees = std::f32::consts::PI,
        /// Of a `Circle`.
        radius: f32 as Length = 40.0,
        /// How long a `Straight` or `Homing` flight lasts.
        lasts: Ticks as Duration = 300,
        /// How long a `Homing` flight climbs before it steers.
        climbs: Ticks as Delay = 0,
    }

    /// It sees the tug, unless a tower is in the way.
    Lookout / LookoutText {
        range: f32 as Length,
        /// The alarm that it adds each second that it does.
        alarm: f32 as Fraction = 0.0,
        /// The colour of its searchlight.
        searchlight: Option<Vec3> as Colour = None,
    }

    /// On a prefab that is a building too, it fires only while that building is supplied.
    Weapon / WeaponText {
        /// A prefab with a mover and a charge.
        fires: PrefabId as Name,
        range: f32 as Length,
        /// It holds its fire below this alarm.
        alarm: f32 as Fraction = 0.0,
        muzzle: Vec3 as Point = Vec3::ZERO,
        /// The time from the signal to the first shot.
        warning: Ticks as Duration,
        signal: Option<EffectId> as Name = None,
        flash: Option<EffectId> as Name = None,
        burst: u32 as Few = 1,
        /// Between the shots of a burst.
        gap: Ticks as Duration = 6,
        reload: Ticks as Duration,
    }

    /// It blows up when it hits something, is destroyed, or its fuse runs out.
    Charge / ChargeText {
        damage: f32 as Amount,
        radius: f32 as Length,
        /// It fells towers, and destroys the cube that it hits.
        heavy: bool as bool = false,
        /// It arms when the tug comes this near.
        trigger: Option<f32> as Length = None,
        fuse: Ticks as Duration = 120,
        signal: Option<EffectId> as Name = None,
    }

    /// Flying through it lights its span.
    Hoop / HoopText {
        radius: f32 as Length,
        effect: Option<EffectId> as Name = None,
        /// The hull that it mends.
        hull: f32 as Amount = 0.0,
    }

    /// Holds a pilot, who is freed when it is destroyed.
    Cage / CageText {
        /// It cannot be harmed while one of these stands.
        locked_by: Option<PrefabId> as Name = None,
        /// Played from the cage, or from the tower that hides it.
        call: EffectId as Name,
        every: Ticks as Duration,
        /// How far the call carries.
        carries: f32 as Length,
    }

    /// Swims under the tug's plane, and breaches through it.
    Serpent / SerpentText {
        segment: PrefabId as Name,
        tail: PrefabId as Name,
        segments: u32 as Few,
        spacing: f32 as Length,
        depth: f32 as Length,
        speed: f32 as Speed,
        /// Added for each chunk of the ring behind the tug. Its warning, rest and patience shorten in proportion.
        speed_gain: f32 as Speed = 0.0,
        /// The time from the signal to the breach.
        warning: Ticks as Duration,
        /// How long it falls back after a breach, or when a hoop is lit.
        rest: Ticks as Duration,
        /// After this long without a breach, it catches up however fast the tug is.
        patience: Ticks as Duration,
        bite_radius: f32 as Length,
        bite: f32 as Amount,
        signal: Option<EffectId> as Name = None,
        breach: Option<EffectId> as Name = None,
    }
}
