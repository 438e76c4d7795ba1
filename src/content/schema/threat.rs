//! The parts that wardens and hazards are combined from.

use super::prelude::*;

enums! {
    /// What kind of mover it is, and how it steers unless its prefab names a `behaviour`.
    Gait {
        /// Flies on as it was fired, until its time is up.
        Straight,
        /// Steers for the tug, until its time is up.
        Homing,
        /// Keeps to the streets.
        Drive,
        /// Circles the tug once it is seen, and its post until then.
        Circle,
        /// Waits, and goes for the tug once its charge is armed or it knows where the tug is.
        Pounce,
    }
}

records! {
    /// What touching it does to the tug.
    Hazard / RawHazard {
        /// The hull that it takes at cruising speed; a glancing hit costs less.
        damage: f32 as Amount = 0.0,
        /// The speed at which it throws the tug off.
        bounce: f32 as Speed = 8.0,
        /// Played where the tug hits it.
        effect: Option<EffectId> as RawId = None,
    }

    /// The tug collects it by flying near.
    Pickup / RawPickup {
        /// The tokens that it is worth.
        tokens: u32 as Count = 0,
        /// The hull that it repairs.
        hull: f32 as Amount = 0.0,
        /// The share of a full boost that it charges.
        boost: f32 as Fraction = 0.0,
    }

    /// How a warden or a shot moves.
    Mover / RawMover {
        /// How it steers.
        gait: Gait as Gait,
        /// Its top speed.
        speed: f32 as Speed,
        /// How far it can turn in a second.
        turn: f32 as TurnRate = std::f32::consts::PI,
        /// Of the round that a `Circle` flies.
        radius: f32 as Length = 40.0,
        /// How long a `Straight` or `Homing` flight lasts.
        lasts: Ticks as Duration = 300,
        /// How long a `Homing` flight climbs before it steers.
        climbs: Ticks as Delay = 0,
    }

    /// A dome that turrets, the torch, rams and blasts do not get through. A thrown thing destroys what it hits inside.
    Shield / RawShield {
        /// Of the dome.
        radius: f32 as Length,
        /// Of its lines.
        colour: Vec3 as Colour,
    }

    /// It sees the tug, unless a tower is in the way.
    Lookout / RawLookout {
        /// How far it sees.
        range: f32 as Length,
        /// The alarm that it adds each second that it does.
        alarm: f32 as Fraction = 0.0,
        /// The colour of its searchlight.
        searchlight: Option<Vec3> as Colour = None,
    }

    /// On a prefab that is a building too, it fires only while that building is supplied.
    Weapon / RawWeapon {
        /// A prefab with a `Straight` or `Homing` mover and a charge. At most 64 may be in the air.
        fires: PrefabId as RawId,
        /// It fires when the tug is this near.
        range: f32 as Length,
        /// It holds its fire below this alarm.
        alarm: f32 as Fraction = 0.0,
        /// Where shots start.
        muzzle: Vec3 as Point = Vec3::ZERO,
        /// The time from the signal to the first shot.
        warning: Ticks as Duration,
        /// The effect that warns of a burst.
        signal: Option<EffectId> as RawId = None,
        /// The effect of each shot.
        flash: Option<EffectId> as RawId = None,
        /// The shots in a burst.
        burst: u32 as SmallCount = 1,
        /// Between the shots of a burst.
        gap: Ticks as Duration = 6,
        /// From the end of a burst to the next signal, give or take a fifth.
        reload: Ticks as Duration,
    }

    /// It blows up when it hits something, is destroyed, or its fuse runs out.
    Charge / RawCharge {
        /// To what is in the blast.
        damage: f32 as Amount,
        /// Of the blast.
        radius: f32 as Length,
        /// It knocks a hole in towers, within half of its radius, and fells the building that it hits.
        heavy: bool as bool = false,
        /// It sets alight what is in the blast.
        ignites: bool as bool = false,
        /// It arms when the tug comes this near.
        trigger: Option<f32> as Length = None,
        /// From arming to the blast.
        fuse: Ticks as Duration = 120,
        /// The effect when it arms.
        signal: Option<EffectId> as RawId = None,
    }

    /// Flying through it lights its span.
    Hoop / RawHoop {
        /// The tug must pass this near its middle.
        radius: f32 as Length,
        /// Played when it is lit.
        effect: Option<EffectId> as RawId = None,
        /// The hull that it repairs.
        hull: f32 as Amount = 0.0,
    }

    /// Holds a pilot, who is freed when it is destroyed.
    Cage / RawCage {
        /// It cannot be damaged while one of these stands.
        locked_by: Option<PrefabId> as RawId = None,
        /// Played from the cage, or from the tower that hides it.
        call: EffectId as RawId,
        /// From one call to the next.
        every: Ticks as Duration,
        /// How far the call carries.
        carries: f32 as Length,
    }

    /// Swims under the tug's plane, and breaches through it.
    Serpent / RawSerpent {
        /// The prefab of each length of its body.
        segment: PrefabId as RawId,
        /// The prefab of its end.
        tail: PrefabId as RawId,
        /// How many lengths it has.
        segments: u32 as SmallCount,
        /// From each to the next.
        spacing: f32 as Length,
        /// How far down it swims.
        depth: f32 as Length,
        /// How fast it swims.
        speed: f32 as Speed,
        /// Added for each chunk of the ring behind the tug. Its warning, rest and patience shorten in proportion.
        speed_gain: f32 as Speed = 0.0,
        /// The time from the signal to the breach.
        warning: Ticks as Duration,
        /// How long it falls back after a breach, or when a hoop is lit.
        rest: Ticks as Duration,
        /// After this long without a breach, it catches up however fast the tug is.
        patience: Ticks as Duration,
        /// How near the breach the tug is bitten.
        bite_radius: f32 as Length,
        /// The hull that a bite takes.
        bite: f32 as Amount,
        /// The time between its displays, in which it arches harmlessly across the way ahead. The first comes at once. Without this, it makes none.
        display_every: Option<Ticks> as Duration = None,
        /// How far ahead of the tug a display crosses. Thick fog brings it nearer.
        display_ahead: f32 as Length = 78.0,
        /// How far above the floor it crosses.
        display_height: f32 as Length = 26.0,
        /// How fast it crosses.
        display_speed: f32 as Speed = 36.0,
        /// The effect that marks where it will breach.
        signal: Option<EffectId> as RawId = None,
        /// The effect as it does.
        breach: Option<EffectId> as RawId = None,
    }
}

impl Serpent {
    /// From its head to its tail, in metres.
    pub fn length(&self) -> f32 {
        self.spacing * (self.segments + 1) as f32
    }
}
