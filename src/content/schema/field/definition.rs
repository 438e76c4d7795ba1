//! What the raw forms of records and top-level definitions have in common.

use super::{FieldType, RawId, RawValue, ValueType, cannot_edit};
use crate::content::source::Span;
use serde::de::{Error, MapAccess};

/// Fields that `extends` does not pass on.
pub const NOT_INHERITED: [&str; 1] = ["menu"];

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
    /// Those that `read` takes, for a definition of this kind.
    pub fn fields(kind: &'static str) -> Vec<FieldType> {
        let field = |name, value, default: Option<&str>, meaning| FieldType {
            name,
            meaning,
            value,
            default: default.map(String::from),
        };
        let flag = |name, meaning| field(name, ValueType::Bool, Some("false"), meaning);
        let was = "Its earlier ids. Saves, blueprints and other packs that name one get this definition.";
        vec![
            field("id", ValueType::Tag, None, "What others of any kind call it."),
            field("extends", ValueType::Id(kind), Some("None"), "Starts from another definition of the same kind."),
            field("was", ValueType::List(Box::new(ValueType::Tag)), Some("[]"), was),
            flag("patch", "Changes only the given fields of an earlier pack's definition."),
            flag("append", "With `patch` or `extends`: lists and goods are added to the inherited ones."),
            flag("remove", "Takes an earlier pack's definition away. Whatever still names it is a fault."),
        ]
    }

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
