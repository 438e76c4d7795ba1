//! Damage that systems queue, and that `resolve_damage` applies later in the same tick.

use glam::{Vec2, Vec3};

#[derive(Clone, Copy, Debug)]
pub enum Damage {
    /// Wakes a tower, leaning along `lean`: at full length, as hard as a ram. The cube nearest `smashes` is destroyed.
    Topple {
        lean: Vec2,
        smashes: Option<Vec3>,
    },
    Amount(f32),
    /// Damage to one of the player's buildings, which falls when its top cube has no health left.
    ToBuilding(f32),
    Ignite,
    Extinguish,
    /// Destroys anything that has health.
    Destroy,
    /// Ends an entity without credit to the player. A charge goes off.
    Expire,
    /// Ends an entity without credit, rubble or explosion.
    Remove,
}

/// The damage left after armour.
pub fn after_armour(damage: f32, armour: f32) -> f32 {
    const LEAST_SHARE: f32 = 0.2;
    (damage - armour).max(damage * LEAST_SHARE)
}
