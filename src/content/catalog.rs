//! All definitions, checked and indexed.

use super::diagnostic::{FaultList, Faults};
use super::link::{Link, Linker, Shelf};
use super::parse::{Entry, parse};
use super::schema::*;
use super::source::{Pack, read_packs};
use super::values::Name;
use super::{assemble, diagnostic::Place, validate};

macro_rules! catalog {
    ($($table:ident: $kind:ident, $id:ident, $word:literal;)*) => {
        /// Each table is sorted by id, and indexed by its own type: `catalog[prefab]`.
        #[derive(Debug)]
        pub struct Catalog {
            $(pub $table: Vec<$kind>,)*
        }

        /// Where each definition is written, in the catalog's order.
        pub(super) struct Places {
            $(pub $table: Vec<Place>,)*
        }

        impl Catalog {
            /// Lays `packs` over each other in order. Each round of checks reports the faults of all files at once.
            pub fn load(packs: &[Pack]) -> Result<Catalog, Faults> {
                let mut faults = FaultList::default();
                let sources = read_packs(packs, &mut faults);
                let files: Vec<_> = sources.iter().map(|source| (source.pack, parse(source, &mut faults))).collect();
                // A file that failed to parse would make every use of its ids look like a fault too.
                faults.settle(&sources)?;

                $(let mut $table = Shelf::new($word);)*
                for (pack, entries) in files {
                    for entry in entries {
                        match entry {
                            $(Entry::$kind(text) => $table.add(pack, *text, &mut faults),)*
                        }
                    }
                }
                let mut linker = Linker { faults, ..Linker::default() };
                $($table.announce(&mut linker);)*
                let mut catalog = Catalog { $($table: $table.link::<$kind>(&mut linker),)* };
                linker.faults.settle(&sources)?;

                let places = Places { $($table: $table.places(),)* };
                assemble::assemble(&mut catalog.prefabs, &places.prefabs, &mut linker.faults);
                validate::validate(&catalog, &places, &mut linker.faults);
                linker.faults.settle(&sources).map(|()| catalog)
            }
        }

        $(
            #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
            #[derive(serde::Serialize, serde::Deserialize)]
            pub struct $id(pub u16);

            #[allow(dead_code, reason = "not every kind is looked up by name or listed")]
            impl $id {
                pub fn named(catalog: &Catalog, id: &str) -> Option<$id> {
                    catalog.$table.binary_search_by(|known| known.id.as_str().cmp(id)).ok().map(|at| $id(at as u16))
                }

                pub fn all(catalog: &Catalog) -> impl Iterator<Item = $id> + use<> {
                    (0..catalog.$table.len() as u16).map($id)
                }

                pub fn index(self) -> usize {
                    usize::from(self.0)
                }
            }

            impl std::ops::Index<$id> for Catalog {
                type Output = $kind;
                fn index(&self, id: $id) -> &$kind {
                    &self.$table[id.index()]
                }
            }

            impl Link<$id> for Name {
                fn link(&self, linker: &mut Linker) -> $id {
                    $id(linker.index_of($word, self))
                }
            }
        )*
    };
}

catalog! {
    prefabs: Prefab, PrefabId, "prefab";
    resources: Resource, ResourceId, "resource";
    effects: Effect, EffectId, "effect";
    sounds: Sound, SoundId, "sound";
    tunings: Tuning, TuningId, "tuning";
    chunks: Chunk, ChunkId, "chunk";
    scenarios: Scenario, ScenarioId, "scenario";
}
