//! Unsaved edits are copied to files that the game does not load, in case the editor ends with no chance to ask.

use super::files::EditedFiles;
use crate::editor::prelude::*;
use crate::platform::write_whole;
use std::collections::BTreeMap;

const EXTENSION: &str = "unsaved";

/// For each file with unsaved edits, where its copy is and what that holds.
#[derive(Default)]
pub struct RecoveryFiles(BTreeMap<PathBuf, (PathBuf, Arc<str>)>);

impl RecoveryFiles {
    pub fn is_stale(&self, files: &EditedFiles) -> bool {
        !files.dirty().map(|(path, file)| (path, &file.text)).eq(self.0.iter().map(|(path, (_, text))| (path, text)))
    }

    /// Returns where the copies are. Without a writable pack, they are among the temporary files.
    pub fn update(&mut self, files: &EditedFiles, pack: Option<&Path>) -> Result<Vec<PathBuf>> {
        let unwanted = self.0.extract_if(.., |path, _| files.dirty().all(|(dirty, _)| dirty != path));
        unwanted.for_each(|(_, (copy, _))| _ = std::fs::remove_file(copy));
        for (path, file) in files.dirty() {
            let name = path.file_name().unwrap_or_default().display();
            let unused_in = |folder: &Path| {
                let mut paths = (1..).map(|nth| folder.join(format!("{name}.{nth}.{EXTENSION}")));
                paths.find(|path| path.symlink_metadata().is_err()).unwrap_or_default()
            };
            let write = |copy: PathBuf| write_whole(&copy, file.text.as_bytes()).map(|()| copy);
            let last = self.0.get(path).map(|(copy, _)| copy.clone());
            let written = last.or_else(|| pack.map(unused_in)).and_then(|it| write(it).ok());
            let copy = written.map_or_else(|| write(unused_in(&std::env::temp_dir())), Ok)?;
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
        let paths = std::fs::read_dir(pack).into_iter().flatten().flatten().map(|file| file.path());
        let mut found = Vec::from_iter(paths.filter(|it| it.extension().is_some_and(|it| it == EXTENSION)));
        found.sort();
        found
    }
}
