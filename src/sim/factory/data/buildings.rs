//! The table of buildings.

use super::{BuildingSettings, Column, FIXED_ONE, InternedColumn, PortRow, PortTable, Row, UPDATE_TICKS};
use crate::content::{PrefabId, ResourceId};
use crate::math::{Tick, Ticks};
use crate::sim::{Footprint, Id, Spot, Tile};
use serde::{Deserialize, Serialize};

/// A building that has done nothing for this long is not just between two deliveries.
pub const STALL_TICKS: Ticks = 3 * UPDATE_TICKS;

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct BuildingTable;
pub type BuildingRow = Row<BuildingTable>;

/// A save copies this whole, so keep its columns small, and `Copy` where they can be.
#[derive(Clone, Default)]
pub struct Buildings {
    pub info: Column<BuildingTable, BuildingInfo>,
    pub work: Column<BuildingTable, WorkState>,
    pub rates: InternedColumn<BuildingTable, Rates>,
    /// Whether its status is `Working`. Its neighbours read this, and one byte a row stays in the cache.
    pub working: Column<BuildingTable, bool>,
    /// The buildings of its kind on its four sides.
    pub neighbours: Column<BuildingTable, [Option<BuildingRow>; 4]>,
    /// What the buildings round it do to it, and what it is now doing to them.
    pub climate: Column<BuildingTable, Climate>,
    pub emitted: Column<BuildingTable, Climate>,
    /// None for the defaults.
    settings: Column<BuildingTable, Option<Box<BuildingSettings>>>,
    /// A building's ports are a linked list.
    first_port: Column<BuildingTable, Option<PortRow>>,
    next_port: Column<PortTable, Option<PortRow>>,
}

/// What a building did in its last update.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Status {
    /// Waiting for its cost to fly in.
    Ghost,
    Working,
    /// Built, with no recipe to run.
    Standing,
    /// The pool that it feeds needs nothing.
    Standby,
    /// Its mirrors are in the planet's shadow.
    Dark,
    /// By the player.
    Stopped,
    Lacks(ResourceId),
    /// Nothing takes this from it.
    Full(ResourceId),
    NoRubble,
    NoMarks,
    /// By its condition.
    Held,
}

/// Heat and boost, as a building gives them or gets them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Climate {
    /// In tenths of a degree. Coolers take it below 0.
    pub heat: i32,
    /// Speed, in thousandths.
    pub boost: i32,
}

impl Status {
    /// It needs the player.
    pub fn is_stall(self) -> bool {
        matches!(self, Status::Lacks(_) | Status::Full(_) | Status::NoRubble | Status::NoMarks)
    }

    pub(in crate::sim::factory) fn resource_mut(&mut self) -> Option<&mut ResourceId> {
        if let Status::Lacks(resource) | Status::Full(resource) = self { Some(resource) } else { None }
    }
}

/// What a building is, and where.
#[derive(Clone, Copy, Debug)]
pub struct BuildingInfo {
    pub id: Id,
    pub prefab: PrefabId,
    pub tile: Tile,
    /// The floors that stand; none for a ghost.
    pub level: u8,
    /// The floors that it will have.
    pub planned: u8,
    /// Where its dots leave and land.
    pub top: Spot,
    pub status: Status,
    pub turns: u8,
    /// Its prefab's `tiles`.
    pub tiles: [u8; 2],
}

impl BuildingInfo {
    pub fn footprint(&self) -> Footprint {
        Footprint::new(self.tile, self.tiles.map(u32::from), self.turns)
    }
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct WorkState {
    /// Microseconds into one craft of its recipe.
    pub progress: u64,
    /// The share of what it could have done that it has done lately, in fixed point.
    #[serde(rename = "pace")]
    pub utilisation: u32,
    /// What last held it back.
    #[serde(rename = "hindrance")]
    pub bottleneck: Option<Status>,
    /// How long it has done nothing for.
    pub idle: Ticks,
    pub has_worked: bool,
    /// It was destroyed, and does not rebuild before this.
    pub ruined_until: Tick,
}

/// The whole numbers that a building runs on. They follow from its prefab, level, recipe and tile.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rates {
    /// Microseconds of work: for one craft (0 without a recipe), in one update, and more for each working neighbour.
    pub craft_micros: u64,
    pub update_micros: u64,
    pub neighbour_micros: u64,
    /// Joules drawn in an update of work.
    pub power_draw: u64,
    /// What one craft adds to the power pool and to the fuel pool, and the capacity that it gives each.
    pub pool_output: [u64; 2],
    pub pool_capacity: [u64; 2],
    pub score: u32,
    /// Its deliveries burn fuel; and it slows down without that.
    pub burns_fuel: bool,
    pub needs_fuel: bool,
    pub needs_sun: bool,
    /// The reach of a reclaimer, and of a crane.
    pub reclaim_tiles: Option<u32>,
    pub lift_tiles: Option<u32>,
    pub is_players: bool,
    /// It is a dark beacon that only a siege can light.
    pub awaits_siege: bool,
    /// It is a lit beacon whose sector has an upkeep.
    pub takes_upkeep: bool,
    /// It may have the stock that is kept back: it is a dark beacon, a turret or a sprinkler.
    pub takes_kept: bool,
    pub is_served_last: bool,
    pub is_mast: bool,
    /// What it does to a building that it touches, while it is active, and how many tiles out that reaches.
    pub emits: Climate,
    pub affects_tiles: u32,
    /// In tenths of a degree; and the speed that it gains there, in thousandths.
    pub heat_limit: u32,
    pub heat_gain: u32,
}

impl Rates {
    /// The share of its speed that it keeps, given the share that each pool allows. All are in fixed point.
    pub fn speed_share(&self, [power, fuel]: [u32; 2]) -> u32 {
        (if self.power_draw > 0 { power } else { FIXED_ONE }).min(if self.needs_fuel { fuel } else { FIXED_ONE })
    }
}

impl Buildings {
    /// Fills a row, with no rates, neighbours or ports yet.
    pub fn init(&mut self, row: BuildingRow, new_info: BuildingInfo, new_work: WorkState) {
        let Buildings { info, work, rates, working, neighbours, climate, emitted, settings, first_port, next_port: _ } =
            self;
        climate.set(row, Climate::default());
        emitted.set(row, Climate::default());
        info.set(row, new_info);
        work.set(row, new_work);
        rates.set(row, Rates::default());
        working.set(row, false);
        neighbours.set(row, [None; 4]);
        settings.set(row, None);
        first_port.set(row, None);
    }

    pub fn settings(&self, row: BuildingRow) -> &BuildingSettings {
        self.settings[row].as_deref().unwrap_or(const { &BuildingSettings::DEFAULT })
    }

    pub fn set_settings(&mut self, row: BuildingRow, settings: BuildingSettings) {
        self.settings[row] = (settings != BuildingSettings::DEFAULT).then(|| Box::new(settings));
    }

    /// In the order of `PortRole`.
    pub fn ports(&self, row: BuildingRow) -> impl Iterator<Item = PortRow> {
        std::iter::successors(self.first_port[row], |port| self.next_port[*port])
    }

    pub fn set_ports(&mut self, row: BuildingRow, ports: &[PortRow]) {
        self.first_port[row] = ports.first().copied();
        (1..).zip(ports).for_each(|(next, port)| self.next_port.set(*port, ports.get(next).copied()));
    }

    pub fn working_neighbours(&self, row: BuildingRow) -> u64 {
        self.neighbours[row].iter().flatten().filter(|other| self.working[**other]).count() as u64
    }

    /// It is at work or ready, or was a moment ago.
    pub fn is_active(&self, row: BuildingRow) -> bool {
        self.info[row].status == Status::Standing || (self.work[row].has_worked && self.work[row].idle < STALL_TICKS)
    }

    /// It has a floor to add, and may gather the cost of that now.
    pub fn is_under_construction(&self, row: BuildingRow, now: Tick) -> bool {
        let info = &self.info[row];
        info.level < info.planned && now >= self.work[row].ruined_until && !self.rates[row].awaits_siege
    }
}
