//! What a step tells the view, the sound, the interface and the report.

use super::components::StackedCube;
use crate::content::{EffectId, PrefabId, ResourceId, UpgradeId};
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
