//! Every field that a designer can write. Lengths are metres, times seconds and angles degrees.

mod building;
mod campaign;
mod chunk;
mod effect;
mod headset;
mod prefab;
mod scenario;
mod sector_objectives;
mod sound;
mod staging;
mod text;
mod threat;
mod tuning;

pub use {
    building::*, campaign::*, chunk::*, effect::*, headset::*, prefab::*, scenario::*, sound::*, text::*, threat::*,
    tuning::*,
};

mod prelude {
    pub(super) use crate::content::names::{Goods, GoodsText, Name};
    pub(super) use crate::content::record::{records, words};
    pub(super) use crate::content::values::*;
    pub(super) use crate::content::{
        ChunkId, DifficultyId, EffectId, PrefabId, ResourceId, SectorId, SoundId, TuningId, UpgradeId,
    };
    pub(super) use crate::math::Ticks;
    pub(super) use glam::{Quat, Vec2, Vec3};
}
