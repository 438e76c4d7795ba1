//! The `was` field: old ids that now mean another definition.

use crate::content::schema::field::{MAX_DEPTH, RawId};
use crate::content::source::DiagnosticList;
use std::collections::BTreeMap;

/// One entry of a `was` list.
struct Rename {
    old: RawId,
    new: String,
    pack: usize,
}

/// The renames of one kind of definition. They belong to the id, so they outlast a pack that replaces the definition.
#[derive(Default)]
pub struct Renames {
    by_old_id: BTreeMap<String, Rename>,
    /// Those whose old id was claimed again later.
    displaced: Vec<Rename>,
}

impl Renames {
    pub fn add(&mut self, pack: usize, old: RawId, new: &str) {
        let earlier = self.by_old_id.insert(old.text.clone(), Rename { old, new: new.into(), pack });
        self.displaced.extend(earlier.filter(|earlier| earlier.new != new));
    }

    /// Follows the renames of the packs before `pack`, until it reaches an id that `is_defined`.
    pub fn resolve<'a>(&'a self, id: &'a str, pack: usize, is_defined: impl Fn(&str) -> bool) -> &'a str {
        let next = |id: &&str| {
            let rename = self.by_old_id.get(*id).filter(|rename| rename.pack < pack && !is_defined(id))?;
            Some(rename.new.as_str())
        };
        std::iter::successors(Some(id), next).take(MAX_DEPTH + 1).last().unwrap_or(id)
    }

    /// Each old id with its final id, once all packs are in. `definition` gives the name of one that is defined.
    pub fn finish<'a>(
        &self,
        kind: &str,
        definition: impl Fn(&str) -> Option<&'a RawId>,
        errors: &mut DiagnosticList,
    ) -> BTreeMap<String, String> {
        let resolve = |id| self.resolve(id, usize::MAX, |id| definition(id).is_some());
        for rename in self.by_old_id.values().chain(&self.displaced).filter(|it| definition(&it.new).is_some()) {
            let (RawId { text: old, span }, new) = (&rename.old, &rename.new);
            let latest = &self.by_old_id[old];
            if old == new {
                errors.add(format!("`was` lists earlier ids, and `{old}` is this {kind}'s present one"), *span);
            } else if let Some(name) = definition(old) {
                let message = format!(
                    "`{new}` cannot take the old id `{old}`: that {kind} is still defined; rename or `remove` it"
                );
                errors.add_with(message, *span, name.span, "defined here");
            } else if resolve(old) != new {
                let message = format!("both `{new}` and `{}` claim the old {kind} id `{old}`; keep one", latest.new);
                errors.add_with(message, latest.old.span, *span, "first here");
            }
        }
        let renamed = self.by_old_id.keys().map(|old| (old, resolve(old))).filter(|(old, new)| old != new);
        renamed.map(|(old, new)| (old.clone(), new.into())).collect()
    }
}
