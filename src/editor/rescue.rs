//! Unsaved edits are copied to a file that the game does not load, in case the editor ends with no chance to ask.

use super::Editor;
use crate::ui::theme;
use anyhow::Result;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

const ENDING: &str = "unsaved";

pub(super) struct Spare {
    path: PathBuf,
    /// The name of the file that it is a copy of.
    name: OsString,
    text: String,
}

impl Editor {
    pub fn is_spare_stale(&self) -> bool {
        let draft = &self.bench.draft;
        self.spare.as_ref().map(|spare| spare.text.as_str()) != draft.is_dirty().then(|| draft.text())
    }

    /// Returns where the copy is, if there are edits. Without a pack that takes it, it is among the temporary files.
    pub fn keep_spare(&mut self) -> Result<Option<&Path>> {
        let draft = &self.bench.draft;
        let name =
            draft.file.as_ref().and_then(|file| file.path.file_name()).unwrap_or("chunk.ron".as_ref()).to_owned();
        let (text, is_dirty) = (draft.text().to_owned(), draft.is_dirty());
        if !is_dirty || self.spare.as_ref().is_some_and(|spare| spare.name != name) {
            self.drop_spare();
        }
        if is_dirty {
            let unused_in = |folder: PathBuf| {
                let mut paths = (1..).map(|nth| folder.join(format!("{}.{nth}.{ENDING}", name.display())));
                paths.find(|path| path.symlink_metadata().is_err()).unwrap_or_default()
            };
            let write = |path: PathBuf| (self.writer.write)(&path, text.as_bytes()).map(|()| path);
            let usual = self.spare.as_ref().map(|spare| spare.path.clone()).or(self.pack.clone().map(unused_in));
            let path =
                usual.and_then(|it| write(it).ok()).map_or_else(|| write(unused_in(std::env::temp_dir())), Ok)?;
            self.spare = Some(Spare { path, name, text });
        }
        Ok(self.spare.as_ref().map(|spare| &*spare.path))
    }

    /// The edits have been saved, or discarded on purpose.
    pub fn drop_spare(&mut self) {
        self.spare.take().into_iter().for_each(|spare| _ = std::fs::remove_file(spare.path));
    }

    pub(super) fn tell_of_rescued(&mut self) {
        let files = self.pack.iter().filter_map(|pack| std::fs::read_dir(pack).ok()).flatten().flatten();
        if let Some(path) =
            files.map(|file| file.path()).filter(|it| it.extension().is_some_and(|it| it == ENDING)).max()
        {
            let words = format!("Unsaved edits were kept in {}. Move it over its file, or delete it", path.display());
            self.notice.0 = Some((words, theme::AMBER));
        }
    }
}
