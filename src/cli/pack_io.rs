//! What the subcommands that read and write packs share.

use super::prelude::*;
use std::io::{ErrorKind, Write};

/// Makes `folder`, and runs `fill`. If either fails, the folders that were made are removed again.
pub fn in_folder(folder: &Path, fill: impl FnOnce() -> Result<()>) -> Result<()> {
    let missing: Vec<&Path> = folder.ancestors().take_while(|path| path.symlink_metadata().is_err()).collect();
    let filled = create_folder(folder).and_then(|()| fill());
    filled.inspect_err(|_| missing.iter().for_each(|path| _ = fs::remove_dir(path)))
}

/// Writes a whole file and the folders that it needs, or leaves nothing.
pub fn write_with_folders(path: &Path, text: &str) -> Result<()> {
    in_folder(path.parent().unwrap_or(path), || write_whole(path, text.as_bytes()))
}

/// A reader such as `head` may leave before the end, and that is no failure.
pub fn print(text: &str) -> Result<()> {
    match std::io::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}
