//! The files that have been edited, and what was in each when the editor last looked.

use super::text::with_endings_of;
use crate::content::{decode, path_for_original};
use crate::editor::prelude::*;
use crate::platform::{copy_whole, create_folder, write_whole};
use std::collections::BTreeMap;
use std::io::ErrorKind;

/// What a file that does not exist counts as.
pub const EMPTY_FILE: &str = "[\n]\n";

#[derive(Clone)]
pub struct EditedFile {
    pub text: Arc<str>,
    /// On disk. `None` until it is first saved.
    pub known: Option<Arc<str>>,
}

/// A file stays here once it is saved, since the history may lead back from it.
#[derive(Clone, Default)]
pub struct EditedFiles(pub BTreeMap<PathBuf, EditedFile>);

impl EditedFile {
    pub fn as_on_disk(known: Option<Arc<str>>) -> EditedFile {
        EditedFile { text: known.clone().unwrap_or(EMPTY_FILE.into()), known }
    }

    pub fn is_dirty(&self) -> bool {
        *self.text != *self.known.as_deref().unwrap_or(EMPTY_FILE)
    }

    /// The file as it now is on disk, if something else has changed it.
    pub fn changed_on_disk(&self, path: &Path) -> Option<EditedFile> {
        let found: Option<Arc<str>> = read(path).ok()?.map(|bytes| decode(&bytes).text.into());
        (found != self.known).then(|| EditedFile::as_on_disk(found))
    }

    /// Writes UTF-8. If the file has bytes that are not text, in its comments, a copy of it is kept first.
    pub fn write(&mut self, path: &Path) -> Result<()> {
        let old = read(path)?.unwrap_or_default();
        let (old_text, _, is_lossy) = encoding_rs::UTF_8.decode(&old);
        if is_lossy {
            copy_whole(path, &path_for_original(path))?;
        }
        create_folder(path.parent().unwrap_or(path))?;
        write_whole(path, with_endings_of(&old_text, &self.text).as_bytes())?;
        self.known = Some(self.text.clone());
        Ok(())
    }
}

fn read(path: &Path) -> Result<Option<Vec<u8>>> {
    match std::fs::read(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        read => read.map(Some).with_context(|| format!("cannot read {}", path.display())),
    }
}

impl EditedFiles {
    pub fn dirty(&self) -> impl Iterator<Item = (&PathBuf, &EditedFile)> {
        self.0.iter().filter(|(_, file)| file.is_dirty())
    }

    /// Those with unsaved edits that have also changed on disk.
    pub fn conflicts(&self) -> Vec<&PathBuf> {
        self.dirty().filter(|(path, file)| file.changed_on_disk(path).is_some()).map(|(path, _)| path).collect()
    }

    /// A name in a folder that nothing has yet, and that every system and the game will accept.
    pub fn fresh_path(&self, folder: &Path, id: &str) -> PathBuf {
        const MAX_LETTERS: usize = 48;
        let head = id.split('.').next().unwrap_or_default().trim_end_matches(|it: char| it.is_ascii_digit());
        let awkward = ["", "con", "prn", "aux", "nul", "com", "lpt"].iter().any(|it| head.eq_ignore_ascii_case(it));
        let stem: String = if awkward { "my-" } else { "" }.chars().chain(id.chars().take(MAX_LETTERS)).collect();
        let named = |ending: String| folder.join(format!("{stem}{ending}.ron"));
        // Some systems do not tell capitals apart.
        let is_unsaved = |path: &Path| self.dirty().any(|(it, _)| it.as_os_str().eq_ignore_ascii_case(path));
        let mut paths = (1..1000).map(|nth| named(if nth == 1 { String::new() } else { format!("-{nth}") }));
        paths.find(|path| path.symlink_metadata().is_err() && !is_unsaved(path)).unwrap_or(named(String::new()))
    }
}

/// Sorted, and without the files and folders that `is_skipped`. The search of a very large folder is cut short.
pub fn files_under(root: &Path, is_skipped: fn(&Path) -> bool) -> Vec<PathBuf> {
    const MAX_ENTRIES: usize = 10_000;
    let (mut found, mut folders, mut left) = (Vec::new(), vec![root.to_owned()], MAX_ENTRIES);
    while let Some(folder) = folders.pop() {
        for entry in std::fs::read_dir(folder).into_iter().flatten().flatten().take(left) {
            left -= 1;
            match entry.file_type() {
                _ if is_skipped(&entry.path()) => {}
                Ok(kind) if kind.is_dir() => folders.push(entry.path()),
                _ => found.push(entry.path()),
            }
        }
    }
    found.sort();
    found
}
