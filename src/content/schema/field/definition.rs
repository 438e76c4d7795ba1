//! What the raw forms of records and top-level definitions have in common.

use super::{RawId, RawValue, cannot_edit};
use crate::content::source::Span;
use serde::de::{Error, MapAccess};

/// The fields that every definition has.
#[derive(Clone, Default)]
pub struct DefinitionHeader {
    pub name: RawId,
    pub extends: Option<RawId>,
    pub was: Option<Vec<RawId>>,
    pub patch: bool,
    pub append: bool,
    pub remove: bool,
    /// Once it is merged: the id in the definition, and in each patch on it.
    pub layers: Vec<Span>,
}

impl DefinitionHeader {
    pub fn read<'de, M: MapAccess<'de>>(&mut self, key: &str, map: &mut M) -> Result<(), M::Error> {
        match key {
            "id" => self.name = map.next_value()?,
            "extends" => self.extends = map.next_value()?,
            "was" => self.was = map.next_value()?,
            "patch" => self.patch = map.next_value()?,
            "append" => self.append = map.next_value()?,
            "remove" => self.remove = map.next_value()?,
            _ => return Err(cannot_edit(key)),
        }
        Ok(())
    }

    pub fn require_id<E: Error>(&self) -> Result<(), E> {
        if self.name.text.is_empty() { Err(E::missing_field("id")) } else { Ok(()) }
    }
}

/// The raw form of something that has an id.
pub trait Definition: Record {
    fn header(&self) -> &DefinitionHeader;
    fn header_mut(&mut self) -> &mut DefinitionHeader;
}

pub trait Record: RawValue + Clone {
    /// As if the field had not been written.
    fn forget(&mut self, field: &str);

    /// A field that is written as `None` counts.
    fn written_fields(&self) -> Vec<&'static str>;
}
