//! Edits that the editor had no chance to ask about are kept in a file of their own, which the game does not load.

use super::Editor;
use crate::ui::theme;
use anyhow::Result;
use std::path::PathBuf;

const ENDING: &str = "unsaved";

impl Editor {
    /// Returns where they went, if there were any. Without a pack that takes them, it is among the temporary files.
    pub fn rescue(&self) -> Result<Option<PathBuf>> {
        let draft = &self.bench.draft;
        if !draft.is_dirty() {
            return Ok(None);
        }
        let name = draft.file.as_ref().and_then(|file| file.path.file_name()).unwrap_or("chunk.ron".as_ref()).display();
        let write_in = |folder: PathBuf| {
            let mut paths = (1..).map(|nth| folder.join(format!("{name}.{nth}.{ENDING}")));
            let path = paths.find(|path| path.symlink_metadata().is_err()).unwrap_or_default();
            (self.write)(&path, draft.text().as_bytes()).map(|()| path)
        };
        self.pack
            .clone()
            .and_then(|pack| write_in(pack).ok())
            .map_or_else(|| write_in(std::env::temp_dir()), Ok)
            .map(Some)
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
