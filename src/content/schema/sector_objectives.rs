//! A sector's list of objectives, which keeps its siege last when a pack adds to it.

use super::field::*;
use super::objective::{Objective, RawObjective};
use crate::content::source::Span;
use serde::de::MapAccess;
use std::rc::Rc;

#[derive(Clone, serde::Deserialize)]
#[serde(transparent)]
pub struct RawSectorObjectives(Vec<RawObjective>);

impl RawSectorObjectives {
    /// An added siege takes the place of the inherited one.
    fn with_siege_last(all: Vec<RawObjective>) -> Self {
        let (mut sieges, mut others): (Vec<_>, Vec<_>) = all.into_iter().partition(RawObjective::is_siege);
        others.extend(sieges.pop());
        RawSectorObjectives(others)
    }
}

impl EditList<RawSectorObjectives> for ListEdits<RawObjective> {
    fn apply(&self, base: Option<&RawSectorObjectives>, merge: &mut Merge) -> RawSectorObjectives {
        RawSectorObjectives::with_siege_last(self.apply(base.map(|base| &base.0), merge))
    }
}

impl RawValue for RawSectorObjectives {
    fn describe(reference: &mut ReferenceWriter) -> String {
        Vec::<RawObjective>::describe(reference)
    }

    fn merge_onto(&self, base: &Self, merge: &mut Merge) -> Option<Self> {
        self.0.merge_onto(&base.0, merge).map(Self::with_siege_last)
    }

    fn read_edits<'de, M: MapAccess<'de>>(_: &str, map: &mut M) -> Result<Rc<dyn EditList<Self>>, M::Error> {
        Ok(Rc::new(map.next_value::<ListEdits<RawObjective>>()?))
    }

    fn outline(&self) -> Outline {
        self.0.outline()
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

    fn value_type() -> ValueType {
        <Vec<RawObjective> as Link<Vec<Objective>>>::value_type()
    }
}
