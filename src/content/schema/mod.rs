//! Every field that a designer can write. Lengths are metres, times seconds and angles degrees.

mod behaviour;
mod building;
mod campaign;
mod chunk;
mod definition_type;
mod effect;
pub(super) mod field;
mod goods;
mod headset;
mod kinds;
mod model;
mod objective;
mod prefab;
mod presentation;
mod reference;
mod scenario;
mod sector_objectives;
mod sound;
mod sound_file;
mod structure;
mod text;
mod threat;
mod trigger;
mod tuning;
mod when;

pub use {
    behaviour::*, building::*, campaign::*, chunk::*, definition_type::*, effect::*, goods::*, headset::*, kinds::*,
    model::*, objective::*, prefab::*, reference::*, scenario::*, sound::*, sound_file::*, structure::*, text::*,
    threat::*, trigger::*, tuning::*, when::*,
};

mod prelude {
    pub(super) use super::{field::*, goods::*, kinds::*};
    pub(super) use crate::math::Ticks;
    pub(super) use glam::{Quat, Vec2, Vec3};
}
