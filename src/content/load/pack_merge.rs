//! Merges packs in order: adds, replaces, patches and removes definitions, and resolves `extends`.

use super::renames::Renames;
use crate::content::schema::field::*;
use crate::content::source::{DiagnosticList, Span};
use std::collections::{BTreeMap, BTreeSet};

const MAX_LINKED_BYTES: usize = 128 << 20;

/// A definition, and the patches on it, in order.
struct Layers<Raw> {
    /// The pack of the last layer.
    pack: usize,
    raws: Vec<Raw>,
}

impl<Raw: Definition> Layers<Raw> {
    fn name(&self) -> &RawId {
        &self.raws[self.raws.len() - 1].header().name
    }

    fn parent(&self) -> Option<&RawId> {
        self.raws.iter().rev().find_map(|raw| raw.header().extends.as_ref())
    }
}

/// All definitions of one kind, as the packs so far leave them.
pub struct MergedDefinitions<Raw> {
    kind: &'static str,
    limit: u16,
    by_id: BTreeMap<String, Layers<Raw>>,
    removed: BTreeMap<String, (usize, Span)>,
    renames: Renames,
    /// The pack that first defined each id.
    origins: BTreeMap<String, usize>,
    replacements: Vec<Replacement<Raw>>,
}

/// A definition without `patch`, whose id an earlier pack has.
struct Replacement<Raw> {
    pack: usize,
    name: RawId,
    earlier: Layers<Raw>,
}

impl<Raw: Definition> MergedDefinitions<Raw> {
    pub fn new(kind: &'static str, limit: u16) -> Self {
        let (by_id, removed, renames, origins, replacements) = Default::default();
        MergedDefinitions { kind, limit, by_id, removed, renames, origins, replacements }
    }

    /// The id that `id` means to `pack`.
    fn resolve<'a>(&'a self, id: &'a str, pack: usize) -> &'a str {
        self.renames.resolve(id, pack, |id| self.by_id.contains_key(id))
    }

    pub fn add(&mut self, pack: usize, mut raw: Raw, errors: &mut DiagnosticList) {
        let header = raw.header_mut();
        if header.patch || header.remove {
            header.name.text = self.resolve(&header.name.text, pack).to_owned();
        }
        let was = header.was.take().unwrap_or_default();
        let DefinitionHeader { name: RawId { text: id, span }, extends, patch, append, remove, .. } = header.clone();
        let earlier = self.by_id.get(&id).map(|it| (it.pack, it.name().span)).or(self.removed.get(&id).copied());
        if let Some((_, first)) = earlier.filter(|(earlier, _)| *earlier == pack) {
            return errors.add_with(format!("the {} `{id}` is defined twice", self.kind), span, first, "first here");
        }
        if append && !patch && extends.is_none() {
            errors.add("`append` needs `patch: true` or `extends`, to have lists to add to".into(), span);
        }
        if let Some(old) = was.first().filter(|_| remove) {
            errors.add("`was` belongs on the new definition, not on the one with `remove`".into(), old.span);
        }
        was.into_iter().for_each(|old| self.renames.add(pack, old, &id));
        let room = self.by_id.len() < self.limit.into();
        match self.by_id.get_mut(&id) {
            // Two packs may both want it gone.
            _ if remove && earlier.is_some() => {
                self.by_id.remove(&id);
                self.removed.insert(id, (pack, span));
            }
            Some(layers) if patch => {
                layers.pack = pack;
                layers.raws.push(raw);
            }
            None if patch || remove => {
                let verb = if remove { "remove" } else { "patch" };
                if let Some((_, removal)) = earlier {
                    errors.add_with(format!("cannot patch `{id}`: a pack removes it"), span, removal, "removed here");
                } else if errors.is_first_at(span) {
                    errors.add(format!("cannot {verb}: {}", unknown_id(self.kind, &id, self.by_id.keys())), span);
                }
            }
            None if !room => errors.add(format!("the limit is {} {}s", self.limit, self.kind), span),
            _ => {
                self.removed.remove(&id);
                self.origins.entry(id.clone()).or_insert(pack);
                let name = raw.header().name.clone();
                let earlier = self.by_id.insert(id, Layers { pack, raws: vec![raw] });
                self.replacements.extend(earlier.map(|earlier| Replacement { pack, name, earlier }));
            }
        }
    }

    pub fn register_ids(&self, linker: &mut Linker) {
        let removed = self.removed.iter().map(|(id, (_, span))| (id.clone(), *span)).collect();
        let renamed = self.renames.finish(self.kind, |id| self.by_id.get(id).map(Layers::name), &mut linker.errors);
        linker.ids.insert(self.kind, Ids { present: self.by_id.keys().cloned().collect(), removed, renamed });
    }

    /// Warns where one pack replaces the work of another, or a built-in definition loses fields. `merged` is as
    /// [`MergedDefinitions::link`] gives it, and `packs` has the name of each pack.
    pub fn warn_of_replacements(&self, merged: &[Raw], packs: &[Option<String>], warnings: &mut DiagnosticList) {
        for Replacement { pack, name: RawId { text: id, span }, earlier } in &self.replacements {
            let Ok(nth) = merged.binary_search_by(|definition| definition.header().name.text.cmp(id)) else { continue };
            let (kind, definition) = (self.kind, &merged[nth]);
            let message = if let (Some(other), Some(own)) = (&packs[earlier.pack], &packs[*pack]) {
                format!(
                    "both `{other}` and `{own}` define the {kind} `{id}`, and only this later one counts; \
                    give one another id, or add `patch: true` here"
                )
            } else {
                let kept = definition.written_fields();
                let had: BTreeSet<_> = self.ancestry(earlier).flat_map(Raw::written_fields).collect();
                let is_own = |field: &&str| earlier.raws.iter().any(|raw| raw.written_fields().contains(field));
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
            warnings.add_with(message, *span, earlier.name().span, "this is replaced");
        }
    }

    /// The raw forms of `layers`, and of all that it extends.
    fn ancestry<'a>(&'a self, layers: &'a Layers<Raw>) -> impl Iterator<Item = &'a Raw> {
        let parent = |layers: &&'a Layers<Raw>| self.by_id.get(self.resolve(&layers.parent()?.text, usize::MAX));
        std::iter::successors(Some(layers), parent).take(MAX_DEPTH).flat_map(|layers| &layers.raws)
    }

    /// Each id, with the pack that first defined it.
    pub fn origins(&self) -> impl Iterator<Item = (&String, usize)> {
        self.by_id.keys().map(|id| (id, self.origins[id]))
    }

    /// Each definition, in index order: linked, and raw with all that it inherits.
    pub fn link<Linked>(&self, linker: &mut Linker) -> (Vec<Linked>, Vec<Raw>)
    where
        Raw: Link<Linked>,
    {
        let mut merged = BTreeMap::new();
        let mut incomplete = Vec::new();
        let link_one = |layers| {
            let definition = (linker.bytes <= MAX_LINKED_BYTES)
                .then(|| self.merge_with_ancestors(layers, &mut merged, linker))??;
            let linked = Link::<Linked>::link(&definition, linker);
            if !linker.missing_fields.is_empty() {
                incomplete.push((layers, std::mem::take(&mut linker.missing_fields)));
            }
            if linker.bytes > MAX_LINKED_BYTES {
                let limit = MAX_LINKED_BYTES >> 20;
                let message = format!("with all that they inherit, the definitions pass the limit of {limit} MiB here");
                linker.errors.add(message, definition.header().name.span);
            }
            Some((linked, definition))
        };
        let linked = self.by_id.values().filter_map(link_one).unzip();
        self.report_incomplete(incomplete, &mut linker.errors);
        linked
    }

    /// A replacement that lacks required fields was most likely meant as a patch. That is one error, which covers what extends it.
    fn report_incomplete(&self, incomplete: Vec<(&Layers<Raw>, Vec<MissingField>)>, errors: &mut DiagnosticList) {
        const MAX_NAMED: usize = 3;
        let replaced: BTreeMap<_, _> = self.replacements.iter().map(|it| (it.name.span, &it.earlier)).collect();
        let mut reported = BTreeSet::new();
        for (layers, missing_fields) in &incomplete {
            let RawId { text: id, span } = &layers.raws[0].header().name;
            let Some(earlier) = replaced.get(span) else { continue };
            let named: Vec<_> = missing_fields.iter().take(MAX_NAMED).map(|it| format!("`{}`", it.field)).collect();
            let more = missing_fields.len() - named.len();
            let message = format!(
                "this replaces the earlier {} `{id}` whole, and lacks the required {}{}; add `patch: true` to change \
                only the fields given here",
                self.kind,
                named.join(", "),
                if more > 0 { format!(" and {more} more") } else { String::new() },
            );
            errors.add_with(message, *span, earlier.name().span, "this is replaced");
            reported.insert(*span);
        }
        for (layers, missing_fields) in incomplete {
            if !self.ancestry(layers).any(|raw| reported.contains(&raw.header().name.span)) {
                missing_fields.into_iter().for_each(|it| it.report(errors));
            }
        }
    }

    /// `merged` keeps each result, since many can share an ancestor.
    fn merge_with_ancestors<'a>(
        &'a self,
        own: &'a Layers<Raw>,
        merged: &mut BTreeMap<&'a str, Option<Raw>>,
        linker: &mut Linker,
    ) -> Option<Raw> {
        let mut chain = vec![own];
        while let Some(parent) = chain[chain.len() - 1].parent() {
            let parent_id = self.resolve(&parent.text, usize::MAX);
            let circular = chain.iter().any(|layers| layers.name().text == parent_id);
            if circular || chain.len() == MAX_DEPTH {
                let fault =
                    if circular { "goes round in a circle".into() } else { format!("is over {MAX_DEPTH} deep") };
                let names: Vec<&str> = chain.iter().map(|it| it.name()).chain([parent]).map(|it| &*it.text).collect();
                linker.errors.add(format!("`extends` {fault}: {}", names.join(" -> ")), parent.span);
                return None;
            }
            linker.index_of(self.kind, parent);
            chain.push(self.by_id.get(parent_id)?);
        }
        let mut lay = |base: Option<Raw>, raw: &Raw| {
            let lists = if raw.header().append { ListMerge::Append } else { ListMerge::Replace };
            base.map_or_else(|| Some(raw.clone()), |base| raw.merge_onto(&base, &mut Merge { lists, linker }))
        };
        let mut definition: Option<Raw> = None;
        for layers in chain.into_iter().rev() {
            definition.iter_mut().for_each(|raw| NOT_INHERITED.iter().for_each(|field| raw.forget(field)));
            definition = merged
                .entry(&layers.name().text)
                .or_insert_with(|| layers.raws.iter().fold(definition, &mut lay))
                .clone();
        }
        let header = definition.as_mut()?.header_mut();
        header.layers = own.raws.iter().map(|raw| raw.header().name.span).collect();
        header.extends = own.parent().cloned();
        definition
    }
}
