//! `edit`: the editor's window.

use super::prelude::*;

pub fn edit(pack: Option<PathBuf>, view: ViewArgs) -> Result<()> {
    if let Some(pack) = &pack {
        let shown = pack.display();
        ensure!(pack.is_dir(), "there is no folder {shown}. `ringbreaker new {shown}` makes a pack there");
    }
    crate::editor::edit_in_window(pack, view)
}
