//! Fills in defaults, and turns names into indices.

use super::diagnostic::{FaultList, Place, nearest_name};
use super::names::Name;
use std::collections::BTreeMap;

/// The longest chain of `extends` or `contains`.
pub const MAX_DEPTH: usize = 32;

/// Turns a text value into its linked form. On a fault it notes the fault and returns a stand-in.
pub trait Link<Linked> {
    fn link(&self, linker: &mut Linker) -> Linked;

    /// A default, as a designer would write it.
    fn show(_linked: &Linked) -> String {
        "()".into()
    }
}

impl<Text: Link<Linked>, Linked> Link<Option<Linked>> for Text {
    fn link(&self, linker: &mut Linker) -> Option<Linked> {
        Some(Link::<Linked>::link(self, linker))
    }

    fn show(linked: &Option<Linked>) -> String {
        linked.as_ref().map_or("None".into(), <Text as Link<Linked>>::show)
    }
}

impl<Text: Link<Linked>, Linked> Link<Vec<Linked>> for Vec<Text> {
    fn link(&self, linker: &mut Linker) -> Vec<Linked> {
        linker.bytes += self.len() * size_of::<Linked>();
        let list = linker.within;
        let link_entry = |text| {
            linker.within = list;
            let outside = linker.absent.len();
            let linked = Link::<Linked>::link(text, linker);
            // An entry inherits nothing, so `patch` would not give it these.
            linker.absent.drain(outside..).for_each(|it| it.report(&mut linker.faults));
            linked
        };
        self.iter().map(link_entry).collect()
    }

    fn show(linked: &Vec<Linked>) -> String {
        format!("[{}]", linked.iter().map(<Text as Link<Linked>>::show).collect::<Vec<_>>().join(", "))
    }
}

/// The ids of one kind of definition.
#[derive(Default)]
pub struct Ids {
    /// Sorted; an id's position is its index.
    pub present: Vec<String>,
    pub removed: BTreeMap<String, Place>,
    /// From each id in a `was` list to the id that it now means.
    pub renamed: BTreeMap<String, String>,
}

#[derive(Default)]
pub struct Linker {
    pub faults: FaultList,
    pub warnings: FaultList,
    pub ids: BTreeMap<&'static str, Ids>,
    /// What is being linked, for faults that have no place of their own.
    pub within: Place,
    /// The size of the lists and text linked so far. `extends` can make it far larger than the files.
    pub bytes: usize,
    /// Required fields that were not given, and have not been reported yet.
    pub absent: Vec<Absent>,
}

pub struct Absent {
    record: &'static str,
    pub field: &'static str,
    place: Place,
}

impl Absent {
    pub fn report(self, faults: &mut FaultList) {
        faults.add(format!("the `{}` field is missing from this {}", self.field, self.record), self.place);
    }
}

impl Linker {
    pub fn missing<T: Default>(&mut self, record: &'static str, field: &'static str) -> T {
        self.absent.push(Absent { record, field, place: self.within });
        T::default()
    }

    /// The id that `id` means after any rename.
    pub fn current_id<'a>(&'a self, kind: &str, id: &'a String) -> &'a String {
        self.ids.get(kind).and_then(|ids| ids.renamed.get(id)).unwrap_or(id)
    }

    pub fn index_of(&mut self, kind: &'static str, name: &Name) -> u16 {
        let Some(ids) = self.ids.get(kind) else { return 0 };
        let id = self.current_id(kind, &name.text);
        let found = ids.present.binary_search(id);
        // Looking for the nearest name is slow, and many definitions can inherit one slip.
        if found.is_err() && self.faults.is_news(name.place) {
            match ids.removed.get(id) {
                Some(removal) => {
                    let message = format!("the {kind} `{}` is used here, but a pack removes it", name.text);
                    self.faults.add_with(message, name.place, *removal, "removed here");
                }
                None => self.faults.add(unknown(kind, &name.text, ids.present.iter()), name.place),
            }
        }
        found.unwrap_or(0) as u16
    }
}

pub fn unknown<'a>(kind: &str, id: &str, known: impl Iterator<Item = &'a String>) -> String {
    let hint = nearest_name(id, known.map(String::as_str)).map(|near| format!("; did you mean `{near}`?"));
    format!("there is no {kind} `{id}`{}", hint.unwrap_or_default())
}
