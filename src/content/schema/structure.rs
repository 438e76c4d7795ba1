//! The pieces that towers break into, and what they are made of.

use super::prelude::*;
use crate::math::{Aabb, Pose};

enums! {
    /// What a piece of a tower does.
    PieceKind {
        /// Bears load, from above.
        Column,
        /// Bears load, across a gap: a floor, a beam or a deck.
        Slab,
        /// Bears nothing: a wall or a window. The tether can always tear one out.
        Panel,
    }
}

records! {
    /// What pieces of towers are made of.
    Material / RawMaterial [id, extends] {
        /// In kilograms a cubic metre.
        density: u32 as PositiveCount = Material::PLAIN.density,
        /// A piece gives way under this many times the stress that it has in the undamaged tower. It must be over 1.
        strength: f32 as Factor = Material::PLAIN.strength,
        /// Divides the size of the hole that a hit makes in it.
        toughness: f32 as Factor = Material::PLAIN.toughness,
        /// The share of its strength that is gone once fire and hits have taken all of its cube's health.
        weakens: f32 as Fraction = Material::PLAIN.weakens,
        /// Of its columns, slabs and debris. Without this, that of the cube's largest part.
        colour: Option<Vec3> as Colour = None,
        /// The debris that each piece breaks into.
        shards: u32 as SmallCount = Material::PLAIN.shards,
        /// Some of that debris glints, as glass does.
        glints: bool as bool = false,
    }

    /// The materials of a cube's pieces. One that is not given has the defaults of a `Material`.
    MadeOf / RawMadeOf {
        /// Of its columns.
        columns: Option<MaterialId> as RawId = None,
        /// Of its slabs.
        slabs: Option<MaterialId> as RawId = None,
        /// Of its wall panels.
        panels: Option<MaterialId> as RawId = None,
    }

    /// One piece of a structure. Pieces that touch are joined, and those that touch the ground are its feet.
    Member / RawMember {
        /// What it does.
        kind: PieceKind as PieceKind,
        /// A prefab with a box collider. Its parts stretch to `size`, and one that is smaller than that cube yields less.
        cube: PrefabId as RawId,
        /// Its centre.
        at: Vec3 as Point,
        /// Forward, up and across.
        size: Vec3 as Size,
        /// Its roll, heading and pitch.
        turn: Quat as Angles = Quat::IDENTITY,
        /// Repeats it this many times, `step` apart.
        count: u32 as SmallCount = 1,
        /// From each copy to the next.
        step: Vec3 as Point = Vec3::ZERO,
        /// Adds a twin of each on the other side, across z.
        mirror: bool as bool = false,
    }
}

impl Material {
    pub const PLAIN: &Material = &Material {
        id: String::new(),
        density: 2400,
        strength: 1.8,
        toughness: 1.0,
        weakens: 0.6,
        colour: None,
        shards: 24,
        glints: false,
    };
}

impl Member {
    /// The most pieces in a tower.
    pub const MAX_PIECES: usize = 300;
    /// Pieces touch across a gap of up to this share of the smaller one's length, so that scale does not matter.
    const TOUCH_SHARE: f32 = 0.05;

    /// Of the bounds of two pieces.
    pub fn touch(one: &Aabb, other: &Aabb) -> bool {
        one.is_within(one.half().max_element().min(other.half().max_element()) * 2.0 * Member::TOUCH_SHARE, other)
    }

    pub fn is_on_ground(bounds: &Aabb) -> bool {
        bounds.min.y <= bounds.half().max_element() * 2.0 * Member::TOUCH_SHARE
    }

    /// Of each copy, in the structure's frame.
    pub fn poses(&self) -> impl Iterator<Item = Pose> {
        let copies = (0..self.count).map(|nth| Pose { at: self.at + self.step * nth as f32, turn: self.turn });
        copies.flat_map(|pose| [Some(pose), self.mirror.then(|| pose.mirrored())]).flatten()
    }
}
