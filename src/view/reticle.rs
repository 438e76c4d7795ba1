//! In stereo the pointer is one reticle, as far away as what it points at.

use super::View;
use crate::content::ChunkKind;
use crate::math::raised;
use crate::sim::Sim;
use glam::{Vec2, Vec3};

/// Points are from -1 to 1 across the interface, with y up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pointer {
    OnInterface(Vec2),
    OnWorld(Vec2),
    /// There is none, and the reticle shows where the tug aims.
    Aim,
}

pub(super) fn place(view: &View, sim: &Sim) -> Option<Vec3> {
    let tug = view.tug_position();
    Some(match view.pointer.filter(|_| view.settings.stereo.is_on())? {
        Pointer::OnInterface(at) => view.room.outward(view.room.panel.point(at)),
        Pointer::Aim => tug + raised(sim.tug().aim_direction() * sim.tuning().torch.range, 0.0),
        Pointer::OnWorld(at) => {
            let (head, ray) = (view.camera.head().at, view.ray(at).way);
            let fog = head.distance(tug) + sim.fog();
            let reaching = |height: f32| Some((height - head.y) / ray.y).filter(|it| (0.0..fog).contains(it));
            // A span has no floor, and there the tug aims at its own height.
            let is_floor = |along: &f32| sim.chunk_at(head.x + ray.x * along).kind != ChunkKind::Span;
            let end = head + ray * reaching(0.0).filter(is_floor).or(reaching(tug.y)).unwrap_or(fog);
            // From inside a tower, that tower is not what is seen.
            let clear = Some(sim.clear_share([head, end], 0.0)).filter(|share| *share > 0.0);
            head.lerp(end, clear.unwrap_or(1.0))
        }
    })
}
