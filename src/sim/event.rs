//! What a step tells the view, the sound, the interface, the report and triggers.

use super::components::{Named, StackedCube};
use super::coords::{ChunkIndex, Spot};
use crate::content::{BeaconState, Change, EffectId, NameKey, PrefabId, ResourceId, UpgradeId};
use crate::math::Ticks;
use glam::Vec3;

/// Positions are in the frame of the origin that the step ends with.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// An effect plays once, thrown `towards`, with its lengths multiplied by `scale`.
    Cue {
        effect: EffectId,
        at: Vec3,
        towards: Vec3,
        scale: f32,
    },
    /// Something that stands still appeared, went or changed here.
    Changed(Vec3),
    /// The resident window was filled at once.
    Jumped,
    ChunkStreamed,
    /// Streaming spawned this many placements.
    Streamed(u32),
    PopIn,
    TowerWoken,
    /// The pieces that this cube has were destroyed. Its pose is in the world.
    Shattered {
        cube: StackedCube,
        velocity: Vec3,
    },
    /// A tower now works as this building.
    TowerLinked(PrefabId),
    Scored {
        reason: ScoreReason,
        points: u32,
        at: Vec3,
    },
    Hurt {
        damage: f32,
        from: Vec3,
    },
    /// A shot, a jet of water or a cable, which is over at once.
    Beam {
        from: Vec3,
        to: Vec3,
        colour: Vec3,
    },
    /// One of the player's was destroyed.
    BuildingLost,
    Refused(Refusal),
    ObjectiveMet,
    Beacon(BeaconEvent),
    /// Its place in `Sim::sectors`.
    SectorEntered(usize),
    Fitted(UpgradeId),
    /// For the triggers that see `chunk`.
    Occurred {
        what: Occurrence,
        at: Spot,
        chunk: ChunkIndex,
    },
    /// A trigger turns the camera to a place.
    Look {
        at: Vec3,
        ticks: Ticks,
    },
    /// A trigger has won a game that is no contest.
    ScenarioWon,
}

/// What a trigger can wait for, apart from states and times.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Occurrence {
    Thing {
        change: Change,
        prefab: PrefabId,
        named: Option<Named>,
    },
    /// The tug has left an area.
    Left(NameKey),
    /// A named thing has gone without being destroyed.
    Vanished(Named),
    /// An objective is over, with the chunk whose trigger started it.
    Met(NameKey, Option<ChunkIndex>),
    /// With its new value.
    Counter(NameKey, i32),
    Signal(NameKey),
    Beacon(BeaconState),
}

impl Event {
    /// A named thing is reported to the chunk that named it, and any other to the chunk that it is in.
    pub(in crate::sim) fn thing(change: Change, prefab: PrefabId, named: Option<Named>, at: Spot) -> Event {
        let chunk = named.map_or(at.tile().chunk(), |it| it.chunk);
        Event::Occurred { what: Occurrence::Thing { change, prefab, named }, at, chunk }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ScoreReason {
    /// The chain's length so far.
    Tower(u32),
    Warden,
    NearMiss,
    Token,
    Hoop,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BeaconEvent {
    Feeding,
    /// The feeding stopped, for want of this.
    RanShort(ResourceId),
    Ready,
    SiegeBegan,
    /// The wave with this place in its sector's list has set out.
    Wave(usize),
    LeviathanDrivenOff,
    Lost(Defeat),
    /// The beacon of the sector with this place in `Sim::sectors`.
    Lit(usize),
}

/// Why a siege was lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Defeat {
    Starved(ResourceId),
    /// Hits emptied the beacon's reserve.
    Overrun,
    Wrecked,
    LeftPlaza,
}

/// Why a command did nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    NotInBuildView,
    NotBuildable,
    /// It belongs to this tier, which is not open yet.
    Locked(u8),
    NoGround,
    Unexplored,
    Occupied,
    Obstructed,
    NeedsDeposit(ResourceId),
    Permanent,
    /// The tug is not in the plaza of the first dark beacon.
    NoBeacon,
    UnderSiege,
    NoDock,
    /// The tug is in a fight, hunted or wrecked.
    InDanger,
    AlreadyFitted,
    NeedsUpgrade(UpgradeId),
    /// Linked stock has too little of this.
    CannotPay(ResourceId),
    NeedsLight,
    /// The tug aims at no column that could take a charge.
    NoColumn,
    NoChargesLeft,
    NoChargesStuck,
}
