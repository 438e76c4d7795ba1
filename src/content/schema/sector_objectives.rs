//! A sector's list of objectives, which keeps its siege last when a pack appends to it.

use super::field::*;
use super::scenario::{Objective, RawObjective};
use crate::content::source::Span;

#[derive(Clone, serde::Deserialize)]
#[serde(transparent)]
pub struct RawSectorObjectives(Vec<RawObjective>);

impl RawValue for RawSectorObjectives {
    fn describe(reference: &mut ReferenceWriter) -> String {
        Vec::<RawObjective>::describe(reference)
    }

    /// An appended siege takes the place of the inherited one.
    fn merge_onto(&self, base: &Self, lists: ListMerge) -> Option<Self> {
        let all = self.0.merge_onto(&base.0, lists)?;
        let (mut sieges, mut others): (Vec<_>, Vec<_>) = all.into_iter().partition(RawObjective::is_siege);
        others.extend(sieges.pop());
        Some(RawSectorObjectives(others))
    }

    fn field_paths() -> Vec<Vec<&'static str>> {
        RawObjective::field_paths()
    }

    fn locate(&self, path: &[PathStep]) -> Option<Span> {
        self.0.locate(path)
    }
}

impl Link<Vec<Objective>> for RawSectorObjectives {
    fn link(&self, linker: &mut Linker) -> Vec<Objective> {
        Link::<Vec<Objective>>::link(&self.0, linker)
    }
}
