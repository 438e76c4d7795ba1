//! What the modules that choose sounds have in common.

pub use super::mixer::Mixer;
pub use super::spatial::{Listener, NEAR_METRES, SpatialMix};
pub use super::voice::{PlayMode, Voice, VoiceParams};
pub use crate::content::{CHUNK_METRES, Catalog, Effect, EffectId, Emitter, MusicPart, Prefab, SoundId, TextId, When};
pub use crate::math::{Rng, flat, raised, smoothstep};
pub use crate::sim::{ChunkIndex, EntityView, Event, Sim};
pub use glam::{FloatExt, Vec2, Vec3};
pub use std::collections::BTreeMap;
pub use std::time::Duration;
