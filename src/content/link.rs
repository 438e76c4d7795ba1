//! Lays packs over each other, resolves `extends`, and turns names into indices.

use super::diagnostic::{FaultList, Place, nearest_name};
use super::record::Merge;
use super::values::Name;
use std::collections::BTreeMap;

/// The longest chain of `extends` or `contains`.
pub const MAX_DEPTH: usize = 32;

/// Indices are 16 bits.
const MAX_DEFINITIONS: usize = u16::MAX as usize;

/// Turns a text value into its linked form. On a fault it notes the fault and returns a stand-in.
pub trait Link<Linked> {
    fn link(&self, linker: &mut Linker) -> Linked;
}

impl<Text: Link<Linked>, Linked> Link<Option<Linked>> for Text {
    fn link(&self, linker: &mut Linker) -> Option<Linked> {
        Some(Link::<Linked>::link(self, linker))
    }
}

impl<Text: Link<Linked>, Linked> Link<Vec<Linked>> for Vec<Text> {
    fn link(&self, linker: &mut Linker) -> Vec<Linked> {
        self.iter().map(|text| Link::<Linked>::link(text, linker)).collect()
    }
}

/// The text form of something that has an id.
pub trait Definition: Merge + Clone {
    fn name(&self) -> &Name;
    fn parent(&self) -> Option<&Name>;
    fn is_patch(&self) -> bool;
}

#[derive(Default)]
pub struct Linker {
    pub faults: FaultList,
    /// The sorted ids of each kind of definition; an id's position is its index.
    pub ids: BTreeMap<&'static str, Vec<String>>,
    /// The id of the definition being linked, for faults that have no place of their own.
    pub within: Place,
}

impl Linker {
    pub fn missing<T: Default>(&mut self, field: &str) -> T {
        self.faults.add(format!("a `{field}` field is missing in this definition"), self.within);
        T::default()
    }

    pub fn index_of(&mut self, kind: &'static str, name: &Name) -> u16 {
        let ids = self.ids.get(kind).map_or(&[][..], Vec::as_slice);
        ids.binary_search(&name.text).unwrap_or_else(|_| {
            self.faults.add(unknown(kind, &name.text, ids.iter()), name.place);
            0
        }) as u16
    }
}

fn unknown<'a>(kind: &str, id: &str, known: impl Iterator<Item = &'a String>) -> String {
    let hint = nearest_name(id, known.map(String::as_str)).map(|near| format!("; did you mean `{near}`?"));
    format!("there is no {kind} `{id}`{}", hint.unwrap_or_default())
}

/// All definitions of one kind, as the packs so far leave them.
pub struct Shelf<Text> {
    kind: &'static str,
    by_id: BTreeMap<String, (usize, Text)>,
}

impl<Text: Definition> Shelf<Text> {
    pub fn new(kind: &'static str) -> Self {
        Shelf { kind, by_id: BTreeMap::new() }
    }

    pub fn add(&mut self, pack: usize, mut text: Text, faults: &mut FaultList) {
        let Name { text: id, place } = text.name().clone();
        match self.by_id.get(&id) {
            Some((earlier, first)) if *earlier == pack => {
                return faults.twice(format!("the {} `{id}` is defined twice", self.kind), first.name().place, place);
            }
            Some((_, base)) if text.is_patch() => text.inherit(base),
            None if text.is_patch() => {
                return faults.add(format!("cannot patch: {}", unknown(self.kind, &id, self.by_id.keys())), place);
            }
            None if self.by_id.len() == MAX_DEFINITIONS => {
                return faults.add(format!("the limit is {MAX_DEFINITIONS} definitions of a {}", self.kind), place);
            }
            _ => {}
        }
        self.by_id.insert(id, (pack, text));
    }

    pub fn announce(&self, linker: &mut Linker) {
        linker.ids.insert(self.kind, self.by_id.keys().cloned().collect());
    }

    /// Where each definition's id is written, in index order.
    pub fn places(&self) -> Vec<Place> {
        self.by_id.values().map(|(_, text)| text.name().place).collect()
    }

    pub fn link<Linked: Default>(&self, linker: &mut Linker) -> Vec<Linked>
    where
        Text: Link<Linked>,
    {
        let link_one = |(_, text): &(usize, Text)| {
            linker.within = text.name().place;
            let whole = self.with_ancestors(text, &mut linker.faults);
            whole.map(|whole| Link::<Linked>::link(&whole, linker)).unwrap_or_default()
        };
        self.by_id.values().map(link_one).collect()
    }

    fn with_ancestors(&self, text: &Text, faults: &mut FaultList) -> Option<Text> {
        let (mut whole, mut chain, mut child) = (text.clone(), vec![text.name().text.as_str()], text);
        while let Some(parent) = child.parent() {
            let circular = chain.contains(&parent.text.as_str());
            chain.push(&parent.text);
            if circular || chain.len() > MAX_DEPTH {
                let fault =
                    if circular { "goes round in a circle".into() } else { format!("is over {MAX_DEPTH} deep") };
                faults.add(format!("`extends` {fault}: {}", chain.join(" -> ")), parent.place);
                return None;
            }
            let Some((_, base)) = self.by_id.get(&parent.text) else {
                faults.add(unknown(self.kind, &parent.text, self.by_id.keys()), parent.place);
                return None;
            };
            whole.inherit(base);
            child = base;
        }
        Some(whole)
    }
}
