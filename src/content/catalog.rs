//! All definitions, checked and indexed.

use super::diagnostic::{Diagnostic, FaultList, Faults, Severity};
use super::findings::Review;
use super::link::{Link, Linker};
use super::names::Name;
use super::parse::{Entry, parse};
use super::record::{Written, paths_under};
use super::reference::Reference;
use super::schema::*;
use super::shelf::Shelf;
use super::source::{Pack, Source, read_packs};
use super::{assemble, validate, warn};
use std::collections::{BTreeMap, BTreeSet};

/// The kinds of definition that a save never names.
const UNSAVED_KINDS: [&str; 4] = ["effect", "sound", "headset", "text"];

impl Catalog {
    /// Lays `packs` over each other in order. Each round of checks reports the faults of all files at once.
    pub fn load(packs: &[Pack]) -> Result<Catalog, Faults> {
        read(packs).map(|it| it.catalog)
    }

    /// Loads, and goes on to look for faults of design, which do not stop the game.
    pub fn check(packs: &[Pack]) -> Result<(Catalog, Vec<Diagnostic>), Faults> {
        let Loaded { catalog, texts, sources, mut warnings } = read(packs)?;
        warn::warn(&catalog, &texts, &mut Review { sources: &sources, faults: &mut warnings });
        Ok((catalog, [warn::unread_files(packs), warnings.describe(Severity::Warning, &sources)].concat()))
    }

    /// For each pack, by [`Pack::name`], the sorted ids that it was the first to define, of the kinds that a save can
    /// name. A pack that only patches or replaces has no entry.
    pub fn pack_ids(&self) -> BTreeMap<String, Vec<String>> {
        self.pack_ids.iter().map(|(pack, ids)| (pack.clone(), ids.iter().cloned().collect())).collect()
    }
}

struct Loaded {
    catalog: Catalog,
    texts: Texts,
    sources: Vec<Source>,
    /// Those that show only while packs are laid over each other.
    warnings: FaultList,
}

fn read(packs: &[Pack]) -> Result<Loaded, Faults> {
    let mut linker = Linker::default();
    let sources = read_packs(packs, &mut linker.faults);
    let files: Vec<_> = sources.iter().map(|it| (it.pack, parse(it, &packs[it.pack], &mut linker.faults))).collect();
    // A file that failed to parse would make every use of its ids look like a fault too.
    linker.faults.settle(&sources)?;
    let (mut catalog, texts) = link(packs, files, &mut linker);
    linker.faults.settle(&sources)?;

    let mut review = Review { sources: &sources, faults: &mut linker.faults };
    assemble::assemble(&mut catalog.prefabs, &texts.prefabs, review.faults);
    validate::fields(&catalog, &texts, &mut review);
    // These expand chunks, which is safe only once their counts have passed.
    review.faults.settle(&sources)?;
    validate::loads(&catalog, &texts, &mut review);
    review.faults.settle(&sources)?;
    // Not before the checks, which find a wave's place by its position in the list as written.
    catalog.sectors.iter_mut().for_each(|sector| sector.waves.sort_by_key(|wave| wave.at));
    Ok(Loaded { catalog, texts, sources, warnings: linker.warnings })
}

macro_rules! catalog {
    ($($table:ident: $kind:ident / $text:ident, $id:ident, $word:literal, $limit:literal;)*) => {
        /// The kinds of definition, in lower case.
        pub const KINDS: &[&str] = &[$($word),*];

        /// Each table is sorted by id, and indexed by its own type: `catalog[prefab]`.
        #[derive(Debug)]
        pub struct Catalog {
            $(pub $table: Vec<$kind>,)*
            /// For each kind, from an id in a `was` list to the present one.
            renamed: BTreeMap<&'static str, BTreeMap<String, String>>,
            pack_ids: BTreeMap<String, BTreeSet<String>>,
        }

        /// Each definition as it is written, with all that it inherits, in the catalog's order.
        pub(super) struct Texts {
            $(pub $table: Vec<$text>,)*
        }

        fn link(packs: &[Pack], files: Vec<(usize, Vec<Entry>)>, linker: &mut Linker) -> (Catalog, Texts) {
            $(let mut $table = Shelf::new($word, $limit);)*
            for (pack, entries) in files {
                for entry in entries {
                    match entry {
                        $(Entry::$kind(text) => $table.add(pack, *text, &mut linker.faults),)*
                    }
                }
            }
            $($table.announce(linker);)*
            let names: Vec<Option<String>> = packs.iter().map(Pack::name).collect();
            let mut pack_ids = BTreeMap::<String, BTreeSet<String>>::new();
            $(for (id, pack) in $table.origins().filter(|_| !UNSAVED_KINDS.contains(&$word)) {
                if let Some(name) = &names[pack] {
                    pack_ids.entry(name.clone()).or_default().insert(id.clone());
                }
            })*
            $(let $table = {
                let linked = $table.link::<$kind>(linker);
                $table.warn_of_replacements(&linked.1, &names, &mut linker.warnings);
                linked
            };)*
            let renamed = std::mem::take(&mut linker.ids).into_iter().map(|(kind, ids)| (kind, ids.renamed)).collect();
            (Catalog { $($table: $table.0,)* renamed, pack_ids }, Texts { $($table: $table.1,)* })
        }

        /// Such as `["Prefab", "building", "recipe"]`.
        pub(super) fn field_paths() -> Vec<Vec<&'static str>> {
            let mut paths = Vec::new();
            $(paths.extend(paths_under::<$text>(stringify!($kind)));)*
            paths
        }

        pub(super) fn describe_kinds(reference: &mut Reference) -> Vec<String> {
            vec![$($text::describe(reference)),*]
        }

        $(
            #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
            #[derive(serde::Serialize, serde::Deserialize)]
            pub struct $id(pub u16);

            #[allow(dead_code, reason = "not every kind is looked up by name or listed")]
            impl $id {
                /// The definition that has this id, or lists it in `was`.
                pub fn named(catalog: &Catalog, id: &str) -> Option<$id> {
                    let find = |id: &str| catalog.$table.binary_search_by(|known| known.id.as_str().cmp(id)).ok();
                    find(id).or_else(|| find(catalog.renamed.get($word)?.get(id)?)).map(|at| $id(at as u16))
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
    prefabs: Prefab / PrefabText, PrefabId, "prefab", 10_000;
    resources: Resource / ResourceText, ResourceId, "resource", 255;
    effects: Effect / EffectText, EffectId, "effect", 10_000;
    sounds: Sound / SoundText, SoundId, "sound", 1000;
    tunings: Tuning / TuningText, TuningId, "tuning", 255;
    chunks: Chunk / ChunkText, ChunkId, "chunk", 4096;
    scenarios: Scenario / ScenarioText, ScenarioId, "scenario", 255;
    sectors: Sector / SectorText, SectorId, "sector", 255;
    upgrades: Upgrade / UpgradeText, UpgradeId, "upgrade", 255;
    difficulties: Difficulty / DifficultyText, DifficultyId, "difficulty", 255;
    headsets: Headset / HeadsetText, HeadsetId, "headset", 255;
    lines: Text / TextText, TextId, "text", 10_000;
}
