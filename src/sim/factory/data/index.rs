//! Finds a building's row. None of this is saved.

use super::{BuildingInfo, BuildingRow, Buildings, Status, UPDATE_TICKS};
use crate::math::Tick;
use crate::sim::{Footprint, Id, Tile};
use std::collections::{BTreeMap, BTreeSet};

/// An update group takes rows this many at a time, so that a tick reads each column in long runs.
const BLOCK_ROWS: u32 = 32;

#[derive(Default)]
pub struct BuildingIndex {
    pub by_id: BTreeMap<Id, BuildingRow>,
    /// By its anchor.
    pub by_tile: BTreeMap<Tile, BuildingRow>,
    /// The other tiles of large buildings. Footprints overlap only if a pack has enlarged them.
    covered: BTreeMap<(Tile, Id), BuildingRow>,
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

    /// The building that covers a tile.
    pub fn row_on(&self, tile: Tile) -> Option<BuildingRow> {
        let large = || self.covered.range((tile, Id(0))..=(tile, Id(u64::MAX))).next().map(|(_, row)| row);
        self.by_tile.get(&tile).or_else(large).copied()
    }

    /// The buildings whose anchor is in a box of tiles.
    pub fn anchored_in(&self, Footprint { low, high }: Footprint) -> impl Iterator<Item = BuildingRow> {
        let column = move |x| self.by_tile.range(Tile { x, z: low.z }..=Tile { x, z: high.z });
        (low.x..=high.x).flat_map(column).map(|(_, row)| *row)
    }

    /// Returns the row for a new building, which the caller must fill.
    pub fn insert(&mut self, buildings: &Buildings, info: &BuildingInfo) -> BuildingRow {
        let BuildingInfo { id, tile, .. } = *info;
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
        self.covered.extend(info.footprint().tiles().filter(|it| *it != tile).map(|it| ((it, id), row)));
        row
    }

    pub fn remove(&mut self, buildings: &Buildings, row: BuildingRow) {
        let info = &buildings.info[row];
        let group = &mut self.groups[(info.id.0 % u64::from(UPDATE_TICKS)) as usize];
        group.rows.retain(|other| *other != row);
        group.free.push(row);
        self.by_id.remove(&info.id);
        self.by_tile.remove(&info.tile);
        info.footprint().tiles().for_each(|tile| _ = self.covered.remove(&(tile, info.id)));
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
