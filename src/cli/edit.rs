//! `edit`: the editor's window.

use super::prelude::*;

pub fn edit(pack: Option<PathBuf>, content: Vec<PathBuf>, view: ViewArgs) -> Result<()> {
    if let Some(pack) = &pack {
        let shown = pack.display();
        ensure!(
            !pack.is_file(),
            "{shown} is a file, and the editor saves into a folder. If it is a zip, unzip it first"
        );
        ensure!(pack.is_dir(), "there is no folder {shown}. `ringbreaker new {shown}` makes a pack there");
    }
    crate::editor::edit_in_window(&Vec::from_iter(content.into_iter().chain(pack)), view)
}
