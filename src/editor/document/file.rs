//! The file that a chunk is kept in, and what was in it when the editor last looked.

use super::text::with_endings_of;
use crate::content::{decode, path_for_original};
use crate::editor::prelude::*;
use crate::platform::{copy_whole, create_folder, write_whole};
use std::io::ErrorKind;

#[derive(Clone, PartialEq)]
pub struct ChunkFile {
    pub path: PathBuf,
    /// `None` until it is first saved.
    pub known: Option<String>,
}

impl ChunkFile {
    /// A name in the pack that nothing has yet, and that every system and the game will accept.
    pub fn fresh(pack: &Path, id: &str) -> ChunkFile {
        const MAX_LETTERS: usize = 48;
        let head = id.split('.').next().unwrap_or_default().trim_end_matches(|it: char| it.is_ascii_digit());
        let awkward = ["", "con", "prn", "aux", "nul", "com", "lpt"].iter().any(|it| head.eq_ignore_ascii_case(it));
        let stem: String = if awkward { "chunk-" } else { "" }.chars().chain(id.chars().take(MAX_LETTERS)).collect();
        let named = |ending: String| pack.join("chunks").join(format!("{stem}{ending}.ron"));
        let mut paths = (1..1000).map(|nth| named(if nth == 1 { String::new() } else { format!("-{nth}") }));
        let unused = paths.find(|path| path.symlink_metadata().is_err());
        ChunkFile { path: unused.unwrap_or(named(String::new())), known: None }
    }

    fn read(&self) -> Result<Option<Vec<u8>>> {
        match std::fs::read(&self.path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            read => read.map(Some).with_context(|| format!("cannot read {}", self.path.display())),
        }
    }

    pub fn has_changed(&self) -> bool {
        self.read().is_ok_and(|bytes| bytes.map(|bytes| decode(&bytes).text).as_deref() != self.known.as_deref())
    }

    /// Writes UTF-8. If the file has bytes that are not text, in its comments, a copy of it is kept first.
    pub fn write(&mut self, text: &str) -> Result<()> {
        let old = self.read()?.unwrap_or_default();
        let (old_text, _, is_lossy) = encoding_rs::UTF_8.decode(&old);
        if is_lossy {
            copy_whole(&self.path, &path_for_original(&self.path))?;
        }
        create_folder(self.path.parent().unwrap_or(&self.path))?;
        write_whole(&self.path, with_endings_of(&old_text, text).as_bytes())?;
        self.known = Some(text.into());
        Ok(())
    }
}
