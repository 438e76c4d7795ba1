//! The kinds of definition, and the index type of each.

use super::field::{Link, Linker, RawId, ValueType};

/// Calls a macro with a row for each kind: its table, linked type, raw type, index type, name and maximum count.
macro_rules! with_kinds {
    ($callback:ident) => {
        $callback! {
            prefabs: Prefab / RawPrefab, PrefabId, "prefab", 10_000;
            materials: Material / RawMaterial, MaterialId, "material", 255;
            behaviours: Behaviour / RawBehaviour, BehaviourId, "behaviour", 255;
            resources: Resource / RawResource, ResourceId, "resource", 255;
            effects: Effect / RawEffect, EffectId, "effect", 10_000;
            sounds: Sound / RawSound, SoundId, "sound", 1000;
            tunings: Tuning / RawTuning, TuningId, "tuning", 255;
            chunks: Chunk / RawChunk, ChunkId, "chunk", 4096;
            scenarios: Scenario / RawScenario, ScenarioId, "scenario", 255;
            sectors: Sector / RawSector, SectorId, "sector", 255;
            upgrades: Upgrade / RawUpgrade, UpgradeId, "upgrade", 255;
            difficulties: Difficulty / RawDifficulty, DifficultyId, "difficulty", 255;
            headsets: Headset / RawHeadset, HeadsetId, "headset", 255;
            lines: Text / RawText, TextId, "text", 10_000;
        }
    };
}
pub(crate) use with_kinds;

macro_rules! ids {
    ($($table:ident: $kind:ident / $raw:ident, $id:ident, $word:literal, $limit:literal;)*) => {
        /// The kinds of definition, in lower case.
        pub const KINDS: &[&str] = &[$($word),*];

        $(
            #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
            #[derive(serde::Serialize, serde::Deserialize)]
            pub struct $id(pub u16);

            impl $id {
                pub fn index(self) -> usize {
                    usize::from(self.0)
                }
            }

            impl Link<$id> for RawId {
                fn value_type() -> ValueType {
                    ValueType::Id($word)
                }

                fn link(&self, linker: &mut Linker) -> $id {
                    $id(linker.index_of($word, self))
                }
            }
        )*
    };
}
with_kinds!(ids);
