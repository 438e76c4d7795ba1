//! Every field that a designer can write. Lengths are metres, times seconds and angles degrees.

mod building;
mod chunk;
mod effect;
mod prefab;
mod scenario;
mod sound;
mod staging;
mod threat;
mod tuning;

pub use {building::*, chunk::*, effect::*, prefab::*, scenario::*, sound::*, threat::*, tuning::*};

mod prelude {
    pub(super) use crate::content::names::{Goods, GoodsText, Name};
    pub(super) use crate::content::record::{records, words};
    pub(super) use crate::content::values::*;
    pub(super) use crate::content::{ChunkId, EffectId, PrefabId, ResourceId, SoundId, TuningId};
    pub(super) use crate::math::Ticks;
    pub(super) use glam::{Quat, Vec2, Vec3};
}
