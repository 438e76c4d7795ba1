//! Unsaved edits are copied to a file that the game does not load, in case the editor ends with no chance to ask.

use super::Draft;
use crate::editor::prelude::*;
use crate::platform::write_whole;
use std::ffi::OsString;

const EXTENSION: &str = "unsaved";

#[derive(Default)]
pub struct RecoveryFile {
    /// `None` while there is no copy.
    path: Option<PathBuf>,
    /// The name of the file that it is a copy of.
    name: OsString,
    text: String,
}

impl RecoveryFile {
    pub fn is_stale(&self, draft: &Draft) -> bool {
        self.path.as_ref().map(|_| self.text.as_str()) != draft.is_dirty().then(|| draft.text())
    }

    /// Returns where the copy is, if there are edits. Without a writable pack, it is among the temporary files.
    pub fn update(&mut self, draft: &Draft, pack: Option<&Path>) -> Result<Option<&Path>> {
        let name = draft.file.as_ref().and_then(|file| file.path.file_name()).unwrap_or("chunk.ron".as_ref());
        if !draft.is_dirty() || self.name != name {
            self.remove();
        }
        if draft.is_dirty() {
            let unused_in = |folder: &Path| {
                let mut paths = (1..).map(|nth| folder.join(format!("{}.{nth}.{EXTENSION}", name.display())));
                paths.find(|path| path.symlink_metadata().is_err()).unwrap_or_default()
            };
            let write = |path: PathBuf| write_whole(&path, draft.text().as_bytes()).map(|()| path);
            let written = self.path.clone().or(pack.map(unused_in)).and_then(|it| write(it).ok());
            let path = written.map_or_else(|| write(unused_in(&std::env::temp_dir())), Ok)?;
            *self = RecoveryFile { path: Some(path), name: name.into(), text: draft.text().into() };
        }
        Ok(self.path.as_deref())
    }

    /// The edits have been saved, or discarded on purpose.
    pub fn remove(&mut self) {
        self.path.take().into_iter().for_each(|path| _ = std::fs::remove_file(path));
    }

    /// One that an earlier run left in the pack.
    pub fn find_in(pack: &Path) -> Option<PathBuf> {
        let paths = std::fs::read_dir(pack).ok()?.flatten().map(|file| file.path());
        paths.filter(|it| it.extension().is_some_and(|it| it == EXTENSION)).max()
    }
}
