//! What a part has if it is drawn from a glTF file.

use super::prelude::*;
use super::when::When;
use crate::draw::MeshId;

records! {
    /// A named node of a model, with all that hangs from it. It turns about, and slides along, its own up axis.
    Node / RawNode {
        /// As in the file.
        name: String as String,
        /// Degrees a second.
        spin: f32 as TurnRate = 0.0,
        /// It turns this far each way and back, up to 180. With `aim`, it turns no further than this.
        swing: f32 as Degrees = 0.0,
        /// It moves this far and back, up to 8 m.
        slide: f32 as Distance = 0.0,
        /// Swings or slides a second, up to 8.
        rate: f32 as Rate = 0.5,
        /// How far through a swing or a slide it starts.
        phase: f32 as Fraction = 0.0,
        /// When it spins, swings and slides.
        moves: When as When = When::Active,
        /// It turns its own +x towards what a weapon or a guard is shooting at, or the way that the tug is steering.
        aim: bool as bool = false,
        /// When it glows; as its part does if not given.
        lit: Option<When> as When = None,
        /// Flashes a second.
        blink: f32 as Rate = 0.0,
        /// When it is there at all.
        shown: When as When = When::Always,
    }
}

impl Node {
    pub const MAX_SLIDE_METRES: f32 = 8.0;
    pub const MAX_RATE: f32 = 8.0;
}

/// Once loaded, each named node of a model is a part of its own, and the rest of the model is one more.
#[derive(Clone, Copy, Debug, Default)]
pub struct PartModel {
    pub file: FileField,
    pub mesh: MeshId,
    /// Of the mesh's bounds, in sizes of the part from its `at`.
    pub centre: Vec3,
    /// The mean of its paint, and of the light that it gives.
    pub colour: Vec3,
    pub light: Vec3,
    pub is_mirrored: bool,
    pub motion: Option<Motion>,
}

/// As in its `Node`.
#[derive(Clone, Copy, Debug)]
pub struct Motion {
    pub when: When,
    pub swing: f32,
    pub slide: f32,
    pub rate: f32,
    pub phase: f32,
    pub aims: bool,
}

impl Link<PartModel> for FileName {
    fn value_type() -> ValueType {
        ValueType::Path
    }

    fn link(&self, linker: &mut Linker) -> PartModel {
        PartModel { file: self.link(linker), ..PartModel::default() }
    }
}
