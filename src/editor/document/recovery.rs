//! Unsaved edits are copied to files that the game does not load, in case the editor ends with no chance to ask.

use super::files::{EditedFiles, files_under};
use crate::content::{has_extension, is_litter};
use crate::editor::prelude::*;
use crate::platform::{create_folder, write_whole};
use std::collections::BTreeMap;

const EXTENSION: &str = "unsaved";

/// For each file with unsaved edits, where its copy is and what that holds.
#[derive(Default)]
pub struct RecoveryFiles(BTreeMap<PathBuf, (PathBuf, Arc<str>)>);

impl RecoveryFiles {
    pub fn is_stale(&self, files: &EditedFiles) -> bool {
        !files.dirty().map(|(path, file)| (path, &file.text)).eq(self.0.iter().map(|(path, (_, text))| (path, text)))
    }

    /// Returns where the copies are: each beside its file or, without a writable pack, among the temporary files.
    pub fn update(&mut self, files: &EditedFiles, pack: Option<&Path>) -> Result<Vec<PathBuf>> {
        let unwanted = self.0.extract_if(.., |path, _| files.dirty().all(|(dirty, _)| dirty != path));
        unwanted.for_each(|(_, (copy, _))| _ = std::fs::remove_file(copy));
        for (path, file) in files.dirty() {
            let write = |copy: PathBuf| {
                create_folder(copy.parent().unwrap_or(&copy))?;
                write_whole(&copy, file.text.as_bytes()).map(|()| copy)
            };
            let last = self.0.get(path).map(|(copy, _)| copy.clone());
            let written = last.or_else(|| pack.map(|_| unused_copy_of(path))).and_then(|it| write(it).ok());
            let copy = written.map_or_else(|| write(unused_copy_of(&temporary_path(path, pack))), Ok)?;
            self.0.insert(path.clone(), (copy, file.text.clone()));
        }
        Ok(self.0.values().map(|(copy, _)| copy.clone()).collect())
    }

    /// The edits have been saved, or discarded on purpose.
    pub fn remove(&mut self) {
        std::mem::take(&mut self.0).into_values().for_each(|(copy, _)| _ = std::fs::remove_file(copy));
    }

    /// Those that an earlier run left in the pack.
    pub fn find_in(pack: &Path) -> Vec<PathBuf> {
        files_under(pack, is_litter).into_iter().filter(|path| has_extension(path, &[EXTENSION])).collect()
    }
}

fn unused_copy_of(file: &Path) -> PathBuf {
    let mut copies = (1..).map(|nth| file.with_added_extension(format!("{nth}.{EXTENSION}")));
    copies.find(|copy| copy.symlink_metadata().is_err()).unwrap_or_default()
}

/// Its name says where the file belongs, as in `chunks-yard.ron`.
fn temporary_path(file: &Path, pack: Option<&Path>) -> PathBuf {
    let inside = pack.and_then(|pack| file.strip_prefix(pack).ok()).unwrap_or(file);
    std::env::temp_dir().join(Vec::from_iter(inside.iter().map(|step| step.to_string_lossy())).join("-"))
}
