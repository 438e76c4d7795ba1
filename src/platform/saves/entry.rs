//! One file of the save folder.

use super::file::{Header, Preamble, Slot, Unreadable};
use std::fs::File;
use std::path::PathBuf;

/// How the files of each slot start. The world and the branch follow.
pub const QUICK: &str = "quick_";
pub const LEAVING: &str = "left_";
pub const AUTO: &str = "auto_";

/// A file of the folder, as far as its header tells.
pub struct SaveEntry {
    pub path: PathBuf,
    pub header: Result<Header, Unreadable>,
    /// The header's; without one, the time of the file.
    pub(super) order: u64,
}

impl SaveEntry {
    pub(super) fn read(path: PathBuf, known: u32) -> SaveEntry {
        let header = File::open(&path).map_err(Unreadable::Io).and_then(|mut file| Preamble::read(&mut file, known));
        let header = header.map(|preamble| preamble.header);
        let modified = || path.metadata().ok()?.modified().ok()?.duration_since(std::time::UNIX_EPOCH).ok();
        let order = header.as_ref().map_or_else(|_| modified().map_or(0, |it| it.as_millis() as u64), |it| it.order);
        SaveEntry { path, header, order }
    }

    /// `None` if its header could not be read.
    pub fn try_clone(&self) -> Option<SaveEntry> {
        Some(SaveEntry { path: self.path.clone(), header: Ok(self.header.as_ref().ok()?.clone()), order: self.order })
    }

    /// A file's name still tells these three when its header cannot, unless it is a named save.
    pub fn world(&self) -> Option<u64> {
        self.header.as_ref().map_or_else(|_| Some(self.branch_in_name()?.0), |header| Some(header.world))
    }

    pub fn branch(&self) -> u32 {
        self.header.as_ref().map_or_else(|_| self.branch_in_name().map_or(0, |it| it.1), |header| header.branch)
    }

    pub fn is_quick(&self) -> bool {
        self.header.as_ref().map_or_else(|_| self.stem().starts_with(QUICK), |header| header.slot == Slot::Quick)
    }

    pub(super) fn stem(&self) -> &str {
        self.path.file_stem().and_then(|stem| stem.to_str()).unwrap_or_default()
    }

    /// The reverse of [`branch_name`].
    pub(super) fn branch_in_name(&self) -> Option<(u64, u32)> {
        let rest = [QUICK, LEAVING, AUTO].iter().find_map(|slot| self.stem().strip_prefix(slot))?;
        let name = rest.split('-').next()?;
        let (world, branch) = name.split_once('_').unwrap_or((name, "0"));
        Some((u64::from_str_radix(world, 16).ok()?, branch.parse().ok()?))
    }
}
