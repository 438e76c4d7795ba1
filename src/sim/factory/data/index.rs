//! Finds a building's row. None of this is saved.

use super::{BuildingRow, Buildings, Status, UPDATE_TICKS};
use crate::math::Tick;
use crate::sim::{Id, Tile};
use std::collections::{BTreeMap, BTreeSet};

/// An update group takes rows this many at a time, so that a tick reads each column in long runs.
const BLOCK_ROWS: u32 = 32;

#[derive(Default)]
pub struct BuildingIndex {
    pub by_id: BTreeMap<Id, BuildingRow>,
    pub by_tile: BTreeMap<Tile, BuildingRow>,
    /// The player's Docks and beacons.
    pub landmarks: BTreeMap<Id, BuildingRow>,
    /// The player's turrets and sprinklers.
    pub guards: BTreeMap<Tile, BuildingRow>,
    /// Destroyed buildings that have not been rebuilt.
    pub ruins: BTreeSet<Id>,
    /// The player's buildings, and those of them that are working.
    pub player_count: u32,
    pub working_count: u32,
    /// One for each tick of `UPDATE_TICKS`, once there is a building.
    groups: Vec<UpdateGroup>,
    rows_taken: u32,
}

/// The buildings that update on the same tick.
#[derive(Clone, Default)]
struct UpdateGroup {
    /// By id.
    rows: Vec<BuildingRow>,
    free: Vec<BuildingRow>,
}

impl BuildingIndex {
    /// The buildings that update on this tick, by id.
    pub fn due(&self, now: Tick) -> &[BuildingRow] {
        self.groups.get((now.0 % UPDATE_TICKS) as usize).map_or(&[], |group| &group.rows)
    }

    /// In no order.
    pub fn rows(&self) -> impl Iterator<Item = BuildingRow> {
        self.groups.iter().flat_map(|group| &group.rows).copied()
    }

    /// Returns the row for a new building, which the caller must fill.
    pub fn insert(&mut self, buildings: &Buildings, id: Id, tile: Tile) -> BuildingRow {
        self.groups.resize(UPDATE_TICKS as usize, UpdateGroup::default());
        let group = &mut self.groups[(id.0 % u64::from(UPDATE_TICKS)) as usize];
        let row = group.free.pop().unwrap_or_else(|| {
            let first = self.rows_taken;
            self.rows_taken += BLOCK_ROWS;
            group.free.extend((first + 1..first + BLOCK_ROWS).rev().map(BuildingRow::new));
            BuildingRow::new(first)
        });
        group.rows.insert(group.rows.partition_point(|other| buildings.info[*other].id < id), row);
        self.by_id.insert(id, row);
        self.by_tile.insert(tile, row);
        row
    }

    pub fn remove(&mut self, buildings: &Buildings, row: BuildingRow) {
        let info = &buildings.info[row];
        let group = &mut self.groups[(info.id.0 % u64::from(UPDATE_TICKS)) as usize];
        group.rows.retain(|other| *other != row);
        group.free.push(row);
        self.by_id.remove(&info.id);
        self.by_tile.remove(&info.tile);
        self.guards.remove(&info.tile);
        self.landmarks.remove(&info.id);
        self.ruins.remove(&info.id);
        self.player_count -= u32::from(buildings.rates[row].is_players);
    }

    /// Must follow a change of a building's status.
    pub fn update_working(&mut self, buildings: &mut Buildings, row: BuildingRow) {
        let is_working = buildings.info[row].status == Status::Working;
        if std::mem::replace(&mut buildings.working[row], is_working) != is_working && buildings.rates[row].is_players {
            self.working_count = if is_working { self.working_count + 1 } else { self.working_count - 1 };
        }
    }
}
