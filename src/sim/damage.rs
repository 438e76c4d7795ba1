//! Damage that systems queue, and that `resolve_damage` applies later in the same tick.

use glam::{Vec2, Vec3};

#[derive(Clone, Copy, Debug)]
pub enum Damage {
    /// Fells a tower from its foot, along `lean`: at full length, as hard as a ram. It is holed at `smashes`.
    Topple {
        lean: Vec2,
        smashes: Option<Vec3>,
    },
    /// Knocks pieces out of a tower or a section. If the tower cannot stand that, a `shove` decides how it falls.
    Hole {
        hole: Hole,
        shove: Vec2,
    },
    /// Solves a tower's load again.
    Strain,
    /// The tether takes the piece at this point of a tower's frame.
    Tear(Vec3),
    Crush(Impact),
    /// A fast section has met a vehicle. One that is not heavy is a single piece.
    Crushed {
        is_heavy: bool,
    },
    Amount(f32),
    /// Damage to one of the player's buildings, which falls when its top cube has no health left.
    ToBuilding(f32),
    /// A tower catches on any side of its foot.
    Ignite,
    IgniteAt(Vec3),
    Extinguish,
    /// Destroys anything that has health.
    Destroy,
    /// Ends an entity without credit to the player. A charge goes off.
    Expire,
    /// Ends an entity without credit, rubble or explosion.
    Remove,
}

/// Where a section was stopped hardest.
#[derive(Clone, Copy, Debug)]
pub struct Impact {
    pub at: Vec3,
    /// Out of what it hit.
    pub normal: Vec3,
    /// The closing speed, in metres a second.
    pub speed: f32,
    /// Its velocity and its spin before that.
    pub motion: [Vec3; 2],
}

/// All that is within a radius of a line.
#[derive(Clone, Copy, Debug)]
pub struct Hole {
    pub line: [Vec3; 2],
    pub radius: f32,
}

/// The damage left after armour.
pub fn after_armour(damage: f32, armour: f32) -> f32 {
    const LEAST_SHARE: f32 = 0.2;
    (damage - armour).max(damage * LEAST_SHARE)
}
