//! What a step tells the view, the sound, the interface and the report.

use super::blows::Blow;
use super::{BeaconNews, Id, Refusal};
use crate::content::{EffectId, UpgradeId};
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
    Scored {
        feat: Feat,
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
    Beacon(BeaconNews),
    /// Its place in `Sim::sectors`.
    SectorEntered(usize),
    Fitted(UpgradeId),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Feat {
    /// The chain's length so far.
    Tower(u32),
    Warden,
    NearMiss,
    Token,
    Hoop,
}

/// What systems leave behind during a step.
#[derive(Default)]
pub(super) struct Outbox {
    pub events: Vec<Event>,
    /// Dealt by `react` in the same step, so never part of a snapshot.
    pub blows: Vec<(Id, Blow)>,
}

impl Outbox {
    pub fn tell(&mut self, event: Event) {
        self.events.push(event);
    }

    pub fn strike(&mut self, id: Id, blow: Blow) {
        self.blows.push((id, blow));
    }

    pub fn cue(&mut self, effect: impl Into<Option<EffectId>>, at: Vec3) {
        self.cue_towards(effect, at, Vec3::Y, 1.0);
    }

    pub fn cue_towards(&mut self, effect: impl Into<Option<EffectId>>, at: Vec3, towards: Vec3, scale: f32) {
        self.events.extend(effect.into().map(|effect| Event::Cue { effect, at, towards, scale }));
    }

    /// Keeps this step's earlier events true when the origin moves.
    pub fn shift(&mut self, by: Vec3) {
        for event in &mut self.events {
            match event {
                Event::Cue { at, .. }
                | Event::Changed(at)
                | Event::Scored { at, .. }
                | Event::Hurt { from: at, .. } => *at += by,
                Event::Beam { from, to, .. } => (*from, *to) = (*from + by, *to + by),
                _ => {}
            }
        }
    }
}
