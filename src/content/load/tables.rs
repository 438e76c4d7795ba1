//! Sorts parsed definitions into one table for each kind, merges them, and links them.

use super::pack_merge::MergedDefinitions;
use crate::content::schema::{field::Linker, *};
use crate::content::{Catalog, Pack};
use std::collections::{BTreeMap, BTreeSet};

/// The kinds of definition that a save never names.
const UNSAVED_KINDS: [&str; 6] = ["material", "behaviour", "effect", "sound", "headset", "text"];

macro_rules! tables {
    ($($table:ident: $kind:ident / $raw:ident, $id:ident, $word:literal, $limit:literal;)*) => {
        /// A file is a list of these.
        #[derive(serde::Deserialize)]
        pub enum RawDefinition {
            $($kind(Box<$raw>),)*
        }

        /// Each definition as it is written, with all that it inherits, in the catalog's order.
        pub struct RawCatalog {
            $(pub $table: Vec<$raw>,)*
        }

        impl RawCatalog {
            /// Each definition, with the word for its kind.
            pub fn outlines(&self) -> Vec<(&'static str, &field::DefinitionHeader, field::Outline)> {
                use field::{Definition, RawValue};
                std::iter::empty()$(.chain(self.$table.iter().map(|it| (stringify!($kind), it.header(), it.outline()))))*.collect()
            }
        }

        pub fn link(packs: &[Pack], files: Vec<(usize, Vec<RawDefinition>)>, linker: &mut Linker) -> (Catalog, RawCatalog) {
            $(let mut $table = MergedDefinitions::new($word, $limit);)*
            for (pack, entries) in files {
                for entry in entries {
                    match entry {
                        $(RawDefinition::$kind(raw) => $table.add(pack, *raw, &mut linker.errors),)*
                    }
                }
            }
            $($table.register_ids(linker);)*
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
            (Catalog { $($table: $table.0,)* models: Default::default(), names: Default::default(), packs: Vec::new(), renamed, pack_ids }, RawCatalog { $($table: $table.1,)* })
        }

        /// Such as `["Prefab", "building", "recipe"]`.
        pub fn field_paths() -> Vec<Vec<&'static str>> {
            std::iter::empty()$(.chain(field::paths_under::<$raw>(stringify!($kind))))*.collect()
        }
    };
}
with_kinds!(tables);
