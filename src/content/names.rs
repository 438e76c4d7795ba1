//! Ids, and goods: the values that name definitions.

use super::link::{Link, Linker};
use super::record::{Lists, Step, Written};
use super::reference::Reference;
use super::values::Several;
use super::{ResourceId, diagnostic::Place};
use serde::de::{self, Deserialize, Deserializer, MapAccess, Visitor};
use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

const MAX_ID_BYTES: usize = 100;

/// An id, and where it was written.
#[derive(Clone, Debug, Default)]
pub struct Name {
    pub text: String,
    pub place: Place,
}

impl Written for Name {
    fn describe(_: &mut Reference) -> String {
        "id".into()
    }

    fn locate(&self, _: &[Step]) -> Option<Place> {
        Some(self.place)
    }
}

/// A tag, which names no definition.
impl Link<String> for Name {
    fn link(&self, linker: &mut Linker) -> String {
        self.text.link(linker)
    }
}

pub fn is_id(text: &str) -> bool {
    (1..=MAX_ID_BYTES).contains(&text.len()) && text.chars().all(|it| it.is_alphanumeric() || "._-".contains(it))
}

impl<'de> Deserialize<'de> for Name {
    fn deserialize<D: Deserializer<'de>>(reader: D) -> Result<Self, D::Error> {
        struct NameVisitor;
        impl<'de> Visitor<'de> for NameVisitor {
            type Value = Name;

            fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
                out.write_str("an id in quotes")
            }

            fn visit_borrowed_str<E: de::Error>(self, text: &'de str) -> Result<Name, E> {
                if !is_id(text) {
                    return self.visit_str(text);
                }
                Ok(Name { text: text.to_owned(), place: Place::of(text) })
            }

            fn visit_str<E: de::Error>(self, text: &str) -> Result<Name, E> {
                Err(E::custom(format!(
                    "\"{text:.40}\" is not an id: use 1 to {MAX_ID_BYTES} letters, digits, `.`, `_` and `-`"
                )))
            }
        }
        reader.deserialize_str(NameVisitor)
    }
}

/// Whole amounts of resources.
pub type Goods = Vec<(ResourceId, u32)>;

/// Written `{"scrap": 2}`.
#[derive(Clone, Debug)]
pub struct GoodsText(Vec<GoodsEntry>);

#[derive(Clone, Debug)]
struct GoodsEntry {
    name: Name,
    amount: Several,
    /// How many `append`s have been laid over the map that it was written in.
    depth: u32,
}

impl Written for GoodsText {
    fn describe(_: &mut Reference) -> String {
        "goods".into()
    }

    fn over(&self, base: &Self, lists: Lists) -> Option<Self> {
        if lists == Lists::Replace {
            return None;
        }
        let own: BTreeSet<&str> = self.0.iter().map(|entry| &*entry.name.text).collect();
        let kept = base.0.iter().filter(|entry| !own.contains(&*entry.name.text));
        let kept = kept.map(|entry| GoodsEntry { depth: entry.depth + 1, ..entry.clone() });
        Some(GoodsText(kept.chain(self.0.iter().cloned()).collect()))
    }

    fn locate(&self, path: &[Step]) -> Option<Place> {
        let [Step::Entry(nth)] = path else { return None };
        self.0.get(*nth).map(|entry| entry.name.place)
    }
}

impl<'de> Deserialize<'de> for GoodsText {
    fn deserialize<D: Deserializer<'de>>(reader: D) -> Result<Self, D::Error> {
        struct GoodsVisitor;
        impl<'de> Visitor<'de> for GoodsVisitor {
            type Value = GoodsText;

            fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
                out.write_str("goods such as {\"scrap\": 2}")
            }

            fn visit_map<M: MapAccess<'de>>(self, mut map: M) -> Result<GoodsText, M::Error> {
                let pairs = std::iter::from_fn(|| map.next_entry().transpose());
                let entries = pairs.map(|pair| pair.map(|(name, amount)| GoodsEntry { name, amount, depth: 0 }));
                entries.collect::<Result<_, _>>().map(GoodsText)
            }
        }
        reader.deserialize_map(GoodsVisitor)
    }
}

impl Link<Goods> for GoodsText {
    fn link(&self, linker: &mut Linker) -> Goods {
        const MAX_KINDS: usize = 64;
        linker.bytes += size_of_val(&self.0[..]);
        if self.0.len() > MAX_KINDS {
            linker.faults.add(format!("goods have at most {MAX_KINDS} resources"), linker.within);
            return Goods::new();
        }
        // A resource can be named by an old id in one map and by its new id in a map that is appended to it.
        let mut last = BTreeMap::new();
        for (nth, GoodsEntry { name, depth, .. }) in self.0.iter().enumerate() {
            let id = linker.current_id("resource", &name.text).clone();
            if let Some(first) = last.insert(id.clone(), nth).map(|nth| &self.0[nth]).filter(|it| it.depth == *depth) {
                linker.faults.add_with(format!("`{id}` is listed twice"), name.place, first.name.place, "first here");
            }
        }
        let kept: BTreeSet<usize> = last.into_values().collect();
        kept.into_iter().map(|nth| (self.0[nth].name.link(linker), self.0[nth].amount.link(linker))).collect()
    }

    fn show(_: &Goods) -> String {
        "{}".into()
    }
}
