//! The path of a file that a definition names. Linking only notes it; the file is read afterwards.

use super::{FileField, Link, Linker, RawValue, ReferenceWriter, ValueType};

const MAX_PATH_BYTES: usize = 1000;

#[derive(Clone, Debug, serde::Deserialize)]
#[serde(transparent)]
pub struct FileName(String);

impl RawValue for FileName {
    fn describe(_: &mut ReferenceWriter) -> String {
        "path".into()
    }
}

impl Link<FileField> for FileName {
    fn value_type() -> ValueType {
        ValueType::Path
    }

    fn link(&self, linker: &mut Linker) -> FileField {
        let field = FileField(linker.within);
        if self.0.len() > MAX_PATH_BYTES {
            linker.errors.add(format!("this path is over the limit of {MAX_PATH_BYTES} bytes"), field.0);
        }
        linker.files.entry(field).or_insert_with(|| self.0.clone());
        field
    }
}
