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
pub struct GoodsText(Vec<(Name, Several)>);

impl Written for GoodsText {
    fn describe(_: &mut Reference) -> String {
        "goods".into()
    }

    fn over(&self, base: &Self, lists: Lists) -> Option<Self> {
        if lists == Lists::Replace {
            return None;
        }
        let own: BTreeSet<&str> = self.0.iter().map(|(name, _)| &*name.text).collect();
        let kept = base.0.iter().filter(|(name, _)| !own.contains(&*name.text));
        Some(GoodsText(kept.chain(&self.0).cloned().collect()))
    }

    fn locate(&self, path: &[Step]) -> Option<Place> {
        let [Step::Entry(nth)] = path else { return None };
        self.0.get(*nth).map(|(name, _)| name.place)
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
                std::iter::from_fn(|| map.next_entry().transpose()).collect::<Result<_, _>>().map(GoodsText)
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
        let mut seen = BTreeMap::new();
        for (name, _) in &self.0 {
            if let Some(first) = seen.insert(&name.text, name.place) {
                linker.faults.add_with(format!("`{}` is listed twice", name.text), name.place, first, "first here");
            }
        }
        self.0.iter().map(|(name, amount)| (name.link(linker), amount.link(linker))).collect()
    }

    fn show(_: &Goods) -> String {
        "{}".into()
    }
}
