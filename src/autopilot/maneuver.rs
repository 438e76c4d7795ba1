//! What the autopilot does with the tug until its next decision, and helpers that choose it.

use crate::content::CHUNK_METRES;
use crate::math::{direction, flat};
use crate::sim::{ChunkIndex, Command, EntityView, Id, Sim};
use glam::{Vec2, Vec3};

pub enum Maneuver {
    FlyTo(Vec2),
    Ram(Id, Vec2),
    /// Burns what is at the first point, from the second.
    Torch(Vec2, Vec2),
    /// Flies to `goal` with the tether pointed at `aim`, and holds it or lets it go.
    Tether {
        goal: Vec2,
        aim: Vec2,
        holds: bool,
    },
    /// In build view, which carries the tug.
    Pan(Vec2),
    /// No thrust.
    Idle,
    /// Commands of build view or of the map, in place of flying.
    Send(Vec<Command>),
}

/// The wanted entity nearest to `centre`, of those inside the fog and the tug's limits.
pub fn nearest(sim: &Sim, centre: Vec2, wanted: impl Fn(&EntityView) -> bool) -> Option<(Id, Vec2)> {
    let (tug, [low, high], mut best) = (sim.tug().at, sim.limits(), None);
    let in_reach = |_, at: Vec3| flat(at).distance(tug) < sim.fog() && (low.x..high.x).contains(&at.x);
    sim.for_each_where(in_reach, |entity| {
        let rank = (flat(entity.pose.at).distance(centre) as u32, entity.id);
        if wanted(entity) && best.is_none_or(|(best, _)| rank < best) {
            best = Some((rank, flat(entity.pose.at)));
        }
    });
    best.map(|((_, id), at)| (id, at))
}

/// Keeps moving round what it burns, so as not to be an easy shot.
pub fn circle_and_torch(sim: &Sim, at: Vec2) -> Maneuver {
    let outward = (sim.tug().at - at).normalize_or(Vec2::X);
    Maneuver::Torch(at, at + outward.rotate(direction(0.9)) * sim.tuning().torch.range * 0.65)
}

/// Through the hoop of one span, from whichever side the tug is on.
pub fn through_span_hoop(sim: &Sim, span: ChunkIndex) -> Maneuver {
    let (tug, origin) = (sim.tug().at, sim.origin());
    let is_its_hoop = |it: &EntityView| it.prefab.hoop.is_some() && origin.chunk_at(it.pose.at.x) == span;
    let Some((_, hoop)) = nearest(sim, tug, is_its_hoop) else {
        return Maneuver::FlyTo(flat(origin.centre_of(span)) + Vec2::X * CHUNK_METRES * 0.4);
    };
    through_hoop(tug, hoop, if hoop.x >= tug.x { Vec2::X } else { -Vec2::X })
}

pub fn through_hoop(tug: Vec2, hoop: Vec2, way: Vec2) -> Maneuver {
    const LINED_UP_METRES: f32 = 12.0;
    Maneuver::FlyTo(if (hoop - tug).dot(way) > LINED_UP_METRES * 2.5 {
        hoop
    } else if (hoop.y - tug.y).abs() > LINED_UP_METRES {
        hoop - way * 6.0
    } else {
        hoop + way * 40.0
    })
}
