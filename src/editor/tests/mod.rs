//! Helpers that the editor's tests share.

mod buildings;
mod definitions;
mod drags;
mod every_field;
mod files;
mod lines;
mod panels;
mod prefabs;
mod random;
mod unsaved;

use super::document::*;
use super::state::Editor;
use crate::content::Pack;
use crate::view::StereoMode;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

struct Folder(tempfile::TempDir);

impl Folder {
    /// A pack with one file.
    fn with(bytes: impl AsRef<[u8]>) -> Folder {
        let folder = Folder(tempfile::tempdir().unwrap());
        fs::create_dir(folder.root().join("chunks")).unwrap();
        fs::write(folder.file(), bytes).unwrap();
        folder
    }

    fn root(&self) -> &Path {
        self.0.path()
    }

    fn file(&self) -> PathBuf {
        self.root().join("chunks/a.ron")
    }

    fn text(&self) -> String {
        fs::read_to_string(self.file()).unwrap()
    }

    fn load(&self) -> Result<PackContent, crate::content::Faults> {
        PackContent::load(&[Pack::BuiltIn, Pack::Folder(self.root().into())])
    }

    fn content(&self) -> Arc<PackContent> {
        Arc::new(self.load().unwrap_or_else(|errors| panic!("{errors}")))
    }

    fn open(&self, id: &str) -> Draft {
        Draft::open(self.content(), Some(self.root()), id).unwrap()
    }

    fn editor(&self) -> Editor {
        Editor::new(&[self.root().into()], StereoMode::Off).unwrap()
    }
}

#[track_caller]
fn edit(draft: &mut Draft, lines: &[usize], edit: ChunkEdit) {
    draft.selection = lines.iter().copied().collect();
    draft.apply(&edit, None).unwrap();
}

#[track_caller]
fn save(draft: &mut Draft) {
    assert_eq!(draft.save(false).unwrap(), SaveOutcome::Done);
}

fn shift(x: f32, y: f32) -> ChunkEdit {
    ChunkEdit::Move { by: glam::Vec2::new(x, y), by_twin: false }
}

/// From such as `parts.2.size`.
fn path(dotted: &'static str) -> Vec<Step> {
    dotted.split('.').map(|step| step.parse().map_or(Step::Field(step), Step::Entry)).collect()
}

fn to(text: &str) -> Operation {
    Operation::Set(text.into())
}

#[track_caller]
fn change(draft: &mut Draft, key: &DefinitionKey, dotted: &'static str, operation: Operation) {
    draft.edit(key, &[FieldEdit::new(&path(dotted), operation)], None).unwrap();
}

/// The pack's text of a definition, on one line.
fn written(draft: &Draft, key: &DefinitionKey) -> String {
    text::splice::on_one_line(draft.content.find(key.kind.name, &key.id).unwrap().text())
}
