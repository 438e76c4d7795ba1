//! The log, in the user's folder. Its size is bounded.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// The log is moved aside at this size, over the one before it.
const LOG_BYTES: u64 = 1 << 20;

/// Of one entry, which may quote a designer's file.
const ENTRY_BYTES: usize = 16 << 10;

/// Each write is one entry. The file is opened for each, so that two copies of the game can share it.
pub struct Log(PathBuf);

impl Log {
    pub fn in_folder(data: &Path) -> Log {
        Log(data.join("log.txt"))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }
}

impl Write for &Log {
    fn write(&mut self, entry: &[u8]) -> io::Result<usize> {
        let cut = entry.get(..ENTRY_BYTES).map(|start| format!("{}...\n", String::from_utf8_lossy(start)));
        let kept = cut.as_ref().map_or(entry, String::as_bytes);
        if self.0.metadata().is_ok_and(|file| file.len() + kept.len() as u64 > LOG_BYTES) {
            fs::rename(&self.0, self.0.with_extension("old.txt"))?;
        }
        self.0.parent().map_or(Ok(()), fs::create_dir_all)?;
        File::options().create(true).append(true).open(&self.0)?.write_all(kept).map(|()| entry.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flood_leaves_two_bounded_logs_that_end_with_the_newest_entry() {
        let data = tempfile::tempdir().unwrap();
        let log = Log::in_folder(&data.path().join("new"));
        (0..200).for_each(|_| (&log).write_all("é".repeat(ENTRY_BYTES * 40).as_bytes()).unwrap());
        (&log).write_all(b"last\n").unwrap();
        let files = fs::read_dir(data.path().join("new")).unwrap();
        let sizes = Vec::from_iter(files.map(|file| file.unwrap().metadata().unwrap().len()));
        assert!(sizes.len() == 2 && sizes.iter().all(|size| *size <= LOG_BYTES), "{sizes:?}");
        assert!(fs::read_to_string(log.path()).unwrap().ends_with("é...\nlast\n"));
    }
}
