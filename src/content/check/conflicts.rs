//! Finds where one pack overrides what another has set in the same definition.

use crate::content::schema::field::EDIT_PREFIX;
use crate::content::source::{Listed, Pack, list_definitions, syntax::*};
use crate::content::{Catalog, manifest::PackIdentity};
use std::collections::{BTreeMap, BTreeSet};

/// Deeper than any definition that loads.
const MAX_DEPTH: usize = 16;

/// The fields that say how a definition is merged, and are no part of it.
const HEADER: [&str; 5] = ["id", "patch", "append", "remove", "was"];

#[derive(Clone, Debug, PartialEq)]
pub struct Conflict {
    /// Such as `Prefab`.
    pub kind: String,
    pub id: String,
    /// Such as `tug.hull`. It is empty if the whole definition is replaced or removed.
    pub field: String,
    /// The names of the packs.
    pub winner: String,
    pub losers: Vec<String>,
}

type FieldPath<'a> = Vec<&'a str>;

/// What the packs so far have set in one definition.
#[derive(Default)]
struct History<'a> {
    /// The packs whose value stands at each path. What is added to a list has no value.
    values: BTreeMap<FieldPath<'a>, Vec<(usize, Option<&'a str>)>>,
    /// At each path where a value was overridden: the last pack that did so, and those that lost.
    overridden: BTreeMap<FieldPath<'a>, (usize, BTreeSet<usize>)>,
}

impl Catalog {
    /// `packs` are those that it was loaded from. Changing the built-in content is no conflict, and nor is setting
    /// the same value or adding to the same list.
    pub fn conflicts(&self, packs: &[Pack]) -> Vec<Conflict> {
        let packs = Vec::from_iter(packs.iter().filter(|pack| pack.name().is_some()).cloned());
        let definitions = if packs.len() > 1 { list_definitions(&packs) } else { Vec::new() };
        let mut layers = BTreeMap::<(&str, &str), Vec<&Listed>>::new();
        for definition in &definitions {
            let renamed = self.renamed.get(&*definition.kind.to_lowercase()).and_then(|ids| ids.get(&definition.id));
            layers.entry((&definition.kind, renamed.unwrap_or(&definition.id))).or_default().push(definition);
        }
        let name = |pack: &Pack| {
            PackIdentity::new(&pack.name().unwrap_or_default(), pack.manifest().ok().flatten().as_ref()).name
        };
        let (names, mut conflicts) = (Vec::from_iter(packs.iter().map(name)), Vec::new());
        for ((kind, id), layers) in layers.into_iter().filter(|(_, layers)| layers.len() > 1) {
            let mut history = History::default();
            layers.into_iter().for_each(|layer| history.lay(layer));
            conflicts.extend(history.overridden.into_iter().map(|(path, (winner, losers))| Conflict {
                kind: kind.into(),
                id: id.into(),
                field: path.join(".").replace('"', ""),
                winner: names[winner].clone(),
                losers: losers.into_iter().map(|loser| names[loser].clone()).collect(),
            }));
        }
        conflicts
    }
}

/// The keys and values of a group or a map. It is empty for any other value.
fn entries(text: &str) -> Vec<(&str, &str)> {
    let entry = |item: std::ops::Range<usize>| {
        let item = &text[item];
        let mut tokens = tokens(item);
        let (key, colon) = (&item[tokens.next()?], &item[tokens.next()?]);
        (colon == ":").then_some((key, &item[tokens.next()?.start..]))
    };
    items(text).into_iter().map_while(entry).collect()
}

fn is_same_value(one: &str, other: &str) -> bool {
    let parts = |text| tokens(text).map(move |token| &text[token]).filter(|token: &&str| *token != ",");
    let number_or_word = |token: &str| token.parse::<f64>().map_err(|_| token.to_owned());
    parts(one).map(number_or_word).eq(parts(other).map(number_or_word))
}

impl<'a> History<'a> {
    fn lay(&mut self, definition: &'a Listed) {
        let (pack, text) = (definition.source.pack, definition.text());
        let has = |flag| field(text, flag) == Some("true");
        if has("remove") {
            return self.set(pack, Vec::new(), "remove");
        } else if !has("patch") {
            self.set(pack, Vec::new(), text);
        }
        for (key, value) in entries(text).into_iter().filter(|(key, _)| !HEADER.contains(key)) {
            self.lay_field(pack, &[], key, value, has("append"));
        }
    }

    fn lay_field(&mut self, pack: usize, within: &[&'a str], key: &'a str, value: &'a str, appends: bool) {
        let edited = key.strip_prefix(EDIT_PREFIX);
        let (path, inner) = ([within, &[edited.unwrap_or(key)]].concat(), entries(value));
        let is_merged = !inner.is_empty() && (appends || !value.starts_with('{')) && path.len() < MAX_DEPTH;
        if edited.is_some() {
            items(value).into_iter().for_each(|edit| self.lay_edit(pack, &path, &value[edit], appends));
        } else if is_merged {
            self.override_values(pack, &path, Vec::from_iter(self.values.get(&path).map(|_| path.clone())));
            inner.into_iter().for_each(|(key, value)| self.lay_field(pack, &path, key, value, appends));
        } else if appends && value.starts_with(['[', '{']) {
            self.values.entry(path).or_default().push((pack, None));
        } else {
            self.set(pack, path, value);
        }
    }

    /// Two edits are of the same entry if they call it the same.
    fn lay_edit(&mut self, pack: usize, list: &[&'a str], edit: &'a str, appends: bool) {
        let arguments = Vec::from_iter(items(edit).into_iter().map(|item| &edit[item]));
        match (tokens(edit).next().map(|word| &edit[word]), &arguments[..]) {
            (Some("Change"), [entry, fields]) if list.len() < MAX_DEPTH => {
                let path = [list, &[entry]].concat();
                entries(fields).into_iter().for_each(|(key, value)| self.lay_field(pack, &path, key, value, appends));
            }
            (Some("Replace" | "Remove"), [entry, ..]) => self.set(pack, [list, &[entry]].concat(), edit),
            _ => self.values.entry(list.into()).or_default().push((pack, None)),
        }
    }

    /// Replaces what is at `path`, and all that is inside it.
    fn set(&mut self, pack: usize, path: FieldPath<'a>, value: &'a str) {
        let standing = self.values.get(&path).map_or(&[][..], Vec::as_slice);
        let is_same = standing.last().is_some_and(|(_, old)| old.is_some_and(|old| is_same_value(old, value)));
        let inside = self.values.range(path.clone()..).map(|(it, _)| it).take_while(|it| it.starts_with(&path));
        let replaced = inside.filter(|it| !(is_same && **it == path)).cloned().collect();
        self.override_values(pack, &path, replaced);
        self.values.entry(path).or_default().push((pack, Some(value)));
    }

    /// Removes the values at `replaced`. A pack whose value is left at `path` agrees with the new one.
    fn override_values(&mut self, pack: usize, path: &[&'a str], replaced: Vec<FieldPath<'a>>) {
        let removed = replaced.iter().filter_map(|it| self.values.remove(it)).flatten();
        let mut losers = BTreeSet::from_iter(removed.map(|(earlier, _)| earlier));
        losers.retain(|it| *it != pack && self.values.get(path).is_none_or(|kept| kept.iter().all(|(by, _)| by != it)));
        if !losers.is_empty() {
            let (winner, all) = self.overridden.entry(path.into()).or_default();
            *winner = pack;
            all.extend(losers);
        }
    }
}
