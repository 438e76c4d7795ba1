//! Branches: playing on from an older save never writes over the saves that came after it.

use super::{Header, SaveEntry};

/// Where a running game's next save belongs.
#[derive(Clone, Copy, Debug)]
pub struct Lineage {
    pub world: u64,
    pub branch: u32,
    /// The `order` of the newest save in the folder that the game is known to descend from.
    ancestor: Option<u64>,
}

impl Lineage {
    pub fn new(world: u64) -> Lineage {
        Lineage { world, branch: 0, ancestor: None }
    }

    /// For a world that was loaded. `saves` is the folder's list; a file from elsewhere descends from none of them.
    pub fn of(loaded: &Header, saves: &[SaveEntry]) -> Lineage {
        let headers = || saves.iter().filter_map(|entry| entry.header.as_ref().ok());
        let is_listed = headers().any(|header| header == loaded);
        // Saves of version 1 have no branches, so a save that was written earlier may have been played for longer.
        let is_overtaken = headers().any(|header| {
            (header.world, header.branch) == (loaded.world, loaded.branch) && header.played_ticks > loaded.played_ticks
        });
        let ancestor = (is_listed && !is_overtaken && !loaded.starts_branch).then_some(loaded.order);
        Lineage { world: loaded.world, branch: loaded.branch, ancestor }
    }

    /// After a save with this `order`. It is on a new branch if the present one has a save that is not its ancestor.
    pub(super) fn after_save(self, order: u64, saves: &[SaveEntry]) -> Lineage {
        let of_world = || saves.iter().filter(|entry| entry.world() == Some(self.world));
        let is_overtaken = of_world().any(|entry| entry.branch() == self.branch && Some(entry.order) > self.ancestor);
        let unused = || of_world().map(SaveEntry::branch).max().unwrap_or(0).saturating_add(1);
        Lineage { branch: if is_overtaken { unused() } else { self.branch }, ancestor: Some(order), ..self }
    }
}
