//! Amounts of resources, such as a cost or a recipe's inputs.

use super::{ResourceId, field::*};
use crate::content::source::Span;
use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};
use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

/// Whole amounts of resources.
pub type Goods = Vec<(ResourceId, u32)>;

/// Written `{"scrap": 2}`.
#[derive(Clone, Debug)]
pub struct RawGoods(Vec<GoodsEntry>);

#[derive(Clone, Debug)]
struct GoodsEntry {
    name: RawId,
    amount: PositiveCount,
    /// How many `append`s have been laid over the map that it was written in.
    depth: u32,
}

impl RawValue for RawGoods {
    fn describe(_: &mut ReferenceWriter) -> String {
        "goods".into()
    }

    fn merge_onto(&self, base: &Self, merge: &mut Merge) -> Option<Self> {
        if merge.lists == ListMerge::Replace {
            return None;
        }
        let own: BTreeSet<&str> = self.0.iter().map(|entry| &*entry.name.text).collect();
        let kept = base.0.iter().filter(|entry| !own.contains(&*entry.name.text));
        let kept = kept.map(|entry| GoodsEntry { depth: entry.depth + 1, ..entry.clone() });
        Some(RawGoods(kept.chain(self.0.iter().cloned()).collect()))
    }

    fn outline(&self) -> Outline {
        let field = |GoodsEntry { name, amount, .. }: &GoodsEntry| OutlineField {
            name: format!("\"{}\"", name.text),
            span: name.span,
            value: amount.outline(),
        };
        Outline::Goods(self.0.iter().map(field).collect())
    }

    fn locate(&self, path: &[PathStep]) -> Option<Span> {
        let [PathStep::Entry(nth)] = path else { return None };
        self.0.get(*nth).map(|entry| entry.name.span)
    }
}

impl<'de> Deserialize<'de> for RawGoods {
    fn deserialize<D: Deserializer<'de>>(reader: D) -> Result<Self, D::Error> {
        struct GoodsVisitor;
        impl<'de> Visitor<'de> for GoodsVisitor {
            type Value = RawGoods;

            fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
                out.write_str("goods such as {\"scrap\": 2}")
            }

            fn visit_map<M: MapAccess<'de>>(self, mut map: M) -> Result<RawGoods, M::Error> {
                let pairs = std::iter::from_fn(|| map.next_entry().transpose());
                let entries = pairs.map(|pair| pair.map(|(name, amount)| GoodsEntry { name, amount, depth: 0 }));
                entries.collect::<Result<_, _>>().map(RawGoods)
            }
        }
        reader.deserialize_map(GoodsVisitor)
    }
}

impl Link<Goods> for RawGoods {
    fn value_type() -> ValueType {
        ValueType::Map(Box::new([
            <RawId as Link<ResourceId>>::value_type(),
            <PositiveCount as Link<u32>>::value_type(),
        ]))
    }

    fn link(&self, linker: &mut Linker) -> Goods {
        const MAX_KINDS: usize = 64;
        linker.bytes += size_of_val(&self.0[..]);
        if self.0.len() > MAX_KINDS {
            linker.errors.add(format!("goods have at most {MAX_KINDS} resources"), linker.within);
            return Goods::new();
        }
        // A resource can be named by an old id in one map and by its new id in a map that is appended to it.
        let mut last = BTreeMap::new();
        for (nth, GoodsEntry { name, depth, .. }) in self.0.iter().enumerate() {
            let id = linker.current_id("resource", &name.text).clone();
            if let Some(first) = last.insert(id.clone(), nth).map(|nth| &self.0[nth]).filter(|it| it.depth == *depth) {
                linker.errors.add_with(format!("`{id}` is listed twice"), name.span, first.name.span, "first here");
            }
        }
        let kept: BTreeSet<usize> = last.into_values().collect();
        kept.into_iter().map(|nth| (self.0[nth].name.link(linker), self.0[nth].amount.link(linker))).collect()
    }

    fn show(_: &Goods) -> String {
        "{}".into()
    }
}
