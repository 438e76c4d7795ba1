//! The editor's own path from a file to a file. This is the bench that the tests share.

mod files;
mod lines;
mod random;

use super::draft::{Draft, Saved};
use super::edit::Edit;
use super::{Editor, Library};
use crate::content::Pack;
use crate::platform::{copy_whole, write_whole};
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

    fn load(&self) -> Result<Library, crate::content::Faults> {
        Library::load(&[Pack::BuiltIn, Pack::Folder(self.root().into())])
    }

    fn library(&self) -> Arc<Library> {
        Arc::new(self.load().unwrap_or_else(|faults| panic!("{faults}")))
    }

    fn open(&self, id: &str) -> Draft {
        Draft::open(&self.library(), Some(self.root()), id).unwrap()
    }

    fn editor(&self) -> Editor {
        Editor::new(Some(self.root().into()), StereoMode::Off, WRITER).unwrap()
    }
}

#[track_caller]
fn edit(draft: &mut Draft, lines: &[usize], edit: Edit) {
    draft.selection = lines.iter().copied().collect();
    draft.apply(&edit, None).unwrap();
}

#[track_caller]
fn save(draft: &mut Draft) {
    assert_eq!(draft.save(WRITER, false).unwrap(), Saved::Done);
}

fn shift(x: f32, y: f32) -> Edit {
    Edit::Move { by: glam::Vec2::new(x, y), by_twin: false }
}

const WRITER: super::Writer = super::Writer { write: write_whole, copy: copy_whole };
