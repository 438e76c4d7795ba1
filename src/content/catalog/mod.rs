//! All definitions, validated and indexed, and the queries that follow references between them.

mod expand;
mod names;
mod triggers;

pub use expand::{Placed, expand};
pub use names::Names;

use super::schema::*;
use std::collections::{BTreeMap, BTreeSet};
use std::fmt::{Display, Write};

macro_rules! catalog {
    ($($table:ident: $kind:ident / $raw:ident, $id:ident, $word:literal, $limit:literal;)*) => {
        /// Each table is sorted by id, and indexed by its own type: `catalog[prefab]`.
        #[derive(Debug)]
        pub struct Catalog {
            $(pub $table: Vec<$kind>,)*
            /// The meshes that parts with a `model` are drawn with.
            pub models: std::sync::Arc<crate::draw::ModelSet>,
            pub names: Names,
            /// The folders and zip files that it was loaded from, in order.
            pub packs: Vec<super::manifest::PackIdentity>,
            /// For each kind, from an id in a `was` list to the current one.
            pub(super) renamed: BTreeMap<&'static str, BTreeMap<String, String>>,
            pub(super) pack_ids: BTreeMap<String, BTreeSet<String>>,
        }

        $(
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
            }

            impl std::ops::Index<$id> for Catalog {
                type Output = $kind;
                fn index(&self, id: $id) -> &$kind {
                    &self.$table[id.index()]
                }
            }
        )*
    };
}
with_kinds!(catalog);

impl Catalog {
    /// A line of the interface; or its key, if a pack has removed it.
    pub fn tr<'a>(&'a self, key: &'a str) -> &'a str {
        TextId::named(self, key).map_or(key, |id| &self[id].says)
    }

    /// The same, with its blanks filled. What fills one is never searched for further blanks.
    pub fn tr_with(&self, key: &str, blanks: &[(&str, &dyn Display)]) -> String {
        let mut pieces = self.tr(key).split('{');
        let mut line = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let filled = |(name, rest)| Some((blanks.iter().find(|(blank, _)| *blank == name)?.1, rest));
            let _ = match piece.split_once('}').and_then(filled) {
                Some((value, rest)) => write!(line, "{value}{rest}"),
                None => write!(line, "{{{piece}"),
            };
        }
        line
    }

    /// Of a cube's pieces of one kind.
    pub fn material(&self, cube: PrefabId, kind: PieceKind) -> &Material {
        let MadeOf { columns, slabs, panels } = self[cube].made_of;
        let id = match kind {
            PieceKind::Column => columns,
            PieceKind::Slab => slabs,
            PieceKind::Panel => panels,
        };
        id.map_or(Material::PLAIN, |id| &self[id])
    }

    /// For each pack, by name, the sorted ids that it was the first to define, of the kinds that a save can
    /// name. A pack that only patches or replaces has no entry.
    pub fn pack_ids(&self) -> BTreeMap<String, Vec<String>> {
        self.pack_ids.iter().map(|(pack, ids)| (pack.clone(), ids.iter().cloned().collect())).collect()
    }
}

impl Prefab {
    /// Those of its behaviour.
    pub fn states<'a>(&self, catalog: &'a Catalog) -> &'a [State] {
        self.behaviour.filter(|_| self.mover.is_some()).map_or(&[], |id| &catalog[id].states)
    }

    /// Its own, and those of its states.
    pub fn weapons<'a>(&'a self, catalog: &'a Catalog) -> impl Iterator<Item = &'a Weapon> {
        self.weapon.iter().chain(self.states(catalog).iter().flat_map(|state| &state.weapon))
    }

    /// What it fires in a state of its behaviour, if anything.
    pub fn weapon_in<'a>(&'a self, state: Option<&'a State>) -> Option<&'a Weapon> {
        let weapon = state.and_then(|state| state.weapon.as_ref()).or(self.weapon.as_ref());
        weapon.filter(|_| state.is_none_or(|state| state.fires))
    }
}

impl Leg {
    pub fn may_hold(&self, catalog: &Catalog, id: ChunkId) -> bool {
        let chunk = &catalog[id];
        let is_asked_for = || chunk.tags.is_empty() || chunk.tags.iter().any(|tag| self.tags.contains(tag));
        self.chunk.map_or_else(|| chunk.kind == self.kind && chunk.is_drawn() && is_asked_for(), |named| named == id)
    }
}

impl Scenario {
    /// Every chunk that some seed puts on its route.
    pub fn chunks(&self, catalog: &Catalog) -> BTreeSet<ChunkId> {
        let (mut chunks, mut asked) = (BTreeSet::new(), BTreeSet::new());
        for leg in self.legs() {
            if let Some(named) = leg.chunk {
                chunks.insert(named);
            } else if asked.insert((leg.kind as u8, &leg.tags)) {
                chunks.extend(ChunkId::all(catalog).filter(|id| leg.may_hold(catalog, *id)));
            }
        }
        chunks
    }

    /// The cage of its `captive`.
    pub fn cage<'a>(&self, catalog: &'a Catalog) -> Option<&'a Cage> {
        catalog[self.captive?].cage.as_ref()
    }

    /// The serpent of its `hunter`.
    pub fn serpent<'a>(&self, catalog: &'a Catalog) -> Option<&'a Serpent> {
        catalog[self.hunter?].serpent.as_ref()
    }
}
