//! A sector's list of objectives, which keeps its siege last when a pack appends to it.

use super::scenario::{Objective, ObjectiveText};
use crate::content::diagnostic::Place;
use crate::content::link::{Link, Linker};
use crate::content::record::{Lists, Step, Written};
use crate::content::reference::Reference;

#[derive(Clone, serde::Deserialize)]
#[serde(transparent)]
pub struct SectorObjectives(Vec<ObjectiveText>);

impl Written for SectorObjectives {
    fn describe(reference: &mut Reference) -> String {
        Vec::<ObjectiveText>::describe(reference)
    }

    /// An appended siege takes the place of the inherited one.
    fn over(&self, base: &Self, lists: Lists) -> Option<Self> {
        let all = self.0.over(&base.0, lists)?;
        let (mut sieges, mut others): (Vec<_>, Vec<_>) = all.into_iter().partition(ObjectiveText::is_siege);
        others.extend(sieges.pop());
        Some(SectorObjectives(others))
    }

    fn field_paths() -> Vec<Vec<&'static str>> {
        ObjectiveText::field_paths()
    }

    fn locate(&self, path: &[Step]) -> Option<Place> {
        self.0.locate(path)
    }
}

impl Link<Vec<Objective>> for SectorObjectives {
    fn link(&self, linker: &mut Linker) -> Vec<Objective> {
        Link::<Vec<Objective>>::link(&self.0, linker)
    }
}
