//! Lays packs over each other: adds, replaces, patches and removes definitions, and resolves `extends`.

use super::diagnostic::{FaultList, Place};
use super::link::{Absent, Ids, Link, Linker, MAX_DEPTH, unknown};
use super::names::Name;
use super::record::{Lists, Record};
use super::renames::Renames;
use serde::de::{Error, MapAccess};
use std::collections::{BTreeMap, BTreeSet};

const MAX_LINKED_BYTES: usize = 128 << 20;

/// Fields that `extends` does not pass on.
const NOT_INHERITED: [&str; 1] = ["menu"];

/// The fields that every definition has.
#[derive(Clone, Default)]
pub struct Heading {
    pub name: Name,
    extends: Option<Name>,
    was: Option<Vec<Name>>,
    patch: bool,
    append: bool,
    remove: bool,
}

impl Heading {
    pub fn read<'de, M: MapAccess<'de>>(&mut self, key: &str, map: &mut M) -> Result<(), M::Error> {
        match key {
            "id" => self.name = map.next_value()?,
            "extends" => self.extends = map.next_value()?,
            "was" => self.was = map.next_value()?,
            "patch" => self.patch = map.next_value()?,
            "append" => self.append = map.next_value()?,
            _ => self.remove = map.next_value()?,
        }
        Ok(())
    }

    pub fn require_id<E: Error>(&self) -> Result<(), E> {
        if self.name.text.is_empty() { Err(E::missing_field("id")) } else { Ok(()) }
    }
}

/// The text form of something that has an id.
pub trait Definition: Record {
    fn heading(&self) -> &Heading;
    fn heading_mut(&mut self) -> &mut Heading;
}

/// A definition, and the patches on it, in order.
struct Layers<Text> {
    /// That of the last layer.
    pack: usize,
    texts: Vec<Text>,
}

impl<Text: Definition> Layers<Text> {
    fn name(&self) -> &Name {
        &self.texts[self.texts.len() - 1].heading().name
    }

    fn parent(&self) -> Option<&Name> {
        self.texts.iter().rev().find_map(|text| text.heading().extends.as_ref())
    }
}

/// All definitions of one kind, as the packs so far leave them.
pub struct Shelf<Text> {
    kind: &'static str,
    limit: u16,
    by_id: BTreeMap<String, Layers<Text>>,
    removed: BTreeMap<String, (usize, Place)>,
    renames: Renames,
    /// The pack that first defined each id.
    origins: BTreeMap<String, usize>,
    replacements: Vec<Replacement<Text>>,
}

/// A definition without `patch`, whose id an earlier pack has.
struct Replacement<Text> {
    pack: usize,
    name: Name,
    earlier: Layers<Text>,
}

impl<Text: Definition> Shelf<Text> {
    pub fn new(kind: &'static str, limit: u16) -> Self {
        let (by_id, removed, renames, origins, replacements) = Default::default();
        Shelf { kind, limit, by_id, removed, renames, origins, replacements }
    }

    /// The id that `id` means to `pack`.
    fn resolve<'a>(&'a self, id: &'a str, pack: usize) -> &'a str {
        self.renames.resolve(id, pack, |id| self.by_id.contains_key(id))
    }

    pub fn add(&mut self, pack: usize, mut text: Text, faults: &mut FaultList) {
        let heading = text.heading_mut();
        if heading.patch || heading.remove {
            heading.name.text = self.resolve(&heading.name.text, pack).to_owned();
        }
        let was = heading.was.take().unwrap_or_default();
        let Heading { name: Name { text: id, place }, extends, patch, append, remove, .. } = heading.clone();
        let earlier = self.by_id.get(&id).map(|it| (it.pack, it.name().place)).or(self.removed.get(&id).copied());
        if let Some((_, first)) = earlier.filter(|(earlier, _)| *earlier == pack) {
            return faults.add_with(format!("the {} `{id}` is defined twice", self.kind), place, first, "first here");
        }
        if append && !patch && extends.is_none() {
            faults.add("`append` needs `patch: true` or `extends`, to have lists to add to".into(), place);
        }
        if let Some(old) = was.first().filter(|_| remove) {
            faults.add("`was` belongs on the new definition, not on the one with `remove`".into(), old.place);
        }
        was.into_iter().for_each(|old| self.renames.add(pack, old, &id));
        let room = self.by_id.len() < self.limit.into();
        match self.by_id.get_mut(&id) {
            // Two packs may both want it gone.
            _ if remove && earlier.is_some() => {
                self.by_id.remove(&id);
                self.removed.insert(id, (pack, place));
            }
            Some(layers) if patch => {
                layers.pack = pack;
                layers.texts.push(text);
            }
            None if patch || remove => {
                let verb = if remove { "remove" } else { "patch" };
                if let Some((_, removal)) = earlier {
                    faults.add_with(format!("cannot patch `{id}`: a pack removes it"), place, removal, "removed here");
                } else if faults.is_news(place) {
                    faults.add(format!("cannot {verb}: {}", unknown(self.kind, &id, self.by_id.keys())), place);
                }
            }
            None if !room => faults.add(format!("the limit is {} {}s", self.limit, self.kind), place),
            _ => {
                self.removed.remove(&id);
                self.origins.entry(id.clone()).or_insert(pack);
                let name = text.heading().name.clone();
                let earlier = self.by_id.insert(id, Layers { pack, texts: vec![text] });
                self.replacements.extend(earlier.map(|earlier| Replacement { pack, name, earlier }));
            }
        }
    }

    pub fn announce(&self, linker: &mut Linker) {
        let removed = self.removed.iter().map(|(id, (_, place))| (id.clone(), *place)).collect();
        let renamed = self.renames.finish(self.kind, |id| self.by_id.get(id).map(Layers::name), &mut linker.faults);
        linker.ids.insert(self.kind, Ids { present: self.by_id.keys().cloned().collect(), removed, renamed });
    }

    /// Warns where one pack replaces the work of another, or a built-in definition loses fields. `wholes` is as
    /// [`Shelf::link`] gives it, and `packs` has the name of each pack.
    pub fn warn_of_replacements(&self, wholes: &[Text], packs: &[Option<String>], warnings: &mut FaultList) {
        for Replacement { pack, name: Name { text: id, place }, earlier } in &self.replacements {
            let Ok(nth) = wholes.binary_search_by(|whole| whole.heading().name.text.cmp(id)) else { continue };
            let (kind, whole) = (self.kind, &wholes[nth]);
            let message = if let (Some(other), Some(own)) = (&packs[earlier.pack], &packs[*pack]) {
                format!(
                    "both `{other}` and `{own}` define the {kind} `{id}`, and only this later one counts; \
                    give one another id, or add `patch: true` here"
                )
            } else {
                let kept = whole.written_fields();
                let had: BTreeSet<_> = self.ancestry(earlier).flat_map(Text::written_fields).collect();
                let is_own = |field: &&str| earlier.texts.iter().any(|text| text.written_fields().contains(field));
                let lost =
                    had.into_iter().filter(|it| !kept.contains(it) && (!NOT_INHERITED.contains(it) || is_own(it)));
                let lost: Vec<_> = lost.map(|field| format!("`{field}`")).collect();
                if lost.is_empty() {
                    continue;
                }
                format!(
                    "this replaces the built-in {kind} `{id}` whole, which loses its {}; add `patch: true` to change \
                    only the fields given here, or give each as `None` to drop it",
                    lost.join(", ")
                )
            };
            warnings.add_with(message, *place, earlier.name().place, "this is replaced");
        }
    }

    /// The texts of `layers`, and of all that it extends.
    fn ancestry<'a>(&'a self, layers: &'a Layers<Text>) -> impl Iterator<Item = &'a Text> {
        let parent = |layers: &&'a Layers<Text>| self.by_id.get(self.resolve(&layers.parent()?.text, usize::MAX));
        std::iter::successors(Some(layers), parent).take(MAX_DEPTH).flat_map(|layers| &layers.texts)
    }

    /// Each id, with the pack that first defined it.
    pub fn origins(&self) -> impl Iterator<Item = (&String, usize)> {
        self.by_id.keys().map(|id| (id, self.origins[id]))
    }

    /// Each definition, in index order: linked, and as text with all that it inherits.
    pub fn link<Linked>(&self, linker: &mut Linker) -> (Vec<Linked>, Vec<Text>)
    where
        Text: Link<Linked>,
    {
        let mut wholes = BTreeMap::new();
        let mut incomplete = Vec::new();
        let link_one = |layers| {
            let whole =
                (linker.bytes <= MAX_LINKED_BYTES).then(|| self.with_ancestors(layers, &mut wholes, linker))??;
            let linked = Link::<Linked>::link(&whole, linker);
            if !linker.absent.is_empty() {
                incomplete.push((layers, std::mem::take(&mut linker.absent)));
            }
            if linker.bytes > MAX_LINKED_BYTES {
                let limit = MAX_LINKED_BYTES >> 20;
                let message = format!("with all that they inherit, the definitions pass the limit of {limit} MiB here");
                linker.faults.add(message, whole.heading().name.place);
            }
            Some((linked, whole))
        };
        let linked = self.by_id.values().filter_map(link_one).unzip();
        self.report_incomplete(incomplete, &mut linker.faults);
        linked
    }

    /// A replacement that lacks required fields was most likely meant as a patch. That is one fault, for its heirs too.
    fn report_incomplete(&self, incomplete: Vec<(&Layers<Text>, Vec<Absent>)>, faults: &mut FaultList) {
        const MAX_NAMED: usize = 3;
        let replaced: BTreeMap<_, _> = self.replacements.iter().map(|it| (it.name.place, &it.earlier)).collect();
        let mut blamed = BTreeSet::new();
        for (layers, absent) in &incomplete {
            let Name { text: id, place } = &layers.texts[0].heading().name;
            let Some(earlier) = replaced.get(place) else { continue };
            let named: Vec<_> = absent.iter().take(MAX_NAMED).map(|it| format!("`{}`", it.field)).collect();
            let more = absent.len() - named.len();
            let message = format!(
                "this replaces the earlier {} `{id}` whole, and lacks the required {}{}; add `patch: true` to change \
                only the fields given here",
                self.kind,
                named.join(", "),
                if more > 0 { format!(" and {more} more") } else { String::new() },
            );
            faults.add_with(message, *place, earlier.name().place, "this is replaced");
            blamed.insert(*place);
        }
        for (layers, absent) in incomplete {
            if !self.ancestry(layers).any(|text| blamed.contains(&text.heading().name.place)) {
                absent.into_iter().for_each(|it| it.report(faults));
            }
        }
    }

    /// `wholes` keeps each result, since many can share an ancestor.
    fn with_ancestors<'a>(
        &'a self,
        own: &'a Layers<Text>,
        wholes: &mut BTreeMap<&'a str, Option<Text>>,
        linker: &mut Linker,
    ) -> Option<Text> {
        let mut chain = vec![own];
        while let Some(parent) = chain[chain.len() - 1].parent() {
            let parent_id = self.resolve(&parent.text, usize::MAX);
            let circular = chain.iter().any(|layers| layers.name().text == parent_id);
            if circular || chain.len() == MAX_DEPTH {
                let fault =
                    if circular { "goes round in a circle".into() } else { format!("is over {MAX_DEPTH} deep") };
                let names: Vec<&str> = chain.iter().map(|it| it.name()).chain([parent]).map(|it| &*it.text).collect();
                linker.faults.add(format!("`extends` {fault}: {}", names.join(" -> ")), parent.place);
                return None;
            }
            linker.index_of(self.kind, parent);
            chain.push(self.by_id.get(parent_id)?);
        }
        let lay = |base: Option<Text>, text: &Text| {
            let lists = if text.heading().append { Lists::Append } else { Lists::Replace };
            base.map_or_else(|| Some(text.clone()), |base| text.over(&base, lists))
        };
        let mut whole: Option<Text> = None;
        for layers in chain.into_iter().rev() {
            whole.iter_mut().for_each(|text| NOT_INHERITED.iter().for_each(|field| text.forget(field)));
            whole = wholes.entry(&layers.name().text).or_insert_with(|| layers.texts.iter().fold(whole, lay)).clone();
        }
        whole
    }
}
